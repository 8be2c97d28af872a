"""What a search might take for a goal's deed: its values, or a like control, on other pages."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.urls import place
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.judge import judge
from rlbdd.goal.judging.odds import FITS, is_open, signs_of
from rlbdd.goal.meanings import CHANGING, COMMITTING, LIKELY, label_of, means
from rlbdd.goal.placement import Placement
from rlbdd.goal.requirements import Goal
from rlbdd.goal.task import Endpoint
from rlbdd.ground.field_kinds import kind_of
from rlbdd.maze.forms import entry_for, may_enter
from rlbdd.training.hindsight.routes import Target, entering
from rlbdd.training.hindsight.survey import Survey

_PAGES, _CONTROLS = 12, 12  # that are tried for a goal, and on a page
_LARGEST_PAGE = 300  # controls; a longer list is slow to judge
_MOST_MISSES = 8


class Trial(NamedTuple):
    signs: dict[str, float]
    is_right: bool


def ways_to_pages(survey: Survey) -> list[list[Outcome]]:
    """The shortest to each."""
    start = survey.arrival
    ways, due = {id(start.after): [start]}, deque([start.after])
    while due:
        here = due.popleft()
        for step in (it for it in survey.ways_on[id(here)] if id(it.after) not in ways):
            ways[id(step.after)] = [*ways[id(here)], step]
            due.append(step.after)
    return [each for each in ways.values() if len(each[-1].after.elements) < _LARGEST_PAGE]


def _after(route: Route, goal: Goal) -> Evidence:
    evidence = Evidence(goal, Endpoint(), Placement(goal), route[0].after)
    for outcome in route[1:]:
        evidence.placement.notice(outcome.after)
        evidence.pass_by(outcome)
    return evidence


def _trials(evidence: Evidence, step: Outcome, is_right: bool) -> Iterator[Trial]:
    """One, if nothing but wording would speak against it."""
    part, effect, judgement, _ = evidence.foresee(step.action, step.element, step.before)
    places = evidence.placement.places[part]
    if judgement.rulings and is_open(part, judgement := judge(part, effect, places=places)):
        yield Trial(signs_of(part, effect, judgement, places), is_right)


def _attempts(way: Route, goal: Goal) -> Iterator[tuple[Evidence, Outcome]]:
    """Each value goes into its best field, and then each control is pressed that may store."""
    evidence, forms = _after(way, goal), set[int]()
    part, placement = evidence.part, evidence.placement
    for value in evidence.wanted:
        homes = (it for _, it in placement.homes(value, way[-1].after) if kind_of(it) != "search")
        field = next((each for each in homes if may_enter(value, each, part)), None)
        if not field and value.is_literal:
            return
        if field and (field.options or not field.picks or value.refers):
            entry = entry_for(field, value, placement.text_for(value, field, way[-1].after))
            step = entering(evidence.page, field, entry.kind, entry.text)
            yield evidence, step
            evidence.pass_by(step)
            forms.add(field.form)
    controls = [
        each
        for each in evidence.page.elements
        if not (each.takes_value or each.toggles) and (not forms or each.form in {0, *forms})
        if not each.column or any(it.is_in(each.with_row) for it in part.values if it.refers)
        if each.submits or means(label_of(each), *(COMMITTING if forms else CHANGING)) > LIKELY
    ]
    for control in controls[:_CONTROLS]:
        yield evidence, Outcome(Action(click_kind(control)), evidence.page, evidence.page, control)


def trials_of(
    goal: Goal, target: Target, ways: Sequence[Route], rng: np.random.Generator
) -> Iterator[Trial]:
    """The goal's own route, and the near misses that would pass for it."""
    part, route = goal.parts[0], target.route
    if len(goal.parts) > 1 or not part.changes_data or not (own := route[-1].element):
        return
    yield from _trials(_after(route[:-1], goal), route[-1], is_right=True)
    names = [each for each in part.values if each.tag == "name" and not each.may_be_new]
    types = any(each.tag == "value" for each in part.values)
    near = [
        way
        for way in (ways[at] for at in rng.permutation(len(ways)))
        if (way[-1].after.fields or not types)
        if all(any(step.after.shows(it.text) for step in way[-2:]) for it in names)
    ]
    enters = own.takes_value or own.toggles or len(route) > target.clicks + 2
    for way in near[:_PAGES]:
        # Either may be another way to the same deed.
        if not (enters and place(way[-1].after.url) == place(route[-1].before.url)):
            for evidence, step in _attempts(way, goal):
                if enters or (step.element and label_of(step.element) != label_of(own)):
                    yield from _trials(evidence, step, is_right=False)


def fit_odds(goals: Sequence[Sequence[Trial]]) -> dict[str, float]:
    """Logistic regression, in which no goal's near misses outweigh all others."""
    trials = [each for own in goals for each in own]
    misses = [
        max(sum(not each.is_right for each in own), _MOST_MISSES) for own in goals for _ in own
    ]
    right = np.array([each.is_right for each in trials], float)
    shares = np.where(right, 1, _MOST_MISSES / np.array(misses))
    signs = np.array([list(each.signs.values()) for each in trials])

    def loss(weights: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        odds = signs @ weights
        value = shares @ (np.logaddexp(0, odds) - right * odds) + weights @ weights / 2
        return value, signs.T @ (shares * (expit(odds) - right)) + weights

    # A label that fits better must never speak against the deed.
    bounds = [(0 if name.startswith(FITS) else None, None) for name in trials[0].signs]
    fitted = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return dict(zip(trials[0].signs, fitted.round(3).tolist(), strict=True))
