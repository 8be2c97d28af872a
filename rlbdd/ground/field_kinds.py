"""What a field is for, judged from its type, its `autocomplete` hint and its label."""

import re
from functools import lru_cache

from rlbdd.browser.lists import SEARCH_WORDS
from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.language.words import plain, spaced

# The first that fits wins, so the narrower come first.
_BY_WORDS = {
    "search": SEARCH_WORDS,
    "email": r"e[- ]?mail(?! (subject|body|message|template|signature))",
    "password": r"password|passphrase",
    "card_code": r"cvv|cvc|ccv|csc|(security|verification) (code|number)",
    "card_name": r"name on card|card ?holder",
    "card_number": r"card (number|no)|(credit|debit) card|^card$",
    "expiry": r"expir\w*|valid (to|until|thru)|exp|mm ?/ ?yy",
    "phone": r"(tele)?phone|mobile|tel|fax",
    "url": r"website|url|homepage|web address",
    "postcode": r"zip(code)?|post(al)? ?code",
    "date": r"date|birthday|dob",
    "username": r"user ?name|(?<!last )login|handle|nickname|slug",
    "first_name": r"(first|given|fore) ?name",
    "last_name": r"(last|family|sur) ?name",
    "country": r"country",
    "city": r"city|town",
    "state": r"state|province|county|region",
    "street": r"address|street|apt|suite",
    "quantity": r"quantity|qty|units|copies|how many|(number|no\.?) of",
    "amount": r"price|cost|amount|fee",
    "rating": r"rating|score|stars",
    "number": r"(discount|tax)(?! (code|id|number)\b)|deposit|rate|percent|age|weight|hours|total",
    "code": r"number|no|code|id|sku|reference|coupon|voucher|token",
    "company": r"company|organi[sz]ation|business",
    "title": r"title|subject|summary|headline",
    "prose": r"description|notes?|comments?|message|body|details|instructions|review|terms|bio",
    "name": r"name",
}
# A digit may follow, as in "address1".
_PATTERNS = {kind: re.compile(rf"\b({words})(\b|\d)") for kind, words in _BY_WORDS.items()}
_BY_TYPE = {
    "search": "search", "email": "email", "password": "password", "tel": "phone", "url": "url",
    "date": "date", "datetime-local": "date", "month": "date", "week": "date", "time": "date",
    "calendar": "date", "color": "colour",
}  # fmt: skip
_BY_AUTOCOMPLETE = {
    "given-name": "first_name", "family-name": "last_name", "name": "name", "email": "email",
    "username": "username", "organization": "company", "street-address": "street",
    "address-line1": "street", "address-level2": "city", "address-level1": "state",
    "postal-code": "postcode", "country": "country", "country-name": "country", "tel": "phone",
    "cc-number": "card_number", "cc-name": "card_name", "cc-csc": "card_code", "cc-exp": "expiry",
    "cc-exp-month": "expiry", "cc-exp-year": "expiry",
}  # fmt: skip

NUMERIC_KINDS = frozenset({"quantity", "amount", "rating", "number"})


@lru_cache(maxsize=5_000)
def kind_of_words(text: str) -> str:
    words = spaced(text.replace("#", " number"))
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.search(words)), "")


def kind_of(field: Element) -> str:
    """One of the kinds above, or empty if nothing tells."""
    return _kind(field.name, field.hint, field.input_type, field.autocomplete, field.picks)


@lru_cache(maxsize=5_000)
def _kind(name: str, hint: str, input_type: str, autocomplete: str, picks: bool) -> str:
    kind = (
        _BY_AUTOCOMPLETE.get(autocomplete.rpartition(" ")[2])
        or _BY_TYPE.get(input_type)
        or kind_of_words(name)
    )
    if kind in ("", "search") and input_type == "textarea":
        return "prose"
    # A picker's placeholder often says "Search", whatever it picks.
    kind = kind or ("" if picks and name else kind_of_words(hint))
    if input_type in ("number", "range") and kind in ("", "name", "title", "prose"):
        return "number"
    return kind


def field_key(url: str, field: Element) -> str:
    """Names a field across visits."""
    return _key(url, field.name or field.hint)


@lru_cache(maxsize=5_000)
def _key(url: str, label: str) -> str:
    return f"{place(url)} {plain(label)}"
