"""Reads the input summary: `Create an invoice for Acme with 3 units of "Consulting"`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.stand_ins import TOKEN
from rlbdd.browser.typed_values import is_masked_as
from rlbdd.core.errors import UsageError
from rlbdd.goal import vocabulary
from rlbdd.goal.clauses import Clause, clauses_of, phrase
from rlbdd.goal.fields import NUMERIC_KINDS, kind_of_words
from rlbdd.goal.tokens import (
    ARTICLES,
    COUNTED,
    EQUALS,
    HEADS,
    NAMING,
    POSSESSIVES,
    PREPOSITIONS,
    PRICING,
    SCREEN_PARTS,
    Token,
)
from rlbdd.language.days import days_of, shows_days
from rlbdd.language.words import mentions, number, plain, stems

_OPENING = stems("open start file log report submit publish schedule")
_BASKETS = stems("cart basket bag order wish wishlist")
_NEGATIONS = stems("not no non never without don")
_TICKED = ("checked", "ticked", "box checked", "box ticked", "switched on", "turned on")
_FRESH_PART = re.compile(rf"\d{{8}}(?!\d)|{UNIQUE}")
_UNIT_WORDS = stems(" ".join([*COUNTED, *NAMING]))


def _is(verb: str, group: frozenset[str]) -> bool:
    return bool(stems(verb) & group)


@dataclass(frozen=True)
class Value:
    text: str
    name: str = ""  # what the sentence calls it: "email" in `with email a@b.c`
    refers: bool = False  # it picks out something that exists, as in "for Acme"
    plural: bool = field(default=False, compare=False)  # "2 Kettles" are each a "Kettle"
    end: str = field(default="", compare=False)  # "from" or "to", if that stands before it
    # Longer names of other records, as the site shows them: "Green Tea Gift Box" for "Green Tea".
    rivals: set[str] = field(default_factory=set, compare=False, repr=False)

    @cached_property
    def amount(self) -> float | None:
        return None if self.refers or re.match(r"0\d", self.text) else number(self.text)

    @cached_property
    def _start(self) -> str:
        return plain(self.text[:-1] if self.plural else self.text)[:2]

    def is_in(self, text: str) -> bool:
        if self.refers and self._start not in plain(text):  # asked of every control at every step
            return False
        for rival in self.rivals:
            text = plain(text).replace(rival, "|")
        if mentions(text, self.text) or (self.plural and mentions(text, self.text[:-1])):
            return True
        return (
            not self.refers
            and len(text) > len(self.text)
            and mentions(_FRESH_PART.sub("", text), self.text)
        )

    @property
    def fresh(self) -> str:
        """The text with digits that are new in every session, for a name that must be unique."""
        local, at, domain = self.text.partition("@")
        return local + " " * (" " in local) + UNIQUE + at + domain

    def is_held_as(self, content: str) -> bool:
        """Whether a field with this content holds the value; "3.00" holds 3."""
        if not content:
            return False
        if content[0] == "*" and kind_of_words(self.name) == "password":  # all that is read of one
            return content == "*" * len(self.text)
        if is_masked_as(content, self.text):
            return True
        if self.amount is None:
            days = days_of(self.text)
            return self.is_in(content) or bool(days and shows_days(content, days))
        count, _, unit = content.partition(" ")  # an option such as "2 guests" or "4 stars"
        is_counted = unit.isalpha() and stems(unit) <= stems(f"{self.name} star")
        return number(count if is_counted else content) == self.amount


@dataclass(frozen=True)
class Goal:
    sentence: str
    verb: str
    object: str
    values: tuple[Value, ...]
    words: frozenset[str]  # stems of all that is neither a value nor filler

    def __hash__(self) -> int:
        return hash(self.sentence)

    def is_held_as(self, content: str) -> bool:
        """Whether a field with this content holds any of the values."""
        return bool(content) and any(value.is_held_as(content) for value in self.values)

    def is_qualified_by(self, label: str) -> bool:
        """Whether a checkbox or radio button says what "private" does in "a private project".

        Or whether the sentence asks for it in so many words: "with In stock checked".
        """
        name = label.strip(" :?*")
        if name and any(mentions(self.sentence, f"{name} {word}") for word in _TICKED):
            return True
        kind, said = stems(self.object.rpartition(" ")[0]), stems(label)
        return self.creates and bool(kind) and kind <= said and not said & _NEGATIONS

    @cached_property
    def creates(self) -> bool:
        opens_new = "new" in self.words and _is(self.verb, _OPENING)
        return opens_new or _is(self.verb, vocabulary.CREATE)

    @cached_property
    def changes_data(self) -> bool:
        return self.creates or _is(self.verb, vocabulary.CHANGE)

    @cached_property
    def may_write(self) -> bool:
        """Also with a verb that we do not know."""
        return self.changes_data or not (self.searches or _is(self.verb, vocabulary.LOOK))

    @cached_property
    def gathers(self) -> bool:
        """What it names is chosen on one page and ordered on another, as with a basket."""
        return bool(self.topic & vocabulary.FLOWS)

    @cached_property
    def needs_no_basket(self) -> bool:
        """It makes something else, such as a review, or fills another list."""
        is_other = self.words & vocabulary.SETTING_ASIDE or (self.creates and not self.gathers)
        return bool(is_other and self.object and not self.words & vocabulary.BASKETS)

    @cached_property
    def makes(self) -> bool:
        """It brings something new about, and does not alter what is there."""
        return self.creates or self.gathers or _is(self.verb, vocabulary.MAKE)

    @cached_property
    def deed(self) -> frozenset[str]:
        """The words by which a write shows that it is the goal's, and not just about its object."""
        if self.makes or _is(self.verb, vocabulary.UPDATE):
            return self.topic
        return vocabulary.synonyms(self.words - stems(self.object))

    @cached_property
    def record(self) -> Value | None:
        """The one that it updates."""
        updates = _is(self.verb, vocabulary.UPDATE)
        return next((each for each in self.values if each.refers and updates), None)

    @cached_property
    def searches(self) -> bool:
        return _is(self.verb, vocabulary.SEARCH)

    @cached_property
    def topic(self) -> frozenset[str]:
        """The words by which pages and controls show that they are about this goal."""
        verb = stems(f"{self.verb} {self.verb.replace(' ', '')}") - vocabulary.CREATE  # "Logout"
        return vocabulary.related(stems(self.object) | verb) - vocabulary.FILLER


