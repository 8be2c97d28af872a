"""What a claim is judged against, and what looking for a thing comes to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import Kind
from rlbdd.browser.locate import locator_for
from rlbdd.browser.page import Element, Notice, Request
from rlbdd.browser.urls import path_of
from rlbdd.cases.case import Finding
from rlbdd.cases.listings import row_of
from rlbdd.cases.trail import CaseHistory, Turn
from rlbdd.cases.view import OutlinedPage, OutlineNode

_EXCERPT = 120


@dataclass(frozen=True)
class Sight:
    is_there: bool | None  # None: there is no telling
    evidence: str
    if_there: tuple[Check, ...] = ()
    if_not: tuple[Check, ...] = ()
    nodes: tuple[OutlineNode, ...] = ()
    is_new: bool = True  # the step brought it
    is_final: bool = False  # it may pass away, but that it was there stays true
    is_sweeping: bool = False  # it speaks for all of the page, as an absence or a count does

    def finding(self) -> Finding:
        if self.is_there:
            return Finding("pass", self.evidence, self.if_there)
        return Finding(
            "undecided" if self.is_there is None else "fail", self.evidence, (), self.is_final
        )


def unknown(words: str) -> Sight:
    return Sight(None, f"not understood: {words}", is_final=True)


def negated(sight: Sight) -> Sight:
    state = None if sight.is_there is None else not sight.is_there
    turned = replace(sight, if_there=sight.if_not, if_not=sight.if_there)
    return replace(turned, is_there=state, is_new=True, is_sweeping=True)


def all_of(sights: Iterable[Sight], any_will_do: bool = False) -> Sight:
    parts = list(sights)
    order = (True, None, False) if any_will_do else (False, None, True)
    state = next(each for each in order if any(part.is_there is each for part in parts))
    deciding = [each for each in parts if each.is_there is state]
    is_joint = state is not any_will_do  # every part shares in it
    told = deciding if is_joint else deciding[:1]
    return Sight(
        state,
        "; ".join(dict.fromkeys(each.evidence for each in deciding if each.evidence)),
        tuple(check for each in told for check in each.if_there),
        tuple(check for each in told for check in each.if_not),
        tuple(node for each in deciding for node in each.nodes),
        any(each.is_new for each in deciding),
        all(each.is_final for each in deciding),
        any(each.is_sweeping for each in deciding),
    )


def cite(text: str) -> str:
    return f'"{text if len(text) <= _EXCERPT else text[: _EXCERPT - 1] + "…"}"'


def cite_all(texts: Iterable[str], most: int = 4) -> str:
    distinct = list(dict.fromkeys(texts))
    return ", ".join(map(cite, distinct[:most])) + (", …" if len(distinct) > most else "")


@dataclass
class Scene:
    trail: CaseHistory
    view: OutlinedPage
    is_momentary: bool = False  # a message that has gone by now does not count
    in_part: bool = False  # a text counts also within a longer name, as in a search's results
    is_past: bool = False  # the view is an earlier one, which the step's messages say nothing of

    @cached_property
    def turn(self) -> Turn:
        return self.trail.turn

    @property
    def before(self) -> OutlinedPage:
        return self.turn.views[0]

    @property
    def notices(self) -> list[Notice]:
        """The messages that answered the step."""
        shown = self.view.page.notices
        is_fleeting = self.is_momentary or self.is_past
        return [each for each in self.turn.notices if each in shown or not is_fleeting]

    @property
    def has_written(self) -> bool:
        return any(each.writes for each in self.turn.outcomes)

    @property
    def refusals(self) -> tuple[Request, ...]:
        """The step's writes that the site did not take, also those that were sent late."""
        outcomes, happened = self.turn.outcomes, self.turn.happenings
        return replace(outcomes[-1], happenings=happened).refusals if outcomes else ()

    @property
    def used(self) -> list[Element]:
        """The controls that the step acted on."""
        return [each.element for each in self.turn.outcomes if each.element]

    @property
    def path(self) -> str:
        return path_of(self.view.page.url)

    @property
    def has_acted(self) -> bool:
        """Whether this very step did something, unlike one that only looks."""
        return bool(self.trail.turns[-1].outcomes)

    @property
    def has_moved(self) -> bool:
        is_reloaded = any(each.action.kind in ("reload", "open") for each in self.turn.outcomes)
        return is_reloaded or self.before.page.url != self.view.page.url

    @property
    def is_unchanged(self) -> bool:
        """Whether the step's last action left the page as it was."""
        last = self.turn.views[-2] if len(self.turn.views) > 1 else self.before
        return last.page.url == self.view.page.url and last.root.text == self.view.root.text

    @cached_property
    def earlier(self) -> list[OutlinedPage]:
        """The pages before this step's, the latest first."""
        turns = self.trail.turns
        return [each.views[0] for each in turns[turns.index(self.turn) :: -1]]

    @cached_property
    def new_texts(self) -> list[str]:
        known = {each.text for each in self.before.root.texts}
        return [e.text for e in self.view.root.texts if e.text not in known and not e.control]

    @cached_property
    def acted_row(self) -> OutlineNode | None:
        """The record in which a control was last used, as it was then."""
        for turn in self.trail.turns[:-4:-1]:
            for outcome, view in reversed(list(zip(turn.outcomes, turn.views, strict=False))):
                node = view.node_of(outcome.element) if outcome.element else None
                if (
                    node
                    and not node.is_chrome
                    and not node.inside("dialog")
                    and (row := row_of(node))
                ) and not row.inside("absolute", "menu"):
                    return row
        return None

    def check(self, kind: str, control: Element, text: str = "") -> tuple[Check, ...]:
        use: Kind = "fill" if kind == "field" else "check" if "checked" in kind else "hover"
        if control.role == "file" or control not in self.view.page.elements:
            return ()
        target = locator_for(self.view.page, use, control)
        target = replace(target, nth=0) if kind == "control" else target
        return (Check(kind, text, target),)  # type: ignore[arg-type]
