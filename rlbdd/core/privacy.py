"""Finds a secret in text, however that spells it, and keeps it out of what is shown or saved."""

import html
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote_plus

HIDDEN = "********"
NAMES_A_SECRET = re.compile(
    r"pass(?:word|wd|phrase|code)|secret|token|credential|api.?key|"
    r"(?<![a-z])(?:pass|pwd?|pin|key)\b",
    re.IGNORECASE,
)
_NAMES_A_PASS = re.compile(
    r"(?<![a-z])(auth|sig|signature|sid|jwt|otp|key)(?![a-z])|sess(ion)?_?(id)?$|"
    r"(access|auth).?(key|code)",
    re.IGNORECASE,
)
PARAMETER = re.compile(r"[?&#;]([^=?&#;]+)=([^&#;]+)")
# It ends where prose, JSON, HTML or Gherkin would go on, so that hiding it leaves those whole.
_PARAMETER_IN_TEXT = re.compile(
    r"(?<=[?&#;])([\w.%\[\]-]{1,80})=([\w.~%+/=:@!$*-]*[\w~%+/=*-])", re.ASCII
)
_RECORD_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24}", re.IGNORECASE)
_LETTER = "0-9A-Za-z_\u00c0-\u052f"  # scripts without spaces have no word edges
_CAPTION_ENDS = r"""\w*["'”]?[ \t]*(?:is |was )?[:=]?[ \t]*(?:\\?["'“])??"""
_PATH = r"""(?:https?://|(?<![\w<])/)[^\s?#"']*"""
_SHORTEST_TOKEN, _SHORTEST_IN_A_PATH, _START_OF_A_LONG_ONE = 8, 16, 32


def _spelled(text: str) -> str:
    """An expression for the text as pages, addresses, JSON and programs' messages write it."""

    def forms(letter: str) -> str:
        if letter.isascii() and letter.isalnum():
            return letter
        escaped = "".join(f"%{byte:02X}" for byte in letter.encode(errors="replace"))
        known = {letter, escaped, escaped.replace("%", "%25"), json.dumps(letter)[1:-1]}
        known |= {"\\" + letter, html.escape(letter), f"&#{ord(letter)};", f"\\u{ord(letter):04x}"}
        known |= {"+"} if letter == " " else set()
        either = "|".join(map(re.escape, sorted(known, key=lambda form: (-len(form), form))))
        return rf"(?:{either}|\s)+" if letter == " " else f"(?:{either})"

    return "".join(map(forms, " ".join(text.split()) or text))


def looks_random(text: str, shortest: int = _SHORTEST_TOKEN) -> bool:
    """Whether a stretch of it mixes letters with digits or capitals, or is longer than a word."""
    return any(
        len(part) >= shortest and re.search(r"\d\D|\D\d|[a-z][A-Z].*[a-z][A-Z]|.{24}", part)
        for part in re.findall(r"[A-Za-z0-9]+", text)
    )


@dataclass(frozen=True)
class Secret:
    text: str
    is_plain: bool = False  # it could as well be a word or figure of the site
    key: str | None = None  # that of a query which it is the value of; empty for any

    def __repr__(self) -> str:
        return HIDDEN

    @cached_property
    def anywhere(self) -> re.Pattern[str]:
        """A plain one counts as a whole word in its own case, and not in an address's path."""
        if self.is_plain:
            word = rf"(?<![{_LETTER}@])(?<!\w\.)(?<!\d,){_spelled(self.text)}"
            ends = rf"(?![{_LETTER}@]|\.\w|,\d)"
            return re.compile(rf"{self._in_a_login}|{_PATH}|(?P<it>{word}){ends}")
        start, rest = self.text[:_START_OF_A_LONG_ONE], self.text[_START_OF_A_LONG_ONE:]
        # Pages shorten long ones.
        ending = f"(?:{_spelled(rest)}|[{re.escape(''.join(sorted(set(rest))))}]*)" if rest else ""
        return re.compile(f"(?P<it>{_spelled(start)}{ending})", re.IGNORECASE)

    @cached_property
    def _in_a_login(self) -> str:
        return rf"(?:https?)?://[^\s/:@]*:(?P<login>{_spelled(self.text)})@"

    @cached_property
    def as_a_value(self) -> re.Pattern[str]:
        """After a word such as "password", or in a query."""
        leads = [rf"(?i:{NAMES_A_SECRET.pattern}){_CAPTION_ENDS}(?<![^\W_])"]
        if self.key is not None:
            leads.append(rf"[?&#;]{re.escape(self.key)}=" if self.key else r"\w=")
        value = rf"(?:{'|'.join(leads)})(?P<it>{_spelled(self.text)})(?![\w@/]|\.\w)"
        return re.compile(f"{self._in_a_login}|{value}")


