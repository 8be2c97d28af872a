"""The run folder, and the formats of its files."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.errors import UsageError

FORMAT = 1  # of summary.json, defects.json, maze.json, episodes.csv and the checkpoint
CHECKPOINT = "checkpoint.npz"
_OURS = (
    "summary.json", "features", "defects.json", "episodes.csv", "maze.json", "report.html",
    "config.json", CHECKPOINT,
)  # fmt: skip
_STEPS = '"""Gives behave the steps that rlbdd writes."""\n\nimport rlbdd.bdd.steps  # noqa: F401\n'


class RunFolder:
    def __init__(self, path: Path) -> None:
        """Fails now, and not after the run, if the results could not be saved."""
        self.path = path
        try:
            path.mkdir(parents=True, exist_ok=True)
            self.write(".probe", "")
            (path / ".probe").unlink()
        except OSError as error:
            raise UsageError(
                f"Cannot write to {path} ({error.strerror}): choose another folder."
            ) from error
        present = [name for name in _OURS if (path / name).exists()]
        if present and not (path / CHECKPOINT).exists():
            raise UsageError(f"{path / present[0]} is not from a run: choose another folder.")

    def set_earlier_run_aside(self) -> None:
        present = [name for name in _OURS if (self.path / name).exists()]
        if present:
            aside = next(
                each for n in count(1) if not (each := self.path / "earlier" / str(n)).exists()
            )
            aside.mkdir(parents=True)
            for name in present:
                (self.path / name).rename(aside / name)

    def write(self, name: str, content: str | bytes) -> Path:
        """A file is whole or absent, whenever the run ends."""
        target = self.path / name
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.partial")
        partial.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
        return partial.replace(target)

    def write_json(self, name: str, content: Mapping[str, Any]) -> None:
        self.write(
            name, json.dumps({"format": FORMAT, **content}, indent=1, ensure_ascii=False) + "\n"
        )

    def write_episodes(self, rows: Sequence[Mapping[str, Any]]) -> None:
        text = io.StringIO()
        columns = dict.fromkeys(["format", *(key for row in rows for key in row)])
        writer = csv.DictWriter(text, list(columns), lineterminator="\n")
        writer.writeheader()
        writer.writerows({"format": FORMAT, **row} for row in rows)
        self.write("episodes.csv", text.getvalue())

    def write_feature(self, task: str, text: str | None) -> Path | None:
        """With no text, `features/` holds the steps alone."""
        self.write("features/steps/rlbdd_steps.py", _STEPS)
        name = "_".join(re.findall(r"\w+", task.lower()))[:60].strip("_") or "goal"
        return self.write(f"features/{name}.feature", text) if text else None

    def write_checkpoint(
        self, about: Mapping[str, Any], weights: Mapping[str, NDArray[Any]]
    ) -> None:
        content = io.BytesIO()
        arrays: dict[str, Any] = {f"weights/{name}": each for name, each in weights.items()}
        np.savez_compressed(content, about=json.dumps({"format": FORMAT, **about}), **arrays)
        self.write(CHECKPOINT, content.getvalue())


def read_checkpoint(path: Path) -> dict[str, NDArray[Any]]:
    """The weights in a checkpoint, or in a run folder's."""
    path = path / CHECKPOINT if path.is_dir() else path
    try:
        with np.load(path, allow_pickle=False) as stored:
            version = json.loads(str(stored["about"]))["format"]
            weights = {
                name.removeprefix("weights/"): stored[name] for name in stored if name != "about"
            }
    except (OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile) as error:
        raise UsageError(
            f"{path} is not a checkpoint: name a run folder or its {CHECKPOINT}."
        ) from error
    if version > FORMAT:
        raise UsageError(f"{path} is of format {version}, from a later rlbdd: upgrade.")
    return weights
