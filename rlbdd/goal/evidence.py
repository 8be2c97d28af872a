"""Follows one episode, and judges whether it did what the sentence says.

A notice of success appears for any client, so each value of the sentence must also be seen:
in a form that was sent, in the page or row that was acted on, or in the result. A learner finds
any gap in these rules, and each rule closes one.
"""

from enum import Enum, IntEnum
from urllib.parse import unquote_plus

from rlbdd.browser.actions import CLICKS, ENTRIES
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.goal import endpoints, files, moves, vocabulary
from rlbdd.goal.cells import cell_for
from rlbdd.goal.fields import kind_of
from rlbdd.goal.inference import Inference, infer
from rlbdd.goal.parser import Goal, Value
from rlbdd.goal.placement import Fit, Placement
from rlbdd.goal.signs import reports_success
from rlbdd.goal.task import Endpoint
from rlbdd.language.words import stems

_LOOKING = (
    "follow", "hover", "double-click", "right-click", "find", "scroll", "back", "reload",
    "switch", "opener", "close",
)  # fmt: skip
_EDITING = stems("edit modify")
_SAVE = stems("save")
FAINT = 0.1  # progress below this may well be chance
_SAME_FORM = 0.5  # the share of fields that they have in common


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


class _Bearing(IntEnum):
    """What a submission has to do with the goal."""

    UNCLEAR = 0  # a step of this flow, or another job altogether: it lapses on leaving the flow
    GATHERS = 1  # "Add", "Select"
    RELEVANT = 2


