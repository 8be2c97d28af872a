"""Structure: roles, form state and likeness to the goal. It means the same on every site."""

from functools import lru_cache
from typing import Any

import numpy as np

from rlbdd.encoders.base import KINDS, NO_ELEMENT, Floats, feature_kind
from rlbdd.goal.endpoints import is_error
from rlbdd.goal.progress import Status
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.traits import Traits
from rlbdd.maze.view import View

_ROLES = ("link", "button", "textbox", "combobox", "select", "option", "tab", "clickable")
_VALUES_TOLD_APART = 4
_STATUSES = tuple(Status)[1:]


def _structure(candidate: Candidate) -> tuple[Any, ...]:
    element = candidate.element or NO_ELEMENT
    twin = int(candidate.key.rpartition("|")[2]) - 1
    state = (element.toggles, element.checked, element.required, bool(element.value))
    return (feature_kind(candidate), element.role, *state, bool(element.row), twin == 1, twin > 1)


@lru_cache(maxsize=5_000)
def _row(structure: tuple[Any, ...], traits: Traits) -> Floats:
    kind, role, *state = structure
    kinds, roles = (kind == each for each in KINDS), (role == each for each in _ROLES)
    return np.array([*kinds, *roles, *state, *traits], np.float32)


def _page(view: View) -> list[float]:
    page, statuses = view.page, view.statuses
    leading = (*statuses, *[Status.UNSET] * _VALUES_TOLD_APART)[:_VALUES_TOLD_APART]
    filled = sum(bool(field.value) for field in page.fields)
    return [
        *(status == each for status in leading for each in _STATUSES),
        *(statuses.count(each) / max(len(statuses), 1) for each in _STATUSES),
        view.progress,
        min(view.deeds, 4) / 4,
        view.edited,
        filled / max(len(page.fields), 1),
        any(traits.fills_what_is_due for traits in view.traits),
        any(traits.just_appeared for traits in view.traits),
        any(traits.in_dialog for traits in view.traits),
        any(element.error for element in page.elements),
        any(map(is_error, page.notices)),
        bool(page.notices),
    ]


class DomEncoder:
    page_size = (_VALUES_TOLD_APART + 1) * len(_STATUSES) + 10
    candidate_size = len(KINDS) + len(_ROLES) + 7 + len(Traits._fields)

    def encode(self, view: View) -> tuple[Floats, Floats]:
        # Most candidates of a page are alike in structure, so a row is seldom made anew.
        rows = map(_row, map(_structure, view.candidates), view.traits)
        candidates = np.array(list(rows), np.float32).reshape(-1, self.candidate_size)
        return np.array(_page(view), np.float32), candidates
