"""Values that a program let through to the page, but not prose that speaks of them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rlbdd.browser.clues import Passage
from rlbdd.browser.outcome import Route
from rlbdd.browser.page import Page
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Oracle, Symptom, short

_NOTHING = re.compile(
    r"(?<![A-Za-z_-])(undefined|null|NaN|None)(?![a-z_])|(?<=[a-z])undefined\b|(NaN)(?=[a-z]{1,2}\b)"
)
_MARKS = {
    "an object": r"\[object [A-Z]\w+\]|Invalid Date|translation missing",
    "a template mark": r"\{\{[^{}]{1,60}\}\}|\{%[^%]{1,60}%\}|"
    r"\$\{[\w. ()]{1,60}\}|<%=?[^%]{1,60}%>|%\(\w+\)[sd]",
    "garbled text": r"[ÃÂ][\x80-\xbf]|â€.?|\ufffd|"
    r"&(amp|lt|gt|quot|nbsp|apos|#\d+|#x\w+);|(?<=\w)\\'",
}
_PATTERNS = {what: re.compile(pattern) for what, pattern in _MARKS.items()}
_EXPLAINS = re.compile(
    r"\b(use|using|write|type|insert|such as|like|e\.g|example|placeholders?|variables?|templates?|"
    r"syntax|replaced|becomes|prints?|shows?|see|means|encod\w+|escap\w+|entit\w+|garbled|"
    r"mojibake|javascript|strings?|instead)\b",
    re.IGNORECASE,
)
_QUOTES = "\"'“‘«`"
_OF_A_REFERENCE = re.compile(
    r"default|type|returns?|keyword|literal|constant|term|output|result|value|json", re.I
)
_MENTIONED_AFTER = re.compile(
    r"\b(the|an?|is|are|was|were|be|been|remains?|left|returns?|returned|or|nor|and|not|than|words?|"
    r"called|as|like|about|vs\.?|versus|of|with|without|why|when|what|how|if|that|this|\w{3,}ing|"
    r"(set|defaults?|equal|evaluates?|compared?) to|(check|test)s? for|means|"
    r"accepts?|gives?|non)\s$",
    re.IGNORECASE,
)
_MENTIONED_BEFORE = re.compile(
    r"\s(hypothes\w+|behaviou?rs?|pointers?|values?|and|or|is|are|was|means|vs|versus|sets?|"
    r"references?|checks?|types?|variables?|safety|island|space|models?|terms?|fields?|cases?|"
    r"findings?|effects?|distributions?|handling|objects?|bytes?|characters?|strings?|of|can|if)\b",
    re.IGNORECASE,
)
_GREETS = re.compile(
    r"\b(hello|hi|hey|dear|welcome( back)?|thanks|thank you|(signed|logged) in as),?\s$",
    re.IGNORECASE,
)
_LEADS_TO_A_VALUE = re.compile(r"\b(by|on|at|from|since|until|for|in|to|due)\s$", re.IGNORECASE)
_ENDS = re.compile(r"\s*($|[.,!;)|·•–—]|(on|at|in|by|to|from)\b|[A-Z])")
_COUNTS = re.compile(
    r"\s(new |unread |open |more )?(items?|days?|hours?|min\w*|weeks?|months?|years?|reviews?|"
    r"messages?|comments?|points?|stars?|views?|left|ago|per|out of|in stock|available|remaining|"
    r"kg|km|[KMG]B|USD|EUR|GBP)\b"
)
_OF_PROGRAMMING = re.compile(
    r"\b(fix\w*|crash\w*|bugs?|handles?|supports?|throws?)\b", re.IGNORECASE
)
_STATES_A_FIGURE = re.compile(
    r"\b(your|number|total|balance|price|amount)\b[\w ]{0,25} is\s$", re.I
)
_SHORT = 5  # words


class Leaks(Oracle):
    kinds = ("leaked_value",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        page = route[-1].after
        typed = [each.action.text for each in route if each.action.kind == "fill"]
        alone = {each.text for each in page.clues.passages if not each.caption}
        is_a_glossary = len(alone & {"undefined", "null", "NaN"}) > 1
        for passage in (*page.clues.passages, *_in_controls(page)):
            found = None if passage.quoted else leak_in(passage.text, passage.caption)
            if found and found[1] in passage.own and not any(found[1] in each for each in typed):
                is_its_subject = is_a_glossary or any(
                    _speaks_of(found[1], each) for each in page.subject
                )
                if not (is_its_subject and passage.text == found[1]):
                    yield _symptom(passage, page, *found)


def _in_controls(page: Page) -> Iterator[Passage]:
    if page.title:
        yield Passage(page.title, page.title, "the page's title", False, 0)
    for field in page.fields:
        for text in (field.value, *field.options[:30]) if field.input_type != "textarea" else ():
            is_for_templates = "{" in text or text == "None"
            if text and not is_for_templates:
                yield Passage(text, text, field.name, False, field.ref)


def _speaks_of(token: str, heading: str) -> bool:
    return token.lower() in heading.lower() and not leak_in(heading, "")


@lru_cache(maxsize=5_000)
def leak_in(text: str, caption: str) -> tuple[str, str, int] | None:
    """What has leaked, its text, and where that starts."""
    for what, pattern in _PATTERNS.items():
        for found in pattern.finditer(text):
            before, after = text[: found.start()], text[found.end() :]
            is_quoted = before[-1:] in tuple(_QUOTES) and re.match(r"[.,]?[\"'”’»`]", after)
            is_in_a_word = what == "garbled text" and before[-1:].isalpha() and not is_quoted
            is_explained = len(text.split()) > _SHORT and _EXPLAINS.search(text)
            is_about_garbling = re.search(r"(?i)encod|garbled|mojibake|utf-?8|escap", text)
            if (is_in_a_word and not is_about_garbling) or not (is_quoted or is_explained):
                return what, found[0], found.start()
    for found in _NOTHING.finditer(text):
        if _stands_for_a_value(found[0], text[: found.start()], text[found.end() :], caption):
            return "a missing value", found[0], found.start()
    return None


def _stands_for_a_value(token: str, before: str, after: str, caption: str) -> bool:
    is_glued = re.search(r"([$€£¥#\d]\s?|[a-z]|(undefined|null|NaN)[ /:-])$", before) or re.match(
        r"\s?[%€£]|[a-z]{1,2}\b|[ /:.-](undefined|null|NaN|None)\b", after
    )
    if _GREETS.search(before) and _ENDS.match(after):
        return True
    if token == "None":  # an ordinary word
        return bool(re.search(r"[$€£]$", before) or after.startswith((" None", "%")))
    is_short = len(f"{before} {after}".split()) <= _SHORT
    if before[-1:] in tuple(_QUOTES) and not is_short:
        return False
    if is_glued and (
        is_short
        or (not re.search(r"(undefined|null|NaN)[ /]$", before) and not after.startswith("/"))
    ):
        return True
    if not re.search(r"[^\W\d]", before + after):
        return not _OF_A_REFERENCE.fullmatch(caption.strip(" :"))
    if _OF_PROGRAMMING.search(before + after):
        return False
    if _STATES_A_FIGURE.search(before) and re.match(r"\s*($|[.!])", after):
        return True
    if before.endswith("(") and after.startswith(")") and is_short:
        return not before[-2:-1].isalnum()  # not a call
    if _COUNTS.match(after) and not re.search(r"\b(the|an?)\s$", before, re.IGNORECASE):
        return True
    if _MENTIONED_BEFORE.match(after) and not re.match(r"\sof \d", after):
        return False
    if label := re.search(r"([^\W\d]+):\s$", before):
        return (
            bool(_ENDS.match(after))
            and not _OF_A_REFERENCE.fullmatch(label[1])
            and not _NOTHING.search(after[:14])
        )
    if re.search(r"[|·•–—]\s$", before) or (not before and re.match(r"\s[|·•–—]", after)):
        return bool(_ENDS.match(after))
    if re.search(r"\d of $", before):
        return True
    if _MENTIONED_AFTER.search(before) or _EXPLAINS.search(before + after):
        return False
    sentence = re.split(r"[.!?]\s", before)[-1]
    if _LEADS_TO_A_VALUE.search(before):
        return bool(_ENDS.match(after)) and len(sentence.split()) <= 2 * _SHORT
    is_in_a_citation = re.search(r"[,.(]\s?$", before) and re.match(r"[,.)]|\s\(|$", after)
    if is_in_a_citation:
        return len(set(_NOTHING.findall(before + token + after))) == 1
    return is_short and bool(before) and bool(_ENDS.match(after))


def _symptom(passage: Passage, page: Page, what: str, token: str, at: int) -> Symptom:
    words_before = re.findall(r"[^\W\d]+", passage.text[:at])
    label = passage.caption or " ".join(words_before[-1:])
    if what == "garbled text":  # one wrong encoding spoils many words
        token = "escaped text" if token[0] in "&\\" else "a wrong encoding"
        cause = f"{token} on {place(page.url)}"
    elif what == "a template mark":
        cause = token
    else:
        cause = f"{token} after {label}" if label else f"{token} on {place(page.url)}"
    excerpt = short(passage.text[max(at - 40, 0) :], 100)
    under = f' as "{passage.caption}"' if passage.caption else ""
    message = f'{path_of(page.url)} shows {what}{under}: "{excerpt}"'
    family = f"{token} on {place(page.url)}"
    return Symptom("leaked_value", cause, "medium", message, ref=passage.ref, family=family)
