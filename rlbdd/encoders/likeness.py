"""How a control and its page stand to the sentence, in more detail than the maze's traits."""

import math
from collections import Counter
from functools import lru_cache

import numpy as np

from rlbdd.browser.urls import place
from rlbdd.encoders.base import NO_ELEMENT, Floats
from rlbdd.goal.progress import Status
from rlbdd.goal.requirements import Part
from rlbdd.language.words import FILLER, mentions, plain, stems
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.view import View

_RANKS = 4


def _share(some: frozenset[str], others: frozenset[str]) -> float:
    return len(some & others) / max(len(some), 1)


def _value_names(goal: Part, refers: bool) -> frozenset[str]:
    return stems(" ".join(each.name for each in goal.values if each.refers == refers))


@lru_cache(maxsize=20_000)
def _of_text(goal: Part, text: str) -> tuple[float, ...]:
    said, thing = stems(text) - FILLER, stems(goal.object)
    beginnings = {word[:4] for word in goal.words}
    return (
        _share(thing, said),
        _share(said, thing),
        _share(said, goal.words),
        bool(said & stems(goal.verb)),
        bool(said & _value_names(goal, True)),
        bool(said & _value_names(goal, False)),
        any(word[:4] in beginnings for word in said),
    )


@lru_cache(maxsize=20_000)
def _of_label(goal: Part, name: str, hint: str, href: str, here: str, section: str) -> Floats:
    leads_to = place(href) if href else ""
    features = [
        *_of_text(goal, name or hint),
        *_of_text(goal, leads_to.replace("/*", "").rpartition("/")[2]),
        *_of_text(goal, section)[:3],
        bool(stems(leads_to) & goal.words),
        bool(stems(hint) & goal.words),
        mentions(goal.sentence, name),
        bool(name) and f" {name} " in f" {goal.sentence} ".translate(_PUNCTUATION),
        any(plain(each.text) == plain(name) for each in goal.values),
        min(len(name.split()), 6) / 6,
        any(map(str.isdigit, name)),
        bool(href),
        "*" in leads_to,
        bool(href) and here != "/" and leads_to.startswith(f"{here}/"),
        bool(href) and here.startswith(f"{leads_to}/"),
    ]
    return np.array(features, np.float32)


_PUNCTUATION = str.maketrans('",.', "   ")


def _of_candidate(candidate: Candidate, view: View, entered: int) -> tuple[float, ...]:
    element, value = candidate.element or NO_ELEMENT, candidate.value
    last = view.last.element if view.last else None
    values = sum(each.value is not None for each in candidate.entries)
    return (
        element.floating,
        element.submits,
        bool(element.form),
        bool(element.column),
        bool(element.error),
        element.role == "menuitem",
        element.input_type == "search",
        value is not None,
        value is not None and value.refers,
        values / max(entered, values, 1),
        min(len(candidate.entries) - values, 6) / 6,
        last is not None and (last.name, last.row) == (element.name, element.row),
    )


def _page(view: View, entered: int) -> list[float]:
    goal, page, last = view.goal, view.page, view.last
    referred = [
        status for value, status in zip(goal.values, view.statuses, strict=False) if value.refers
    ]
    return [
        goal.creates,
        goal.creates or goal.deed == "link",
        goal.deed == "act" and not goal.record,
        goal.changes_data,
        goal.deed in ("change", "switch"),
        min(len(referred), 3) / 3,
        min(sum(status < Status.IN_VIEW for status in referred), 2) / 2,
        min(entered, 4) / 4,
        view.on_topic,
        *_of_text(goal, next(iter(page.subject), "")),
        *_of_text(goal, place(page.url))[:3],
        "*" in place(page.url),
        min(math.log1p(len(page.fields)) / 3, 1),
        min(math.log1p(len(view.candidates)) / 5, 1),
        last is None,
        bool(last and last.moved),
        bool(last and last.writes),
        bool(last and last.error),
        bool(last and last.after == last.before),
    ]


class LikenessEncoder:
    page_size = 27
    candidate_size = 28 + 12 + _RANKS

    def encode(self, view: View) -> tuple[Floats, Floats]:
        here, goal = place(view.page.url), view.goal
        entered = sum(status < Status.HELD for status in view.statuses)
        rows = np.zeros((len(view.candidates), self.candidate_size), np.float32)
        peers: Counter[object] = Counter()
        for row, candidate, traits in zip(rows, view.candidates, view.traits, strict=True):
            it = candidate.element or NO_ELEMENT
            row[:28] = _of_label(goal, it.name, it.hint, it.href, here, it.section)
            row[28:-_RANKS] = _of_candidate(candidate, view, entered)
            alike = (candidate.kind, it.role, it.region, it.floating, traits.just_appeared)
            if peers[alike] < _RANKS:
                row[peers[alike] - _RANKS] = 1
            peers[alike] += 1
        return np.array(_page(view, entered), np.float32), rows
