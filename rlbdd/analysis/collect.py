"""Finds the runs in a folder, and gathers them into tables."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from rlbdd.analysis.arms import name_arms
from rlbdd.analysis.csv_files import one_line
from rlbdd.analysis.run_folder import is_run, read_run
from rlbdd.analysis.tables import KINDS, CollectedTables, mark_duplicates, read_tables
from rlbdd.core.errors import UsageError

# Superseded runs, MLflow's copies of runs, and hidden folders.
_SKIPPED = re.compile(r"earlier/\d+|[0-9a-f]{32}/artifacts|.*/\.[^/]*")


def collect(folder: Path) -> CollectedTables:
    """From the run folders at any depth, or else from the tables collected in or below `folder`."""
    if not folder.is_dir():
        what = "is a file" if folder.exists() else "does not exist"
        raise UsageError(f"{folder} {what}: name a folder of runs or of collected tables.")
    found = dict(_walk(folder))
    if paths := [path for path, files in found.items() if is_run(files)]:
        return _gathered(folder, paths)
    collected = [path for path, files in found.items() if "runs.csv" in files]
    if folder in collected:
        return read_tables(folder)
    parts = [read_tables(each) for each in collected if len(collected) > 1]
    studies = {run.study for part in parts for run in part.runs}
    if len(studies) == 1 and None not in studies:
        return _joined(parts)
    remedy = f"name one study, such as {collected[0]}" if collected else "name a folder that does"
    raise UsageError(f"{folder} holds no run folders and no runs.csv: {remedy}.")


def _joined(parts: list[CollectedTables]) -> CollectedTables:
    """The parts of a study that was run in several places."""
    whole = CollectedTables()
    for part in parts:
        before = max((run.run for run in whole.runs), default=0)
        for name in KINDS:
            rows = getattr(part, name)
            getattr(whole, name).extend(
                it.model_copy(update={"run": before + it.run}) for it in rows
            )
    mark_duplicates(whole.runs)
    return whole


def _walk(folder: Path) -> Iterator[tuple[Path, set[str]]]:
    def refuse(error: OSError) -> None:
        raise UsageError(f"Cannot read {error.filename} ({error.strerror}): allow it, or move it.")

    seen = set()
    for parent, children, files in os.walk(folder, onerror=refuse, followlinks=True):
        path = Path(parent)
        if (real := path.resolve()) in seen:  # by a link
            children.clear()
            continue
        seen.add(real)
        children[:] = sorted(
            each for each in children if not _SKIPPED.fullmatch(f"{path.name}/{each}")
        )
        yield path, set(files)


def _gathered(folder: Path, paths: list[Path]) -> CollectedTables:
    recorded = []
    for number, path in enumerate(paths, 1):
        name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
        recorded.append(read_run(path, number, one_line(name) or "."))
    name_arms(recorded)
    tables = CollectedTables([each.run for each in recorded])
    mark_duplicates(tables.runs)
    for each in recorded:
        tables.episodes += each.episodes
        tables.defects += each.defects
        tables.places += each.places
        tables.routes += each.routes
    return tables
