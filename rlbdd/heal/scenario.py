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
from rlbdd.heal.finder import Finder
from rlbdd.heal.frontier import Stop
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
    stage.deletions.forget()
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


def _lacks_a_when(scenario: WrittenScenario) -> bool:
    acts = any(
        isinstance(each.steps[0], Action) and each.role != "Given" for each in scenario.steps
    )
    last = scenario.steps[-1]
    return not acts and is_check(last.steps[0]) and not last.in_background


def _heal(
    stage: Stage, lessons: Lessons, file: FeatureFile, number: int
) -> tuple[Result, FeatureFile]:
    scenario = file.scenarios[number]
    script, lacks_a_when = _script(scenario), _lacks_a_when(scenario)
    walker = Walker(stage, script.sentence)
    if not (first := play_as_written(walker, script, lessons)):
        return Result("passed"), file
    search = Search(walker, script, lessons, first, to_the_end=not lacks_a_when)
    found = search.run()
    note = search.wrong_writes(found)
    if isinstance(found, Stop):
        if lacks_a_when and found.index >= script.closing:
            return _complete(stage, lessons, file, number, found)
        return Result("regression", found.cause, note=note), file
    has_passed = walker.is_exact and any(each.wrote for each in found.path)
    result, healed = _write(stage, file, number, _route(found), has_passed)
    result = replace(result, note=note)
    if result.failed:
        return result, file
    lessons.learn(script, found)
    return replace(result, cause=first.cause), healed


def _route(last: Node) -> list[Placed]:
    def completes(node: Node) -> bool:
        before = node.parent
        is_answer = before is not None and before.element and (before.asks or node.wrote)
        return node.why is Why.PASSES and bool(is_answer)

    return [
        Placed(each.move.step, each.move.origin, completes(each), each.why is Why.GUESS)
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
        Change(
            "" if each.origin is None else phrase(old[each.origin]), phrase(each.step), each.guess
        )
        for each in route
        if each.origin is None or each.step != old[each.origin] or each.origin in early
    ]
    return (*dropped, *changed)


def _complete(
    stage: Stage, lessons: Lessons, file: FeatureFile, number: int, stop: Stop
) -> tuple[Result, FeatureFile]:
    scenario = file.scenarios[number]
    old = _script(scenario)
    given = [each for each in _route(stop.node) if each.origin is None or each.origin < old.closing]
    checks = [Placed(step, at) for at, step in enumerate(old.steps) if at >= old.closing]
    finder = Finder(stage, [each.step for each in given], old.steps[old.closing :])
    try:
        for way in finder.ways([scenario.name, file.title]):
            route: list[Placed] | None = [*given, *map(Placed, way.actions), *checks]
            has_passed = True
            if route and not way.holds:
                route, has_passed = _led_on(stage, lessons, old, route)
            if route:
                result, completed = _write(stage, file, number, route, has_passed)
                if not result.failed:
                    return replace(result, status="completed", note=_ONCE * way.once), completed
    except StepFailed as error:
        return Result("unhealed", f"the first steps cannot be repeated: {error}"), file
    return Result("regression", f"no way was found for `{finder.sentence}`: {stop.cause}"), file


def _led_on(
    stage: Stage, lessons: Lessons, old: Script, route: list[Placed]
) -> tuple[list[Placed] | None, bool]:
    """The outcome may be shown a step or two after the deed. True if the new route has passed."""
    script = replace(old, steps=tuple(each.step for each in route))
    walker = Walker(stage, script.sentence)
    if not (stop := play_as_written(walker, script, lessons)):
        return route, True
    found = Search(walker, script, lessons, stop).run()
    if isinstance(found, Stop):
        return None, False
    return [
        each if each.origin is None else replace(each, origin=route[each.origin].origin)
        for each in _route(found)
    ], walker.is_exact
