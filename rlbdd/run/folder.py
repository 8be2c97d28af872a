"""The folder of a run: its files, and whether it holds a run with given settings."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rlbdd.bdd.steps_file import STEPS, STEPS_FILE
from rlbdd.core.model_usage import CALLS, REPLIES
from rlbdd.core.output import OutputFolder, beside, file_name_for
from rlbdd.core.privacy import without_query_tokens
from rlbdd.run.checkpoint import CHECKPOINT

FAILURE = "failure.json"  # marks a run of a sweep that failed, or has not ended
SUITE = "suite.json"
UNSURE = "unsure"  # a route that may have done the deed
PROPOSED = "proposed"  # by a hunt: goals, and a memory of the site
RECORDED = "recorded"  # all that a person did
OPINIONS = "opinions"  # of a model that reviewed the pages
TRACE = "trace"  # what the report's trace is drawn from
_OURS = (
    "summary.json", "features", "defects.json", "episodes.csv", "maze.json", "report.html",
    "config.json", "replays.txt", "defects", CHECKPOINT, SUITE, CALLS, REPLIES, OPINIONS, UNSURE,
    PROPOSED, RECORDED, TRACE,
)  # fmt: skip
_INCIDENTAL = (("guards", "confirmed"), ("browser", "binary"), ("browser", "driver"))


class RunFolder(OutputFolder):
    def __init__(self, path: Path, mark: str = CHECKPOINT) -> None:
        """Files with a run's names are a run's only beside `mark`."""
        super().__init__(path, _OURS, "a run", beside(mark))

    def write(self, name: str | Path, content: str | bytes) -> Path:
        """Tokens are hidden only here, since exploring and a defect's id need whole addresses."""
        if isinstance(content, str):
            content = without_query_tokens(content)
        return super().write(name, content)

    def was_run_with(self, config: Mapping[str, Any], *but: str) -> bool:
        def essence(settings: Mapping[str, Any]) -> str:
            kept = {key: value for key, value in settings.items() if key not in ("format", *but)}
            for group, key in _INCIDENTAL:
                kept[group] = {**kept.get(group, {}), key: None}
            # A setting that is not set is as good as one that a release did not have yet.
            for group in ("site", "until", "guards"):
                kept[group] = {key: it for key, it in kept.get(group, {}).items() if it}
            kept = {key: it for key, it in kept.items() if it is not None}
            return json.dumps(kept, sort_keys=True)

        return essence(self.read_json("config.json")) == essence(config)

    def holds_unfinished_run(self, config: Mapping[str, Any]) -> bool:
        """One with these settings. Only the budget may differ."""
        return not (self.path / "summary.json").exists() and self.was_run_with(config, "budget")

    def holds_finished_run(self, config: Mapping[str, Any]) -> bool:
        ended_well = self.read_json("summary.json").get("interrupted") is False
        # The first release had no memory, and another default encoder.
        others = () if "memory" in self.read_json("config.json") else ("encoder",)
        return ended_well and self.was_run_with(config, *others)

    def write_defects(self, files: Mapping[str, str | bytes]) -> None:
        """Their scenarios fail, so they stand apart from `features/`."""
        for name, content in files.items():
            self.write(name, content)
        if (self.path / "defects").exists():
            self.write(f"defects/{STEPS_FILE}", STEPS)

    def write_feature(self, task: str, text: str | None) -> Path | None:
        """With no text, `features/` holds the steps alone."""
        self.write(f"features/{STEPS_FILE}", STEPS)
        return self.write(f"features/{file_name_for(task)}.feature", text) if text else None
