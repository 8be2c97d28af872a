"""What a run has changed on its site, and what it has left untried, in words."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rlbdd.browser.urls import path_of, place
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import marks_of, twins_of
from rlbdd.language.words import folded

_LONGEST_CHANGE = 240
_LATEST_KEPT = 3


@dataclass
class ChangeList:
    made: Counter[str] = field(default_factory=Counter)
    latest: list[str] = field(default_factory=list)  # sent since the site last worked after a reset
    untried: dict[str, str] = field(default_factory=dict)  # one for each kind
    deeds: Counter[str] = field(default_factory=Counter)  # how often each has reached the site
    owned: list[str] = field(default_factory=list)  # texts that tell the records that it made

    def add(self, effect: Effect, was_taken: bool) -> None:
        self.made.update([said := _in_words(effect)] * was_taken)
        self.latest = [*self.latest, said][-_LATEST_KEPT:]

    def leave_untried(self, effect: Effect) -> None:
        if effect.control:
            kind = f"{folded(effect.control.name or effect.control.hint)} {place(effect.page.url)}"
            self.untried.setdefault(kind, _pressing(effect))

    def restore(self, stored: Mapping[str, Any]) -> None:
        for name, kept in stored.items():
            own = getattr(self, name)
            own.extend(kept) if isinstance(own, list) else own.update(kept)


def _pressing(effect: Effect) -> str:
    control = effect.control
    row = marks_of(control)[1:2] if control and twins_of(control, effect.page) else ()
    label = (control.label or control.hint) if control else effect.outcome.action.text
    name = f'"{label}"' if label else "A control with no name"
    return " ".join([name, *(f'for "{each}"' for each in row), f"on {path_of(effect.page.url)}"])


def _in_words(effect: Effect) -> str:
    fields = ", ".join(each.in_words for each in effect.fields if each.is_changed)
    said = _pressing(effect) + f", with {fields}" * bool(fields)
    writes = (effect.writes or effect.outcome.writes)[:1]
    sent = "".join(f" ({each.method} {each.operation})" for each in writes)
    return said[:_LONGEST_CHANGE] + "…" * (len(said) > _LONGEST_CHANGE) + sent
