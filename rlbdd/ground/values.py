"""One requirement of a sentence, and whether a text of the page has it."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar, cast

from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.typed_values import is_masked_as
from rlbdd.ground.comparing import says
from rlbdd.language.days import days_of, shows_days
from rlbdd.language.requirements import Question
from rlbdd.language.words import mentions, number, plain, stems

# The text model's score for each label: above zero where it answers the question.
Fits = Callable[[Question, Sequence[str]], list[float]]
Tag = Literal["name", "detail", "value", "ref", "pick", "flag", "about", "not"]
Texts = TypeVar("Texts", str, tuple[str, ...])
Answer = TypeVar("Answer")

_FRESH_PART = re.compile(rf"\d{{8}}(?!\d)|{UNIQUE}")
_LONGEST_LABEL = 200
_FIGURES = re.compile(r"\d+")


def nothing_fits(question: Question, labels: Sequence[str]) -> list[float]:
    return [-10.0] * len(labels)


def terms(text: str) -> frozenset[str]:
    return stems(text).union(_FIGURES.findall(text))


@dataclass(frozen=True)
class Value:
    """One requirement. docs/text-model.md says what each tag means."""

    text: str
    name: str = ""  # the words for its role: "email" in `with email a@b.c`
    tag: Tag = "value"
    at: int = 0  # where the sentence has it
    old: str = field(default="", compare=False)  # what its field holds now
    kind: str = field(default="", compare=False)  # the words for its part's kind of record
    is_quoted: bool = field(default=False, compare=False)
    possible: frozenset[str] = field(default=frozenset(), compare=False)  # tags, by the model
    counts: "Value | None" = field(default=None, compare=False)  # "Tea" for the 3 in "3 of Tea"
    is_counted: bool = field(default=False, compare=False)
    fits: Fits = field(default=nothing_fits, compare=False, repr=False)
    # Longer names of other records, as the site shows them: "Green Tea Gift Box" for "Green Tea".
    rivals: set[str] = field(default_factory=set, compare=False, repr=False)

    @property
    def refers(self) -> bool:
        """It picks out something that exists."""
        return self.tag in ("name", "detail", "ref")

    @property
    def identifies(self) -> bool:
        """It says which record is acted on."""
        return self.tag in ("name", "detail")

    @property
    def may_be_new(self) -> bool:
        """It is a text to type, or may be one: `Send the message "Hello"`."""
        return self.tag == "value" or (self.refers and "value" in self.possible)

    @property
    def is_literal(self) -> bool:
        """The site has its very text, or is to get it."""
        return self.refers or self.tag == "value"

    @cached_property
    def amount(self) -> float | None:
        return None if self.refers or re.match(r"0\d", self.text) else number(self.text)

    @cached_property
    def _start(self) -> str:
        return plain(self.text)[:2]

    def _apart_from_rivals(self, text: str) -> str:
        for rival in self.rivals:
            text = plain(text).replace(rival, "|")
        return text

    @cached_property
    def _answers(self) -> dict[Hashable, Any]:
        return {}

    def asked(self, question: Callable[["Value", Texts], Answer], texts: Texts) -> Answer:
        """The same is asked of every control and option at every step, so it is remembered."""
        if (key := (question, texts, len(self.rivals))) not in self._answers:
            self._answers[key] = question(self, texts)
        return cast(Answer, self._answers[key])

    def is_in(self, text: str) -> bool:
        return self._is_in(text) if len(text) > _LONGEST_LABEL else self.asked(Value._is_in, text)

    def _is_in(self, text: str) -> bool:
        if self.refers and (days := days_of(self.text)):
            return len(text) < 40 and shows_days(text, days)
        if self.refers and self._start not in plain(text):
            return False
        text = self._apart_from_rivals(text)
        if number(self.text) is not None:
            return says(text, self.text, "amount") or f"#{self.text}" in text.split()
        if mentions(text, self.text):
            return True
        if self.refers:  # "Blue Kettles" are each a "Blue Kettle"
            return not self.is_quoted and len(text) < 80 and terms(text) == terms(self.text)
        return len(text) > len(self.text) and mentions(_FRESH_PART.sub("", text), self.text)

    def is_loosely_in(self, text: str) -> bool:
        """All its words are, in any form and order, or all but the one for its kind."""
        own = terms(self.text)
        is_wordy = bool(stems(self.text)) and not self.is_quoted and len(text) < 200
        start, _, last = self.text.rpartition(" ")
        is_with_its_kind = self.refers and last.islower() and not start.islower()  # "Nordics zone"
        if is_wordy and is_with_its_kind and plain(text) == plain(start) != "":
            return True
        return is_wordy and own <= terms(self._apart_from_rivals(text))

    @property
    def fresh(self) -> str:
        """The text with digits that are new in every session, for a name that must be unique."""
        local, at, domain = self.text.partition("@")
        return local + " " * (" " in local) + UNIQUE + at + domain

    def is_held_as(self, content: str) -> bool:
        """Whether a field with this content holds the value; "3.00" holds 3."""
        if not content:
            return False
        if content == "*" * len(self.text) or is_masked_as(content, self.text):
            return True  # stars are all that is read of a password
        if self.amount is None:
            days = days_of(self.text)
            return self.is_in(content) or bool(days and shows_days(content, days))
        count, _, unit = content.partition(" ")  # an option such as "2 guests" or "4 stars"
        return number(count if unit.isalpha() else content) == self.amount

    @property
    def in_words(self) -> str:
        said = f'"{self.text}"' if self.is_literal else self.text
        lead = {
            "name": "record",
            "detail": "record" if self.name else "record with",
            "about": "record that is",
        }.get(self.tag)
        return " ".join(filter(None, [lead, self.name, said, self.old and f'(was "{self.old}")']))
