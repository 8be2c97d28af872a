"""Signs in: a name, a password and perhaps a one-time code, on one page or several."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from rlbdd.browser import totp
from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.code_field import code_field
from rlbdd.browser.dismissals import Dismissals
from rlbdd.browser.guards import signs_out
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.overlays import Overlay
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.second_factor import SecondFactor, second_factor
from rlbdd.browser.session import LATE_MS, SOON_MS, Session
from rlbdd.browser.signin_form import (
    SignInForm,
    asks_to_sign_in,
    field_names,
    leads_to_form,
    password_field,
    says_sign_in,
    submit_button,
    user_field,
    way_to_form,
    ways_in,
)
from rlbdd.browser.urls import origin, place
from rlbdd.core.errors import SiteDown, UsageError

_MAX_ROUNDS = 6
_CONTROLS_OF_A_REFUSAL = 8  # a page with more, and no way to sign in, is the site itself


def sign_in(
    session: Session,
    user: str,
    password: str | None,
    patience: float,
    may_stop_at_a_code: bool = False,
) -> SignInForm:
    """Sign in, starting from the page that the session shows."""
    if not password:
        raise UsageError(f"There is no password for {user}: set RLBDD_PASSWORD.")
    if session.browser.challenges and not asks_to_sign_in(session.page):
        if session.status == 401:
            raise _refusal(user)
        return SignInForm()  # HTTP authentication has done it
    access = session.browser.access
    pasted = access.totp_secret.strip()
    factor = second_factor(pasted, origin(access.url), user, password) if pasted else None
    with session.browser.roaming(signing_in=True), factor.lock if factor else nullcontext():
        form = _SigningIn(session, user, password, patience, factor).finish()
    if form.awaits_a_code and not may_stop_at_a_code:
        raise missing_secret(user)
    session.overlays.arrive()
    form.links -= {each.name for each in session.page.elements}
    return form


def _refusal(user: str) -> UsageError:
    return UsageError(
        f"The site refused to sign in {user}: check the user name and RLBDD_PASSWORD."
    )


def missing_secret(user: str) -> UsageError:
    return UsageError(
        f"The site asks {user} for a one-time code beside RLBDD_PASSWORD: set {totp.VARIABLE} to "
        "the key of the authenticator app, or save a session with `rlbdd sign-in URL --save FILE`."
    )


class _SigningIn:
    def __init__(
        self,
        session: Session,
        user: str,
        password: str,
        patience: float,
        factor: SecondFactor | None,
    ) -> None:
        self._session, self._user, self._password = session, user, password
        self._patience, self._factor = patience, factor
        self._start, self._form = session.page.url, SignInForm()
        self._sent: Outcome | None = None  # the last form
        self._asked: tuple[str, str] | None = None  # the name and hint of the password's field
        self._codes_went_with_password = self._has_given_a_code = False

    def finish(self) -> SignInForm:
        factor, session = self._factor, self._session
        if factor and self._resumes(factor):
            return factor.form
        if factor:
            factor.begin()
        is_at_the_code = False
        for _ in range(_MAX_ROUNDS):
            if factor and not factor.has_a_code_left:
                also = "RLBDD_PASSWORD, " * self._codes_went_with_password
                raise UsageError(
                    f"The site refused the one-time code of {self._user}: "
                    f"check {also}{totp.VARIABLE} and this machine's clock."
                )
            if (is_at_the_code or self._give_password()) and self._give_code():
                break
            is_at_the_code = bool(self._code_field(session.page)) and not self._secret(session.page)
            if not (is_at_the_code or self._secret(session.page)):
                session.open(self._start)
        else:
            raise _refusal(self._user)
        if factor and self._has_given_a_code:
            self._keep(factor)
        if sent := self._sent:
            # What goes wrong on the landing page belongs to the start of the episode.
            loads = tuple(each for each in sent.happenings.requests if each.method == "GET")
            session.put_back(Happenings(loads, sent.happenings.exceptions))
        return self._form

    def _keep(self, factor: SecondFactor) -> None:
        factor.note_taken()
        answer = self._sent and self._sent.document
        is_posted = answer and answer.method != "GET"
        factor.landing = self._session.browser.access.url if is_posted else self._session.page.url
        factor.form, factor.ways_in = self._form, ways_in(self._session.page)
        with suppress(UsageError):
            factor.session = self._session.browser.saved_session()

    def _resumes(self, factor: SecondFactor) -> bool:
        """With the session that the last code has opened, unless the site has ended it."""
        session, browser, kept = self._session, self._session.browser, factor.session
        if not kept:
            return False
        factor.session = None
        with suppress(UsageError, LoadFailed):
            browser.restore(kept)
            page = session.open(factor.landing)
            is_out = factor.form.is_shown(page) or asks_to_sign_in(page)
            if not is_out and ways_in(page) <= factor.ways_in and session.status < 400:
                factor.session = browser.saved_session()  # the site may have renewed its tokens
                return True
        browser.clear()
        session.open(self._start)
        return False

    @contextmanager
    def _past_overlays(self) -> Iterator[None]:
        """Only those that hide the form, since the steps of a scenario may be for any other."""
        overlays = self._session.overlays
        earlier = overlays.learning
        dismissals = earlier or Dismissals(
            lambda it: not (it.layer.is_alone or it.layer.is_in_the_way)
        )
        spares = dismissals.spares

        def spares_the_way_in(overlay: Overlay) -> bool:
            return spares(overlay) or any(map(says_sign_in, overlay.page.elements))

        dismissals.spares = spares_the_way_in
        try:
            overlays.learn(dismissals)
            yield
        finally:
            dismissals.spares, overlays.learning = spares, earlier

    def _do(self, kind: Kind, element: Element, seen: Page, text: str = "") -> Outcome:
        # Filling one field may have redrawn the others.
        page = self._session.page
        same = [each for each in page.elements if each.ref == element.ref]
        target = locator_for(page if same else seen, kind, same[0] if same else element)
        return self._session.perform(Action(kind, target, text), self._patience)

    def _submit(self, field: Element, seen: Page) -> Outcome:
        if button := submit_button(seen, field):
            return self._do(click_kind(button), button, seen)
        return self._do("hit", field, seen, "Enter")

    def _code_field(self, page: Page) -> Element | None:
        digits, secret = self._factor.totp.digits if self._factor else 0, password_field(page)
        if not secret:
            return code_field(page, digits)
        is_another = self._asked and (secret.name, secret.hint) != self._asked
        if is_another and code_field(page, digits) == secret:  # a code may be masked too
            return secret
        return code_field(page, digits, secret)

    def _secret(self, page: Page) -> Element | None:
        secret = password_field(page)
        return None if secret == self._code_field(page) else secret

    def _fill_in_password(self) -> tuple[Element, Page] | None:
        """Its field and page. None if HTTP authentication has let us in on the way there."""
        session, user = self._session, self._user
        for _ in range(_MAX_ROUNDS):
            session.wait_for(
                lambda page: password_field(page) or user_field(page, None) or way_to_form(page),
                self._patience,
            )
            seen = session.page
            secret = password_field(seen)
            name = user_field(seen, secret)
            if name or secret:
                self._form.forms.add((place(seen.url), field_names(seen)))
            if name and name.value != user:
                self._do("fill", name, seen, user)
            if secret:
                self._do("fill", secret, seen, self._password)
                return secret, seen
            if name:
                self._submit(name, seen)
                if not session.wait_for(password_field, self._patience):
                    raise UsageError(
                        f"The site did not ask {user} for a password: check the user name."
                    )
            elif way := way_to_form(seen):
                self._form.links |= {way.name} if says_sign_in(way) else set()
                challenges = session.browser.challenges
                followed = self._do(click_kind(way), way, seen)
                if session.browser.challenges > challenges:
                    if any(each.status == 401 for each in followed.happenings.requests[-1:]):
                        raise _refusal(user)
                    self._form = SignInForm()
                    return None
            else:
                break
        raise UsageError(
            f"No sign-in form was found from {session.page.url}: "
            "give the address of the sign-in page, or leave the user out."
        )

    def _give_password(self) -> bool:
        """False if it is to be given again with a code."""
        session, user = self._session, self._user
        with self._past_overlays():
            if not (found := self._fill_in_password()):
                return True
        secret, seen = found
        self._asked, code = (secret.name, secret.hint), self._code_field(session.page)

        def has_gone(page: Page) -> bool:
            field = password_field(page)
            return not field or (field.name, field.hint) != self._asked

        def has_moved_on(page: Page) -> bool:
            return has_gone(page) or bool(not code and self._code_field(page))

        if code and self._factor:
            self._codes_went_with_password = True
            return self._is_taken(self._send_code(self._factor, code, has_gone), has_gone)
        if not self._is_taken(self._submit(secret, seen), has_moved_on):
            raise missing_secret(user) if code else _refusal(user)
        if not (has_gone(session.page) or self._factor):
            raise missing_secret(user)
        return has_gone(session.page)

    def _give_code(self) -> bool:
        """True also if none is asked for."""
        session, factor = self._session, self._factor
        if not self._sent or self._codes_went_with_password:
            return True
        if factor:
            session.wait_for(
                lambda page: self._code_field(page) or not self._is_busy(SOON_MS), self._patience
            )
        if not (code := self._code_field(session.page)) or self._secret(session.page):
            return True
        if not factor:
            self._form.awaits_a_code = True
            return True
        names = field_names(session.page)
        self._form.forms.add((place(session.page.url), names))

        def has_gone(page: Page) -> bool:
            return field_names(page) != names and not (page.loading or asks_to_sign_in(page))

        return self._is_taken(self._send_code(factor, code, has_gone), has_gone)

    def _send_code(
        self, factor: SecondFactor, field: Element, has_gone: Callable[[Page], bool]
    ) -> Outcome:
        """Many a page sends it by itself, at the last digit."""
        session, browser, seen = self._session, self._session.browser, self._session.page
        browser.one_time_code = code = session.meanwhile(factor.next_code)
        self._has_given_a_code = True
        typed = self._do("fill", field, seen, code)
        is_sent = typed.reloaded or any(map(browser.carries_code, typed.happenings.requests))
        left = self._code_field(session.page)
        if is_sent or has_gone(session.page) or not left:
            return typed
        return self._submit(left, session.page)

    def _is_busy(self, horizon: int) -> bool:
        return bool(self._session.browser.script("busy", horizon))

    def _is_taken(self, sent: Outcome, has_gone: Callable[[Page], bool]) -> bool:
        session, self._sent = self._session, sent
        # The landing page may send anything, and fail.
        status = next((each.status for each in sent.writes), 0)
        statuses = [each.status for each in sent.writes if not has_gone(session.page)]
        if any(each >= 500 or each == 429 for each in (status, *statuses)) or not sent.after.loaded:
            raise SiteDown(
                f"Signing in as {self._user} met a server error: check that the site works."
            )
        has_an_error = any(notice.error for notice in sent.new_notices)
        is_refused = has_an_error or any(each >= 400 for each in statuses)
        is_answered = sent.reloaded or sent.new_notices or is_refused
        horizon = SOON_MS if is_refused else LATE_MS  # "Welcome", and then a redirect
        session.wait_for(
            lambda page: has_gone(page) or (is_answered and not self._is_busy(horizon)),
            self._patience,
        )
        # A redirect may have begun since the last reading, and its page is then busy no more.
        if not (has_gone(session.page) or has_gone(session.read())):
            return False
        # Some sites answer a wrong password with a page of its own.
        if not sent.reloaded or self._code_field(session.page):
            return True
        return status not in (401, 403) and (not has_an_error or self._is_inside())

    def _is_inside(self) -> bool:
        """For a page with an error, which may be a dashboard's warning about something else."""
        session = self._session
        landing = session.page
        if any(map(signs_out, landing.elements)):
            return True
        is_full = len(landing.elements) > _CONTROLS_OF_A_REFUSAL
        if is_full and not any(map(leads_to_form, landing.elements)):
            return True
        page = session.open(self._start)
        return not (self._form.is_shown(page) or asks_to_sign_in(page))
