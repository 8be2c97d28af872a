"""Refuses what Hydra and YAML would silently misread in a user's own config files."""

import re
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from rlbdd.core.documents import naming
from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import read_bytes
from rlbdd.core.yaml_nodes import Keys, line_of, scalars_in, value_of, yaml_document

_TEXT_KEYS = ("data", "until")  # all under them is typed into a page, or looked for on one
_LIMIT_BYTES = 500_000  # Hydra is slow
_TICKS = ("true", "false", "yes", "no")


def config_folders(arguments: Sequence[str], shipped: Path) -> list[str]:
    """Those that the arguments name, checked."""
    folders, found, roots = list[str](), list[Path](), list[Path]()
    words = [word for each in arguments for word in each.split("=", each.startswith("--"))]
    for flag, folder in pairwise(words):
        if flag not in ("--config-dir", "-cd") or Path(folder).resolve() == shipped:
            continue
        if not Path(folder).is_dir():
            raise UsageError(
                f"There is no folder {folder}: give the one that holds site/NAME.yaml."
            )
        groups = [Path(folder, each.name) for each in shipped.iterdir() if each.is_dir()]
        nested = [file for each in groups for file in each.rglob("*.yaml")]
        files = sorted({*Path(folder).glob("*/*.yaml"), *nested})
        for file in files:
            if (shipped / file.relative_to(folder)).exists():
                raise UsageError(
                    f"{file} has the name of a shipped file and would be ignored: rename it."
                )
        found += files
        roots += Path(folder).glob("*.yaml")
        folders.append(str(Path(folder).resolve()))
    for file in _within_reach(arguments, found, roots):
        _check(file)
    return folders


def _within_reach(arguments: Sequence[str], files: list[Path], roots: list[Path]) -> list[Path]:
    """Hydra composes a file only if an argument names it, or a file that it composes does."""
    said = " ".join(arguments)
    if not re.search(r"(^| )[^- ]\S*=", said) or re.search(r"glob\(|\$\{", said):
        return files  # there is no telling
    reached: list[Path] = []
    while named := [
        each
        for each in (*files, *roots)
        if each not in reached and re.search(rf"(?<![\w-]){re.escape(each.stem)}(?![\w-])", said)
    ]:
        reached += named
        said = " ".join(read_bytes(each, _LIMIT_BYTES).decode(errors="replace") for each in named)
    return [each for each in files if each in reached]


def import_from(folders: Sequence[str]) -> None:
    """A class that a config file names may stand in a Python file beside it."""
    sys.path += [folder for folder in folders if folder not in sys.path]


def _check(file: Path) -> None:
    """YAML reads 01234 as 668, 10:30 as 630, 1.50 as 1.5 and NO as false."""
    try:
        text = read_bytes(file, _LIMIT_BYTES).decode()
    except UnicodeDecodeError:
        raise UsageError(f"{file} is not in UTF-8, as Hydra needs: save it so.") from None
    with naming(file):
        root = yaml_document(text, lambda keys: _is_text(keys) or "goal" in keys[-1:])
        for keys, node in scalars_in(root) if root else ():
            if _is_text(keys) and node.tag.endswith((":int", ":float", ":bool")):
                read = value_of(node)
                if str(read) != node.value and node.value not in _TICKS:
                    raise UsageError(
                        f"{file}, line {line_of(node)}: YAML reads {node.value} as {read}: "
                        "put it in quotes."
                    )


def _is_text(keys: Keys) -> bool:
    return any(each in _TEXT_KEYS for each in keys)
