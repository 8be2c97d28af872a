"""`--after`: the scenario at whose end a run begins.

One that stores nothing is played for every episode, and so is any after a reset. Otherwise its
data is still there, and an episode only returns to where it ended.
"""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from rlbdd.bdd.feature import Scenario
from rlbdd.bdd.phrases import Check, SignIn, Step, Visit, phrase, read
from rlbdd.bdd.player import FailedAt, Player, StepFailed, Unreachable
from rlbdd.bdd.references import Referenced
from rlbdd.browser.actions import UNIQUE, Action
from rlbdd.browser.outcome import Route
from rlbdd.browser.overlays import Dismiss
from rlbdd.browser.page import Page
from rlbdd.browser.saved import SavedSession
from rlbdd.browser.signin_form import asks_to_sign_in
from rlbdd.browser.urls import path_of, place
from rlbdd.core.console import warn
from rlbdd.core.errors import SiteDown, UsageError
from rlbdd.effects.effect import Effect
from rlbdd.goal.ownership import Ownership
from rlbdd.goal.task import Task
from rlbdd.language.words import plain
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.steward import MOST_DEEDS
from rlbdd.run.scenarios.repeats import storing_steps

_UNIQUE = re.compile(r"(?<!\\)\{unique\}")
_PATIENCE = 1.0  # of a step that has passed before
AnyStep = TypeVar("AnyStep", bound=Step)


@dataclass
class _Ending:
    """How to come back to where the set-up ended, without storing anything again."""

    page: Page
    path: str  # that its last write led to
    onward: list[Step]  # from there
    saved: SavedSession | None
    signs: list[Check]  # that what it made is still there
    is_tried: bool = False


