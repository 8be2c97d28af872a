"""Follows one episode, and judges whether it did what the sentence says.

A notice of success appears for any client, so each value of the sentence must also be seen:
in a form that was sent, in the page or row that was acted on, or in the result.
"""

import re
from enum import Enum, IntEnum
from urllib.parse import unquote_plus

from rlbdd.browser.actions import CLICKS
from rlbdd.browser.page import Element, Page
from rlbdd.browser.session import Outcome
from rlbdd.browser.urls import place
from rlbdd.goal import endpoints, vocabulary
from rlbdd.goal.fields import kind_of
from rlbdd.goal.parser import Goal, Value
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.task import Endpoint
from rlbdd.words import plain, stems

_LINK_THAT_ACTS = re.compile(r"\b(add to|buy)\b")


class Status(IntEnum):
    UNSET = 0
    WRONG = 1  # its field holds something else
    IN_VIEW = 2  # the page is about it, or the way here led through it
    HELD = 3  # it is in a field
    SENT = 4  # it went with a submission that has to do with the goal


_WORTH = {Status.UNSET: 0, Status.WRONG: 0, Status.IN_VIEW: 0.3, Status.HELD: 0.7, Status.SENT: 1}


class Verdict(Enum):
    GOAL = "goal"
    WRONG_RESULT = "wrong result"  # the endpoint, without the sentence's values
    ERROR = "error notice"
    DEAD_END = "dead end"


