"""Follows one episode, and has the judge rule on each action that stores or finds anything."""

from enum import Enum
from functools import cached_property

from rlbdd.browser.actions import CLICKS, Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import Way
from rlbdd.goal import endpoints
from rlbdd.goal.judging import commits
from rlbdd.goal.judging.bearings import Bearing, Judged, Pursuit
from rlbdd.goal.judging.finding import has_arrived
from rlbdd.goal.judging.judge import IsNeeded, is_demanded
from rlbdd.goal.judging.rulings import Judgement
from rlbdd.goal.placement import Placement
from rlbdd.goal.progress import Status, is_on_topic, progress_of, statuses_on
from rlbdd.goal.requirements import Goal, Part
from rlbdd.goal.task import Endpoint
from rlbdd.ground.values import Value


class Verdict(Enum):
    GOAL = "goal"
    UNSURE = "unsure"  # nothing speaks against it, but a requirement could not be confirmed
    WRONG_RESULT = "wrong result"  # a write, or the endpoint, that is not what the sentence says
    DROPPED = "dropped"  # its write was not let through
    ERROR = "error notice"
    DEAD_END = "dead end"


def _is_unsent(effect: Effect) -> bool:
    return not (effect.writes or effect.outcome.reloaded or commits.is_told_done(effect))


