"""A scenario as the search reads it: what its steps say of their purpose."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from rlbdd.bdd.checks import NEGATIVE
from rlbdd.bdd.phrases import Check, Step, phrase
from rlbdd.browser.actions import Action
from rlbdd.browser.page import Element
from rlbdd.browser.urls import place
from rlbdd.ground.field_kinds import field_key
from rlbdd.heal import lexicon
from rlbdd.heal.meaning import has_term, label_of, label_or_markup
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_check, is_entry
from rlbdd.language.words import mentions


@dataclass(frozen=True)
class Script:
    title: str
    steps: tuple[Step, ...]
    shared: int = 0  # how many of the steps are a Background's

    @cached_property
    def closing(self) -> int:
        """Where the last run of checks begins."""
        return max((at + 1 for at, step in enumerate(self.steps) if not is_check(step)), default=0)

    def action(self, index: int) -> Action | None:
        step = self.steps[index] if index < len(self.steps) else None
        return step if isinstance(step, Action) else None

    def label(self, index: int) -> str:
        action = self.action(index)
        return label_of(action.target) if action and action.target else ""

    def opens_fields(self, index: int) -> bool:
        """Whether the step was there to bring the fields that follow it, like "Add line"."""
        label, following = self.label(index), self.action(index + 1)
        is_before_entry = following is not None and is_entry(following)
        return (
            is_before_entry
            and has_term(label, lexicon.CREATE)
            and not has_term(label, *lexicon.DEEDS)
        )

    def stretch(self, todo: Sequence[int]) -> list[int]:
        """The next actions, as far as they may change places."""
        first = todo[0] if todo else 0
        return list(
            takewhile(
                lambda at: self.action(at) and (at < self.shared) == (first < self.shared), todo
            )
        )

    def checks(self, todo: Sequence[int]) -> list[int]:
        """The next run of checks."""
        first = next((at for at in todo if is_check(self.steps[at])), len(self.steps))
        return list(takewhile(lambda at: is_check(self.steps[at]), range(first, len(self.steps))))

    def expected(self, todo: Sequence[int]) -> list[Check]:
        return [step for at in self.checks(todo) if isinstance(step := self.steps[at], Check)]

    def rows(self, until: int) -> list[str]:
        """The records that the steps up to this one name, the latest first."""
        actions = filter(None, map(self.action, range(until, -1, -1)))
        return [each.target.row for each in actions if each.target and each.target.row]

    def links(self, until: int) -> list[str]:
        """The same for the links that they follow, any of which may be a record's name."""
        actions = filter(None, map(self.action, range(until, -1, -1)))
        targets = (each.target for each in actions if each.kind in ("follow", "click"))
        return [each.text for each in targets if each and each.by == "name"]

    @cached_property
    def values(self) -> list[str]:
        entries = [each for each in self.steps if isinstance(each, Action) and is_entry(each)]
        return [each.text for each in entries if each.text]

    def is_telling(self, todo: Sequence[int]) -> bool:
        """Whether the next checks say what was done, and do not just repeat what was entered."""
        given = [*self.values, *self.rows(len(self.steps))]
        return any(
            each.kind == "url" or not all(_is_echo(text, given) for text in texts_of(each))
            for each in self.expected(todo)
            if not is_negative(each)
        )

    @cached_property
    def sentence(self) -> str:
        """For the guards: each of the old controls opens a clause, and so is asked for."""
        clicks = [at for at, step in enumerate(self.steps) if not is_entry(step)]
        return ". ".join(filter(None, [*map(self.label, clicks), self.title]))


def texts_of(check: Check) -> list[str]:
    return [each for each in (check.text, *check.cells) if each]


def _is_echo(text: str, given: Sequence[str]) -> bool:
    return any(mentions(each, text) for each in given)


def is_negative(check: Check) -> bool:
    """Such a check holds on nearly any page."""
    return check.kind in NEGATIVE


@dataclass
class PastRepairs:
    """The repairs of earlier scenarios, which later ones try first."""

    repairs: set[tuple[str, ...]] = field(default_factory=set)
    required: set[str] = field(default_factory=set)  # keys of fields that were asked for
    broken: set[str] = field(default_factory=set)  # labels of old steps

    def learn(self, script: Script, last: SearchNode) -> None:
        for node in last.path:
            assert node.parent and node.move
            if node.why is not Why.KEPT or node.move.dropped:
                label = script.label(node.parent.todo[0])
                self.broken.add(label)
                self.repairs.add(_repair(label, node.move, node.element))
            if node.why is Why.SUPPLIES and node.element:
                self.required.add(field_key(node.parent.page.url, node.element))

    def knows(self, label: str, move: RepairMove) -> bool:
        return _repair(label, move, move.element) in self.repairs


def _repair(label: str, move: RepairMove, element: Element | None) -> tuple[str, ...]:
    control: tuple[str, ...] = (phrase(move.step),)
    if element:
        control = (element.role, label_or_markup(element), place(element.href))
    return ("" if move.why is Why.PASSES else label, move.why.value, *control)
