"""What the text model makes of each control and of the page, as against the unmet requirements."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, get_args

import numpy as np

from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.effects.rows import is_a_records_name, selects_a_row
from rlbdd.encoders.base import NO_ELEMENT, Floats
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.judging.deeds import deed_scores, setting_score
from rlbdd.goal.judging.kinds import about_texts, path_words, topic_scores
from rlbdd.goal.meanings import label_of
from rlbdd.goal.placement import Fit
from rlbdd.goal.progress import Status
from rlbdd.goal.requirements import Part
from rlbdd.ground.fields import caption, choices_for, scores_for
from rlbdd.ground.values import Tag, Value
from rlbdd.language.model import language
from rlbdd.language.requirements import DEEDS
from rlbdd.language.words import FILLER, stems
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.scores import first_score
from rlbdd.maze.view import View

SCORE_SCALE = 32.0  # the heuristic score, over this, is a candidate's first feature
_FIT_SCALE = 8.0
_NO_FIT = -12.0  # of a text that is not there
_TAGS = get_args(Tag)
_RARE_KINDS = ("find", "right-click", "drag")  # `DomEncoder` reads these as others
_MEANINGS = (
    "acts", "arranges", "confirms", "consents", "continues", "creates", "deletes", "downloads",
    "edits", "ends", "gathers", "language", "menu", "pays", "place", "retreats", "saves", "sends",
    "signs_in", "signs_out", "turns", "views",
)  # fmt: skip
# The columns of `_Reader.of`.
_WAY, _TOPIC, _DOES = range(3)
_OF_A_TEXT = 7
_LABEL, _ADDRESS, _ROW, _SECTION = range(4)


class _Reader:
    """Scores texts against one part of a goal, each once."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._known = {"": np.array([math.tanh(_NO_FIT / _FIT_SCALE)] * 3 + [0] * 4, np.float32)}
        names = [each.text for each in part.values if each.refers]
        roles = [each.name if each.is_literal else each.text for each in part.values]
        self._groups = [[part.unnamed], [part.object], roles, names]

    def of(self, texts: Sequence[str]) -> Floats:
        """[texts, _OF_A_TEXT]: three of the model's answers, and four likenesses."""
        part, new = self._part, [it for it in dict.fromkeys(texts) if it not in self._known]
        if new and part.sentence:
            fits = part.fits("way", new), topic_scores(part, new), deed_scores(part, new)
            vectors = language().vectors(new)
            alike = [
                (vectors @ language().vectors(own).T).max(axis=1, initial=0)
                for own in ([it for it in group if stems(it) - FILLER] for group in self._groups)
            ]
            rows = np.array([*np.tanh(np.array(fits) / _FIT_SCALE), *alike], np.float32)
            self._known |= zip(new, rows.T, strict=True)
        nothing = self._known[""]
        rows = np.array([self._known.get(each, nothing) for each in texts], np.float32)
        return rows.reshape(-1, _OF_A_TEXT)


@lru_cache(maxsize=8)
def _reader(part: Part) -> _Reader:
    return _Reader(part)


@lru_cache(maxsize=20_000)
def _meaning(label: str) -> tuple[float, ...]:
    chances = language().meaning("controls", label) if label else {}
    return tuple(chances.get(each, 0.0) for each in _MEANINGS)


@lru_cache(maxsize=20_000)
def _last_words(address: str) -> str:
    return " ".join(path_words(place(address))[-2:]) if address else ""


def _texts(candidate: Candidate) -> tuple[str, str, str, str]:
    """A table's cells are records' own texts, and too many to read."""
    it = candidate.element or NO_ELEMENT
    label = candidate.text if candidate.kind == "click" and candidate.text else label_of(it)
    is_an_entry = it.region == "nav" and not it.href
    row = next(iter(it.row), "")[:40] if is_an_entry or it.toggles else it.column
    return caption(it)[:80] if it.takes_value else label, _last_words(it.href), row, it.section[:60]


def _entry_fit(candidate: Candidate, part: Part) -> float:
    """Of its worst. A box or an option may be asked for by no value, but by the verb."""
    fits = [
        scores_for(it.value, [it.field])[0]
        if it.value.is_literal
        else choices_for(it.value, [it.field])[0].score
        for it in candidate.entries
        if it.value
    ]
    if not fits and part.sentence and (setting := candidate.setting):
        fits = [setting_score(part, setting)]
    return math.tanh(max(min(fits, default=0), _NO_FIT) / _FIT_SCALE)


