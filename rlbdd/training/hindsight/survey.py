"""What a survey of a site holds: the clicks that lead from page to page, and its tasks' routes."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from pydantic import TypeAdapter

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.core.whole_files import write_whole
from rlbdd.sites.recorded.recording import layout_of

_STORED = TypeAdapter(tuple[list[Page], list[Outcome], list[tuple[str, list[Outcome]]]])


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

    def save(self, path: Path) -> None:
        places: dict[int, int] = {}
        pages = list(self.pages)

        def named(page: Page) -> Page:
            if id(page) not in places:
                places[id(page)] = len(pages)
                pages.append(page)
            return Page(str(places[id(page)]))

        def short(steps: list[Outcome]) -> list[Outcome]:
            return [replace(it, before=named(it.before), after=named(it.after)) for it in steps]

        places |= {id(each): at for at, each in enumerate(pages)}
        stored = pages, short(self.steps), [(goal, short(each)) for goal, each in self.routes]
        content = _STORED.dump_python(stored, mode="json", exclude_defaults=True)
        write_whole(path, gzip.compress(json.dumps([len(self.pages), content]).encode(), 3))


def read_survey(path: Path) -> Survey:
    count, content = json.loads(gzip.decompress(path.read_bytes()))
    pages, steps, routes = _STORED.validate_python(content)

    def whole(short: list[Outcome]) -> Iterator[Outcome]:
        for each in short:
            before, after = (pages[int(it.url)] for it in (each.before, each.after))
            yield replace(each, before=before, after=after)

    return Survey(pages[:count], list(whole(steps)), [(it, list(whole(own))) for it, own in routes])


def following(link: Element, before: Page, after: Page) -> Outcome:
    return Outcome(Action(click_kind(link)), before, after, link, reloaded=True)
