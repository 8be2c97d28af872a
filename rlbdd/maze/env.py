"""The maze as a Gymnasium environment."""

import math
from collections import Counter
from typing import Any

import gymnasium as gym
import numpy as np

from rlbdd.browser.actions import ENTRIES, Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import locator_for
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.core.errors import BrowserFault, PageHung
from rlbdd.core.packing import Arrays
from rlbdd.goal.evidence import Evidence, Verdict
from rlbdd.goal.placement import Fit
from rlbdd.goal.progress import FAINT
from rlbdd.goal.task import Task
from rlbdd.goal.values import Values
from rlbdd.maze.atlas import Atlas, is_anothers_form, looks_of, twin_on
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.candidates import Candidates
from rlbdd.maze.changes import change_of
from rlbdd.maze.cover import CoverSite
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.forms import Entry
from rlbdd.maze.graph import Edge
from rlbdd.maze.kinds import lists_on
from rlbdd.maze.known_routes import route_for
from rlbdd.maze.objective import Objective
from rlbdd.maze.observations import Encoder
from rlbdd.maze.reach import ReachGoal
from rlbdd.maze.rewards import Reward
from rlbdd.maze.scores import Lead
from rlbdd.maze.state import node_of, state_of
from rlbdd.maze.steward import Steward
from rlbdd.maze.traits import Moment, Traits, traits_of
from rlbdd.maze.view import View
from rlbdd.maze.walk import Walk
from rlbdd.maze.ways import GOAL

_Offer = tuple[Candidate, Traits, Lead]
_SCORE_BOUND = 100.0
_WRITTEN_STEP_PATIENCE = 5.0
_TRIAL_STEP_PATIENCE = 0.3
_FAULTS_TO_AVOID = 2  # a browser may die under an innocent control; a hung page is its doing


