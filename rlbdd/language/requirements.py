"""What a sentence asks for, as plain data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

DEEDS = ("create", "change", "delete", "switch", "link", "unlink", "act", "find", "download")
# The kinds of requirement. The first ones are texts that the site has or must get, to the letter.
LITERAL = ("name", "detail", "value", "ref", "old")
KINDS = (*LITERAL, "about", "pick", "flag", "it", "not")
TAGS = (*KINDS, "verb", "kind", "role", "then", "after")
ATTACHED = ("role", "old")  # these belong to another span
_WORD = re.compile(r"\d+|[^\W\d]+|\S")


class Span(NamedTuple):
    start: int  # in characters
    end: int
    tag: str = ""

    def text_in(self, sentence: str) -> str:
        return sentence[self.start : self.end]


@dataclass(frozen=True)
class Requirement:
    span: Span
    roles: tuple[Span, ...] = ()  # the words that say which field it is
    old: Span | None = None  # what that field holds now

    @property
    def kind(self) -> str:
        return self.span.tag


@dataclass(frozen=True)
class Part:
    """One deed, with all that the sentence says of it."""

    span: Span
    verbs: tuple[Span, ...]
    kinds: tuple[Span, ...]  # of record
    requirements: tuple[Requirement, ...]
    is_earlier: bool  # it must be done before the part that is said before it


def words_of(sentence: str) -> list[Span]:
    return [Span(*found.span()) for found in _WORD.finditer(sentence)]


def parts_of(sentence: str, spans: Sequence[Span], owners: Mapping[Span, Span]) -> list[Part]:
    """In the order in which they are said. `owners` has the span that each attached one is of."""
    joints = [each for each in spans if each.tag in ("then", "after")]
    starts, ends = [Span(0, 0), *joints], [*(each.start for each in joints), len(sentence)]
    parts = []
    for joint, end in zip(starts, ends, strict=True):
        own = [each for each in spans if joint.end <= each.start < end]
        requirements = (
            Requirement(
                each,
                _tagged("role", (it for it in spans if owners.get(it) == each)),
                next(iter(_tagged("old", (it for it in spans if owners.get(it) == each))), None),
            )
            for each in own
            if each.tag in KINDS and each not in owners
        )
        said = _tagged("verb", own), _tagged("kind", own), tuple(requirements)
        parts.append(Part(Span(joint.end, end), *said, joint.tag == "after"))
    return parts


def _tagged(tag: str, spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(each for each in spans if each.tag == tag)
