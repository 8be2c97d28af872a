"""The step vocabulary: each step as data, written as a line of Gherkin and read back."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from typing import Any, Literal, get_args

from rlbdd.bdd.formulas import Arithmetic, Formula, Reading, Relation
from rlbdd.browser.actions import CLICKS, NOUNS, Action, Locator
from rlbdd.browser.keys import KNOWN_KEYS, combination
from rlbdd.browser.overlays import Dismiss
from rlbdd.browser.stand_ins import TOKEN, stand_in, with_tokens
from rlbdd.defects.oracles import KINDS


@dataclass(frozen=True)
class SignIn:
    user: str
    at: str = ""  # a path, if the base address does not lead to the form


@dataclass(frozen=True)
class Visit:
    path: str


CheckKind = Literal[
    "text", "more", "no_text", "row", "more_row", "no_row", "beside", "element", "url", "title",
    "control", "no_control", "field", "fields", "checked", "unchecked", "enabled", "disabled",
    "dialog", "no_dialog", "error", "no_error", "dead_end", "no_5xx", "sound", "note", "formula",
    "download", "in_download",
]  # fmt: skip


@dataclass(frozen=True)
class Check:
    kind: CheckKind
    text: str = ""
    target: Locator | None = None
    cells: tuple[str, ...] = ()  # the texts of a row
    caption: str = ""  # what `text` stands beside
    reading: Reading | None = None  # what is noted, under the name `text`
    formula: Formula | None = None


@dataclass(frozen=True)
class NoDefect:
    kind: str  # or the class of an oracle that is not ours, which has a dot
    like: str = ""  # its cause; empty for any


Step = SignIn | Visit | Dismiss | Action | Check | NoDefect


class UnknownStep(ValueError):
    """The text is not in the vocabulary."""


_ESCAPE = re.compile(r"\\u([0-9a-f]{4})|\\(.)|" + TOKEN.pattern)
_STRING = r'"(?:[^"\\]|\\.)*"'
_STRINGS = rf"{_STRING}(?:(?:, ?|,? and ){_STRING})*"
_ANY_QUOTES = re.compile(rf"""({_STRING})|[“„”]([^“”]*)[”“]|(?<!\S)['‘](.*?)['’](?![^\s,.])|\s+""")


def escaped(text: str) -> str:
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    text = with_tokens(TOKEN.sub(r"\\\g<0>", text))
    # Line breaks of other kinds, and control codes, would break the file or the terminal.
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029]", lambda m: f"\\u{ord(m[0]):04x}", text)


def unescaped(text: str) -> str:
    def plain(found: re.Match[str]) -> str:
        if found[1]:
            return chr(int(found[1], 16))
        if found[2] is None:
            return stand_in(found[0])
        return "\n" if found[2] == "n" else found[2] if found[2] in '"\\{' else found[0]

    return _ESCAPE.sub(plain, text)


def _quoted(text: str) -> str:
    return f'"{escaped(text)}"'


def _unquoted(text: str | None) -> str:
    return unescaped(text[1:-1]) if text else ""


_NTH = r"[1-9]\d{0,8}"
_HANDLES = {
    "name": "",
    "test_id": "control with test id ",
    "href": "link to ",
    "icon": "icon ",
    "after": "unnamed control after ",
    **{noun: f"{noun} next to " for noun in NOUNS},
}
_TARGET = (
    rf"(?:the )?(?:(?P<nth>{_NTH})(?:st|nd|rd|th) )?"
    rf"(?:(?P<handle>{'|'.join(_HANDLES.values())})(?P<name>{_STRING})|(?P<noun>{'|'.join(NOUNS)}))"
    rf"(?: in the row (?P<row>{_STRING}))?"
    rf"(?: in the section (?P<section>{_STRING}))?"
)


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 if number % 100 // 10 != 1 else 0, "th")
    return f"{number}{ending}"


def _target_phrase(target: Locator) -> str:
    is_bare = target.by in NOUNS and not target.text
    handle = target.by if is_bare else _HANDLES[target.by]
    lead = (f"{_ordinal(target.nth)} " if target.nth else "") + handle
    return (
        (f"the {lead}" if lead else "")
        + ("" if is_bare else _quoted(target.text))
        + (f" in the row {_quoted(target.row)}" if target.row else "")
        + (f" in the section {_quoted(target.section)}" if target.section else "")
    )


def _target(found: dict[str, Any]) -> Locator | None:
    if not (found.get("name") or found.get("noun")):
        return None
    said = (found["noun"] or found["handle"]).lower()
    by: Any = next(by for by, handle in _HANDLES.items() if said in (by, handle))
    row, section = _unquoted(found["row"]), _unquoted(found["section"])
    return Locator(_unquoted(found["name"]), by, row, section, int(found["nth"] or 0))


_ACTIONS: dict[str, str] = {
    **{f"I {kind} TARGET": kind for kind in sorted(CLICKS)},
    "I fill in TARGET with TEXT": "fill",
    "I choose OPTION from TARGET": "choose",
    "I attach TEXT to TARGET": "attach",
    "I double-click TARGET": "double-click",
    "I right-click TARGET": "right-click",
    "I drag TARGET onto PLACE": "drag",
    "I hover over TARGET": "hover",
    "I hit TEXT in TARGET": "hit",
    "I hit TEXT": "hit",
    "I find TEXT": "find",
    "I go back": "back",
    "I switch to the window TEXT": "switch",
    "I switch to the opener": "opener",
    "I close the window": "close",
    "I reload the page": "reload",
}
_CHECKS: dict[str, CheckKind] = {
    "I see TEXT": "text",
    "I see one more TEXT": "more",
    "I do not see TEXT": "no_text",
    "I see a row with CELLS": "row",
    "I see one more row with CELLS": "more_row",
    "I see no row with CELLS": "no_row",
    "I see TEXT next to CAPTION": "beside",
    "I see the control TARGET": "control",
    "I do not see the control TARGET": "no_control",
    "TARGET is checked": "checked",
    "TARGET is unchecked": "unchecked",
    "TARGET is enabled": "enabled",
    "TARGET is disabled": "disabled",
    "a dialog is open": "dialog",
    "no dialog is open": "no_dialog",
    "the title contains TEXT": "title",
    "I have downloaded TEXT": "download",
    "the download contains TEXT": "in_download",
    "I see no error": "no_error",
    "I see the element TEXT": "element",
    "the address matches TEXT": "url",
    "I see an error": "error",
    "there is nothing left to do": "dead_end",
    "TARGET holds TEXT": "field",
    "the form holds CELLS": "fields",
    "the server reported no error": "no_5xx",
    "nothing broke on the way": "sound",
}
_DISMISS = "I dismiss TEXT with TARGET whenever it appears"
TABLE_STEP = "I fill in:"
_DEFECTS = "|".join(kind.replace("_", " ") for kind in KINDS if kind != "accessibility")
_LIKE = f"(?: like (?P<like>{_STRING}))?"


_SLOTS = {
    "TEXT": f"(?P<text>{_STRING})",
    "OPTION": rf"(?:the )?(?:(?P<nth_option>{_NTH})(?:st|nd|rd|th) )?(?P<in_part>option with )?"
    f"(?P<text>{_STRING})",
    "CAPTION": f"(?P<caption>{_STRING})",
    "CELLS": f"(?P<cells>{_STRINGS})",
    "TARGET": _TARGET,
    "PLACE": f"(?P<onto>{re.sub(r'[?]P<[a-z]+>', '?:', _TARGET)})",
}


def _action(kind: Any, found: dict[str, Any]) -> Action:
    text = _unquoted(found.get("text"))
    if kind == "hit":
        if not (keys := combination(text)):
            raise UnknownStep(f"there is no key {_quoted(text)}: the keys are {KNOWN_KEYS}")
        text = keys
    nth, in_part = int(found.get("nth_option") or 0), bool(found.get("in_part"))
    place = re.fullmatch(_TARGET, found.get("onto", ""), re.IGNORECASE)
    onto = _target(place.groupdict()) if place else None
    return Action(kind, _target(found), text, nth_option=nth, in_part=in_part, onto=onto)


def _check(kind: CheckKind, found: dict[str, Any]) -> Check:
    cells = tuple(map(_unquoted, re.findall(_STRING, found.get("cells", ""))))
    text, caption = _unquoted(found.get("text")), _unquoted(found.get("caption"))
    return Check(kind, text, _target(found), cells, caption)


def _filled(template: str, parts: dict[str, str]) -> str:
    return re.sub("|".join(_SLOTS), lambda slot: parts[slot[0]], template)


def _pattern(template: str) -> str:
    return _filled(template, _SLOTS)


_READINGS: dict[Any, str] = {
    "text": "{name}",
    "noted": "the noted {name}",
    "beside": "the value next to {name}",
    "field": "the content of {name}",
    "cell": "the {name} of the row {row}",
    "sum": "the sum of the column {name}",
    "rows": "the number of rows with {name}",
    "page": "the page's text",
    "heading": "the heading",
    "address": "the address",
}
_ALL_ROWS = "the number of rows"
_READING = "|".join([*_READINGS.values(), _ALL_ROWS]).format(name=_STRING, row=_STRING)
_FORMULA = (
    f"(?P<left>{_READING}) (?P<relation>{'|'.join(get_args(Relation))}) (?P<right>{_READING})"
    f"(?: (?P<operator>{'|'.join(get_args(Arithmetic))}) (?P<operand>{_READING}))?"
)


def _reading(text: str) -> Reading:
    for source, form in _READINGS.items():
        if re.fullmatch(form.format(name=_STRING, row=_STRING), text, re.IGNORECASE):
            return Reading(source, *map(_unquoted, re.findall(_STRING, text)))
    return Reading("rows")


def _formula(found: dict[str, Any]) -> Check:
    sides = _reading(found["left"]), found["relation"].lower(), _reading(found["right"])
    more = (found["operator"].lower(), _reading(found["operand"])) if found["operator"] else ()
    return Check("formula", formula=Formula(*sides, *more))


def _reading_phrase(reading: Reading) -> str:
    if reading == Reading("rows"):
        return _ALL_ROWS
    return _READINGS[reading.source].format(name=_quoted(reading.name), row=_quoted(reading.row))


def _formula_phrase(formula: Formula) -> str:
    parts = [_reading_phrase(formula.left), formula.relation, _reading_phrase(formula.right)]
    if formula.operator and formula.operand:
        parts += [formula.operator, _reading_phrase(formula.operand)]
    return " ".join(parts)


def _dismiss(found: dict[str, Any]) -> Dismiss:
    control = _target(found)
    assert control
    return Dismiss(_unquoted(found["text"]), control)


READERS: dict[str, Callable[[dict[str, Any]], Step]] = {
    _pattern(f"I am signed in as TEXT(?: at (?P<at>{_STRING}))?"): lambda found: SignIn(
        _unquoted(found["text"]), _unquoted(found["at"])
    ),
    _pattern("I am on TEXT"): lambda found: Visit(_unquoted(found["text"])),
    _pattern(_DISMISS): _dismiss,
    f"there is no (?P<kind>{_DEFECTS}){_LIKE}": lambda found: NoDefect(
        found["kind"].lower().replace(" ", "_"), _unquoted(found["like"])
    ),
    rf'the oracle "(?P<kind>\w+(?:\.\w+)+)" finds nothing{_LIKE}': lambda found: NoDefect(
        found["kind"], _unquoted(found["like"])
    ),
    "I scroll (?P<way>down|up)": lambda found: Action("scroll", text=found["way"].lower()),
    **{_pattern(template): partial(_action, kind) for template, kind in _ACTIONS.items()},
    **{_pattern(template): partial(_check, kind) for template, kind in _CHECKS.items()},
    f"I note (?P<reading>{_READING}) as (?P<text>{_STRING})": lambda found: Check(
        "note", _unquoted(found["text"]), reading=_reading(found["reading"])
    ),
    _FORMULA: _formula,
}


def phrase(step: Step) -> str:
    """The step's text, without its keyword."""
    if isinstance(step, SignIn):
        return f"I am signed in as {_quoted(step.user)}" + (
            f" at {_quoted(step.at)}" if step.at else ""
        )
    if isinstance(step, Visit):
        return f"I am on {_quoted(step.path)}"
    if isinstance(step, Dismiss):
        named = {"TEXT": _quoted(step.overlay), "TARGET": _target_phrase(step.control)}
        return _filled(_DISMISS, named)
    if isinstance(step, NoDefect):
        like = f" like {_quoted(step.like)}" if step.like else ""
        if "." in step.kind:
            return f'the oracle "{step.kind}" finds nothing{like}'
        return f"there is no {step.kind.replace('_', ' ')}{like}"
    if isinstance(step, Check) and step.reading:
        return f"I note {_reading_phrase(step.reading)} as {_quoted(step.text)}"
    if isinstance(step, Check) and step.formula:
        return _formula_phrase(step.formula)
    if step.kind == "open":  # an address that a person has typed
        return phrase(Visit(step.text))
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
    if isinstance(step, Check):
        parts |= {"CELLS": listed(step.cells), "CAPTION": _quoted(step.caption)}
    else:
        lead = (
            f"{_ordinal(step.nth_option)} " * bool(step.nth_option) + "option with " * step.in_part
        )
        parts["OPTION"] = (lead and f"the {lead}") + parts["TEXT"]
        parts["PLACE"] = _target_phrase(step.onto) if step.onto else ""
    return _filled(template, parts)


