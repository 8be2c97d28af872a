"""Opens the links that exploring has not followed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from urllib.parse import parse_qsl

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.urls import origin, path_of, place
from rlbdd.defects.oracles.links import (
    about_of,
    folder_of,
    is_another_title,
    is_foreign_to,
    meant_instead,
    peers_of,
    says_not_found,
)
from rlbdd.defects.probes.base import EpisodeView, Probe, Trial, doing
from rlbdd.defects.trails import Trail
from rlbdd.goal.languages import switches_language

_QUERIES_OF_A_PATH = 12  # sorting, filtering and paging have no end
_KEYS_OF_A_KIND = 2
_OPENERS_OF_A_PAGE = 2
_PAGES_OF_A_PLACE = 200  # and neither has a calendar
_FOLLOWED_AT_A_PLACE = 3  # enough to tell one broken link from a broken kind of link


@dataclass(frozen=True)
class _Link:
    name: str
    peers: tuple[str, ...]
    has_namesake: bool  # another link of this name leads to a neighbouring address
    trail: Trail  # which ends by following it

    def looks_wrong(self, url: str, about: list[str]) -> bool:
        is_at_odds = self.has_namesake and is_foreign_to(self.name, url, about)
        return (
            is_at_odds
            or is_another_title(self.name, url, about)
            or bool(meant_instead(self.name, url, about, self.peers))
        )


def _kind(url: str, episode: EpisodeView) -> str:
    """/payments/new?invoice=7 may run other code than /payments/new."""
    keys = sorted(key for key, _ in parse_qsl(url.partition("?")[2]))
    return f"{episode.page_at(url)} {keys if len(keys) <= _KEYS_OF_A_KIND else 'filtered'}"


class OpenLinks(Probe):
    """An address is opened directly, in one action. Only a link that looks wrong is clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[tuple[str, str]] = set()  # address and name
        self._links: dict[str, list[_Link]] = {}  # by address, until it has been opened
        self._about: dict[str, list[str]] = {}  # by address
        # By kind of page, the clicks that bring out more links, such as a tab's.
        self._openers: dict[str, dict[Action, None]] = defaultdict(dict)
        self._targets: dict[tuple[str, str], set[str]] = defaultdict(set)  # by name and folder
        self._counts: Counter[object] = Counter()
        self._noted: list[str] = []
        self._kinds: Counter[str] = Counter()  # of those addresses
        self._folds = 0

    def gather(self, episode: EpisodeView) -> None:
        route, page = episode.route, episode.page
        last = route[-1]
        if last.element and last.element.address:
            followed = self._links.get(last.element.address, [])
            followed[:] = [each for each in followed if each.name != last.element.name]
        self._note_opener(last, episode.page_at(page.url))
        if not page.loaded or says_not_found(page):
            return
        self._arrived(page.url, about_of(page))
        new = [
            each
            for each in page.elements
            if each.address and (each.address, each.name) not in self._seen
        ]
        if not new:
            return
        self._seen.update((each.address, each.name) for each in new)
        quickest, surest = episode.trails.quickest(route), episode.trails.surest(route)
        for control in (each for each in new if self._may_open(each, episode)):
            follow = doing("follow" if control.role == "link" else "click", control, page)
            episode.trails.note(control.address, surest.then(follow))
            peers = tuple(each.lead or each.name for each in peers_of(control, page))
            targets = self._targets[control.name, folder_of(control.address)]
            targets.add(control.address.partition("#")[0])
            has_namesake = len(targets) == 2 and not control.column
            link = _Link(control.lead or control.name, peers, has_namesake, quickest.then(follow))
            if control.address in page.clues.dangling:
                self._follow(control.address, link)
            elif (
                control.address.partition("#")[0] != page.url.partition("#")[0]
                or "#/" in control.address
            ):
                self._note(control.address, link, episode)

    def _note_opener(self, last: Outcome, kind: str) -> None:
        control = last.element
        if not control or control.region or control.column or last.writes:
            return
        shows_links = any(
            each.address and each.ref in last.appeared for each in last.after.elements
        )
        has_room = len(self._openers[kind]) < _OPENERS_OF_A_PAGE
        if shows_links and has_room and last.action.kind in ("click", "press"):
            self._openers[kind][last.action] = None

    def _may_open(self, control: Element, episode: EpisodeView) -> bool:
        is_ours = origin(control.address) == origin(episode.site_url) and not control.frame
        is_allowed = is_ours and episode.guards.allows(control, episode.page, lambda: False)
        return is_allowed and not (control.disabled or switches_language(control))

    def _note(self, url: str, link: _Link, episode: EpisodeView) -> None:
        if url in self._about:
            if link.looks_wrong(url, self._about[url]):
                self._follow(url, link)
        elif url in self._links:
            self._links[url].append(link)
        else:
            path, kind = url.partition("?")[0], _kind(url, episode)
            if self._folds != (folds := len(episode.lists)):  # the kinds of page have changed
                self._kinds = Counter(_kind(each, episode) for each in self._noted)
                self._folds = folds
            self._noted.append(url)
            self._kinds[kind] += 1
            self._counts[path] += 1
            if self._counts[path] <= _QUERIES_OF_A_PATH and self._kinds[kind] <= _PAGES_OF_A_PLACE:
                self._links[url] = [link]
                # One of each kind of page first, then a second of each, and so on.
                judge, is_due = partial(self._judge, url, link), lambda: bool(self._links.get(url))
                self._add(self._kinds[kind] - 1, Trial(Trail(path_of(url)), judge, is_due))

    def _arrived(self, url: str, about: list[str]) -> None:
        self._about[url] = about
        for link in self._links.pop(url, ()):
            if link.looks_wrong(url, about):
                self._follow(url, link)

    def _judge(self, url: str, link: _Link, episode: EpisodeView) -> Iterator[Action]:
        arrival = episode.route[0]
        has_failed = arrival.document and 400 <= arrival.document.status < 500
        if has_failed or says_not_found(arrival.after) or arrival.after.clues.anchor_missing:
            self._follow(url, link)
        for action in list(self._openers[episode.page_at(url)]):
            if target_of(action, episode.page):
                yield action

    def _follow(self, url: str, link: _Link) -> None:
        self._counts["followed", place(url)] += 1
        if self._counts["followed", place(url)] <= _FOLLOWED_AT_A_PLACE or "*" not in place(url):
            self._add(0, Trial(link.trail))
