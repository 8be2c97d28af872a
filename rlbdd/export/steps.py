"""Translates each step of the vocabulary into a statement of a test."""

import re
from collections.abc import Callable

from rlbdd.bdd.formulas import Reading
from rlbdd.bdd.phrases import Check, NoDefect, SignIn, Step, Visit
from rlbdd.browser.actions import NOUNS, PASSWORD, UNIQUE, Action, Locator
from rlbdd.browser.overlays import Dismiss
from rlbdd.browser.relative_dates import AFTER_THE_BRACE, DATE
from rlbdd.browser.uploads import media_type
from rlbdd.export.code import Call, Expectation, Joined, Property, Statement, Value

_STAND_INS = {UNIQUE: Property("unique"), PASSWORD: Property("password")}
_STAND_IN = re.compile(f"[{UNIQUE}{PASSWORD}]|{DATE}{AFTER_THE_BRACE}")
DATE_CODES = "YymdejFBbAaGVuHMS%"  # those that js/days.js knows
_ROLES = {"follow": "link", "press": "button"}
_OF_FIELDS = (
    "fill",
    "choose",
    "attach",
    "hit",
    "check",
    "uncheck",
    "field",
    "checked",
    "unchecked",
)
_METHODS = {
    "follow": "click", "press": "click", "click": "click", "double-click": "dblclick",
    "right-click": "right_click", "hover": "hover", "check": "check", "uncheck": "uncheck",
    "back": "go_back", "reload": "reload", "opener": "switch_to_opener", "close": "close_window",
}  # fmt: skip
_METHODS_WITH_TEXT = {
    "fill": "fill", "choose": "select_option", "find": "find_record", "scroll": "scroll",
    "switch": "switch_to_window",
}  # fmt: skip
# A check that starts with "no_" is the negation of the one without.
_MATCHERS = {
    "row": "to_show_row", "more_row": "to_show_one_more_row", "fields": "to_have_form_values",
    "control": "to_show_control", "dialog": "to_show_dialog", "error": "to_show_error",
    "dead_end": "to_have_nothing_left_to_do", "no_5xx": "to_have_no_server_error",
    "sound": "to_have_nothing_broken",
}  # fmt: skip
_MATCHERS_WITH_TEXT = {
    "text": "to_show_text", "more": "to_show_one_more", "beside": "to_show_next_to",
    "element": "to_show_element", "field": "to_have_field_value", "url": "to_have_address",
    "title": "to_have_in_title", "download": "to_have_downloaded",
    "in_download": "to_have_in_download",
}  # fmt: skip
_PLAYWRIGHTS_OWN = {
    "checked": "to_be_checked", "unchecked": "to_be_checked",
    "enabled": "to_be_enabled", "disabled": "to_be_disabled",
}  # fmt: skip
_READINGS = {
    "noted": "noted", "beside": "value_next_to", "field": "content_of", "cell": "cell",
    "sum": "sum_of_column", "rows": "number_of_rows", "page": "page_text", "heading": "heading",
    "address": "address",
}  # fmt: skip
# The other oracles try things out, or judge how a page looks.
DEFECTS = (
    "uncaught_exception", "server_error", "failed_request", "broken_image", "broken_asset",
    "error_page", "blank_page", "dead_end", "endless_spinner", "broken_link", "soft_404",
    "leaked_value", "wrong_total", "wrong_order", "wrong_filter",
)  # fmt: skip


class NotExportable(Exception):
    """Says why, and what to do about it."""


def statement_of(step: Step, keep_file: Callable[[str], str]) -> Statement:
    """`keep_file` puts a file that is to be attached into the project, and gives its path there."""
    match step:
        case SignIn():
            return Call("sign_in", (_text(step.user),), _given(at=_text(step.at)))
        case Visit():
            return Call("goto", (_text(step.path),))
        case Dismiss():
            control = _locator(step.control, "click")
            return Call("dismiss_whenever_shown", (_text(step.overlay), control))
        case NoDefect() if step.kind in DEFECTS:
            return Expectation("to_have_no_defect", tuple(filter(None, (step.kind, step.like))))
        case Action():
            return _action(step, keep_file)
        case Check():
            return _check(step)
    raise NotExportable("only rlbdd has its oracle")