class Maze(gym.Env[Any, Any]):
    """A web application, with a task to do in it.

    Actions
        The index of one of the page's candidates (`view.candidates`): a click, typing, a
        selection, filling a form, a key, scrolling or going back. An index past the last one
        does nothing, at the cost of an action. `step` also takes an `Action`, for written routes.
    Observations
        `page` and `candidates` from the encoder; `mask`, 1 for each real candidate; `prior`, the
        objective's ranking; and `promise`, the heuristic score: the prior, less for each try.
    Rewards
        The sum of the `Reward`'s terms. `info` has each under `rewards`, beside `cost` (browser
        actions), `verdict` and `error` (why an action could not be done). The `defects` term is
        paid only in a run, whose oracles listen to the loop.
    Start
        A clean, signed-in session at one of the task's start points, or at `options["start"]`.
        A reset with a seed also forgets the graph and all that forms have taught.
    End
        Terminated when the objective's judge gives a verdict. Never truncated: limits belong to
        the run loop.
    Objectives
        `ReachGoal` if the task has a goal, and `CoverSite` if it has none.
    Versions
        1.
    """

    view: View

    def __init__(
        self,
        entrance: Entrance,
        task: Task,
        encoder: Encoder,
        reward: Reward,
        guards: Guards,
        max_candidates: int = 128,
        atlas: Atlas | None = None,
    ) -> None:
        self.atlas = atlas
        self.task = task
        self.auditing = False  # written steps are then no ways of the graph
        self.actions_left = math.inf  # a step of many moves, such as finding a row, ends there
        self.reward = reward
        self.entrance = entrance
        self._session = entrance.session
        self._session.selector = task.until.element
        self.guards = guards
        self._session.browser.guards = guards
        self._encoder = encoder
        self._width = max_candidates
        self.action_space = gym.spaces.Discrete(max_candidates)
        self.observation_space = gym.spaces.Dict(
            page=gym.spaces.Box(-1, 1, (encoder.page_size,)),
            candidates=gym.spaces.Box(-1, 1, (max_candidates, encoder.candidate_size)),
            mask=gym.spaces.MultiBinary(max_candidates),
            prior=gym.spaces.Box(-_SCORE_BOUND, _SCORE_BOUND, (max_candidates,)),
            promise=gym.spaces.Box(-_SCORE_BOUND, _SCORE_BOUND, (max_candidates,)),
        )
        self._is_untouched = False  # the session has written nothing
        self.forget(seed=0)

    def blank(self, task: Task | None = None) -> "Maze":
        """The same maze, with nothing known of it."""
        parts = (self._encoder, self.reward, self.guards, self._width)
        return Maze(self.entrance, task or self.task, *parts)

    @property
    def has_work_here(self) -> bool | None:
        """Whether this page is worth staying on. None if only the agent can say."""
        return self.objective.has_work(self.view.leads)

    def most_cost(self, action: int | Action) -> int:
        """The most browser actions that a step can take: picking a suggestion is a second one."""
        if isinstance(action, Action):
            return 1 + (action.kind == "choose")
        entries = self.view.candidates[action].entries if action < len(self.view.candidates) else ()
        picks = [
            each
            for each in entries
            if each.field.role != "select" and (each.value or each.kind == "choose")
        ]
        return max(len(entries) + len(picks), 1)

    def forget(self, seed: int) -> None:
        self.objective: Objective = (ReachGoal if self.task.goal else CoverSite)(self.task)
        self.goal, self.graph = self.objective.goal, self.objective.graph
        self.placement = self.objective.placement
        self._faults: Counter[str] = Counter()  # by the candidate that was being taken
        self.values = Values(self.task.data, seed, self.goal.texts)
        self.values.leaves_out_refused = self.objective.leaves_out_refused
        entrance, until = self.entrance, self.task.until
        keeping = self.guards, entrance.changes, entrance.is_free or bool(until.score)
        self.steward = Steward(self.goal, until, *keeping, self._is_needed, bool(until))
        self.steward.has_a_witness |= entrance.is_verified
        self._candidates = Candidates(self.guards, self.placement, self.values, self.steward)
        self.recalled: dict[int, View] = {}  # the pages of other goals, until an agent takes them
        if atlas := self.atlas:
            self.values.adopt(atlas.values or self.values)
            atlas.values = self.values
        known = atlas.known_routes if atlas and not self.task.start else {}
        self.known_route = route_for(self.task.goal, known)
        if not self.known_route:
            self.recall()

    def recall(self) -> None:
        """Learn the atlas's pages. That takes seconds, so a known route is tried first."""
        for start, route in self.atlas.routes if self.atlas and self.task.goal else ():
            if not self.task.start or start in self.task.start:
                self._learn_from(start, route)

    def _is_needed(self, field: Element) -> bool:
        page, values = self._session.page, self.values
        is_empty = not (field.value or field.checked)
        return values.given(field) is not None or (is_empty and values.needs(page, field))

    def evidence_from(self, start: Page) -> Evidence:
        """A judge for one more walk."""
        parts = self.goal, self.task.until, self.placement
        return self.objective.judge(*parts, start, self._is_needed)

    def imagine(self, route: Route) -> Arrays:
        """Stand where a recorded route ends, with no browser. It begins with its arrival."""
        self.walk = Walk(route[0].action.text, [route[0]], self.evidence_from(route[0].after))
        for outcome in route[1:]:
            self._session.page = outcome.after
            self._take_in(outcome)
        self._look(route[-1].after, route[-1].appeared)
        return self._observe()

    def _learn_from(self, start: str, route: Route) -> None:
        """Learn from a walk for another goal as if it were this one's, with no browser action."""
        self.walk = Walk(start, [route[0]], self.evidence_from(route[0].after))
        self._recall(route[0])
        self.graph.start_at(start, self.view.node)
        for outcome in route[1:]:
            before, kind = self.view, "hover" if outcome.action.kind == "hover" else "click"
            control = twin_on(before.page, outcome.element)
            taken = [
                (each, lead)
                for each, lead in zip(before.candidates, before.leads, strict=True)
                if control and (each.kind, each.element) == (kind, control)
            ]
            if self.walk.evidence.update(outcome):
                return  # so the step that would end the episode is still to be tried
            self.walk.route.append(outcome)
            self._recall(outcome)
            if is_astray := is_anothers_form(outcome.after, self.walk.evidence):
                self.graph.set_leads(self.view.node, ())
            for candidate, lead in taken[:1]:
                if self.graph.tries.is_untried(lead) and not is_astray:
                    self.graph.tries.add(lead)
                self._connect(before, candidate, [outcome], self.view.node)

    def _recall(self, outcome: Outcome) -> None:
        if (looks := looks_of(outcome.after)) not in self.recalled:
            self._look(outcome.after, outcome.appeared)
            self.recalled[looks] = self.view
        self.view = self.recalled[looks]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self.forget(seed)
        self.entrance.begin_task(self.task)
        self._session.sought, self._session.keeper = self.goal.texts, self.steward
        starts = self.task.start
        start = (options or {}).get("start") or (
            starts[self.np_random.integers(len(starts))] if starts else None
        )
        page, is_jump = self.objective.enter(self.entrance, start, self._is_untouched)
        self._is_untouched = True
        self.values.begin_episode()
        evidence = self.evidence_from(page)
        start = start or self.entrance.start_of(page)
        self.walk = Walk(start, [self._session.arrival(start)], evidence, is_jump)
        self._look(page, frozenset())
        if is_jump:
            self.graph.jumped(start, page.url)
        else:
            self.graph.start_at(start, self.view.node)
        self.walk.states.add(self.view.state)
        return self._observe(), {}

    def step(self, action: Any) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        before, walk, done_before = self.view, self.walk, len(self.walk.outcomes)
        candidate, verdict = None, None
        if isinstance(action, Action):
            patience = _TRIAL_STEP_PATIENCE if self.auditing else _WRITTEN_STEP_PATIENCE
            verdict = self._perform(action, patience)
        elif action < len(before.candidates):
            candidate = before.candidates[action]
            self.graph.tries.add(before.leads[action])
            walk.keys.append(candidate.key)
            walk.tried.update(
                [(before.node, candidate.key), (place(before.page.url), candidate.key)]
            )
            try:
                verdict = self._take(candidate)
            except BrowserFault as fault:
                blame = _FAULTS_TO_AVOID if isinstance(fault, PageHung) else 1
                self._faults[_culprit(candidate, before.page)] += blame
                raise
        outcomes = walk.outcomes[done_before:]
        if candidate and len(outcomes) == 1:
            self.objective.note_effect(before.leads[action], before.traits[action], outcomes[0])
        if (
            candidate
            and self.task.goal
            and _has_failed(outcomes, verdict)
            and not self.steward.has_held
        ):
            self.graph.tries.add_failure(before.leads[action])
        self._look(self._session.page, frozenset().union(*(each.appeared for each in outcomes)))
        if outcomes and not self.auditing:
            ended = GOAL if verdict is Verdict.GOAL else None
            self._connect(
                before, candidate or action, outcomes, ended if verdict else self.view.node
            )
        if verdict is Verdict.WRONG_RESULT:
            self.graph.missed.update(value.text for value in walk.evidence.missing)
        cues = self.task.cues if self.reward.uses_hints else []
        self.change = change_of(walk, self.graph, (before, self.view), outcomes, verdict, cues)
        info = {
            "rewards": self.reward.parts(self.change),
            "cost": self.change.cost,
            "verdict": verdict.value if verdict else "",
            "error": next((outcome.error for outcome in outcomes if outcome.error), ""),
        }
        return self._observe(), self.reward(self.change), verdict is not None, False, info

    def _connect(
        self, before: View, taken: Candidate | Action, outcomes: list[Outcome], end: str | None
    ) -> None:
        if isinstance(taken, Action):
            key = label = f"{taken.kind} {taken.target.text if taken.target else taken.text}"
        else:
            key, label = taken.key, f"{taken.kind} {taken.label}"
        cost, writes = sum(it.cost for it in outcomes), any(it.writes for it in outcomes)
        self.graph.connect(before.node, key, end, Edge(label, cost, writes))
        if isinstance(taken, Candidate) and self.view.node == before.node:
            known = {each.key for each in before.candidates}
            for shown in (each.key for each in self.view.candidates if each.key not in known):
                self.graph.openers.setdefault(shown, key)

    def _take(self, candidate: Candidate) -> Verdict | None:
        named = self.goal.texts
        if not candidate.entries:
            return self._perform(candidate.action(self._session.page, named))
        for entry in candidate.entries:
            if (action := self._entering(entry, named)) and (verdict := self._perform(action)):
                return verdict
        return None

    def _entering(self, entry: Entry, named: tuple[str, ...]) -> Action | None:
        """None if an earlier entry has hidden the field, or has filled it in for us."""
        page, planned = self._session.page, entry.field
        controls = page.cells if planned.widget == "cell" else page.elements
        alike = [
            each for each in controls if (each.role, each.name) == (planned.role, planned.name)
        ]
        field = next(iter([each for each in alike if each.ref == planned.ref] or alike), None)
        if not field or (field.value and not planned.value and not entry.value):
            return None
        if entry.value and field.toggles and field.checked == (entry.kind == "check"):
            return None
        self.values.supply(page, field, entry.text)
        target = locator_for(page, entry.kind, field, named)
        text = self.placement.freshened(entry.text)
        return Action(entry.kind, target, text, take_suggestion=entry.value is not None)

    def _perform(self, action: Action, patience: float = 0.0) -> Verdict | None:
        walk = self.walk
        outcome = self._session.perform(action, patience, allowance=self.actions_left)
        self.actions_left -= outcome.cost
        if self.entrance.was_signed_out(outcome) and not self.guards.allows_leaving:
            outcome = self.entrance.sign_in_again(outcome)
        if walk.evidence.may_end_with(outcome):
            outcome = self._session.with_late_writes(outcome)
        if outcome.writes:
            self._is_untouched = False
            self.entrance.deletions.note([*walk.outcomes, outcome])
        return self._take_in(outcome)

    def _take_in(self, outcome: Outcome) -> Verdict | None:
        walk, action = self.walk, outcome.action
        written = action.kind in (*ENTRIES, "check", "uncheck")
        walk.route.append(outcome)
        if outcome.element and not outcome.error:
            self.graph.cover(outcome.element, outcome.before.url)
            if not written:
                self.values.learn(outcome)
        moved = outcome.moved
        is_back = action.kind == "back" or outcome.before.has_opener > outcome.after.has_opener
        walk.pages_left += -moved if is_back else moved
        picked = outcome.element is not None and (
            outcome.element.role == "option" or outcome.element.required
        )
        entered = (written or picked) and not outcome.error
        walk.edited = not moved and (walk.edited or entered)
        return walk.evidence.update(outcome)

    def _look(self, page: Page, appeared: frozenset[int]) -> None:
        walk, evidence = self.walk, self.walk.evidence
        self.graph.lists |= lists_on(page)
        self.objective.note_page(page)
        state = state_of(page, evidence, self.graph.lists)
        node = node_of(state, evidence)
        candidates = [
            each
            for each in self._candidates.on(page, evidence, walk.pages_left > 0)
            if not self._faults or self._faults[_culprit(each, page)] < _FAULTS_TO_AVOID
        ]
        has_place = any(
            candidate.fit >= Fit.LIKELY and candidate.entries for candidate in candidates
        )
        on_topic, progress = evidence.on_topic, evidence.progress
        moment = Moment(
            page=page,
            evidence=evidence,
            node=node,
            appeared=appeared,
            edited=walk.edited,
            on_topic=on_topic,
            has_place_for_value=has_place,
            is_goal_form=on_topic and self.placement.names_fields_of(page, evidence.part),
            has_begun=progress >= FAINT,
            tried=walk.tried,
        )
        judged = [(candidate, traits_of(candidate, moment)) for candidate in candidates]
        leads = self.objective.leads(judged, walk, page, node)
        offers = [(*each, lead) for each, lead in zip(judged, leads, strict=True)]
        if len(offers) > self._width:
            # The worn ones give way, so every control of a crowded page gets its turn.
            offers.sort(key=lambda offer: -self.graph.tries.score(offer[2]))
            offers = _fewer_twins(offers, self._width)
        self.view = View(
            page=page,
            goal=evidence.part,
            state=state,
            node=node,
            statuses=tuple(evidence.statuses.values()),
            progress=progress,
            deeds=sum(evidence.writes.values()),
            edited=walk.edited,
            candidates=tuple(candidate for candidate, _, _ in offers),
            traits=tuple(traits for _, traits, _ in offers),
            screen=self._session.screen,
            on_topic=on_topic,
            last=walk.route[-1] if len(walk.route) > 1 else None,
            came_from=next(reversed(walk.nodes), ""),
            came_by=next(reversed(walk.keys), ""),
            parts_done=len(evidence.done),
            leads=tuple(lead for _, _, lead in offers),
        )
        walk.nodes.append(node)
        # What a trial has typed cannot be typed again by exploring, so it leaves no jobs.
        can_be_found_again = not (self.auditing and walk.edited)
        self.graph.visit(self.view, self.view.leads if can_be_found_again else ())
        if can_be_found_again:
            self.objective.note_visit(self.view, self.view.leads)

    def _observe(self) -> Arrays:
        self.observation = self.observation_of(self.view)
        return self.observation

    def observation_of(self, view: View) -> Arrays:
        count = len(view.candidates)
        page, encoded = self._encoder.encode(view)
        candidates = np.zeros((self._width, self._encoder.candidate_size), np.float32)
        candidates[:count] = encoded
        prior, scores = np.zeros((2, self._width), np.float32)
        prior[:count] = [lead.prior for lead in view.leads]
        scores[:count] = [self.graph.tries.score(lead) for lead in view.leads]
        mask = (np.arange(self._width) < count).astype(np.int8)
        ranked: Arrays = {"mask": mask, "prior": prior, "promise": scores}
        return {"page": page, "candidates": candidates, **ranked}


def _has_failed(outcomes: Route, verdict: Verdict | None) -> bool:
    is_idle = all(it.error or (it.after == it.before and not it.writes) for it in outcomes)
    return is_idle or any(each.refusals for each in outcomes) or verdict not in (None, Verdict.GOAL)


def _fewer_twins(offers: list[_Offer], most: int) -> list[_Offer]:
    """The first of them, except that a family's only one stays before another's second."""
    firsts = {offer[0].family: at for at, offer in reversed(list(enumerate(offers)))}
    places = sorted(range(len(offers)), key=lambda at: firsts[offers[at][0].family] != at)
    return [offers[at] for at in sorted(places[:most])]


def _culprit(candidate: Candidate, page: Page) -> str:
    is_link = candidate.element and candidate.element.href
    return candidate.family if is_link else f"{place(page.url)} {candidate.family}"
