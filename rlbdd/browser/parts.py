"""What goes into each box of a code, and into each segment of a date or time."""

import re
from itertools import accumulate, pairwise
from typing import Any

from rlbdd.language.words import day

Part = dict[str, Any]  # what it has `held`, and its `size` or its `unit`

_TIME = re.compile(r"T?(\d\d?):(\d\d)(?::(\d\d))?\s*(?:([ap])\.?m\.?)?", re.IGNORECASE)
_DATE_UNITS = ("year", "month", "day")


def pieces_for(parts: list[Part], text: str) -> list[str] | None:
    """One for each part; None if the text does not fit them."""
    if not text:
        return [""] * len(parts)
    return _for_boxes(parts, text) if "size" in parts[0] else _for_segments(parts, text)


def _for_boxes(parts: list[Part], text: str) -> list[str] | None:
    bare, ends = re.sub(r"[\W_]", "", text), [0, *accumulate(each["size"] for each in parts)]
    bare = text if len(text) == ends[-1] and " " not in text else bare
    return [bare[start:end] for start, end in pairwise(ends)] if len(bare) <= ends[-1] else None


def _for_segments(parts: list[Part], text: str) -> list[str] | None:
    units, pieces = [each["unit"] for each in parts], {}
    if time := _TIME.search(text):
        hour = int(time[1]) % 12 + 12 * (time[4].lower() == "p") if time[4] else int(time[1])
        pieces = {"minute": time[2], "second": time[3] or "00", "period": "AP"[hour >= 12]}
        pieces["hour"] = f"{(hour - 1) % 12 + 1 if 'period' in units else hour:02}"
        text = text.replace(time[0], "").strip(" ,")
    if date := day(text):
        pieces |= zip(_DATE_UNITS, date.isoformat().split("-"), strict=True)
    elif numbers := re.findall(r"\d+", text):  # in the field's own order, unless the year leads
        order = [each for each in units if each in _DATE_UNITS]
        order = sorted(order, key=_DATE_UNITS.index) if len(numbers[0]) == 4 else order
        if len(order) != len(numbers):
            return None
        pieces |= zip(order, (each.zfill(2) for each in numbers), strict=True)
    return [pieces[each] for each in units] if set(units) <= set(pieces) else None


def holds_piece(part: Part, piece: str) -> bool:
    held: str = re.sub(r"[\W_]", "", part["held"]).lower()
    if "size" in part:
        return bool(part["held"].lower() == piece.lower())
    if not piece:
        return not held.isdigit()
    if piece.isdigit():
        return int(piece) in (int(held) if held.isdigit() else None, part["number"])
    return held.startswith(piece.lower())
