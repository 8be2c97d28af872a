"""Cuts a sentence into plain words and values.

A value that is not really one makes the goal unreachable, since every value must be seen on the
site. So where a word could be either, it is a plain word.
"""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Literal

from rlbdd.goal.fields import kind_of_words
from rlbdd.goal.vocabulary import ONWARD, SEARCH
from rlbdd.language.words import stems

ARTICLES = {"a", "an", "the", "my", "our", "its", "their", "new", "another", "some"}
PREPOSITIONS = {"for", "of", "in", "to", "from", "on", "at", "by", "under", "into", "as", "about"}
POSSESSIVES = {"'s", "’s"}
JOINTS = {"with", "and", "then", "whose", "that", "using", ",", ";", ".", *POSSESSIVES}
EQUALS = {"=", ":", "is"}
NAMING = {"named": "name", "called": "name", "titled": "title", "saying": "message"}
PRICING = {"costing": "price", "priced": "price", "worth": "amount"}
COUNTED = {
    **dict.fromkeys(("unit", "units", "copy", "copies", "x"), "quantity"),
    **dict.fromkeys(("star", "stars"), "rating"),
}
HEADS = {"guests", "adults", "children", "people", "nights", "seats"}  # each has its own field
STOPS = PREPOSITIONS | JOINTS | EQUALS | {*NAMING, *PRICING, "due"}
SCREEN_PARTS = {"page", "tab", "menu", "screen", "section", "form", "field", "box", "button"}

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_AMOUNT = r"\d+(?:[.,]\d+)*"
# `\w` leaves out the vowel signs of Hebrew, Arabic, Indic scripts and Thai.
_LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0eff]"
_TOKEN = re.compile(
    rf"""
      (?P<quoted> "[^"]*" | “[^”]*” | „[^“”]*[“”] | «[^»]*» | 「[^」]*」 | `[^`]*`
        | (?<!\w)['‘].+?['’](?!\w) )
    | (?P<literal> https?://\S*[^\s.,;)] | [\w.+'-]+@[\w-]+(?:\.[\w-]+)+
        | (?<![\w.])@\w+
        | (?<=password\ )(?=\S*[\d!@#$%*])\S*[^\s.,;]
        | (?:\+\d+|\(\d+\))(?:[ .-]?(?:\(\d+\)|\d)){{6,}} | \d{{3,5}}(?:\ \d{{3,6}}){{2,}}\b
        | (?<![\w/])/\w[\w/-]* | [a-z][\w-]+(?:\.[a-z]\w+)+(?:/\S*[^\s.,;])? )
    | (?P<date> (?:{_DAY}\ (?:of\ )?(?:{_MONTH})|(?:{_MONTH})\ {_DAY})(?:,?\ \d{{4}})?\b
        | \d{{4}}-\d\d-\d\d\b | \d\d?[/.]\d\d?[/.]\d{{4}}\b )
    | (?P<time> \d\d?(?::\d\d)?\ ?[ap]m\b | \d\d?:\d\d(?![\w:]) )
    | (?P<money> [$€£¥₹]\ ?{_AMOUNT}(?!\w)
        | {_AMOUNT}\ ?(?:[$€£¥₹](?!\d)|(?:dollars?|euros?|usd|eur|gbp)\b) )
    | (?P<percent> {_AMOUNT}\ ?(?:%|percent\b) )
    | (?P<number> (?<!\w)-{_AMOUNT} | \d+(?=-star|x\b) )
    | (?P<word> (?:dr|mrs?|ms|prof|st)\.(?=\ )
        | {_LETTER}+(?:(?:[-./:&]|(?<=\d),(?=\d)|['’](?!s\b)){_LETTER}+)*(?:\+\+|\#(?!\w))? )
    | (?P<mark> ['’]s\b | [,;:=.&!?] )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SPELT = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PRESSING = ("click", "press", "tap", "hit")
_ORDINAL = re.compile(r"\d+(st|nd|rd|th)")
# Labels that are seldom followed by anything but their value.
_LABEL = re.compile(
    r"((first|last|user|full|display) ?)?name|title|subject|city|country|priority|status|role"
    r"|label|tag|category|type|size|colou?r"
)

Shape = Literal["", "quoted", "name", "date", "time", "money", "percent"]


@dataclass
class Token:
    text: str
    is_value: bool = False
    shape: Shape = ""  # "name" is told by its capitals alone

    @property
    def word(self) -> str:
        return "" if self.is_value else self.text.lower()


def capitals_tell(sentence: str) -> bool:
    """Not in a sentence that is all in one case, or has a capital For Every Word."""
    words = [found[0] for found in _TOKEN.finditer(sentence) if found.lastgroup == "word"]
    words = [word for word in words if word.isalpha()]
    if all(map(str.islower, words)) or all(map(str.isupper, words)):
        return False
    small = STOPS | ARTICLES - {"new"}
    return any(map(str.islower, words)) or not any(word.lower() in small for word in words)


def tokens_of(sentence: str) -> list[Token]:
    sentence = " ".join(unicodedata.normalize("NFC", sentence).split())
    tell = capitals_tell(sentence)
    tokens: list[Token] = []
    for found in _TOKEN.finditer(sentence):
        if found.lastgroup == "word":
            opens = not tokens or tokens[-1].word == "."
            in_english = bool(tokens) and tokens[0].text.isascii()
            tokens.append(_word(found[0], tell and not opens, in_english))
        else:
            tokens.append(_other(str(found.lastgroup), found[0]))
    for token, after in pairwise(tokens):
        if token.word in _SPELT and (after.word in COUNTED or after.word in HEADS):
            token.text, token.is_value = str(_SPELT.index(token.word) + 1), True
    _free_labels(tokens)
    tokens = _with_names_joined(tokens)
    _free_common_nouns(tokens)
    _free_buttons(tokens)
    return [
        part
        for token in tokens
        for part in ([token] if token.is_value else map(Token, token.text.split()))
        if part.word != "&"
    ]


def label_length(tokens: list[Token]) -> int:
    """How many of the first tokens make a well-known label, such as "first name"."""
    words = [token.text.lower() for token in tokens[:2] if token.shape != "quoted"]
    return next((n for n in (len(words), 1) if _LABEL.fullmatch(" ".join(words[:n]))), 0)


def _word(text: str, capitals_count: bool, in_english: bool) -> Token:
    if _ORDINAL.fullmatch(text.lower()) or text == "I":
        return Token(text)
    has_no_case = text[0].isalpha() and text.lower() == text.upper()
    if text[0].isalpha() and (
        (capitals_count and text != text.lower()) or (has_no_case and in_english)
    ):
        return Token(text, True, "name")
    return Token(_ungrouped(text), any(map(str.isdigit, text)))


def _other(kind: str, text: str) -> Token:
    match kind:
        case "quoted":
            return Token(text[1:-1].strip(), True, "quoted")
        case "date":
            return Token(_iso(text), True, "date")
        case "time":
            return Token(text, True, "time")
        case "money" | "percent":
            return Token(_ungrouped(re.findall(_AMOUNT, text)[0]), True, kind)
        case "mark":
            return Token("." if text in "!?" else text)
    return Token(text, True)


def _ungrouped(text: str) -> str:
    """Forms refuse "1,200.50" more often than "1200.50"."""
    return text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", text) else text


def _iso(text: str) -> str:
    """A date with its month in words, as a date field takes it."""
    month, numbers = re.search(_MONTH, text.lower()), re.findall(r"\d+", text)
    if month and len(numbers) == 2:
        with suppress(ValueError):
            return str(date(int(numbers[1]), _MONTHS.index(month[0][:3]) + 1, int(numbers[0])))
    return text


def _free(token: Token) -> None:
    token.is_value, token.shape = False, ""


def _free_labels(tokens: list[Token]) -> None:
    """`with First Name Dana`, `with Price 20`."""
    for index, joint in enumerate(tokens):
        rest = tokens[index + 1 : index + 4]
        if joint.word in JOINTS and len(rest) > 1 and rest[0].shape == "name":
            before_number = rest[1].text[:1].isdigit() and bool(kind_of_words(rest[0].text))
            count = label_length(rest) or before_number
            for token in rest[:count] if count < len(rest) and rest[count].is_value else ():
                _free(token)


def _with_names_joined(tokens: list[Token]) -> list[Token]:
    """`Maria Garcia`, `Bank of America`, `Room 12`."""
    joined: list[Token] = []
    index = 0
    while index < len(tokens):
        if joined and joined[-1].shape == "name" and (count := _goes_on(joined, tokens[index:])):
            joined[-1].text += "".join(f" {each.text}" for each in tokens[index : index + count])
            index += count
        else:
            joined.append(tokens[index])
            index += 1
    return joined


def _goes_on(before: list[Token], rest: list[Token]) -> int:
    """How many of the next tokens belong to the name that `before` ends with."""
    words = [token.word for token in rest[:2]]
    if rest[0].is_value and not rest[0].shape and rest[0].text.isalnum():
        is_label = len(before) > 1 and before[-2].word in JOINTS  # "with Seats 12"
        return not is_label and not (words[1:] and words[1] in COUNTED)
    link = 2 if words == ["of", "the"] else int(words[0] in ("of", "&"))
    if words[0] == "of" and (kind_of_words(before[-1].text) or _is_kind_of_thing(before)):
        return 0
    return link + 1 if link < len(rest) and rest[link].shape == "name" else 0


def _is_kind_of_thing(tokens: list[Token]) -> bool:
    """Of the last token: "Create an Invoice" names a kind of thing, not a value."""
    lead = [token.word for token in tokens[:-1]]
    buys = bool(lead) and lead[0] in ("order", "buy", "purchase")  # "Order a Teapot"
    return not buys and 0 < len(lead) <= 3 and lead[-1] in ("a", "an", "new", "create")


def _free_buttons(tokens: list[Token]) -> None:
    """`and press Submit`, `click the "Like" button`: these say how, and are entered nowhere."""
    for index, token in enumerate(tokens):
        before = [each.word for each in tokens[:index] if each.word not in ("the", "on")]
        is_button = [each.word for each in tokens[index + 1 : index + 2]] == ["button"]
        is_pressed = token.is_value and bool(before) and before[-1] in _PRESSING
        if is_pressed and (is_button or stems(token.text) & (ONWARD | SEARCH)):
            _free(token)


def _free_common_nouns(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens):
        if token.shape != "name" or not index:
            continue
        before, after = tokens[index - 1], next(iter(tokens[index + 1 :]), Token(""))
        is_label = after.word in EQUALS or after.shape == "quoted"
        is_place = before.word == "to" and tokens[index - 2].word in ("go", "navigate")
        if (
            (is_label and before.word not in PREPOSITIONS | {*NAMING} | EQUALS)
            or (after.is_value and before.word in JOINTS and not after.shape)
            or after.word in SCREEN_PARTS | {"named", "called", "titled"}
            or is_place
            or (_is_kind_of_thing(tokens[: index + 1]) and not re.search(r"\d", token.text))
        ):
            _free(token)
