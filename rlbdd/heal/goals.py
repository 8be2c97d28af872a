"""Finds the `When` of a scenario that has only `Given` and `Then`, by exploring the maze."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from rlbdd.agents.base import Brief
from rlbdd.agents.heuristic import Heuristic
from rlbdd.bdd.checks import NEGATIVE
from rlbdd.bdd.phrases import Check, Step
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.bdd.shrink import Route, shrink
from rlbdd.browser.actions import UNIQUE, Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.page import Page
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal import vocabulary
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.parser import Goal, parse
from rlbdd.goal.signs import reports_success
from rlbdd.goal.task import Endpoint, Task
from rlbdd.heal.script import Script, texts_of
from rlbdd.heal.trail import is_check, is_entry
from rlbdd.heal.walker import BRIEF, Stage
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import Reward
from rlbdd.run.loop import Episode, Loop
from rlbdd.run.settings import EpisodeLimits
from rlbdd.words import mentions, number, stems

_LIMITS = EpisodeLimits(patience=10, limit=50, outage=0)
_VERBS = (
    vocabulary.CREATE | vocabulary.CHANGE | vocabulary.MAKE | vocabulary.LOOK | vocabulary.SEARCH
)
_MOST_MISSES = 4  # routes that the sentence accepts, and the checks do not


@dataclass(frozen=True)
class Way:
    actions: tuple[Action, ...]
    holds: bool = True  # if not, the deed is done, but the checks fail where it ends
    once: bool = False  # it passed as it was found, and cannot again on the data that it left


def first_check(script: Script) -> int:
    """Where the closing run of checks begins."""
    return max((at + 1 for at, step in enumerate(script.steps) if not is_check(step)), default=0)


def _title(names: Sequence[str]) -> str:
    """The first name that asks for something, from its verb on: "Admins can add a tag"."""
    for name in names:
        words = re.sub(r"\{unique\}", "", name).split()
        for at, word in enumerate(words[:6]):
            if stems(word) & _VERBS and not re.fullmatch(r"\w{3,}ed", word):
                verb = re.sub(r"(?<=\w\w\w)(?<![s])s$", "", word) if at else word
                return " ".join([verb, *words[at + 1 :]])
    return next((name for name in names if stems(name)), "Reach the outcome")


def tasks_for(names: Sequence[str], checks: Sequence[Check]) -> Iterator[Task]:
    """With all the values that the checks hold, and then with only the surest."""
    title = _title(names)
    goal = parse(title)
    wanted = [each for each in checks if each.kind not in NEGATIVE]
    data = {each.target.text: each.text for each in wanted if each.kind == "field" and each.target}
    labelled = [
        f'{label} "{_plain(text)}"'
        for label, text in data.items()
        if not mentions(title, _plain(text))
    ]
    data |= {each.caption: _plain(each.text) for each in wanted if each.kind == "beside"}
    data |= {
        each.target.text: str(each.kind == "checked").lower()
        for each in wanted
        if each.target and each.kind in ("checked", "unchecked")
    }
    told = [each.text for each in wanted if each.kind in ("text", "more")]
    notice = next((each for each in told if reports_success(each)), "")
    shown = [text for each in wanted for text in each.cells]
    shown += [each for each in told if goal.changes_data and not reports_success(each)]
    shown += [each for text in told for each in re.findall(r'["“]([^"”]+)["”]', text)]
    known = " ".join([title, *labelled])
    values = [each for each in dict.fromkeys(map(_plain, shown)) if not mentions(known, each)]
    addresses = [each.text for each in wanted if each.kind == "url"]
    elements = [each.text for each in wanted if each.kind == "element"]
    until = Endpoint(
        text=_plain(notice or next(iter(told), "")) or None,
        url=next(iter(addresses), None),
        element=next(iter(elements), None),
        error=any(each.kind == "error" for each in wanted),
    )
    has_name = bool(goal.values or labelled)
    sentences = [
        _sentence(title, goal, labelled, values, has_name),
        _sentence(title, goal, labelled, values[: 0 if has_name else 1], has_name),
    ]
    for sentence in dict.fromkeys(sentences[::-1] if goal.values else sentences):
        yield Task(goal=sentence, until=until, data=data)


def _plain(text: str) -> str:
    amount = number(text)
    return (
        text.replace(UNIQUE, "").strip() if amount is None or text[:1] == "0" else f"{amount:.15g}"
    )


def _sentence(
    title: str, goal: Goal, labelled: list[str], values: list[str], has_name: bool
) -> str:
    quoted = [f'"{each}"' for each in values]
    if not has_name and values and number(values[0]) is None:
        title += f" {'named ' * goal.creates}{quoted.pop(0)}"
    parts = [*labelled, *quoted]
    return f"{title} with {' and '.join(parts)}" if parts else title


@dataclass
class _AfterGiven(Entrance):
    """Every episode begins where the scenario's own first steps lead."""

    stage: Stage | None = None
    given: Sequence[Step] = ()
    player: Player = field(init=False)

    def enter(self, start: str | None, keep_data: bool = False) -> Page:
        assert self.stage
        session = self.session
        guards, selector = session.browser.guards, session.selector
        self.player, failure = self.stage.replay(self.given)
        session.browser.guards, session.selector = guards, selector
        if failure:
            raise StepFailed(failure)
        if guards:
            guards.admit(session.page.url)
        return session.read()


