"""Rewrites a tagged goal, so that the model learns a name's place and not the name."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from string import capwords

from rlbdd.language.requirements import LITERAL
from rlbdd.language.words import FILLER, stems
from rlbdd.training.wording.examples import Piece, TaggedGoal, listed

# How often each is done.
_SWAPPED, _QUOTED, _UNSTOPPED, _EXTENDED = 0.4, 0.15, 0.4, 0.2
_LOWER_CASE, _UPPER_CASE, _AS_LABELS = 0.06, 0.015, 0.08
_MOST_ADDED = 4
_QUOTES = "\"'“„«‘"
_SWITCHING = {
    "on": (
        "Turn on {}",
        "Turn {} on",
        "Switch {} on",
        "Enable {}",
        "Tick {}",
        "Check {}",
        "Set {} to on",
        "Activate {}",
    ),
    "off": (
        "Turn off {}",
        "Turn {} off",
        "Switch {} off",
        "Disable {}",
        "Untick {}",
        "Uncheck {}",
        "Set {} to off",
        "Deactivate {}",
    ),
}


def _shape(text: str) -> tuple[bool, ...]:
    marks = (r"^\W*\d", r"\d", r"@|://", r"^[A-Z]", r"^(\S+ ){4}")
    return tuple(bool(re.search(each, text)) for each in marks)


class Variety:
    def __init__(self, goals: Sequence[TaggedGoal], seed: int) -> None:
        self._random = random.Random(seed)
        self._texts: dict[tuple[bool, ...], list[str]] = defaultdict(list)
        for piece in (each for goal in goals for each in goal.pieces if each.tag in LITERAL):
            self._texts[_shape(piece.text)].append(piece.text)
        self._attributes = [
            (role.text, value)
            for goal in goals
            for role, gap, value in zip(goal.pieces, goal.pieces[1:], goal.pieces[2:], strict=False)
            if (role.tag, gap.text, value.tag, role.number) == ("role", " ", "value", value.number)
            if not re.search(r"(ed|ing)\b", role.text) and not stems(role.text) & FILLER
        ]

    def of(self, goal: TaggedGoal) -> TaggedGoal:
        chance, pieces, lines = self._random.random, list[Piece](), dict(goal.lines)
        with_role = {each.number for each in goal.pieces if each.tag == "role"}
        quoted = self._random.choice((0.6, 1.0)) * (chance() < _QUOTED)
        quoted *= not set(goal.sentence) & set(_QUOTES)
        as_labels = chance() < _AS_LABELS
        for piece in self._extended(goal):
            if piece.tag in LITERAL and chance() < _SWAPPED:
                piece = piece._replace(text=self._random.choice(self._texts[_shape(piece.text)]))
                if piece.number not in with_role:  # it was the text that told its field
                    lines.pop(piece.number, None)
            if as_labels and piece.tag in ("kind", "role") and not stems(piece.text) & FILLER:
                piece = piece._replace(text=capwords(piece.text))
            is_quoted = piece.tag in LITERAL and not piece.text[0].isdigit() and chance() < quoted
            pieces += [Piece('"'), piece, Piece('"')] if is_quoted else [piece]
        if (draw := chance()) < _LOWER_CASE + _UPPER_CASE:
            cased = str.lower if draw < _LOWER_CASE else str.upper
            pieces = [each._replace(text=cased(each.text)) for each in pieces]
        if chance() < _UNSTOPPED and not pieces[-1].tag:
            pieces[-1] = Piece(pieces[-1].text.removesuffix("."))
        return replace(goal, pieces=pieces, lines=lines)

    def switch_in_its_words(self, goal: TaggedGoal) -> TaggedGoal | None:
        """Writers were told to avoid a box's own words, which people often use."""
        choice, own = self._random.choice, (it for key in goal.lines for it in goal.lines[key])
        lines = [each for each in own if each.startswith(("on ", "off "))]
        if not lines or len(goal.parts) > 1:
            return None
        boxes, _, others = choice(lines).partition(" ! ")
        box = choice(listed(choice(boxes.split(" ; ")).partition(" ")[2]))
        state, said = choice(list(_SWITCHING)), choice((box, box, box.lower(), f'"{box}"'))
        template = choice(_SWITCHING[state])
        pieces = [Piece(template.format(said), "flag", "1")]
        if '"' in said or self._random.random() < _AS_LABELS:  # quotes end a span
            before, after = (it.strip() for it in template.split("{}"))
            quote, flags = (
                Piece('"' * ('"' in said)),
                [Piece(it, "flag", "1") for it in (before, after)],
            )
            pieces = [flags[0], Piece(" "), quote, Piece(box, "name"), quote]
            pieces = [*pieces, *[Piece(" "), flags[1]] * bool(after)]
        kept = {key: goal.lines[key] for key in ("way", "title", "form") if key in goal.lines}
        lines_of_it = kept | {"1": [f"{state} {box} ! {others}"]}
        return replace(goal, deeds=["switch"], pieces=pieces, lines=lines_of_it)

    def _extended(self, goal: TaggedGoal) -> list[Piece]:
        """Sometimes with more values, since few examples have as many as a long form."""
        pieces = goal.pieces[: -1 if goal.pieces[-1].text == "." else None]
        is_open = goal.deeds[-1] == "create" and pieces[-1].tag in ("value", "ref")
        if not (is_open and self._attributes) or self._random.random() > _EXTENDED:
            return goal.pieces
        added = self._random.choices(self._attributes, k=self._random.randint(1, _MOST_ADDED))
        for at, (role, value) in enumerate(added):
            is_listing = at or " with " in goal.sentence
            joint = " with " if not is_listing else " and " if at + 1 == len(added) else ", "
            number = f"+{at}"
            pieces += [Piece(joint), Piece(role, "role", number), Piece(" ")]
            pieces.append(value._replace(number=number))
        return pieces
