"""What a search has taught about one page, and the file that holds such examples."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.batches import Features
from rlbdd.core.packing import Arrays, npz_bytes, read_npz
from rlbdd.core.whole_files import write_whole


class Example(NamedTuple):
    seen: Features
    right: NDArray[np.bool_]  # for each candidate; none is, on a page that is best given up
    steps: int  # decisions from here to the goal


def write_examples(path: Path, examples: Sequence[Example], about: Mapping[str, Any]) -> None:
    arrays: Arrays = {}
    if examples:
        arrays = {
            "pages": np.stack([each.seen.page for each in examples]),
            "candidates": np.concatenate([each.seen.candidates for each in examples]),
            "priors": np.concatenate([each.seen.prior for each in examples]),
            "right": np.concatenate([each.right for each in examples]),
            "widths": np.array([len(each.right) for each in examples]),
            "steps": np.array([each.steps for each in examples]),
        }
    write_whole(path, npz_bytes(about, arrays))


def read_examples(path: Path) -> tuple[list[Example], dict[str, Any]]:
    about, stored = read_npz(path)
    if not stored:
        return [], about
    ends = np.cumsum(stored["widths"])[:-1]
    rows, priors, right = (np.split(stored[it], ends) for it in ("candidates", "priors", "right"))
    seen = map(Features, stored["pages"], rows, priors)
    return list(map(Example, seen, right, stored["steps"].tolist())), about
