"""Finds steps that assert each requirement of a sentence on a page that is loaded afresh."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rlbdd.bdd.assertions import RELOAD
from rlbdd.bdd.facts import without_digits
from rlbdd.bdd.phrases import Check, Step, Visit
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.actions import Action
from rlbdd.browser.lists import has_record
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of, place
from rlbdd.effects.rows import marks_of, twins_of
from rlbdd.effects.way import ENTERING
from rlbdd.goal.judging.bearings import Judged
from rlbdd.goal.meanings import LIKELY, label_of, means
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import number, plain
from rlbdd.run.scenarios.claims import (
    Claim,
    claims_of,
    name_of,
)

_LISTS_TRIED = 2
_PATIENCE = 1.0


class NotStored(StepFailed):
    """The site took the deed, and shows the record as it was."""


Look = tuple[Step, ...]


@dataclass
class Proof:
    session: Session
    done: Sequence[Judged]
    rename: Callable[[Step], Step] = lambda step: step
    has_new_ids: bool = False  # each replay is for another record, so no address may name one
    unproven: list[str] = field(default_factory=list)
    actions: int = 0

    def steps(self, player: Player, told: Sequence[Check], here: str = "") -> list[Step]:
        """`told` are its checks of stored state. `here` is where it ended, if not reloaded."""
        player.patience, steps = _PATIENCE, list[Step]()
        for judged in self.done[::-1]:
            claims = [it for it in self._still_true(judged) if not self._is_told(it, told)]
            at: Look = ()
            looks = self._looks(judged, here if judged is self.done[-1] else "")
            looks = filter(self._lasts, looks)
            kept: Look = ()
            while claims and (look := next(looks, None)):
                rest = look[len(at) :] if at and look[: len(at)] == at else look
                played = [Visit(here) if each == RELOAD else each for each in rest]
                at = look if all(self._passes(player, each) for each in played) else ()
                found = self._shown(player, claims, judged) if at else {}
                if found:
                    new = look[len(kept) :] if kept and look[: len(kept)] == kept else look
                    steps += [*map(self.rename, new), *dict.fromkeys(found.values())]
                    claims, kept = [each for each in claims if each.said not in found], look
            self.unproven += [each.said for each in claims]
        return steps

    def _still_true(self, judged: Judged) -> list[Claim]:
        """Its claims, less those that the next part undoes by deleting or changing its record."""
        after = (later for each, later in pairwise(self.done) if each is judged)
        if not (later := next(after, None)) or not later.part.follows:
            return list(claims_of(judged))
        labels = {each.label for each in later.effect.fields if each.is_changed}
        undone = {each.in_words for each in judged.effect.fields if each.label in labels}
        claims = (each for each in claims_of(judged) if each.said not in undone)
        return [] if later.part.deed == "delete" else list(claims)

    def _lasts(self, look: Look) -> bool:
        paths = {each.path for each in look if isinstance(each, Visit)}
        if any(each.part.follows for each in self.done):  # later ones may name the new record
            return paths <= {path_of(each.before.url) for each in self.done[0].effect.steps}
        return not (self.has_new_ids and any("*" in place(each) for each in paths))

    def _is_told(self, claim: Claim, told: Sequence[Check]) -> bool:
        def as_told(text: str) -> object:
            own = self.rename(Check("text", text))
            said = without_digits(own.text) if isinstance(own, Check) else text
            return plain(said) if number(said) is None else number(said)

        if claim.text:
            texts = (
                it
                for each in told
                for it in (each.text, *each.cells, each.target.text if each.target else "")
            )
            return as_told(claim.text) in map(as_told, filter(None, texts))
        # The deed itself shows as a row that has come or gone, or as a cell that is no value.
        values = {as_told(it.text) for each in self.done for it in each.part.values}
        shown = (it for each in told for it in (*each.cells[1:], each.caption and each.text) if it)
        return any(it.kind in ("no_row", "more_row") for it in told) or bool(
            {*map(as_told, shown)} - values
        )

    def _passes(self, player: Player, step: Step) -> bool:
        self.actions += not isinstance(step, Check)
        return player.passes(self.rename(step))

    def _shown(self, player: Player, claims: Sequence[Claim], judged: Judged) -> dict[str, Step]:
        view, found = player.view(), dict[str, Step]()

        def holds(check: Check) -> bool:
            renamed = self.rename(check)
            return isinstance(renamed, Check) and view.holds(renamed)

        is_its_form = view.page.url == judged.effect.page.url and not judged.part.creates
        for claim in claims:
            check = next(filter(holds, claim.checks(view.page)), None)
            if check and self._passes(player, check):
                found[claim.said] = self.rename(check)
            elif claim.old and is_its_form and judged.effect.writes and holds(claim.old):
                raise NotStored(f"after a reload, {claim.said} is not there")
        return found

    def _looks(self, judged: Judged, here: str) -> Iterator[Look]:
        """The likeliest first. One may depend on where the last has led."""
        effect = judged.effect
        last, steps = effect.outcome, effect.steps
        if here and not (last.document and last.document.method != "GET"):
            yield (RELOAD,)
        if not judged.part.creates:
            yield _way_to(steps, len(steps) - 1)
        picks = [
            at for at, it in enumerate(steps) if it.element and twins_of(it.element, it.before)
        ]
        moves = [at for at, each in enumerate(steps) if each.moved and each is not last]
        ways = (_way_to(steps, at) for at in [*picks[-1:], *moves[::-1][:_LISTS_TRIED]])
        name = name_of(judged)
        for way in dict.fromkeys(ways):
            yield way
            if name and judged.part.deed != "delete":
                yield from self._into_the_record(way, name)

    def _into_the_record(self, way: Look, name: str) -> Iterator[Look]:
        own = self.rename(Check("text", name))
        shown = self.session.expand(own.text if isinstance(own, Check) else name)
        if not self.session.page.shows(shown):
            yield (way := (*way, Action("find", text=name)))
        for _ in range(2):  # to its page, and on to its form
            page = self.session.page
            usable = [
                it for it in page.elements if not (it.takes_value or it.toggles or it.submits)
            ]
            named = [it for it in usable if plain(shown) in plain(" ".join(marks_of(it)))]
            editing = [it for it in named or usable if means(label_of(it), "edits") > LIKELY]
            opening = [it for it in named if plain(shown) in plain(it.name) and not it.region]
            if not page.shows(shown) or not (control := next(iter(editing or opening), None)):
                return
            kind = click_kind(control)
            target = locator_for(page, kind, control, (shown,))
            generic = target.expanded(lambda text: text.replace(shown, name))
            yield (way := (*way, Action(kind, generic)))
            if editing:
                return


def gone_from_its_list(done: Sequence[Judged]) -> list[Check]:
    """For a record that was made and then deleted, if the deed ends on the list that showed it."""
    if not (done and done[-1].part.follows and done[-1].part.deed == "delete"):
        return []
    effect, name = done[-1].effect, name_of(done[-1])
    end = effect.outcome.after
    return [
        Check("no_row", cells=(text,))
        for step in effect.steps
        if step.element and (target := step.action.target) and step.before.url == end.url
        if name and name in (text := target.row or target.text)
        if not any(has_record(end, cell) for cell in marks_of(step.element) if name in cell)
    ][:1]


def _way_to(steps: Sequence[Outcome], end: int) -> Look:
    """To the page that a step met: its address, and what was then done there just to look."""
    start = max((at + 1 for at, each in enumerate(steps[:end]) if each.moved), default=0)
    looking = [
        each.action
        for each in steps[start:end]
        if not each.writes and (each.action.kind not in ENTERING or _searches(each))
        if not (each.element and each.element.role == "option")
    ]
    if any(each.after.dialog for each in steps[start:end]) and not any(
        it.action.kind in ENTERING for it in steps[start:end]
    ):
        looking = [each for each in looking if each.kind in ("find", "fill", "hit")]
    return Visit(path_of(steps[start].before.url)), *looking


def _searches(step: Outcome) -> bool:
    return bool(step.element and kind_of(step.element) == "search" and step.action.kind == "fill")