class Finder:
    def __init__(self, stage: Stage, script: Script, names: Sequence[str]) -> None:
        self._stage, self._names = stage, names
        start = first_check(script)
        self._given, self._checks = script.steps[:start], script.steps[start:]
        self._entrance = _AfterGiven(stage.session, stage.site, stage=stage, given=self._given)
        self.sentence = ""

    def ways(self) -> Iterator[Way]:
        stage = self._stage
        tasks = list(
            tasks_for(self._names, [each for each in self._checks if isinstance(each, Check)])
        )
        for task in tasks:
            self.sentence = task.goal
            yield from self._explore(task, stage.budget // len(tasks))

    def _explore(self, task: Task, budget: int) -> Iterator[Way]:
        stage, encoder = self._stage, NoFeatures()
        task = task.model_copy(update={"data": {**stage.data, **task.data}})
        guards = Guards(stage.site.url, task.goal, stage.allow, stage.avoid)
        maze = Maze(self._entrance, task, encoder, Reward({}), guards)
        agent = Heuristic(Brief(encoder, seed=0), repeat=0)
        loop = Loop(maze, agent, budget, _LIMITS, 0, None, lambda: False)
        misses = 0
        for episode in (each for each in loop if isinstance(each, Episode)):
            stage.actions += episode.actions
            if episode.claimed and episode.walk:
                route = [each for each in episode.walk.outcomes if not each.error]
                yield self._finished(maze, route)
                stage.session.browser.guards, stage.session.selector = guards, task.until.element
                if (misses := misses + 1) == _MOST_MISSES:
                    return

    def _finished(self, maze: Maze, route: Route) -> Way:
        player = self._entrance.player
        player.route += route
        held = self._hold(player)
        actions = self._fresh(each.action for each in route)
        is_for_good = not self._stage.site.resettable and any(each.writes for each in route)
        again = self._trial(maze, actions, must_hold=True)
        if not again and held and is_for_good:
            return Way(actions, once=True)
        holds = bool(again)
        if not (again := again or self._trial(maze, actions, must_hold=False)):
            return Way(actions, holds=False)
        trial = partial(self._trial, maze, must_hold=holds)
        shortest = shrink(again, trial, partial(_needed, maze.goal, is_for_good))
        return Way(self._fresh(each.action for each in shortest), holds)

    def _fresh(self, actions: Iterable[Action]) -> tuple[Action, ...]:
        """A value that the checks have with {unique} is entered with it too."""
        texts = [
            text for each in self._checks if isinstance(each, Check) for text in texts_of(each)
        ]
        fresh = {_plain(each): each for each in texts if UNIQUE in each}
        return tuple(
            replace(each, text=fresh.get(each.text, each.text), take_suggestion=False)
            for each in actions
        )

    def _hold(self, player: Player) -> bool:
        player.patience = min(self._stage.patience, 6 * BRIEF)
        try:
            for check in self._checks:
                player.play(check)
        except StepFailed:
            return False
        return True

    def _play(self, actions: Sequence[Action]) -> Route | None:
        self._entrance.enter(None)
        player = self._entrance.player
        known, player.patience = len(player.outcomes), 2 * BRIEF
        try:
            for action in self._fresh(actions):
                player.play(action)
        except StepFailed:
            return None
        return player.outcomes[known:]

    def _trial(self, maze: Maze, actions: Sequence[Action], must_hold: bool) -> Route | None:
        """The route must still do what the sentence says, and not just pass on what is there."""
        if not (route := self._play(actions)):
            return None
        evidence = Evidence(maze.goal, maze.task.until, maze.placement, route[0].before)
        verdicts = [evidence.update(each) for each in route]
        is_done = verdicts[-1] is Verdict.GOAL
        return route if is_done and (not must_hold or self._hold(self._entrance.player)) else None


def _needed(goal: Goal, is_for_good: bool, route: Route) -> set[int]:
    """The last entry of each value; and where data piles up, the writes of an order."""
    last: dict[object, int] = {}
    for at, outcome in enumerate(route):
        if is_entry(outcome.action):
            last |= {value: at for value in goal.values if value.is_held_as(outcome.action.text)}
        if is_for_good and goal.gathers:
            last |= {each.operation: at for each in outcome.writes}
    return set(last.values())
