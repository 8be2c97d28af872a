"""Routes in a checkpoint: their steps as text, without the pages that they passed."""

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import phrase
from rlbdd.browser.outcome import UNKNOWN_PAGE, Outcome, Route


def stored_route(route: Route) -> list[str]:
    return [phrase(each.action) for each in route]


def restored_route(steps: list[str]) -> Route:
    return (
        [Outcome(action, UNKNOWN_PAGE, UNKNOWN_PAGE) for action in read_route(steps)]
        if steps
        else []
    )
