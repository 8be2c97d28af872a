"""The oracles of a run, or of a replay, taken together."""

from collections.abc import Iterable
from dataclasses import replace

from rlbdd.browser.outcome import Route
from rlbdd.browser.session import Session
from rlbdd.defects.base import GUARDED, Oracle, Symptom, visit_of
from rlbdd.defects.oracles import BUILT_IN

# These are the server's own answers. Anything else may follow from a write that we stopped.
_THE_SERVERS = ("server_error", "broken_image", "broken_asset", "broken_link", "broken_anchor")


def _was_interfered_with(route: Route) -> bool:
    """On this page. No page waits for a beacon's answer."""
    visit = route[-1:] if route[-1].reloaded else visit_of(route)
    stopped = (each for outcome in visit for each in outcome.happenings.blocked)
    return any(each.method != "GET" and each.kind != "ping" for each in stopped)


class Panel:
    def __init__(self, oracles: Iterable[Oracle] | None = None) -> None:
        self.oracles = [kind() for kind in BUILT_IN] if oracles is None else list(oracles)

    def oracle_for(self, kind: str) -> Oracle | None:
        return next((each for each in self.oracles if kind in each.kinds), None)

    def watch(self, route: Route) -> list[Symptom]:
        seen = list(dict.fromkeys(each for one in self.oracles for each in one.watch(route)))
        if seen and _was_interfered_with(route):
            return [
                each if each.kind in _THE_SERVERS else replace(each, doubt=each.doubt or GUARDED)
                for each in seen
            ]
        return seen

    def inspect(self, session: Session) -> list[Symptom]:
        if not session.page.clues.is_html or not session.page.url.startswith("http"):
            return []
        return list(dict.fromkeys(each for one in self.oracles for each in one.inspect(session)))

    def alibis(self, route: Route) -> list[str]:
        return [each for oracle in self.oracles for each in oracle.alibis(route)]
