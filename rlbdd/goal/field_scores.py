"""How well each field suits a value of the sentence. Placing and judging both go by this."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rlbdd.browser.page import Element
from rlbdd.goal.fields import kind_of, kind_of_words
from rlbdd.goal.meanings import LIKELY
from rlbdd.goal.requirements import Value
from rlbdd.language.days import days_of
from rlbdd.language.model import language
from rlbdd.language.words import FILLER, plain, stems

NEVER = -math.inf
# What is added to the model's score, which is above zero for the field that it would pick.
_SAME_WORDS, _ROLE_WITHIN = 3.0, 1.5  # of the label and the role
_SAME_KIND, _OTHER_KIND = 3.0, 6.0  # such as "price" and "Unit cost"; "city" and "Phone"
_PLAIN_KINDS = (
    "email", "phone", "url", "street", "city", "state", "postcode", "country", "date", "quantity",
    "amount", "colour", "first_name", "last_name",
)  # fmt: skip
_OFFERS_IT, _HOLDS_THE_OLD = 4.0, 6.0
_SAME_SHAPE, _TAKES_NO_RECORD, _IS_REQUIRED = 4.0, -3.5, 1.0
_ON_A_LINE = 2.5  # for the "Tea" of "3 units of Tea"
_SHAPES = {
    "file": re.compile(r"[^@:]+\.(?!com$|org$|net$)[a-z]\w{1,3}"),
    "email": re.compile(r"\S+@\S+"),
    "url": re.compile(r"https?://\S+"),
    "time": re.compile(r"\d\d?:\d\d"),
    "colour": re.compile(r"#[0-9a-fA-F]{6}"),
    "date": re.compile(r"\d\d?[/.]\d\d?[/.]\d{4}"),
}
_ONLY_THEIR_SHAPE = ("file", "email", "time", "date", "colour")
_MOST_OPTIONS = 300


class Choice(NamedTuple):
    score: float
    text: str  # of the option, or "on" or "off"


def caption(field: Element) -> str:
    """A row's first text may say more than a label that all rows share."""
    own = field.name or field.beside or field.column
    lead = next(iter(field.row), "")
    says_more = lead.endswith(":") and stems(lead) - stems(own)
    return (lead if says_more or not own else own) or field.hint


def shape_of(value: Value) -> str:
    shapes = (name for name, pattern in _SHAPES.items() if pattern.fullmatch(value.text))
    return "date" if days_of(value.text) else next(shapes, "")


def _shape_taken(field: Element) -> str:
    if field.role == "file" or field.input_type == "time":
        return field.input_type if field.role != "file" else "file"
    return kind if (kind := kind_of(field)) in _SHAPES else ""


def _is_typed_so(field: Element) -> bool:
    return field.role == "file" or field.input_type not in ("", "text", "textarea", "search")


def _is_made_for(value: Value, field: Element) -> bool:
    """By its type, whatever its label says."""
    return _is_typed_so(field) and _shape_taken(field) == shape_of(value) != ""


def can_hold(field: Element, value: Value) -> bool:
    if not field.takes_value:
        return False
    if field.role == "select" and not field.has_more_options:
        return any(map(value.is_held_as, field.options))
    if field.input_type == "password":
        return kind_of_words(value.name) == "password"
    if field.input_type in ("number", "range"):
        return value.amount is not None
    taken = _shape_taken(field)
    return not (taken in _ONLY_THEIR_SHAPE and _is_typed_so(field)) or taken == shape_of(value)


def scores_for(value: Value, fields: Sequence[Element]) -> list[float]:
    """For a text of the sentence. NEVER for a field that cannot hold it."""
    fitting = [each for each in fields if can_hold(each, value)]
    item = value if value.is_counted else value.counts
    lines = {it.line for it in fields if item and item.is_held_as(it.value)} - {0}
    others = {it.line for it in fields if item and stems(it.value)} - lines
    fitting = [
        it
        for it in fitting
        if not (it.line and it.column) or (it.line in lines if lines else it.line not in others)
    ]
    fits = dict(zip(fitting, value.fits("field", list(map(caption, fitting))), strict=True))
    for field in fitting:
        if _is_made_for(value, field) or _are_of_a_kind(value.name, caption(field)) > LIKELY:
            fits[field] = max(fits[field], -_SAME_KIND - 1)  # it is at least no stranger
    scores = {each: fit + _plain_signs(value, each) for each, fit in fits.items()}
    if value.is_counted:  # a line has one place for its item
        best = {it.line: it for it in sorted(scores, key=scores.__getitem__)}
        scores = {it: scores[it] for it in scores if not it.line or best[it.line] is it}
    return [scores.get(each, NEVER) for each in fields]


