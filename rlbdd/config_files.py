"""Refuses what Hydra and YAML would silently misread in a user's own config files."""

import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import yaml

from rlbdd.errors import UsageError

_TEXT_KEYS = ("data", "until")  # all under them is typed into a page, or looked for on one
_TICKS = ("true", "false", "yes", "no")


def config_folders(arguments: Sequence[str], shipped: Path) -> list[str]:
    """Those that the arguments name, checked."""
    folders = []
    words = [word for each in arguments for word in each.split("=", each.startswith("--"))]
    for flag, folder in pairwise(words):
        if flag not in ("--config-dir", "-cd") or Path(folder).resolve() == shipped:
            continue
        if not Path(folder).is_dir():
            raise UsageError(
                f"There is no folder {folder}: give the one that holds site/NAME.yaml."
            )
        for file in Path(folder).glob("*/*.yaml"):
            if (shipped / file.relative_to(folder)).exists():
                raise UsageError(
                    f"{file} has the name of a shipped file and would be ignored: rename it."
                )
            _check_texts(file)
        folders.append(str(Path(folder).resolve()))
    return folders


def import_from(folders: Sequence[str]) -> None:
    """A class that a config file names may stand in a Python file beside it."""
    sys.path += [folder for folder in folders if folder not in sys.path]


def _check_texts(file: Path) -> None:
    """YAML reads 01234 as 668, 10:30 as 630, 1.50 as 1.5 and NO as false."""
    for node in _bare_texts(yaml.compose(file.read_bytes()), is_text=False):
        read = yaml.safe_load(node.value)
        if isinstance(read, int | float) and str(read) != node.value and node.value not in _TICKS:
            raise UsageError(
                f"{file}, line {node.start_mark.line + 1}: YAML reads {node.value} as {read}: "
                "put it in quotes."
            )


def _bare_texts(node: yaml.Node | None, is_text: bool) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield from _bare_texts(value, is_text or key.value in _TEXT_KEYS)
    elif isinstance(node, yaml.ScalarNode) and is_text and not node.tag.endswith(":str"):
        yield node
