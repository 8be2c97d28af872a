"""What kind of move an action was."""

import re
from urllib.parse import urlsplit

from rlbdd.browser.actions import CLICKS
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of, place
from rlbdd.goal import endpoints, vocabulary
from rlbdd.goal.parser import Goal
from rlbdd.language.words import plain, stems

_WORDS = re.compile(r"[\w-]+")
_ACTS_WITHOUT_FORM = re.compile(r"\b(add to|buy)\b")


def submits(outcome: Outcome) -> bool:
    element, kind = outcome.element, outcome.action.kind
    if outcome.writes:
        return True
    if element and kind == "fill":  # an editor in place, which saves as it closes
        is_open = any(each.name == element.name for each in outcome.after.fields)
        return not is_open and endpoints.shows_more(outcome, outcome.action.text)
    if not element or (kind not in CLICKS and kind != "hit") or element.role == "option":
        return False
    label = stems(element.name)
    if _ACTS_WITHOUT_FORM.search(plain(element.name)):
        return True
    if kind == "follow" or label & vocabulary.RETREAT or element.toggles:
        return False
    # With no request to go by: a form that has gone or been emptied was sent.
    onward = bool(label & vocabulary.ONWARD) or element.submits or kind == "hit"
    if (element.region == "nav" or (element.role == "clickable" and element.column)) and not onward:
        return False
    kept = {field.name for field in outcome.after.fields if field.value}
    emptied = any(field.value and field.name not in kept for field in outcome.before.fields)
    return emptied or (onward and bool(outcome.new_notices))


def fills_other_list(outcome: Outcome, goal: Goal) -> bool:
    """What was put in a basket is not thereby reviewed, and a wish list is no basket."""
    label = stems(outcome.element.name) if outcome.element else frozenset()
    is_basket = label & vocabulary.BASKETS and goal.needs_no_basket
    is_aside = label & vocabulary.SETTING_ASIDE and not goal.words & vocabulary.SETTING_ASIDE
    return bool(label & vocabulary.GATHER and (is_basket or is_aside))


def subject_of(operation: str) -> str:
    """/issues/*/times/add is about times, not issues."""
    _, record, part = operation.rpartition("/*/")
    return part if record and stems(part) - vocabulary.SUBMIT - vocabulary.UPDATE else operation


def leaves_flow(outcome: Outcome) -> bool:
    by_menu = outcome.element is not None and outcome.element.region == "nav" and outcome.moved
    return (by_menu and not _keeps_record(outcome)) or outcome.action.kind == "back"


def begins_another(outcome: Outcome, goal: Goal) -> bool:
    """A book that was ticked in a list is not the one that "Add book" then makes."""
    label = stems(outcome.element.name) if outcome.element else frozenset()
    kinds = [goal.object, *(each.name for each in goal.values if each.refers)]
    is_alike = label & vocabulary.NEW and label - vocabulary.NEW in map(stems, filter(None, kinds))
    return bool(is_alike and outcome.moved and goal.changes_data and not goal.makes)


def _keeps_record(outcome: Outcome) -> bool:
    """A record's own menu leads to addresses that carry its id on, and a toolbar further in."""
    before = outcome.before.url
    is_button = outcome.element is not None and outcome.element.role == "button"
    if is_button and f"{place(outcome.after.url)}/".startswith(f"{place(before)}/"):
        return True
    ids = set(_WORDS.findall(urlsplit(before).path)) - set(_WORDS.findall(place(before)))
    return bool(ids & set(_WORDS.findall(path_of(outcome.after.url))))


def are_alternatives(one: Element, other: Element) -> bool:
    """Two controls of one list: taking the second gives up the first."""
    if one.href and other.href:
        return place(one.href) == place(other.href)
    same_kind = one.role == other.role and one.name == other.name
    return same_kind or (one.role == other.role == "clickable" and bool(one.row and other.row))