class SetUp:
    """While exploring, its {unique} stands for the same digits, so that pages stay the same."""

    def __init__(self, source: Referenced, entrance: Entrance) -> None:
        self._source, self._entrance = source, entrance
        self.scenario = Scenario(source.scenario.name, tuple(step for _, step in source.steps))
        self._token = str(secrets.randbelow(90_000_000) + 10_000_000)
        self.start = ""  # the path at which it ends
        self.is_left = False  # episodes begin at `start`, which is not where it ends
        self.stores = False
        self.works_once = "once" in source.scenario.tags
        self._made: list[str] = []
        self._ending: _Ending | None = None
        self._plays = 0

    @classmethod
    def of(cls, entrance: Entrance) -> "SetUp | None":
        return entrance.set_up if isinstance(entrance.set_up, cls) else None

    def for_the_next_goal(self, entrance: Entrance) -> "SetUp":
        """A second playing would be refused, or would leave two records of one name."""
        has_fixed_names = any(self._token not in each for each in self._made)
        if not (self.works_once or has_fixed_names):
            return SetUp(self._source, entrance)
        self._entrance, self._plays = entrance, 0
        entrance.changes.owned += self._made
        return self

    def task_as_played(self, task: Task) -> Task:
        """The goal and its endpoint may name a record of the set-up by its {unique}."""
        text = task.until.text and _UNIQUE.sub(self._token, task.until.text)
        until = task.until.model_copy(update={"text": text})
        goal = _UNIQUE.sub(self._token, task.goal)
        return task.model_copy(update={"goal": goal, "until": until})

    def as_written(self, text: str, unique: str = "{unique}") -> str:
        return text.replace(self._token, unique)

    def step_as_written(self, step: AnyStep) -> AnyStep:
        text = phrase(step)
        return cast(AnyStep, read(self.as_written(text))[0]) if self._token in text else step

    def _as_played(self, step: Step) -> Step:
        text, count = _UNIQUE.subn(self._token, phrase(step))
        return read(text)[0] if count else step

    def has_made(self, effect: Effect) -> bool:
        """Whether the action is for one of its records."""
        return bool(self._made) and Ownership(list(self._made)).allows(effect)

    def can_be_repeated_before(self, steps: Sequence[Step]) -> bool:
        """Not if they name a record that would then be there twice."""
        if not self.stores or self._entrance.site.resettable:
            return True
        fills = (it for it in self.scenario.steps if isinstance(it, Action) and it.kind == "fill")
        typed = {plain(each.text) for each in fills if UNIQUE not in each.text} - {""}
        named = set[str]()
        for step in (each for each in steps if isinstance(each, Action) and each.target):
            assert step.target
            named |= {step.target.text, step.target.row, step.text * (step.kind == "choose")}
        return not (self.works_once or typed & set(map(plain, named)))

    def forget(self) -> None:
        self._ending = None

    def lead(self, get_in: Callable[[], None]) -> None:
        """To where it ends. `get_in` gives a clean session that is signed in."""
        get_in()
        with self._unguarded():
            if ending := self._ending:
                is_there = self._returns(ending, get_in)
                if is_there or (self._plays >= MOST_DEEDS and not self._entrance.is_free):
                    return
                get_in()
            self._play()

    def player(self, sign_in: SignIn | None, patience: float, is_repeated: bool) -> Player:
        """For a replay: one that has played its text anew, or else has returned to its end."""
        entrance = self._entrance
        if not is_repeated:
            entrance.enter(None, keep_data=True)
            entrance.session.overlays.learning = None
            return self._player(patience)
        if entrance.site.resettable:
            self.forget()
        player = Player(entrance.session, entrance.site.url, patience, entrance.deletions)
        with entrance.session.browser.roaming(), self._unguarded():
            try:
                for step in (*filter(None, [sign_in]), *self.scenario.steps):
                    player.play(step)
            except StepFailed as failure:
                self.works_once = True
                raise FailedAt(step, str(failure)) from None
            finally:
                self._take_in(player.route)
        return player

    def _player(self, patience: float) -> Player:
        entrance = self._entrance
        return Player(
            entrance.session, entrance.site.url, patience, entrance.deletions, goes_on=True
        )

    @contextmanager
    def _unguarded(self) -> Iterator[None]:
        """Written steps are the user's own word on what may be changed. So is --read-only."""
        session, browser = self._entrance.session, self._entrance.session.browser
        keeper, guards = session.keeper, browser.guards
        session.keeper, browser.guards = None, guards if guards and guards.read_only else None
        try:
            yield
        finally:
            session.keeper, browser.guards = keeper, guards
            if keeper:
                browser.permit = keeper.arrive()

    def _play(self) -> None:
        session = self._entrance.session
        player, steps, reached = self._player(session.browser.timeout), list[Step](), list[int]()
        self._plays += 1
        for written, step in self._source.steps:
            steps.append(step := self._as_played(step))
            try:
                player.play(step)
                if any(it.writes for each in player.route[-1:] for it in each.happenings.blocked):
                    raise StepFailed("it writes, which --read-only forbids")
            except StepFailed as failure:
                kind = SiteDown if isinstance(failure, Unreachable) else UsageError
                raise kind(
                    f"The set-up failed at {self._source.file.path}:{written.line}, `{written}`: "
                    f"{failure}. Mend it, so that `rlbdd replay` passes it on this site."
                ) from None
            reached.append(len(player.route))
        if steps and isinstance(steps[-1], Action):
            player.route[-1] = session.with_late_writes(player.route[-1])
        owned = self._entrance.changes.owned
        known, last = len(owned), self._take_in(player.route)
        self._made = owned[known:] or self._made
        self.start = self.start or path_of(session.page.url)
        if last is None:
            return
        self.stores = True
        later = [step for step, count in zip(steps, reached, strict=True) if count > last + 1]
        onward: list[Step] = [each for each in steps if isinstance(each, Dismiss)]
        onward += [each for each in later if isinstance(each, Action | Visit)]
        signs = [Check("text", name) for name in self._made]
        closing = (it for it in steps[reached.index(last + 1) :] if isinstance(it, Check))
        signs = signs or [it for it in closing if it.kind in ("text", "row", "beside", "control")]
        path = path_of((player.route[last].after if later else session.page).url)
        saved = self._entrance.kept(with_databases=True)
        self._ending = _Ending(session.page, path, onward, saved, signs)

    def _take_in(self, route: Route) -> int | None:
        """Lists its changes, and its records as the run's own. Gives its last write's index."""
        stored = storing_steps(route, self._entrance.changes)
        return max((at for at in stored if route[at].writes or route[at].reloaded), default=None)

    def _returns(self, ending: _Ending, get_in: Callable[[], None]) -> bool:
        """False if the set-up has to be played again."""
        entrance, session = self._entrance, self._entrance.session
        session.browser.restore(ending.saved)
        player = self._player(_PATIENCE)
        player.look_again()
        is_there = all(map(player.passes, [Visit(ending.path), *ending.onward]))
        if ending.saved and asks_to_sign_in(session.page) and not asks_to_sign_in(ending.page):
            ending.saved = None  # the site has ended that session
            get_in()
            return self._returns(ending, get_in)
        is_there &= session.status < 400
        player.patience = 0
        if not ending.is_tried:
            if not (is_there and _looks(session.page) == _looks(ending.page)):
                return not entrance.is_free and self._begins_elsewhere(ending, get_in)
            ending.signs, ending.is_tried = list(filter(player.passes, ending.signs)), True
        return is_there and all(map(player.passes, ending.signs))

    def _begins_elsewhere(self, ending: _Ending, get_in: Callable[[], None]) -> bool:
        session = self._entrance.session
        if session.status >= 400:
            get_in()
        ending.path = self.start = path_of(session.page.url)
        ending.onward, ending.signs, ending.is_tried, self.is_left = [], [], True, True
        warn(
            f"No address brings back the page at which the set-up ends, so the run begins at "
            f"{self.start}. With --reset or --disposable, it is played for each episode."
        )
        return True


def _looks(page: Page) -> object:
    return place(page.url), page.subject[:1], bool(page.dialog)


def scenario_from(entrance: Entrance, name: str, start: str, steps: Sequence[Step]) -> Scenario:
    """The steps after all that the run does to come to this start, apart from signing in."""
    set_up = SetUp.of(entrance)
    is_there = set_up and start == set_up.start and not set_up.is_left
    opening: list[Step] = [*entrance.dismissals.steps, *[Visit(start)] * (not is_there)]
    return Scenario(name, (*opening, *steps), after=set_up.scenario if set_up else None)


def as_written(entrance: Entrance, scenario: Scenario) -> Scenario:
    """With {unique} for the digits that the set-up has used in this run."""
    if not (set_up := SetUp.of(entrance)):
        return scenario
    return replace(
        scenario,
        name=set_up.as_written(scenario.name),
        steps=tuple(map(set_up.step_as_written, scenario.steps)),
        inferred=set_up.as_written(scenario.inferred),
        unproven=tuple(map(set_up.as_written, scenario.unproven)),
    )
