"""Searches for what the site lists, and for ordinary text that may break the search."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from urllib.parse import quote_plus

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import click_kind
from rlbdd.browser.page import Element, Page
from rlbdd.browser.suggestions import best_option, suggestions
from rlbdd.browser.urls import place
from rlbdd.defects.oracles.searches import results_on
from rlbdd.defects.probes import texts
from rlbdd.defects.probes.base import EpisodeView, Probe, Trial, doing
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import mentions

_WORD = r"(?<![\w'-])[^\W\d][\w'-]{2,}"  # a search may ignore shorter ones
_PAIR = re.compile(f"({_WORD}) ({_WORD})")
_WORDS_TRIED = 4
_PAGES_OF_ONE_BOX = 6  # a box of one name on more pages than this is the same search
_TITLES_KEPT = 200


def _is_a_box(field: Element) -> bool:
    return field.editable and not field.readonly and kind_of(field) == "search"


def _box(page: Page, name: str) -> Element | None:
    boxes = [each for each in page.fields if _is_a_box(each)]
    return min(boxes, key=lambda each: each.name != name, default=None)


def _search(episode: EpisodeView, name: str, text: str) -> Iterator[Action]:
    if box := _box(episode.page, name):
        yield doing("fill", box, episode.page, text)
    box, typing = _box(episode.page, name), episode.route[-1]
    has_asked = any(quote_plus(text[:4]) in each.url for each in typing.happenings.requests)
    if box and not box.form and has_asked and not suggestions(typing.before, typing.after):
        return  # it filters as it is typed in
    if box and (
        box.role != "combobox"
        or box.input_type == "search"
        or (box.form and box.region != "dialog")
    ):
        yield doing("hit", box, episode.page, "Enter")


class TrySearches(Probe):
    def __init__(self) -> None:
        super().__init__()
        self._boxes: dict[str, set[str]] = {}  # by name, the pages that have one
        self._lists: Counter[str] = Counter()  # of those pages, how many list something
        self._suggesting: set[str] = set()
        self._titles: dict[str, None] = {}  # of the records that the site lists

    def gather(self, episode: EpisodeView) -> None:
        page, route = episode.page, episode.route
        for link in page.elements if len(self._titles) < _TITLES_KEPT else ():
            if (
                link.href
                and not link.region
                and (link.row or "*" in episode.page_at(link.href))
                and _PAIR.search(link.name)
            ):
                self._titles[link.name] = None
        for box in (each for each in page.fields if _is_a_box(each)):
            pages = self._boxes.setdefault(box.name, set())
            where = "" if box.region else place(page.url)
            is_empty_list = not box.region and not any(
                each.column and each.href for each in page.elements
            )
            if where in pages or box.role == "select":
                continue
            pages.add(where)
            self._lists[box.name] += not is_empty_list
            is_a_repeat = (
                len(pages) > 1 if is_empty_list else self._lists[box.name] > _PAGES_OF_ONE_BOX
            )
            trail, rank = episode.trails.quickest(route), 4 * is_a_repeat
            self._add(rank, Trial(trail, partial(self._for_listed_names, box.name)))
            self._add(rank + 1, Trial(trail, partial(_for_odd_text, box.name)))

    def _words(self, page: Page) -> list[str]:
        """From names of several words: in the page's rows, or else anywhere."""
        rows = [each.name for each in page.elements if each.column and each.href]
        pairs = (_PAIR.search(each) for each in (*rows, *self._titles, *results_on(page)))
        words = (max(pair.groups(), key=len) for pair in pairs if pair)
        return [each for each in dict.fromkeys(words) if each.isascii() and each.isalpha()]

    def _for_listed_names(self, name: str, episode: EpisodeView) -> Iterator[Action]:
        for word in self._words(episode.page)[:_WORDS_TRIED] or ["test"]:
            done = len(episode.route)
            yield from _search(episode, name, word)
            if len(episode.route) == done:
                return
            typing = episode.route[done]
            if name not in self._suggesting and best_option(
                suggestions(typing.before, typing.after), ""
            ):
                self._suggesting.add(name)
                self._add(
                    0, Trial(episode.trails.quickest(episode.route[: done + 1]), _take_suggestion)
                )
            listed = " | ".join(each for each in results_on(episode.page) if mentions(each, word))
            if phrase := re.search(rf"{word} {_WORD}|{_WORD} {word}", listed, re.I):
                yield from _search(episode, name, phrase[0])
                return


def _for_odd_text(name: str, episode: EpisodeView) -> Iterator[Action]:
    for text in (texts.BOTH, texts.LONG):
        yield from _search(episode, name, text)


def _take_suggestion(episode: EpisodeView) -> Iterator[Action]:
    typing, page = episode.route[-1], episode.page
    option = best_option(suggestions(typing.before, page), "")
    if option and episode.guards.allows(option, page, lambda: False):
        yield doing(click_kind(option), option, page)
