"""Plays steps in a browser. Behave runs this, and so does the replay that admits a scenario."""

from dataclasses import replace
from pkgutil import resolve_name
from urllib.parse import urljoin

from rlbdd.bdd import addresses, checks, health
from rlbdd.bdd.covers import is_covered
from rlbdd.bdd.downloaded import DownloadChecks
from rlbdd.bdd.formulas import NoValue, PageValues, evaluated
from rlbdd.bdd.layout import TextLayout, layout_of
from rlbdd.bdd.phrases import Check, NoDefect, SignIn, Step, Visit, listed, phrase
from rlbdd.bdd.playback import Snapshot
from rlbdd.bdd.polls import wait_out_polls
from rlbdd.browser.actions import UNIQUE, Action, Locator
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.downloads import Download
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.overlays import Dismiss, overlays_on
from rlbdd.browser.page import Page
from rlbdd.browser.session import LATE_MS, SOON_MS, Session
from rlbdd.browser.signin import missing_secret, sign_in
from rlbdd.browser.signin_form import asks_to_sign_in, field_names
from rlbdd.browser.urls import path_of, place, url_matches
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.defects.base import Symptom
from rlbdd.defects.oracles import KINDS
from rlbdd.goal import endpoints
from rlbdd.goal.deletions import Deletions
from rlbdd.language.words import plain

_NOT_FOUND = 404
_MOST_NOTICES = 4


class StepFailed(AssertionError):
    """The site did not do what the step says."""


class Unreachable(StepFailed):
    """The site did not answer at all."""


class FailedAt(StepFailed):
    def __init__(self, step: Step, cause: str) -> None:
        super().__init__(f"`{phrase(step)}`: {cause}")
        self.step = step


