"""Rewrites a tagged goal, so that the model learns a name's place and not the name."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from rlbdd.language.requirements import LITERAL
from rlbdd.training.wording.examples import Piece, TaggedGoal

_SWAPPED, _QUOTED, _LOWER_CASE, _UNSTOPPED = 0.4, 0.08, 0.08, 0.4  # how often each is done
_QUOTES = "\"'“„«‘"


def _shape(text: str) -> tuple[bool, ...]:
    marks = (r"^\W*\d", r"\d", r"@|://", r"^[A-Z]", r"^(\S+ ){4}")
    return tuple(bool(re.search(each, text)) for each in marks)


class Variety:
    def __init__(self, goals: Sequence[TaggedGoal], seed: int) -> None:
        self._random = random.Random(seed)
        self._texts: dict[tuple[bool, ...], list[str]] = defaultdict(list)
        for piece in (each for goal in goals for each in goal.pieces if each.tag in LITERAL):
            self._texts[_shape(piece.text)].append(piece.text)

    def of(self, goal: TaggedGoal) -> TaggedGoal:
        chance, pieces, lines = self._random.random, list[Piece](), dict(goal.lines)
        with_role = {each.number for each in goal.pieces if each.tag == "role"}
        quotes = chance() < _QUOTED and not set(goal.sentence) & set(_QUOTES)
        for piece in goal.pieces:
            if piece.tag in LITERAL and chance() < _SWAPPED:
                piece = piece._replace(text=self._random.choice(self._texts[_shape(piece.text)]))
                if piece.number not in with_role:  # it was the text that told its field
                    lines.pop(piece.number, None)
            is_quoted = quotes and piece.tag in LITERAL and not piece.text[0].isdigit()
            pieces += [Piece('"'), piece, Piece('"')] if is_quoted else [piece]
        if chance() < _LOWER_CASE:
            pieces = [each._replace(text=each.text.lower()) for each in pieces]
        if chance() < _UNSTOPPED and not pieces[-1].tag:
            pieces[-1] = Piece(pieces[-1].text.removesuffix("."))
        return replace(goal, pieces=pieces, lines=lines)
