"""Routes in a checkpoint: their steps as text, without the pages that they passed."""

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import phrase
from rlbdd.bdd.shrink import Route
from rlbdd.browser.page import Page
from rlbdd.browser.session import Outcome

_UNKNOWN = Page("")


def stored_route(route: Route) -> list[str]:
    return [phrase(each.action) for each in route]


def restored_route(steps: list[str]) -> Route:
    return [Outcome(action, _UNKNOWN, _UNKNOWN) for action in read_route(steps)] if steps else []


def lacks_pages(route: Route) -> bool:
    """Such a route has to be walked again before it can be shrunk."""
    return any(each.before is _UNKNOWN for each in route)
