"""The oracles of a run, or of a replay, taken together."""

from collections.abc import Iterable

from rlbdd.browser.session import Session
from rlbdd.defects.base import Oracle, Route, Symptom
from rlbdd.defects.oracles import BUILT_IN


class Panel:
    def __init__(self, oracles: Iterable[Oracle] | None = None) -> None:
        self.oracles = [kind() for kind in BUILT_IN] if oracles is None else list(oracles)

    def oracle_for(self, kind: str) -> Oracle | None:
        return next((each for each in self.oracles if kind in each.kinds), None)

    def watch(self, route: Route) -> list[Symptom]:
        return list(dict.fromkeys(each for one in self.oracles for each in one.watch(route)))

    def inspect(self, session: Session) -> list[Symptom]:
        if not session.page.clues.is_html or not session.page.url.startswith("http"):
            return []
        return list(dict.fromkeys(each for one in self.oracles for each in one.inspect(session)))

    def alibis(self, route: Route) -> list[str]:
        return [each for oracle in self.oracles for each in oracle.alibis(route)]
