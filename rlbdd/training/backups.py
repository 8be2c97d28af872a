"""Examples from a search that succeeded: its route's distances, backed up over the whole graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from rlbdd.agents.batches import Features
from rlbdd.training.examples import Example
from rlbdd.training.search import InstanceSearch, Visited

_OTHERS_TO_A_STEP = 4  # of the route, or one long search would outweigh many short ones


def _example(met: Visited, keys: Iterable[str], steps: int) -> Example:
    """Links to one address are equally right.

    What the episode has taken before is left out. In hindsight it is often right, and a network
    that learned so would undo the prior's penalty, and go round in circles.
    """
    keys, offered = set(keys), list(zip(met.keys, met.leads_to, strict=True))
    addresses = {href for key, href in offered if href and key in keys}
    right = [key in keys or href in addresses for key, href in offered]
    fresh = np.array(met.is_fresh, bool)
    seen = Features(met.seen.page, met.seen.candidates[fresh], met.seen.prior[fresh])
    return Example(seen, np.array(right, bool)[fresh], steps)


def _shortcuts(search: InstanceSearch, met: Visited) -> dict[str, int]:
    """From a page off the route, a step of the route that the site's menus offer here too."""
    route, found = search.route, {}
    for index, (own, key) in enumerate(route):
        href = own.leads_to[own.keys.index(key)]
        if own.has_begun or own.place == met.place:
            continue
        if href and href in met.leads_to:
            found[met.keys[met.leads_to.index(href)]] = len(route) - index
        elif key in met.keys and own.place == route[0].met.place and key in route[-1].met.keys:
            found[key] = len(route) - index
    return found


def _distances(search: InstanceSearch, pages: Iterable[Visited]) -> dict[str, dict[str, int]]:
    """By node and key, the decisions to the goal. Off the route, only what beats starting anew."""
    route, known = search.route, defaultdict[str, dict[str, int]](dict)
    for index, (met, key) in enumerate(route):
        known[met.node][key] = len(route) - index
    on_route = set(known)
    for met in pages:
        if met.node not in on_route:
            known[met.node] |= _shortcuts(search, met)
    steps = search.loop.maze.graph.steps()
    for _ in route:
        for source, key, target in steps:
            distance = min(known[target].values(), default=len(route)) + 1
            if source not in on_route and source != target and distance <= len(route):
                known[source][key] = min(distance, known[source].get(key, distance))
    return known


def _others(search: InstanceSearch) -> Iterator[Example]:
    route = search.route
    pages = [*search.failed, *(each.met for each in search.found if search.found is not route)]
    distances, anew = _distances(search, pages), len(route) + 1
    nodes, places = {each.met.node for each in route}, {each.met.place for each in route[1:]}
    for met in pages:
        known = distances[met.node]
        if met.node not in nodes:
            # On the route's own page in another state, its step there is right if it is on offer.
            twins = [
                (key, len(route) - index)
                for index, (own, key) in enumerate(route)
                if (own.place, own.statuses) == (met.place, met.statuses) and key in met.keys
            ]
            if twins and (len(twins) == 1 or not met.has_begun):
                known = dict(twins[-1:])
            elif met.looks_right or met.place in places:
                continue  # a way on from here may just not have been found
        least = min(known.values(), default=anew)
        if met.keys:
            yield _example(met, (key for key in known if known[key] == least), least)


def examples_of(search: InstanceSearch, rng: np.random.Generator) -> list[Example]:
    route = search.route
    examples = [_example(met, [key], len(route) - index) for index, (met, key) in enumerate(route)]
    others = list(_others(search)) if route else []
    kept = rng.permutation(len(others))[: _OTHERS_TO_A_STEP * len(route)]
    return examples + [others[index] for index in kept]
