"""The browser as a case has used it: each page that was seen, and what was done to it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rlbdd.bdd.health import is_a_write_due
from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.bdd.phrases import Step as GherkinStep
from rlbdd.bdd.polls import wait_out_polls
from rlbdd.browser.actions import ENTRIES, UNIQUE, Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Happenings, Notice
from rlbdd.browser.session import LATE_MS, SOON_MS, Session
from rlbdd.cases.grammar import has
from rlbdd.cases.grounding import Focus
from rlbdd.cases.naming import is_for_searching
from rlbdd.cases.quoting import reworded
from rlbdd.cases.view import OutlinedPage, outline_of

_QUIET_SECONDS = 2.0  # a page that has done nothing for so long is not waited for
_NAMING = "name|title|subject|item|number|task|todo"

Result = TypeVar("Result")


@dataclass
class Turn:
    """One step of the case."""

    views: list[OutlinedPage]  # before it, and after each of its actions
    outcomes: list[Outcome] = field(default_factory=list)
    happenings: Happenings = field(default_factory=Happenings)
    notices: list[Notice] = field(default_factory=list)  # that it brought, also if they have gone
    pointed_at: Element | None = None  # a list of the browser's own, which no page shows


class CaseHistory:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.view = outline_of(session)
        self.route = [session.arrival("")]
        self.turns: list[Turn] = []
        self.focus = Focus()
        self.gherkin: list[GherkinStep] = []  # what this step has come to so far

    def begin_turn(self) -> None:
        self.turns.append(Turn([self.view]))
        self.gherkin = []

    @property
    def turn(self) -> Turn:
        """The last step that did something."""
        acting = (each for each in reversed(self.turns) if each.outcomes or each.pointed_at)
        return next(acting, self.turns[-1])

    @property
    def entered(self) -> list[Outcome]:
        return [each for each in self.route if each.action.kind in ENTRIES and each.element]

    @property
    def last_entries(self) -> dict[str, str]:
        """By the name of their fields, searches and passwords aside."""
        return {
            field.name: self.session.expand(each.action.text)
            for each in self.entered
            if (field := each.element)
            and field.input_type != "password"
            and not is_for_searching(field)
        }

    @property
    def new_name(self) -> str:
        """What the case has typed as the name of the record that it made."""
        fills = [each for each in self.entered if each.action.kind == "fill" and each.action.text]
        typed = [
            (e.element.name, e.action.text)
            for e in fills
            if e.element and not is_for_searching(e.element)
        ]
        named = [each for each in typed if has(_NAMING, each[0]) and not has("user", each[0])]
        texts = [text for field, text in named if field == named[0][0]]
        texts = texts or [text for _, text in typed if len(typed) == 1]
        return self.session.expand(texts[-1]) if texts else ""

    @property
    def at_hand(self) -> Element | None:
        """What "the field" or "it" means: the control that was used last, or its successor."""
        elements, last = self.view.page.elements, self.focus.last
        if same := [each for each in elements if last and each.ref == last.ref]:
            return same[0]
        used = self.route[-1].element
        twins = [e for e in elements if used and (e.name, e.row) == (used.name, used.row)]
        return twins[0] if len(twins) == 1 and not self.route[-1].moved else None

    @property
    def last_field(self) -> Element | None:
        if (control := self.at_hand) and control.takes_value:
            return control
        names = [each.element.name for each in self.entered[-1:] if each.element]
        fields = [each for each in self.view.page.fields if each.name in names]
        return fields[0] if len(fields) == 1 else None

    @property
    def has_unsaved_entries(self) -> bool:
        for outcome in reversed(self.route):
            if outcome.moved or outcome.reloaded or outcome.writes:
                return False
            if outcome.action.kind in (*ENTRIES, "check", "uncheck"):
                return True
        return False

    def as_shown(self, words: str, is_label: bool = False) -> str:
        """Sealed words as the page is read: with `{unique}` filled in, and its secrets hidden."""
        session = self.session

        def shown(text: str) -> str:
            text = session.expand(text.replace("{unique}", UNIQUE))
            return session.browser.hider.as_shown(text, is_label)

        return reworded(words, shown)

    def attempt(self, action: Action) -> Outcome:
        """Do it, but leave it out of the record until it is kept."""
        outcome = self.session.perform(action, strictly=True)
        self.view = outline_of(self.session)
        return outcome

    def arrive(self, step: Visit | SignIn) -> None:
        """Record where the session has been taken by other means."""
        before, self.view = self.view, outline_of(self.session)
        self.gherkin.append(step)
        self.keep(replace(self.session.arrival(""), before=before.page), before)

    def keep(self, outcome: Outcome, before: OutlinedPage) -> None:
        turn = self.turns[-1]
        self.route.append(outcome)
        if outcome.action.kind != "open" and not outcome.error:
            self.gherkin.append(outcome.action)
        turn.outcomes.append(outcome)
        turn.views.append(self.view)
        turn.happenings += outcome.happenings
        self._note_notices(turn, before)
        known = {each.ref for each in outcome.before.elements}
        fresh = {e.ref for e in outcome.after.elements if not before.shows_control(e.ref)} - known
        if outcome.moved:
            self.focus = Focus()
        elif outcome.reloaded:
            self.focus = Focus(None, replace(outcome, reloaded=False).appeared)
        else:
            self.focus = Focus(
                outcome.element or self.focus.last, frozenset(fresh & outcome.appeared or fresh)
            )

    def _note_notices(self, turn: Turn, before: OutlinedPage) -> None:
        """The same words in a new box are a new notice."""
        is_new_page = before.document != self.view.document
        redrawn = [each.text for each in self.view.new_since(before) if len(each.text) < 500]
        spoken = [Notice(each) for each in turn.happenings.dialogs]
        wrote = any(each.writes for each in turn.happenings.requests)
        for notice in (*self.view.page.notices, *spoken):
            is_new = notice not in before.page.notices or (is_new_page and wrote)
            if notice not in turn.notices and (is_new or any(notice.text in e for e in redrawn)):
                turn.notices.append(notice)

    def look_again(self) -> bool:
        """Whether the page has changed or asked for anything meanwhile."""
        before = self.view
        self.session.read()
        happened = self.session.happenings()
        self.view = outline_of(self.session)
        turn = self.turn
        turn.happenings += happened
        self._note_notices(turn, before)
        if turn is self.turns[-1] and len(turn.views) > 1:
            turn.views[-1] = self.view
        return bool(happened.requests) or before.page.text != self.view.page.text

    @property
    def awaited(self) -> str:
        """An address that the page has asked for, and not yet heard from."""
        return next(iter(self.session.browser.script("awaitedRequests") or ()), "").partition("?")[
            0
        ]

    def wait_out_its_work(self, for_answers: bool = False) -> bool:
        """Whether the page did more, which may be a late write or the text that was absent."""
        browser = self.session.browser
        has_changed = for_answers and wait_out_polls(self.session, browser.timeout)
        end = time.monotonic() + browser.timeout

        def is_busy() -> bool:
            is_due = is_a_write_due(self.route)
            return bool(browser.script("busy", LATE_MS if is_due else SOON_MS, is_due))

        while is_busy() or (for_answers and self.awaited):
            if time.monotonic() > end:
                break
            browser.script("nextChange", 100)
            has_changed |= self.look_again()
        return has_changed | self.look_again()

    def until(
        self,
        ask: Callable[[], Result],
        is_done: Callable[[Result], object],
        quiet: float | None = None,
    ) -> Result:
        """Ask again while the page is at work, up to the time-out."""
        began = active = time.monotonic()
        while not is_done(answer := ask()):
            now = time.monotonic()
            if now - began > self.session.browser.timeout or now - active > (
                quiet or _QUIET_SECONDS
            ):
                break
            self.session.browser.script("nextChange", 200)
            if self.look_again() or self.view.page.loading or self.view.page.clues.pending:
                active = time.monotonic()
        return answer
