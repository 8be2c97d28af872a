"""State identity. A state is what you can do there, not what the page happens to list."""

import hashlib
from collections.abc import Container, Iterable

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal.endpoints import is_error
from rlbdd.goal.evidence import Evidence
from rlbdd.language.words import folded
from rlbdd.maze.kinds import folder_of, kind_of_page


def _shape(element: Element, lists: Container[str]) -> str:
    """The same for a control and its twins in other rows."""
    if element.href:
        folder = folder_of(element)
        is_record = folder and (folder in lists or element.column)
        return f"link {folder}/*" if is_record else f"link {place(element.href)}"
    if element.column:
        return f"{element.role} in {folded(element.column)}"
    is_its_row = element.row == (element.name,) and element.region != "nav" and not element.floating
    in_row = element.row and element.role in ("clickable", "checkbox", "hoverable")
    if element.role == "option" or in_row or (is_its_row and element.role == "button"):
        return f"{element.role} in a list"
    return f"{element.role} {folded(element.name)}"


def _form_progress(page: Page) -> Iterable[str]:
    for element in page.elements:
        if element.error:
            yield f"refused {folded(element.name)}"
        if element.required and (element.value or element.checked):
            yield f"filled {folded(element.name)}"
        elif element.role == "radio" and element.checked:
            yield f"chose {folded(element.name)}"
    # Optional fields count only as none, some or all, or every subset would be a state.
    filled = [bool(field.value) for field in page.fields if field.editable and not field.required]
    yield f"optional {any(filled)} {all(filled)}"


def _digest(parts: Iterable[str]) -> str:
    return hashlib.blake2b("\n".join(sorted(set(parts))).encode(), digest_size=6).hexdigest()


def state_of(page: Page, evidence: Evidence, lists: Container[str]) -> str:
    return _digest(
        [
            f"at {kind_of_page(page.url, lists)}",
            *(f"{_shape(each, lists)} {each.region} {each.disabled}" for each in page.elements),
            *_form_progress(page),
            *(f"part {at}" for at, _ in enumerate(evidence.done)),
            *(f"notice {is_error(notice)}" for notice in page.notices),
            *(f"value {value.text} {status}" for value, status in evidence.statuses.items()),
        ]
    )


def node_of(state: str, evidence: Evidence) -> str:
    """A state, with the writes made on the way to it: they stand for hidden state, like a cart."""
    return f"{state}-{_digest(evidence.writes)[:6]}" if evidence.writes else state


def progress_in(node: str) -> str:
    """The same for two nodes that the same writes have led to."""
    return node.partition("-")[2]