def parse(sentence: str) -> Goal:
    if token := TOKEN.search(sentence):
        raise UsageError(f"A goal cannot hold {token[0]}: give that value with --data LABEL=VALUE.")
    clauses = clauses_of(sentence)
    if not clauses:
        raise UsageError('The goal has no words: give a sentence, such as "Create an invoice".')
    main = next((each for each in clauses if not each.prepares), clauses[0])
    values = dict.fromkeys(value for clause in clauses for value in _values(clause))
    said = [word for each in clauses for word in (each.verb, *(t.word for t in each.tokens))]
    words = (stems(" ".join(said)) - _UNIT_WORDS | stems(main.object)) - vocabulary.FILLER
    return Goal(sentence, main.verb, main.object, tuple(values), words)


@dataclass(frozen=True)
class _Spot:
    """A value among its neighbours."""

    clause: Clause
    token: Token
    before: list[Token]  # without articles
    after: list[Token]

    @property
    def link(self) -> str:
        """The word just before it."""
        return self.before[-1].word if self.before else ""

    @property
    def linked(self) -> bool:
        return self.link in PREPOSITIONS | EQUALS | {*NAMING}

    @property
    def noun(self) -> str:
        """The plain words before it and its link: "postal code"."""
        return " ".join(phrase(self.before[: -1 if self.linked else None][::-1])[::-1])

    @property
    def noun_is_oblique(self) -> bool:
        """A preposition stands before the noun: "for invoice 0001"."""
        lead = self.before[: len(self.before) - self.linked - len(self.noun.split())]
        return bool(self.noun and lead) and lead[-1].word in PREPOSITIONS

    @property
    def next_word(self) -> str:
        return self.after[0].word if self.after else ""

    @property
    def goes_in_basket(self) -> bool:
        return self.next_word == "to" and _is(" ".join(phrase(self.after[1:])), _BASKETS)


def _values(clause: Clause) -> Iterator[Value]:
    for index, token in enumerate(clause.tokens):
        if token.is_value and token.text:
            before = [each for each in clause.tokens[:index] if each.word not in ARTICLES]
            yield _value(_Spot(clause, token, before, clause.tokens[index + 1 :]))


def _value(spot: _Spot) -> Value:
    text, link, noun, clause = spot.token.text, spot.link, spot.noun, spot.clause
    numeric = number(text) is not None and not re.match(r"0\d|\+", text)
    if link in NAMING:
        return _named_value(spot)
    if numeric and (name := PRICING.get(link) or COUNTED.get(spot.next_word)):
        return Value(text, name)
    if label := _label_after(spot):
        # In `Enter the password "x" into both fields` the noun tells more.
        is_vague = kind_of_words(noun) and not (kind_of_words(label) or spot.linked)
        return Value(text, noun if is_vague and "fields" in label.split() else label)
    if link in EQUALS:
        return Value(text, noun or (spot.before[-2].text if len(spot.before) > 1 else ""))
    if link == "to" and clause.sets:
        return Value(text, _label_set(spot))
    if spot.token.shape in ("date", "time"):
        due = "due" in [each.word for each in spot.before[-2:]]
        label = "" if spot.linked or noun == clause.object else noun
        return Value(text, "due" if due else label or spot.token.shape)
    return _numeric_value(spot) if numeric else _text_value(spot)


