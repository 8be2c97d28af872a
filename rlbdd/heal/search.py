"""A best-first search for the route that is nearest to the old one and still reaches its outcome.

The old steps are played until one fails. From there the cheapest move is tried first: the same
step on another control, a later step, or a new one. Each old step that works brings its branch
forward. A control of the old route that turns out broken ends the search.
"""

import heapq
from dataclasses import dataclass, replace
from itertools import count
from urllib.parse import urljoin

from rlbdd.bdd.addresses import folder_of, without_prefix
from rlbdd.bdd.phrases import Check, SignIn, Visit, phrase
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.actions import Action
from rlbdd.browser.urls import path_of
from rlbdd.errors import UsageError
from rlbdd.heal import detours, faults, lexicon
from rlbdd.heal.choices import Choices, other_start
from rlbdd.heal.meaning import is_deed, says
from rlbdd.heal.script import Lessons, Script
from rlbdd.heal.supplies import Supplies
from rlbdd.heal.trail import Move, Node, Why, is_check, is_entry
from rlbdd.heal.walker import BRIEF, Stage, Walker

_MOST_DEBT = 7.0
_MOST_STRAY_WRITES = 3  # on a site that keeps them


@dataclass(frozen=True)
class Stop:
    """Why the scenario cannot go on."""

    cause: str
    node: Node  # the last that worked
    index: int  # the old step at fault


class _Broken(Exception):
    def __init__(self, stop: Stop) -> None:
        self.stop = stop


