"""Looks after a site's data while steps are played that need no judge: they are known already."""

import re
from collections import Counter
from collections.abc import Iterable

from rlbdd.browser.actions import Action, Refused
from rlbdd.browser.guards import Guards
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page, Request
from rlbdd.browser.permits import Permit
from rlbdd.browser.urls import place
from rlbdd.goal.endpoints import refused
from rlbdd.goal.judging.judge import is_demanded
from rlbdd.goal.requirements import Goal
from rlbdd.goal.task import Endpoint
from rlbdd.maze.change_list import ChangeList
from rlbdd.maze.steward import Steward

REPLAYS = 2  # on clean data and on what that leaves


class _Listing:
    """Lists what steps have changed, and the records that they have made as the run's own."""

    def __init__(self, changes: ChangeList) -> None:
        self.steward = Steward(Goal(), Endpoint(), Guards(""), changes, False, is_demanded)

    def stores(self, outcome: Outcome) -> bool:
        made = self.steward.changes.made
        before = made.total()
        if outcome.action.kind == "open":
            self.steward.arrive()
        else:
            self.steward.note(outcome)
        return made.total() > before


def storing_steps(route: Route, changes: ChangeList) -> list[int]:
    """Their indexes. They are added to `changes`."""
    listing = _Listing(changes)
    return [at for at, each in enumerate(route) if listing.stores(each)]


def _key(action: Action, control: Element | None, page: Page) -> object:
    """The same in each replay, whatever digits a name or an address has there."""
    name = re.findall(r"[^\W\d]+", control.name) if control else [action.text]
    return action.kind, place(page.url), *name


class Repeats:
    """A `Keeper` for the replays of one route. Only its own deeds write, in two replays at most."""

    def __init__(
        self, deeds: Iterable[Outcome], changes: ChangeList, is_free: bool, are_records_new: bool
    ) -> None:
        """Unless each replay makes the records that it alters, those must be the same again."""
        self._changes, self._is_free, self._are_records_new = changes, is_free, are_records_new
        self._listing = _Listing(changes)
        self._left, self._records = Counter[object](), set[object]()
        for each in deeds:
            self._left[_key(each.action, each.element, each.before)] += REPLAYS
            self._records.add(_record(each.element, each.before))
        self._due: object = None

    def arrive(self) -> Permit:
        self._listing = _Listing(self._changes)
        return Permit("asked" if self._is_free else "questions")

    def permit(self, action: Action, control: Element | None, page: Page) -> Permit:
        self._due = key = _key(action, control, page)
        if self._is_free or key not in self._left:
            return Permit("asked" if self._is_free else "questions")
        if self._left[key] <= 0:
            raise Refused("it was not done again, since the site has had it three times")
        if not (self._are_records_new or _record(control, page) in self._records):
            raise Refused("it was not done again, since it would now be for another record")
        return Permit("asked")

    def note(self, outcome: Outcome) -> None:
        is_stored = self._listing.stores(outcome)
        if self._due in self._left and (is_stored or not (outcome.error or refused(outcome))):
            self._left[self._due] -= 1
        self._due = None

    def note_dismissal(self, control: Element, overlay: str, write: Request) -> None:
        self._listing.steward.note_dismissal(control, overlay, write)

    def amend(self, outcome: Outcome) -> None:
        """A deed is counted whether its write has come or not."""


def _record(control: Element | None, page: Page) -> object:
    return control.row[:1] if control else (), page.url