class Evidence:
    def __init__(self, goal: Goal, endpoint: Endpoint, placement: Placement, start: Page) -> None:
        self.goal = goal
        self._endpoint = endpoint
        self._placement = placement
        self._page = start
        self._sent: dict[Value, _Bearing] = {}
        self._sent_with: dict[Value, set[str]] = {}  # the fields of the form that carried it
        self._sent_from: dict[Value, str] = {}  # and its place
        self._contradicted: set[Value] = set()
        self._entered: set[Value] = set()
        self._trail: dict[Value, Element] = {}  # the clicks that named a value
        self._parked: set[Value] = set()  # entered, and kept by a field that is out of sight
        self._acted = False
        self._was_refused = False  # the last write was not taken
        self._unqualified = False  # the last form was sent with the sentence's checkbox unticked
        self.inference: Inference | None = None  # set on reaching a goal that has no endpoint
        self.score: float | None = None  # that a site which judges its episodes has given
        self.writes: dict[str, bool] = {}  # each kind of write, and whether it was relevant
        placement.notice(start)
        self.statuses = self._statuses()

    def may_end_with(self, outcome: Outcome) -> bool:
        """If so, `update` should be given the writes that follow it too."""
        awaits_a_file = self._endpoint.download or files.asks_for_a_file(self.goal)
        if awaits_a_file and outcome.action.kind in CLICKS and not outcome.happenings.downloads:
            return not outcome.appeared  # the site may take a while to make it
        has_a_part = self.goal.may_write or outcome.new_notices
        if self._endpoint.score or not (self.goal.sentence and has_a_part):
            return False
        if self._endpoint:
            return endpoints.made_true(self._endpoint, outcome)
        return bool(infer(self.goal, outcome, moves.submits(outcome)))

    def update(self, outcome: Outcome) -> Verdict | None:
        """Take in one action. A verdict ends the episode."""
        self._placement.learn(outcome)
        stopped = any(each.writes and each.kind != "ping" for each in outcome.happenings.blocked)
        if outcome.refusals or outcome.accepted or stopped:
            self._was_refused = bool(outcome.refusals) or not outcome.accepted
        submitted = False
        if not outcome.error and not moves.fills_other_list(outcome, self.goal):
            if outcome.element:
                text = outcome.action.text
                self._entered |= {value for value in self.goal.values if value.is_held_as(text)}
            submitted = moves.submits(outcome)
            leaves = moves.leaves_flow(outcome) or moves.begins_another(outcome, self.goal)
            if leaves and not submitted:
                self._leave_flow()
            self._follow_trail(outcome)
            self._acted |= submitted or outcome.action.kind not in _LOOKING
            if submitted and (self._expects_refusal(outcome) or not endpoints.refused(outcome)):
                self._send(outcome)
        self._park(outcome, submitted)
        self._page = outcome.after
        self.statuses = self._statuses()
        verdict = self._verdict(outcome, submitted)
        replaced = any(each.method in ("PUT", "PATCH") for each in outcome.writes)
        told = outcome.writes and any(reports_success(each.text) for each in outcome.new_notices)
        if not verdict and (told or (replaced and not self.goal.creates)):  # another job is done
            self._forget_records()
            self.statuses = self._statuses()
        return verdict

    @property
    def missing(self) -> list[Value]:
        return [value for value in self.goal.values if not self._accounted_for(value)]

    @property
    def wanted(self) -> list[Value]:
        """The values that are still to be entered. The record to update has only to be found."""
        return [
            value
            for value, status in self.statuses.items()
            if status < (Status.IN_VIEW if value is self.goal.record else Status.HELD)
        ]

    @property
    def on_topic(self) -> bool:
        page = self._page
        if self._revises(page):
            return False
        dialogs = {each.section for each in page.elements if each.region == "dialog"}
        return bool(stems(" ".join([place(page.url), *page.subject, *dialogs])) & self.goal.topic)

    @property
    def progress(self) -> float:
        """From 0 to 1, and from the sentence alone."""
        on_topic, deeds = self.on_topic, 1 - 0.6 ** sum(self.writes.values())
        if not self.statuses:
            return 0.4 * on_topic + 0.6 * deeds
        worths = [
            _WORTH[status] * (self._rightness(value, on_topic) if status == Status.HELD else 1)
            for value, status in self.statuses.items()
        ]
        values = sum(worths) / len(worths)
        # Deeds done without the sentence's values lead to a wrong result.
        return 0.6 * values + 0.15 * on_topic + 0.25 * deeds * (0.2 + 0.8 * values)

    def _rightness(self, value: Value, on_topic: bool) -> float:
        """Any text can be typed into any field, so that alone is little progress."""
        homes = self._placement.homes(value, self._page)
        fit = max((fit for fit, field in homes if value.is_held_as(field.value)), default=Fit.SURE)
        if on_topic:
            return 1.0 if fit >= Fit.LIKELY else 0.6
        return 0.5 if fit == Fit.SURE else 0.25 * (fit == Fit.LIKELY)

    def _revises(self, page: Page) -> bool:
        """Editing an old invoice is no way to create one. A draft just made is not old."""
        about = stems(" ".join([place(page.url), *page.subject[:1]]))
        edits = about & _EDITING and about & stems(self.goal.object) and not about & vocabulary.NEW
        drafted = any(kind.startswith("POST") for kind in self.writes)
        return bool(self.goal.creates and edits and not drafted)

    def _verdict(self, outcome: Outcome, submitted: bool) -> Verdict | None:
        if self._endpoint.score:  # the site judges, and nothing else ends an episode
            self.score = endpoints.score_on(outcome.after, self._endpoint)
            if self.score is None:
                return None
            return Verdict.GOAL if self.score >= 1 else Verdict.WRONG_RESULT
        server_failed = any(request.status >= 500 for request in outcome.refusals)
        inference = None if self._endpoint else infer(self.goal, outcome, submitted)
        if inference or (self._endpoint and endpoints.made_true(self._endpoint, outcome)):
            earned = self._acted or not self.goal.changes_data or outcome.happenings.downloads
            has_a_part = self.goal.may_write or outcome.new_notices  # "Open a ticket" may write
            is_untaken = self._was_refused and has_a_part and not self._expects_refusal(outcome)
            if is_untaken or (server_failed and not self._endpoint.error):
                return Verdict.ERROR
            if earned and not self.missing and not self._unqualified:
                self.inference = inference
                return Verdict.GOAL
            if submitted and not (inference and outcome.action.kind in ENTRIES):
                return Verdict.WRONG_RESULT
        # A form that says which field is wrong can still be put right.
        amendable = any(each.error for each in outcome.after.elements)
        if not outcome.after.loaded or (endpoints.error_notice(outcome) and not amendable):
            return Verdict.ERROR
        return Verdict.DEAD_END if endpoints.is_stuck(outcome.after) else None

    def _expects_refusal(self, outcome: Outcome) -> bool:
        text = self._endpoint.text or ""
        is_told = outcome.after.shows(text) and endpoints.tells_of_a_refusal(text, outcome)
        return self._endpoint.error or is_told

    def _statuses(self) -> dict[Value, Status]:
        sent = {
            value
            for value, bearing in self._sent.items()
            if bearing == _Bearing.RELEVANT and not self._is_asked_again(value)
        }
        shown = {value: self._on_page(value, self._page) for value in self.goal.values}
        return {value: Status.SENT if value in sent else shown[value] for value in shown}

    def _is_asked_again(self, value: Value) -> bool:
        """Having gone with one form, a value is still due in another that names it."""
        here = place(self._page.url)
        homes = self._placement.homes(value, self._page)
        is_new = not (value.refers or self.goal.gathers)
        return (
            is_new
            and self._sent_from.get(value, here) != here
            and any(
                fit == Fit.SURE and (not field.value or value.is_held_as(field.value))
                for fit, field in homes
            )
        )

    def _on_page(self, value: Value, page: Page, form: int = 0) -> Status:
        homes = [
            (fit, field)
            for fit, field in self._placement.homes(value, page)
            if (not form or field.form == form)
            and (self.goal.searches or kind_of(field) != "search")
        ]
        if any(value.is_held_as(field.value) for _, field in homes) or _is_ticked(value, page):
            return Status.HELD
        cell = value in self._entered and cell_for(value, self.goal, page)
        if cell and value.is_held_as(cell.value):
            return Status.HELD
        # The field "Project name" does not name another project, once this one is renamed in it.
        renamed = (it := self._trail.get(value)) and it.role == "textbox" and value.is_in(it.value)
        if not renamed and any(fit == Fit.SURE and field.value for fit, field in homes):
            return Status.WRONG
        if value in self._parked:
            return Status.HELD
        echoed = any(value.is_in(each.value) and kind_of(each) == "search" for each in page.fields)
        is_subject = value.amount is None and not echoed and any(map(value.is_in, page.subject))
        return Status.IN_VIEW if is_subject or value in self._trail else Status.UNSET

    def _park(self, outcome: Outcome, submitted: bool) -> None:
        """A cell's editor closes, and a dialog covers a form: neither loses what was entered."""
        label = stems(outcome.element.name) if outcome.element else frozenset()
        after = outcome.after
        if submitted or outcome.moved or outcome.reloaded or label & vocabulary.RETREAT:
            self._parked.clear()
            return
        covered = any(each.region == "dialog" for each in after.elements)
        names = {each.name for each in after.fields}
        for value, status in self.statuses.items():
            holders = {each.name for each in outcome.before.fields if value.is_held_as(each.value)}
            if status == Status.HELD and holders and not holders & names:
                self._parked.add(value)
        self._parked = {each for each in self._parked if covered or each.is_in(after.text)}

    def _leave_flow(self) -> None:
        self._trail.clear()
        self._forget_records()
        if self.goal.changes_data:  # of a verb that we do not know, we cannot tell what is relevant
            self._sent = {value: bearing for value, bearing in self._sent.items() if bearing}

    def _forget_records(self) -> None:
        """Having saved Acme does not make it Acme that is archived next."""
        if not self.goal.gathers and self.goal.changes_data:
            self._sent = {value: each for value, each in self._sent.items() if not value.refers}

    def _follow_trail(self, outcome: Outcome) -> None:
        element, action = outcome.element, outcome.action
        if element and element.widget == "cell":
            texts = (element.name, *element.row, action.text)
            self._trail |= {
                it: element for it in self.goal.values if any(map(it.is_held_as, texts))
            }
            return
        if element and action.kind == "fill" and self.goal.is_held_as(action.text):
            renamed = [
                each for each in self.goal.values if each.refers and each.is_in(element.value)
            ]
            self._trail |= dict.fromkeys(renamed if kind_of(element) != "search" else (), element)
        if not element or action.kind in ("fill", "hit"):
            return
        label = action.text if action.kind == "choose" else element.name
        label += f" | {action.onto.text}" if action.onto else ""
        row = () if element.region == "nav" else element.row  # opening a menu chooses nothing
        if element.toggles and any(value.is_in(label) for value in self.goal.values):
            row = ()  # the boxes beside it are others
        named = [
            value
            for value in self.goal.values
            if action.kind not in ("uncheck", "attach")
            and (value.is_in(label) or (value.amount is None and any(map(value.is_in, row))))
        ]
        picks_another = element.role in ("option", "combobox") and not named
        self._trail = {
            value: earlier
            for value, earlier in self._trail.items()
            if not picks_another and not moves.are_alternatives(element, earlier)
        }
        # What a field holds is read from the field.
        picks = element.role == "option" or element.takes_value or element.floating
        for value in named:
            if not (picks and any(value.is_held_as(each.value) for each in outcome.after.fields)):
                self._trail[value] = element

    def _bearing(self, outcome: Outcome) -> _Bearing:
        saves_itself = outcome.action.kind in ("fill", "choose")
        record = self.goal.record
        is_anothers = record and self.statuses[record] < Status.IN_VIEW
        if saves_itself or is_anothers or self._revises(outcome.before):
            return _Bearing.UNCLEAR
        label = outcome.element.name if outcome.element else ""
        said = stems(
            " ".join([label, *(moves.subject_of(each.operation) for each in outcome.writes)])
        )
        if (said & vocabulary.SETTING_ASIDE) - self.goal.words:
            return _Bearing.UNCLEAR
        if stems(label) == _SAVE and self._asks_for_special_deed():
            return _Bearing.UNCLEAR
        if said & self.goal.deed:
            return _Bearing.RELEVANT
        return _Bearing.GATHERS if stems(label) & vocabulary.GATHER else _Bearing.UNCLEAR

    def _asks_for_special_deed(self) -> bool:
        """Saving a record is no step towards archiving it."""
        goal = self.goal
        ordinary = stems(goal.verb) & (vocabulary.UPDATE | _SAVE)
        return goal.changes_data and not (goal.makes or ordinary)

    def _send(self, outcome: Outcome) -> None:
        typed, bearing = outcome.action.kind in ("fill", "choose"), self._bearing(outcome)
        page = outcome.after if typed else outcome.before
        form = outcome.element.form if outcome.element else 0
        form = form if any(field.form == form for field in page.fields) else 0
        for request in () if typed else outcome.writes:
            kind = f"{request.method} {request.operation}"
            self.writes[kind] = self.writes.get(kind, False) or bearing == _Bearing.RELEVANT
        if not typed:
            self._take_back(outcome, {field.name for field in page.fields if field.form == form})
        boxes = [each for each in page.elements if each.toggles and each.form == form]
        if asked := [each.checked for each in boxes if self.goal.is_qualified_by(each.name)]:
            self._unqualified = not any(asked)
        bodies = " ".join(unquote_plus(request.body) for request in outcome.writes)
        for value in self.goal.values:
            status = self._on_page(value, page, form)
            if status == Status.WRONG:
                if not typed:
                    self._sent.pop(value, None)
                    self._contradicted.add(value)
            elif status != Status.UNSET or _is_in_body_alone(value, page, bodies):
                self._sent[value] = max(self._sent.get(value, bearing), bearing)
                self._contradicted.discard(value)
                if status == Status.HELD:
                    self._sent_from[value] = place(page.url)
                    self._sent_with[value] = {
                        each.name for each in page.fields if each.form == form
                    }

    def _take_back(self, outcome: Outcome, fields: set[str]) -> None:
        """Sending a form again replaces what it carried, and "Remove" may undo any "Add"."""
        label = stems(outcome.element.name if outcome.element else "")
        if (label & vocabulary.UNDO) - self.goal.words:
            self._sent.clear()
            self._trail.clear()
        if not label & vocabulary.GATHER:
            for value, earlier in self._sent_with.items():
                if len(earlier & fields) > _SAME_FORM * max(len(earlier), len(fields)):
                    self._sent.pop(value, None)

    def _accounted_for(self, value: Value) -> bool:
        if value in self._sent:
            return True
        if value in self._contradicted:
            return False
        page = self._page
        announced = any(value.is_in(notice.text) for notice in page.notices)
        if announced or self._on_page(value, page) >= Status.IN_VIEW:
            return True
        if value in self._entered:
            return not self.writes
        # Mentioned in the result, and not just as one of the rows or links to choose from.
        listed = any(value.is_in(each.with_row) for each in page.elements)
        return not listed and value.amount is None and value.is_in(page.text)


def _is_ticked(value: Value, page: Page) -> bool:
    """By a box of its own name; if it has none, by one in its row."""
    ticked = [each for each in page.elements if each.checked]
    if not any(value.is_in(each.with_row) for each in ticked):
        return False
    own = [each for each in page.elements if each.toggles and value.is_in(each.name)]
    return not own or any(each.checked for each in own)


def _is_in_body_alone(value: Value, page: Page, bodies: str) -> bool:
    """A request's body is no evidence for a number, or for text typed in the wrong field."""
    typed = any(value.is_in(field.value) for field in page.fields)
    return value.amount is None and not typed and value.is_in(bodies)
