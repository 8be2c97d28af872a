"""Quoted text, sealed so that no rule of grammar can see into it."""

import re
from collections.abc import Callable

_OPEN, _CLOSE, _SHIFT = "\ue002", "\ue003", 0xF0000
QUOTE = f"{_OPEN}[^{_CLOSE}]*{_CLOSE}"  # matches one sealed quotation
_QUOTED = re.compile(
    r'(?<!\w)""([^"\s][^"]*)""(?!\w)'  # as some exports double them
    r'|(?<!\w)"((?:[^"]|(?<=\w)"(?=\w))*)"'
    r'|[“„”]([^“”„"]*)[”“"]|«\s*([^»]*?)\s*»|`([^`]*)`|\*\*(.+?)\*\*'
    r"|(?<![\w'’])['‘]((?:[^'‘’]|(?<=\w)['’](?=\w))*)['’](?!\w)"
    r"|(?<!\S)\[([^\]]+)\](?![\w(])|(?<!\S)\*([^*\s][^*]*)\*(?!\w)"
)


def seal(text: str) -> str:
    """The text as one quotation."""
    return _OPEN + "".join(chr(_SHIFT + byte) for byte in text.encode(errors="replace")) + _CLOSE


def sealed(text: str) -> str:
    """The text with its quotations sealed, and its lines as sentences."""

    def inner(found: re.Match[str]) -> str:
        content = next(each for each in found.groups() if each is not None)
        is_wrapped = found[0].startswith("*") and (again := _QUOTED.fullmatch(content))
        return inner(again) if is_wrapped and again else seal(content)

    text = _QUOTED.sub(inner, re.sub(f"[{_OPEN}{_CLOSE}]", "", text))
    lines = (re.sub(r"^\s*(?:[-*•]|\d+[.)])\s+", "", each) for each in text.splitlines())
    return "; ".join(" ".join(each.split()) for each in lines if each.strip()).replace("’", "'")


def _opened(quotation: str) -> str:
    return bytes(ord(each) - _SHIFT for each in quotation[1:-1]).decode()


def quotes_in(text: str) -> list[str]:
    return [_opened(each) for each in re.findall(QUOTE, text)]


def unquoted(text: str) -> str:
    """What stands outside the quotations."""
    return " ".join(re.sub(QUOTE, " ", text).split())


def unsealed(text: str, mark: str = "") -> str:
    return re.sub(QUOTE, lambda found: mark + _opened(found[0]) + mark, text)


def reworded(text: str, change: Callable[[str], str]) -> str:
    """Sealed text with the change made to each quotation, and to each word that is in none."""

    def changed(found: re.Match[str]) -> str:
        old = unsealed(found[0])
        return found[0] if (new := change(old)) == old else seal(new)

    return re.sub(f"{QUOTE}|[^\\s,;{_OPEN}]+", changed, text)


def as_written(text: str) -> str:
    return unsealed(text, '"')
