"""The kinds of record and the wording that generated sites are made of."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@dataclass(frozen=True)
class Field:
    label: str
    holds: str = "text"  # number, money, date, email, phone, url, long, choice, flag or link
    options: tuple[str, ...] = ()

    @classmethod
    def of(cls, stated: str) -> "Field":
        label, _, holds = stated.partition(":")
        return cls(label, holds or "text")


@dataclass(frozen=True)
class RecordKind:
    noun: str
    plural: str
    fields: tuple[Field, ...]  # the first names the record
    named: str = "title"
    under: str = ""  # its group in the menu
    parent: str = ""  # the kind whose records hold those of this one
    beside: str = ""  # the kind whose list links to this one's
    lines: str = ""  # the kind that each of its lines picks
    deeds: tuple[tuple[str, str], ...] = ()  # a button's label, and the state that it leaves
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class SettingsTopic:
    noun: str
    under: str  # "user" or "settings"
    pages: tuple[str, ...]
    fields: tuple[Field, ...]

    @property
    def kind(self) -> RecordKind:
        return RecordKind(self.noun, self.noun, ())


def _read(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(Path(__file__).with_name(f"{name}.yaml").read_bytes(), loader)


def _kind(noun: str, stated: Mapping[str, Any]) -> RecordKind:
    plural = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", noun)) + "s"
    choices = stated.get("choices", {})
    fields = (
        *map(Field.of, stated["fields"]),
        *(Field(each.capitalize(), "link") for each in stated.get("links", ())),
        *(Field(label, "choice", tuple(map(str, choices[label]))) for label in choices),
        *(Field(each, "flag") for each in stated.get("flags", ())),
    )
    return RecordKind(
        noun,
        stated.get("plural", plural),
        fields,
        parent=stated.get("in", ""),
        deeds=tuple(map(tuple, stated.get("deeds", ()))),
        also=tuple(stated.get("also", ())),
        **{key: stated[key] for key in ("named", "under", "beside", "lines") if key in stated},
    )


@cache
def themes() -> dict[str, dict[str, RecordKind]]:
    return {
        theme: {noun: _kind(noun, stated) for noun, stated in kinds.items()}
        for theme, kinds in _read("themes").items()
    }


@cache
def preferences() -> list[SettingsTopic]:
    return [
        SettingsTopic(
            noun, each["under"], tuple(each["page"]), tuple(map(Field.of, each["fields"]))
        )
        for noun, each in _read("preferences").items()
    ]


@cache
def labels_by_slot() -> dict[str, list[Any]]:
    """For each slot, the labels that it may have, commonest first."""
    return dict(_read("wording"))
