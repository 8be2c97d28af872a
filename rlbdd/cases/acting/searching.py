"""Looks for a control that is not in sight: in menus, under the pointer, on tabs, or below."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.cases.acting.pointing import pointing_at
from rlbdd.cases.grammar import fits
from rlbdd.cases.grounding import Focus, Match, Suits, ground
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.listings import row_of
from rlbdd.cases.naming import CONTROL, is_tab, opens_more
from rlbdd.cases.places import narrowed, splits
from rlbdd.cases.terms import terms
from rlbdd.cases.trail import CaseHistory
from rlbdd.cases.view import OutlinedPage
from rlbdd.goal.meanings import CHANGING, LIKELY, means

_TRIES = 8
_SCROLLS = 4
# Every page has its own, so one that is found elsewhere is another control.
_COMMON = terms(
    "save submit continue next confirm ok apply update cancel back close delete remove edit add "
    "create send search name title description email"
)
_HUBS = terms("account profile settings admin dashboard")
_OF_THE_ACCOUNT = _HUBS | terms("logout")  # under a button that bears the user's name


@dataclass
class ControlSearch:
    trail: CaseHistory
    guards: CaseGuards
    phrase: str
    suits: Suits
    cited: tuple[str, ...]
    may_roam: bool = False  # the step asks for a page, wherever its link may be

    def run(self) -> Match | None:
        """What it took to find the control stays on the trail; the rest is undone."""
        with self.guards.searching():
            for way in (self._unfold, self._scroll, self._turn_pages):
                if match := way():
                    return match
        return None

    @property
    def _wanted(self) -> frozenset[str]:
        return terms(splits(self.phrase)[-1][0]) - terms(CONTROL)

    def _harmless(self, view: OutlinedPage, test: Callable[[Element], object]) -> list[Element]:
        return [
            each
            for each in view.page.elements
            if not each.disabled
            and not each.submits
            and test(each)
            and self.guards.allows(each, view.page, lambda: False)
        ]

    def _try(
        self, kind: Kind, control: Element, phrase: str
    ) -> tuple[Match | None, Outcome | None]:
        trail, before = self.trail, self.trail.view
        same = [e for e in before.page.elements if e.ref == control.ref and e.name == control.name]
        same = same or [e for e in before.page.elements if control.href and e.href == control.href]
        if not same:
            return None, None
        target = pointing_at(same[0], kind, trail, self.phrase, self.cited)
        outcome = trail.attempt(Action(kind, target))
        known = set() if outcome.reloaded or outcome.moved else set(before.page.elements)
        refs = {each.ref for each in known}
        match = ground(phrase, trail.view, lambda e: self.suits(e) and e.ref not in refs, Focus())
        if match.one and not outcome.error and not outcome.happenings.blocked:
            trail.keep(outcome, before)
            return match, outcome
        return None, outcome

    def _openers(self, view: OutlinedPage) -> Iterator[tuple[Kind, Element, str]]:
        """Each with what is left of the phrase once the opener's place is taken out of it."""

        def may_open(control: Element) -> bool:
            is_account = control.region == "nav" and control.role == "button" and control.name
            is_other = is_account and not terms(control.name) & _COMMON
            is_other = is_other and means(control.name, *CHANGING) < LIKELY
            return bool(is_other and self._wanted & _OF_THE_ACCOUNT) or opens_more(control, view)

        openers = self._harmless(view, lambda e: not e.takes_value and (e.hovers or may_open(e)))
        openers = [each for each in openers if "open" not in view.node_of(each).kinds]
        ways: list[tuple[Element, str]] = []
        for head, places in splits(self.phrase)[1:]:
            nodes = [view.node_of(each) for each in openers]
            for place in places:
                named = [
                    n for n in nodes if n.control and terms(n.control.name) & terms(place.phrase)
                ]
                is_menu = fits(".*(?:menu|dropdown)", place.phrase)
                nodes = narrowed(nodes, place, view) if not is_menu else named or nodes
            rows = {row for each in nodes if (row := row_of(each)) and not each.is_chrome}
            if len(rows) <= 1:
                ways += [(each.control, head) for each in nodes if each.control]
        # A row's menu acts on its row, which the step would have had to name.
        names = [each.name for each in openers]
        alone = [
            each
            for each in openers
            if not view.node_of(each).inside("row")
            and not (
                names.count(each.name) > 1
                and row_of(view.node_of(each))
                and each.row
                and each.region != "nav"
            )
        ]
        alone.sort(key=lambda each: (not terms(each.name) & self._wanted, each.region == "nav"))
        ways += [(each, self.phrase) for each in alone]
        for control, phrase in ways:
            if control.hovers:
                yield "hover", control, phrase
            if control.role != "hoverable" and may_open(control):
                yield click_kind(control), control, phrase

    def _unfold(self) -> Match | None:
        for kind, control, phrase in list(self._openers(self.trail.view))[:_TRIES]:
            match, outcome = self._try(kind, control, phrase)
            if match:
                return match
            if outcome and kind != "hover":
                self._undo(outcome)
        return None

    def _undo(self, outcome: Outcome) -> None:
        trail = self.trail
        brought = outcome.appeared - {each.ref for each in outcome.before.elements}

        def is_open() -> bool:
            return any(each.ref in brought for each in trail.view.page.elements)

        if outcome.moved:
            trail.attempt(Action("back"))
            return
        if is_open():
            trail.attempt(outcome.action)
        if is_open() and not outcome.before.dialog:
            trail.attempt(Action("hit", text="Escape"))
        if is_open():
            closers = ground("close or cancel", trail.view, lambda e: e.ref in brought, Focus())
            for each in closers.controls[:1]:
                trail.attempt(Action("click", locator_for(trail.view.page, "click", each)))

    def _scroll(self) -> Match | None:
        """Only a list that loads as it is scrolled hides its controls."""
        trail, done = self.trail, []
        for _ in range(_SCROLLS):
            if not (before := trail.view).page.more_below:
                break
            done.append((trail.attempt(Action("scroll", text="down")), before))
            match = ground(self.phrase, trail.view, self.suits, trail.focus)
            if match.one:
                for outcome, view in done:
                    trail.keep(outcome, view)
                return match
        for _ in done:
            trail.attempt(Action("scroll", text="up"))
        return None

    def _turn_pages(self) -> Match | None:
        trail, view = self.trail, self.trail.view
        if self._wanted <= _COMMON:
            return None

        def is_current(control: Element) -> bool:
            return any("current" in each.kinds for each in view.node_of(control).lineage[:2])

        def leads_there(control: Element) -> bool:
            words = terms(control.name)
            is_near = words and (words <= self._wanted or words <= _HUBS | terms("my"))
            return bool(self.may_roam and control.href and is_near)

        tabs = self._harmless(
            view, lambda e: is_tab(e, view) and e.region != "nav" and not terms(e.name) & _COMMON
        )
        ways = [
            each for each in tabs if not is_current(each) and not view.node_of(each).inside("row")
        ]
        ways = [each for each in ways if each.role != "button" or "tab" in view.node_of(each).marks]
        ways = [*self._harmless(view, leads_there), *ways]
        ways = [each for each in ways if not (each.href and trail.has_unsaved_entries)][:_TRIES]
        has_turned = False
        for control in ways:
            match, outcome = self._try(click_kind(control), control, self.phrase)
            if match:
                return match
            if outcome and outcome.moved:
                trail.attempt(Action("back"))
            has_turned |= bool(outcome and not outcome.moved)
        for control in filter(is_current, tabs) if has_turned else ():
            self._try(click_kind(control), control, "")
        return None
