"""A best-first search for the route that is nearest to the old one and still reaches its outcome.

The old steps are played until one fails. From there the cheapest move is tried first: the same
step on another control, a later step, or a new one. Each old step that works brings its branch
forward. A control of the old route that turns out broken ends the search.
"""

from dataclasses import replace

from rlbdd.bdd.phrases import Step, phrase
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.actions import Action
from rlbdd.browser.page import Page
from rlbdd.browser.urls import path_of, place
from rlbdd.heal import detours, faults, lexicon
from rlbdd.heal.choices import Choices
from rlbdd.heal.frontier import Blockage, Broken, Frontier
from rlbdd.heal.meaning import has_term, is_deed
from rlbdd.heal.required_values import Supplies
from rlbdd.heal.script import PastRepairs, Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_check, is_entry
from rlbdd.heal.setbacks import Setbacks
from rlbdd.heal.walker import BRIEF, Walker

_MOST_GUESSED_WRITES = 4  # on a site that keeps them
_FRUITLESS = 2.5  # the further cost of an opener whose contents are known not to help


def play_as_written(walker: Walker, script: Script, past: PastRepairs) -> Blockage | None:
    """None if the scenario passes."""
    node, stage = walker.root(len(script.steps)), walker.stage
    for index, step in enumerate(script.steps):
        patience = stage.patience
        if script.label(index) in past.broken - {""}:  # it is not likely to turn up
            stage.session.wait_for(lambda page: not _is_busy(page), patience)
            patience = min(patience, 2 * BRIEF)
        try:
            node = walker.play(node, RepairMove(step, Why.KEPT, origin=index), patience)
        except StepFailed as error:
            return _stop(step, error, node, index)
    return None


def _is_busy(page: Page) -> bool:
    return bool(page.loading or page.clues.spinners or page.clues.pending)