class Player:
    """One scenario, in a clean session. Each step waits up to `patience` seconds."""

    def __init__(
        self,
        session: Session,
        base_url: str,
        patience: float,
        deletions: Deletions | None = None,
        goes_on: bool = False,
    ) -> None:
        """A replay that nobody asked for gives the `deletions` of those before it.

        One that `goes_on` takes the session as it is, signed in or not.
        """
        self._deletions = deletions
        self.route: list[Outcome] = []  # each arrival at an address, and each action
        self._left: list[tuple[Outcome, TextLayout]] = []  # each action, and the page that it met
        self._session = session
        self._base_url = base_url
        self.patience = patience
        self._prefix = None if addresses.base_folder(base_url) else ""  # None until it is known
        self._signed_in, self._stale = goes_on, False
        self._at_a_code = ""  # the user whose signing in has stopped there
        self._noted: dict[str, str] = {}
        self._downloads = DownloadChecks()
        self._health = health.Health(session, base_url)
        if not goes_on:
            session.clear()

    @property
    def outcomes(self) -> list[Outcome]:
        return [each for each in self.route if each.action.kind != "open"]

    def look_again(self) -> None:
        """After something other than a step may have changed the page or the site."""
        self._stale = True
        self._session.read()

    def play(self, step: Step) -> None:
        sought = replace(step, text="") if isinstance(step, Action) else step
        try:
            if self._session.browser.access.note_said(phrase(sought).replace("{password}", "")):
                self._session.read()
            self._demand_the_code(step)
            if isinstance(step, SignIn):
                self._sign_in(step)
            elif isinstance(step, Visit):
                self._visit(step.path)
            elif isinstance(step, Dismiss):
                self._session.overlays.allow(step)
            elif isinstance(step, NoDefect):
                self._ask_oracle(step)
            elif isinstance(step, Action):
                self._act(step)
            else:
                self._check(step)
        except LoadFailed as error:
            raise Unreachable(f"{self._base_url} does not answer ({error})") from None
        except BrowserFault:
            self._session.browser.close()  # or the next `clear` would wait for a hung page
            raise
        except UsageError as error:
            raise StepFailed(str(error)) from None

    def passes(self, step: Step) -> bool:
        try:
            self.play(step)
        except StepFailed:
            return False
        return True

    def _demand_the_code(self, step: Step) -> None:
        """A test site may take a fixed code, and the scenario must then go on at its page."""
        page = self._session.page
        if not self._at_a_code or isinstance(step, SignIn | Dismiss | Visit):
            return
        if isinstance(step, Action) and target_of(step, page):
            self._at_a_code = ""
        elif not (isinstance(step, Check) and step.kind == "text" and page.shows(step.text)):
            raise missing_secret(self._at_a_code)

    def _get_past_the_code(self, gate: Page) -> None:
        """What looked like a demand for a code was none, if the site lets us go elsewhere."""
        page = self._session.page
        is_there = place(page.url) == place(gate.url) or page.subject == gate.subject
        if (is_there and field_names(page) == field_names(gate)) or asks_to_sign_in(page):
            raise missing_secret(self._at_a_code)
        self._at_a_code = ""

    def _sign_in(self, step: SignIn) -> None:
        session, user = self._session, self._session.expand(step.user)
        if self._signed_in:  # as somebody else
            self._let_a_write_finish(leaving=True)
            session.browser.clear()
            self.look_again()
        self._signed_in = True
        session.browser.access = replace(session.browser.access, user=user)
        self._open(step.at)
        password = session.browser.access.password
        form = sign_in(session, user, password, self.patience, may_stop_at_a_code=True)
        self._at_a_code = user * form.awaits_a_code
        if not self._prefix:  # a sign-in page says little of where the site is
            self._prefix = addresses.prefix_of(self._base_url, session.page)

    def _visit(self, path: str) -> None:
        self._let_a_write_finish(leaving=True)
        known, left = len(self._downloaded()), self._session.page
        try:
            self._open(self._session.expand(path))
        except LoadFailed:
            self._session.read()
            if len(self._downloaded()) == known:  # otherwise the address is a file's
                raise
        else:
            if self._at_a_code and path != path_of(left.url):
                self._get_past_the_code(left)
        self.route.append(self._session.arrival(path))

    def _open(self, path: str) -> None:
        session = self._session
        go = session.open if self.route or self._stale else session.visit
        folder = addresses.base_folder(self._base_url)
        if self._prefix is None and addresses.with_prefix(path, folder) != path:
            self._prefix = addresses.prefix_of(self._base_url, go(self._base_url))
        within = addresses.with_prefix(path, self._prefix or "")
        go(urljoin(self._base_url, within))
        if within != path and session.status == _NOT_FOUND:
            session.happenings()
            go(urljoin(self._base_url, path))

    def _placed(self, target: Locator | None) -> Locator | None:
        """A link's address as this site writes it."""
        if not target or target.by != "href":
            return target
        if any(path_of(each.address) == target.text for each in self._session.page.elements):
            return target
        return replace(target, text=addresses.with_prefix(target.text, self._prefix or ""))

    def _act(self, action: Action) -> None:
        session = self._session
        route = self._begun()
        self._let_a_write_finish(leaving=action.kind in ("reload", "close"))
        placed = replace(action, target=self._placed(action.target))
        layouts: list[TextLayout] = []

        def when_ready() -> None:
            if self._deletions:
                self._deletions.admit(route, placed, session)
            layouts.append(layout_of(session))

        route.append(outcome := session.perform(placed, self.patience, when_ready, strictly=True))
        if self._deletions:
            self._deletions.note(route)
        self._left += [(outcome, layout) for layout in layouts]
        if outcome.error:
            raise StepFailed(outcome.error + self._notices() + self._overlay())

    def _is_busy(self) -> bool:
        """Beside a notice, a late timer is most likely there to take it away."""
        horizon = SOON_MS if self._session.page.notices else LATE_MS
        return bool(self._session.browser.script("busy", horizon))

    def _let_a_write_finish(self, leaving: bool = False) -> None:
        """A late redirect would undo the next step, and leaving the page a delayed save."""
        if self.outcomes and (leaving or self.route[-1].writes):
            self._session.await_writes(health.is_a_write_due(self.route), self.patience)

    def _begun(self) -> list[Outcome]:
        if not self.route:
            if self._session.page.url == "about:blank":
                self._open("")
            self.route.append(self._session.arrival(""))
        return self.route

    def _ask_oracle(self, step: NoDefect) -> None:
        try:
            oracle = (KINDS.get(step.kind) or resolve_name(step.kind))()
        except (ImportError, AttributeError, TypeError) as error:
            raise StepFailed(f"the oracle cannot be made ({error}): see PYTHONPATH") from None

        def is_wanted(seen: Symptom) -> bool:
            return (seen.kind == step.kind or "." in step.kind) and seen.is_like(step.like)

        if seen := health.symptom(oracle, is_wanted, self._begun(), self._session, self.patience):
            raise StepFailed(health.symptom_in_words(seen))

    def _check(self, check: Check) -> None:
        session = self._session
        self._begun()
        if check.kind in ("no_5xx", "sound"):
            if fault := self._health.fault(check, self.route, self.patience):
                raise StepFailed(fault)
            return
        check = checks.expanded(replace(check, target=self._placed(check.target)), session.expand)
        if check.kind == "element" and session.selector != check.text:
            if not session.browser.script("isSelector", check.text):
                raise StepFailed(f"{check.text} is not a CSS selector")
            session.selector = check.text
            session.read()
        if fault := self._awaited(check):
            path = path_of(session.page.url)
            where = "" if f" on {path}" in fault else f"on {path}: "
            raise StepFailed(session.browser.access.hide(where + fault + self._notices()))
        self._health.note_passed(check, self.route)

    def _awaited(self, check: Check) -> str:
        """The fault that is left when the check is settled, or patience ends."""
        fault = ""

        def is_settled(page: Page) -> bool:
            nonlocal fault
            fault = self._fault(check, page)
            if check.kind not in checks.NEEDS_A_QUIET_PAGE:
                for text in filter(None, (check.text, *check.cells)) if fault else ():
                    self._session.browser.script("scrollToFaded", text.lower())
                return not fault
            if fault:
                return _is_about_an_error(check, page)  # which must not be waited away
            fault = checks.unread_part(page, check.kind) or self._awaited_request()
            if fault or self._is_busy():
                return False
            fault = self._fault(check, self._session.read())  # it may have changed just then
            return not fault

        self._session.wait_for(is_settled, self.patience)
        may_change = not fault and check.kind in checks.NEEDS_A_QUIET_PAGE
        if may_change and wait_out_polls(self._session, self.patience):
            self._session.wait_for(is_settled, self.patience)
        return fault

    def _awaited_request(self) -> str:
        session = self._session
        for address in session.browser.script("awaitedRequests") or ():
            path = path_of(urljoin(session.page.url, address))
            return f"the page is still loading: {path} has not answered"
        return ""

    def _fault(self, check: Check, page: Page) -> str:
        if check.kind in ("download", "in_download"):
            sought = replace(check, text=self._session.browser.access.hide(check.text))
            return self._downloads.fault(sought, self._downloaded())
        # A secret is hidden in the reading, and would otherwise pass for absent.
        target = check.target and self._session.target_as_shown(check.target)
        check = replace(checks.expanded(check, self._session.as_shown), target=target)
        if check.reading or check.formula:
            return self._fault_of_values(check)
        if check.kind in checks.NEED_LAYOUT:
            view = self.view()
            return checks.fault_of_layout(check, view.layout, view.earlier, page)
        if check.kind == "more":
            if not self.outcomes:
                raise StepFailed("there is no earlier action to compare with")
            return checks.fault_of_more(check.text, self.outcomes[-1].before, page)
        if check.kind == "url":
            within = addresses.with_prefix(check.text, self._prefix or "")
            if url_matches(page.url, within):
                return ""
        fault = checks.fault_of_page(check, page)
        if not fault and check.kind == "text" and is_covered(self._session, check.text):
            return f"expected {listed([check.text])}, but something covers it"
        return fault

    def _downloaded(self) -> list[Download]:
        self._session.put_back(later := self._session.happenings())
        earlier = (file for each in self.route for file in each.happenings.downloads)
        return [*earlier, *later.downloads]

    def _fault_of_values(self, check: Check) -> str:
        sheet = PageValues.of(self._session, self._prefix or "")
        if not sheet.layout.is_whole:
            return checks.TOO_LARGE
        try:
            if check.formula:
                holds, found = evaluated(check.formula, sheet, self._noted)
                return "" if holds else f"it is false: {found}"
            assert check.reading
            self._noted[check.text] = sheet.read(check.reading, self._noted)
        except NoValue as error:
            return str(error)
        return ""

    def view(self) -> Snapshot:
        """The page, with the same page as the scenario's actions met it, reloads aside."""
        page = self._session.page
        left = [
            (each.before, layout) for each, layout in self._left if each.action.kind != "reload"
        ]
        met = [layout for before, layout in left if place(before.url) == place(page.url)]
        if not met and len(page.subject) > 1:  # one page at two addresses
            met = [layout for before, layout in left if before.subject == page.subject]
        earlier, first = (met[-1], met[0]) if met else (None, None)
        return Snapshot(
            page, layout_of(self._session), earlier, first, self._session.expand(UNIQUE)
        )

    def _overlay(self) -> str:
        for each in overlays_on(self._session.page):
            layer = each.layer
            if layer.cause != "press" and (
                layer.is_in_the_way or (layer.covers and layer.is_alone)
            ):
                return (
                    f"; {listed([each.title])} covers the page: if it is a banner or a tour, add "
                    f'`I dismiss {listed([each.title])} with "…" whenever it appears`'
                )
        return ""

    def _notices(self) -> str:
        page = self._session.page
        said = [("a notice", each.text) for each in page.notices]
        said += [(listed([each.name]), each.error) for each in page.elements if each.error]
        return "".join(f"; {who} says {listed([text])}" for who, text in said[:_MOST_NOTICES])


def _is_about_an_error(check: Check, page: Page) -> bool:
    errors = plain(" ".join(endpoints.errors_shown(page)))
    is_named = check.kind == "no_text" and plain(check.text) in errors
    return bool(errors) and (check.kind == "no_error" or is_named)
