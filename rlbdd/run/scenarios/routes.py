"""From successful episodes to scenarios: pick different ones, shrink them, replay their text."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeVar

from rlbdd.bdd.assertions import RELOAD, endpoint_checks
from rlbdd.bdd.choices import with_one_more_choice
from rlbdd.bdd.feature import Scenario
from rlbdd.bdd.phrases import Check, SignIn, Step
from rlbdd.bdd.player import FailedAt, Player, StepFailed
from rlbdd.bdd.shrink import shrink, without_detours
from rlbdd.browser.actions import CLICKS, UNIQUE, Action
from rlbdd.browser.outcome import Outcome, Route, lacks_pages
from rlbdd.browser.urls import path_of
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.goal.deletions import deletes
from rlbdd.goal.evidence import Verdict
from rlbdd.goal.meanings import LIKELY, label_of, means
from rlbdd.goal.task import Endpoint
from rlbdd.ground.field_kinds import kind_of, kind_of_words
from rlbdd.maze.env import Maze
from rlbdd.maze.walk import Walk
from rlbdd.run.data_checks import DataCheck
from rlbdd.run.scenarios.kept import KeptScenario, with_names
from rlbdd.run.scenarios.proof import NotStored, Proof, gone_from_its_list
from rlbdd.run.scenarios.rehearsal import NAMING, Rehearsal, fresh_names, is_turned_away, renamed
from rlbdd.run.scenarios.repeats import REPLAYS, Repeats
from rlbdd.run.scenarios.set_up import SetUp, as_written, scenario_from
from rlbdd.run.scenarios.successes import Found, Successes

_EXTRA_ATTEMPTS = 2


@dataclass
class Finisher:
    maze: Maze
    sign_in: SignIn | None
    check: DataCheck | None
    hurried: Callable[[], bool]
    actions: int = 0  # spent here, and counted apart from exploring
    unstored: tuple[Found, str] | None = None  # a route whose deed a reload did not bear out

    def scenarios(self, successes: Successes, most: int) -> list[KeptScenario]:
        kept: list[KeptScenario] = []
        doubts: list[tuple[Found, str]] = []
        attempts = most + _EXTRA_ATTEMPTS if self._is_free else min(most, 1)
        if self._set_up and self._set_up.stores and not self.maze.entrance.site.resettable:
            most = min(most, 1)  # each replay stores the set-up's records again
        self.maze.entrance.session.keeper = self.maze.steward
        for found in successes.shortest_first():
            self.maze.entrance.deletions.note(found.route)
        for found in successes.shortest_first():
            if any(deletes(each.found.route) for each in kept):
                break  # a feature's scenarios run one after another, on the same data
            if any(found.is_detour_of(each.found) for each in kept):
                continue
            if len(kept) == most or not attempts or (kept and self.hurried()):
                break
            attempts -= 1
            try:
                if not self._is_free:
                    kept.append(self._sparingly(found))
                    continue
                found = _despite_a_fault(self._shrunk, found)
                if all(found.manner != each.found.manner for each in kept):
                    kept.append(_despite_a_fault(self._replayed, found))
            except NotStored as failure:
                self.unstored = found, str(failure)
            except (StepFailed, BrowserFault, UsageError) as failure:
                doubts.append((found, str(failure)))
        if not kept and doubts and not self.unstored:
            kept = [self._unverified(*doubts[0])]
        kept.sort(key=lambda each: len(each.found.route))
        return self._as_written(with_names(kept, self.maze.task.goal))

    def _as_written(self, kept: list[KeptScenario]) -> list[KeptScenario]:
        return [replace(it, scenario=as_written(self.maze.entrance, it.scenario)) for it in kept]

    @property
    def _set_up(self) -> SetUp | None:
        return SetUp.of(self.maze.entrance)

    def _repeats_set_up(self, found: Found) -> bool:
        actions = [each.action for each in found.route]
        return bool(self._set_up and self._set_up.can_be_repeated_before(actions))

    def _has_a_new_record(self, found: Found) -> bool:
        """Whether the set-up of each replay makes the record that the deed is for."""
        set_up, deeds = self._set_up, [each.effect for each in found.done]
        return bool(
            set_up and deeds and self._repeats_set_up(found) and all(map(set_up.has_made, deeds))
        )

    @property
    def _is_free(self) -> bool:
        return self.maze.steward.is_free

    def shortened(self, walk: Walk) -> list[Action]:
        """The way to a deed whose write was held. It is held in each trial too."""
        route = tuple(each for each in walk.outcomes if not each.error)
        return [each.action for each in self._shrunk_while_held(Found(walk.start, route)).route]

    def _shrunk_while_held(self, found: Found) -> Found:
        steward = self.maze.steward

        def trial(actions: Sequence[Action]) -> Route | None:
            nonlocal found
            again = None if self.hurried() else self._attempt(found.start, actions, is_held=True)
            found = again or found
            return again.route if again else None

        held, steward.holds = steward.holds, True
        try:
            shrink(found.route, trial, self._asked_for)
            while any(map(trial, with_one_more_choice(found.route))):
                pass
        finally:
            steward.holds = held
        return found

    def _sparingly(self, found: Found) -> KeptScenario:
        """The deed has been done once. Only one that can be repeated is done again, twice."""
        parts, steward = self.maze.goal.parts, self.maze.steward
        if not any(each.changes_data for each in parts):
            return self._replayed(self._shrunk(found))
        if not (found.screenshots or lacks_pages(found.route)):  # it was not shrunk while held
            found = replace(found, route=without_detours(found.route))
        are_left = all(steward.deeds_left(each) >= REPLAYS for each in parts if each.changes_data)
        if are_left or self._has_a_new_record(found):
            with suppress(FailedAt), self._kept_by_its_own_deeds(found):
                return self._replayed(found)
        return self._done_once(found)

    @contextmanager
    def _kept_by_its_own_deeds(self, found: Found) -> Iterator[None]:
        """The judge knows the records of this run's set-up, and not those of a replay's."""
        session, steward = self.maze.entrance.session, self.maze.steward
        if self._set_up and self._set_up.stores and self._repeats_set_up(found):
            deeds = [found.route[-1], *(each for each in found.route[:-1] if each.writes)]
            session.keeper = Repeats(deeds, steward.changes, False, self._has_a_new_record(found))
        try:
            yield
        finally:
            session.keeper = steward

    def _done_once(self, found: Found) -> KeptScenario:
        """With no replay: the checks are found on the pages that the deed has left."""
        if not found.done:
            raise StepFailed("it was not done again, since it works only once")
        draft, entrance = self._draft(found), self.maze.entrance
        player = Player(entrance.session, entrance.site.url, entrance.session.browser.timeout)
        proof = Proof(entrance.session, found.done)
        with entrance.session.browser.roaming():
            opening: list[Step] = [*filter(None, [self.sign_in]), *entrance.dismissals.steps]
            for step in opening:
                player.play(step)
            steps = (*draft.steps, *proof.steps(player, (), path_of(found.route[-1].after.url)))
        self.actions += proof.actions + 1
        if not isinstance(steps[-1], Check):
            raise StepFailed("no page shows what it has done")
        way_in = next(at for at, each in enumerate(steps) if isinstance(each, Action))
        shots = [*[*found.screenshots[:1]] * way_in, *found.screenshots[1:]]
        shots += [entrance.session.browser.screenshot()] * (len(steps) - len(shots))
        scenario = replace(draft, steps=steps, tags=("once",), unproven=tuple(proof.unproven))
        return KeptScenario(scenario, found, tuple(shots) if found.screenshots else ())

    @property
    def _passes_needed(self) -> int:
        """Without a reset, one pass may live off what earlier episodes left behind."""
        return 1 if self.maze.entrance.site.resettable or not self._is_free else 2

    def _shrunk(self, found: Found) -> Found:
        latest, resets = found, self.maze.entrance.site.resettable
        if lacks_pages(found.route) and deletes(found.route) and not resets:
            raise StepFailed("it was not done again, since it could now delete another record")

        def trial(actions: Sequence[Action]) -> Route | None:
            nonlocal latest
            for _ in range(self._passes_needed):
                again = None if self.hurried() else self._attempt(found.start, actions)
                if not again:
                    return None
            assert again
            latest = again
            return latest.route

        actions = [each.action for each in found.route]
        may_collide = (
            any(it.creates for it in self.maze.goal.parts)
            and not self.maze.entrance.site.resettable
        )
        hovers = any(each.kind == "hover" for each in actions)
        if (may_collide or hovers or lacks_pages(found.route)) and not trial(actions):
            freshened = self._with_fresh_names(actions) if may_collide else ()
            if not any(map(trial, freshened)):
                return found
        shrink(latest.route, trial, self._asked_for)
        while any(map(trial, with_one_more_choice(latest.route))):
            pass  # each trial that works leaves a shorter route as the latest
        return latest

    def _with_fresh_names(self, actions: Sequence[Action]) -> Iterator[list[Action]]:
        """A name of the sentence may be taken by now: as the site said, or else by guesses."""
        placement = self.maze.placement
        typed = {each.text for each in actions if each.kind == "fill"}
        new = [each for each in self.maze.goal.values if each.text in typed and not each.refers]
        emails = {each for each in new if "@" in each.text}
        names = {each for each in new if kind_of_words(each.name) in NAMING}
        said, tried = set(placement.taken), [list(actions)]
        for placement.taken in (said, said | emails, said | emails | names):
            fresh = [replace(each, text=placement.freshened(each.text)) for each in actions]
            if fresh not in tried:
                tried.append(fresh)
                yield fresh
        placement.taken = said
        for guess in fresh_names(actions):
            if (fresh := [renamed(each, guess) for each in actions]) not in tried:
                yield fresh

    def _attempt(
        self, start: str, actions: Sequence[Action], is_held: bool = False
    ) -> Found | None:
        session = self.maze.entrance.session
        page = self.maze.entrance.enter(start)
        session.happenings()
        evidence = self.maze.evidence_from(page)
        stored = self._record_check()
        route: list[Outcome] = []
        self.actions += 1
        for action in actions:
            outcome = self.maze.entrance.deletions.perform(route, action, session)
            self.actions += outcome.cost
            if outcome.error and action.kind == "hover":
                continue  # a tooltip that comes and goes; if it mattered, the next step fails
            if outcome.error:
                break
            if evidence.may_end_with(outcome):
                outcome = session.with_late_writes(outcome)
            route.append(outcome)
            if verdict := evidence.update(outcome):
                if verdict is Verdict.UNSURE and self.check and self.check.has_the_last_word:
                    evidence.accept()
                elif verdict is not (Verdict.DROPPED if is_held else Verdict.GOAL):
                    return None
                reached = self.maze.steward.has_held if is_held else stored()
                return Found.of(start, route, evidence) if reached else None
        return None

    def _record_check(self) -> Callable[[], bool]:
        """Whether the site has stored the goal's record since this call."""
        if not self.check:
            return lambda: True
        # Setting a value again, where no reset takes it away, leaves the data as it is.
        makes = any(
            each.creates or (each.deed == "act" and not each.record)
            for each in self.maze.goal.parts
        )
        may_repeat = not (makes or self.maze.entrance.site.resettable)
        verdict = self.check.begin(may_repeat)
        return lambda: verdict().passes

    def _asked_for(self, route: Route) -> set[int]:
        """The steps that the sentence asks for, which shrinking must not take away."""
        goal, last = self.maze.goal, dict[object, int]()
        for index, outcome in enumerate(route):
            if not outcome.element:
                continue
            only_looks = kind_of(outcome.element) == "search" and not goal.parts[-1].searches
            for value in () if only_looks else goal.values:
                if value.is_held_as(outcome.action.text):
                    last[value] = index
            # On data that piles up, a route can pass without a write that it needs on clean data.
            if not self.maze.entrance.site.resettable and outcome.action.kind in CLICKS:
                for request in (
                    outcome.accepted
                    if means(label_of(outcome.element), "creates", "gathers") > LIKELY
                    else ()
                ):
                    last[request.method, request.operation] = index
        return set(last.values())

    def _endpoint(self, found: Found) -> Endpoint:
        return found.inference.endpoint if found.inference else self.maze.task.until

    def _draft(self, found: Found) -> Scenario:
        ending = endpoint_checks(self._endpoint(found), found.route[-1])
        ending += gone_from_its_list(found.done)
        steps: list[Step] = [*(each.action for each in found.route), *ending]
        draft = scenario_from(self.maze.entrance, "route", found.start, steps)
        return replace(
            draft, inferred="; ".join(found.inference.evidence if found.inference else ())
        )

    def _replayed(self, found: Found) -> KeptScenario:
        repeats_set_up = self._repeats_set_up(found)
        try:
            return self._rehearsed(found, repeats_set_up)
        except FailedAt:
            if repeats_set_up == self._repeats_set_up(found):
                raise
        return self._rehearsed(found, False)  # it is the set-up that works only once

    def _rehearsed(self, found: Found, repeats_set_up: bool) -> KeptScenario:
        entrance, typed = self.maze.entrance, {each.action.text for each in found.route}
        named = [
            each.fresh if each.fresh in typed else each.text
            for each in self.maze.goal.values
            if each.is_literal
        ]
        rehearsal = Rehearsal(
            entrance.session,
            entrance.site,
            self.sign_in,
            self._record_check,
            self.hurried,
            entrance.deletions,
            is_sparing=not self._is_free,
            set_up=self._set_up,
            repeats_set_up=repeats_set_up,
            was_taken=not (self._endpoint(found) or is_turned_away(found.route[-1])),
        )
        draft, anew = self._draft(found), self._set_up if repeats_set_up else None
        if anew:
            draft, named = (
                as_written(entrance, draft),
                [anew.as_written(it, UNIQUE) for it in named],
            )
        elif self._set_up:
            draft = replace(draft, tags=("once",))

        # The walk's pages show a name with that session's digits, and the sentence with none.
        fresh = {it.text: it.fresh for it in self.maze.goal.values if it.fresh in typed}
        for name, token in product([*fresh.values()], entrance.session.tokens):
            fresh[name.replace(UNIQUE, token)] = name

        def as_replayed(step: Step) -> Step:
            step = step if isinstance(step, Check) and UNIQUE in step.text else renamed(step, fresh)
            return renamed(anew.step_as_written(step) if anew else step, rehearsal.fresh)

        has_new_ids = self._has_a_new_record(found) and not entrance.site.resettable
        proof = Proof(entrance.session, found.done, as_replayed, has_new_ids)
        try:
            scenario, screenshots = rehearsal.completed(draft, named)
            assert rehearsal.player
            with entrance.session.browser.roaming():
                more = proof.steps(rehearsal.player, _of_stored_state(scenario, found))
        finally:
            self.actions += rehearsal.actions + proof.actions
        screenshots += tuple(entrance.session.browser.screenshot() for _ in more[:1]) * len(more)
        scenario = replace(scenario, steps=(*scenario.steps, *more), unproven=tuple(proof.unproven))
        return KeptScenario(scenario, found, screenshots)

    def _unverified(self, found: Found, cause: str) -> KeptScenario:
        why = f"This route reached the goal, but did not pass when it was replayed: {cause}."
        if not self.maze.entrance.site.resettable and not self.hurried():
            why += (
                " A goal that works only once needs a site that can be reset (site.reset_command)."
            )
        return KeptScenario(replace(self._draft(found), unverified=why), found)


def _of_stored_state(scenario: Scenario, found: Found) -> list[Check]:
    """Its checks that come after the deed and a new load of a page, less those of a notice."""
    steps, last = scenario.steps, found.route[-1]
    deed = [at for at, each in enumerate(steps) if isinstance(each, Action)][: len(found.route)][-1]
    start = (
        deed
        if last.reloaded
        else next((at for at in range(deed, len(steps)) if steps[at] == RELOAD), len(steps))
    )
    checks = (each for each in steps[start:] if isinstance(each, Check))
    return [
        it
        for it in checks
        if not (
            it.text
            and any(it.text in notice.text for notice in last.new_notices)
            and it.kind == "text"
        )
    ]


Result = TypeVar("Result")


def _despite_a_fault(work: Callable[[Found], Result], found: Found) -> Result:
    try:
        return work(found)
    except BrowserFault:
        return work(found)
