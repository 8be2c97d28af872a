"""Knows a site's sign-in form, in one step or two, and the way to it."""

import dataclasses
import re

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of, place
from rlbdd.language.words import spaced

_SIGN_IN = re.compile(
    r"\b((log|sign)[ -]?(in|on)|anmelden|einloggen|connexion|se connecter|iniciar sesión|entrar|"
    r"accedi|inloggen|войти)\b|ログイン|登录|로그인"
)
_ONWARD = re.compile(r"\b(continue|next|submit|enter|ok)\b")
_OTHER_WAY = re.compile(r"\b(with|via|forgot|passkey|sso|register|sign up)\b")
_USER = re.compile(r"user|e-?mail|login|account|identifier")
_WALL_BUTTON = re.compile(r"^(accept|agree|allow|got it|ok|reject|decline|close|dismiss)\b")


def _words(element: Element) -> str:
    return spaced(f"{element.name} {element.hint} {element.autocomplete}")


def password_field(page: Page) -> Element | None:
    fields = [each for each in page.fields if each.input_type == "password" and each.editable]

    def unlikeliness(field: Element) -> tuple[bool, ...]:
        repeated = bool(field.form) and sum(each.form == field.form for each in fields) > 1
        return field.autocomplete == "new-password", repeated, "pass" not in _words(field)

    return min(fields, key=unlikeliness, default=None)


def user_field(page: Page, password: Element | None) -> Element | None:
    """The text field before the password; with no password yet, one on a sign-in page."""
    fields = [
        each
        for each in page.fields
        if each.editable and not each.opens and each.input_type in ("text", "email", "tel")
    ]
    if password:
        above = page.fields[: page.fields.index(password)]
        fields = [each for each in fields if each in above and each.form == password.form]
        fields = fields[::-1]
        return next(iter([each for each in fields if _USER.search(_words(each))] or fields), None)
    on_sign_in_page = _SIGN_IN.search(spaced(" ".join([path_of(page.url), *page.subject])))
    for field in fields:
        button = submit_button(page, field)
        asked = on_sign_in_page or (button and _SIGN_IN.search(spaced(button.name)))
        # A form that edits an account marks its user name too, among many other fields.
        is_marked = field.autocomplete == "username" and len(fields) < 4
        if _USER.search(_words(field)) and (asked or is_marked):
            return field
    return None


def submit_button(page: Page, field: Element) -> Element | None:
    buttons = [
        each
        for each in page.elements
        if each.role in ("button", "clickable")
        and each.form == field.form
        and not _OTHER_WAY.search(spaced(each.name))
    ]
    named = [each for each in buttons if _SIGN_IN.search(spaced(each.name))]
    onward = [each for each in buttons if _ONWARD.search(spaced(each.name))]
    return next(iter(named or onward or [each for each in buttons if each.submits]), None)


def leads_to_form(control: Element) -> bool:
    return not control.takes_value and bool(
        _SIGN_IN.search(spaced(f"{control.name} {control.href}"))
    )


def ways_in(page: Page) -> frozenset[tuple[str, str]]:
    """The name and path of each control that seems to lead to the form."""
    return frozenset((it.name, path_of(it.href)) for it in filter(leads_to_form, page.elements))


def way_to_form(page: Page) -> Element | None:
    """A "Log in" control, or the button of a wall that hides everything else."""
    controls = [each for each in page.elements if not each.takes_value]
    links = list(filter(leads_to_form, controls))
    walls = [each for each in controls if _WALL_BUTTON.search(spaced(each.name))]
    return next(iter(links or walls), None)


def says_sign_in(control: Element) -> bool:
    return bool(_SIGN_IN.search(spaced(control.name)))


def asks_to_sign_in(page: Page) -> bool:
    secret = password_field(page)
    button = secret and submit_button(page, secret)
    about = " ".join([path_of(page.url), *page.subject, button.name if button else ""])
    return bool(_SIGN_IN.search(spaced(about)) if secret else user_field(page, None))


@dataclasses.dataclass
class SignInForm:
    """What only a visitor who is signed out sees."""

    forms: set[tuple[str, frozenset[str]]] = dataclasses.field(
        default_factory=set
    )  # place, field names
    links: set[str] = dataclasses.field(default_factory=set)
    awaits_a_code: bool = False  # signing in has stopped there, for want of a secret

    def is_shown(self, page: Page) -> bool:
        here, names = place(page.url), field_names(page)
        return any(
            names == known and (here == where or password_field(page))
            for where, known in self.forms
        ) or any(each.name in self.links for each in page.elements)


def field_names(page: Page) -> frozenset[str]:
    return frozenset(each.name or each.hint for each in page.fields)
