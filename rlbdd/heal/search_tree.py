"""The tree that a search grows: each node is a page, and the old steps that are still to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from rlbdd.bdd.phrases import Check, NoDefect, Step, Visit
from rlbdd.browser.actions import ENTRIES, UNIQUE, Action, Kind, Locator
from rlbdd.browser.locate import locator_for, target_of
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of
from rlbdd.effects.effect import Effect
from rlbdd.goal.judging.commits import commits
from rlbdd.ground.field_kinds import kind_of
from rlbdd.heal import lexicon
from rlbdd.heal.meaning import has_term, is_headed
from rlbdd.language.words import is_called


class Why(Enum):
    KEPT = "kept"  # an old step as it was written
    ALIKE = "alike"  # an old step, on a control that says the same
    GUESS = "guess"  # an old step, on a control that only its place speaks for
    OPENS = "opens"  # a new step that only looks: it may not write
    PASSES = "passes"  # a new step that confirms, dismisses or goes on
    SUPPLIES = "supplies"  # a new step that enters what the site now asks for


@dataclass(frozen=True)
class RepairMove:
    step: Step
    why: Why
    cost: float = 0.0
    origin: int | None = None  # the index of the old step that it stands for
    dropped: tuple[int, ...] = ()
    element: Element | None = None
    only_looks: bool = False  # it is not to write, whatever its `why`


def is_check(step: Step) -> bool:
    return isinstance(step, Check | NoDefect)


def is_entry(step: Step) -> bool:
    return isinstance(step, Action) and step.kind in (*ENTRIES, "check", "uncheck")


def identity(element: Element) -> tuple[object, ...]:
    """The same across sessions, unlike its ref."""
    return (
        element.role,
        element.name,
        element.address,
        element.hint,
        element.region,
        element.row[:2],
    )


def is_in_row(element: Element, record: str) -> bool:
    """By its row, or by a name such as "Edit Acme"."""
    names = (element.name, element.lead)
    return is_called(element.row, record) or any(is_headed(each, record) for each in names)


@dataclass(eq=False)
class SearchNode:
    page: Page
    todo: tuple[int, ...]
    parent: "SearchNode | None" = None
    move: RepairMove | None = None
    outcome: Outcome | None = None  # of an action or an arrival
    token: str = UNIQUE  # what {unique} stood for when the page was read
    prefix: str = ""  # the path that the site may live under
    debt: float = 0.0  # the cost of the moves that no old step has borne out since

    @cached_property
    def path(self) -> tuple["SearchNode", ...]:
        """From the first step to this one."""
        return (*self.parent.path, self) if self.parent else ()

    @property
    def why(self) -> Why:
        return self.move.why if self.move else Why.KEPT

    @property
    def element(self) -> Element | None:
        return self.outcome.element if self.outcome else None

    @cached_property
    def wrote(self) -> bool:
        return bool(self.outcome and self.outcome.accepted)

    @property
    def stored(self) -> bool:
        """Whether it wrote something that would pile up if it were done again."""
        return self.wrote and not (self.element and has_term(self.element.name, lexicon.NEXT))

    @cached_property
    def sent(self) -> bool:
        """Whether its action handed something in, if only to the page's own script."""
        if not self.outcome or self.why is Why.OPENS or self.asks:
            return self.wrote
        submitted = self.element is not None and self.element.submits and self.outcome.reloaded
        route = [each.outcome for each in self.path if each.outcome]
        return submitted or self.wrote or commits(Effect.of(route))

    @cached_property
    def asks(self) -> bool:
        """Whether its action opened a dialog."""
        return any(each.region == "dialog" and self.is_fresh(each) for each in self.page.elements)

    @property
    def is_search(self) -> bool:
        field = self.element
        return field is not None and field.takes_value and kind_of(field) == "search"

    @cached_property
    def enters(self) -> bool:
        return bool(self.move and is_entry(self.move.step) and not self.is_search)

    @property
    def actor(self) -> "SearchNode":
        """This node, or the last before the values that were supplied."""
        return self.parent.actor if self.parent and self.why is Why.SUPPLIES else self

    @property
    def is_new_start(self) -> bool:
        """Whether it opened another address than the old step did."""
        return bool(self.move and isinstance(self.move.step, Visit) and self.why is not Why.KEPT)

    @cached_property
    def unsent(self) -> tuple["SearchNode", ...]:
        """The entries that leaving the page would lose."""
        arrived = self.outcome is not None and self.outcome.action.kind == "open"
        if not self.parent or self.sent or arrived:
            return ()
        return (*self.parent.unsent, *[self] * self.enters)

    @cached_property
    def _before(self) -> set[tuple[object, ...]]:
        return set(map(identity, self.outcome.before.elements)) if self.outcome else set()

    def is_fresh(self, element: Element) -> bool:
        """Whether the last action brought the control."""
        return bool(self.outcome) and identity(element) not in self._before

    @cached_property
    def revealed(self) -> tuple[Element, ...]:
        """What the last action has unfolded on a page that stayed, as a menu or a dialog does."""
        outcome = self.outcome
        if (
            not outcome
            or outcome.moved
            or outcome.reloaded
            or (outcome.before.dialog and not self.page.dialog)
        ):
            return ()
        return tuple(filter(self.is_fresh, self.page.elements))

    def todo_after(self, move: RepairMove) -> tuple[int, ...]:
        return tuple(at for at in self.todo if at != move.origin and at not in move.dropped)

    def since_last_check(self) -> Sequence["SearchNode"]:
        checks = [at for at, each in enumerate(self.path) if each.move and is_check(each.move.step)]
        return self.path[checks[-1] + 1 :] if checks else self.path

    def backwards(self) -> Iterator["SearchNode"]:
        return reversed(self.path)

    def expand(self, text: str) -> str:
        return text.replace(UNIQUE, self.token)

    def find(self, action: Action) -> Element | None:
        if not (target := action.target):
            return None
        if action.onto and not self.find(Action("drag", action.onto)):
            return None
        target = target.expanded(self.expand)
        if target.by == "href":  # the site may live under a prefix
            paths = [path_of(each.address) for each in self.page.elements if each.address]
            longer = (each for each in paths if each == self.prefix + target.text)
            target = target if target.text in paths else replace(target, text=next(longer, "?"))
        return target_of(replace(action, target=target), self.page)

    def is_about(self, record: str) -> bool:
        """Whether the way here has singled out the record."""
        record = self.expand(record)
        shown = (*self.page.subject, *(each.value for each in self.page.fields if not each.picks))
        searched = {each.value for each in self.page.fields if kind_of(each) == "search"}
        if any(is_headed(each, record, self.page.url) for each in shown if each not in searched):
            return True
        for each in self.backwards():
            control, name = each.element, each.expand(record.replace(self.token, UNIQUE))
            if control and is_in_row(control, name):
                return True
            if each.outcome and each.outcome.moved and (not control or control.region == "nav"):
                break
        return False

    def action_on(
        self, element: Element, kind: Kind, text: str = "", like: Locator | None = None
    ) -> Action:
        """Its locator keeps the row and section of `like` if they fit."""
        like = like or Locator("")
        plainest = locator_for(self.page, kind, element, (self.expand(like.row),) * bool(like.row))
        plainest = replace(
            plainest,
            text=plainest.text.replace(self.token, UNIQUE),
            row=plainest.row.replace(self.token, UNIQUE),
        )
        bare = Locator(plainest.text, plainest.by)
        narrowed = [replace(like, text=bare.text, by=bare.by), replace(bare, row=like.row)]
        tries = (Action(kind, each, text) for each in narrowed if each != bare)
        return next((each for each in tries if self.find(each) == element), None) or Action(
            kind, plainest, text
        )
