"""What a search has taught about one page, and the file that holds such lessons."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.pages import Seen
from rlbdd.packing import packed, unpacked
from rlbdd.whole_files import write_whole

FORMAT = 1


class Lesson(NamedTuple):
    seen: Seen
    right: NDArray[np.bool_]  # for each candidate; none is, on a page that is best given up
    steps: int  # decisions from here to the goal


def write_lessons(path: Path, lessons: Sequence[Lesson], about: Mapping[str, Any]) -> None:
    arrays: dict[str, Any] = {"about": packed({"format": FORMAT, **about})}
    if lessons:
        arrays |= {
            "pages": np.stack([each.seen.page for each in lessons]),
            "candidates": np.concatenate([each.seen.candidates for each in lessons]),
            "priors": np.concatenate([each.seen.prior for each in lessons]),
            "right": np.concatenate([each.right for each in lessons]),
            "widths": np.array([len(each.right) for each in lessons]),
            "steps": np.array([each.steps for each in lessons]),
        }
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    write_whole(path, content.getvalue())


def read_lessons(path: Path) -> tuple[list[Lesson], dict[str, Any]]:
    with np.load(path, allow_pickle=False) as stored:
        about = unpacked(stored["about"])
        if "pages" not in stored:
            return [], about
        ends = np.cumsum(stored["widths"])[:-1]
        rows, priors, right = (
            np.split(stored[it], ends) for it in ("candidates", "priors", "right")
        )
        seen = map(Seen, stored["pages"], rows, priors)
        return list(map(Lesson, seen, right, stored["steps"].tolist())), about
