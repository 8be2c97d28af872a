"""The changes that a task asks of a site's data, and whether these and no others were made."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple, Self

from pydantic import Field, model_validator

from rlbdd.core.schemas import Strict
from rlbdd.goal.task import Endpoint
from rlbdd.sites.data import Record, RecordChange

Plain = str | int | float | bool | None


class DataVerdict(NamedTuple):
    has_deed: bool
    others: Sequence[RecordChange] | None = None  # None: they were not looked for

    @property
    def passes(self) -> bool:
        return self.has_deed and not self.others


class WantedChange(Strict):
    """One of `added`, `changed` and `removed` names the table."""

    added: str | None = None
    changed: str | None = None
    removed: str | None = None
    where: dict[str, Plain] = Field(default_factory=dict)  # the record's values before
    values: dict[str, Plain] = Field(default_factory=dict)  # and after
    name: str | None = None  # later ones may then write its `id` as $NAME

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if [self.added, self.changed, self.removed].count(None) != 2:
            raise ValueError("name a table under one of `added`, `changed` and `removed`")
        if (self.added and self.where) or (self.removed and self.values):
            raise ValueError("an added record has only `values`, and a removed one only `where`")
        if self.changed and not self.values:
            raise ValueError("a changed record needs its new `values`")
        return self

    def is_about(self, change: RecordChange, ids: Record) -> bool:
        is_its_table = getattr(self, change.kind) == change.table
        return is_its_table and _held(self.where, change.before, ids) == self.where.keys()

    def is_met_by(self, change: RecordChange, ids: Record) -> bool:
        has_values = _held(self.values, change.after, ids) == self.values.keys()
        is_new = not self.changed or bool(change.columns & self.values.keys())
        return self.is_about(change, ids) and has_values and is_new


class WantedChanges(Strict):
    """A task's `check`, where it has the key `changes`."""

    changes: list[WantedChange]  # each is met by one record
    also: list[WantedChange] = Field(default_factory=list)  # what may follow, in any number
    page: Endpoint = Endpoint()  # what must be shown at the end

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.changes or self.page):
            raise ValueError("with no changes, it needs a `page`")
        if self.page.element:
            raise ValueError("`page` takes a `url` or a `text`")
        return self

    def verdict(self, made: Iterable[RecordChange]) -> DataVerdict:
        """On the data alone."""
        free, ids = list(made), dict[str, Any]()
        met: list[tuple[RecordChange, Iterable[str]]] = []
        for wanted in self.changes:
            if change := next((each for each in free if wanted.is_met_by(each, ids)), None):
                free.remove(change)
                met.append((change, wanted.values if wanted.changed else change.columns))
                if wanted.name:
                    ids[f"${wanted.name}"] = (change.after or change.before).get("id")
        others = [
            change
            for change, columns in [*met, *((each, ()) for each in free)]
            if change.columns - {*columns} - self._what_follows(change, ids)
        ]
        return DataVerdict(len(met) == len(self.changes), others)

    def _what_follows(self, change: RecordChange, ids: Record) -> set[str]:
        """The change's columns that `also` accounts for."""
        columns = set[str]()
        for each in self.also:
            if each.changed and each.is_about(change, ids):
                columns |= _held(each.values, change.after, ids)
            elif each.is_met_by(change, ids):
                columns |= change.columns
        return columns


def _held(wanted: Mapping[str, Plain], record: Record, ids: Record) -> set[str]:
    """The columns that have the wanted value."""
    return {name for name, it in wanted.items() if _is(record.get(name), ids.get(str(it), it))}


def _is(stored: Any, wanted: Plain) -> bool:
    """A number goes by its amount, and a text in any letter case, with * for any part of it."""
    if isinstance(wanted, str):
        text = "" if stored is None else str(stored).strip()
        pattern = ".*".join(map(re.escape, wanted.split("*")))
        return re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL) is not None
    if stored == wanted or wanted is None or isinstance(wanted, bool):
        return bool(stored == wanted)
    try:
        return Decimal(str(stored)) == Decimal(str(wanted))
    except InvalidOperation:
        return False
