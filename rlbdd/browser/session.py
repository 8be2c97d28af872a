"""Performs actions in a browser and says what came of them."""

import base64
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from rlbdd.browser import uploads
from rlbdd.browser.actions import CLICKS, PASSWORD, UNIQUE, Action
from rlbdd.browser.base import Browser, LoadFailed
from rlbdd.browser.locate import NotFound, find, target_of
from rlbdd.browser.pace import TOO_MANY_REQUESTS, Pace
from rlbdd.browser.page import Element, Happenings, Notice, Page, Request, Screen
from rlbdd.browser.suggestions import best_option, fitting, suggestions
from rlbdd.words import day, number, plain

# Inputs whose pickers belong to the browser and take no typing.
_SET_DIRECTLY = {"date", "time", "datetime-local", "month", "week", "color", "range"}
_UNATTENDED_SECONDS = 0.05
_SLIDER_STEPS = 500
_RELOADS = 4  # of a page that answers 429

Result = TypeVar("Result")


class _Refused(Exception):
    """The control is there, but the action could not be done to it."""


@dataclass(frozen=True)
class Outcome:
    action: Action  # as it was done: a suggestion that was picked makes a fill a choose
    before: Page
    after: Page
    element: Element | None = None
    happenings: Happenings = field(default_factory=Happenings)
    error: str = ""  # why the action could not be done
    cost: int = 1  # things done to the browser
    reloaded: bool = False  # `after` is another document, so refs cannot be compared

    @property
    def moved(self) -> bool:
        return self.before.url != self.after.url

    @cached_property
    def document(self) -> Request | None:
        """The last answer to a navigation of the tab."""
        answers = (each for each in reversed(self.happenings.requests) if each.kind == "document")
        return next(answers, None)

    @cached_property
    def writes(self) -> tuple[Request, ...]:
        return tuple(request for request in self.happenings.requests if request.writes)

    @cached_property
    def new_notices(self) -> tuple[Notice, ...]:
        return tuple(notice for notice in self.after.notices if notice not in self.before.notices)

    @cached_property
    def appeared(self) -> frozenset[int]:
        """The controls that the action added to a page that stayed."""
        if self.reloaded or self.moved:
            return frozenset()
        known = {(each.role, each.name, each.row) for each in self.before.elements}
        return frozenset(
            each.ref
            for each in self.after.elements
            if (each.role, each.name, each.row) not in known
        )


