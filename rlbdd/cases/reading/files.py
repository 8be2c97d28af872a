"""The cases in a file or a folder."""

import unicodedata
from dataclasses import replace
from pathlib import Path

from rlbdd.cases.case import Case
from rlbdd.cases.reading import lists, records, tables
from rlbdd.cases.reading.columns import Unreadable
from rlbdd.errors import UsageError
from rlbdd.text_files import read_text

_READERS = {
    ".json": records.from_json,
    ".yaml": records.from_yaml,
    ".yml": records.from_yaml,
    ".csv": tables.from_csv,
    ".tsv": tables.from_csv,
    ".md": lists.from_text,
    ".markdown": lists.from_text,
    ".txt": lists.from_text,
}


def read_cases(path: Path) -> list[Case]:
    if not path.is_dir():
        return _read_file(path)
    files = [
        each
        for each in sorted(path.rglob("*"))
        if each.suffix.lower() in _READERS and each.is_file() and not _is_aside(each, path)
    ]
    if not files:
        raise UsageError(f"{path} holds no case: give a file that ends in {', '.join(_READERS)}.")
    return [case for each in files for case in _read_file(each)]


def _is_aside(file: Path, folder: Path) -> bool:
    is_hidden = any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    return is_hidden or file.stem.lower() == "readme" or file.name == "check.json"


def _read_file(path: Path) -> list[Case]:
    text = unicodedata.normalize("NFC", read_text(path))
    if not text.strip():
        raise UsageError(f"{path}:1: the file is empty: write a numbered list of steps in it.")
    try:
        cases = _READERS.get(path.suffix.lower(), lists.from_text)(text)
    except Unreadable as error:
        raise UsageError(f"{path}:{error.line}: {error}.") from None
    numbers = [f" {number + 1}" if len(cases) > 1 else "" for number in range(len(cases))]
    return [
        replace(case, name=" ".join(case.name.split()) or path.stem + number, file=str(path))
        for case, number in zip(cases, numbers, strict=True)
    ]
