"""A suite's own files, made from the run folders of its goals."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from rlbdd.core.text_files import read_text
from rlbdd.run.folder import SUITE, RunFolder
from rlbdd.run.report.page import template

GOALS = "goals"
_NOT_RUN = {
    "goal_reached": False, "verified": None, "actions": 0, "actions_to_goal": None,
    "scenarios": 0, "unverified_scenarios": 0,
}  # fmt: skip


def _tagged(feature: str, tags: Sequence[str]) -> str:
    """Here and not in a goal's run, so that changing its tags does not make it run again."""
    line = f"  {' '.join(f'@{each}' for each in tags)}\n" * bool(tags)
    return re.sub(r"^(?=  Scenario:)", lambda _: line, feature, flags=re.MULTILINE)


def gather_suite(
    folder: RunFolder,
    goals: Mapping[str, str],
    tags: Mapping[str, Sequence[str]],
    done: Collection[str],
    errors: Mapping[str, str],
) -> dict[str, Any]:
    """`goals` are the sentences, by name. suite.json is written last."""
    folder.set_earlier_run_aside()
    folder.write_feature("", None)
    rows, found = (
        list[dict[str, Any]](),
        dict[str, dict[str, Any]]({"defects": {}, "notes": {}, "known": {}}),
    )
    for name, goal in goals.items():
        own = f"{GOALS}/{name}"
        summary = folder.read_json(f"{own}/summary.json") if name in done else _NOT_RUN
        error = errors.get(name, "" if name in done else "The suite was stopped before this goal.")
        tagged = {"tags": list(tags[name])} if tags[name] else {}
        rows.append({"name": name, "goal": goal, **tagged, "error": error})
        rows[-1] |= {key: summary[key] for key in _NOT_RUN}
        if name not in done:
            continue
        for file in (folder.path / own / "features").glob("*.feature"):
            folder.write(f"features/{name}.feature", _tagged(read_text(file), tags[name]))
        reports = folder.read_json(f"{own}/defects.json")
        for group, by_id in found.items():
            for each in reports[group]:
                files = {
                    key: f"{own}/{each[key]}" for key in ("screenshot", "scenario") if key in each
                }
                by_id.setdefault(each["id"], each | files | {"goal": name})
    folder.write_json("defects.json", {group: [*by_id.values()] for group, by_id in found.items()})
    suite = {
        "goals": rows,
        "actions": sum(each["actions"] for each in rows),
        "scenarios": sum(each["scenarios"] for each in rows),
        "defects": len(found["defects"]),
    }
    page = template("suite").render(suite=suite, defects=found["defects"].values())
    folder.write("report.html", page)
    folder.write_json(SUITE, suite)
    return suite
