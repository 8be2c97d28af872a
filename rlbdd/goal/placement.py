"""Which of a page's fields a value from the sentence belongs in."""

from collections import defaultdict
from enum import IntEnum

from rlbdd.browser.page import Element, Page
from rlbdd.goal.fields import NUMERIC_KINDS, field_key, kind_of, kind_of_words
from rlbdd.goal.parser import Goal, Value
from rlbdd.words import stems

_REFERENCE_KINDS = {"", "name", "company", "username", "city", "state", "country"}
_TEXT_KINDS = _REFERENCE_KINDS | {"title", "prose", "first_name", "last_name", "street"}


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3  # the sentence names the field, or the field has offered the value


class Placement:
    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._offered_by: dict[Value, set[str]] = defaultdict(set)

    def notice(self, page: Page) -> None:
        """Remember the pickers that list a value."""
        for field in page.fields:
            for value in self._goal.values:
                if value.amount is None and any(map(value.is_held_as, field.options)):
                    self.confirm(value, page, field)

    def confirm(self, value: Value, page: Page, field: Element) -> None:
        if kind_of(field) != "search":
            self._offered_by[value].add(field_key(page.url, field))

    def homes(self, value: Value, page: Page) -> list[tuple[Fit, Element]]:
        """The fields that could take the value. A sure one leaves no room for the others."""
        fits = [(self._fit(value, page, field), field) for field in page.fields]
        sure = [(fit, field) for fit, field in fits if fit == Fit.SURE]
        exact = [(fit, field) for fit, field in sure if stems(field.name) == stems(value.name)]
        return (value.name and exact) or sure or [(fit, field) for fit, field in fits if fit]

    def _fit(self, value: Value, page: Page, field: Element) -> Fit:
        kind, wanted = kind_of(field), _kind_wanted(value)
        if field_key(page.url, field) in self._offered_by[value]:
            return Fit.SURE
        if kind == "search":
            return Fit.LIKELY if self._goal.searches else Fit(value.refers and value.amount is None)
        if field.role == "select" and not any(map(value.is_held_as, field.options)):
            return Fit.NO
        labelled = bool(value.name) and stems(value.name) <= stems(field.name)
        if (wanted and wanted == kind) or (labelled and (wanted or kind != "date")):
            narrower = wanted == "name" and kind != "name"  # "First name" for "named"
            return Fit.POSSIBLE if narrower else Fit.SURE
        if value.amount is not None:
            unnamed = not wanted and kind in NUMERIC_KINDS
            return Fit(unnamed or field.role == "select" or (not kind and not field.picks))
        if wanted not in _TEXT_KINDS:
            return Fit(not kind and not field.picks)
        if value.refers:
            return Fit.NO if kind not in _REFERENCE_KINDS else Fit(1 + (field.picks and not kind))
        if kind not in _TEXT_KINDS:
            return Fit.NO
        leads_form = kind in ("name", "title") or (field.required and not kind)
        return Fit.LIKELY if leads_form and not field.picks else Fit.POSSIBLE


def _kind_wanted(value: Value) -> str:
    if "@" in value.text and not value.name:
        return "email"
    return kind_of_words(value.name)
