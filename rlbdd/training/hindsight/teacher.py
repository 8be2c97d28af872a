"""Shows a maze each page of a route and of wrong turns from it, and marks the right candidates."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.base import Observation
from rlbdd.agents.batches import Features
from rlbdd.browser.actions import Action
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.env import Maze
from rlbdd.training.examples import Example
from rlbdd.training.hindsight.offers import does_step
from rlbdd.training.hindsight.routes import Target, entering
from rlbdd.training.hindsight.survey import Survey

_WRONG_TURNS = 2  # that are weighed on each page
_STEPS_ASTRAY, _PAGES_ASTRAY = 4, 7  # after one wrong turn, and for one goal
_NOISE = 1.0  # in the choice of a wrong turn
_OFF_THE_FIRST_PAGE = 0.5  # how often a record is also shown as missing from its list


def _is_like(control: Element | None, other: Element | None) -> bool:
    """A link, or an entry of the menu, is the same on every page."""
    if not (control and other):
        return False
    is_in_the_menu = control.region == other.region == "nav" and not (control.href or other.href)
    is_its_twin = (control.role, control.name, control.row) == (other.role, other.name, other.row)
    return bool(control.href and control.href == other.href) or (is_in_the_menu and is_its_twin)


def _takes(candidate: Candidate, step: Outcome) -> bool:
    control, kind = candidate.element, "hover" if step.action.kind == "hover" else "click"
    is_its_own = control and step.element and control.ref == step.element.ref
    return candidate.kind == kind and bool(is_its_own or _is_like(control, step.element))


def _page_of(walked: Route, survey: Survey) -> Page:
    """As the survey has it, with nothing entered."""
    return next(it.after for it in reversed(walked) if id(it.after) in survey.ways_on)


@dataclass
class Teacher:
    maze: Maze  # with the goal
    scores: Callable[[Observation], NDArray[Any]]  # of the agent whose wrong turns are taken
    rng: np.random.Generator

    def _example(self, right: Sequence[bool], steps: int) -> Example:
        return Example(Features.of(self.maze.observation), np.array(right, bool), steps)

    def along(self, route: Route, first: int = 0) -> Iterator[Example]:
        """A step that no candidate takes teaches nothing."""
        for at in range(first, len(route) - 1):
            self.maze.imagine(route[: at + 1])
            right = [does_step(each, route[1:], at) for each in self.maze.view.candidates]
            if any(right):
                yield self._example(right, len(route) - 1 - at)

    def toward(self, target: Target, survey: Survey) -> Iterator[Example]:
        route, turns = target.route, list[tuple[float, list[Outcome]]]()
        for at in range(1, target.clicks + 2):
            if at <= target.clicks:
                yield from self._on_the_way(route[:at], target, survey)
            else:
                self.maze.imagine(route[:at])
            turns += self._wrong_turns(route[:at], target, survey)
            if at <= target.clicks and self.rng.random() < _OFF_THE_FIRST_PAGE:
                yield from self._to_be_found(route[: at + 1], len(route) - at)
        yield from self.along(self._with_what_is_due(route), target.clicks)
        seen = set[str]()
        for _, astray in sorted(turns, key=lambda each: -each[0]):
            for _ in range(_STEPS_ASTRAY):
                examples = list(self._on_the_way(astray, target, survey))
                if self.maze.view.node in seen:
                    break
                seen.add(self.maze.view.node)
                yield from examples
                if not (further := self._wrong_turns(astray, target, survey)):
                    break
                astray = max(further, key=lambda each: each[0])[1]
            if len(seen) >= _PAGES_ASTRAY:
                break

    def _with_what_is_due(self, route: list[Outcome]) -> list[Outcome]:
        """A goal says nothing of the fields that only the form demands."""
        *entered, last = route
        if not (last.element and last.before is last.after):
            return route
        self.maze.imagine(entered)
        forms = (it.form for it in self.maze.view.candidates if _takes(it, last) and it.form)
        form = next(forms, None)
        for entry in form.entries if form and not form.ready else ():
            if not entry.value:
                entered.append(entering(entered[-1].after, entry.field, entry.kind, entry.text))
        return [*entered, replace(last, before=entered[-1].after, after=entered[-1].after)]

    def _on_the_way(self, walked: Route, target: Target, survey: Survey) -> Iterator[Example]:
        """Right is what leads nearest, unless starting again would be quicker."""
        self.maze.imagine(walked)
        page, distances = _page_of(walked, survey), target.distances
        steps = [*survey.ways_on.get(id(page), ()), *target.route[1 : target.clicks + 1]]
        steps = [it for it in steps if distances.get(id(it.after), target.clicks) < target.clicks]
        nearest = [
            min(
                (
                    distances[id(it.after)]
                    for it in steps
                    if _takes(each, it)
                    and (it.before is page or _is_like(each.element, it.element))
                ),
                default=target.clicks,
            )
            for each in self.maze.view.candidates
        ]
        least, rest = min(nearest, default=0), len(target.route) - target.clicks
        right = [each == least < target.clicks for each in nearest]
        is_on_the_route = any(walked[-1].after is each.after for each in target.route)
        if right and distances.get(id(page)) != 0 and (any(right) or not is_on_the_route):
            yield self._example(right, least + rest)

    def _wrong_turns(
        self, walked: Route, target: Target, survey: Survey
    ) -> list[tuple[float, list[Outcome]]]:
        """Of the page in view, each with how much it tempts the agent."""
        page, view, turns = _page_of(walked, survey), self.maze.view, []
        scores = self.scores(self.maze.observation)[: len(view.candidates)]
        scores = scores + self.rng.gumbel(0, _NOISE, len(scores))
        passed, here = (
            {id(each.after) for each in walked},
            target.distances.get(id(page), target.clicks),
        )
        ways = [
            each
            for each in survey.ways_on.get(id(page), ())
            if id(each.after) not in passed and target.distances.get(id(each.after), here) >= here
        ]
        for at in np.argsort(-scores):
            candidate = view.candidates[at]
            step = next((each for each in ways if _takes(candidate, each)), None)
            astray = [*walked, step] if step else list(walked)
            for entry in candidate.entries if here else ():
                astray.append(entering(astray[-1].after, entry.field, entry.kind, entry.text))
            if len(astray) > len(walked):
                turns.append((float(scores[at]), astray))
            if len(turns) == _WRONG_TURNS:
                break
        return turns

    def _to_be_found(self, walked: Route, steps: int) -> Iterator[Example]:
        """A survey knows only the records that a list shows at first."""
        *before, came, step = walked
        if not (step.element and (row := step.element.row) and step.element.region != "nav"):
            return
        rest = tuple(each for each in step.before.elements if each.row != row)
        text = step.before.text
        for cell in (each for each in row if len(each) > 3):
            text = text.replace(cell, "")
        page = replace(step.before, elements=rest, text=text, more_below=True)
        self.maze.imagine([*before, replace(came, after=page)])
        right = [
            each.kind == "find" and each.value is not None and any(map(each.value.is_in, row))
            for each in self.maze.view.candidates
        ]
        if any(right):
            yield self._example(right, steps + 1)
            found = Outcome(Action("find", text=row[0]), page, step.before)
            self.maze.imagine([*before, replace(came, after=page), found])
            right = [_takes(each, step) for each in self.maze.view.candidates]
            yield from [self._example(right, steps)] * any(right)
