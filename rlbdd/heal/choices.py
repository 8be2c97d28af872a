"""All that could be done next at a node, each at a cost that says how unlikely it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import cast

from rlbdd.bdd.phrases import Visit
from rlbdd.browser.actions import Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of, place
from rlbdd.heal import detours
from rlbdd.heal.deeds import may_write_for
from rlbdd.heal.faults import is_changed, is_in_another_form
from rlbdd.heal.fields import is_in_a_side_form, other_fields
from rlbdd.heal.frontier import Offer
from rlbdd.heal.gestures import menu_buttons, other_destinations
from rlbdd.heal.meaning import is_deed, is_menu
from rlbdd.heal.records import has_a_longer_name, is_record_link, repeats_by_row
from rlbdd.heal.required_values import Supplies
from rlbdd.heal.script import PastRepairs, Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, identity, is_entry, is_in_row
from rlbdd.heal.skips import later_steps
from rlbdd.heal.substitutes import other_controls

_LEARNT = 0.1  # the cost of a repair that an earlier scenario has made
_OF_GESTURES = {"drag": other_destinations, "right-click": menu_buttons}
_NAMESAKE = 2.5  # the further cost of passing over a control that has the old name


@dataclass
class Choices:
    script: Script
    past: PastRepairs
    supplies: Supplies
    guards: Guards
    # Old steps whose control has been found blocked, with its name: no other may stand in for it.
    pinned: dict[int, str] = field(default_factory=dict)

    def at(self, node: SearchNode) -> list[Offer]:
        """Each move with the node that it is best made from."""
        return self.sifted(node, list(self._moves(node)))

    def sifted(self, node: SearchNode, moves: list[RepairMove]) -> list[Offer]:
        usable = [
            each
            for each in moves
            if not detours.is_needless(node, each) and self._is_allowed(node, each)
        ]
        offers = filter(None, (_earliest(node, each) for each in usable))
        return [(at, self._priced(at, move)) for at, move in offers]

    def _priced(self, node: SearchNode, move: RepairMove) -> RepairMove:
        is_repair = move.why is not Why.KEPT or move.dropped
        if is_repair and self.past.knows(self.script.label(node.todo[0]), move):
            return replace(move, cost=min(move.cost, _LEARNT))
        return move

    def own(self, node: SearchNode, index: int) -> RepairMove | None:
        """The old step as it was written, if the page has its control."""
        step = self.script.steps[index]
        if not isinstance(step, Action) or not step.target:
            return RepairMove(step, Why.KEPT, origin=index)
        element = node.find(step)
        move = RepairMove(step, Why.KEPT, origin=index, element=element)
        return move if element and not _leaves_entries_behind(node, move) else None

    def likeliest(self, node: SearchNode, index: int) -> RepairMove | None:
        """The same, or else on a control that says the same."""
        if own := self.own(node, index):
            return own
        found = substitutes(self.script, node, index)
        return next((each for each in found if each.why is Why.ALIKE), None)

    def _moves(self, node: SearchNode) -> Iterator[RepairMove]:
        script, index = self.script, node.todo[0]
        step, own, due = script.steps[index], self.own(node, index), self.supplies.due(node)
        sends = len(script.stretch(node.todo)) == 1 or is_deed(script.label(index))
        sends &= isinstance(step, Action) and not is_entry(step)
        if due and (sends or node.why is Why.SUPPLIES):
            yield due
        if own and not (own.element and own.element.disabled):
            is_aside = own.element and is_in_a_side_form(own.element, node.page)
            yield replace(own, cost=1.5 * bool((due and sends) or is_aside))
            yield from self._besides(node, own)
        found = [] if own else substitutes(script, node, index)
        yield from found
        if not own or index in self.pinned:
            later = list(later_steps(script, node, self.likeliest))
            yield from later
            if (actor := node.actor).asks or (
                actor.outcome and actor.outcome.reloaded and actor.sent
            ):
                yield from detours.confirmations(script, node)
            yield from detours.dismissals(node)
            alike = [each.element for each in (*found, *later) if each.why is not Why.GUESS]
            yield from (
                each for each in detours.openings(script, node) if each.element not in alike
            )

    def _besides(self, node: SearchNode, own: RepairMove) -> Iterator[RepairMove]:
        """What may be wanted though the old step is possible."""
        step, element = own.step, own.element
        if node.actor.asks or isinstance(step, Visit):  # the last step may be waiting for an answer
            for each in detours.confirmations(self.script, node):
                yield replace(each, cost=each.cost + 1)
        if element and isinstance(step, Action) and step.kind == "right-click":
            yield from substitutes(self.script, node, node.todo[0])
        if not (element and isinstance(step, Action) and is_entry(step)):
            return
        if element.role == "combobox" and step.kind == "fill":
            yield replace(own, step=replace(step, kind="choose"), why=Why.ALIKE, cost=1.5)
        for each in substitutes(self.script, node, node.todo[0]):
            if each.element and each.element.form != element.form:
                is_aside = is_in_a_side_form(element, node.page)
                yield replace(each, cost=each.cost / 4 if is_aside else each.cost + _NAMESAKE)

    def _is_allowed(self, node: SearchNode, move: RepairMove) -> bool:
        element = move.element
        if not self._heeds_pins(node, move) or _leaves_entries_behind(node, move):
            return False
        if move.origin is not None and element and not self._acts_on_its_record(node, move):
            return False
        if move.why is Why.KEPT or not element:
            return True
        if move.origin is None and has_a_longer_name(self.script, node, node.todo[0], element):
            return move.why is Why.SUPPLIES or element.region == "dialog"
        is_own = move.origin is not None and element.name == self.script.label(move.origin)
        return is_own or self.guards.allows(element, node.page, lambda: move.why is not Why.OPENS)

    def _heeds_pins(self, node: SearchNode, move: RepairMove) -> bool:
        if not self.pinned.keys().isdisjoint(move.dropped):
            return False
        if move.origin in self.pinned:
            return (
                not move.element
                or move.why is Why.KEPT
                or move.element.name == self.pinned[move.origin]
            )
        return move.why is not Why.OPENS or node.todo[0] not in self.pinned or not move.element

    def _acts_on_its_record(self, node: SearchNode, move: RepairMove) -> bool:
        """The step after one in a record's row is about that record, wherever it now is."""
        element = move.element
        assert move.origin is not None and element
        before = self.script.action(move.origin - 1) if move.origin else None
        row = before.target.row if before and before.target else ""
        follows_it = node.move and node.move.origin == move.origin - 1 and not move.dropped
        if not row or (follows_it and move.why is Why.KEPT):
            return True
        if element.region == "nav" and element.href and element not in node.revealed:
            return not is_menu(self.script.label(move.origin - 1))  # it was an entry of that menu
        if is_in_row(element, node.expand(row)) or element in node.revealed:
            return True
        return node.is_about(row) and (
            is_entry(move.step) or not repeats_by_row(element, node.page)
        )


