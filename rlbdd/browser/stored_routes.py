"""Routes with their pages as JSON data, in which each page stands once."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Page

_STORED = TypeAdapter(tuple[list[Page], list[list[Outcome]]])


def routes_as_data(routes: Iterable[Route]) -> Any:
    pages: dict[int, tuple[int, Page]] = {}

    def number(page: Page) -> Page:
        return Page(str(pages.setdefault(id(page), (len(pages), page))[0]))

    short = [
        [replace(each, before=number(each.before), after=number(each.after)) for each in route]
        for route in routes
    ]
    stored = [page for _, page in pages.values()], short
    return _STORED.dump_python(stored, mode="json", exclude_defaults=True)


def routes_from(data: Any) -> list[list[Outcome]]:
    pages, routes = _STORED.validate_python(data)
    return [
        [
            replace(it, before=pages[int(it.before.url)], after=pages[int(it.after.url)])
            for it in route
        ]
        for route in routes
    ]
