"""Finds a site's sign-in form, in one step or two, and fills it in."""

import dataclasses
import re

from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of, place
from rlbdd.core.errors import SiteDown, UsageError
from rlbdd.language.words import spaced

_SIGN_IN = re.compile(
    r"\b((log|sign)[ -]?(in|on)|anmelden|einloggen|connexion|se connecter|iniciar sesión|entrar|"
    r"accedi|inloggen|войти)\b|ログイン|登录|로그인"
)
_ONWARD = re.compile(r"\b(continue|next|submit|enter|ok)\b")
_OTHER_WAY = re.compile(r"\b(with|via|forgot|passkey|sso|register|sign up)\b")
_USER = re.compile(r"user|e-?mail|login|account|identifier")
_WALL_BUTTON = re.compile(r"^(accept|agree|allow|got it|ok|reject|decline|close|dismiss)\b")
_MAX_ROUNDS = 5


def _words(element: Element) -> str:
    return spaced(f"{element.name} {element.hint} {element.autocomplete}")


def _password_field(page: Page) -> Element | None:
    fields = [each for each in page.fields if each.input_type == "password" and each.editable]

    def unlikeliness(field: Element) -> tuple[bool, ...]:
        repeated = bool(field.form) and sum(each.form == field.form for each in fields) > 1
        return field.autocomplete == "new-password", repeated, "pass" not in _words(field)

    return min(fields, key=unlikeliness, default=None)


def _user_field(page: Page, password: Element | None) -> Element | None:
    """The text field before the password; with no password yet, one on a sign-in page."""
    fields = [
        each
        for each in page.fields
        if each.editable and each.input_type in ("text", "email", "tel")
    ]
    if password:
        above = page.fields[: page.fields.index(password)]
        fields = [each for each in fields if each in above and each.form == password.form]
        fields = fields[::-1]
        return next(iter([each for each in fields if _USER.search(_words(each))] or fields), None)
    on_sign_in_page = _SIGN_IN.search(spaced(" ".join([path_of(page.url), *page.subject])))
    for field in fields:
        button = _submit_button(page, field)
        asked = on_sign_in_page or (button and _SIGN_IN.search(spaced(button.name)))
        # A form that edits an account marks its user name too, among many other fields.
        is_marked = field.autocomplete == "username" and len(fields) < 4
        if _USER.search(_words(field)) and (asked or is_marked):
            return field
    return None


def _submit_button(page: Page, field: Element) -> Element | None:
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


def _way_to_form(page: Page) -> Element | None:
    """A "Log in" control, or the button of a wall that hides everything else."""
    controls = [each for each in page.elements if not each.takes_value]
    links = [each for each in controls if _SIGN_IN.search(spaced(f"{each.name} {each.href}"))]
    walls = [each for each in controls if _WALL_BUTTON.search(spaced(each.name))]
    return next(iter(links or walls), None)


def asks_to_sign_in(page: Page) -> bool:
    secret = _password_field(page)
    button = secret and _submit_button(page, secret)
    about = " ".join([path_of(page.url), *page.subject, button.name if button else ""])
    return bool(_SIGN_IN.search(spaced(about)) if secret else _user_field(page, None))


@dataclasses.dataclass
class SignInForm:
    """What only a visitor who is signed out sees."""

    forms: set[tuple[str, frozenset[str]]] = dataclasses.field(
        default_factory=set
    )  # place, field names
    links: set[str] = dataclasses.field(default_factory=set)

    def is_shown(self, page: Page) -> bool:
        here, names = place(page.url), _field_names(page)
        return any(
            names == known and (here == where or _password_field(page))
            for where, known in self.forms
        ) or any(each.name in self.links for each in page.elements)


def _field_names(page: Page) -> frozenset[str]:
    return frozenset(each.name or each.hint for each in page.fields)


def sign_in(session: Session, user: str, password: str | None, patience: float) -> SignInForm:
    """Sign in, starting from the page that the session shows."""
    if not password:
        raise UsageError(f"There is no password for {user}: set RLBDD_PASSWORD.")
    if session.browser.challenges and not asks_to_sign_in(session.page):
        if session.status == 401:
            raise _refusal(user)
        return SignInForm()  # HTTP authentication has done it
    with session.browser.roaming(signing_in=True):
        sign_in_form = _through_forms(session, user, password, patience)
    sign_in_form.links -= {each.name for each in session.page.elements}
    return sign_in_form


def _refusal(user: str) -> UsageError:
    return UsageError(
        f"The site refused to sign in {user}: check the user name and RLBDD_PASSWORD."
    )


def _through_forms(session: Session, user: str, password: str, patience: float) -> SignInForm:
    sign_in_form = SignInForm()

    def do(kind: Kind, element: Element, text: str = "") -> Outcome:
        # Filling one field may have redrawn the others.
        same = [each for each in session.page.elements if each.ref == element.ref]
        page = session.page if same else seen
        target = locator_for(page, kind, same[0] if same else element)
        return session.perform(Action(kind, target, text), patience)

    def submit(field: Element) -> Outcome:
        button = _submit_button(seen, field)
        return do(click_kind(button), button) if button else do("hit", field, "Enter")

    def offers_a_way(page: Page) -> object:
        return _password_field(page) or _user_field(page, None) or _way_to_form(page)

    for _ in range(_MAX_ROUNDS):
        session.wait_for(offers_a_way, patience)
        seen = session.page
        secret = _password_field(seen)
        name = _user_field(seen, secret)
        if name or secret:
            sign_in_form.forms.add((place(seen.url), _field_names(seen)))
        if name and name.value != user:
            do("fill", name, user)
        if secret:
            do("fill", secret, password)
            _confirm(session, sent := submit(secret), secret, user, patience)
            # What goes wrong on the landing page belongs to the start of the episode.
            loads = tuple(each for each in sent.happenings.requests if each.method == "GET")
            session.put_back(Happenings(loads, sent.happenings.exceptions))
            return sign_in_form
        if name:
            submit(name)
            session.wait_for(_password_field, patience)
            if not _password_field(session.page):
                raise UsageError(
                    f"The site did not ask {user} for a password: check the user name."
                )
        elif way := _way_to_form(seen):
            sign_in_form.links |= {way.name} if _SIGN_IN.search(spaced(way.name)) else set()
            challenges = session.browser.challenges
            followed = do(click_kind(way), way)
            if session.browser.challenges > challenges:
                if any(each.status == 401 for each in followed.happenings.requests[-1:]):
                    raise _refusal(user)
                return SignInForm()
        else:
            break
    raise UsageError(
        f"No sign-in form was found from {session.page.url}: "
        "give the address of the sign-in page, or leave the user out."
    )


def _confirm(session: Session, sent: Outcome, secret: Element, user: str, patience: float) -> None:
    def accepted(page: Page) -> bool:
        field = _password_field(page)
        return not field or (field.name, field.hint) != (secret.name, secret.hint)

    statuses = [request.status for request in sent.writes]
    answered = sent.reloaded or sent.new_notices or any(status >= 400 for status in statuses)
    if any(status >= 500 or status == 429 for status in statuses) or not sent.after.loaded:
        raise SiteDown(f"Signing in as {user} met a server error: check that the site works.")
    gone = session.wait_for(accepted, 0 if answered else patience)
    # Some sites answer a wrong password with a page of its own.
    turned_away = sent.reloaded and (
        bool({401, 403} & set(statuses)) or any(notice.error for notice in sent.new_notices)
    )
    if not gone or turned_away:
        raise _refusal(user)