def _named_value(spot: _Spot) -> Value:
    text, name, clause = spot.token.text, NAMING[spot.link], spot.clause
    if name != "message" and spot.noun_is_oblique and spot.noun != clause.object:
        return Value(text, spot.noun, refers=True)  # "in the project named Apollo"
    makes = _is(clause.verb, vocabulary.CREATE) or clause.is_indefinite
    picks = clause.picks_existing or spot.goes_in_basket
    return Value(text, name, refers=name != "message" and (picks or not makes))


def _label_after(spot: _Spot) -> str:
    """`"Leeds" as the city`, `Type "Leeds" into the City field`."""
    words = phrase(spot.after[1:])
    label = " ".join(word for word in words if word not in SCREEN_PARTS)
    if spot.next_word == "as" and (kind_of_words(label) or spot.clause.enters):
        return label
    return label if spot.clause.enters and spot.next_word in ("in", "into", "from") else ""


def _label_set(spot: _Spot) -> str:
    """What `Change ... to` changes."""
    thing, noun = spot.clause.object, spot.noun
    if _is(spot.clause.verb, stems("rename")):
        return "name"
    if noun and not spot.noun_is_oblique:
        return noun
    # In "Change the status of ticket 12" the object is the field; in "Update Acme" there is none.
    words = {each.word for each in spot.before}
    is_placed = bool(words & {"in", "on", "for", "under"}) and not kind_of_words(noun)
    return thing if "of" in words or is_placed or kind_of_words(thing) else noun


def _text_value(spot: _Spot) -> Value:
    text, noun, clause = spot.token.text, spot.noun, spot.clause
    if spot.linked:
        is_field = noun != clause.object and kind_of_words(noun) not in ("", "quantity")
        if spot.link == "of" and is_field:
            return Value(text, noun)
        end = spot.link if spot.link in ("from", "to") else ""
        return Value(text, refers=spot.link != "about", end=end)
    if noun in COUNTED:
        return Value(text, refers=True)
    if noun and noun == clause.object and not spot.noun_is_oblique:
        return _object_value(spot)
    is_direct = all(each.is_value for each in spot.before)
    counted = is_direct and bool(spot.before) and spot.token.shape == "name"
    refers = spot.next_word in POSSESSIVES or spot.noun_is_oblique
    refers |= is_direct and clause.picks_existing
    return Value(text, noun, refers, plural=counted and text.endswith("s"))


def _object_value(spot: _Spot) -> Value:
    """The value stands right after the object: `the client Northwind`, `a comment "Thanks"`."""
    text, noun, clause = spot.token.text, spot.noun, spot.clause
    if clause.picks_existing or spot.goes_in_basket:
        return Value(text, noun, refers=True)
    kind = kind_of_words(noun)
    if _is(clause.verb, vocabulary.CREATE) or clause.is_indefinite:
        is_field = kind not in ("", "company", "card_number") and clause.verb != "create"
        attached = spot.next_word == "to" and not clause.is_indefinite  # `the label "bug" to`
        return Value(text, noun if is_field or attached else "" if "@" in text else "name")
    return Value(text, noun, refers=not kind)


def _numeric_value(spot: _Spot) -> Value:
    text, noun, link, shape = spot.token.text, spot.noun, spot.link, spot.token.shape
    following, thing = " ".join(phrase(spot.after)), spot.clause.object
    if noun and not spot.linked:
        identifies = (noun == thing or spot.noun_is_oblique) and not kind_of_words(noun)
        return Value(text, noun, refers=identifies and not shape)  # "close issue 3"
    if link == "of" and noun and (noun != thing or kind_of_words(noun) in NUMERIC_KINDS):
        return Value(text, noun)
    if shape == "money":
        return Value(text, "amount")
    if shape == "percent" or following in HEADS or (following and link == "for"):
        return Value(text, following)  # "a 15% discount", "for 2 guests"
    counts = bool(spot.after) and (spot.after[0].is_value or spot.next_word == "of")
    if counts or (following and not spot.linked):
        return Value(text, "quantity")
    is_party = _is(spot.clause.verb, stems("book reserve"))  # "a table for 4"
    return Value(text, "amount" if link in ("of", "for", "at") and not is_party else "")
