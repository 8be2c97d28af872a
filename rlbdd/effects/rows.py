"""The record that a control stands for, and the controls that stand for its neighbours."""

from collections.abc import Sequence
from functools import lru_cache

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.language.words import plain


def marks_of(control: Element) -> tuple[str, ...]:
    """The texts that tell which record it is for. A menu's row is only the rest of the menu."""
    row = () if control.region == "nav" and control.href else control.row
    return _distinct(control.name, row, control.section)


@lru_cache(maxsize=20_000)
def _distinct(name: str, row: tuple[str, ...], section: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (name, *row, section))))


def is_a_records_name(control: Element) -> bool:
    is_a_way_in = bool(control.href) or control.role == "clickable"
    return is_a_way_in and control.name in control.row[:2] and len(control.row) > 1


def is_in_a_record(control: Element, page: Page) -> bool:
    """Its row has content, unlike a bar of buttons."""
    labels = {
        it.name for it in page.elements if it.row == control.row and not is_a_records_name(it)
    }
    return control.region != "nav" and any(each not in labels for each in control.row)


def _is_twin(one: Element, other: Element) -> bool:
    if (one.role, one.region, one.column) != (other.role, other.region, other.column):
        return False
    if one.href and "*" in place(one.href):
        return one.href != other.href and _up_to_an_id(one.href) == _up_to_an_id(other.href)
    is_in_a_list = bool(one.row and other.row) and one.row != other.row and one.region != "nav"
    is_its_text = one.role == "clickable" and one.name in one.row and other.name in other.row
    if is_in_a_list and (one.column or is_its_text):
        return True
    return one.name == other.name and (is_in_a_list or one.section != other.section)


def _up_to_an_id(address: str) -> tuple[str, int]:
    """What follows an id may be the record's own title."""
    start, _, rest = place(address).partition("*")
    return start, rest.count("/")


def twins_of(control: Element, page: Page) -> list[Element]:
    """The same control for each of the other records."""
    own = marks_of(control)
    if (key := (twins_of, control.ref, control.role, control.href, own)) not in page.worked_out:
        twins = [it for it in page.elements if _is_twin(control, it) and marks_of(it) != own]
        page.worked_out[key] = twins
    return list(page.worked_out[key])


def selects_a_row(box: Element, page: Page) -> bool:
    """A box that says nothing of its own, beside others like it."""
    if box.role != "checkbox" or not box.row:
        return False
    return not box.name or any(plain(it) in plain(box.name) for it in _others(box.row, box.name))


def _others(row: Sequence[str], name: str) -> list[str]:
    return [each for each in row[:2] if each != name and len(each) > 2]
