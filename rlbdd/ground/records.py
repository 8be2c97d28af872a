"""How well each row of a list suits the description of a record."""

from collections.abc import Sequence

from rlbdd.ground.fields import option_scores
from rlbdd.ground.values import Value, terms
from rlbdd.language.model import language
from rlbdd.language.words import FILLER, stems

DESCRIBES = 0.5  # the least likeness of a row to its description
_MOST_CELLS = 6  # that the model reads


def likeness_of_rows(about: Value, rows: Sequence[Sequence[str]]) -> list[float]:
    """By their words, and by their meaning. From 1 up, a row has all its words."""
    words, found = terms(about.text) - FILLER, []
    read = [[it[:100] for it in row if stems(it)][:_MOST_CELLS] for row in rows]
    every = [cell for cells in read for cell in cells]
    alike = dict(zip(every, language().likeness(about.text, every), strict=True))
    likeliest = sorted(alike, key=alike.__getitem__)[-2 * _MOST_CELLS :]
    fits = zip(likeliest, option_scores(about, likeliest), strict=True)
    alike |= {cell: max(alike[cell], DESCRIBES) for cell, fit in fits if fit > 0}
    for row, cells in zip(rows, read, strict=True):
        shared = len(words & terms(" ".join(row))) / max(len(words), 1)
        found.append(shared + max([0, *(alike[each] for each in cells)]) * (1 - shared / 2))
    return found