class Evidence:
    def __init__(self, goal: Goal, endpoint: Endpoint, placement: Placement, start: Page) -> None:
        self.goal = goal
        self._endpoint = endpoint
        self._placement = placement
        self._page = start
        self._sent: dict[Value, bool] = {}  # whether the submission had to do with the goal
        self._contradicted: set[Value] = set()
        self._entered: set[Value] = set()
        self._trail: dict[Value, Element] = {}  # the clicks that named a value
        self._acted = False
        self.writes: dict[str, bool] = {}  # each kind of write, and whether it had to do with it
        placement.notice(start)
        self.statuses = self._statuses()

    def update(self, outcome: Outcome) -> Verdict | None:
        """Take in one action. A verdict ends the episode."""
        self._placement.notice(outcome.after)
        submitted = False
        if not outcome.error:
            self._note_entry(outcome)
            self._follow_trail(outcome)
            submitted = self._submits(outcome)
            self._acted |= submitted or outcome.action.kind not in ("follow", "scroll", "back")
            if submitted and (self._endpoint.error or not endpoints.refused(outcome)):
                self._send(outcome)
        self._page = outcome.after
        self.statuses = self._statuses()
        return self._verdict(outcome, submitted)

    @property
    def missing(self) -> list[Value]:
        return [value for value in self.goal.values if not self._accounted_for(value)]

    @property
    def progress(self) -> float:
        """From 0 to 1, and from the sentence alone."""
        about = stems(" ".join([place(self._page.url), *self._page.subject]))
        on_topic = bool(about & self.goal.topic)
        deeds = 1 - 0.6 ** sum(self.writes.values())
        if not self.statuses:
            return 0.4 * on_topic + 0.6 * deeds
        values = sum(_WORTH[status] for status in self.statuses.values()) / len(self.statuses)
        return 0.55 * values + 0.2 * on_topic + 0.25 * deeds

    def _verdict(self, outcome: Outcome, submitted: bool) -> Verdict | None:
        server_failed = any(request.status >= 500 for request in outcome.writes)
        if endpoints.made_true(self._endpoint, outcome):
            earned = self._acted or not self.goal.changes_data
            if server_failed and not self._endpoint.error:
                return Verdict.ERROR
            if earned and not self.missing:
                return Verdict.GOAL
            if submitted:
                return Verdict.WRONG_RESULT
        # A form that says which field is wrong can still be put right.
        if endpoints.error_notice(outcome) and not any(e.error for e in outcome.after.elements):
            return Verdict.ERROR
        stuck = endpoints.is_dead_end(outcome.after) and not outcome.after.more_below
        return Verdict.DEAD_END if stuck else None

    def _statuses(self) -> dict[Value, Status]:
        return {
            value: Status.SENT if self._sent.get(value) else self._on_page(value, self._page)
            for value in self.goal.values
        }

    def _on_page(self, value: Value, page: Page, form: int = 0) -> Status:
        homes = [
            (fit, field)
            for fit, field in self._placement.homes(value, page)
            if (not form or field.form == form)
            and (self.goal.searches or kind_of(field) != "search")
        ]
        if any(value.is_held_as(field.value) for _, field in homes):
            return Status.HELD
        if any(
            each.checked and value.is_in(f"{each.name} {' '.join(each.row)}")
            for each in page.elements
        ):
            return Status.HELD
        if any(fit == Fit.SURE and field.value for fit, field in homes):
            return Status.WRONG
        echoed = any(
            kind_of(field) == "search" and value.is_in(field.value) for field in page.fields
        )
        is_subject = value.amount is None and not echoed and any(map(value.is_in, page.subject))
        return Status.IN_VIEW if is_subject or value in self._trail else Status.UNSET

    def _note_entry(self, outcome: Outcome) -> None:
        for value in self.goal.values:
            if outcome.element and value.is_held_as(outcome.action.text):
                self._entered.add(value)
                if outcome.action.kind == "choose":
                    self._placement.confirm(value, outcome.before, outcome.element)

    def _follow_trail(self, outcome: Outcome) -> None:
        element, action = outcome.element, outcome.action
        if action.kind == "back":
            self._trail.clear()
        if not element or action.kind in ("fill", "hit"):
            return
        label = action.text if action.kind == "choose" else element.name
        picks = element.role in ("option", "combobox")
        named = [
            value
            for value in self.goal.values
            if action.kind != "uncheck"
            and (
                value.is_in(label) or (value.amount is None and any(map(value.is_in, element.row)))
            )
        ]
        for value, earlier in list(self._trail.items()):
            leaves = element.role == "link" and element.region == "nav"
            if leaves or _are_alternatives(element, earlier) or (picks and not named):
                del self._trail[value]
        self._trail.update(dict.fromkeys(named, element))

    def _submits(self, outcome: Outcome) -> bool:
        element, kind = outcome.element, outcome.action.kind
        if outcome.writes:
            return True
        if not element or (kind not in CLICKS and kind != "hit") or element.role == "option":
            return False
        label = stems(element.name)
        if kind == "follow":
            return bool(_LINK_THAT_ACTS.search(plain(element.name)))
        if label & vocabulary.RETREAT or element.toggles:
            return False
        # With no request to go by: a form that has gone or been emptied was sent.
        kept = {field.name for field in outcome.after.fields if field.value}
        emptied = any(field.value and field.name not in kept for field in outcome.before.fields)
        return (
            emptied
            or bool(label & vocabulary.ONWARD and outcome.new_notices)
            or bool(_LINK_THAT_ACTS.search(plain(element.name)))
        )

    def _send(self, outcome: Outcome) -> None:
        element = outcome.element
        typed = outcome.action.kind in ("fill", "choose")  # a field that saves itself
        page = outcome.after if typed else outcome.before
        form = element.form if element else 0
        form = form if any(field.form == form for field in page.fields) else 0
        said = [element.name if element else "", *(place(each.url) for each in outcome.writes)]
        relevant = not typed and bool(stems(" ".join(said)) & self.goal.topic)
        for request in () if typed else outcome.writes:
            kind = f"{request.method} {place(request.url)}"
            self.writes[kind] = self.writes.get(kind, False) or relevant
        bodies = " ".join(unquote_plus(request.body) for request in outcome.writes)
        for value in self.goal.values:
            status = self._on_page(value, page, form)
            if status == Status.WRONG:
                if not typed:
                    self._sent.pop(value, None)
                    self._contradicted.add(value)
            elif status != Status.UNSET or (
                self._only_in_body(value, page) and value.is_in(bodies)
            ):
                self._sent[value] = self._sent.get(value, False) or relevant
                self._contradicted.discard(value)

    @staticmethod
    def _only_in_body(value: Value, page: Page) -> bool:
        """A request's body is no evidence for a number, or for text typed in the wrong field."""
        return value.amount is None and not any(value.is_in(field.value) for field in page.fields)

    def _accounted_for(self, value: Value) -> bool:
        if value in self._sent:
            return True
        if value in self._contradicted:
            return False
        page = self._page
        if self._on_page(value, page) >= Status.IN_VIEW or any(
            value.is_in(n.text) for n in page.notices
        ):
            return True
        if value in self._entered and not self.writes:
            return True
        # Mentioned in the result, and not just as one of the rows or links to choose from.
        listed = any(value.is_in(" ".join((each.name, *each.row))) for each in page.elements)
        return not listed and value.is_in(page.text)


def _are_alternatives(one: Element, other: Element) -> bool:
    """Two controls of one list: taking the second gives up the first."""
    if one.href and other.href:
        return place(one.href) == place(other.href)
    return one.role == other.role and (one.name == other.name or bool(one.row and other.row))
