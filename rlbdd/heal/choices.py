"""All that could be done next at a node, each at a cost that says how unlikely it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.browser.actions import Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.page import Element
from rlbdd.heal import detours, lexicon
from rlbdd.heal.meaning import does_otherwise, is_deed, is_known, says
from rlbdd.heal.script import Lessons, Script
from rlbdd.heal.standins import is_record_link, repeats_by_row, stand_ins
from rlbdd.heal.supplies import Supplies
from rlbdd.heal.trail import Move, Node, Why, identity, is_entry, is_in_row

_DROP, _DEFER = 1.0, 1.5
_LEARNT = 0.1


@dataclass
class Choices:
    script: Script
    lessons: Lessons
    supplies: Supplies
    guards: Guards
    # Fields that bear an old step's name, but belong to another form: index, name and section.
    impostors: set[tuple[int, str, str]] = field(default_factory=set)

    def at(self, node: Node) -> list[tuple[Node, Move]]:
        """Each move with the node that it is best made from."""
        return self.sifted(node, list(self._moves(node)))

    def sifted(self, node: Node, moves: list[Move]) -> list[tuple[Node, Move]]:
        label, found = self.script.label(node.todo[0]), []
        for move in moves:
            if detours.is_needless(node, move) or not self._is_allowed(node, move):
                continue
            if (move.why is not Why.KEPT or move.dropped) and self.lessons.knows(label, move):
                move = replace(move, cost=min(move.cost, _LEARNT))
            found.append(self._earliest(node, move))
        return [each for each in found if each]

    def own(self, node: Node, index: int) -> Move | None:
        """The old step as it was written, if the page has its control."""
        step = self.script.steps[index]
        if not isinstance(step, Action) or not step.target:
            return Move(step, Why.KEPT, origin=index)
        element = node.find(step)
        move = Move(step, Why.KEPT, origin=index, element=element)
        return move if element and not self._is_impostor(move) else None

    def likeliest(self, node: Node, index: int) -> Move | None:
        """The same, or else on a control that says the same."""
        alike = (each for each in self._stand_ins(node, index) if each.why is Why.ALIKE)
        return self.own(node, index) or next(alike, None)

    def _stand_ins(self, node: Node, index: int) -> list[Move]:
        return [each for each in stand_ins(self.script, node, index) if not self._is_impostor(each)]

    def _is_impostor(self, move: Move) -> bool:
        element = move.element
        return bool(element) and (move.origin, element.name, element.section) in self.impostors  # type: ignore[union-attr]

    def _moves(self, node: Node) -> Iterator[Move]:
        script, index = self.script, node.todo[0]
        step, own = script.steps[index], self.own(node, index)
        due = self.supplies.due(node)
        is_last = len(script.stretch(node.todo)) == 1 and not is_entry(step)
        if (
            due
            and isinstance(step, Action)
            and (is_last or not own or is_deed(script.label(index)))
        ):
            yield due
        if own:
            yield replace(own, cost=1.5 * bool(due and is_last))
            if not isinstance(step, Action) or not is_entry(step):
                # A dialog that an added step opens may leave the next step possible.
                waiting = (
                    detours.confirmations(script, node)
                    if node.asks or isinstance(step, Visit)
                    else ()
                )
                yield from (replace(each, cost=each.cost + 1) for each in waiting)
            elif own.element and own.element.role == "combobox" and step.kind == "fill":
                yield replace(own, step=replace(step, kind="choose"), why=Why.ALIKE, cost=1.5)
            return
        found = self._stand_ins(node, index)
        yield from found
        yield from self.later_steps(node)
        if node.asks or (node.outcome and node.outcome.reloaded and node.sent):
            yield from detours.confirmations(script, node)
        yield from detours.dismissals(node)
        yield from detours.openings(script, node)

    def later_steps(self, node: Node, may_drop: bool = True) -> Iterator[Move]:
        """Old steps that are possible here, with those before them dropped or put off."""
        script, stretch = self.script, self.script.stretch(node.todo)
        for place, index in enumerate(stretch[1:], 1):
            earlier = stretch[:place]
            clicks = tuple(at for at in earlier if not is_entry(script.steps[at]))
            entries = [at for at in earlier if at not in clicks]
            if any(script.label(at) == script.label(index) for at in earlier):
                continue
            move = self.likeliest(node, index)
            if not move or not move.element or move.element.disabled:
                continue
            if not self._keeps_to_its_record(node, move, earlier):
                continue
            if not is_entry(move.step):
                label = script.label(index)
                is_early = index == stretch[-1] or (is_deed(label) and not self._opens(index))
                if entries and (is_early or move.element.href) and not says(label, lexicon.NEXT):
                    continue
            elif any(does_otherwise("", script.label(at)) for at in clicks):
                continue
            if may_drop and clicks and all(self._may_go(node, at, move) for at in clicks):
                cost = move.cost + _DROP * len(clicks) + _DEFER * bool(entries)
                yield replace(move, dropped=clicks, cost=cost)
            if entries or is_entry(move.step):
                yield replace(move, cost=move.cost + _DEFER + 0.5 * bool(clicks) + 0.1 * place)
        after = node.todo[len(stretch) : len(stretch) + 1]
        is_done = node.wrote or (
            node.enters
            and not any(
                is_deed(script.label(at)) and not says(script.label(at), lexicon.SEARCH)
                for at in stretch
            )
        )
        is_done = (
            is_done
            or (node.sent and not node.enters)
            or all(self._only_leads(at) for at in stretch)
        )
        if may_drop and after and is_done and not any(is_entry(script.steps[at]) for at in stretch):
            move = self.likeliest(node, after[0])
            if move and all(self._may_go(node, at, move) for at in stretch):
                yield replace(
                    move, dropped=tuple(stretch), cost=move.cost + _DROP * len(stretch) + 0.4
                )

    def _only_leads(self, index: int) -> bool:
        action = self.script.action(index)
        is_link = action is not None and action.kind in ("follow", "click", "hover", "scroll")
        return is_link and not is_deed(self.script.label(index))

    def _opens(self, index: int) -> bool:
        """Whether the old step was there to bring the fields that follow it, like "Add line"."""
        label, following = self.script.label(index), self.script.action(index + 1)
        is_before_entry = following is not None and is_entry(following)
        return is_before_entry and says(label, lexicon.CREATE) and not says(label, *lexicon.DEEDS)

    def _may_go(self, node: Node, index: int, then: Move) -> bool:
        """Whether a route without this old step can still be doing the same."""
        action, label = self.script.action(index), self.script.label(index)
        assert action
        if not action.target or self._opens(index) or says(label, lexicon.NEXT, lexicon.MENU):
            return True
        if action.target.row and not (then.element or node.is_about(action.target.row)):
            return False
        if is_deed(label) and action.kind != "follow":
            is_confirmation = not says(label, *lexicon.DEEDS, *lexicon.ASIDE) or node.is_about(
                label
            )
            repeats = label == self.script.label(index - 1) or not does_otherwise(
                self.script.label(index - 1), label
            )
            is_doubled = (
                index + 1 == then.origin
                and is_deed(self.script.label(index + 1))
                and not does_otherwise(label, self.script.label(index + 1))
                and is_confirmation
            )
            return (node.wrote and (is_confirmation or repeats)) or is_doubled
        if action.kind == "press":  # a link of the menu needs no opener, so this did something
            return not (then.element and then.element.href and then.element.region == "nav")
        # The name may be a record's, and the page another record's.
        return node.why is Why.KEPT or is_known(label) or node.page.shows(node.expand(label))

    def _keeps_to_its_record(self, node: Node, move: Move, skipped: list[int]) -> bool:
        assert move.element
        actions = filter(None, map(self.script.action, skipped))
        rows = [each.target.row for each in actions if each.target and each.target.row]
        is_listed = repeats_by_row(move.element, node.page)
        return all(
            is_in_row(move.element, node.expand(row)) or (not is_listed and node.is_about(row))
            for row in rows
        )

    def _is_allowed(self, node: Node, move: Move) -> bool:
        element = move.element
        if move.origin is not None and element and not self._acts_on_its_record(node, move):
            return False
        if move.why is Why.KEPT or not element:
            return True
        is_own = move.origin is not None and element.name == self.script.label(move.origin)
        return is_own or self.guards.allows(element, node.page, lambda: move.why is not Why.OPENS)

    def _acts_on_its_record(self, node: Node, move: Move) -> bool:
        """The step after one in a record's row is about that record, wherever it now is."""
        assert move.origin is not None and move.element
        before = self.script.action(move.origin - 1) if move.origin else None
        row = before.target.row if before and before.target else ""
        if (
            not row
            or (node.why is Why.KEPT and not move.dropped)
            or (move.element.region == "nav"
            and move.element.href)
        ):
            return True
        if repeats_by_row(move.element, node.page) and not is_entry(move.step):
            return (
                is_in_row(move.element, node.expand(row))
                or (node.why in (Why.ALIKE, Why.GUESS)
                and node.is_fresh(move.element))
            )
        return node.is_about(row) or is_in_row(move.element, node.expand(row))

    def _earliest(self, node: Node, move: Move) -> tuple[Node, Move] | None:
        """A link away from where old steps have led makes those steps needless, if it was there."""
        element = move.element
        if not element or not element.href or move.why is not Why.OPENS:
            return node, move
        dropped: tuple[int, ...] = ()
        while (parent := node.parent) and node.move and node.element and not node.sent:
            same = [each for each in parent.page.elements if identity(each) == identity(element)]
            origin = node.move.origin
            if not same or origin is None or node.enters:
                break
            if _singles_out(node.element, parent) and not _singles_out(element, node):
                return None
            node, dropped = parent, (*node.move.dropped, origin, *dropped)
            move = replace(move, dropped=dropped, cost=move.cost + 0.3, element=same[0])
        return node, move


def _singles_out(element: Element, node: Node) -> bool:
    return repeats_by_row(element, node.page) or is_record_link(element, node.page)


def other_start(step: Visit | SignIn, index: int, home: str) -> Move | None:
    """For an address that is no more: where the site's own address leads."""
    if isinstance(step, SignIn):
        return Move(replace(step, at=""), Why.ALIKE, 0.5, index) if step.at else None
    return Move(Visit(home), Why.GUESS, 0.3, index) if home != step.path else None
