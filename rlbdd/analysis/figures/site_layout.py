"""Where each page of a site goes in a panel: in rows, by its distance from the start."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from rlbdd.analysis.contests import Contest, Contestant

COLUMNS = 5
_LEAST_ROWS = 5
Places = tuple[str, ...]


@dataclass(frozen=True)
class SiteLayout:
    spots: dict[str, tuple[int, int]]  # column and row
    links: list[tuple[str, str]]
    starts: set[str]
    left_out: int

    @property
    def rows(self) -> int:
        return 1 + max((row for _, row in self.spots.values()), default=0)


def usual_route(entry: Contestant) -> Places:
    """The one that most of the arm's runs kept, and the shortest of those. Empty if none did."""
    kept = Counter[Places]()
    for run in entry.runs:
        routes = groupby(run.routes, lambda step: step.route)
        kept.update({tuple(p for p, _ in groupby(s.place for s in steps)) for _, steps in routes})
    return min(kept, key=lambda route: (-kept[route], len(route), route), default=())


def lay_out(contest: Contest, routes: Sequence[Places]) -> SiteLayout:
    """Routes run down the left. Beside them go the busiest pages that the row above leads to."""
    visits, sources = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for run in contest.runs:
        for each in run.places:
            visits[each.place] += each.visits
            if each.reached_from:
                sources[each.place][each.reached_from] += 1
    starts = {place for place in sources if place in sources[place]}
    starts |= {route[0] for route in routes if route}
    spots: dict[str, tuple[int, int]] = {}
    filled = Counter[int]()

    def put(place: str, row: int) -> None:
        while filled[row] == COLUMNS:
            row += 1
        spots[place] = filled[row], row
        filled[row] += 1

    for route in sorted(filter(None, routes), key=lambda route: (-len(route), route)):
        if route[0] not in spots:
            put(route[0], 0)
        for source, target in pairwise(route):
            if target not in spots:
                put(target, spots[source][1] + 1)
    for start in sorted(starts - spots.keys()):
        put(start, 0)

    def above(place: str, row: int) -> list[str]:
        known = [each for each, _ in sources[place].most_common() if each in spots]
        return [each for each in known if spots[each][1] == row - 1]

    busiest = sorted(visits, key=lambda place: (-visits[place], place))
    for row in range(1, max(_LEAST_ROWS, len(filled))):
        fitting = [place for place in busiest if place not in spots and above(place, row)]
        parents = {place: above(place, row)[0] for place in fitting[: COLUMNS - filled[row]]}
        for place in sorted(parents, key=lambda place: spots[parents[place]]):  # fewer crossings
            put(place, row)
    links = [(each, place) for place, (_, row) in spots.items() for each in above(place, row)[:1]]
    return SiteLayout(spots, links, starts, len(visits.keys() - spots.keys()))