def listed(texts: Sequence[str]) -> str:
    """As `"a", "b" and "c"`."""
    quoted = [_quoted(text) for text in texts]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def _tidied(text: str) -> str:
    """With straight quotes, single spaces and no full stop. What is quoted stays as it is."""

    def straight(found: re.Match[str]) -> str:
        inner = found[3] if found[2] is None else found[2]
        if inner is None:
            return found[1] or " "
        return '"' + re.sub(r'(\\.)|"', lambda mark: mark[1] or '\\"', inner) + '"'

    return _ANY_QUOTES.sub(straight, text).strip().removesuffix(".")


def _is_table_step(text: str) -> bool:
    return text.lower().rstrip(": ") == TABLE_STEP.lower().rstrip(":")


def is_known(text: str) -> bool:
    text = _tidied(text)
    return _is_table_step(text) or any(re.fullmatch(each, text, re.I) for each in READERS)


def read(text: str, table: Sequence[Sequence[str]] = ()) -> list[Step]:
    """The step with this text, in any letter case; a table gives one for each of its rows."""
    text = _tidied(text)
    if _is_table_step(text):
        if not table or any(len(row) != 2 for row in table):
            raise UnknownStep(f'"{TABLE_STEP}" needs a table of two columns: field and value')
        return [Action("fill", Locator(unescaped(name)), unescaped(value)) for name, value in table]
    for pattern, build in READERS.items():
        if found := re.fullmatch(pattern, text, re.IGNORECASE):
            if table:
                raise UnknownStep(f'only "{TABLE_STEP}" takes a table')
            return [build(found.groupdict())]
    raise UnknownStep(f"there is no step {text}{_suggestion(text)}")


def _suggestion(text: str) -> str:
    others = ["I am signed in as TEXT", "I am on TEXT", "I scroll down", _DISMISS, TABLE_STEP]
    blanks = dict.fromkeys(_SLOTS, '"…"')
    shapes = [_filled(each, blanks) for each in (*others, *_ACTIONS, *_CHECKS)]
    known = {shape.lower(): shape for shape in shapes}
    nearest = get_close_matches(re.sub(_STRING, '"…"', text).lower(), known, n=1, cutoff=0.5)
    return f" (the nearest is {known[nearest[0]]})" if nearest else ""
