"""A file of goals: a sentence on each line, or YAML with an endpoint and data for each."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node, ScalarNode

from rlbdd.core.documents import naming
from rlbdd.core.errors import UsageError
from rlbdd.core.output import file_name_for
from rlbdd.core.text_files import read_text
from rlbdd.core.yaml_nodes import json_document, line_of, yaml_document

_BULLET = re.compile(r"^([-*•]|\d+[.)])\s+")
_UNTIL = "=>"
_KEYS = ("name", "goal", "until", "data", "start", "after", "tags")
_TAGS = re.compile(r"@[^\s@#]+(\s+@[^\s@#]+)*")


@dataclass(frozen=True)
class ListedGoal:
    name: str
    line: int
    task: dict[str, Any] | None  # None: the site's own task of that name
    tags: tuple[str, ...] = ()  # for its scenarios, without their @


def read_goals(path: Path, tasks: Container[str]) -> list[ListedGoal]:
    """`tasks` are the names of the site's own."""
    is_yaml, entries = path.suffix.lower() in (".yaml", ".yml", ".json"), dict[str, ListedGoal]()
    for line, stated in (_from_yaml if is_yaml else _from_lines)(read_text(path), path):
        if unknown := [key for key in stated if key not in _KEYS]:
            raise UsageError(
                f"{path}:{line}: there is no key {unknown[0]}: use {', '.join(_KEYS)}."
            )
        goal, name = stated.get("goal"), stated.pop("name", "")
        tags = _tags(stated.pop("tags", ""), f"{path}:{line}")
        if not (isinstance(goal, str) and isinstance(name, str) and goal.strip()):
            raise UsageError(f"{path}:{line}: this goal has no sentence: give it under `goal`.")
        is_the_sites = goal in tasks and len(stated) == 1
        name = goal if is_the_sites else file_name_for(name or goal)
        if name in entries and entries[name].task == (None if is_the_sites else stated):
            raise UsageError(f"{path}:{line}: line {entries[name].line} has this goal: drop one.")
        if name in entries:
            name = next(it for n in count(len(entries) + 1) if (it := f"{name}_{n}") not in entries)
        entries[name] = ListedGoal(name, line, None if is_the_sites else stated, tags)
    if not entries:
        raise UsageError(f"{path} has no goal: write one sentence on each line.")
    return list(entries.values())


def _tags(stated: Any, where: str) -> tuple[str, ...]:
    texts = stated if isinstance(stated, list) else [stated]
    if not all(isinstance(each, str) and "#" not in each for each in texts):
        raise UsageError(f"{where}: these are no tags: give words, as in `tags: [billing, smoke]`.")
    return tuple(dict.fromkeys(re.findall(r"[^\s@,]+", " ".join(texts))))


def _from_lines(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """A line of tags is for the very next line, so a deleted goal leaves its tags to no other."""
    lines = [each.strip() for each in text.split("\n")]
    for number, (above, line) in enumerate(pairwise(["", *lines]), 1):
        if line and not line.startswith("#") and not _TAGS.fullmatch(line):
            goal, mark, until = map(str.strip, _BULLET.sub("", line).partition(_UNTIL))
            if mark and not until:
                raise UsageError(f"{path}:{number}: nothing follows {_UNTIL}: give a text there.")
            is_quoted = re.fullmatch(r'["“][^"“”]+["”]', until)
            ending = {"until": until[1:-1] if is_quoted else until} if until else {}
            yield number, {"goal": goal, **ending, "tags": above if _TAGS.fullmatch(above) else ""}


def _from_yaml(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    with naming(path):
        is_json = path.suffix.lower() == ".json"
        root = json_document(text) if is_json else yaml_document(text, lambda keys: True)
    if isinstance(root, MappingNode) and [key.value for key, _ in root.value] == ["goals"]:
        root = root.value[0][1]
    if isinstance(root, ScalarNode):
        raise UsageError(f"{path}:1: this is no list: begin each goal with a dash.")
    for item in root.value if root else ():
        key, node = item if isinstance(item, tuple) else (None, item)
        stated = _texts(node) if isinstance(node, MappingNode) else {"goal": _texts(node)}
        yield line_of(key or node), {"name": key.value if key else "", **stated}


def _texts(node: Node) -> Any:
    """Every value stays text: YAML would read the postcode 01234 as 668."""
    if isinstance(node, MappingNode):
        return {key.value: _texts(value) for key, value in node.value}
    return node.value if isinstance(node, ScalarNode) else list(map(_texts, node.value))
