"""From the text model's reading of a sentence to a goal."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import cast

from rlbdd.browser.stand_ins import TOKEN
from rlbdd.core.errors import UsageError
from rlbdd.goal.requirements import Goal, Part
from rlbdd.ground.values import Tag, Value, terms
from rlbdd.language import requirements as tagged
from rlbdd.language.amounts import as_typed
from rlbdd.language.model import Reading, language
from rlbdd.language.words import FILLER, day, mentions, plain, stems

_QUOTES = "\"'“”„‘’«»`"
_SURE = 4.0  # in the model's scores
_COUNTING = re.compile(r"\W*(\w+ )?(of )?\W*")  # what stands between 3 and Tea: " units of "


@lru_cache(maxsize=2_000)
def _read(sentence: str) -> Reading:
    even = " ".join(unicodedata.normalize("NFC", sentence).split())
    return language().read(re.sub(r'"([^"]*\w[^"]*)"', lambda it: f'"{it[1].strip()}"', even))


def parse(sentence: str) -> Goal:
    if token := TOKEN.search(sentence):
        raise UsageError(f"A goal cannot hold {token[0]}: give that value with --data LABEL=VALUE.")
    if not any(map(str.isalnum, sentence)):
        raise UsageError('The goal has no words: give a sentence, such as "Create an invoice".')
    reading = _read(sentence)
    ordered: list[tuple[tagged.Part, str]] = []
    for said, deed in zip(reading.parts, reading.deeds, strict=True):
        if said.verbs or said.requirements or len(reading.parts) == 1:
            ordered.insert(len(ordered) - said.is_earlier, (said, deed))
    parts: list[Part] = []
    for said, deed in ordered or zip(reading.parts[:1], reading.deeds, strict=False):
        parts.append(_part(sentence, reading, said, deed, parts[-1] if parts else None))
    return Goal(sentence, tuple(parts))


def _part(
    sentence: str, reading: Reading, said: tagged.Part, deed: str, earlier: Part | None
) -> Part:
    text = reading.sentence
    values = list(_values(reading, said, deed))
    refers_back = [each for each in said.requirements if each.kind == "it"]
    is_its_own = any(each.identifies for each in values)
    inherited = _record_of(earlier) if earlier and (refers_back or not is_its_own) else ()
    if refers_back and is_its_own:  # it is a value of this part: "... and put Ada in it"
        it = _value(reading, said, refers_back[0])
        values += [replace(it, text=each.text, tag="ref") for each in inherited[:1]]
    elif refers_back or deed != "create":
        values += [replace(each, possible=frozenset()) for each in inherited]
    verb = " ".join(each.text_in(text) for each in said.verbs)
    rest = said.span.text_in(text)
    starts = {each.at for each in values if each.is_literal}
    for each in (it for it in said.requirements if it.span.start in starts):
        rest = rest.replace(each.span.text_in(text), " ")
    names, fits = (
        [it.text for it in values if it.tag == "name"],
        language().asking(reading.sentence, said),
    )
    if deed == "create" and fits("does", ["Place order"])[0] > 0:  # what is bought is there already
        values = [
            replace(it, tag="ref", possible=frozenset()) if _may_be_goods(it) else it
            for it in values
        ]
    if deed == "change" and names and fits("does", ["Rename"])[0] > _SURE:  # the name is the old
        values = [replace(it, old=it.old or names[0]) if _is_a_name(it) else it for it in values]
    return Part(
        sentence,
        deed,
        verb,
        next((each.text_in(text) for each in said.kinds), ""),
        tuple(each for each in values if each.tag != "about"),
        tuple(each for each in values if each.tag == "about"),
        stems(rest) - FILLER,
        searches=deed == "find" and any(each.tag == "value" for each in values),
        follows=bool(earlier and earlier.creates and refers_back) and not is_its_own,
        possible=reading.possible[said],
        fits=fits,
    )


def _is_a_kind(value: Value, reading: Reading) -> bool:
    after = reading.sentence[value.at + len(value.text) :]
    is_a_noun = value.text.isalpha() and value.text.islower() and not value.is_quoted
    has_an_article = reading.sentence[: value.at].endswith((" the ", " my "))
    return is_a_noun and has_an_article and ("kind" in value.possible or not after.strip(" ."))


def _may_be_goods(value: Value) -> bool:
    return (
        value.tag == "value"
        and not value.name
        and value.text[:1].isalpha()
        and "@" not in value.text
    )


def _is_a_name(value: Value) -> bool:
    has_a_role = stems(value.name) - FILLER
    return value.tag == "value" and (not has_a_role or value.fits("field", ["Name"])[0] > 0)


def _searches(reading: Reading, said: tagged.Part) -> bool:
    verb = " ".join(each.text_in(reading.sentence) for each in said.verbs)
    return not said.kinds or language().chance("fields", verb, ["search"]) > 0.5


def _record_of(part: Part) -> Sequence[Value]:
    """What tells the record that the part has made or altered."""
    if part.creates:
        named = [it for it in part.values if it.tag == "value" and stems(it.text)]
        named.sort(key=lambda each: -each.fits("field", ["Name"])[0])
        return [Value(each.text, tag="name", at=each.at) for each in named[:1]]
    renamed = {plain(each.old): each.text for each in part.values if each.old}
    return [
        replace(each, text=renamed.get(plain(each.text), each.text))
        for each in (*part.values, *part.abouts)
        if each.identifies or each.tag == "about"
    ]


def _values(reading: Reading, said: tagged.Part, deed: str) -> Iterator[Value]:
    own = tuple(it for each in said.requirements for it in _with_its_old(each, deed))
    values = [_value(reading, replace(said, requirements=own), it) for it in own if it.kind != "it"]
    values = [it for it in values if it.is_quoted or terms(it.text) - FILLER]
    # "the basket" is what a site may call a cart, and no record's name.
    values = [it for it in values if not (it.tag == "ref" and _is_a_kind(it, reading))]
    if deed in ("delete", "unlink", "download") or (
        deed == "find" and not _searches(reading, said)
    ):
        values = [
            replace(it, tag="detail") if it.tag == "value" and deed != "download" else it
            for it in (replace(each, possible=frozenset()) for each in values)
        ]
    if not (deed == "act" or "create" in reading.possible[said]):
        values = [it if it.tag == "value" else replace(it, possible=frozenset()) for it in values]
    if deed == "change" and not any(each.identifies for each in values):
        # What a field holds now is then all that tells the record.
        olds = (each.old for each in values if stems(each.old) and each.tag == "value")
        values += [Value(old, tag="name") for old in olds][:1]
    for one, other in permutations(values, 2):
        # A new "Acme Group" is no sign that it was Acme that was renamed, nor the reverse.
        if (
            (one.refers or other.refers)
            and mentions(other.text, one.text)
            and other.text != one.text
        ):
            one.rivals.add(plain(other.text))
    is_counted = False
    for value, after in zip(values, [*values[1:], None], strict=False):
        between = reading.sentence[value.at + len(value.text) : after.at] if after else ""
        is_a_count = value.amount is not None and after and after.amount is None
        counts = after if is_a_count and _COUNTING.fullmatch(between) else None
        yield replace(value, counts=counts, is_counted=is_counted)
        is_counted = bool(counts)


def _with_its_old(requirement: tagged.Requirement, deed: str) -> list[tagged.Requirement]:
    """Where something is moved from must be so too, and may have to be chosen."""
    old, own = requirement.old, requirement.span
    if not old or deed == "change":
        return [requirement]
    first, second = sorted([old, own])
    early = tuple(each for each in requirement.roles if each.start < first.start)
    roles = {first: early, second: tuple(it for it in requirement.roles if it not in early)}
    return [tagged.Requirement(each, roles[each]) for each in (first, second)]


def _value(reading: Reading, said: tagged.Part, requirement: tagged.Requirement) -> Value:
    sentence, span = reading.sentence, requirement.span
    text, tag = span.text_in(sentence), {"old": "detail"}.get(span.tag, span.tag)
    is_quoted = bool(span.start) and sentence[span.start - 1] in _QUOTES
    if tag in tagged.LITERAL and not is_quoted:
        text = re.sub(r"(?<=\w)[,;]$|^#(?=\d{1,5}$)", "", text)
        while (
            (last := text.rpartition(" ")[2]).isalpha()
            and last.islower()
            and stems(last) <= FILLER
            and " " in text
        ):
            text = text.rpartition(" ")[0]  # no name ends in "in the"
        text = str(day(text) or (as_typed(text) if tag == "value" else text))
    return Value(
        text if tag in tagged.LITERAL else text.replace('"', ""),
        " ".join(each.text_in(sentence) for each in requirement.roles),
        cast(Tag, tag),
        span.start,
        old=requirement.old.text_in(sentence) if requirement.old else "",
        kind=" ".join(each.text_in(sentence) for each in said.kinds),
        is_quoted=is_quoted,
        possible=reading.possible.get(span, frozenset()),
        fits=language().asking(reading.sentence, said, requirement),
    )
