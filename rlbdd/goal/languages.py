"""Controls that change the language of a site's interface."""

import re

from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of

_LANGUAGE = re.compile(r"language|locale|[?&/](lang|hl|setlang)\b", re.IGNORECASE)
_LANGUAGES = re.compile(
    r"(english|deutsch|français|español|italiano|português|nederlands|polski|svenska|türkçe|"
    r"русский|українська|日本語|한국어|[简簡繁]?[体體]?中文)( ?\(.*\))?",
    re.IGNORECASE,
)


def switches_language(control: Element) -> bool:
    """Every label would be new, for this account and for good."""
    is_a_choice = control.takes_value or control.role in ("option", "menuitem")
    said = f"{control.name} {control.hint} {control.section * (control.role == 'option')}"
    address = path_of(control.href) if "?" in control.href else control.sends_to
    is_a_language = not (control.href or control.column) and _LANGUAGES.fullmatch(control.name)
    return bool(is_a_language or _LANGUAGE.search(f"{said * is_a_choice} {address}"))


def speaks_of_language(sentence: str) -> bool:
    return bool(_LANGUAGE.search(sentence) or _LANGUAGES.search(sentence))