class Session:
    def __init__(self, browser: Browser, pace: Pace | None = None) -> None:
        self.browser = browser
        self.pace = pace or Pace()
        self.status = 0  # of the response to the last `open`
        self._happened = Happenings()
        self.selector: str | None = None  # reported on as `Page.watched`
        self.page = Page("about:blank")
        self._token = ""
        self.tokens: set[str] = set()  # all that {unique} has stood for
        self._cost = 0

    def clear(self) -> None:
        self.browser.clear()
        self.page = Page("about:blank")
        self._happened = Happenings()
        self._token = str(secrets.randbelow(90_000_000) + 10_000_000)
        self.tokens.add(self._token)

    def open(self, url: str) -> Page:
        for _ in range(_RELOADS):
            self.pace.wait()
            self._load_anew(url)
            self.read()
            self.status = self._status_of_page(self._collect(), url)
            if self.status != TOO_MANY_REQUESTS:
                break
        return self.page

    def _load_anew(self, url: str) -> None:
        """By GET, and also where the address differs from the present one only after its #."""
        if "#" in url and url.partition("#")[0] == self.page.url.partition("#")[0]:
            self.browser.leave()
        self.browser.open(url)

    def arrival(self, path: str) -> Outcome:
        """What opening this start point has led to, as the first outcome of a route."""
        opened = Action("open", text=path)
        return Outcome(
            opened, Page("about:blank"), self.page, None, self.happenings(), reloaded=True
        )

    def _status_of_page(self, happened: Happenings, asked: str = "") -> int:
        addresses = {url.partition("#")[0] for url in (self.page.url, asked)}
        answers = [each for each in happened.requests if each.url in addresses]
        return answers[-1].status if answers and answers[-1].method == "GET" else 0

    def _collect(self) -> Happenings:
        happened = self.browser.happenings()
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
        if self.page.url == url:
            return self.page
        self.happenings()
        return self.open(url)

    def read(self) -> Page:
        self.page = self.browser.read(self.selector)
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
        return text.replace(UNIQUE, self._token).replace(
            PASSWORD, self.browser.access.password or ""
        )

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
    ) -> Outcome:
        """Do one action. A failure comes back in the outcome; only a browser fault is raised.

        `when_ready` is called once the control is there, before anything is done to it. Unless
        `strictly`, the nearest option will do, and the outcome's action says which that was.
        """
        before, documents = self.page, self.browser.documents
        element, error, self._cost = None, "", 1
        self.pace.wait()
        try:
            element = self._locate(action, patience)
            before = self.page
            when_ready()
            action = self._act(action, element, patience, strictly)
            if self._status_of_page(self._collect()) == TOO_MANY_REQUESTS:
                self._cost += 1
                self.open(self.page.url)
            if not self.page.loaded:
                raise _Refused("the next page did not load")
        except (NotFound, _Refused, LoadFailed) as failure:
            error = self.browser.access.hide(str(failure))
            self.read()
        happenings = self.happenings()
        if happenings.dialogs:
            spoken = tuple(Notice(message) for message in happenings.dialogs)
            self.page = replace(self.page, notices=self.page.notices + spoken)
        reloaded = self.browser.documents != documents
        return Outcome(action, before, self.page, element, happenings, error, self._cost, reloaded)

    def _locate(self, action: Action, patience: float) -> Element | None:
        if not (target := action.target):
            return None
        target = target.expanded(self.expand)

        def ready(page: Page) -> bool:
            try:
                return not find(page, action.kind, target).disabled
            except NotFound:
                return False

        if not self.wait_for(ready, patience):
            self.read()
        element = find(self.page, action.kind, target)
        if element.disabled:
            raise _Refused(f'"{target.text}" is disabled')
        return element

    def _act(
        self, action: Action, element: Element | None, patience: float, strictly: bool
    ) -> Action:
        text = self.expand(action.text)
        if element and element.role == "select" and action.kind in ("fill", "choose"):
            return self._select(element, replace(action, take_suggestion=False), patience, strictly)
        if element and action.kind == "fill":
            return self._fill(element, action)
        if element and action.kind == "choose":
            return self._choose(element, action, patience, strictly)
        if element and action.kind in CLICKS:
            if action.kind != ("check" if element.checked else "uncheck"):
                self._click(element)
        elif element and action.kind == "double-click":
            self.browser.click(*self._aim(element), times=2)
        elif element and action.kind == "hover":
            self.browser.hover(*self._aim(element))
        elif element and action.kind == "attach":
            self._attach(element, text)
        elif action.kind == "hit":
            if not self.browser.script("focus", element and element.ref) and element:
                raise _Refused(f'"{element.name}" has gone')
            self.browser.hit(text)
        elif action.kind == "scroll":
            self.browser.script("scroll", 1 if text == "down" else -1)
        elif action.kind == "reload":
            self._load_anew(self.page.url)
        elif not self.browser.back():
            raise _Refused("there is no page to go back to")
        self.read()
        return action

    def _click(self, element: Element) -> None:
        self.browser.click(*self._aim(element))

    def _aim(self, element: Element) -> tuple[float, float]:
        point = self.browser.script("aim", element.ref)
        if not point:
            # The page may have drawn the control anew since it was read.
            twins = [
                each for each in self.read().elements if replace(each, ref=element.ref) == element
            ]
            point = self.browser.script("aim", twins[0].ref) if len(twins) == 1 else None
        if not point:
            raise _Refused(f'"{element.name}" is covered or has gone')
        return point[0], point[1]

    def _attach(self, field: Element, name: str) -> None:
        try:
            content = base64.b64encode(uploads.content_of(name)).decode()
        except OSError as error:
            raise _Refused(f"cannot read {name} ({error.strerror})") from None
        file = (Path(name).name, uploads.media_type(name), content)
        if not self.browser.script("attach", field.ref, *file):
            raise _Refused(f'"{field.name}" has gone')

    def _slide(self, field: Element, text: str) -> None:
        """A drawn slider has no value to set; its arrow keys move it."""
        wanted, value = number(text), number(field.value)
        self.browser.script("focus", field.ref)
        rising = wanted is not None and value is not None and value < wanted
        for _ in range(_SLIDER_STEPS):
            if wanted is None or value is None or value == wanted or (value < wanted) != rising:
                break
            self.browser.hit("ArrowRight" if rising else "ArrowLeft")
            earlier, value = value, number(self.browser.script("sliderValue", field.ref) or "")
            if value == earlier:
                break
        self.read()
        if wanted is None or value != wanted:
            raise _Refused(f'"{field.name}" does not stop at "{text}"')

    def _type(self, field: Element, text: str) -> None:
        self._click(field)
        if not self.browser.script("selectContents", field.ref):
            raise _Refused(f'"{field.name}" takes no typing')
        self.browser.type(text)
        self.read()

    def _set(self, field: Element, text: str) -> None:
        if not self.browser.script("setValue", field.ref, text):
            raise _Refused(f'"{field.name}" does not take "{text}"')
        self.read()

    def _leave_field(self) -> None:
        """Many fields commit their value only when they lose focus."""
        self.browser.script("leaveField")
        self.read()

    def _fill(self, field: Element, action: Action) -> Action:
        text, done = self.expand(action.text), replace(action, take_suggestion=False)
        if field.input_type in _SET_DIRECTLY:
            self._set(field, str(day(text) or text) if field.input_type == "date" else text)
            return done
        if field.input_type == "slider":
            self._slide(field, text)
            return done
        if field.readonly:
            raise _Refused(f'"{field.name}" is read-only')
        before = self.page
        self._type(field, text)
        offered = suggestions(before, self.page)
        if action.take_suggestion and (option := best_option(offered, text)):
            return self._pick(option, offered, replace(done, kind="choose"))
        if not offered:
            self._leave_field()
        return done

    def _select(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
        """To choose no text is to choose the first option."""
        if action.kind == "choose" and not action.text:
            action, strictly = replace(action, text=next(iter(field.options), "")), False
        text, count = self.expand(action.text), 0
        target = action.target and action.target.expanded(self.expand)

        def is_offered(page: Page) -> bool:
            nonlocal field, count
            field = target_of(replace(action, target=target), page) or field
            label = next((each for each in field.options if plain(each) == plain(text)), text)
            label = text if text in field.options else label
            count = self.browser.script("selectOption", field.ref, label, action.nth_option) or 0
            return count >= max(action.nth_option, 1)

        if not self.wait_for(is_offered, patience if strictly else 0):
            raise _Refused(_not_offered(field, text, field.options, count))
        if count > 1 and not action.nth_option:
            if strictly:
                raise _Refused(_not_offered(field, text, field.options, count))
            return self._select(field, replace(action, kind="choose", nth_option=1), 0, strictly)
        self.read()
        return action

    def _choose(self, field: Element, action: Action, patience: float, strictly: bool) -> Action:
        """From a combobox. To choose no text is to choose the first option."""
        before, text, nth = self.page, self.expand(action.text), action.nth_option
        typed = bool(text) and not field.readonly
        if typed:
            self._type(field, text)
        elif not field.options:
            self._click(field)
            self.read()

        def meant(page: Page) -> Element | None:
            offered = suggestions(before, page)
            if not (strictly or nth):
                return best_option(offered, text)
            found = fitting(offered, text, action.in_part)
            return (
                found[nth - 1] if 0 < nth <= len(found) or (not nth and len(found) == 1) else None
            )

        self.wait_for(meant, patience)
        offered = suggestions(before, self.page)
        if option := meant(self.page):
            return self._pick(option, offered, replace(action, text=action.text or option.name))
        if typed:
            self._cost += 1
            self._type(field, field.value)
        self._leave_field()
        count = len(fitting(offered, text, action.in_part))
        raise _Refused(_not_offered(field, text, [each.name for each in offered], count))

    def _pick(self, option: Element, offered: list[Element], action: Action) -> Action:
        """Gives the action that takes this option and no other."""
        text = self.expand(action.text)
        in_part = action.in_part or option not in fitting(offered, text)
        twins = fitting(offered, text, in_part)
        nth = action.nth_option or (twins.index(option) + 1 if len(twins) > 1 else 0)
        self._cost += 1
        self._click(option)
        self.read()
        return replace(action, nth_option=nth, in_part=in_part)


def _not_offered(field: Element, text: str, options: Sequence[str], count: int) -> str:
    if count:
        return f'"{field.name}" offers {count} like "{text}": say which, as in the 1st "{text}"'
    nearest = get_close_matches(text, dict.fromkeys(options), cutoff=0)
    hint = "; nearest: " + ", ".join(f'"{each}"' for each in nearest)
    verb = "take" if field.role == "select" else "offer"
    return f'"{field.name}" does not {verb} "{text}"{hint * bool(nearest)}'
