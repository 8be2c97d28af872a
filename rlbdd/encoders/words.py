"""The words of labels and of the sentence, each as a row of a table that the learner trains.

So it can learn that an "invoice" is under "Sales". A word that it has never met says nothing.
"""

import re
import zlib
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.encoders.base import Floats
from rlbdd.goal.requirements import Part
from rlbdd.language.words import FILLER, plain, spaced, stem
from rlbdd.maze.view import View

if TYPE_CHECKING:
    from rlbdd.encoders.layers import Layers

# A row's number is two features of BASE steps each, which half precision holds exactly.
BASE = 128
LABEL, ADDRESS = 3, 1  # words of a candidate
VERB, OBJECT, REST, SUBJECT, LAST = 1, 2, 5, 3, 2  # and of a page
_FOREIGN_PAGES, _UNKNOWN_WORDS = 0.4, 0.3
_TOKEN = re.compile(r"[^\W\d_]{2,}|\b\d(?:st|nd|rd|th)?\b|^[^\w\s]$")


def _tokens(text: str) -> list[str]:
    words = dict.fromkeys(map(stem, _TOKEN.findall(spaced(text))))
    return [each for each in words if each not in FILLER]


@lru_cache(maxsize=20_000)
def _coded(text: str, count: int) -> tuple[float, ...]:
    """Its first words, padded with row 0, which stands for none."""
    rows = [zlib.crc32(each.encode(errors="replace")) % BASE**2 for each in _tokens(text)]
    return tuple(part / BASE for row in (rows + [0] * count)[:count] for part in divmod(row, BASE))


def _unnamed(text: str, goal: Part) -> str:
    """The names of records differ from task to task, and teach nothing."""
    text = plain(text)
    for value in goal.values:
        text = text.replace(plain(value.text), " ") if len(value.text) > 1 else text
    return text


@lru_cache(maxsize=1_000)
def _of_goal(goal: Part) -> tuple[float, ...]:
    known = _tokens(f"{goal.verb} {goal.object}")
    rest = [each for each in _tokens(_unnamed(goal.sentence, goal)) if each not in known]
    rest.sort(key=lambda each: not each[0].isdigit())
    return _coded(goal.verb, VERB) + _coded(goal.object, OBJECT) + _coded(" ".join(rest), REST)


def _label(element: Element | None) -> str:
    return element.name or element.hint if element else ""


@lru_cache(maxsize=20_000)
def _of_control(label: str, href: str) -> tuple[float, ...]:
    leads_to = place(href).replace("/*", "").rpartition("/")[2] if href else ""
    return _coded(label, LABEL) + _coded(leads_to, ADDRESS)


class WordsEncoder:
    page_size = 2 * (VERB + OBJECT + REST + SUBJECT + LAST)
    candidate_size = 2 * (LABEL + ADDRESS)

    def encode(self, view: View) -> tuple[Floats, Floats]:
        subject = _unnamed(next(iter(view.page.subject), ""), view.goal)
        last = _label(view.last.element if view.last else None)
        page = _of_goal(view.goal) + _coded(subject, SUBJECT) + _coded(last, LAST)
        rows = [
            _of_control(
                _label(each.element) or each.text, each.element.href if each.element else ""
            )
            for each in view.candidates
        ]
        candidates = np.array(rows, np.float32).reshape(-1, self.candidate_size)
        return np.array(page, np.float32), candidates

    def blur(self, page: Floats, candidates: Floats, rng: np.random.Generator) -> None:
        """Forget some words of a batch, as a site that is worded otherwise would."""
        is_foreign = rng.random(len(page)) < _FOREIGN_PAGES
        for coded in (page, candidates):
            coded[is_foreign] = 0
            coded *= np.repeat(rng.random(coded[..., ::2].shape) >= _UNKNOWN_WORDS, 2, axis=-1)

    def network(self, layers: "Layers") -> Any:
        from rlbdd.encoders.embedding import Embedding

        return Embedding(layers)
