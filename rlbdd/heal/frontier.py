"""The moves that are still to try, and the best account so far of why the scenario fails."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from rlbdd.heal.search_tree import RepairMove, SearchNode, Why

Offer = tuple[SearchNode, RepairMove]
_MOST_DEBT = 7.0


@dataclass(frozen=True)
class Blockage:
    cause: str
    node: SearchNode  # the last that worked
    index: int  # the old step at fault


class Broken(Exception):
    """The site has failed, so no other route may be looked for."""

    def __init__(self, stop: Blockage) -> None:
        self.stop = stop


class Frontier:
    def __init__(self, stop: Blockage) -> None:
        self.stop = stop
        self._queue: list[tuple[float, int, SearchNode, RepairMove]] = []
        self._order = count()
        self._tried: set[object] = set()
        self._seen: set[object] = set()

    def offer(self, offers: Iterable[Offer]) -> None:
        for node, move in offers:
            if (cost := node.debt + move.cost) <= _MOST_DEBT:
                borne_out = sum(each.why in (Why.KEPT, Why.ALIKE) for each in node.path)
                # Old steps that a new one has made needless had worked too.
                moves = [move, *(each.move for each in node.path if each.move)]
                borne_out += sum(len(each.dropped) for each in moves if each.origin is None)
                # A move that would bear the branch out, or refute it, is worth making at once.
                settles = move.why is Why.KEPT or (move.why is Why.PASSES and node.actor.asks)
                cost -= node.debt * (0.7 if settles else 0.5 * (move.why is Why.ALIKE))
                heapq.heappush(self._queue, (cost - borne_out, next(self._order), node, move))

    def take(self) -> Offer | None:
        while self._queue:
            _, _, node, move = heapq.heappop(self._queue)
            if _key(node, move) not in self._tried:
                return node, move
        return None

    def mark_tried(self, node: SearchNode, move: RepairMove) -> None:
        self._tried.add(_key(node, move))

    def is_news(self, node: SearchNode) -> bool:
        """Whether no other way has led to this page with the same steps done."""
        page = node.page
        state = (
            node.todo,
            page.url,
            page.dialog,
            tuple(
                (e.role, e.name, e.section, e.value, e.checked, e.disabled) for e in page.elements
            ),
            page.text if node.why is Why.OPENS else "",
            sum(each.wrote for each in node.path),
            tuple(each.name for each in node.outcome.happenings.downloads) if node.outcome else (),
            tuple(each.move.step for each in node.unsent if each.move),
        )
        is_news = state not in self._seen
        self._seen.add(state)
        is_new_step = node.why in (Why.OPENS, Why.PASSES)
        return is_news and not (is_new_step and node.parent and page == node.parent.page)

    def note(self, stop: Blockage) -> None:
        """A later failure tells more than an earlier one, unless a guess has led to it."""
        if stop.index > self.stop.index and all(
            each.why is not Why.GUESS for each in stop.node.path
        ):
            self.stop = stop

    def give_up_the_rest(self, stop: Blockage) -> None:
        self.stop = stop
        self._queue.clear()


def _key(node: SearchNode, move: RepairMove) -> object:
    return node, move.step, move.origin, move.dropped
