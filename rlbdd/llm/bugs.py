"""The database of confirmed defects that testing prompts are refined from."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock
from pydantic import BaseModel

from rlbdd.core.documents import Unreadable, json_value
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, Format, of_known_format
from rlbdd.core.text_files import SAVED_BYTES, read_text
from rlbdd.core.whole_files import write_whole

SiteKind = Literal["personal", "institution", "documentation", "shop", "application", "other"]
_RECALLED, _OF_ONE_KIND = 12, 3


class Bug(BaseModel, extra="allow"):
    site_kind: SiteKind
    site: str = ""
    kind: str = ""
    message: str


class _File(BaseModel, extra="allow"):
    format: Format
    bugs: list[Bug]


class Bugs:
    def __init__(self, path: Path) -> None:
        """A file that cannot be read stops the run before it begins, and is never written over."""
        self._path = path
        self._read()

    def _read(self) -> _File:
        if not self._path.exists():
            return _File(format=FORMAT, bugs=[])
        try:
            stated = json_value(read_text(self._path, SAVED_BYTES))
            return _File.model_validate(of_known_format(stated, self._path))
        except (ValueError, Unreadable):
            raise UsageError(
                f"{self._path} is no bug database of format {FORMAT}: correct it, "
                "or name another file as review.bugs."
            ) from None

    def of(self, site_kind: SiteKind) -> list[Bug]:
        """The latest, and of many kinds."""
        recalled: list[Bug] = []
        for bug in reversed(self._read().bugs):
            alike = sum(each.kind == bug.kind for each in recalled if each.kind)
            if bug.site_kind == site_kind and alike < _OF_ONE_KIND:
                recalled.append(bug)
        return recalled[:_RECALLED]

    def add(self, site_kind: SiteKind, site: str, defects: Iterable[Mapping[str, Any]]) -> None:
        found = [
            Bug(site_kind=site_kind, site=site, kind=each["kind"], message=each["message"])
            for each in defects
        ]
        if not found:
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self._path}.lock"):
            stored = self._read()
            stored.bugs += [each for each in found if each not in stored.bugs]
            write_whole(self._path, json.dumps(stored.model_dump(), indent=1) + "\n")
