"""How well each field suits a value of the sentence. Placing and judging both go by this."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from rlbdd.browser.page import Element
from rlbdd.ground.field_kinds import NUMERIC_KINDS, kind_of, kind_of_words
from rlbdd.ground.values import Value
from rlbdd.ground.weights import summed
from rlbdd.language.days import days_of
from rlbdd.language.model import language
from rlbdd.language.requirements import option_text
from rlbdd.language.words import FILLER, plain, stems

NEVER = -math.inf
WEIGHTS = Path(__file__).with_name("ground.json")
_HOLDS_THE_OLD = 4.0  # that is exact, and too rare in the goals to be fitted
_SHAPES = {
    "file": re.compile(r"[^@:]+\.(?!com$|org$|net$)[a-z]\w{1,3}"),
    "email": re.compile(r"\S+@\S+"),
    "url": re.compile(r"https?://\S+"),
    "time": re.compile(r"\d\d?:\d\d"),
    "colour": re.compile(r"#[0-9a-fA-F]{6}"),
    "date": re.compile(r"\d\d?[/.]\d\d?[/.]\d{4}"),
}
_ONLY_THEIR_SHAPE = ("file", "email", "time", "date", "colour")
_MOST_OPTIONS, _OPTIONS_READ = 300, 8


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


def signs_for(value: Value, fields: Sequence[Element]) -> dict[Element, dict[str, float]]:
    """For a text of the sentence: what speaks for each field that can hold it."""
    item = value if value.is_counted else value.counts
    lines = {it.line for it in fields if item and item.is_held_as(it.value)} - {0}
    others = {it.line for it in fields if item and stems(it.value)} - lines
    fitting = [
        it
        for it in fields
        if can_hold(it, value)
        if not (it.line and it.column) or (it.line in lines if lines else it.line not in others)
    ]
    fits = value.fits("field", list(map(caption, fitting)))
    firsts = {
        it.form: it for it in fields[::-1] if it.role == "textbox" and kind_of(it) != "search"
    }
    is_a_bare_text = value.tag == "value" and value.amount is None and not value.name
    signs = {it: _signs(value, it) | {"fit": fit} for it, fit in zip(fitting, fits, strict=True)}
    has_no_other = 1 - max((each["is of the record's kind"] for each in signs.values()), default=0)
    for field, own in signs.items():
        leads = is_a_bare_text and firsts.get(field.form) is field
        own["leads, for a bare text"] = leads * has_no_other
    return signs


def _signs(value: Value, field: Element) -> dict[str, float]:
    role, label, shape = stems(value.name), stems(caption(field)), shape_of(value)
    return {
        "1": 1,
        "has the role's words": role - FILLER == label - FILLER != set(),
        "has them among others": bool(role) and role <= label,
        "is of the role's kind": _are_of_a_kind(value.name, caption(field)),
        # The "Thanks" of `Add a comment "Thanks"` is the comment.
        "is of the record's kind": _are_of_a_kind(value.kind * (not role), caption(field)),
        "offers it": value.amount is None and any(map(value.is_held_as, field.options)),
        "takes its shape": bool(shape and shape == _shape_taken(field)),
        "picks, for a record": value.refers and field.picks,
        "counts, for words": kind_of(field) in NUMERIC_KINDS and value.text[:1].isalpha(),
        "picks, for an amount": value.amount is not None and field.picks and not field.options,
        "is on a line, for goods": value.is_counted * (1 if field.line else -(not field.picks)),
        "is required": field.required,
    }


def _are_of_a_kind(role: str, label: str) -> float:
    if not (stems(role) - FILLER and label):
        return 0.0
    one, other = (language().meaning("fields", each) for each in (role, label))
    return sum(one[kind] * other[kind] for kind in one if kind != "other")


def scores_for(value: Value, fields: Sequence[Element]) -> list[float]:
    """Above zero for the field that is meant, and NEVER for one that cannot hold the text."""
    scores = {each: summed(signs, WEIGHTS) for each, signs in signs_for(value, fields).items()}
    for field in (it for it in scores if value.old and plain(it.value) == plain(value.old)):
        scores[field] = max(scores[field], 0) + _HOLDS_THE_OLD
    if value.is_counted:  # a line has one place for its item
        best = {it.line: it for it in sorted(scores, key=scores.__getitem__)}
        scores = {it: scores[it] for it in scores if not it.line or best[it.line] is it}
    return [scores.get(each, NEVER) for each in fields]


def choices_for(wish: Value, controls: Sequence[Element]) -> list[Choice]:
    """For a flag or a pick: what each control would have to be set to."""
    offered = {each: options_of(each, wish.text) for each in controls}
    texts = [option_text(caption(it), option) for it in controls for option in offered[it]]
    wish.fits("option", [*texts, *(caption(it) for it in controls if it.toggles)])  # all at once
    return [_choice(wish, each, offered[each]) for each in controls]


def options_of(control: Element, words: str) -> list[str]:
    """Of a long list, those that are most like the words."""
    if not control.picks:
        return []
    options = [each for each in control.options[:_MOST_OPTIONS] or [control.value] if stems(each)]
    if len(options) > _OPTIONS_READ:
        ranked = sorted(zip(language().likeness(words, options), options, strict=True))
        options = [each for _, each in ranked[-_OPTIONS_READ:]]
    return options


def option_scores(wish: Value, options: Sequence[str], field: str = "") -> list[float]:
    return wish.fits("option", [option_text(field, each) for each in options])


def _choice(wish: Value, control: Element, options: Sequence[str]) -> Choice:
    label = [caption(control)]
    if control.role == "radio":
        return Choice(max(*wish.fits("option", label), *wish.fits("box", label)), "on")
    if control.toggles:
        return Choice(wish.fits("box", label)[0], "on" if wish.fits("on", label)[0] > 0 else "off")
    if wish.tag == "pick" and control.picks and not options:  # it offers them once one is typed
        return Choice(min(wish.fits("field", label)[0], math.inf if wish.name else 0), wish.text)
    choices = map(Choice, option_scores(wish, options, *label), options)
    return max(choices, default=Choice(NEVER, ""))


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