class Evidence:
    def __init__(
        self,
        goal: Goal,
        endpoint: Endpoint,
        placement: Placement,
        start: Page,
        is_needed: IsNeeded = is_demanded,
    ) -> None:
        self.goal, self.endpoint, self.placement = goal, endpoint, placement
        self.page, self._way = start, Way()
        self._pursuit = Pursuit(goal.parts[0], is_needed, placement.places[goal.parts[0]])
        self.done: list[Judged] = []  # one for each part so far
        self.last: Judged | None = None  # the latest action that stored anything
        self.score: float | None = None  # that a site which judges its episodes has given
        self.writes: dict[str, bool] = {}  # each kind of write, and whether it served the goal
        self._has_acted = self._was_refused = False
        self._has_a_server = False  # from which its pages get their data
        self._rows_seen: set[tuple[str, ...]] = set()
        placement.notice(start)

    @property
    def part(self) -> Part:
        """The one that is due; the last, once all are done."""
        return self._pursuit.part

    def effect_of(self, outcome: Outcome) -> Effect:
        return Effect(self._way, outcome)

    def foresee(
        self,
        action: Action,
        control: Element | None,
        page: Page | None = None,
        is_astray: bool = False,
    ) -> Judged:
        """What the action would be, if it stored anything."""
        effect = Effect.foreseen(self._way, page or self.page, action, control)
        if not self._pursuit.may_store(effect):
            return Judged(self.part, effect, Judgement(), Bearing.LOOK)
        if is_astray or self.part.deed in ("", "find"):
            return Judged(self.part, effect, Judgement(), Bearing.STRAY)
        return self._pursuit.judged(effect)

    def may_end_with(self, outcome: Outcome) -> bool:
        """If so, `update` should be given the writes that follow it too."""
        if self.endpoint.score or not self.goal.sentence or outcome.error:
            return False
        awaits_a_file = self.endpoint.download or self.part.deed == "download"
        if awaits_a_file and outcome.action.kind in CLICKS and not outcome.happenings.downloads:
            return not outcome.appeared  # the site may take a while to make it
        if not (self.part.changes_data or outcome.new_notices):
            return False
        if self.endpoint and endpoints.made_true(self.endpoint, outcome):
            return True
        effect = self.effect_of(outcome)
        is_sent = commits.commits(effect) and not effect.dropped
        return is_sent and self._pursuit.judged(effect).bearing is Bearing.DEED

    def update(self, outcome: Outcome) -> Verdict | None:
        """Take in one action. A verdict ends the episode."""
        self.placement.learn(outcome)
        self._has_a_server |= outcome.moved and any(
            each.kind == "fetch" and not each.writes for each in outcome.happenings.requests
        )
        if len(self.goal.parts) > 1:
            self._rows_seen |= {each.row for each in outcome.before.elements}
        parts, verdict = len(self.done), self._verdict(self.effect_of(outcome))
        self.pass_by(outcome, has_sent=len(self.done) > parts)
        if (last := self.last) and last.effect.outcome is outcome and last.bearing is Bearing.DOUBT:
            is_over = commits.surely_changes(last.effect) and outcome.moved
            self._way = Way() if is_over else self._way  # what it chose was for that write
        return verdict

    def pass_by(self, outcome: Outcome, has_sent: bool = False) -> None:
        """Take in one action, and give no verdict."""
        has_sent |= self.effect_of(outcome).has_sent_its_form
        self._way, self.page = self._way.then(outcome, has_sent), outcome.after
        for name in ("statuses", "on_topic"):
            self.__dict__.pop(name, None)

    def accept(self) -> None:
        """The user's own data has borne out what the judge was unsure of."""
        self.done += [self.last] if self.last else []

    def _verdict(self, effect: Effect) -> Verdict | None:
        outcome = effect.outcome
        if self.endpoint.score:  # the site judges, and nothing else ends an episode
            self.score = endpoints.score_on(outcome.after, self.endpoint)
            if self.score is None:
                return None
            return Verdict.GOAL if self.score >= 1 else Verdict.WRONG_RESULT
        if effect.dropped and outcome.was_withheld and not effect.writes:
            self.last = self.foresee(outcome.action, outcome.element, outcome.before)
            return Verdict.DROPPED
        if self.goal.sentence and not outcome.error and (verdict := self._of_the_goal(effect)):
            return verdict
        is_told_no = endpoints.error_notice(outcome) and not commits.is_told_done(effect)
        amendable = any(each.error for each in outcome.after.elements)  # it says which field
        if not outcome.after.loaded or (is_told_no and not amendable):
            return Verdict.ERROR
        return Verdict.DEAD_END if endpoints.is_stuck(outcome.after) else None

    def _of_the_goal(self, effect: Effect) -> Verdict | None:
        outcome, part = effect.outcome, self.part
        is_last = len(self.done) + 1 >= len(self.goal.parts)
        has_ended = is_last and bool(self.endpoint) and endpoints.made_true(self.endpoint, outcome)
        stores = commits.commits(effect)
        self._has_acted |= stores or not commits.only_looks(effect)
        if stores or outcome.refusals or effect.dropped:
            is_untaken = commits.is_refused(effect) or bool(effect.dropped and not effect.writes)
            self._was_refused = is_untaken and not self._expects_refusal(outcome)
            stores &= not self._was_refused
        if has_ended and self._was_refused and (part.changes_data or outcome.new_notices):
            return Verdict.ERROR
        if (
            has_ended
            and any(each.status >= 500 for each in outcome.refusals)
            and not self.endpoint.error
        ):
            return Verdict.ERROR
        if has_ended and (self._has_acted or not (part.values and part.changes_data)):
            return self._at_the_endpoint(effect, stores)
        if stores or (part.deed == "find" and has_arrived(effect, part)):
            return self._after(self._pursuit.judged(effect), is_last)
        return None

    def _at_the_endpoint(self, effect: Effect, stores: bool) -> Verdict | None:
        """It may show only some steps after the deed."""
        judged = self._pursuit.judged(effect, is_vouched_for=True)
        if self.last and not stores and self.last.bearing is not Bearing.STRAY:
            earlier = self._pursuit.judged(self.last.effect, is_vouched_for=True)
            judged = earlier if earlier.judgement.is_met else judged
        self._note(judged)
        if judged.judgement.is_met:
            self.done.append(judged)
            return Verdict.GOAL
        if judged.judgement.is_only_unsure:
            return Verdict.UNSURE
        return Verdict.WRONG_RESULT if self._has_acted else None

    def _after(self, judged: Judged, is_last: bool) -> Verdict | None:
        effect, part, bearing = judged.effect, self.part, judged.bearing
        if bearing is Bearing.LOOK:
            return None
        has_file = any(not each.failed for each in effect.outcome.happenings.downloads)
        is_early = (is_last and bool(self.endpoint)) or (part.deed == "download" and not has_file)
        is_early = is_early or (part.changes_data and commits.is_unfinished(effect, part.creates))
        is_early = is_early or (part.changes_data and self._has_a_server and _is_unsent(effect))
        if is_early and bearing is Bearing.DEED:
            judged = judged._replace(bearing=Bearing.STEP)
        self._note(judged)
        if judged.bearing is Bearing.DEED:
            self.done.append(judged)
            return Verdict.GOAL if is_last else self._go_on(judged)
        if judged.bearing is Bearing.STEP or (is_early and bearing is Bearing.DOUBT):
            self._pursuit.carry(judged)
        elif commits.surely_changes(effect) and not commits.only_looks(effect):
            return Verdict.UNSURE if bearing is Bearing.DOUBT else Verdict.WRONG_RESULT
        return None

    def _go_on(self, done: Judged) -> Verdict | None:
        part, is_needed = self.goal.parts[len(self.done)], self._pursuit.is_needed
        earlier = done.effect.outcome, frozenset(self._rows_seen)
        self._pursuit = Pursuit(part, is_needed, self.placement.places[part], *earlier)
        return None

    def _note(self, judged: Judged) -> None:
        self.last = judged
        for request in () if judged.effect.enters else judged.effect.writes:
            kind = f"{request.method} {request.operation}"
            self.writes[kind] = self.writes.get(kind, False) or judged.bearing is not Bearing.STRAY

    def _expects_refusal(self, outcome: Outcome) -> bool:
        text = self.endpoint.text or ""
        is_told = outcome.after.shows(text) and endpoints.tells_of_a_refusal(text, outcome)
        return self.endpoint.error or is_told

    @cached_property
    def statuses(self) -> dict[Value, Status]:
        """Of the values of the part that is due."""
        if len(self.done) == len(self.goal.parts):
            return dict.fromkeys(self.part.values, Status.SENT)
        return statuses_on(self.page, self._way, self._pursuit, self.placement)

    @property
    def missing(self) -> list[Value]:
        faults = self.last.judgement.faults if self.last else []
        return [each.matter for each in faults if isinstance(each.matter, Value)]

    @property
    def wanted(self) -> list[Value]:
        """The values that are still to be entered. The record to alter has only to be found."""
        is_found = Status.HELD if self.part.creates else Status.IN_VIEW
        return [
            value
            for value, status in self.statuses.items()
            if status < (is_found if value.identifies else Status.HELD)
        ]

    @cached_property
    def on_topic(self) -> bool:
        opener = next((it.element for it in self._way.steps[::-1] if it.moved), None)
        return is_on_topic(self.page, self.part, self.statuses, opener)

    @property
    def progress(self) -> float:
        """From 0 to 1, and from the sentence alone."""
        of_part = progress_of(self.statuses, self.on_topic, sum(self.writes.values()))
        return min((len(self.done) + of_part) / len(self.goal.parts), 1.0)