def spans_of(pattern: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    """Where one of a `Secret`'s patterns finds it."""
    return [each.span(each.lastgroup) for each in pattern.finditer(text) if each.lastgroup]


def hidden(text: str, patterns: Iterable[re.Pattern[str]]) -> str:
    for pattern in patterns:
        for start, end in reversed(spans_of(pattern, text)):
            text = text[:start] + HIDDEN + text[end:]
    return text


def _names_a_token(key: str) -> bool:
    return bool(NAMES_A_SECRET.search(key) or _NAMES_A_PASS.search(key))


def tokens_in(address: str) -> list[Secret]:
    """The parts of an address that may let its holder in: by their key, or by their looks."""
    tokens = []
    for key, written in PARAMETER.findall(address):
        value = unquote_plus(written)
        if _names_a_token(key) or (looks_random(value) and not key.lower().endswith("id")):
            tokens += [Secret(value, is_plain_word(value), key)] * (value != HIDDEN)
    path = re.sub(r"^\w+://[^/]*|[?&][^#]*", "", address)
    return tokens + [
        Secret(part)
        for part in re.split("[/#]", path)
        if "=" not in part
        and looks_random(part, _SHORTEST_IN_A_PATH)
        and not _RECORD_ID.fullmatch(part)
    ]


def without_tokens(address: str) -> str:
    tokens = tokens_in(address)
    return hidden(address, (it.as_a_value if it.is_plain else it.anywhere for it in tokens))


def is_plain_word(text: str) -> bool:
    return len(text) < 6 or (text.isalpha() and text[1:].islower())


_known: dict[Secret, re.Pattern[str]] = {}
_given: set[tuple[str, str]] = set()  # keys of queries, with their values


def leave_in(said: str) -> None:
    """The queries in a user's own goal and data are test data, which a scenario must keep."""
    _given.update(_PARAMETER_IN_TEXT.findall(said))


def without_query_tokens(text: str) -> str:
    """Any text, without the tokens that a site has put in the queries of its addresses.

    Scenarios need the other values, so looks alone count for less than in `tokens_in`.
    """

    def shown(found: re.Match[str]) -> str:
        key, value = found[1], unquote_plus(found[2])
        is_random = looks_random(value, _SHORTEST_IN_A_PATH) and any(map(str.isdigit, value))
        holds_one = any(_names_a_token(inner) for inner, _ in PARAMETER.findall(value))
        is_token = _names_a_token(key) or holds_one or (is_random and key[-2:].lower() != "id")
        return f"{key}={HIDDEN}" if is_token and found.groups() not in _given else found[0]

    return _PARAMETER_IN_TEXT.sub(shown, text)


def keep_out(secrets: Iterable[Secret]) -> None:
    """From now on `hide` hides these, for as long as the process lives."""
    for each in secrets:
        if not each.is_plain:
            _known[each] = each.anywhere
        elif each.key:
            _known[each] = each.as_a_value


def hide(text: str) -> str:
    """For text that may quote an address or a setting, and comes from no page."""
    return without_query_tokens(hidden(text, list(_known.values())))