class RepairSearch:
    def __init__(
        self,
        walker: Walker,
        script: Script,
        past: PastRepairs,
        stop: Blockage,
        to_the_end: bool = True,
    ) -> None:
        """`stop` is where the old steps have failed, and the browser still is.

        Without `to_the_end`, the search gives up as soon as the closing checks fail.
        """
        self._walker, self._stage, self._script = walker, walker.stage, script
        supplies = Supplies(script, self._stage.data, past.required)
        self._choices = Choices(script, past, supplies, walker.guards)
        self._frontier = Frontier(stop)
        self._setbacks = Setbacks(self._choices, self._frontier, self._stage.site.url, to_the_end)
        self._opened: dict[object, SearchNode] = {}  # what each opener has shown
        self._put_off: set[object] = set()
        self._guessed_writes: list[SearchNode] = []

    def run(self) -> SearchNode | Blockage:
        frontier, limit = self._frontier, self._stage.actions + self._stage.budget
        try:
            self._take_stock(frontier.stop)
            while offer := frontier.take():
                if self._stage.actions >= limit:
                    cause = f"{frontier.stop.cause} (no repair was found within --budget)"
                    return replace(frontier.stop, cause=cause)
                if not self._puts_off(*offer) and (last := self._try(*offer)) and not last.todo:
                    return last
        except Broken as broken:
            return broken.stop
        return frontier.stop

    def wrong_writes(self, found: SearchNode | Blockage) -> str:
        """What the site has kept of the guesses that led nowhere."""
        kept = found.path if isinstance(found, SearchNode) else ()
        told = [
            f"`{phrase(each.move.step)}` ({write.method} {path_of(write.url)})"
            for each in self._guessed_writes
            if each not in kept and each.move and each.outcome
            for write in each.outcome.writes[:1]
        ]
        return f"Wrong guesses changed the site's data: {', '.join(told)}." if told else ""

    def _take_stock(self, stop: Blockage) -> None:
        """Judge the steps that worked, and offer what else could have been done at each."""
        steps, last = self._script.steps, stop.node
        while is_check(steps[stop.index]) and last.parent and is_check(steps[last.parent.todo[0]]):
            last = last.parent
        for node in last.path:
            assert node.parent and node.move
            self._frontier.offer(self._choices.at(node.parent))
            self._frontier.mark_tried(node.parent, node.move)
            is_own = self._choices.own(node.parent, node.parent.todo[0])
            if not is_own or not self._setbacks.is_sound(node):
                return
        move = RepairMove(steps[last.todo[0]], Why.KEPT, origin=last.todo[0])
        self._walker.at = last
        if isinstance(move.step, Action):
            last.page = self._stage.session.page  # as it is after the wait
            self._expand(last)
        else:
            self._frontier.mark_tried(last, move)
            self._setbacks.after_failure(last, move, stop)

    def _puts_off(self, node: SearchNode, move: RepairMove) -> bool:
        if move.why is not Why.OPENS or not move.element or (node, move.step) in self._put_off:
            return False
        shown = self._opened.get(_opener(node, move))
        if not shown or not self._script.action(node.todo[0]):
            return False
        if self._choices.likeliest(replace(node, page=shown.page), node.todo[0]):
            return False
        self._put_off.add((node, move.step))
        self._frontier.offer([(node, replace(move, cost=move.cost + _FRUITLESS))])
        return True

    def _try(self, node: SearchNode, move: RepairMove) -> SearchNode | None:
        walker = self._walker
        self._frontier.mark_tried(node, move)
        may_send = self._may_send(node, move)
        is_spent = len(self._guessed_writes) >= _MOST_GUESSED_WRITES
        if may_send and move.why is Why.GUESS and is_spent:
            return None
        if not walker.go_to(node, exactly=may_send or is_check(move.step)):
            return None
        child = self._check(node, move) if is_check(move.step) else self._act(node, move)
        if child and child.todo:
            self._expand(child)
        return child

    def _may_send(self, node: SearchNode, move: RepairMove) -> bool:
        """Such a move is made in a fresh session, since it may work only once."""
        if not isinstance(move.step, Action) or move.why is Why.OPENS:
            return False
        if not self._script.stretch(node.todo_after(move)):
            return True
        name = move.element.name if move.element and not is_entry(move.step) else ""
        return move.step.kind != "follow" and is_deed(name) and not has_term(name, lexicon.CREATE)

    def _act(self, node: SearchNode, move: RepairMove) -> SearchNode | None:
        try:
            child = self._walker.play(node, move, BRIEF)
        except StepFailed as error:
            self._setbacks.after_failure(node, move, _stop(move.step, error, node, node.todo[0]))
            return None
        rests_on_a_guess = Why.GUESS in (move.why, move.why is Why.PASSES and node.why)
        if rests_on_a_guess and child.stored and not self._stage.site.resettable:
            self._guessed_writes.append(child)
        if move.why is Why.OPENS and move.element:
            self._opened[_opener(node, move)] = child
        return child if self._setbacks.is_sound(child) and self._frontier.is_news(child) else None

    def _check(self, node: SearchNode, move: RepairMove) -> SearchNode | None:
        """Plays the whole run of checks."""
        script, child, full = self._script, node, self._stage.patience
        assert move.origin is not None
        if lost := next(faults.lost_entries(node), None):
            cause = faults.at_step(lost, "the value would not be sent")
            self._frontier.note(Blockage(cause, node, move.origin))
            return None
        if why := faults.unearned(script, node, move):
            self._setbacks.after_failure(node, move, _stop(move.step, why, node, move.origin))
            return None
        is_due = node.wrote and not any(detours.confirmations(script, node))
        patience = full if is_due or _is_busy(node.page) else min(2 * BRIEF, full)
        for at in script.checks([move.origin]):
            each = move if at == move.origin else RepairMove(script.steps[at], Why.KEPT, origin=at)
            try:
                child = self._walker.play(child, each, patience)
            except StepFailed as error:
                self._walker.at = node
                self._setbacks.after_failure(node, move, _stop(each.step, error, node, at))
                return None
        if any(each.stored for each in node.since_last_check()):  # done, and borne out
            self._frontier.give_up_the_rest(self._frontier.stop)
        return child

    def _expand(self, node: SearchNode) -> None:
        """The browser is at the node."""
        index, choices, session = node.todo[0], self._choices, self._stage.session
        action = self._script.action(index)
        if not action or not action.target:
            self._frontier.offer(choices.at(node))
            return
        session.wait_for(
            lambda page: not _is_busy(page) or replace(node, page=page).find(action),
            self._stage.patience,
        )
        node.page = session.page
        move, name = choices.likeliest(node, index), action.target.text
        if move and move.element and move.element.disabled:
            cause = f'"{move.element.name}" is disabled'
            self._setbacks.after_block(node, move, _stop(action, cause, node, index))
        elif not node.find(action) and self._is_covered(node, action):
            own, cause = RepairMove(action, Why.KEPT, origin=index), f'"{name}" is covered'
            self._setbacks.after_block(node, own, _stop(action, cause, node, index))
        else:
            self._frontier.offer(choices.at(node))
            if not move:
                self._frontier.note(_stop(action, "no control was found for this", node, index))

    def _is_covered(self, node: SearchNode, action: Action) -> bool:
        """By anything but a dialog, or a menu that the scenario has opened."""
        assert action.target
        if node.page.dialog or any(each.floating for each in node.revealed):
            return False
        target = action.target.expanded(node.expand)
        return target.by == "name" and self._walker.is_covered(target.text, target.row)


def _opener(node: SearchNode, move: RepairMove) -> object:
    is_everywhere = move.element and move.element.region == "nav" and move.element.name
    return move.step, "" if is_everywhere else place(node.page.url)


def _stop(step: Step, cause: object, node: SearchNode, index: int) -> Blockage:
    return Blockage(f"`{phrase(step)}`: {cause}", node, index)
