"""Performs actions in a browser and says what came of them."""

import math
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from datetime import date
from typing import TypeVar

from rlbdd.browser.actions import ENTRIES, PASSWORD, UNIQUE, Action, Locator, Refused
from rlbdd.browser.base import Browser, LoadFailed
from rlbdd.browser.choosing import with_sought_options
from rlbdd.browser.gestures import Gestures
from rlbdd.browser.locate import NotFound, find
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.overlays import Overlays
from rlbdd.browser.pace import TOO_MANY_REQUESTS, Pace
from rlbdd.browser.page import Element, Happenings, Notice, Page, Screen
from rlbdd.browser.permits import Keeper, Permit
from rlbdd.browser.relative_dates import Days, has_date

_UNATTENDED_SECONDS = 0.05
LATE_MS, SOON_MS = 6000, 2500  # a page's timers up to these may still draw, redirect or write
_LONGEST_WAIT = 15.0
_RELOADS = 4  # of a page that answers 429

Result = TypeVar("Result")


class Session:
    def __init__(self, browser: Browser, pace: Pace | None = None) -> None:
        self.browser = browser
        self.pace = pace or Pace()
        self.status = 0  # of the response to the last `open`
        self._happened = Happenings()
        self.selector: str | None = None  # reported on as `Page.watched`
        self.sought: tuple[str, ...] = ()  # texts to look for in long selects, and on boards
        self.page = Page("about:blank")
        self._token = ""
        self.tokens: set[str] = set()  # all that {unique} has stood for
        self.days = Days(date.today())  # with the limits of the field that last got a date
        self.overlays = Overlays(self)
        self.keeper: Keeper | None = None

    @property
    def _keeping(self) -> Keeper | None:
        return None if self.browser.is_signing_in else self.keeper

    def clear(self) -> None:
        self.browser.clear()
        self.overlays.forget()
        self.page = Page("about:blank")
        self._happened = Happenings()
        self._token = str(secrets.randbelow(90_000_000) + 10_000_000)
        self.tokens.add(self._token)
        self.days = Days(date.today())

    def open(self, url: str) -> Page:
        self.overlays.begin(None)
        self.browser.permit = self.keeper.arrive() if self.keeper else Permit()
        for _ in range(_RELOADS):
            self.pace.wait()
            self.load_anew(url)
            self.read()
            self.status = self._status_of_page(self._collect(), url)
            if self.status != TOO_MANY_REQUESTS:
                break
        return self.page

    def load_anew(self, url: str) -> None:
        """By GET, and also where the address differs from the present one only after its #."""
        here, there = self.page.url, self.browser.hider.address(url)
        if "#" in url and there.partition("#")[0] == here.partition("#")[0]:
            self.browser.leave()
        self.browser.open(url)

    def arrival(self, path: str) -> Outcome:
        """What opening this start point has led to, as the first outcome of a route."""
        opened = Action("open", text=self.browser.access.hide(path))
        return Outcome(
            opened, Page("about:blank"), self.page, None, self.happenings(), reloaded=True
        )

    def _status_of_page(self, happened: Happenings, asked: str = "") -> int:
        addresses = {
            url.partition("#")[0] for url in (self.page.url, self.browser.hider.address(asked))
        }
        answers = [each for each in happened.requests if each.url in addresses]
        return answers[-1].status if answers and answers[-1].method == "GET" else 0

    def _collect(self) -> Happenings:
        happened = self.overlays.happenings()
        self.pace.note(each for each in happened.requests if self.browser.access.is_ours(each.url))
        self._happened += happened
        return happened

    def happenings(self) -> Happenings:
        """What has happened since the last action, or the last call."""
        self._collect()
        happened, self._happened = self._happened, Happenings()
        return happened

    def put_back(self, happened: Happenings) -> None:
        self._happened = happened + self._happened

    def visit(self, url: str) -> Page:
        """Open the address, unless that is where the browser is."""
        if self.page.url == self.browser.hider.address(url):
            return self.page
        self.happenings()
        return self.open(url)

    def read(self) -> Page:
        self.browser.sought = self.sought
        self.page = with_sought_options(self.browser.read(self.selector), self.sought, self.browser)
        if self.page.clues.layers:
            self.overlays.sweep()
        return self.page

    def screen(self) -> Screen:
        refs = [each.ref for each in self.page.elements]
        places = zip(refs, self.browser.script("places", refs) or (), strict=False)
        return Screen(self.browser.screenshot(), {ref: tuple(box) for ref, box in places if box})

    def meanwhile(self, work: Callable[[], Result]) -> Result:
        """Do other work and keep serving the page, whose requests wait for the guards' leave."""
        with ThreadPoolExecutor(1) as worker:
            job = worker.submit(work)
            while not wait([job], _UNATTENDED_SECONDS).done:
                self.browser.script("nextChange", 0)
            return job.result()

    def expand(self, text: str) -> str:
        text = self.days.expand(text).replace(UNIQUE, self._token)
        return text.replace(PASSWORD, self.browser.access.password or "")

    def as_shown(self, text: str) -> str:
        """A step's text, to compare with this page, whose secrets are hidden."""
        return self.browser.hider.as_shown(self.expand(text))

    def target_as_shown(self, target: Locator) -> Locator:
        hide = self.browser.hider.as_shown
        target = target.expanded(lambda text: hide(self.expand(text), is_label=True))
        return replace(target, row=hide(target.row))

    def wait_for(self, condition: Callable[[Page], object], patience: float) -> bool:
        """Read the page again as it changes, until the condition holds or patience ends."""
        deadline = time.monotonic() + patience
        while not condition(self.page):
            if time.monotonic() >= deadline:
                return False
            self.browser.script("nextChange", 100)
            self.read()
        return True

    def perform(
        self,
        action: Action,
        patience: float = 0.0,
        when_ready: Callable[[], None] = lambda: None,
        strictly: bool = False,
        allowance: float = math.inf,
    ) -> Outcome:
        """Do one action. A failure comes back in the outcome; only a browser fault is raised.

        `when_ready` is called once the control is there, before anything is done to it. Unless
        `strictly`, the nearest option will do, and the outcome's action says which that was.
        """
        before, documents = self.page, self.browser.documents
        element, error, gestures = None, "", Gestures(self, allowance)
        self.pace.wait()
        presses = self.overlays.begin(action, allowance - 1)
        try:
            element = self.locate(action, patience)
            before = self.page
            if element and has_date(action.text):
                self.days = self.days.within(element.minimum, element.maximum)
            when_ready()
            typed = replace(action, text=self.as_shown(action.text))
            keeper = self._keeping
            self.browser.permit = keeper.permit(typed, element, before) if keeper else Permit()
            action = self._do(gestures, action, element, patience, strictly)
            if self._status_of_page(self._collect()) == TOO_MANY_REQUESTS:
                gestures.cost += 1
                self.open(self.page.url)
            if not self.page.loaded:
                raise Refused("the next page did not load")
        except (NotFound, Refused, LoadFailed) as failure:
            error = self.browser.access.hide(str(failure))
            self.read()
        gestures.cost += self.overlays.end() - presses
        happenings = self.happenings()
        if happenings.dialogs:
            spoken = tuple(Notice(message) for message in happenings.dialogs)
            self.page = replace(self.page, notices=self.page.notices + spoken)
        reloaded = self.browser.documents != documents
        was_withheld = self.browser.permit.writes == "none"
        outcome = Outcome(
            action,
            before,
            self.page,
            element,
            happenings,
            error,
            gestures.cost,
            reloaded,
            was_withheld,
        )
        if self._keeping:
            self._keeping.note(outcome)
        return outcome

    def _do(
        self,
        gestures: Gestures,
        action: Action,
        element: Element | None,
        patience: float,
        strictly: bool,
    ) -> Action:
        """An entry that an overlay has cut short is made again."""
        presses = self.overlays.presses
        try:
            done = gestures.do(action, element, patience, strictly)
            if (
                self.overlays.presses == presses
                or action.kind != "fill"
                or done.text == action.text
            ):
                return done
        except Refused:
            if self.overlays.presses == presses or action.kind not in ENTRIES:
                raise
        gestures.cost += 1
        return gestures.do(action, self.locate(action, patience), patience, strictly)

    def await_writes(self, is_one_due: bool, patience: float = _LONGEST_WAIT) -> None:
        """A page may announce a write and send it later, as after the time to undo it.

        Once a write has come, longer timers are most likely there to take a notice away.
        """
        earlier = len(self._happened.requests)

        def is_over(_: Page) -> bool:
            self._collect()
            is_due = is_one_due and not any(it.writes for it in self._happened.requests[earlier:])
            return not self.browser.script("busy", LATE_MS if is_due else SOON_MS, is_due)

        self.wait_for(is_over, patience)

    def with_late_writes(self, outcome: Outcome) -> Outcome:
        """Its page stays as the action first left it."""
        self.await_writes(not (outcome.has_written or outcome.reloaded))
        outcome = replace(outcome, happenings=outcome.happenings + self.happenings())
        if self.keeper:
            self.keeper.amend(outcome)
        return outcome

    def locate(self, action: Action, patience: float) -> Element | None:
        if not (target := action.target):
            return None

        def ready(page: Page) -> bool:
            try:
                return not find(page, action.kind, self.target_as_shown(target)).disabled
            except NotFound:
                if action.kind in ("drag", "right-click") and not page.loading:
                    is_the_end = action.kind == "drag" and not action.onto
                    gesture = "drop" if is_the_end else action.kind
                    self.browser.script("pointOut", self.expand(target.text), gesture)
                return False

        if not self.wait_for(ready, patience):
            self.read()
        element = find(self.page, action.kind, self.target_as_shown(target))
        if element.disabled:
            raise Refused(f'"{target.text}" is disabled')
        return element
