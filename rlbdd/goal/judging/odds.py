"""The last word on wording: the whole deed is held against the whole sentence.

Each requirement may be met, and yet all so weakly that another page is meant. Or one label may fit
badly where all else fits well. `rlbdd train` fits the weights to real sites' goals and near misses.
"""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from rlbdd.effects.effect import Effect
from rlbdd.goal.judging import deeds, kinds
from rlbdd.goal.judging.rulings import Judgement, State, doubt
from rlbdd.goal.meanings import COMMITTING, label_of, means
from rlbdd.goal.requirements import Part
from rlbdd.ground.fields import caption, choices_for, scores_for
from rlbdd.ground.values import Value
from rlbdd.ground.weights import summed
from rlbdd.language.model import language

ODDS = Path(__file__).with_name("odds.json")
TOO_WEAK = doubt("kind", "the page fits the sentence too weakly to be sure")
FITS = (
    "topic",
    "way",
    "best",
    "deed",
    "worst",
    "all",
)  # the signs that are the text model's scores
_LEAST_ODDS = -1.0  # as a logarithm; chosen on `dev`
_FEWEST_PLACES = 6  # that a page must lead to, for another to be meant
_SCALE, _ABSENT = 6.0, -6.0  # in the text model's scores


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
    shown, last = [*titles, *opened, *pressed, *passed, *changed], next(iter(pressed), "")
    met = (each.matter for each in judgement.having(State.MET) if not each.fields)
    by_the_way = [each for each in met if isinstance(each, Value)]
    shares = {
        "1": 1,
        "doubts the deed": judgement.of("deed") is not State.MET,
        "doubts the kind": judgement.of("kind") is not State.MET,
        "doubts a field": any(each.fields for each in judgement.faults),
        "likeness of the sentence": max(language().likeness(part.unnamed, shown), default=0),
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


def is_open(part: Part, judgement: Judgement) -> bool:
    """Whether nothing but wording speaks against it."""
    return part.changes_data and all(each.is_of_wording for each in judgement.faults)


def weighed(part: Part, effect: Effect, judgement: Judgement, places: Sequence[str]) -> Judgement:
    """`places` are as for `judge`."""
    is_small = all(len(kinds.places_on(it.before)) < _FEWEST_PLACES for it in effect.steps)
    if not is_open(part, judgement) or (judgement.is_met and is_small):
        return judgement
    if summed(signs_of(part, effect, judgement, places), ODDS) > _LEAST_ODDS:
        return judgement.overruling(judgement.faults, "the whole deed fits the sentence")
    return Judgement((TOO_WEAK, *judgement.rulings)) if judgement.is_met else judgement
