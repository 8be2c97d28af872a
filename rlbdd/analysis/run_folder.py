"""Reads one run folder, whatever state it is in."""

import json
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from rlbdd.analysis.csv_files import fault_of, one_line, read_rows
from rlbdd.analysis.rows import (
    UNKNOWN,
    Damaged,
    Defect,
    EpisodeRow,
    PlaceRow,
    RouteStep,
    RunRow,
    RunStatus,
)
from rlbdd.analysis.tables import check_run
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import refuse_later_format
from rlbdd.run.checkpoint import CHECKPOINT, read_checkpoint

Json = Mapping[str, Any]
_NAMES = ("study", "variant", "site", "task", "agent", "encoder", "reward", "goal")
_LONGEST_MESSAGE = 200
_ABSOLUTE_PATH = re.compile(r"(?<![\w/.])(/[\w.-]+)(?:/[^\s/'\"]+)*/([^\s/'\"]+)")


@dataclass
class Recorded:
    run: RunRow
    config: Json
    episodes: list[EpisodeRow] = field(default_factory=list)
    defects: list[Defect] = field(default_factory=list)
    places: list[PlaceRow] = field(default_factory=list)
    routes: list[RouteStep] = field(default_factory=list)


def is_run(files: set[str]) -> bool:
    return bool(files & {"summary.json", "failure.json"}) or files >= {"config.json", CHECKPOINT}


def without_paths(text: str) -> str:
    """The tables get published, so they name no folder of this machine."""
    return _ABSOLUTE_PATH.sub(
        lambda found: f".../{found[2]}" if Path(found[1][:200]).is_dir() else found[0], text
    )


def read_run(path: Path, number: int, name: str) -> Recorded:
    label = {"run": number, "folder": name, "arm": UNKNOWN}
    try:
        if (path / "failure.json").exists():
            error = _json(path / "failure.json").get("error") or "It has not ended"
            return _lost(path, label, "failed", str(error))
        if not (path / "summary.json").exists():
            return _lost(path, label, "unfinished", "It was killed, or is still running")
        return _ended(path, label)
    except Damaged as fault:
        return _lost(path, label, "failed", f"Damaged: {fault}")


def _json(path: Path) -> Json:
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise Damaged(f"{path.name} cannot be read ({error.strerror})") from error
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{path.name} is not JSON") from error
    if not isinstance(content, dict):
        raise Damaged(f"{path.name} is not a JSON object")
    refuse_later_format(content.get("format"), path)
    return content


def _json_if_present(path: Path) -> Json:
    return _json(path) if path.exists() else {}


def _part(content: Json, key: str) -> Json:
    return part if isinstance(part := content.get(key), dict) else {}


def _ended(path: Path, label: Json) -> Recorded:
    summary, config = _json(path / "summary.json"), _json_if_present(path / "config.json")
    reward = json.dumps(config.get("reward"), sort_keys=True)
    stated = {
        **{key: config.get(key) for key in ("first", "enough", "variant")},
        **{key: one_line(each) if isinstance(each, str) else each for key, each in summary.items()},
        **{f"greedy_{key}": value for key, value in _part(summary, "greedy").items()},
        **{f"model_{key}": value for key, value in _part(summary, "model").items()},
        **label,
        **_of_training(summary),
        "inferred": _part(summary, "endpoint").get("inferred"),
        # The letter keeps a spreadsheet from taking it for a number.
        "reward_id": f"r{zlib.crc32(reward.encode()):08x}" if "reward" in config else None,
        "status": "interrupted" if summary.get("interrupted") else "finished",
        "error": "It was stopped before its end" if summary.get("interrupted") else None,
    }
    try:
        run = RunRow.model_validate(
            {key: value for key, value in stated.items() if value not in (None, "")}
        )
    except ValidationError as error:
        raise Damaged(f"summary.json {fault_of(error)}") from None
    recorded = Recorded(run, config, read_rows(path / "episodes.csv", EpisodeRow, run=run.run))
    for name, read in (("defects.json", _read_defects), ("maze.json", _read_maze)):
        try:
            if content := _json_if_present(path / name):
                read(content, recorded)
        except (KeyError, TypeError, AttributeError, ValidationError) as error:
            raise Damaged(f"{name} is not as a run writes it") from error
    check_run(run, recorded.episodes, len(recorded.defects))
    return recorded


def _of_training(summary: Json) -> Json:
    try:
        tries = summary.get("instances") or ()
        return {
            "trained_on": one_line(", ".join(summary.get("trained_on") or ())),
            "instances": len(tries) or None,
            "instances_solved": sum(each["solved"] for each in tries) if tries else None,
        }
    except (KeyError, TypeError) as error:
        raise Damaged("summary.json is not as a run writes it") from error


def _read_defects(content: Json, recorded: Recorded) -> None:
    for each in content["defects"]:
        texts = {
            key: one_line(without_paths(str(each.get(key, "")))[:_LONGEST_MESSAGE])
            for key in ("kind", "severity", "url", "message")
        }
        recorded.defects.append(Defect(run=recorded.run.run, found_at=each["found_at"], **texts))
    recorded.defects.sort(key=lambda defect: defect.found_at)


def _read_maze(maze: Json, recorded: Recorded) -> None:
    """Keeps the visits to each place, and one shortest way to it: the whole graph is large."""
    number = recorded.run.run
    place_of = {node["id"]: one_line(node["place"]) or "/" for node in maze["nodes"]}
    visits = Counter[str]()
    for node in {node["state"]: node for node in maze["nodes"]}.values():
        visits[place_of[node["id"]]] += node["visits"]
    links = defaultdict[str, set[str]](set)
    for edge in maze["edges"]:
        if edge["from"] in place_of and edge["to"] in place_of:
            links[place_of[edge["from"]]].add(place_of[edge["to"]])
    queue = sorted({place_of[node] for node in maze["starts"] if node in place_of})
    sources = {start: start for start in queue}
    for source in queue:
        for target in sorted(links[source] - sources.keys()):
            sources[target] = source
            queue.append(target)
    recorded.places = [
        PlaceRow(run=number, place=place, reached_from=sources.get(place), visits=visits[place])
        for place in sorted(set(place_of.values()))
    ]
    recorded.routes = [
        RouteStep(run=number, route=route, step=step, place=one_line(place) or "/")
        for route, places in enumerate(maze.get("routes") or [], 1)
        for step, place in enumerate(places, 1)
    ]


def _lost(path: Path, label: Json, status: RunStatus, error: str) -> Recorded:
    """A run with no results, under whatever names its files still give."""
    config, summary, failure = (
        _json_if_whole(path / f"{name}.json") for name in ("config", "summary", "failure")
    )
    about: Json = {}
    if not (summary or failure):
        with suppress(UsageError):
            about = read_checkpoint(path).about
    known: dict[str, Any] = dict.fromkeys(("site", "task", "agent"), UNKNOWN)
    for source in (config, about, summary, failure):
        for key, value in source.items():
            if key in _NAMES and isinstance(value, str) and one_line(value):
                known[key] = one_line(value)
            elif key in ("seed", "budget") and type(value) is int and 0 <= value < 2**63:
                known[key] = value
            elif key == "hints":
                known[key] = value is True
    error = one_line(without_paths(error)[:_LONGEST_MESSAGE])
    return Recorded(RunRow(**known, **label, status=status, error=error), config)


def _json_if_whole(path: Path) -> Json:
    try:
        return _json(path)
    except Damaged:
        return {}
