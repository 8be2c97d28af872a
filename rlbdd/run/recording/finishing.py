"""From a person's route to a scenario. Its deed is known, so no trial of shrinking sends it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from rlbdd.bdd.phrases import phrase, read
from rlbdd.bdd.player import FailedAt, Player, StepFailed
from rlbdd.bdd.shrink import shrink
from rlbdd.browser.actions import Action, Refused
from rlbdd.browser.guards import OnlyTheOrigin
from rlbdd.browser.locate import NotFound
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.effects.way import ENTERING
from rlbdd.run.recording.hindsight import deeds_in
from rlbdd.run.scenarios.kept import KeptScenario
from rlbdd.run.scenarios.proof import NotStored
from rlbdd.run.scenarios.repeats import Repeats
from rlbdd.run.scenarios.routes import Finisher
from rlbdd.run.scenarios.successes import Found, Successes

_MOST_TRIALS = 12
_PATIENCE, _PATIENCE_AFTER_A_CUT = 5.0, 0.5


@dataclass(kw_only=True)
class RecordingFinisher(Finisher):
    recorded: Found
    title: str
    is_repeatable: bool  # on a site that keeps its data

    def scenarios(self, successes: Successes, most: int) -> list[KeptScenario]:
        if not (most and successes.shortest_first()):
            return []
        entrance, found = self.maze.entrance, self.recorded
        session, keeper, guards = entrance.session, entrance.session.keeper, self.maze.guards
        entrance.dismissals.spares = lambda _: True  # the person's own steps press the others
        entrance.deletions.note(found.route)
        are_new = any(each.part.creates for each in found.done) or self._has_a_new_record(found)
        deeds = [found.route[at] for at in deeds_in(found.route)]
        session.keeper = Repeats(deeds, entrance.changes, entrance.is_free, are_new)
        session.browser.guards = OnlyTheOrigin(entrance.site.url)
        try:
            found = self._shrunk(found)
            kept = self._finished(found)
        except (StepFailed, BrowserFault, UsageError) as failure:
            how = "was not stored" if isinstance(failure, NotStored) else "did not pass a replay"
            why = f"It is as it was recorded, and {how}: {str(failure).rstrip('.')}."
            kept = KeptScenario(replace(self._draft(found), unverified=why), found)
        finally:
            session.keeper, session.browser.guards = keeper, guards
        return self._as_written([replace(kept, scenario=replace(kept.scenario, name=self.title))])

    def _finished(self, found: Found) -> KeptScenario:
        if self.maze.entrance.site.resettable or not found.done:
            return self._replayed(found)
        if self._is_free or self.is_repeatable or self._has_a_new_record(found):
            with suppress(FailedAt):
                return self._replayed(found)
        return self._done_once(found)

    def _shrunk(self, found: Found) -> Found:
        """Up to its first deed, or where the site is reset, its last."""
        route, deeds = found.route, deeds_in(found.route)
        end = deeds[0] if deeds and not self.maze.entrance.site.resettable else len(route) - 1
        last, shots = route[end], list[bytes]()
        try:
            way = self._way_to(
                last, found.start, [it.action for it in route[:end]], _PATIENCE, shots
            )
        except FailedAt as failure:
            if not self._is_used_up(found, failure):
                raise
            return found

        def trial(actions: Sequence[Action]) -> Route | None:
            taken = list[bytes]()
            with suppress(StepFailed):
                again = self._way_to(last, found.start, actions[:-1], _PATIENCE_AFTER_A_CUT, taken)
                if _situation(again[-1]) == _situation(way[-1]):
                    shots[:] = taken
                    return again
            return None

        shrunk = shrink(way, trial, _meant, _MOST_TRIALS)
        whole = (*shrunk[:-1], *route[end:])
        return replace(found, route=whole, screenshots=() if route[end + 1 :] else shots)

    def _is_used_up(self, found: Found, failure: FailedAt) -> bool:
        """Whether the way fails only as the deed has renamed, closed or deleted its record."""
        step = next(each for each in found.route if each.action == failure.step)
        is_its_own = any(step is each.effect.outcome for each in found.done)
        picks = step.element and (step.element.row or step.element.role == "option")
        alters = any(not each.part.creates for each in found.done)
        return alters and bool(is_its_own or picks) and not self.maze.entrance.site.resettable

    def _way_to(
        self,
        last: Outcome,
        start: str,
        actions: Sequence[Action],
        patience: float,
        shots: list[bytes],
    ) -> list[Outcome]:
        """Plays the actions, and then only finds the last step's control. Or `StepFailed`."""
        if self.hurried():
            raise StepFailed("the run was stopped first")
        entrance, session = self.maze.entrance, self.maze.entrance.session
        entrance.enter(start)
        player = Player(session, entrance.site.url, patience, entrance.deletions, goes_on=True)
        route = list[Outcome]()
        self.actions += 1 + len(actions)
        shots.append(session.browser.screenshot())
        with session.browser.roaming():
            try:
                for action in actions:
                    player.play(read(phrase(action))[0])
                    route.append(replace(player.route[-1], action=action))
                    shots.append(session.browser.screenshot())
                control = session.locate(action := last.action, patience)
            except (StepFailed, NotFound, Refused) as failure:
                raise FailedAt(action, str(failure)) from None
        return [*route, replace(last, before=session.page, element=control)]


def _situation(step: Outcome) -> object:
    return step.before.url, step.element and step.element.row


def _meant(route: Route) -> set[int]:
    """What was entered in a form that was then sent, and what was pressed among its fields.

    The last step would be there without them, and would store something else.
    """
    meant, visit, has_entered = set(deeds_in(route[:-1])), list[int](), False
    for at, step in enumerate(route):
        has_entered |= step.action.kind in ENTERING
        if has_entered or (step.element and step.element.form):
            visit.append(at)
        if step.moved or at == len(route) - 1:
            is_given_up = step.action.kind in ("follow", "back", "open") and not step.writes
            meant.update(visit if at == len(route) - 1 or not is_given_up else ())
            visit, has_entered = [], False
    return meant
