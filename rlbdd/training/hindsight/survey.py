"""What a survey of a site holds: the clicks that lead from page to page, and its tasks' routes."""

import gzip
import json
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.stored_routes import routes_as_data, routes_from
from rlbdd.core.formats import FORMAT, of_known_format
from rlbdd.core.whole_files import write_whole
from rlbdd.sites.recorded.recording import layout_of


@dataclass
class Survey:
    """Two steps that meet have the very same page, and its controls have lasting refs."""

    pages: list[Page] = field(default_factory=list)  # the first is where signing in leads
    steps: list[Outcome] = field(default_factory=list)  # that only look, or whose write was dropped
    routes: list[tuple[str, list[Outcome]]] = field(default_factory=list)  # each with its goal

    def __post_init__(self) -> None:
        self._by_layout = {layout_of(each): each for each in self.pages}

    def known(self, page: Page) -> Page:
        """The first that was seen with these controls."""
        if (layout := layout_of(page)) not in self._by_layout:
            self._by_layout[layout] = page
            self.pages.append(page)
        return self._by_layout[layout]

    @cached_property
    def ways_on(self) -> dict[int, list[Outcome]]:
        """By a page's `id`. A link that was followed from one page leads there from any."""
        looks = [each for each in self.steps if not each.happenings.blocked]
        opened = {it.element.href: it.after for it in looks[::-1] if it.element and it.element.href}
        ways = defaultdict[int, list[Outcome]](list)
        for step in looks:
            ways[id(step.before)].append(step)
        for page in self.pages:
            tried = {each.element for each in ways[id(page)]}
            for link in page.elements:
                if link.href and link not in tried and opened.get(link.href, page) is not page:
                    ways[id(page)].append(following(link, page, opened[link.href]))
        return ways

    @property
    def arrival(self) -> Outcome:
        return Outcome(Action("open", text="/"), Page("about:blank"), self.pages[0], reloaded=True)

    def save(self, path: Path) -> None:
        routes = routes_as_data([[self.arrival, *self.steps], *(each for _, each in self.routes)])
        stored = {"format": FORMAT, "goals": [goal for goal, _ in self.routes], "routes": routes}
        write_whole(path, gzip.compress(json.dumps(stored).encode(), 3))


def read_survey(path: Path) -> Survey:
    stored = of_known_format(json.loads(gzip.decompress(path.read_bytes())), path)
    (arrival, *steps), *routes = routes_from(stored["routes"])
    pages = {id(each.after): each.after for each in (arrival, *steps)}
    return Survey(list(pages.values()), steps, list(zip(stored["goals"], routes, strict=True)))


def following(link: Element, before: Page, after: Page) -> Outcome:
    return Outcome(Action(click_kind(link)), before, after, link, reloaded=True)
