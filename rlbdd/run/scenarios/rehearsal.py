"""Replays a route on clean and on piled-up data, and so finds what its scenario can assert."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from rlbdd.bdd.assertions import effect_checks, looks_after, result_steps, way_to_count
from rlbdd.bdd.feature import Scenario, read_feature, write_feature
from rlbdd.bdd.layout import layout_of
from rlbdd.bdd.phrases import Check, SignIn, Step
from rlbdd.bdd.playback import Playback, Snapshot
from rlbdd.bdd.player import FailedAt, Player, StepFailed
from rlbdd.browser.actions import PASSWORD, UNIQUE, Action
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.relative_dates import DATE
from rlbdd.browser.session import Session
from rlbdd.goal.deletions import Deletions
from rlbdd.goal.endpoints import refused
from rlbdd.ground.field_kinds import kind_of_words
from rlbdd.ground.values import Value
from rlbdd.language.words import number
from rlbdd.run.scenarios.set_up import SetUp
from rlbdd.sites import Site

_PATIENCE = 3.0
NAMING = ("name", "title", "username", "company", "code")
_WORDY = (*NAMING, "street", "first_name", "last_name", "prose", "")
_GUESSES = 2

AnyStep = TypeVar("AnyStep", bound=Step)


def fresh_names(steps: Sequence[Step]) -> Iterator[dict[str, str]]:
    """Guesses at the typed texts that must be unique, each with a form that is always new."""
    typed = {
        step.text: kind_of_words(step.target.text)
        for step in steps
        if isinstance(step, Action) and step.kind == "fill" and step.target
        if re.search(r"[^\W\d]{2}", step.text) and not {UNIQUE, PASSWORD, DATE} & set(step.text)
    }
    emails = [text for text in typed if "@" in text]
    names = [text for text, kind in typed.items() if kind in NAMING]
    others = sorted(
        (text for text in typed if typed[text] in _WORDY),
        key=lambda text: _WORDY.index(typed[text]),
    )
    guesses = [emails, emails + names, *([*emails, text] for text in others[:_GUESSES])]
    for guess in dict.fromkeys(frozenset(each) for each in guesses if each):
        yield {text: Value(text).fresh for text in guess}


def renamed(step: AnyStep, fresh: dict[str, str]) -> AnyStep:
    """With the fresh names wherever it types, picks or expects the old ones."""
    if not isinstance(step, Action | Check):
        return step
    if isinstance(step, Check):
        step = replace(step, cells=tuple(fresh.get(each, each) for each in step.cells))
    text = fresh.get(step.text, step.text)
    for old in fresh if step.kind in ("text", "more", "url") and text == step.text else ():
        text = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda found: fresh[found[0]], text)
    target = step.target and replace(step.target, row=fresh.get(step.target.row, step.target.row))
    if target and step.kind in ("follow", "click"):
        target = replace(target, text=fresh.get(target.text, target.text))
    return replace(step, text=text, target=target)


@dataclass
class Rehearsal:
    """Needs no sentence: any steps that pass will do."""

    session: Session
    site: Site
    sign_in: SignIn | None
    # Called before a replay, it gives the question to ask after: has the site stored the record?
    record_check: Callable[[], Callable[[], bool]] = lambda: lambda: True
    hurried: Callable[[], bool] = bool
    deletions: Deletions = field(default_factory=Deletions)
    is_sparing: bool = False  # the steps are played twice, and no more
    set_up: SetUp | None = None
    repeats_set_up: bool = True  # if not, each replay returns to where that has ended
    was_taken: bool = False  # the site has taken the last step before, and no check tells of that
    actions: int = 0
    fresh: dict[str, str] = field(default_factory=dict)  # the names that had to be made new
    player: Player | None = None  # of the last replay
    _shots: tuple[bytes, ...] = ()
    _is_renamed: bool = False  # the site's check knows the record only by its old name

    def completed(
        self, draft: Scenario, named: Sequence[str] = ()
    ) -> tuple[Scenario, tuple[bytes, ...]]:
        """The scenario with its assertions, and a screenshot for each step. Or `StepFailed`.

        The draft has a start, actions, and perhaps an endpoint; without one, the last action's
        plainest effect serves. `named` are a sentence's values.
        """
        steps, playbacks, self._is_renamed = draft.steps, list[Playback](), False
        try:
            playbacks.append(first := self._playback(steps, None))
            if not isinstance(steps[-1], Check):
                steps = (*steps, *effect_checks(first))
            playbacks.append(self._playback(steps, first))
        except FailedAt as failure:
            if found := self._with_fresh_names(steps, failure, is_proven=bool(playbacks)):
                fresh, playbacks = found
                self.fresh = fresh
                steps = tuple(renamed(step, fresh) for step in steps)
                named = [fresh.get(each, each) for each in named]
            elif not (playbacks and self.site.resettable):
                raise
        told = [step for step in steps if isinstance(step, Check)]
        results = result_steps(playbacks, named, told)
        if not (self.site.resettable or self.is_sparing) and (
            way := way_to_count(playbacks, results)
        ):
            steps, playbacks, results = self._counting(steps, way, named) or (
                steps,
                playbacks,
                results,
            )
        if self.is_sparing:  # each result has held on the pages of both replays
            shots = (*self._shots, *self._shots[-1:] * len(results))
        else:
            results, shots = self._proven(steps, results)
        counts = any(
            isinstance(each, Check) and each.kind in ("more", "more_row")
            for each in (*told, *results)
        )
        # Such as a basket, which another scenario of the same user would empty.
        shares_state = counts or sum(bool(each.writes) for each in playbacks[0].route) > 1
        tags = (
            ["once"] * (len(playbacks) == 1)
            + ["depletes"] * _depletes(playbacks)
            + ["serial"] * shares_state
        )
        return replace(draft, steps=(*steps, *results), tags=(*draft.tags, *tags)), shots

    def replay(self, scenario: Scenario) -> None:
        """On the data as it is. Raises `StepFailed`."""
        player, _ = self._begin(reset=False)
        with self.session.browser.roaming():
            for step in self._as_read(scenario.steps):
                self._play(player, step)

    def _with_fresh_names(
        self, steps: Sequence[Step], failure: FailedAt, is_proven: bool
    ) -> tuple[dict[str, str], list[Playback]] | None:
        if self.site.resettable and not is_proven:
            return None  # it fails on clean data, where no name is taken
        done = steps[: steps.index(failure.step)] if failure.step in steps else ()
        for fresh in fresh_names(done):
            self._is_renamed = True
            anew = [renamed(step, fresh) for step in steps]
            try:
                first = self._playback(anew, None)
                return fresh, [first, self._playback(anew, first)]
            except StepFailed:
                self._is_renamed = False
        return None

    def _counting(
        self, steps: Sequence[Step], way: tuple[int, Action], named: Sequence[str]
    ) -> tuple[tuple[Step, ...], list[Playback], list[Step]] | None:
        """The route with a look at the list beforehand, if its rows can then be counted."""
        at = [index for index, step in enumerate(steps) if isinstance(step, Action)][way[0]]
        longer = (*steps[:at], way[1], Action("back"), *steps[at:])
        try:
            playbacks = [first := self._playback(longer, None), self._playback(longer, first)]
        except StepFailed:
            return None
        results = result_steps(
            playbacks, named, [each for each in steps if isinstance(each, Check)]
        )
        counts = any(isinstance(each, Check) and each.kind == "more_row" for each in results)
        return (longer, playbacks, results) if counts else None

    def _playback(self, steps: Sequence[Step], first: Playback | None) -> Playback:
        """The first follows a reset, if there can be one. The next meets what that has left."""
        player, stored = self._begin(reset=not first)
        start, self._shots, earlier = None, (), len(player.outcomes)
        with self.session.browser.roaming():
            for step in self._as_read(steps):
                start = start or (layout_of(self.session) if isinstance(step, Action) else None)
                self._play(player, step)
                if self.is_sparing and not isinstance(step, SignIn):
                    self._shots += (self.session.browser.screenshot(),)
            if not first or not self.site.resettable:
                self._demand(stored)
            route = player.outcomes[earlier:] or list(player.route)
            was_taken = self.was_taken or (first and not is_turned_away(first.route[-1]))
            if was_taken and is_turned_away(route[-1]):
                raise FailedAt(steps[-1], "the site refused it the second time")
            views: dict[Action | None, Snapshot] = {None: player.view()}
            is_sound = player.passes(Check("sound"))
            for look in filter(None, first.views) if first else looks_after(route):
                if player.passes(look):
                    views[look] = player.view()
        return Playback(route, views, start or views[None].layout, is_sound)

    def _proven(
        self, steps: Sequence[Step], results: list[Step]
    ) -> tuple[list[Step], tuple[bytes, ...]]:
        """The results that hold when the whole is replayed from its text."""
        while True:
            player, stored = self._begin(reset=True)
            shots = list[bytes]()
            try:
                with self.session.browser.roaming():
                    for step in self._as_read([*steps, *results]):
                        self._play(player, step)
                        if not isinstance(step, SignIn):
                            shots.append(
                                shots[-1]
                                if isinstance(step, Check)
                                else self.session.browser.screenshot()
                            )
            except FailedAt as failure:
                if (index := len(shots) - len(steps)) < 0:
                    raise
                end = index + 1 if isinstance(failure.step, Check) else len(results)
                results = results[:index] + results[end:]
                continue
            self._demand(stored)
            return results, tuple(shots)

    def _begin(self, reset: bool) -> tuple[Player, Callable[[], bool]]:
        if self.hurried():
            raise StepFailed("the run was stopped first")
        player = self.player = Player(self.session, self.site.url, _PATIENCE, self.deletions)
        if reset and self.site.resettable:
            self.site.reset()
            self.deletions.forget()
        if self.set_up:
            player = self.player = self.set_up.player(self.sign_in, _PATIENCE, self.repeats_set_up)
        self.actions += 1
        return player, self.record_check()

    def _as_read(self, steps: Sequence[Step]) -> list[Step]:
        sign_in = None if self.set_up else self.sign_in  # that has signed in
        return read_feature(write_feature("Route", sign_in, [Scenario("Route", tuple(steps))]))[0]

    def _play(self, player: Player, step: Step) -> None:
        try:
            player.play(step)
        except StepFailed as failure:
            raise FailedAt(step, str(failure)) from None
        self.actions += player.route[-1].cost if isinstance(step, Action) else 0

    def _demand(self, stored: Callable[[], bool]) -> None:
        if not (self._is_renamed or stored()):
            raise StepFailed("the site's data did not change as the task's check demands")


def _depletes(playbacks: Sequence[Playback]) -> bool:
    """Whether a figure fell in a row that the route picks, as stock or an open balance does."""
    return any(
        _fell(one.element.row, other.element.row)
        for one, other in zip(playbacks[0].route, playbacks[-1].route, strict=True)
        if one.element and other.element and one.action.target and one.action.target.row
    )


def _fell(earlier: Sequence[str], later: Sequence[str]) -> bool:
    old, new = ({it for it in map(number, row) if it is not None} for row in (earlier, later))
    # A row lists a text once, so a balance that equals the amount shows only when it has fallen.
    before = old if len(new) > len(old) else old - new
    return any(one < other for one in new - old for other in before)


def is_turned_away(last: Outcome) -> bool:
    """A form that is answered in place, where it was redirected before, was not taken."""
    return refused(last) or bool(last.document and last.document.method == "POST")
