"""Heals one scenario: plays it, and if it fails finds a route and proves it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rlbdd.bdd.files import FeatureFile, WrittenScenario
from rlbdd.bdd.phrases import Step, phrase
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.actions import Action
from rlbdd.core.errors import BrowserFault, PageHung, UsageError
from rlbdd.heal.edits import Placed, Unwritable, rewritten, steps_of
from rlbdd.heal.finder import Finder
from rlbdd.heal.frontier import Blockage
from rlbdd.heal.overlays import dismissing
from rlbdd.heal.script import PastRepairs, Script
from rlbdd.heal.search import RepairSearch, play_as_written
from rlbdd.heal.search_tree import SearchNode, Why, is_check
from rlbdd.heal.walker import HealingSite, Walker

HealStatus = Literal["passed", "healed", "completed", "regression", "unhealed", "skipped"]
_ONCE = "It passed once; without --reset it was not run again, or shortened."


@dataclass(frozen=True)
class StepChange:
    old: str  # empty for a step that is added
    new: str  # empty for one that is dropped
    guess: bool = False  # only the outcome speaks for it


@dataclass(frozen=True)
class HealResult:
    status: HealStatus
    cause: str = ""
    changes: tuple[StepChange, ...] = ()
    note: str = ""
    actions: int = 0

    @property
    def failed(self) -> bool:
        return self.status in ("regression", "unhealed")


def heal_scenario(
    stage: HealingSite, past: PastRepairs, file: FeatureFile, number: int
) -> tuple[HealResult, FeatureFile]:
    scenario = file.scenarios[number]
    if unknown := next((each for each in scenario.steps if each.problem), None):
        return HealResult("skipped", f"`{unknown}` is a step of your own"), file
    stage.deletions.forget()
    try:
        try:
            return _heal(stage, past, file, number)
        except BrowserFault:  # the next session starts another browser
            stage.session.browser.close()
            return _heal(stage, past, file, number)
    except PageHung as fault:
        stage.session.browser.close()
        return HealResult("regression", f"the page hangs ({fault})"), file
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
    stage: HealingSite, past: PastRepairs, file: FeatureFile, number: int
) -> tuple[HealResult, FeatureFile]:
    scenario = file.scenarios[number]
    script, lacks_a_when = _script(scenario), _lacks_a_when(scenario)
    walker = Walker(stage, script.sentence)
    if not (first := play_as_written(walker, script, past)):
        return HealResult("passed"), file
    with dismissing(stage, script, first.node) as dismissals:
        stop: Blockage | None = first
        if dismissals.steps:
            walker = Walker(stage, script.sentence)
            stop = play_as_written(walker, script, past)
        found, note = stop or walker.at, ""
        if stop:
            search = RepairSearch(walker, script, past, stop, to_the_end=not lacks_a_when)
            note = search.wrong_writes(found := search.run())
    assert found
    if isinstance(found, Blockage):
        if lacks_a_when and found.index >= script.closing:
            return _complete(stage, past, file, number, found)
        return HealResult("regression", found.cause, note=note), file
    has_passed = walker.is_exact and any(each.wrote for each in found.path)
    route = [*map(Placed, dismissals.steps), *_route(found)]
    result, healed = _write(stage, file, number, route, has_passed)
    result = replace(result, note=note)
    if result.failed:
        return result, file
    past.learn(script, found)
    return replace(result, cause=first.cause), healed


def _route(last: SearchNode) -> list[Placed]:
    def completes(node: SearchNode) -> bool:
        before = node.parent
        is_answer = before is not None and before.element and (before.asks or node.wrote)
        return node.why is Why.PASSES and bool(is_answer)

    return [
        Placed(each.move.step, each.move.origin, completes(each), each.why is Why.GUESS)
        for each in last.path
        if each.move
    ]


def _write(
    stage: HealingSite, file: FeatureFile, number: int, route: Sequence[Placed], has_passed: bool
) -> tuple[HealResult, FeatureFile]:
    """`has_passed`: these very steps have just passed in a fresh session, and changed the data."""
    changes = _changes(steps_of(file.scenarios[number]), route)
    try:
        healed = rewritten(file, number, route)
    except Unwritable as error:
        return HealResult("unhealed", f"a route was found, but {error}", changes=changes), file
    if stage.site.resettable or not has_passed:
        _, failure = stage.replay(steps_of(healed.scenarios[number]))
        if failure:
            advice = "" if stage.site.resettable else "; if it works only once, give --reset"
            cause = f"a route was found, but failed on replay at {failure}{advice}"
            return HealResult("unhealed", cause, changes=changes), file
    return HealResult("healed", changes=changes), healed


def _changes(old: Sequence[Step], route: Sequence[Placed]) -> tuple[StepChange, ...]:
    kept = [each.origin for each in route]
    dropped = [StepChange(phrase(step), "") for at, step in enumerate(old) if at not in kept]
    origins = [at for at in kept if at is not None]
    early = {at for place, at in enumerate(origins) if any(at > each for each in origins[place:])}
    changed = [
        StepChange(
            "" if each.origin is None else phrase(old[each.origin]), phrase(each.step), each.guess
        )
        for each in route
        if each.origin is None or each.step != old[each.origin] or each.origin in early
    ]
    return (*dropped, *changed)


def _complete(
    stage: HealingSite, past: PastRepairs, file: FeatureFile, number: int, stop: Blockage
) -> tuple[HealResult, FeatureFile]:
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
                route, has_passed = _led_on(stage, past, old, route)
            if route:
                result, completed = _write(stage, file, number, route, has_passed)
                if not result.failed:
                    return replace(result, status="completed", note=_ONCE * way.once), completed
    except StepFailed as error:
        return HealResult("unhealed", f"the first steps cannot be repeated: {error}"), file
    return HealResult("regression", f"no way was found for `{finder.sentence}`: {stop.cause}"), file


def _led_on(
    stage: HealingSite, past: PastRepairs, old: Script, route: list[Placed]
) -> tuple[list[Placed] | None, bool]:
    """The outcome may be shown a step or two after the deed. True if the new route has passed."""
    script = replace(old, steps=tuple(each.step for each in route))
    walker = Walker(stage, script.sentence)
    if not (stop := play_as_written(walker, script, past)):
        return route, True
    found = RepairSearch(walker, script, past, stop).run()
    if isinstance(found, Blockage):
        return None, False
    return [
        each if each.origin is None else replace(each, origin=route[each.origin].origin)
        for each in _route(found)
    ], walker.is_exact
