"""Keeps a replay that nobody asked for from deleting a second record.

"The 2nd Delete", `in the row "Open"` and a lone "Delete" all fit the next record once the first is
gone. So each deletion is remembered with its record, and is done again only to that very record.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rlbdd.browser.actions import UNIQUE, Action, Refused
from rlbdd.browser.guards import DELETING
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome, Route, lacks_pages
from rlbdd.browser.page import Element, Page
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of, place
from rlbdd.ground.comparing import is_one_of
from rlbdd.language.words import plain, spaced

_SAYS_DELETE = re.compile(rf"\b({DELETING}|purge|discard)\b|🗑")


@dataclass(frozen=True)
class _Record:
    marks: tuple[str, ...]  # all that the page tells it by
    twins: int  # the controls with the same marks, as two records of one name have


def _has_left_its_list(outcome: Outcome) -> bool:
    """Whatever the control is called, and in any language."""
    control, before, after = outcome.element, outcome.before, outcome.after
    if not (control and control.row and outcome.writes) or place(before.url) != place(after.url):
        return False
    names = [each for each in control.row if each != control.name][:1]
    was, now = (plain(each.clues.lines or each.text) for each in (before, after))
    for notice in after.notices:
        now = now.replace(plain(notice.text), "", 1)
    return any(now.count(plain(each)) < was.count(plain(each)) for each in names)


def _deletes(outcome: Outcome) -> bool:
    if outcome.error or outcome.action.kind in ("open", "fill", "hover", "right-click", "find"):
        return False
    control = outcome.element
    said = [control.name, control.hint, path_of(control.href)] if control else [outcome.action.text]
    said += [f"{each.method} {each.operation}" for each in outcome.writes]
    return bool(_SAYS_DELETE.search(spaced(" ".join(said)))) or _has_left_its_list(outcome)


def _key(earlier: Route, action: Action, control: Element | None, page: Page) -> object:
    """The same for one step in every replay, however the way to it was shortened."""

    def step(action: Action, control: Element | None, page: Page) -> tuple[object, ...]:
        return place(page.url), action.kind, action.text, control and control.column, _verb(control)

    own = step(action, control, page)
    return own, sum(step(each.action, each.element, each.before) == own for each in earlier)


def _verb(control: Element | None) -> str:
    """Its name, less the record's: "Delete" for "Delete Ann Lee"."""
    name = control.name if control else ""
    for text in control.row if control else ():
        name = name if text == name else name.replace(text, "")
    return next(iter(name.split()), "")


def _is_its_own(earlier: Route, control: Element | None, page: Page) -> bool:
    """Whether the route itself has made the record."""
    last_write = max((at for at, each in enumerate(earlier) if each.writes), default=-1)
    chosen = [*(each.element for each in earlier[last_write + 1 :]), control]
    names = [*page.subject, *(text for each in chosen if each for text in each.row)]
    typed = (each for each in earlier[: last_write + 1] if each.action.kind == "fill")
    return any(
        is_one_of(names, text) and not is_one_of(each.before.clues.lines.split("\n"), text)
        for each in typed
        if (text := each.action.text.replace(UNIQUE, "").strip())
    ) or any(
        is_one_of(names, field.value)
        for each in earlier[: last_write + 1]
        if UNIQUE in each.action.text
        for field in each.after.fields
        if each.element and field.ref == each.element.ref
    )


def _record(earlier: Route, control: Element | None, page: Page) -> _Record:
    if not control or not control.row or control.region:
        return _Record(
            (page.url, page.text, *(each.value for each in page.fields if each.picks)), 1
        )
    has_written = any(each.writes for each in earlier)

    def marks(element: Element) -> tuple[str, ...]:
        # What an earlier step has put there has a new id each time.
        return (*element.row, *(element.href, element.sends_to) * (not has_written))

    alike = (each for each in page.elements if each.name == control.name)
    return _Record(marks(control), sum(marks(each) == marks(control) for each in alike))


def _deleting_steps(route: Route) -> list[int]:
    return [
        at
        for at, each in enumerate(route)
        if _deletes(each) and not _is_its_own(route[:at], each.element, each.before)
    ]


def are_for_deleting(actions: Sequence[Action]) -> bool:
    """By their words alone, for steps that were kept without their pages."""
    said = (
        each.target.text if each.target else each.text for each in actions if each.kind != "fill"
    )
    return any(_SAYS_DELETE.search(spaced(each)) for each in said)


def deletes(route: Route) -> bool:
    """Whether the route has the site delete a record that was there before it."""
    if lacks_pages(route):
        return are_for_deleting([each.action for each in route])
    return any(each.writes or each.reloaded for at in _deleting_steps(route) for each in route[at:])


class Deletions:
    """Those made since the site's data was last put back."""

    def __init__(self) -> None:
        self._records: dict[object, set[_Record]] = {}

    def forget(self) -> None:
        self._records.clear()

    def note(self, route: Route) -> None:
        for at in _deleting_steps(route):
            step = route[at]
            key = _key(route[:at], step.action, step.element, step.before)
            self._records.setdefault(key, set()).add(_record(route[:at], step.element, step.before))

    def admit(self, earlier: Route, action: Action, session: Session) -> None:
        """Raises `Refused` if the action is about to repeat a deletion on another record."""
        page, target = session.page, action.target and action.target.expanded(session.expand)
        control = target_of(replace(action, target=target), page) if self._records else None
        known = self._records.get(_key(earlier, action, control, page))
        is_another = known and _record(earlier, control, page) not in known
        if is_another and not _is_its_own(earlier, control, page):
            raise Refused("it was not done again, since it would now delete another record")

    def perform(
        self, earlier: Route, action: Action, session: Session, patience: float = 0
    ) -> Outcome:
        """As `Session.perform`, for the next step after `earlier`."""
        outcome = session.perform(action, patience, lambda: self.admit(earlier, action, session))
        self.note([*earlier, outcome])
        return outcome
