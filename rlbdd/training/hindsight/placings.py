"""Fits the grounder: which of a form's fields each value of a goal went into."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from rlbdd.browser.outcome import Route
from rlbdd.goal.requirements import Goal
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.fields import signs_for

Placing = list[dict[str, float]]  # the signs of each field that could hold it, the right one first
_PENALTY = 0.02  # of large weights; a rare sign, such as holding the old value, may still be sure


def placings_on(route: Route, goal: Goal) -> Iterator[Placing]:
    for step in (each for each in route if each.action.kind in ("fill", "choose")):
        field, text = step.element, step.action.text
        values = [it for it in goal.values if it.is_literal and it.is_held_as(text)]
        if field and len(values) == 1 and (field.picks or kind_of(field) != "search"):
            signs = signs_for(values[0], step.before.fields)
            if field in signs:
                own = [signs[field], *(signs[it] for it in signs if it.name != field.name)]
                yield [{name: float(it) for name, it in each.items()} for each in own]


def fit_ground(placings: Sequence[Placing]) -> dict[str, float]:
    """The right field is to score above zero and the others below, as in the text model."""
    tables = [np.array([list(each.values()) for each in own]) for own in placings]

    def loss(weights: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        value, gradient = _PENALTY / 2 * weights @ weights, _PENALTY * weights
        for table in tables:
            for signs in (-table[:1], table[1:]):
                scores = np.append(signs @ weights, 0)
                value, gradient = value + logsumexp(scores), gradient + softmax(scores)[:-1] @ signs
        return value, gradient

    fitted = minimize(loss, np.zeros(tables[0].shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip(placings[0][0], fitted.round(3).tolist(), strict=True))