def _of_value(value: Value | None, element: Element, status: Status) -> tuple[Any, ...]:
    return (
        *(value is not None and value.tag == each for each in _TAGS),
        value is not None and value.is_literal and not stems(value.name) - FILLER,
        value is not None and value.text.lower() == element.name.lower(),
        value is not None and value.text in element.row,
        status / Status.SENT,
    )


def _structure(candidate: Candidate, view: View, family: int) -> tuple[Any, ...]:
    it, value = candidate.element or NO_ELEMENT, candidate.value
    status = view.statuses[view.goal.values.index(value)] if value else Status.UNSET
    return (
        candidate.is_spare,
        *(candidate.bearing is each for each in Bearing),
        *(candidate.kind == each for each in _RARE_KINDS),
        *(candidate.fit is each for each in Fit),
        *_of_value(value, it, status),
        _entry_fit(candidate, view.goal),
        min(math.log(family) / 3, 1),
        it.folded,
        it.unfolded,
        it.turns,
        it.on_screen,
        it.implied,
        it.behind,
        it.picks,
        it.widget == "cell",
        "?" in it.href,
        is_a_records_name(it),
        selects_a_row(it, view.page),
    )


def _unmet(view: View) -> list[float]:
    """For the records and then for the rest: whether any has each status, and a place here."""
    fits: dict[Value, Fit] = {}
    for candidate in (each for each in view.candidates if each.value and each.entries):
        assert candidate.value
        fits[candidate.value] = max(candidate.fit, fits.get(candidate.value, Fit.NO))
    features = list[float]()
    for identifies in (True, False):
        pairs = zip(view.goal.values, view.statuses, strict=False)
        own = {
            it: status for it, status in pairs if it.identifies == identifies and it.tag != "not"
        }
        share = 1 / max(len(own), 1)
        features += [share * list(own.values()).count(each) for each in Status]
        features += [share * [fits.get(it) for it in own].count(each) for each in Fit]
    return features


class MeaningEncoder:
    """With `score: false` the network is not shown the heuristic score."""

    page_size = len(DEEDS) + 2 * (len(Status) + len(Fit)) + 4 * _OF_A_TEXT + len(_MEANINGS) + 5
    candidate_size = 1 + 4 * _OF_A_TEXT + 6 + len(_MEANINGS) + 13 + len(_TAGS) + 4 + 13 + 1

    def __init__(self, score: bool = True) -> None:
        self.shows_score = score

    def encode(self, view: View) -> tuple[Floats, Floats]:
        reader, page, count = _reader(view.goal), view.page, len(view.candidates)
        texts = [_texts(each) for each in view.candidates]
        read = reader.of([text for own in texts for text in own]).reshape(count, 4, _OF_A_TEXT)
        answers = read[:, (_LABEL, _ADDRESS, _ROW), :3].max(axis=1, initial=-1)
        titles = reader.of(about_texts(page) or [""])
        best, here = answers.max(axis=0, initial=-1), titles[:, :3].max(axis=0)
        families = Counter(each.family for each in view.candidates)
        own = [
            (
                first_score(candidate, traits) / SCORE_SCALE,
                *_meaning(label),
                *_structure(candidate, view, families[candidate.family]),
                at / count,
            )
            for at, (candidate, traits, (label, *_)) in enumerate(
                zip(view.candidates, view.traits, texts, strict=True)
            )
        ]
        width = self.candidate_size - 4 * _OF_A_TEXT - 6
        rows = np.column_stack(
            [
                np.array(own, np.float32).reshape(count, width),
                read.reshape(count, 4 * _OF_A_TEXT),
                answers - best,  # how far behind the page's best,
                answers - here,  # and how much nearer than this page
            ]
        )
        last = label_of(view.last.element) if view.last and view.last.element else ""
        fields = [caption(each)[:80] for each in page.elements if each.takes_value or each.toggles]
        whole = [
            *(view.goal.deed == each for each in DEEDS),
            *_unmet(view),
            *titles.max(axis=0),
            *titles[0],
            *reader.of([last])[0],
            *reader.of(fields[:60] or [""]).max(axis=0),
            *_meaning(last),
            bool(view.goal.object),
            bool(view.goal.abouts),
            view.goal.follows,
            bool(page.dialog),
            any(each.column for each in page.elements),
        ]
        return np.array(whole, np.float32), np.clip(rows, -1, 1).astype(np.float32)

    def network(self, layers: Any) -> Any:
        from rlbdd.encoders.overruling import Overruling

        return Overruling(self)
