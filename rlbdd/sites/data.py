"""All that a site has stored, and what has changed in it between two moments."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any, Literal, NamedTuple

Record = Mapping[str, Any]
Records = Mapping[tuple[Any, ...], Record]  # by the values of its key, which the record has too
Data = Mapping[str, Records]


class RecordChange(NamedTuple):
    kind: Literal["added", "changed", "removed"]
    table: str
    before: Record
    after: Record

    @property
    def columns(self) -> set[str]:
        """Those that differ."""
        names = {*self.before, *self.after}
        return {name for name in names if self.before.get(name) != self.after.get(name)}

    def __str__(self) -> str:
        if self.kind != "changed":
            return f"{self.kind} {self.table} {dict(self.after or self.before)}"
        moves = (
            f"{name}: {self.before.get(name)!r} -> {self.after.get(name)!r}"
            for name in sorted(self.columns)
        )
        return f"changed {self.table} {dict([*self.before.items()][:3])}: {', '.join(moves)}"


def changes_between(before: Data, after: Data, bookkeeping: Sequence[str]) -> list[RecordChange]:
    """`bookkeeping` has globs of what is left out: `TABLE`, or `TABLE.COLUMN`."""

    def counts(name: str) -> bool:
        return not any(fnmatchcase(name, glob) for glob in bookkeeping)

    def kept(table: str, record: Record) -> Record:
        return {name: value for name, value in _flat(record) if counts(f"{table}.{name}")}

    found: list[RecordChange] = []
    for table in filter(counts, sorted({*before, *after})):
        old, new = before.get(table, {}), after.get(table, {})
        added = [kept(table, new[key]) for key in new if key not in old]
        for key in (key for key in old if old[key] != new.get(key)):
            was = kept(table, old[key])
            if key in new:
                change = RecordChange("changed", table, was, kept(table, new[key]))
                found += [change] if change.columns else []
            elif again := next((each for each in added if _is_a_copy(each, was)), None):
                added.remove(again)
            else:
                found.append(RecordChange("removed", table, was, {}))
        found += [RecordChange("added", table, {}, each) for each in added]
    return found


def _is_a_copy(one: Record, other: Record) -> bool:
    """Saving a form often deletes a record's links to others, and writes them again."""
    return {**one, "id": None} == {**other, "id": None}


def _flat(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """A JSON object's keys are columns, as in `settings.theme`. What is empty is left out."""
    for name, value in record.items():
        if isinstance(value, str) and value.startswith("{"):
            with suppress(ValueError):
                value = json.loads(value)
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{name}.")
        elif value not in (None, "", []):  # a form saves "" where there was nothing
            yield f"{prefix}{name}", value
