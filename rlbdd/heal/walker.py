"""Plays the search's moves in the browser, and returns to the pages that it has left."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from json import dumps

from rlbdd.bdd.addresses import base_folder
from rlbdd.bdd.phrases import SignIn, Step, Visit, phrase, read
from rlbdd.bdd.player import Player, StepFailed, Unreachable
from rlbdd.browser.actions import UNIQUE, Action
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.dismissals import Dismissals
from rlbdd.browser.guards import Guards
from rlbdd.browser.overlays import Dismiss
from rlbdd.browser.page import Request
from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.session import Session
from rlbdd.core.errors import UsageError
from rlbdd.goal.deletions import Deletions
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why
from rlbdd.sites import Site

BRIEF = 0.5  # seconds for a step on a page that has settled


@dataclass
class HealingSite:
    """The site and the browser that all scenarios share."""

    session: Session
    site: Site
    budget: int  # for each scenario
    allow: Sequence[str] = ()
    avoid: Sequence[str] = ()
    data: dict[str, str] = field(default_factory=dict)  # for fields that are newly required
    actions: int = 0
    deletions: Deletions = field(default_factory=Deletions)  # while this scenario was healed
    dismissals: Dismissals | None = None  # while a repair is sought

    @property
    def patience(self) -> float:
        return self.session.browser.timeout

    def player(self, reset: bool = True) -> Player:
        """A new visitor, on fresh data if that can be had."""
        self.session.browser.guards = None
        self.session.selector = self.session.keeper = None
        player = Player(self.session, self.site.url, self.patience, self.deletions)
        self.session.overlays.learning = self.dismissals
        if reset and self.site.resettable:
            self.site.reset()
            self.deletions.forget()
        return player

    def replay(self, steps: Sequence[Step]) -> tuple[Player, str]:
        """As `rlbdd replay` would. The text says why it failed, and is empty if it passed."""
        player = self.player()
        for step in steps:
            try:
                player.play(step)
            except Unreachable as error:
                raise site_down(error) from None
            except StepFailed as error:
                return player, f"`{phrase(step)}`: {error}"
        return player, ""


def site_down(error: Exception) -> UsageError:
    return UsageError(f"{error}: start the site, or correct --url.")


class _Looking(Guards):
    """For a control that is pressed only to see what it shows."""

    def allows_request(self, request: Request) -> bool:
        return not request.writes and super().allows_request(request)


class Walker:
    def __init__(self, stage: HealingSite, sentence: str) -> None:
        self.stage, self._session = stage, stage.session
        limits = (stage.site.url, sentence, stage.allow, stage.avoid)
        self.guards, self._looking = Guards(*limits), _Looking(*limits)
        self.player = stage.player()
        self.is_exact = True  # the session has seen the way to `at`, and nothing else
        self._written = 0  # in this session
        self.at: SearchNode | None = None

    def root(self, steps: int) -> SearchNode:
        self.at = SearchNode(self._session.page, tuple(range(steps)))
        return self.at

    def play(self, node: SearchNode, move: RepairMove, patience: float) -> SearchNode:
        """The browser must be at the node. Raises `StepFailed`."""
        known, self.at = len(self.player.route), None
        self._play(move, patience)
        outcome = self.player.route[-1] if len(self.player.route) > known else None
        is_step = isinstance(move.step, Action | Visit)
        if outcome and isinstance(move.step, Action) and move.why is Why.SUPPLIES:
            move = replace(move, step=replace(outcome.action, target=move.step.target))
        is_sure = move.why in (Why.KEPT, Why.ALIKE)
        self.at = SearchNode(
            page=self._session.page,
            todo=node.todo_after(move),
            parent=node,
            move=move,
            outcome=outcome if is_step else None,
            token=self._session.expand(UNIQUE),
            prefix=base_folder(self.stage.site.url),
            debt=node.debt * (0.3 if is_sure else 1) + move.cost,
        )
        return self.at

    def _play(self, move: RepairMove, patience: float) -> None:
        (step,) = read(phrase(move.step))  # so that what passes here is what will be written
        player, known = self.player, len(self.player.route)
        player.patience = self.stage.patience if isinstance(step, SignIn) else patience
        try:
            with self._guarded(Why.OPENS if move.only_looks else move.why):
                player.play(step)
        except Unreachable as error:
            raise site_down(error) from None
        finally:
            done = player.route[known:]
            self.stage.actions += sum(each.cost for each in done) + isinstance(step, SignIn)
            self._written += sum(bool(each.writes) for each in done)
        if move.why is Why.KEPT:
            for guards in (self.guards, self._looking):
                guards.admit(self._session.page.url)

    @contextmanager
    def _guarded(self, why: Why) -> Iterator[None]:
        browser = self._session.browser
        browser.guards = {Why.KEPT: None, Why.OPENS: self._looking}.get(why, self.guards)
        try:
            yield
        finally:
            browser.guards = None

    def go_to(self, node: SearchNode, exactly: bool) -> bool:
        """`exactly` asks for a fresh session, where that would send nothing a second time."""
        resets, writes = self.stage.site.resettable, sum(each.wrote for each in node.path)
        exactly = exactly and (resets or not any(map(_piles_up, node.path)))
        if self.at is node and (self.is_exact or not exactly):
            return True
        strays = max(self._written - writes, 0)
        self._written -= strays
        if not (exactly or (strays and resets)) and self._reopen(node):
            self.is_exact = False
        else:
            self.player = self.stage.player(reset=bool(strays or writes))
            self._written, self.is_exact = 0, True
            if not self._follow(node.path):
                return False
        self.at = node
        return True

    def _reopen(self, node: SearchNode) -> bool:
        """By the address of its page, which spares signing in and earlier writes."""
        if self._session.page.has_opener or any(each.page.has_opener for each in node.path):
            return False  # no address brings back a window's opener
        for depth, each in reversed(list(enumerate(node.path, 1))):
            outcome = each.outcome
            is_posted = outcome and outcome.document and outcome.document.method != "GET"
            if outcome and (outcome.moved or outcome.reloaded) and not (each.unsent or is_posted):
                if each.token != self._session.expand(UNIQUE):
                    return False
                self.stage.actions += 1
                self.player.route = [one.outcome for one in each.path if one.outcome]
                with suppress(LoadFailed):
                    self._session.open(each.page.url)
                    self._session.happenings()
                    return self._follow(node.path[depth:]) and self._shows(node)
                return False
            if each.wrote:
                return False
        return False

    def _shows(self, node: SearchNode) -> bool:
        here = {(each.role, each.name) for each in self._session.page.elements}
        there = {(each.role, each.name) for each in node.page.elements}
        return len(here & there) >= 0.9 * len(here | there)

    def _follow(self, path: Sequence[SearchNode]) -> bool:
        self.at = None
        try:
            for each in path:
                assert each.move
                if each.outcome or isinstance(each.move.step, SignIn | Dismiss):
                    self._play(each.move, min(self.stage.patience, 4 * BRIEF))
        except StepFailed:
            return False
        return True

    def is_covered(self, name: str, row: str) -> bool:
        call = f"({read_script(__file__, 'covered')})(...{dumps([name, row])})"
        return bool(self._session.browser.evaluate(call))


def _piles_up(node: SearchNode) -> bool:
    is_dismissal = node.why is Why.PASSES and node.parent and not node.parent.element
    return node.stored and not is_dismissal