class Search:
    def __init__(self, stage: Stage, script: Script, lessons: Lessons) -> None:
        self._stage, self._script, self._lessons = stage, script, lessons
        self.walker = Walker(stage, script.sentence)
        self._supplies = Supplies(script, stage.data, lessons.required)
        self._choices = Choices(script, lessons, self._supplies, self.walker.guards)
        self._frontier: list[tuple[float, int, Node, Move]] = []
        self._order = count()
        self._tried: set[tuple[Node, object]] = set()
        self._seen: set[object] = set()
        self._stop: Stop | None = None  # the one that tells most so far
        self._began = stage.actions
        self._only_repairs = self._is_narrowed = False

    def play_as_written(self) -> Stop | None:
        """None if the scenario passes."""
        script, node = self._script, self.walker.root(len(self._script.steps))
        for index, step in enumerate(script.steps):
            is_known_broken = script.label(index) in self._lessons.broken - {""}
            patience = min(self._stage.patience, 4 * BRIEF if is_known_broken else float("inf"))
            move = Move(step, Why.KEPT, origin=index)
            try:
                node = self.walker.play(node, move, patience)
            except StepFailed as error:
                if is_known_broken and self._turns_up(node, step):
                    node = self.walker.play(node, move, patience)
                    continue
                self._stop = Stop(f"`{phrase(step)}`: {error}", node, index)
                return self._stop
        return None

    def _turns_up(self, node: Node, step: object) -> bool:
        """A step that an earlier scenario had to change gets a short wait, unless the page is busy."""
        session = self._stage.session
        if not isinstance(step, Action) or not (session.page.loading or session.page.clues.pending):
            return False
        return session.wait_for(
            lambda page: replace(node, page=page).find(step), self._stage.patience
        )

    def run(self, only_repairs: bool = False) -> Node | Stop:
        """Call after `play_as_written` has failed. `only_repairs` stops at the closing checks."""
        assert self._stop
        self._only_repairs = only_repairs
        self._began = self._stage.actions
        try:
            self._take_stock(self._stop)
            while self._frontier:
                if self._stage.actions - self._began >= self._stage.budget:
                    return replace(self._stop, cause=f"{self._stop.cause} (the budget ran out)")
                _, _, node, move = heapq.heappop(self._frontier)
                if (child := self._try(node, move)) and not child.todo:
                    return child
        except _Broken as broken:
            return broken.stop
        return self._stop

    def _take_stock(self, stop: Stop) -> None:
        """Judge the steps that worked, and offer what else could have been done at each."""
        script, last = self._script, stop.node
        while (
            is_check(script.steps[stop.index])
            and last.parent
            and not last.outcome
            and last.move
            and is_check(last.move.step)
        ):
            last = last.parent
        root = last.path[0].parent if last.path else last
        assert root
        for node in (root, *last.path):
            if node.parent and node.move:
                self._tried.add((node.parent, _key(node.move)))
                if not self._is_sound(node):
                    return
            if node is not last:
                self._offer(self._choices.at(node))
        step = script.steps[last.todo[0]]
        if not last.todo or not isinstance(step, Action):
            self._tried.add((last, _key(Move(step, Why.KEPT, origin=last.todo[0]))))
            self._after_failure(last, Move(step, Why.KEPT, origin=last.todo[0]), stop)
        else:
            last.page = self._stage.session.page  # as it is after the wait
            self.walker.at = last
            self._expand(last)

    def _offer(self, moves: list[tuple[Node, Move]]) -> None:
        for node, move in moves:
            if (cost := node.debt + move.cost) <= _MOST_DEBT:
                borne_out = sum(each.why in (Why.KEPT, Why.ALIKE) for each in node.path)
                borne_out += len(move.dropped) * (move.origin is None)
                heapq.heappush(self._frontier, (cost - borne_out, next(self._order), node, move))

    def _try(self, node: Node, move: Move) -> Node | None:
        walker, script = self.walker, self._script
        if (node, _key(move)) in self._tried:
            return None
        self._tried.add((node, _key(move)))
        may_send = self._may_send(node, move)
        if may_send and move.why is Why.GUESS and walker.stray_writes >= _MOST_STRAY_WRITES:
            return None
        if not walker.go_to(node, exactly=may_send or is_check(move.step)):
            return None
        if is_check(move.step):
            return self._check(node, move)
        try:
            child = walker.play(node, move, BRIEF)
        except StepFailed as error:
            cause = f"`{phrase(move.step)}`: {error}"
            self._after_failure(node, move, Stop(cause, node, node.todo[0]))
            return None
        if self._is_sound(child) and self._is_news(child) and child.todo:
            self._expand(child)
        return child if not child.todo and self._is_sound(child) else None

    def _may_send(self, node: Node, move: Move) -> bool:
        if not isinstance(move.step, Action) or move.why is Why.OPENS or is_entry(move.step):
            return False
        left = [at for at in node.todo if at != move.origin and at not in move.dropped]
        return not self._script.stretch(left) or (
            move.step.kind != "follow"
            and is_deed(move.element.name if move.element else "")
            and not says(move.element.name if move.element else "", lexicon.CREATE)
        )

    def _is_news(self, node: Node) -> bool:
        page = node.page
        controls = tuple(
            (each.role, each.name, each.value, each.checked, each.disabled, each.section)
            for each in page.elements
        )
        state = (
            node.todo,
            page.url,
            controls,
            sum(each.wrote for each in node.path),
            tuple(each.move.step for each in node.unsent if each.move),
        )
        state += (page.text,) if node.todo and is_check(self._script.steps[node.todo[0]]) else ()
        is_news = state not in self._seen
        self._seen.add(state)
        assert node.parent
        did_nothing = node.why in (Why.OPENS, Why.PASSES) and node.page == node.parent.page
        return is_news and not did_nothing

    def _expand(self, node: Node) -> None:
        """The browser is at the node."""
        index = node.todo[0]
        action, move = self._script.action(index), self._choices.likeliest(node, index)
        if action and action.target and not self._choices.own(node, index):
            self._wait_while_loading(node, action)
            move = self._choices.likeliest(node, index)
        if action and move and move.element and move.element.disabled:
            self._blocked(
                node,
                move,
                Stop(f'`{phrase(move.step)}`: "{move.element.name}" is disabled', node, index),
            )
        elif (
            action
            and action.target
            and not (move and move.why is Why.KEPT)
            and not node.page.dialog
            and self.walker.is_covered(node.expand(action.target.text))
            and not action.target.row
        ):
            stop = Stop(f'`{phrase(action)}`: "{action.target.text}" is covered', node, index)
            self._blocked(node, Move(action, Why.KEPT, origin=index), stop)
        else:
            self._offer(self._choices.at(node))
            if action and not move:
                self._note(
                    Stop(f"`{phrase(action)}`: no control was found to do this", node, index)
                )

    def _wait_while_loading(self, node: Node, action: Action) -> None:
        session = self._stage.session
        session.wait_for(
            lambda page: (
                not (page.loading or page.clues.spinners or page.clues.pending)
                or replace(node, page=page).find(action)
            ),
            self._stage.patience,
        )
        node.page = session.page

    def _blocked(self, node: Node, move: Move, stop: Stop) -> None:
        """The old control is there, so only what would make it usable is tried from now on."""
        choices = self._choices
        self._narrow_to(stop)
        moves = [*choices.later_steps(node, may_drop=False), *detours.dismissals(node)]
        if move.element:
            moves += self._supplies.enabling(node, move.element)
            openings = detours.openings(self._script, node)
            moves += [each for each in openings if each.why is Why.PASSES]
        else:
            is_over = [
                each for each in choices.at(node) if each[1].element and each[1].element.floating
            ]
            self._offer(is_over)
        self._offer(choices.sifted(node, moves))

    def _narrow_to(self, stop: Stop) -> None:
        """Give up every other way, but those that differ only in making a blocked control usable."""
        if not (self._stop and self._stop.index == stop.index and self._is_narrowed):
            self._frontier.clear()
        self._stop, self._is_narrowed = stop, True

    def _note(self, stop: Stop) -> None:
        known = self._stop
        is_sure = not any(each.why is Why.GUESS for each in stop.node.path)
        if not known or (stop.index > known.index and is_sure):
            self._stop, self._is_narrowed = stop, False

    def _after_failure(self, node: Node, move: Move, stop: Stop) -> None:
        step = move.step
        if isinstance(step, SignIn) and move.origin is not None:
            if not (other := other_start(step, move.origin, "")):
                raise UsageError(stop.cause.partition("`: ")[2])
            self._offer([(node, other)])
        elif is_check(step):
            self._after_checks(node, stop)
        elif isinstance(step, Action) and move.why is Why.KEPT and move.element:
            self._blocked(node, move, stop)
            if step.kind == "choose" and move.element.role == "textbox":
                self._offer([(node, replace(move, step=replace(step, kind="fill"), why=Why.ALIKE))])

    def _check(self, node: Node, move: Move) -> Node | None:
        script, index = self._script, move.origin
        assert index is not None
        if lost := next(faults.lost_entries(node), None):
            self._after_loss(lost, node)
            return None
        if why := faults.unearned(script, node):
            self._after_checks(node, Stop(f"`{phrase(move.step)}`: {why}", node, index), move)
            return None
        is_awaited = (
            (node.wrote and not any(detours.confirmations(script, node))) or node.page.loading
        )
        patience, child = (
            self._stage.patience if is_awaited or node.page.clues.pending else 2 * BRIEF,
            node,
        )
        for at in script.checks([index]):
            each = move if at == index else Move(script.steps[at], Why.KEPT, origin=at)
            try:
                child = self.walker.play(child, each, min(patience, self._stage.patience))
            except StepFailed as error:
                self.walker.at = node
                self._after_checks(node, Stop(f"`{phrase(each.step)}`: {error}", node, at), move)
                return None
            patience = self._stage.patience if node.wrote and not node.page.notices else 2 * BRIEF
        if child.todo:
            self._expand(child)
        return child

    def _after_checks(self, node: Node, stop: Stop, move: Move | None = None) -> None:
        """The old steps are done, but their outcome is not there."""
        script, part = self._script, node.since_last_check()
        if move and move.dropped:
            return None
        if self._only_repairs and script.checks(node.todo)[-1] == len(script.steps) - 1:
            raise _Broken(stop)
        self._note(stop)
        has_sent = any(each.sent and not each.enters for each in part)
        has_guessed = any(each.why is Why.GUESS for each in part)
        is_partly_so = stop.index > node.todo[0] and has_sent and script.is_telling(node.todo)
        if node.wrote and (is_partly_so or not has_guessed) and not any(faults.lost_entries(node)):
            self._stop = stop
            self._frontier.clear()
        if lost := next(faults.lost_entries(node), None):
            return self._after_loss(lost, node)
        moves = [] if is_partly_so else list(detours.confirmations(script, node))
        moves += detours.dismissals(node) if node.asks or len(node.page.elements) <= 6 else ()
        last = script.label(node.todo[0] - 1)
        failed = script.steps[stop.index]
        is_hidden = isinstance(failed, Check) and not (
            failed.target and node.find(Action("hover", failed.target))
        )
        if is_hidden and (has_sent or not (is_deed(last) or node.unsent)):
            looks = detours.looks(script, node, has_sent)
            moves += [
                replace(each, cost=each.cost + 1.5)
                for each in looks
                if not (is_partly_so and each.element and each.element.href)
            ]
        self._offer(self._choices.sifted(node, moves))

    def _after_loss(self, entry: Node, node: Node) -> None:
        assert entry.move and entry.move.origin is not None and entry.element and entry.parent
        self._stop = Stop(
            faults.told(entry, "the value would not be sent"), node, entry.move.origin
        )
        senders = (each for each in node.path[len(entry.path) :] if each.sent and not each.enters)
        if faults.is_in_another_form(entry, next(senders)):
            self._choices.impostors.add(
                (entry.move.origin, entry.element.name, entry.element.section)
            )
            self._frontier = [each for each in self._frontier if entry not in each[2].path]
            heapq.heapify(self._frontier)
            self._offer(self._choices.at(entry.parent))

    def _is_sound(self, node: Node) -> bool:
        """Whether to go on from the node. Raises `_Broken` if a control of the old route failed."""
        script, move, parent = self._script, node.move, node.parent
        assert move and parent
        index = parent.todo[0] if move.origin is None else move.origin
        is_old = move.why in (Why.KEPT, Why.ALIKE) or (move.why is Why.PASSES and parent.asks)
        if broke := faults.breakage(node):
            stop = Stop(faults.told(node, broke), parent, index)
            if is_old or (node.outcome and node.outcome.writes and move.why is not Why.OPENS):
                raise _Broken(stop)
            return False
        if isinstance(move.step, Visit) and faults.is_missing(node):
            self._stop = Stop(faults.told(node, "there is no such page"), parent, index)
            if other := other_start(move.step, index, self._home(parent)):
                self._offer([(parent, other)])
            return False
        if faults.is_dead(node):
            if is_old:
                stop = Stop(faults.told(node, "it does nothing"), parent, index)
                self._narrow_to(stop)
                waits = (
                    self._supplies.enabling(parent, node.element)
                    if node.element and parent.unsent
                    else ()
                )
                self._offer([(parent, each) for each in waits if each.cost < 1])
            return False
        refusal = faults.refusal(node)
        if refusal and not faults.is_meant_to_be_refused(script, node):
            self._after_refusal(node, Stop(faults.told(node, refusal), parent, index), is_old)
            return False
        return True

    def _home(self, node: Node) -> str:
        url = self._stage.site.url
        is_signed_in = any(each.move and isinstance(each.move.step, SignIn) for each in node.path)
        first = next((each.page.url for each in node.path), url) if is_signed_in else url
        return (
            without_prefix(path_of(urljoin(url, first)), folder_of(url))
            if is_signed_in
            else without_prefix(path_of(url), folder_of(url))
        )

    def _after_refusal(self, node: Node, stop: Stop, is_old: bool) -> None:
        if node.why is Why.OPENS:
            return None
        fields = self._supplies.learn(node)
        misplaced = [
            each
            for each in node.unsent or (node.parent.unsent if node.parent else ())
            if node.element and faults.is_in_another_form(each, node)
        ]
        if misplaced and misplaced[0].move and misplaced[0].move.origin is not None:
            node.sent = True
            return self._after_loss(misplaced[0], node)
        if is_old:
            self._stop = stop
        for earlier in reversed(node.path[:-1] if fields else ()):
            due = self._supplies.due(earlier)
            if due and due.element and self._supplies.is_asked_for(due.element):
                return self._offer([(earlier, due)])
        is_unchanged = not any(each.enters and each.why is not Why.KEPT for each in node.path)
        if is_old and is_unchanged and not faults.refused_fields(node):
            raise _Broken(stop)
        return None


def _key(move: Move) -> object:
    return move.step, move.origin, move.dropped, move.why is Why.OPENS
