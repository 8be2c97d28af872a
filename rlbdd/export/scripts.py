"""Assembles the two scripts that both kinds of project carry.

page.js is the page script of a replay. player.js is what a replay does in Python, again in js/. The
two share their patterns, tables and limits: `rules.MODULE.NAME` in js/ is that constant of ours.
"""

import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from rlbdd.bdd import layout
from rlbdd.browser import icons
from rlbdd.browser.base import page_scripts
from rlbdd.browser.page_scripts import read_script
from rlbdd.core.formats import FORMAT

_FINDER = ("words", "reading", "locate")
_PLAYER = (
    *_FINDER, "amounts", "days", "comparing", "layout", "values", "downloads", "checks", "traffic",
    "session", "gestures", "filling", "cells", "options", "choosing", "calendar", "finding",
    "signin", "events", "sights", "leaks", "tables", "health", "player",
)  # fmt: skip
# Any other is a module of rlbdd.browser.
_MODULES = {
    **{each: f"language.{each}" for each in ("words", "amounts", "days")},
    **{each: f"goal.{each}" for each in ("constraints", "endpoints")},
    "comparing": "ground.comparing",
    "fields": "ground.field_kinds",
    **{each: f"bdd.{each}" for each in ("checks", "health", "layout", "polls")},
    **{
        each: f"defects.oracles.{each}"
        for each in ("exceptions", "leaks", "links", "pages", "requests", "tables", "totals")
    },
    "notices": "effects.notices",
    "defect_finding": "defects.finding",
    "defect_words": "defects.words",
}
_LAST_SYMBOL = 0x1FAFF
_HEADER = f"// Written by `rlbdd export` (format {FORMAT}), which writes it anew: do not edit it.\n"


def _constant(module: str, name: str) -> Any:
    owner = import_module(f"rlbdd.{_MODULES.get(module, f'browser.{module}')}")
    return getattr(owner, name if hasattr(owner, name) else f"_{name}")


def _written(constant: object) -> str:
    if isinstance(constant, re.Pattern):
        flags = "i" * bool(constant.flags & re.I) + "m" * bool(constant.flags & re.M)
        return f'pattern({json.dumps(constant.pattern, ensure_ascii=False)}, "{flags}")'
    if isinstance(constant, Mapping):
        entries = (f"{_written(key)}: {_written(each)}" for key, each in constant.items())
        return f"{{ {', '.join(entries)} }}"
    if isinstance(constant, set | frozenset):
        return _written(sorted(constant))
    if isinstance(constant, list | tuple):
        return f"[{', '.join(map(_written, constant))}]"
    return json.dumps(constant, ensure_ascii=False)


def _rules_for(source: str) -> str:
    used = sorted(set(re.findall(r"\brules\.([a-z_]+)\.([A-Z_]+)", source)))
    lines = [f"const rules = {_written({module: {} for module, _ in used})};"]
    lines += [f"rules.{it}.{name} = {_written(_constant(it, name))};" for it, name in used]
    return "\n".join(lines)


@cache
def _symbols() -> dict[str, str]:
    marks = (
        chr(each) for each in range(_LAST_SYMBOL) if unicodedata.category(chr(each))[0] in "SP"
    )
    return {each: icons.meaning_of((each,)) for each in marks}


def _symbol_names(said: str) -> str:
    """JavaScript has no names for symbols. Thousands that no test uses are left out."""
    usual = set(_constant("icons", "MEANINGS").values())
    names = {it: name for it, name in _symbols().items() if name in usual or name.lower() in said}
    return f"const SYMBOL_NAMES = {_written({it: name for it, name in names.items() if name})};"


def _own(names: Collection[str], said: str) -> str:
    source = "\n".join(read_script(__file__, each) for each in names)
    tables = f"{_rules_for(source)}\n{_symbol_names(said.lower())}\n"
    return "\n".join([read_script(__file__, "patterns"), tables, source])


def page_script(said: str) -> str:
    """To be run in every frame. `said` has all the texts of the tests."""
    return (
        f"{_HEADER}(() => {{\nif (window.__rlbdd) return;\nconst SETTINGS = {{}};\n"
        f"{page_scripts()}\nconst readLayout =\n{read_script(layout.__file__, 'layout')};\n"
        f"function makeFinder() {{\n{_own((*_FINDER, 'selector'), said)}\nreturn select;\n}}\n"
        f"{read_script(__file__, 'answers')}\n{read_script(__file__, 'exposed')}}})();\n"
    )


def player_script(said: str, is_for_node: bool) -> str:
    ending = "module.exports = { Player };\n" if is_for_node else read_script(__file__, "relay")
    return f"{_HEADER}{_own(_PLAYER, said)}\n{ending}"