def _given(**options: Value) -> dict[str, Value]:
    return {name: value for name, value in options.items() if value}


def _text(text: str) -> Value:
    parts: list[str | Call | Property] = []
    end = 0
    for found in _STAND_IN.finditer(text):
        parts += [text[end : found.start()], _STAND_INS.get(found[0]) or _day(*found.groups())]
        end = found.end()
    parts = [each for each in (*parts, text[end:]) if each]
    return Joined(tuple(parts)) if parts[1:] else next(iter(parts), "")


def _day(anchor: str, days: str | None, form: str | None) -> Call:
    if unknown := set(re.findall(r"%-?([a-zA-Z%])", form or "")) - set(DATE_CODES):
        known = " ".join(f"%{each}" for each in DATE_CODES)
        raise NotExportable(f"its date has the code %{min(unknown)}, and an export knows {known}")
    return Call(anchor, (int(days or 0), form) if form else (int(days),) if days else ())


def _locator(target: Locator, kind: str) -> Call:
    text, role = _text(target.text), _ROLES.get(kind)
    scope = _given(row=_text(target.row), section=_text(target.section), position=target.nth)
    handle: dict[str, Value] = {target.by: text}
    if target.by in NOUNS:
        handle = _given(unnamed=target.by * (target.by != role), next_to=text)
    if role:
        return Call("get_by_role", (role,), handle | scope)
    if target.by == "name":
        return Call("get_by_label" if kind in _OF_FIELDS else "get_by_text", (text,), scope)
    if target.by == "test_id":
        return Call("get_by_test_id", (text,), scope)
    return Call("get_control", (), handle | scope)


def _action(action: Action, keep_file: Callable[[str], str]) -> Call:
    kind, text = action.kind, _text(action.text)
    target = (_locator(action.target, kind),) if action.target else ()
    if action.onto:
        return Call("drag_to", (*target, _locator(action.onto, kind)))
    if kind == "hit":
        return Call("press", (text, *target))
    if kind == "attach":
        if "/" in action.text and text != action.text:
            raise NotExportable("its file's path has a token, and the file is copied now")
        file = keep_file(_STAND_IN.sub("", action.text))
        name = action.text.rpartition("/")[2]
        is_renamed = not file.endswith(f"/{name}")
        options = _given(name=_text(name * is_renamed), mime_type=media_type(name))
        return Call("set_input_files", (*target, file), options)
    if kind in _METHODS:
        return Call(_METHODS[kind], target)
    options = _given(position=action.nth_option, in_part=action.in_part)
    return Call(_METHODS_WITH_TEXT[kind], (*target, text), options)


def _value(reading: Reading) -> Value:
    if reading.source == "text":
        return _text(reading.name)
    is_named = reading.name or reading.source in ("noted", "beside", "field", "cell", "sum")
    row = {"row": _text(reading.row)} if reading.source == "cell" else {}
    return Call(_READINGS[reading.source], (_text(reading.name),) if is_named else (), row)


def _check(check: Check) -> Statement:
    if check.reading:
        return Call("note", (_text(check.text), _value(check.reading)))
    if formula := check.formula:
        terms = [_value(formula.left), formula.relation, _value(formula.right)]
        if formula.operator and formula.operand:
            terms += [formula.operator, _value(formula.operand)]
        return Expectation("to_satisfy", tuple(terms))
    target = (_locator(check.target, check.kind),) if check.target else ()
    if target and (matcher := _PLAYWRIGHTS_OWN.get(check.kind)):
        return Expectation(matcher, (), check.kind == "unchecked", target[0])
    kind = check.kind if check.kind in _MATCHERS else check.kind.removeprefix("no_")
    if kind in _MATCHERS:
        return Expectation(_MATCHERS[kind], (*target, *map(_text, check.cells)), kind != check.kind)
    caption = (_text(check.caption),) if kind == "beside" else ()
    arguments = (*target, *caption, _text(check.text))
    return Expectation(_MATCHERS_WITH_TEXT[kind], arguments, kind != check.kind)
