"""What a sentence asks for, as plain data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

DEEDS = ("create", "change", "delete", "switch", "link", "unlink", "act", "find", "download")
# The kinds of requirement. The first ones are texts that the site has or must get, to the letter.
LITERAL = ("name", "detail", "value", "ref", "old")
KINDS = (*LITERAL, "about", "pick", "flag", "it", "not")
TAGS = (*KINDS, "verb", "kind", "role", "then", "after")
ATTACHED = ("role", "old")  # these belong to another span
# What may be asked of a label. Is it this requirement's field, its option, or its box? Is that box
# to be on? Is it on the way to this part's deed, is it about its kind of record or the place for
# that, does it do the deed, or does it say that the deed is done?
Question = Literal["field", "option", "box", "on", "way", "topic", "does", "said"]
QUESTIONS = get_args(Question)
# `\w` leaves out the vowel signs of Hebrew, Arabic, Indic scripts and Thai.
_WORD = re.compile(r"\d+|(?:[^\W\d]|[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff])+|\S")
_LISTING = re.compile(r"[,;.]| and | but ")
_NEXT_TO = re.compile(r"[^\w,;.]*(the [^\w,;.]*)?")
_WORDS_OF_A_BARE_FLAG = 2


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


def option_text(field: str, option: str) -> str:
    """As the model reads an option: "Never" says little without its field."""
    return f"{field}: {option}" if field else option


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


def are_adjacent(sentence: str, one: Span, other: Span) -> bool:
    first, second = sorted([one, other])
    return bool(_NEXT_TO.fullmatch(sentence, first.end, second.start))


def are_listed_apart(sentence: str, one: Span, other: Span) -> bool:
    first, second = sorted([one, other])
    return bool(_LISTING.search(sentence, first.end, second.start))


def with_whole_flags(sentence: str, part: Part) -> Part:
    """In "Hide Ada's address", a name stands between the two halves of one flag."""
    kept: list[Requirement] = []
    for each in part.requirements:
        last = next((it for it in reversed(kept) if it.kind == each.kind == "flag"), None)
        if last and not are_listed_apart(sentence, last.span, each.span):
            kept[kept.index(last)] = replace(last, span=last.span._replace(end=each.span.end))
        else:
            kept.append(each)
    return replace(part, requirements=tuple(_with_its_name(sentence, it, kept) for it in kept))


def _with_its_name(sentence: str, flag: Requirement, others: Sequence[Requirement]) -> Requirement:
    """ "Turn off" says too little: in "Turn off Dark Mode", the name may be the box's own."""
    own = flag.span
    if flag.kind != "flag" or len(own.text_in(sentence).split()) > _WORDS_OF_A_BARE_FLAG:
        return flag
    for name in (each.span for each in others if each.kind == "name"):
        if are_adjacent(sentence, own, name):
            return replace(flag, span=Span(min(own, name).start, max(own, name).end, own.tag))
    return flag


def _tagged(tag: str, spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(each for each in spans if each.tag == tag)
