"""Plays steps in a browser. Behave runs this, and so does the replay that admits a scenario."""

from collections.abc import Callable
from dataclasses import replace
from pkgutil import resolve_name
from urllib.parse import urljoin

from rlbdd.bdd.phrases import Check, NoDefect, SignIn, Step, Visit
from rlbdd.browser.actions import Action
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.locate import NotFound, find
from rlbdd.browser.page import Page, Request
from rlbdd.browser.session import Outcome, Session
from rlbdd.browser.signin import sign_in
from rlbdd.browser.urls import origin, path_of
from rlbdd.defects import finding
from rlbdd.defects.base import Symptom
from rlbdd.defects.oracles import KINDS
from rlbdd.errors import BrowserFault, UsageError
from rlbdd.goal import endpoints
from rlbdd.goal.parser import Value


class StepFailed(AssertionError):
    """The site did not do what the step says."""


class Player:
    """One scenario, in a clean session. Each step waits up to `patience` seconds."""

    def __init__(self, session: Session, base_url: str, patience: float) -> None:
        self._route: list[Outcome] = []  # each arrival at an address, and each action
        self._session = session
        self._base_url = base_url
        self._patience = patience
        session.clear()

    @property
    def outcomes(self) -> list[Outcome]:
        return [each for each in self._route if each.action.kind != "open"]

    def play(self, step: Step) -> None:
        try:
            if isinstance(step, SignIn):
                self._sign_in(step)
            elif isinstance(step, Visit):
                self._session.visit(urljoin(self._base_url, step.path))
                self._route.append(self._session.arrival(step.path))
            elif isinstance(step, NoDefect):
                self._ask_oracle(step)
            elif isinstance(step, Action):
                self._act(step)
            else:
                self._check(step)
        except LoadFailed as error:
            raise StepFailed(f"{self._base_url} does not answer ({error})") from None
        except BrowserFault:
            self._session.browser.close()  # or the next `clear` would wait for a hung page
            raise
        except UsageError as error:
            raise StepFailed(str(error)) from None

    def _sign_in(self, step: SignIn) -> None:
        browser = self._session.browser
        browser.access = replace(browser.access, user=step.user)
        self._session.open(urljoin(self._base_url, step.at))
        sign_in(self._session, step.user, browser.access.password, self._patience)

    def _act(self, action: Action) -> None:
        route = self._begun()
        outcome = self._session.perform(action, self._patience)
        route.append(outcome)
        if outcome.error:
            raise StepFailed(outcome.error)

    def _begun(self) -> list[Outcome]:
        self._route = self._route or [self._session.arrival("")]
        return self._route

    def _ask_oracle(self, step: NoDefect) -> None:
        try:
            oracle = (KINDS.get(step.kind) or resolve_name(step.kind))()
        except (ImportError, AttributeError, TypeError) as error:
            raise StepFailed(f"the oracle cannot be made ({error}): see PYTHONPATH") from None

        def is_wanted(seen: Symptom) -> bool:
            return (seen.kind == step.kind or "." in step.kind) and seen.is_like(step.like)

        route = self._begun()
        seen = finding.find_earlier(oracle, is_wanted, route) or finding.find(
            oracle, is_wanted, route, self._session, self._patience
        )
        if seen:
            raise StepFailed(" ".join([f"{seen.message}.", *seen.evidence]))

    def _check(self, check: Check) -> None:
        session = self._session
        if check.kind == "no_5xx":
            if failed := self._server_errors():
                first = failed[0]
                raise StepFailed(f"{first.method} {path_of(first.url)} answered {first.status}")
            return
        if check.kind == "element" and session.selector != check.text:
            if not session.browser.script("isSelector", check.text):
                raise StepFailed(f"{check.text} is not a CSS selector")
            session.selector = check.text
            session.read()
        if not session.wait_for(self._condition(check), self._patience):
            notices = "".join(f'; a notice says "{each.text}"' for each in session.page.notices)
            raise StepFailed(f"not so on {path_of(session.page.url)}{notices}")

    def _server_errors(self) -> list[Request]:
        requests = [each for outcome in self._route for each in outcome.happenings.requests]
        requests += self._session.happenings().requests
        ours = {origin(self._base_url), origin(self._session.page.url)}
        return [
            each
            for each in requests
            if each.status >= 500 and (each.writes or origin(each.url) in ours)
        ]

    def _condition(self, check: Check) -> Callable[[Page], object]:
        text = self._session.expand(check.text)
        match check.kind:
            case "text":
                return lambda page: page.shows(text)
            case "more" if self.outcomes:
                last = self.outcomes[-1]
                return lambda page: endpoints.shows_more(replace(last, after=page), text)
            case "element":
                return lambda page: page.watched
            case "url":
                return lambda page: endpoints.url_matches(page.url, text)
            case "error":
                return endpoints.errors_shown
            case "dead_end":
                return endpoints.is_dead_end
            case "field":
                return lambda page: _holds(page, check, text)
        raise StepFailed("there is no earlier action to compare with")


def _holds(page: Page, check: Check, text: str) -> bool:
    assert check.target
    try:
        content = find(page, "fill", check.target).value
    except NotFound:
        return False
    return content == text or Value(text).is_held_as(content)
