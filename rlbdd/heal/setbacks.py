"""What follows when a move goes wrong: a narrower search, or a regression."""

from dataclasses import dataclass, replace

from rlbdd.bdd.phrases import Check, SignIn, Visit
from rlbdd.browser.actions import Action
from rlbdd.browser.urls import path_of
from rlbdd.core.errors import UsageError
from rlbdd.heal import detours, faults
from rlbdd.heal.choices import Choices
from rlbdd.heal.frontier import Blockage, Broken, Frontier
from rlbdd.heal.meaning import is_deed
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_check

_LOOK = 1.5  # the further cost of looking for the outcome elsewhere


@dataclass
class Setbacks:
    choices: Choices
    frontier: Frontier
    url: str
    to_the_end: bool

    def is_sound(self, node: SearchNode) -> bool:
        """Whether to go on from the node. Raises `Broken` if a control of the old route failed."""
        move, parent = node.move, node.parent
        assert move and parent
        index = parent.todo[0] if move.origin is None else move.origin
        is_old = self._is_of_the_old_route(parent, move)
        refusal = faults.refusal(node)

        def stop(cause: str) -> Blockage:
            return Blockage(faults.at_step(node, cause), parent, index)

        if broke := faults.site_failure(node):
            if is_old or (node.outcome and node.outcome.writes):
                raise Broken(stop(broke))
        elif isinstance(move.step, Visit) and faults.is_missing(node):
            if move.why is Why.KEPT:
                self.frontier.stop = stop("there is no such page")
                home = RepairMove(Visit(self._home(parent)), Why.ALIKE, 0.3, index)
                self.frontier.offer([(parent, home)])
        elif faults.is_dead(node):
            if is_old:
                self._after_silence(node, stop("it does nothing"))
        elif refusal and not faults.is_meant_to_be_refused(self.choices.script, node):
            self._after_refusal(node, stop(refusal), is_old)
        else:
            leaves_form = parent.unsent and node.outcome and node.outcome.reloaded
            return not (move.why is Why.OPENS and leaves_form) and not faults.turns_no_page(node)
        return False

    def _is_of_the_old_route(self, node: SearchNode, move: RepairMove) -> bool:
        """If only under another name, or as the answer to a question that it now asks."""
        if move.why is Why.ALIKE and move.origin is not None and move.element:
            likeliest = self.choices.likeliest(node, move.origin)
            return bool(likeliest and likeliest.element == move.element)
        return move.why is Why.KEPT or (move.why is Why.PASSES and node.actor.asks)

    def _home(self, node: SearchNode) -> str:
        """Where signing in has led, or else the site's address."""
        landings = (
            each.page.url for each in node.path if each.move and isinstance(each.move.step, SignIn)
        )
        return path_of(next(landings, self.url))

    def _after_silence(self, node: SearchNode, stop: Blockage) -> None:
        """A button may say nothing of a required field that is empty."""
        assert node.parent and node.move and node.element
        self._pin(node.element.name, stop)
        waiting = self.choices.supplies.enabling(node.parent, node.element)
        self.frontier.offer(
            (node.parent, each) for each in waiting if each.element and each.element.required
        )

    def _after_refusal(self, node: SearchNode, stop: Blockage, is_old: bool) -> None:
        if node.why is Why.OPENS:
            return
        supplies = self.choices.supplies
        if is_old:
            self.frontier.stop = stop
        for earlier in reversed(node.path[:-1] if supplies.learn(node) else ()):
            due = supplies.due(earlier)
            if due and due.element and supplies.is_asked_for(due.element):
                self.frontier.offer([(earlier, due)])
                return
        has_moved_data = any(each.enters and each.why is not Why.KEPT for each in node.path)
        if is_old and not has_moved_data and not faults.refused_fields(node):
            raise Broken(stop)

    def after_block(self, node: SearchNode, move: RepairMove, stop: Blockage) -> None:
        """The old control is there, so only what would make it usable is tried from now on."""
        choices = self.choices
        self._pin(move.element.name if move.element else choices.script.label(stop.index), stop)
        enabling = choices.supplies.enabling(node, move.element) if move.element else ()
        self.frontier.offer([*choices.at(node), *choices.sifted(node, list(enabling))])

    def _pin(self, name: str, stop: Blockage) -> None:
        if stop.index not in self.choices.pinned:
            self.choices.pinned[stop.index] = name
            self.frontier.give_up_the_rest(stop)

    def after_failure(self, node: SearchNode, move: RepairMove, stop: Blockage) -> None:
        step = move.step
        if isinstance(step, SignIn):
            if not step.at:
                raise UsageError(stop.cause.partition("`: ")[2])
            self.frontier.offer(
                [(node, RepairMove(replace(step, at=""), Why.ALIKE, 0.5, move.origin))]
            )
        elif is_check(step):
            if not move.dropped:
                self._after_checks(node, stop)
        elif isinstance(step, Action) and step.kind == "switch" and node.page.has_opener:
            # The window has another title now: most likely it is the opener, or this one.
            ways = (Action("opener"), Action("switch", text=node.page.title))
            self.frontier.offer((node, RepairMove(it, Why.GUESS, 1.0, move.origin)) for it in ways)
        elif isinstance(step, Action) and move.why is Why.KEPT and move.element:
            if move.origin == node.todo[0]:
                self.after_block(node, move, stop)
            if step.kind == "choose" and move.element.role == "textbox":
                typed = replace(move, step=Action("fill", step.target, step.text), why=Why.ALIKE)
                self.frontier.offer([(node, typed)])

    def _after_checks(self, node: SearchNode, stop: Blockage) -> None:
        """The old steps are done, but their outcome is not there."""
        script, part = self.choices.script, node.since_last_check()
        if not self.to_the_end and node.todo[0] >= script.closing:
            raise Broken(stop)
        self.frontier.note(stop)
        has_sent = any(each.sent and not each.enters for each in part)
        is_partly_so = stop.index > node.todo[0] and has_sent and script.is_telling(node.todo)
        is_sure = all(each.why is not Why.GUESS for each in part) and not faults.has_namesakes(node)
        if node.wrote and (is_partly_so or is_sure):  # the deed is done, and is not done again
            self.frontier.give_up_the_rest(stop)
        moves = [] if is_partly_so else list(detours.confirmations(script, node))
        moves += detours.dismissals(node)
        failed = script.steps[stop.index]
        is_in_sight = isinstance(failed, Check) and node.find(Action("hover", failed.target))
        only_looks = not (is_deed(script.label(node.todo[0] - 1)) or node.unsent)
        if isinstance(failed, Check) and not is_in_sight and (has_sent or only_looks):
            moves += [
                replace(each, cost=each.cost + _LOOK)
                for each in detours.looks(
                    script, node, has_sent or any(each.wrote for each in node.path)
                )
                if not (is_partly_so and each.element and each.element.href)
            ]
        self.frontier.offer(self.choices.sifted(node, moves))
