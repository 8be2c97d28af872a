"""The step vocabulary: each step as data, written as a line of Gherkin and read back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from rlbdd.browser.actions import CLICKS, KEYS, TOKENS, Action, Locator
from rlbdd.defects.oracles import KINDS


@dataclass(frozen=True)
class SignIn:
    user: str
    at: str = ""  # a path, if the base address does not lead to the form


@dataclass(frozen=True)
class Visit:
    path: str


CheckKind = Literal["text", "more", "element", "url", "error", "dead_end", "field", "no_5xx"]


@dataclass(frozen=True)
class Check:
    kind: CheckKind
    text: str = ""
    target: Locator | None = None


@dataclass(frozen=True)
class NoDefect:
    kind: str  # or the class of an oracle that is not ours, which has a dot
    like: str = ""  # its cause; empty for any


Step = SignIn | Visit | Action | Check | NoDefect


class UnknownStep(ValueError):
    """The text is not in the vocabulary."""


_ESCAPE = re.compile(r"\\u([0-9a-f]{4})|\\(.)|\{unique\}|\{password\}")
_STRING = r'"(?:[^"\\]|\\.)*"'


def escaped(text: str) -> str:
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    for token, stand_in in TOKENS.items():
        text = text.replace(token, "\\" + token).replace(stand_in, token)
    # Line breaks of other kinds, and control codes, would break the file or the terminal.
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029]", lambda m: f"\\u{ord(m[0]):04x}", text)


def unescaped(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        if found[1]:
            return chr(int(found[1], 16))
        if found[2] is None:
            return TOKENS[found[0]]
        return "\n" if found[2] == "n" else found[2] if found[2] in '"\\{' else found[0]

    return _ESCAPE.sub(plain, text)


def _quoted(text: str) -> str:
    return f'"{escaped(text)}"'


def _unquoted(text: str | None) -> str:
    return unescaped(text[1:-1]) if text else ""


_HANDLES = {
    "name": "",
    "test_id": "control with test id ",
    "href": "link to ",
    "after": "unnamed control after ",
}
_TARGET = (
    rf"(?:the )?(?:(?P<nth>[1-9]\d*)(?:st|nd|rd|th) )?(?P<handle>{'|'.join(_HANDLES.values())})"
    rf"(?P<name>{_STRING})(?: in the row (?P<row>{_STRING}))?"
    rf"(?: in the section (?P<section>{_STRING}))?"
)


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 if number % 100 // 10 != 1 else 0, "th")
    return f"{number}{ending}"


def _target_phrase(target: Locator) -> str:
    lead = (f"{_ordinal(target.nth)} " if target.nth else "") + _HANDLES[target.by]
    return (
        (f"the {lead}" if lead else "")
        + _quoted(target.text)
        + (f" in the row {_quoted(target.row)}" if target.row else "")
        + (f" in the section {_quoted(target.section)}" if target.section else "")
    )


def _target(found: dict[str, Any]) -> Locator | None:
    if not found.get("name"):
        return None
    by: Any = next(by for by, handle in _HANDLES.items() if handle == found["handle"])
    row, section = _unquoted(found["row"]), _unquoted(found["section"])
    return Locator(_unquoted(found["name"]), by, row, section, int(found["nth"] or 0))


_ACTIONS: dict[str, str] = {
    **{f"I {kind} TARGET": kind for kind in sorted(CLICKS)},
    "I fill in TARGET with TEXT": "fill",
    "I choose TEXT from TARGET": "choose",
    "I attach TEXT to TARGET": "attach",
    "I double-click TARGET": "double-click",
    "I hover over TARGET": "hover",
    "I hit TEXT in TARGET": "hit",
    "I hit TEXT": "hit",
    "I go back": "back",
    "I reload the page": "reload",
}
_CHECKS: dict[str, CheckKind] = {
    "I see TEXT": "text",
    "I see one more TEXT": "more",
    "I see the element TEXT": "element",
    "the address matches TEXT": "url",
    "I see an error": "error",
    "there is nothing left to do": "dead_end",
    "TARGET holds TEXT": "field",
    "the server reported no error": "no_5xx",
}
TABLE_STEP = "I fill in:"
_DEFECTS = "|".join(kind.replace("_", " ") for kind in KINDS if kind != "accessibility")
_LIKE = f"(?: like (?P<like>{_STRING}))?"


def _reader(build: Callable[..., Step], kind: str) -> Callable[[dict[str, Any]], Step]:
    return lambda found: build(kind=kind, text=_unquoted(found.get("text")), target=_target(found))


def _pattern(template: str) -> str:
    return template.replace("TEXT", f"(?P<text>{_STRING})").replace("TARGET", _TARGET)


READERS: dict[str, Callable[[dict[str, Any]], Step]] = {
    _pattern(f"I am signed in as TEXT(?: at (?P<at>{_STRING}))?"): lambda found: SignIn(
        _unquoted(found["text"]), _unquoted(found["at"])
    ),
    _pattern("I am on TEXT"): lambda found: Visit(_unquoted(found["text"])),
    f"there is no (?P<kind>{_DEFECTS}){_LIKE}": lambda found: NoDefect(
        found["kind"].replace(" ", "_"), _unquoted(found["like"])
    ),
    rf'the oracle "(?P<kind>\w+(?:\.\w+)+)" finds nothing{_LIKE}': lambda found: NoDefect(
        found["kind"], _unquoted(found["like"])
    ),
    "I scroll (?P<way>down|up)": lambda found: Action("scroll", text=found["way"]),
    **{_pattern(template): _reader(Action, kind) for template, kind in _ACTIONS.items()},
    **{_pattern(template): _reader(Check, kind) for template, kind in _CHECKS.items()},
}


def phrase(step: Step) -> str:
    """The step's text, without its keyword."""
    if isinstance(step, SignIn):
        return f"I am signed in as {_quoted(step.user)}" + (
            f" at {_quoted(step.at)}" if step.at else ""
        )
    if isinstance(step, Visit):
        return f"I am on {_quoted(step.path)}"
    if isinstance(step, NoDefect):
        like = f" like {_quoted(step.like)}" if step.like else ""
        if "." in step.kind:
            return f'the oracle "{step.kind}" finds nothing{like}'
        return f"there is no {step.kind.replace('_', ' ')}{like}"
    if step.kind == "scroll":
        return f"I scroll {step.text}"
    templates = _ACTIONS if isinstance(step, Action) else _CHECKS
    template = next(
        template
        for template, kind in templates.items()
        if kind == step.kind and ("TARGET" in template) == bool(step.target)
    )
    parts = {
        "TEXT": _quoted(step.text),
        "TARGET": _target_phrase(step.target) if step.target else "",
    }
    return re.sub("TEXT|TARGET", lambda slot: parts[slot[0]], template)


def read(text: str, table: Sequence[Sequence[str]] = ()) -> list[Step]:
    """The step with this text; a table gives one for each of its rows."""
    if text.rstrip(":") == TABLE_STEP.rstrip(":"):
        if not table or any(len(row) != 2 for row in table):
            raise UnknownStep(f'"{TABLE_STEP}" needs a table of two columns: field and value')
        return [Action("fill", Locator(unescaped(name)), unescaped(value)) for name, value in table]
    for pattern, build in READERS.items():
        if found := re.fullmatch(pattern, text):
            step = build(found.groupdict())
            if isinstance(step, Action) and step.kind == "hit" and step.text not in KEYS:
                raise UnknownStep(f"{text}: the keys are {', '.join(KEYS)}")
            return [step]
    raise UnknownStep(f"there is no step {text}")