def _are_of_a_kind(role: str, label: str) -> float:
    if not (stems(role) - FILLER and label):
        return 0.0
    one, other = (language().meaning("fields", each) for each in (role, label))
    return sum(one[kind] * other[kind] for kind in one if kind != "other")


def _are_of_two_kinds(role: str, label: str) -> float:
    """How far the role is of a plain kind, such as a city, and the label is not of that kind."""
    if not (stems(role) - FILLER and label):
        return 0.0
    one, other = (language().chance("fields", each, _PLAIN_KINDS) for each in (role, label))
    return max(one * (1 + other) / 2 - _are_of_a_kind(role, label), 0)


def _plain_signs(value: Value, field: Element) -> float:
    role, label, shape = stems(value.name), stems(caption(field)), shape_of(value)
    is_within = bool(role) and role <= label and (role - FILLER or len(label) < 4)
    offers = value.amount is None and any(map(value.is_held_as, field.options))
    return (
        (_SAME_WORDS if role and role - FILLER == label - FILLER and is_within else 0)
        + _ROLE_WITHIN * bool(is_within)
        + _SAME_KIND * _are_of_a_kind(value.name, caption(field))
        - _OTHER_KIND
        * _are_of_two_kinds(value.name, caption(field))
        * (not _is_made_for(value, field))
        + _OFFERS_IT * offers
        + _HOLDS_THE_OLD * bool(value.old and plain(field.value) == plain(value.old))
        + _SAME_SHAPE * bool(shape and shape == _shape_taken(field))
        + _TAKES_NO_RECORD * (not (value.may_be_new or field.picks))
        + _TAKES_NO_RECORD * (value.amount is not None and field.picks and not field.options)
        + _ON_A_LINE * value.is_counted * (1 if field.line else -(not field.picks))
        + _IS_REQUIRED * field.required
    )


def choices_for(wish: Value, controls: Sequence[Element]) -> list[Choice]:
    """For a flag or a pick: what each control would have to be set to."""
    if wish.tag == "pick":
        return [_option(wish, each) for each in controls]
    boxes = [each for each in controls if each.toggles]
    labels = list(map(caption, boxes))
    states = ("on" if each > 0 else "off" for each in wish.fits("on", labels))
    found = dict(zip(boxes, map(Choice, wish.fits("box", labels), states), strict=True))
    return [found.get(each, Choice(NEVER, "")) for each in controls]


def option_scores(wish: Value, options: Sequence[str]) -> list[float]:
    fits = wish.fits("option", options)
    return [
        fit
        + _SAME_WORDS * (bool(words := stems(option) - FILLER) and words <= stems(wish.text))
        + _ROLE_WITHIN * wish.is_loosely_in(option)
        for option, fit in zip(options, fits, strict=True)
    ]


def _option(wish: Value, control: Element) -> Choice:
    if control.toggles:
        return Choice(option_scores(wish, [caption(control)])[0], "on")
    if not control.picks:
        return Choice(NEVER, "")
    options = [each for each in control.options[:_MOST_OPTIONS] if stems(each)]
    if not options and not control.value:  # it offers them once something is typed
        return Choice(wish.fits("field", [caption(control)])[0], wish.text)
    options = options or [control.value]
    return max(map(Choice, option_scores(wish, options), options))


def assigned(scores: Mapping[Value, Sequence[float]]) -> dict[Value, int]:
    """A field for each value, no two alike, with the best sum that swapping a pair can give."""
    pairs = [(it, value, at) for value, row in scores.items() for at, it in enumerate(row)]
    places: dict[Value, int] = {}
    for score, value, at in sorted(pairs, key=lambda pair: -pair[0]):
        if score > NEVER and value not in places and at not in places.values():
            places[value] = at
    for one in places:
        for other in places:
            if gain_of_swapping(scores, places, one, other) > 0:
                places[one], places[other] = places[other], places[one]
    return places


def gain_of_swapping(
    scores: Mapping[Value, Sequence[float]], places: Mapping[Value, int], one: Value, other: Value
) -> float:
    swapped = scores[one][places[other]] + scores[other][places[one]]
    return swapped - scores[one][places[one]] - scores[other][places[other]]
