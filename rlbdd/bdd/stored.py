"""Routes in a checkpoint: their steps as text, without the pages that they passed."""

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import phrase
from rlbdd.browser.outcome import UNKNOWN_PAGE, Outcome, Route
from rlbdd.defects.trails import Trail


def stored_route(route: Route) -> list[str]:
    return [phrase(each.action) for each in route]


def restored_route(steps: list[str]) -> Route:
    return (
        [Outcome(action, UNKNOWN_PAGE, UNKNOWN_PAGE) for action in read_route(steps)]
        if steps
        else []
    )


def stored_trail(trail: Trail) -> list[str]:
    return [trail.start, *map(phrase, trail.actions)]


def restored_trail(stored: list[str]) -> Trail:
    return Trail(stored[0], tuple(read_route(stored[1:])) if stored[1:] else ())
