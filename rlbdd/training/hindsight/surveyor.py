"""Makes a survey: it tries each kind of control once, the nearest first, and sends no form."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rlbdd.bdd.feature import read_route
from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.guards import OnlyTheOrigin
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Happenings, Page
from rlbdd.browser.permits import Permit
from rlbdd.browser.urls import origin, path_of, place
from rlbdd.core.errors import BrowserFault
from rlbdd.effects.rows import selects_a_row
from rlbdd.goal.meanings import CHANGING, LIKELY, label_of, means, prepare
from rlbdd.goal.task import Task
from rlbdd.language.words import folded
from rlbdd.maze.entrance import Entrance
from rlbdd.sites.recorded.recording import with_lasting_refs
from rlbdd.training.hindsight.survey import Survey, following

_PATIENCE_ON_A_ROUTE, _PATIENCE = 15.0, 1.0
_DULL = ("signs_out", "language", "turns", "arranges", "downloads", "retreats")
_RECORDS_OF_A_LIST = 2
_AFTER_AN_ID = re.compile(r"^(.*/)(\d+)/([^/?#]+)")
_CLICKS_FROM_AN_ADDRESS = 3
# What is added to a trial's steps from the start, by which trials are put in order.
_FOR_EACH_LIKE_ONE, _FOR_EACH_NEIGHBOUR, _FOR_COMING_BACK = 1.5, 0.2, 0.7


class _Spot(NamedTuple):
    page: Page
    depth: int
    address: str
    clicks: tuple[Action, ...] = ()  # that lead here from the address


class _Trial(NamedTuple):
    spot: _Spot
    control: Element
    kind: Kind
    names: tuple[str, str]  # of it and its twins, and of all controls that are like it

    @property
    def folder(self) -> str:
        """The same for the links of one list, however each is called."""
        return f"{id(self.spot.page)} {self.control.region} {self.control.href.rpartition('/')[0]}"


class _DropsWrites:
    def arrive(self) -> Permit:
        return Permit("questions")

    def permit(self, action: Action, control: Element | None, page: Page) -> Permit:
        stores = control and (control.submits or means(label_of(control), *CHANGING) > LIKELY)
        return Permit("none" if stores else "questions")

    def note(self, outcome: Outcome) -> None:
        pass

    amend = note

    def note_dismissal(self, *_: object, **__: object) -> None:
        pass


def _titles_on(page: Page) -> set[str]:
    """The ends of addresses that belong to one record: "a-title" of /posts/7/a-title."""
    ends = defaultdict[str, set[tuple[str, str]]](set)
    for found in filter(None, (_AFTER_AN_ID.search(each.href) for each in page.elements)):
        ends[found[1]].add((found[2], found[3]))
    titles = set[str]()
    for own in (each for each in ends.values() if len({record for record, _ in each}) > 1):
        counts = Counter(end for _, end in own)
        titles |= {end for end, count in counts.items() if count == 1}
    return titles


def _names(control: Element, kind: Kind, page: Page, titles: set[str]) -> tuple[str, str]:
    def kind_of(address: str) -> str:
        return place("/".join("1" if each in titles else each for each in address.split("/")))

    is_listed = bool(control.row) and control.region != "nav" and not control.floating
    is_its_text = is_listed and sum(it.name == control.name for it in page.elements) == 1
    label = folded(control.column if is_its_text else label_of(control))
    if control.href:
        there = kind_of(control.href)
        like = f"{kind_of(page.url)} {label}" if is_listed else label
        return there, like
    if control.region == "nav":
        return (name := f"{kind} {label} {control.row[:1]}"), name
    return f"{kind} {kind_of(page.url)} {label}", f"{kind} {label}"


def _trials(spot: _Spot, among: Sequence[Element], titles: set[str]) -> Iterator[_Trial]:
    page = spot.page
    titles |= _titles_on(page)
    prepare(map(label_of, among))
    forms = {each.form for each in page.fields}
    for each in among:
        is_an_entry = (
            each.takes_value or each.role == "option" or (each.submits and each.form in forms)
        )
        if is_an_entry or each.disabled or (each.toggles and not selects_a_row(each, page)):
            continue
        is_elsewhere = each.href and origin(each.href) != origin(page.url)
        is_elsewhere = is_elsewhere or ("?" in each.href and place(each.href) == place(page.url))
        if is_elsewhere or each.unfolded or means(label_of(each), *_DULL) > LIKELY:
            continue
        kinds: list[Kind] = ["hover"] if each.hovers else []
        kinds += [click_kind(each)] * (each.role != "hoverable")
        for kind in kinds:
            control = replace(each, href="") if kind == "hover" else each
            if control.href or len(spot.clicks) < _CLICKS_FROM_AN_ADDRESS:
                yield _Trial(spot, each, kind, _names(control, kind, page, titles))


class Surveyor:
    def __init__(self, entrance: Entrance, wanted: Collection[str] = ()) -> None:
        """`wanted` are addresses that goals are worded for. Links to them are followed first."""
        self._wanted = set(wanted) - {"/"}
        self._entrance, self._session = entrance, entrance.session
        self._session.browser.guards = OnlyTheOrigin(entrance.site.url)
        self.survey, self.actions = Survey(), 0
        self._tried: Counter[str] = Counter()
        self._followed: set[str] = set()
        self._titles: set[str] = set()

    def walk(self, task: Task) -> None:
        """A route that breaks off is left out."""
        session, start = self._session, next(iter(task.start), None)
        session.keeper = None
        self._entrance.begin_task(task)
        self._entrance.enter(start)
        route = [session.arrival(start or "/")]
        for action in read_route(task.route):
            route.append(session.perform(action, _PATIENCE_ON_A_ROUTE))
            self.actions += route[-1].cost
            if route[-1].error:
                return
        self.survey.routes.append((task.goal, route))

    def look_around(self, budget: int) -> None:
        self._session.keeper = _DropsWrites()
        self._entrance.enter(None)
        start, end = self._here(), self.actions + budget
        due, here = list(_trials(_Spot(start, 0, start.url), start.elements, self._titles)), start
        while self.actions < end and (due := list(filter(self._is_new, due))):
            trial = min(due, key=lambda each: self._cost(each, here))
            due.remove(trial)
            self._tried.update({*trial.names, trial.folder})
            known = len(self.survey.pages)
            try:
                step, here = self._try(trial, here), self._here()
            except (BrowserFault, LoadFailed):
                self._session.browser.close()
                self._entrance.enter(None)
                step, here = None, self._here()
            if step and step.after is not step.before and len(self.survey.pages) > known:
                due += self._trials_after(trial, step)

    def _here(self) -> Page:
        return self.survey.known(with_lasting_refs(self._session.page))

    def _is_new(self, trial: _Trial) -> bool:
        name, href = trial.names[0], trial.control.href * (trial.kind != "hover")
        most = _RECORDS_OF_A_LIST if href and "*" in name else 1
        return (
            self._tried[name] < most or path_of(href) in self._wanted
        ) and href not in self._followed

    def _cost(self, trial: _Trial, here: Page) -> float:
        is_at_hand = trial.spot.page is here or (trial.control.href and trial.kind != "hover")
        like_ones = max(self._tried[each] for each in trial.names)
        if path_of(trial.control.href) in self._wanted:
            return 0
        return (
            trial.spot.depth
            + _FOR_EACH_LIKE_ONE * like_ones
            + _FOR_EACH_NEIGHBOUR * self._tried[trial.folder]
            + _FOR_COMING_BACK * (not is_at_hand)
        )

    def _open(self, address: str) -> None:
        self.actions += 1
        self._session.happenings()
        self._session.open(address)

    def _do(self, action: Action) -> Outcome:
        self.actions += 1
        return self._session.perform(action, _PATIENCE)

    def _try(self, trial: _Trial, here: Page) -> Outcome | None:
        """None where it has failed."""
        (page, _, address, clicks), control = trial.spot, trial.control
        if control.href and trial.kind != "hover":
            self._followed.add(control.href)
            self._open(control.href)
            if self._session.status >= 400:
                return None
            done = following(control, page, self._session.page)
        else:
            if page is not here:
                self._open(address)
                if any(self._do(each).error for each in clicks):
                    return None
            done = self._do(Action(trial.kind, locator_for(page, trial.kind, control)))
        if done.after.has_opener or self._entrance.was_signed_out(done):
            self._entrance.enter(None)
            return None
        if done.error:
            return None
        blocked = Happenings(blocked=tuple(it for it in done.happenings.blocked if it.writes))
        after = page if blocked.blocked else self._here()
        step = replace(done, before=page, after=after, element=control, happenings=blocked)
        self.survey.steps.append(step)
        return step

    def _trials_after(self, trial: _Trial, step: Outcome) -> Iterator[_Trial]:
        _, depth, address, clicks = trial.spot
        if step.moved or step.reloaded:
            return _trials(
                _Spot(step.after, depth + 1, step.after.url), step.after.elements, self._titles
            )
        new = [each for each in step.after.elements if each.ref in step.appeared]
        return _trials(
            _Spot(step.after, depth + 1, address, (*clicks, step.action)), new, self._titles
        )
