"""The folder that healing leaves: the features, a diff and a report."""

import os
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from difflib import unified_diff
from pathlib import Path
from typing import Any, get_args

from rlbdd.bdd.files import FeatureFile
from rlbdd.bdd.steps_file import STEPS, STEPS_FILE
from rlbdd.core.errors import UsageError
from rlbdd.core.output import OutputFolder, beside
from rlbdd.core.privacy import without_tokens
from rlbdd.heal.edits import lines_in
from rlbdd.heal.scenario import HealStatus
from rlbdd.heal.suite import FileHealing

DIFF, REPORT = "heal.diff", "heal.json"


def root_of(file: FeatureFile) -> Path:
    """The features folder that the file was found in."""
    return file.path.parents[len(file.relative.parts) - 1]


def has_steps_of_its_own(file: FeatureFile) -> bool:
    sources = (
        each.read_text(errors="replace")
        for folder in _step_folders(file)
        for each in folder.rglob("*.py")
    )
    return any("behave" in each.replace(STEPS, "") or "@" in each for each in sources)


def _step_folders(file: FeatureFile) -> list[Path]:
    """Behave looks for them upwards from the feature."""
    return [each / "steps" for each in file.path.resolve().parents if (each / "steps").is_dir()][:1]


class HealedFolder(OutputFolder):
    def __init__(self, folder: Path, given: Sequence[str], files: Sequence[FeatureFile]) -> None:
        """Refuses a folder in which anything would be lost."""
        self.features = folder / "features"
        self._files = files
        self._whole = [
            root_of(each) for each in files if not any(Path(one) == each.path for one in given)
        ]
        target = self.features.resolve()
        for root in {root_of(each).resolve() for each in files}:
            if root.is_relative_to(target):
                raise UsageError(f"{self.features} holds the features to heal: give another --out.")
        if any(target.is_relative_to(each.resolve()) for each in self._whole):
            raise UsageError(f"{folder} is among the features to heal: give an --out beside them.")
        if twice := [
            name for name, count in Counter(each.relative for each in files).items() if count > 1
        ]:
            raise UsageError(f"Two files are called {twice[0]}: heal their folders one at a time.")
        super().__init__(folder, ("features", DIFF, REPORT), "an earlier healing", beside(REPORT))

    def save(self, url: str, healings: Sequence[FileHealing]) -> None:
        self.set_earlier_run_aside()
        self._copy_companions()
        for file in (each.file for each in healings):
            self.write("features" / file.relative, file.text.encode(file.encoding))
        self.write(DIFF, "".join(line for each in healings for line in _diff(each)))
        self.write_json(REPORT, _report(url, healings))

    def _copy_companions(self) -> None:
        """Whatever else behave needs."""
        ignore = shutil.ignore_patterns("__pycache__", ".*")
        options: dict[str, Any] = {
            "ignore": ignore,
            "dirs_exist_ok": True,
            "copy_function": shutil.copyfile,
            "ignore_dangling_symlinks": True,
        }
        self.features.mkdir(exist_ok=True)
        for root in dict.fromkeys(self._whole):
            shutil.copytree(root, self.features, **options)
        for steps in dict.fromkeys(
            folder for each in self._files for folder in _step_folders(each)
        ):
            if not (self.features / "steps").exists():
                shutil.copytree(steps, self.features / "steps", **options)
                if (hooks := steps.with_name("environment.py")).exists():
                    shutil.copyfile(hooks, self.features / hooks.name)
        for folder, _, _ in os.walk(self.features):
            Path(folder).chmod(Path(folder).stat().st_mode | 0o700)
        if not (self.features / "steps").exists():
            self.write(f"features/{STEPS_FILE}", STEPS)


def _diff(healing: FileHealing) -> Iterator[str]:
    name = healing.file.relative.as_posix()
    old, new = lines_in(healing.original.text), lines_in(healing.file.text)
    for line in unified_diff(old, new, f"a/{name}", f"b/{name}"):
        yield line if line.endswith(("\n", "\r")) else f"{line}\n\\ No newline at end of file\n"


def totals(healings: Sequence[FileHealing]) -> dict[str, int]:
    counts = Counter(result.status for each in healings for result in each.results.values())
    return {status: counts[status] for status in get_args(HealStatus)}


def _report(url: str, healings: Sequence[FileHealing]) -> dict[str, Any]:
    scenarios = [
        {
            "file": healing.file.relative.as_posix(),
            "line": (scenario := healing.original.scenarios[number]).example_line or scenario.line,
            "name": scenario.name,
            "status": result.status,
            "cause": result.cause,
            "note": result.note,
            "changes": [asdict(each) for each in result.changes],
            "actions": result.actions,
        }
        for healing in healings
        for number, result in sorted(healing.results.items())
    ]
    is_whole = len(scenarios) == sum(len(each.original.scenarios) for each in healings)
    return {
        "url": without_tokens(url),
        "finished": is_whole,
        "totals": totals(healings),
        "scenarios": scenarios,
    }