def substitutes(script: Script, node: SearchNode, index: int) -> list[RepairMove]:
    """For the old step at `index`, the likeliest first."""
    action = script.action(index)
    if not action or not action.target:
        return []
    enters = is_entry(action) or action.kind == "hit"
    others = _OF_GESTURES.get(action.kind, other_fields if enters else other_controls)
    moves = others(script, node, index, action)
    own = (
        it
        for it in moves
        if not (it.element and has_a_longer_name(script, node, index, it.element))
    )

    def held_if_another_deed(move: RepairMove) -> RepairMove:
        is_free = enters or not move.element
        is_free = is_free or may_write_for(
            script.label(index), cast(Element, move.element), bool(node.unsent)
        )
        return move if is_free else replace(move, only_looks=True)

    return sorted(map(held_if_another_deed, own), key=lambda move: move.cost)


def _leaves_entries_behind(node: SearchNode, move: RepairMove) -> bool:
    """Whether it would send one form, when what was entered is in another."""
    button = move.element
    if not button or is_entry(move.step) or not (button.submits or is_deed(button.name)):
        return False
    if move.why is Why.KEPT and not is_changed(node.path):  # the old route may have had its reasons
        return bool(node.unsent) and all(
            is_in_another_form(each, button, node.page) for each in node.unsent
        )
    return any(is_in_another_form(each, button, node.page) for each in node.unsent)


def _earliest(node: SearchNode, move: RepairMove) -> Offer | None:
    """Old steps are needless if a new one leaves where they led, and was possible before them."""
    element = move.element
    if not element or move.origin is not None or move.why is Why.SUPPLIES:
        return node, move
    is_link = bool(element.href) and move.why is Why.OPENS
    dropped: tuple[int, ...] = ()
    while (parent := node.parent) and node.move and node.element and not node.sent:
        same = [each for each in parent.page.elements if identity(each) == identity(element)]
        is_in_a_menu = node.revealed and all(each.floating for each in node.revealed)
        if not same or node.move.origin is None or node.enters or not (is_link or is_in_a_menu):
            break
        if identity(node.element) == identity(element):
            return None  # it would only do that step again
        if _singles_out(node.element, parent) and not _singles_out(element, node):
            return None
        dropped = (*node.move.dropped, node.move.origin, *dropped)
        node = parent
        move = replace(move, dropped=dropped, cost=move.cost + 0.3, element=same[0])
    if is_link and node.is_new_start and node.parent and node.move and not dropped:
        return _as_start(node, move)
    return node, move


def _as_start(node: SearchNode, move: RepairMove) -> Offer:
    """A link from a start that has moved gives the new start."""
    assert node.parent and node.move and move.element
    if "*" in place(move.element.href):  # ids differ from one instance of the site to the next
        return node, move
    step = Visit(path_of(move.element.href))
    return node.parent, RepairMove(step, Why.ALIKE, node.debt + move.cost - 1, node.move.origin)


def _singles_out(element: Element, node: SearchNode) -> bool:
    return repeats_by_row(element, node.page) or is_record_link(element, node.page)
