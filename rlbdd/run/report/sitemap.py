"""Lays out the site map: a box for each place, in columns by distance from the start."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import networkx as nx

WIDTH, HEIGHT = 190, 38
_COLUMN, _ROW, _MARGIN = 250, 50, 40
_ROWS_IN_A_COLUMN = 12
_MOST_LINKS = 40
_MOST_PLACES = 120


@dataclass(frozen=True)
class PlaceBox:
    place: str
    title: str
    states: int
    x: int
    y: int
    is_start: bool
    is_goal: bool


def _curve(source: PlaceBox, target: PlaceBox, shift: float) -> str:
    y1, y2 = source.y + HEIGHT / 2 + shift, target.y + HEIGHT / 2 + shift
    if source.x == target.x:  # round the right-hand side
        x = source.x + WIDTH
        return f"M{x},{y1} C{x + 36},{y1} {x + 36},{y2} {x},{y2}"
    x1, x2 = (source.x + WIDTH, target.x) if source.x < target.x else (source.x, target.x + WIDTH)
    middle, way = (x1 + x2) / 2, 1 if x2 > x1 else -1
    if abs(x2 - x1) > _COLUMN:  # between the rows, and not through the boxes on the way
        lane, bend = source.y - (_ROW - HEIGHT) / 2 + shift / 3, way * (_COLUMN - WIDTH) / 2
        return (
            f"M{x1},{y1} C{x1 + bend},{y1} {x1},{lane} {x1 + 2 * bend},{lane} H{x2 - 2 * bend} "
            f"C{x2 - bend},{lane} {x2 - 2 * bend},{y2} {x2},{y2}"
        )
    return f"M{x1},{y1} C{middle},{y1} {middle},{y2} {x2},{y2}"


def site_map(maze: Mapping[str, Any], routes: Sequence[Sequence[str]]) -> dict[str, Any] | None:
    """`maze` is as in maze.json; each route is the places that it passes."""
    place_of = {node["id"]: node["place"] for node in maze["nodes"]}
    if not place_of:
        return None
    titles = {node["place"]: node["title"] for node in reversed(maze["nodes"])}
    states = Counter(
        place for place, _ in {(node["place"], node["state"]) for node in maze["nodes"]}
    )
    starts = {place_of[node] for node in maze["starts"]}
    walked = [[pair for pair in pairwise(route) if pair[0] != pair[1]] for route in routes]
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(starts)
    graph.add_edges_from(pair for pairs in walked for pair in pairs)
    on_routes = list(graph)
    graph.add_edges_from(
        (place_of[edge["from"]], place_of[edge["to"]])
        for edge in maze["edges"]
        if edge["to"] in place_of
    )

    # The routes read from left to right along the top; the rest of the site hangs below them.
    depth = dict.fromkeys(starts, 0)
    for pairs in sorted(walked, key=len, reverse=True):
        for source, target in pairs:
            depth.setdefault(target, depth.get(source, 0) + 1)
    for distance, layer in enumerate(nx.bfs_layers(graph, sorted(starts))):
        depth |= {place: distance for place in sorted(layer) if place not in depth}
    shown = sorted(depth, key=lambda place: (place not in on_routes, depth[place]))[:_MOST_PLACES]
    goals, filled, boxes = {route[-1] for route in routes}, Counter[int](), dict[str, PlaceBox]()
    for place in shown:
        column = depth[place]
        while filled[column] >= _ROWS_IN_A_COLUMN:
            column += 1
        x, y = _MARGIN // 4 + column * _COLUMN, _MARGIN // 4 + filled[column] * _ROW
        boxes[place] = PlaceBox(
            place, titles.get(place, ""), states[place], x, y, place in starts, place in goals
        )
        filled[column] += 1

    def curves(pairs: Any, shift: float = 0) -> list[str]:
        return [
            _curve(boxes[a], boxes[b], shift)
            for a, b in pairs
            if a != b and a in boxes and b in boxes
        ]

    links = list(graph.edges)
    if len(links) > _MOST_LINKS:  # a menu links everything to everything; show how each was found
        links = [pair for start in sorted(starts) for pair in nx.bfs_edges(graph, start)]
    return {
        "boxes": list(boxes.values()),
        "box": (WIDTH, HEIGHT),
        "links": curves(links),
        "routes": [
            curves(pairs, 8 * index - 4 * (len(walked) - 1)) for index, pairs in enumerate(walked)
        ],
        "left_out": len(depth) - len(shown),
        "width": max(box.x for box in boxes.values()) + WIDTH + _MARGIN,
        "height": max(box.y for box in boxes.values()) + HEIGHT + _MARGIN // 4,
    }
