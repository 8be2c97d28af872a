"""Heals one scenario: plays it, and if it fails finds a route and proves it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rlbdd.bdd.files import FeatureFile, WrittenScenario
from rlbdd.bdd.phrases import Step, phrase
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.actions import Action
from rlbdd.errors import BrowserFault, PageHung, UsageError
from rlbdd.heal.edits import Placed, Unwritable, rewritten, steps_of
from rlbdd.heal.frontier import Stop
from rlbdd.heal.goals import Finder, first_check
from rlbdd.heal.script import Lessons, Script
from rlbdd.heal.search import Search, play_as_written
from rlbdd.heal.trail import Node, Why, is_check
from rlbdd.heal.walker import Stage, Walker

Status = Literal["passed", "healed", "completed", "regression", "unhealed", "skipped"]
_ONCE = "It passed once; without --reset it was not run again, or shortened."


@dataclass(frozen=True)
class Change:
    old: str  # empty for a step that is added
    new: str  # empty for one that is dropped
    guess: bool = False  # only the outcome speaks for it


@dataclass(frozen=True)
class Result:
    status: Status
    cause: str = ""
    changes: tuple[Change, ...] = ()
    note: str = ""
    actions: int = 0

    @property
    def failed(self) -> bool:
        return self.status in ("regression", "unhealed")


def heal_scenario(
    stage: Stage, lessons: Lessons, file: FeatureFile, number: int
) -> tuple[Result, FeatureFile]:
    scenario = file.scenarios[number]
    if unknown := next((each for each in scenario.steps if each.problem), None):
        return Result("skipped", f"`{unknown}` is a step of your own"), file
    try:
        try:
            return _heal(stage, lessons, file, number)
        except BrowserFault:  # the next session starts another browser
            stage.session.browser.close()
            return _heal(stage, lessons, file, number)
    except PageHung as fault:
        stage.session.browser.close()
        return Result("regression", f"the page hangs ({fault})"), file
    except BrowserFault as fault:
        raise UsageError(f"The browser keeps failing ({fault}): try the site by hand.") from None


def _script(scenario: WrittenScenario) -> Script:
    shared = sum(len(each.steps) for each in scenario.steps if each.in_background)
    return Script(scenario.name, steps_of(scenario), shared)


def _lacks_a_when(scenario: WrittenScenario, script: Script) -> bool:
    own = [each for each in scenario.steps if not each.in_background]
    acts = any(isinstance(each.steps[0], Action) and each.role != "Given" for each in own)
    return not acts and is_check(script.steps[-1])


def _heal(
    stage: Stage, lessons: Lessons, file: FeatureFile, number: int
) -> tuple[Result, FeatureFile]:
    scenario = file.scenarios[number]
    script = _script(scenario)
    lacks_a_when = _lacks_a_when(scenario, script)
    walker = Walker(stage, script.sentence)
    if not (first := play_as_written(walker, script, lessons)):
        return Result("passed"), file
    found = Search(walker, script, lessons, first, to_the_end=not lacks_a_when).run()
    if isinstance(found, Node):
        route, is_proven = (
            _route(found),
            walker.is_exact and any(each.wrote for each in found.path),
        )
        result, healed = _write(stage, file, number, route, is_proven)
        if not result.failed:
            lessons.learn(script, found)
        guesses = {
            phrase(each.move.step) for each in found.path if each.move and each.why is Why.GUESS
        }
        changes = tuple(replace(each, guess=each.new in guesses) for each in result.changes)
        return replace(result, cause=result.cause or first.cause, changes=changes), healed
    # A scenario whose last action is a Given may have been written with its When as an And.
    acts_last = any(isinstance(each, Action) for each in script.steps[script.shared :]) and any(
        each.sent for each in found.node.path[script.shared :]
    )
    if lacks_a_when and found.index >= first_check(script) and not acts_last:
        return _complete(stage, lessons, file, number, found)
    return Result("regression", found.cause), file


def _route(last: Node) -> list[Placed]:
    return [
        Placed(
            each.move.step,
            each.move.origin,
            each.why is Why.PASSES
            and each.move.origin is None
            and bool(each.parent and each.parent.element and (each.parent.asks or each.wrote)),
        )
        for each in last.path
        if each.move
    ]


def _write(
    stage: Stage, file: FeatureFile, number: int, route: Sequence[Placed], has_passed: bool
) -> tuple[Result, FeatureFile]:
    """`has_passed`: these very steps have just passed in a fresh session, and changed the data."""
    changes = _changes(steps_of(file.scenarios[number]), route)
    try:
        healed = rewritten(file, number, route)
    except Unwritable as error:
        return Result("unhealed", f"a route was found, but {error}", changes=changes), file
    if stage.site.resettable or not has_passed:
        _, failure = stage.replay(steps_of(healed.scenarios[number]))
        if failure:
            advice = "" if stage.site.resettable else "; if it works only once, give --reset"
            cause = f"a route was found, but failed on replay at {failure}{advice}"
            return Result("unhealed", cause, changes=changes), file
    return Result("healed", changes=changes), healed


def _changes(old: Sequence[Step], route: Sequence[Placed]) -> tuple[Change, ...]:
    kept = [each.origin for each in route]
    dropped = [Change(phrase(step), "") for at, step in enumerate(old) if at not in kept]
    origins = [at for at in kept if at is not None]
    early = {at for place, at in enumerate(origins) if any(at > each for each in origins[place:])}
    changed = [
        Change("" if each.origin is None else phrase(old[each.origin]), phrase(each.step))
        for each in route
        if each.origin is None or each.step != old[each.origin] or each.origin in early
    ]
    return (*dropped, *changed)


def _complete(
    stage: Stage, lessons: Lessons, file: FeatureFile, number: int, stop: Stop
) -> tuple[Result, FeatureFile]:
    scenario = file.scenarios[number]
    old = _script(scenario)
    start = first_check(old)
    given = [each for each in _route(stop.node) if each.origin is None or each.origin < start]
    checks = [Placed(step, at) for at, step in enumerate(old.steps) if at >= start]
    script = replace(old, steps=tuple(each.step for each in (*given, *checks)))
    finder = Finder(stage, script, [scenario.name, file.title])
    try:
        for way in finder.ways():
            route = [*given, *map(Placed, way.actions), *checks]
            is_proven = way.holds and not stage.site.resettable
            if not way.holds:  # the outcome may be shown a step or two further on
                whole = replace(old, steps=tuple(each.step for each in route))
                walker = Walker(stage, whole.sentence)
                failure = play_as_written(walker, whole, lessons)
                found = Search(walker, whole, lessons, failure).run() if failure else None
                if isinstance(found, Stop):
                    continue
                if found:
                    origins = [
                        None if each.origin is None else route[each.origin].origin
                        for each in _route(found)
                    ]
                    route = [
                        Placed(each.step, at)
                        for each, at in zip(_route(found), origins, strict=True)
                    ]
                is_proven = walker.is_exact
            result, completed = _write(stage, file, number, route, is_proven)
            if not result.failed:
                return replace(result, status="completed", note=_ONCE * way.once), completed
    except StepFailed as error:
        return Result("unhealed", f"the first steps cannot be repeated: {error}"), file
    cause = f'no way was found to "{finder.sentence}": {stop.cause}'
    return Result("regression", cause), file
