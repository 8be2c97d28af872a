"""What has been learned of the maze: its states, and the ways between them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, starmap
from typing import Any

import networkx as nx

from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of, place
from rlbdd.goal.progress import Status
from rlbdd.language.words import folded
from rlbdd.maze.candidate import is_plain_link
from rlbdd.maze.kinds import kind_of_page, owners_of_pages, refolded
from rlbdd.maze.scores import Lead, Tries
from rlbdd.maze.state import progress_in
from rlbdd.maze.view import View
from rlbdd.maze.ways import Way

_WRITE_COST = 2.0  # of two ways that are as long, take the one that leaves less behind


@dataclass(frozen=True)
class Node:
    state: str
    url: str
    title: str
    progress: float
    leads: tuple[Lead, ...]
    found: Sequence[str] = ()  # the values of the sentence that are in view or better


@dataclass
class Edge:
    label: str
    cost: int
    writes: bool
    arrivals: int = 0


def _join(
    graph: "nx.DiGraph[str]", one: str, other: str, key: str, cost: int, weight: float
) -> None:
    if weight < graph.get_edge_data(one, other, {"weight": float("inf")})["weight"]:
        graph.add_edge(one, other, weight=weight, key=key, cost=cost)


def _cheapest(graph: "nx.DiGraph[str]", addresses: Mapping[str, str]) -> dict[str, Way]:
    """To each node, from any of those that have an address."""
    graph.add_nodes_from(addresses)
    ways = {}
    for target, path in nx.multi_source_dijkstra_path(graph, list(addresses)).items():
        steps = [graph.edges[pair] for pair in pairwise(path)]
        keys, cost = tuple(it["key"] for it in steps), sum(it["cost"] for it in steps)
        ways[target] = Way(addresses[path[0]], keys, cost, target)
    return ways


class Graph:
    def __init__(self, tries: Tries | None = None) -> None:
        self.nodes: dict[str, Node] = {}
        self.visits: Counter[str] = Counter()  # by state
        self.tries = tries or Tries()
        self.missed: Counter[str] = Counter()  # the values that wrong results lacked
        self.symptoms: Counter[str] = Counter()  # in how many episodes each cause was met
        self.lists: set[str] = set()  # paths that hold one page for each record
        # By a candidate's key, that of the one which brought it out with no change of state.
        self.openers: dict[str, str] = {}
        self.pages: set[str] = set()  # the places that were seen
        self.elements: set[str] = set()  # the controls that were acted on
        self._starts: dict[str, str] = {}  # address -> the node that it led to last
        self.jumps: dict[str, str] = {}  # node -> an address of it, where any may be opened
        self._edges: dict[tuple[str, str, str], Edge] = {}  # (from, candidate's key, to)
        self._departures: Counter[tuple[str, str]] = Counter()

    def visit(self, view: View, leads: tuple[Lead, ...]) -> None:
        self.visits[view.state] += 1
        self.pages.add(self.page_at(view.page.url))
        if view.node not in self.nodes:
            title = next(iter(view.page.subject), "")
            statuses = zip(view.goal.values, view.statuses, strict=False)
            found = [value.text for value, status in statuses if status >= Status.IN_VIEW]
            self.nodes[view.node] = Node(
                view.state, view.page.url, title, view.progress, leads, found
            )

    def set_leads(self, node: str, leads: tuple[Lead, ...]) -> None:
        self.nodes[node] = replace(self.nodes[node], leads=leads)

    def cover(self, element: Element, url: str) -> None:
        """A link is one element on every page, and so is a button in every row."""
        called = folded(element.column or element.name or element.test_id or element.hint)
        own = f"{self.page_at(url)} {element.role} {called}"
        self.elements.add(self.page_at(element.href) if element.href else own)

    def page_at(self, url: str) -> str:
        return kind_of_page(url, self.lists)

    def fold_records(self, folder: str) -> None:
        """What was done to one record in the folder now counts for all of them."""
        if owners_of_pages(folder) in self.lists:
            return
        self.lists.add(owners_of_pages(folder))
        counts, self.tries.counts = self.tries.counts, Counter()
        for key, count in counts.items():
            self.tries.counts[refolded(key, folder)] += count
        for name, node in self.nodes.items():
            leads = (
                it._replace(
                    on_site=refolded(it.on_site, folder), at_stage=refolded(it.at_stage, folder)
                )
                for it in node.leads
            )
            self.nodes[name] = replace(node, leads=tuple(leads))
        self.pages = {refolded(each, folder) for each in self.pages}
        self.elements = {refolded(each, folder) for each in self.elements}

    def without_records(self, text: str) -> str:
        for folder in sorted(each.removesuffix(owners_of_pages("")) for each in self.lists):
            text = refolded(text, folder) if owners_of_pages(folder) in self.lists else text
        return text

    def start_at(self, address: str, node: str) -> None:
        self._starts[address] = node

    def is_start(self, address: str | None) -> bool:
        return address in self._starts

    def jumped(self, address: str, url: str) -> None:
        """An address that leads elsewhere is a step of a flow, and has to be walked to."""
        if place(url) != place(address):
            self.jumps = {node: known for node, known in self.jumps.items() if known != address}

    def forget_jobs(self, node: str) -> None:
        """Until it is met again."""
        self.set_leads(node, ())
        self.jumps.pop(node, None)

    def connect(self, source: str, key: str, target: str | None, edge: Edge) -> None:
        """`target` is None where the action failed or ended the episode."""
        self._departures[source, key] += 1
        if target:
            self._edges.setdefault((source, key, target), edge).arrivals += 1

    def steps(self) -> list[tuple[str, str, str]]:
        """Each as the node that it leaves, the candidate's key, and the node that it has led to."""
        return list(self._edges)

    def _network(self, with_writes: bool) -> "nx.DiGraph[str]":
        graph: nx.DiGraph[str] = nx.DiGraph()
        for (source, key, target), edge in self._edges.items():
            # Hidden state makes edges uncertain; one that often leads elsewhere costs more.
            odds = edge.arrivals / self._departures[source, key]
            weight = (edge.cost + _WRITE_COST * edge.writes) / odds**2
            if with_writes or not edge.writes:
                _join(graph, source, target, key, edge.cost, weight)
        return graph

    def ways(self) -> dict[str, Way]:
        """The cheapest known way to each node, and to `GOAL`."""
        addresses = self.jumps | {node: address for address, node in self._starts.items()}
        return _cheapest(self._network(with_writes=True), addresses) if self._starts else {}

    def ways_from(self, view: View) -> list[Way]:
        """Those that write nothing, from the page in view. A form that is begun is not left."""
        graph, here, last = self._network(with_writes=False), view.node, view.last
        offered = {each.key for each in view.candidates}
        for source, key, target in () if view.edited else self._edges:
            is_as_far = progress_in(source) == progress_in(here) == progress_in(target)
            if is_as_far and key in offered and is_plain_link(key):
                _join(graph, here, target, key, 1, 1)
        if last and view.came_from and not (view.edited or last.writes):
            undoing = "back" if last.moved else "Escape"
            for each, traits in zip(view.candidates, view.traits, strict=True):
                if each.text == undoing and not (each.element or traits.tried_on_page):
                    _join(graph, here, view.came_from, each.key, 1, 1)
        return list(_cheapest(graph, {here: ""}).values())

    def stored(self) -> dict[str, Any]:
        """All of it as JSON data, for `restore`."""
        return {
            "nodes": {name: vars(node) for name, node in self.nodes.items()},
            "visits": self.visits,
            "tries": self.tries.counts,
            "missed": self.missed,
            "lists": sorted(self.lists),
            "openers": self.openers,
            "pages": sorted(self.pages),
            "elements": sorted(self.elements),
            "symptoms": self.symptoms,
            "starts": self._starts,
            "jumps": self.jumps,
            "edges": [[*ends, vars(edge)] for ends, edge in self._edges.items()],
            "departures": [[*way_out, count] for way_out, count in self._departures.items()],
        }

    def restore(self, stored: Mapping[str, Any]) -> None:
        for name, node in stored["nodes"].items():
            self.nodes[name] = Node(**node | {"leads": tuple(starmap(Lead, node["leads"]))})
        self.visits.update(stored["visits"])
        self.tries.counts.update(stored["tries"])
        self.missed.update(stored["missed"])
        self.lists.update(stored["lists"])
        self.openers |= stored["openers"]
        self.pages.update(stored["pages"])
        self.elements.update(stored["elements"])
        self.symptoms.update(stored["symptoms"])
        self._starts |= stored["starts"]
        self.jumps |= stored["jumps"]
        self._edges |= {
            (source, key, to): Edge(**edge) for source, key, to, edge in stored["edges"]
        }
        self._departures.update({(source, key): n for source, key, n in stored["departures"]})

    def as_data(self) -> dict[str, Any]:
        nodes = [
            {
                "id": name,
                "state": node.state,
                "place": place(node.url),
                "path": path_of(node.url),
                "title": node.title,
                "progress": round(node.progress, 3),
                "visits": self.visits[node.state],
            }
            for name, node in self.nodes.items()
        ]
        edges = [
            {
                "from": source,
                "to": target,
                "action": edge.label,
                "cost": edge.cost,
                "times": edge.arrivals,
            }
            for (source, _, target), edge in self._edges.items()
        ]
        return {"starts": sorted(set(self._starts.values())), "nodes": nodes, "edges": edges}
