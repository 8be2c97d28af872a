"""What a goal asks for: its parts in order, each with a deed and what is said of that."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rlbdd.ground.values import Fits, Value, nothing_fits


@dataclass(frozen=True)
class Part:
    """One deed, with all that the sentence says of it."""

    sentence: str  # the whole goal
    deed: str = ""  # one of `language.requirements.DEEDS`
    verb: str = ""
    object: str = ""  # the kind of record
    values: tuple[Value, ...] = ()  # those that a page can hold
    abouts: tuple[Value, ...] = ()
    words: frozenset[str] = frozenset()  # stems of all that is no name, value or filler
    searches: bool = False
    follows: bool = False  # it acts on what the part before it has made
    possible: frozenset[str] = frozenset()  # deeds, by the model
    fits: Fits = field(default=nothing_fits, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((self.sentence, self.verb))

    def is_held_as(self, content: str) -> bool:
        """Whether a field with this content holds any of the values."""
        return bool(content) and any(value.is_held_as(content) for value in self.values)

    @property
    def creates(self) -> bool:
        return self.deed == "create"

    @property
    def changes_data(self) -> bool:
        return self.deed not in ("", "find", "download")

    @cached_property
    def unnamed(self) -> str:
        """The sentence without its names and values, which say nothing of a label."""
        sentence = self.sentence
        for value in (each for each in self.values if each.is_literal):
            sentence = sentence.replace(value.text, "")
        return sentence

    @cached_property
    def record(self) -> Value | None:
        """The one that it alters."""
        names = (each for each in self.values if each.tag == "name" and not self.creates)
        return next(names, None)

    @cached_property
    def in_words(self) -> str:
        deed = (
            self.deed
            if self.verb.lower() in ("", self.deed)
            else f"{self.deed} ({self.verb.lower()})"
        )
        said = (each.in_words for each in (*self.values, *self.abouts))
        return "; ".join([f"{deed} {self.object}".strip(), *said])


@dataclass(frozen=True)
class Goal:
    sentence: str = ""  # empty if the site is to be covered
    parts: tuple[Part, ...] = (Part(""),)  # in the order in which they are to be done

    @cached_property
    def values(self) -> tuple[Value, ...]:
        return tuple(dict.fromkeys(value for part in self.parts for value in part.values))

    def as_one_part(self) -> "Goal":
        """For a site that judges its own episodes, and so never tells when a part is done."""
        first, parts = self.parts[0], self.parts
        deed = next((each.deed for each in parts if each.changes_data), first.deed)
        abouts = tuple(dict.fromkeys(about for each in parts for about in each.abouts))
        words = first.words.union(*(each.words for each in parts))
        whole = replace(first, deed=deed, values=self.values, abouts=abouts, words=words)
        return Goal(self.sentence, (whole,))

    @cached_property
    def texts(self) -> tuple[str, ...]:
        """Those that the site has, or is to get."""
        return tuple(dict.fromkeys(each.text for each in self.values if each.is_literal))
