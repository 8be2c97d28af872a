"""The run folder, and the formats of its files."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from rlbdd.core.errors import UsageError
from rlbdd.core.model_usage import CALLS, REPLIES
from rlbdd.core.whole_files import write_whole
from rlbdd.run.checkpoint import CHECKPOINT

FORMAT = 1  # of each JSON file, and of episodes.csv
FAILURE = "failure.json"  # marks a run of a sweep that failed, or has not ended
SUITE = "suite.json"
OPINIONS = "opinions"  # of a model that reviewed the pages
_OURS = (
    "summary.json", "features", "defects.json", "episodes.csv", "maze.json", "report.html",
    "config.json", "replays.txt", "defects", CHECKPOINT, SUITE, CALLS, REPLIES, OPINIONS,
)  # fmt: skip
_INCIDENTAL = (("guards", "confirmed"), ("browser", "binary"), ("browser", "driver"))
STEPS = '"""Gives behave the steps that rlbdd writes."""\n\nimport rlbdd.bdd.steps  # noqa: F401\n'


def file_name_for(text: str) -> str:
    return "_".join(re.findall(r"\w+", text.lower()))[:60].strip("_") or "goal"


class RunFolder:
    def __init__(self, path: Path, mark: str = CHECKPOINT) -> None:
        """Fails now, and not after the run, if the results could not be saved.

        Files with our names are ours only beside `mark`.
        """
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
        if present and not (path / mark).exists():
            raise UsageError(f"{path / present[0]} is not from a run: choose another folder.")

    def read_json(self, name: str) -> dict[str, Any]:
        """Empty if the file is absent or damaged."""
        try:
            return dict(json.loads((self.path / name).read_bytes()))
        except (OSError, ValueError, TypeError, RecursionError):
            return {}

    def was_run_with(self, config: Mapping[str, Any], *but: str) -> bool:
        def essence(settings: Mapping[str, Any]) -> str:
            kept = {key: value for key, value in settings.items() if key not in ("format", *but)}
            for group, key in _INCIDENTAL:
                kept[group] = {**kept.get(group, {}), key: None}
            # A site's setting that is not set is as good as one that a release did not have yet.
            kept["site"] = {key: it for key, it in kept.get("site", {}).items() if it is not None}
            return json.dumps(kept, sort_keys=True)

        return essence(self.read_json("config.json")) == essence(config)

    def holds_unfinished_run(self, config: Mapping[str, Any]) -> bool:
        """One with these settings. Only the budget may differ."""
        return not (self.path / "summary.json").exists() and self.was_run_with(config, "budget")

    def holds_finished_run(self, config: Mapping[str, Any]) -> bool:
        ended_well = self.read_json("summary.json").get("interrupted") is False
        return ended_well and self.was_run_with(config)

    def set_earlier_run_aside(self, *but: str) -> None:
        present = [name for name in _OURS if (self.path / name).exists() and name not in but]
        if present:
            aside = next(
                each for n in count(1) if not (each := self.path / "earlier" / str(n)).exists()
            )
            aside.mkdir(parents=True)
            for name in present:
                (self.path / name).rename(aside / name)

    def write(self, name: str, content: str | bytes) -> Path:
        """A file is whole or absent, whenever the run ends."""
        return write_whole(self.path / name, content)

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

    def write_defects(self, files: Mapping[str, str | bytes]) -> None:
        """Their scenarios fail, so they stand apart from `features/`."""
        for name, content in files.items():
            self.write(name, content)
        if (self.path / "defects").exists():
            self.write("defects/steps/rlbdd_steps.py", STEPS)

    def write_feature(self, task: str, text: str | None) -> Path | None:
        """With no text, `features/` holds the steps alone."""
        self.write("features/steps/rlbdd_steps.py", STEPS)
        return self.write(f"features/{file_name_for(task)}.feature", text) if text else None
