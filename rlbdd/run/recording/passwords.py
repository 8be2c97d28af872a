"""Passwords that a person has typed become secrets of the run, and {password} in steps."""

from collections.abc import Sequence
from dataclasses import replace

from rlbdd.browser.access import Access
from rlbdd.browser.actions import ENTRIES, PASSWORD
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.person.moves import Move
from rlbdd.browser.signin_form import asks_to_sign_in, password_field, user_field


def _is_secret(step: Move | Outcome) -> bool:
    return bool(step.element and step.element.input_type == "password")


def typed_passwords(moves: Sequence[Move]) -> tuple[str, ...]:
    """Wrong ones too: those are often right elsewhere."""
    typed = (each.text for each in moves if each.kind == "fill" and _is_secret(each))
    return tuple(dict.fromkeys(each for each in typed if each.strip("*")))


def signing_in(route: Route) -> tuple[int, str, str] | None:
    """How many steps at its start only sign in, as `--user` would; the user; and the password.

    None if nothing else was done, since the signing in is then what is tested.
    """
    user = password = ""
    for at, step in enumerate(route):
        page, action = step.before, step.action
        if not asks_to_sign_in(page):
            if password:
                return (at, user, password) if user else None
            if action.kind in ENTRIES or (step.writes and step.element and step.element.submits):
                return None  # something was done as a guest
        elif action.kind in ENTRIES:
            name = user_field(page, password_field(page))
            if _is_secret(step):
                password = action.text
            elif name and step.element and name.ref == step.element.ref:
                user = action.text
            else:
                return None  # the form asks for more than a name and a password
    return None


def without_passwords(step: Outcome, access: Access) -> Outcome:
    text = step.action.text
    hidden = access.hide(text)
    is_the_password = (_is_secret(step) and text) or (hidden != text == access.password)
    is_typed = step.action.kind == "fill" and is_the_password
    return replace(step, action=replace(step.action, text=PASSWORD if is_typed else hidden))
