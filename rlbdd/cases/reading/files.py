"""The cases in a file or a folder."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rlbdd.cases.case import Case
from rlbdd.cases.reading import delimited, lists, records
from rlbdd.core.documents import naming
from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import read_bytes, read_text

_READERS = {
    ".json": records.from_json,
    ".yaml": records.from_yaml,
    ".yml": records.from_yaml,
    ".csv": delimited.from_csv,
    ".tsv": delimited.from_csv,
    ".md": lists.from_text,
    ".markdown": lists.from_text,
    ".txt": lists.from_text,
}
_WORKBOOKS = (".xlsx", ".xlsm")
_ENDINGS = (*_READERS, *_WORKBOOKS)
_RESULTS = ("check.json", "features", "screenshots", "earlier", "model.json", "replies")
_LITTER = ("thumbs.db", "desktop.ini", "__macosx", "__pycache__")


def read_cases(path: Path) -> list[Case]:
    if not path.is_dir():
        return _read_file(path)
    cases: list[Case] = []
    unread: dict[Path, UsageError] = {}
    for file in _files_in(path, set()):
        try:
            if file.suffix.lower() not in _ENDINGS:
                raise UsageError(
                    f"{file} is no case file, and no step names it: "
                    f"move it, or save it as one of {', '.join(_ENDINGS)}."
                )
            cases += _read_file(file)
        except UsageError as error:
            unread[file] = error
    steps = (step for case in cases for step in case.steps)
    said = " ".join(f"{each.action} {each.data}" for each in steps)
    for file, fault in unread.items():
        is_an_upload = file.suffix and re.search(rf"(?<![\w.-]){re.escape(file.name)}(?!\w)", said)
        if not is_an_upload:
            raise fault
    if not cases:
        raise UsageError(f"{path} holds no case: give a file that ends in {', '.join(_ENDINGS)}.")
    return cases


def _files_in(folder: Path, seen: set[Path]) -> Iterator[Path]:
    seen.add(folder.resolve())
    try:
        entries = sorted(each for each in folder.iterdir() if not _is_aside(each))
    except OSError as error:
        raise UsageError(f"Cannot read {folder} ({error.strerror}): check the path.") from None
    for each in entries:
        if not each.is_dir():
            yield each
        elif each.resolve() not in seen:
            yield from _files_in(each, seen)


def _is_aside(path: Path) -> bool:
    if path.name.startswith((".", "~$")) or path.name.lower() in _LITTER:
        return True
    is_a_result = path.name in _RESULTS and path.with_name("check.json").exists()
    return is_a_result or (path.stem.lower() == "readme" and not path.is_dir())


def _read_file(path: Path) -> list[Case]:
    with naming(path):
        if path.suffix.lower() in _WORKBOOKS:
            from rlbdd.cases.reading.sheets import from_workbook

            cases = from_workbook(read_bytes(path))
        elif (text := unicodedata.normalize("NFC", read_text(path))).strip():
            cases = _READERS.get(path.suffix.lower(), lists.from_text)(text)
        else:
            raise UsageError(f"{path}:1: the file is empty: write a numbered list of steps in it.")
    numbers = [f" {number + 1}" if len(cases) > 1 else "" for number in range(len(cases))]
    return [
        replace(case, name=" ".join(case.name.split()) or path.stem + number, file=str(path))
        for case, number in zip(cases, numbers, strict=True)
    ]
