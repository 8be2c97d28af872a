"""Plays the route to a planted defect, and looks at the result without any oracle."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rlbdd.bdd.feature import read_route
from rlbdd.browser.access import Access
from rlbdd.browser.page import Happenings
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of
from rlbdd.maze.entrance import Entrance
from rlbdd.sites.planted.catalogue import chosen

_CONTRAST = """((element) => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => channels(colour).slice(0, 3).reduce(
    (sum, value, i) => sum + [0.2126, 0.7152, 0.0722][i] * (value / 255) ** 2.2, 0.05);
  let behind = element;
  while (channels(getComputedStyle(behind).backgroundColor)[3] === 0) behind = behind.parentElement;
  const ratio = light(getComputedStyle(element).color) /
    light(getComputedStyle(behind).backgroundColor);
  return Math.max(ratio, 1 / ratio);
})"""


@dataclass
class Visit:
    session: Session
    happened: Happenings  # at the route's last action
    error: str  # why that action could not be done

    @property
    def path(self):
        return path_of(self.session.page.url)

    def shows(self, text):
        return self.session.read().shows(text)

    def evaluate(self, expression):
        return self.session.browser._evaluate(expression)

    def of(self, selector, expression):
        """The value of an expression in which `it` is the element."""
        return self.evaluate(f"((it) => {expression})(document.querySelector({selector!r}))")

    def answered(self, status):
        return any(request.status == status for request in self.happened.requests)

    def threw(self, words):
        return any(words in thrown.message for thrown in self.happened.exceptions)

    def contrast(self, selector, dark=False):
        self.session.browser.prefer_dark(dark)
        try:
            return self.of(selector, f"{_CONTRAST}(it)")
        finally:
            self.session.browser.prefer_dark(False)


class Sign(NamedTuple):
    """How a defect is seen, and the page and message of a fair report of it."""

    is_seen: Callable[[Visit], bool]
    path: str
    message: str


def play(browser, site, route):
    browser.access = Access(site.url, site.user, site.password)
    session = Session(browser)
    Entrance(session, site).enter(None)
    *way, last = read_route(route.splitlines())
    for action in way:
        error = session.perform(action, patience=2).error
        assert not error, error
    outcome = session.perform(last, patience=2)
    return Visit(session, outcome.happenings, outcome.error)


def shows_only_when_planted(browser, clean, planted, name, sign):
    (defect,) = chosen(clean.application, name)
    assert sign.is_seen(play(browser, planted, defect.route))
    visit = play(browser, clean, defect.route)
    assert not visit.error, visit.error
    assert not sign.is_seen(visit)


def check_catalogue(site, signs):
    """Depths agree with routes, and each fair report is credited to its own defect alone."""
    defects = chosen(site, "main")
    assert {defect.name for defect in defects} == set(signs)
    for defect in defects:
        assert defect.depth == len(read_route(defect.route.splitlines())) + 1, defect.name
        sign = signs[defect.name]
        report = {"url": f"http://127.0.0.1{sign.path}", "message": sign.message}
        assert [each.name for each in defects if each.is_reported_by(report)] == [defect.name]
