"""A last doubt. Each requirement may be met, and yet all so weakly that another page is meant.

The weights are fitted by `rlbdd train` to goals on real sites, and to near misses of them.
"""

import json
import math
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from rlbdd.effects.effect import Effect
from rlbdd.goal.field_scores import caption, choices_for, scores_for
from rlbdd.goal.judging import deeds, kinds
from rlbdd.goal.judging.rulings import Judgement, Ruling, State
from rlbdd.goal.meanings import COMMITTING, label_of, means
from rlbdd.goal.requirements import Part, Value
from rlbdd.language.model import language

ODDS = Path(__file__).with_name("odds.json")
TOO_WEAK = Ruling("kind", State.UNKNOWN, "the page fits the sentence too weakly to be sure")
FITS = (
    "topic",
    "way",
    "best",
    "deed",
    "worst",
    "all",
)  # the signs that are the text model's scores
_LEAST_ODDS = -1.3  # as a logarithm; chosen on `dev`
_FEWEST_PLACES = 6  # that a page must lead to, for another to be meant
_SCALE, _ABSENT = 8.0, -8.0  # in the text model's scores


def _best(scores: Iterable[float]) -> float:
    return max(scores, default=_ABSENT)


def _of_fields(part: Part, effect: Effect) -> dict[str, float]:
    """How well the fields that were entered suit their values."""
    fields = [each.now if each.now.line else each.was for each in effect.fields]
    own = list[float]()
    for value in part.values:
        holders = [
            at
            for at, it in enumerate(effect.fields)
            if it.is_changed and (value.is_held_as(it.now.value) if value.is_literal else True)
            if value.is_literal or it.now.toggles or it.now.picks
        ]
        is_offered = value.is_literal and any(fields[at].picks for at in holders)
        if holders and not (value.identifies or is_offered):
            row = (
                scores_for(value, fields)
                if value.is_literal
                else [it.score for it in choices_for(value, fields)]
            )
            own.append(max(2 * _ABSENT, *(row[at] for at in holders)))
    return {
        "worst field": min(own, default=0),
        "all fields": sum(own) / 2,
    }


def signs_of(
    part: Part, effect: Effect, judgement: Judgement, places: Sequence[str]
) -> dict[str, float]:
    """Each from -1 to 1."""
    opener = kinds.opener_of(effect)
    titles = [it for it in (kinds.heading_of(effect), *kinds.about_texts(effect.page)) if it]
    pressed = [label_of(it.element) for it in deeds.saying_steps(effect) if it.element]
    passed = [
        label_of(it.element) for it in effect.way.steps if it.element and it.action.kind != "fill"
    ]
    passed = [it for it in passed[-6:] if it and not any(each.is_in(it) for each in part.values)]
    opened = [label_of(opener)] if opener else []
    changed = [caption(each.now) for each in effect.fields if each.is_changed]
    topic = _best(kinds.topic_scores(part, [*titles, *opened, *pressed, *passed]))
    scores = {
        "topic of the title": _best(kinds.topic_scores(part, titles)),
        "topic of the fields": _best(kinds.topic_scores(part, changed)),
        "topic's lead": topic - _best(kinds.topic_scores(part, places)),
        "way of the title": _best(part.fits("way", titles)),
        "way of the opener": _best(part.fits("way", opened)),
        "best of the way": _best(part.fits("way", passed)),
        "way of the control": _best(part.fits("way", pressed)),
        "deed": _best(deeds.deed_scores(part, pressed)),
        "deed of the last": _best(deeds.deed_scores(part, pressed[:1])),
        **_of_fields(part, effect),
    }
    unnamed = part.sentence
    for value in (each for each in part.values if each.is_literal):
        unnamed = unnamed.replace(value.text, "")
    shown, last = [*titles, *opened, *pressed, *passed, *changed], next(iter(pressed), "")
    met = (each.matter for each in judgement.having(State.MET) if not each.fields)
    by_the_way = [each for each in met if isinstance(each, Value)]
    shares = {
        "1": 1,
        "likeness of the sentence": max(language().likeness(unnamed, shown), default=0),
        "has a kind": bool(part.object),
        "has a record": any(each.identifies for each in part.values),
        "enters": bool(changed),
        "creates": part.creates,
        "switches": part.deed == "switch",
        "form is new": bool(kinds.makes_a_record(effect)) * (2 * part.creates - 1),
        "commits": means(last, *COMMITTING, "creates") * bool(changed),
        "commits nothing": means(last, *COMMITTING) * (not changed),
        "opens a form": means(last, "creates", "edits") * (not changed),
        "text by the way": any(each.tag in ("value", "ref") for each in by_the_way),
        "record by the way": any(each.identifies for each in by_the_way),
    }
    signs = {name: math.tanh(each / _SCALE) for name, each in scores.items()}
    return signs | {name: float(each) for name, each in shares.items()}


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(ODDS.read_bytes()))


def is_too_weak(part: Part, effect: Effect, judgement: Judgement, places: Sequence[str]) -> bool:
    """Of a judgement that is met. `places` are as for `judge`."""
    pages = (step.before for step in effect.steps)
    if not part.changes_data or all(len(kinds.places_on(it)) < _FEWEST_PLACES for it in pages):
        return False
    signs = signs_of(part, effect, judgement, places)
    return sum(weight * signs[name] for name, weight in _weights().items()) < _LEAST_ODDS
