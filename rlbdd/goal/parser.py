"""Reads the input summary: `Create an invoice for Acme with 3 units of "Consulting"`."""

import re
from dataclasses import dataclass
from functools import cached_property

from rlbdd.errors import UsageError
from rlbdd.goal import vocabulary
from rlbdd.goal.fields import kind_of_words
from rlbdd.words import mentions, number, stems

_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)" | “(?P<curly>[^”]*)” | «(?P<angled>[^»]*)»
    | (?<!\w)['‘](?P<single>.+?)['’](?!\w)
    | (?P<literal>https?://\S*[^\s.,;] | [\w.+-]+@[\w-]+(?:\.[\w-]+)+)
    | (?P<word>[$€£#]?\w+(?:(?:[-./:&]|(?<=\d),(?=\d{3})|['’](?!s\b))\w+)*%?)
    | (?P<mark>['’]s\b|[,;:=.])
    """,
    re.VERBOSE,
)
_ARTICLES = {"a", "an", "the", "my", "our", "its", "their", "new", "another", "some"}
_PREPOSITIONS = {"for", "of", "in", "to", "from", "on", "at", "by", "under", "into", "as", "about"}
_JOINTS = {"with", "and", "then", "whose", "that", "using", ",", ";", ".", "'s", "’s"}
_EQUALS = {"=", ":", "is"}
_PARTICLES = {"up", "in", "out", "off"}
_NAMING = {"named": "name", "called": "name", "titled": "title", "saying": "message"}
_PRICING = {"costing": "price", "priced": "price", "worth": "amount"}
_COUNTED = {"unit": "quantity", "copy": "quantity", "x": "quantity", "star": "rating"}
_STOPS = _PREPOSITIONS | _JOINTS | _EQUALS | {*_NAMING, *_PRICING}
_SETTING = stems("set change update rename")


@dataclass(frozen=True)
class Value:
    text: str
    name: str = ""  # what the sentence calls it: "email" in `with email a@b.c`
    refers: bool = False  # it picks out something that exists, as in "for Acme"

    @cached_property
    def amount(self) -> float | None:
        return None if self.refers or re.match(r"0\d", self.text) else number(self.text)

    def is_in(self, text: str) -> bool:
        return mentions(text, self.text)

    def is_held_as(self, content: str) -> bool:
        """Whether a field with this content holds the value; "3.00" holds 3."""
        return self.is_in(content) if self.amount is None else number(content) == self.amount


@dataclass(frozen=True)
class Goal:
    sentence: str
    verb: str
    object: str
    values: tuple[Value, ...]
    words: frozenset[str]  # stems of all that is neither a value nor filler

    def is_held_as(self, content: str) -> bool:
        """Whether a field with this content holds any of the values."""
        return any(value.is_held_as(content) for value in self.values)

    @cached_property
    def creates(self) -> bool:
        return bool(stems(self.verb) & vocabulary.CREATE)

    @cached_property
    def changes_data(self) -> bool:
        return self.creates or bool(stems(self.verb) & vocabulary.CHANGE)

    @cached_property
    def searches(self) -> bool:
        return bool(stems(self.verb) & vocabulary.SEARCH)

    @cached_property
    def topic(self) -> frozenset[str]:
        """The words by which pages and controls show that they are about this goal."""
        verb = stems(self.verb) - vocabulary.CREATE
        return vocabulary.related(stems(self.object) | verb) - vocabulary.FILLER


@dataclass
class _Token:
    text: str
    is_value: bool = False
    capitalised: bool = False

    @property
    def word(self) -> str:
        return "" if self.is_value else self.text.lower()


def parse(sentence: str) -> Goal:
    tokens = _tokens(sentence)
    if not any(token.text.isalnum() or token.is_value for token in tokens):
        raise UsageError('The goal has no words: give a sentence, such as "Create an invoice".')
    verb = tokens[0].word
    rest = tokens[1:] if verb else tokens
    if rest and rest[0].word in _PARTICLES and verb in ("sign", "log", "check", "fill", "set"):
        verb, rest = verb + rest[0].word if verb == "check" else verb, rest[1:]
    thing = _object(rest)
    values: dict[Value, None] = {}
    for index, token in enumerate(rest):
        if token.is_value and token.text.strip():
            value = _value(rest[:index], token.text.strip(), rest[index + 1 :], verb, thing)
            values[value] = None
    words = stems(" ".join([verb, *(token.word for token in rest)]))
    return Goal(sentence, verb, thing, tuple(values), words - vocabulary.FILLER - _unit_words())


def _unit_words() -> frozenset[str]:
    return stems(" ".join([*_COUNTED, *_NAMING]))


def _tokens(sentence: str) -> list[_Token]:
    tokens: list[_Token] = []
    for found in _TOKEN.finditer(sentence):
        kind = str(found.lastgroup)
        text = found[kind]
        previous = tokens[-1] if tokens else _Token(".")
        if kind != "word":
            tokens.append(_Token(text, is_value=kind != "mark"))
        elif previous.word == "." and text.isalpha():  # the first word of a sentence
            tokens.append(_Token(text))
        elif text[0].isupper() and text != "I" and not sentence.isupper():
            if previous.capitalised:
                previous.text += f" {text}"
            else:
                # "Create an Invoice" names a kind of thing, not a value.
                common = previous.word in ("a", "an", "new") and len(tokens) <= 3
                tokens.append(_Token(text, is_value=not common, capitalised=not common))
        else:
            named = previous.word in (*_NAMING, "=")
            has_digit = any(character.isdigit() for character in text)
            is_label = len(tokens) > 1 and tokens[-2].word in _JOINTS
            if previous.capitalised and has_digit and text.isalnum() and not is_label:
                previous.text += f" {text}"  # "Room 12"
            else:
                tokens.append(_Token(text.lstrip("#$€£"), is_value=named or has_digit))
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (
            token.capitalised
            and before.word in _JOINTS
            and (after.is_value or after.word in _EQUALS)
        ):
            token.is_value = False  # a field's name, as in `with PO "PO-55"`
    return tokens


def _phrase(tokens: list[_Token]) -> list[str]:
    """The plain words that the tokens start with, without articles."""
    words = []
    for token in tokens:
        if token.is_value or token.word in _STOPS:
            break
        if token.word not in _ARTICLES:
            words.append(token.word)
    return words


def _object(tokens: list[_Token]) -> str:
    """The first noun phrase: "invoice", or "basket" in `Add "Kettle" to the basket`."""
    for start in range(len(tokens)):
        words = _phrase(tokens[start:])
        if words and not stems(words[0]) <= _unit_words():
            return " ".join(words)
    return ""


def _value(before: list[_Token], text: str, after: list[_Token], verb: str, thing: str) -> Value:
    numeric = number(text.rstrip("%")) is not None and not re.match(r"0\d", text)
    while before and before[-1].word in _ARTICLES:
        before = before[:-1]
    link = before[-1].word if before else ""
    following = _phrase(after)
    if link in _NAMING or (link in _PRICING and numeric):
        existing = link in ("named", "called") and not stems(verb) & vocabulary.CREATE
        return Value(text, (_NAMING | _PRICING)[link], refers=existing)
    if numeric and following and (unit := _COUNTED.get(min(stems(following[0]), default=""))):
        return Value(text, unit)
    if after and after[0].word == "as" and kind_of_words(label := " ".join(_phrase(after[1:]))):
        return Value(text, label)

    linked = link in _PREPOSITIONS | _EQUALS
    noun = " ".join(_phrase(before[:-1][::-1] if linked else before[::-1])[::-1])
    if link in _EQUALS:
        return Value(text, noun or (before[-2].text if len(before) > 1 else ""))
    if link == "to" and stems(verb) & _SETTING:
        label = thing if kind_of_words(thing) and not kind_of_words(noun) else noun
        return Value(text, "name" if verb == "rename" else label)
    if numeric:
        return _numeric_value(text, noun, link if linked else "", thing, after)
    if linked:
        names_field = link == "of" and noun != thing and kind_of_words(noun) not in ("", "quantity")
        return Value(text, noun) if names_field else Value(text, refers=link != "about")
    if noun and noun == thing:
        creates = bool(stems(verb) & vocabulary.CREATE)
        return Value(text, "name") if creates else Value(text, noun, refers=not kind_of_words(noun))
    owner = bool(after) and after[0].word in ("'s", "’s")
    # "for invoice 0001": the preposition stands before the noun.
    lead = [
        token.word for token in before[: -len(noun.split()) or None] if token.word not in _ARTICLES
    ]
    return Value(text, noun, refers=owner or bool(noun and lead and lead[-1] in _PREPOSITIONS))


def _numeric_value(text: str, noun: str, link: str, thing: str, after: list[_Token]) -> Value:
    counts = bool(after) and (after[0].is_value or after[0].word == "of")
    if noun and not link:
        identifies = noun == thing and not kind_of_words(noun)  # "close issue 3"
        return Value(text, noun, refers=identifies)
    if link == "of" and noun and noun != thing:
        return Value(text, noun)
    if counts or (not link and _phrase(after)):
        return Value(text, "quantity")
    return Value(text, "amount" if link in ("of", "for", "at") else "")
