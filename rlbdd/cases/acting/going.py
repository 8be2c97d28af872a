"""Orders that lead to another page, or wait for this one."""

import re
import time
from dataclasses import dataclass, replace

from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.page import Element
from rlbdd.browser.signin import sign_in
from rlbdd.browser.urls import path_of
from rlbdd.cases.acting.operator import Operator, Stuck
from rlbdd.cases.acting.orders import Instruction, credentials, path_in
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.grounding import Match
from rlbdd.cases.identity import other_subject
from rlbdd.cases.quoting import as_written, quotes_in, seal, sealed, unsealed
from rlbdd.cases.start import Start, path_on_site
from rlbdd.cases.terms import COUNT, count_of, terms
from rlbdd.core.errors import SiteDown

_HOME = (
    "(?:the )?(?:(?:home|start|main|landing|front) ?(?:page)?|site|website|app|application|"
    "browser|url|page)"
)
_SPARE = (
    "^(?:the|my|your)|"
    "(?:page|screen|section|list|listing|view|form|area|category|module|folder|repo(?:sitory)?)$"
)
_LONGEST_PAUSE = 60
_SCREENS = 20  # of a page that is scrolled to its end


def _is_a_link(control: Element) -> bool:
    return control.role == "link"


@dataclass
class Going:
    operator: Operator
    start: Start
    data: str  # the step's test data
    has_expectation: bool

    def go(self, order: Instruction) -> None:
        rest = without("^(?:back )?(?:to|into|on|over to)", order.rest)
        address = re.search(
            r"(?:^|\s)(https?://\S+|/[\w#?][^\s,]*|/$)", f"{unsealed(rest)} {self.data}".strip()
        )
        if address:
            self._visit(path_on_site(address[1]))
        elif fits(_HOME, rest) and not self.operator.look(rest).one:
            self._visit(self.start.path)
        else:
            for part in path_in(rest):
                self._open(part, order)

    def _open(self, words: str, order: Instruction) -> None:
        operator = self.operator
        words = self._just_made(words) or words
        bare = without(_SPARE, words)
        looks = map(operator.look, (words, bare, order.text, f"view {unsealed(bare)}"))
        match = next((each for each in looks if each.controls), Match())
        links = [each for each in match.controls if each.region == "nav" and each.href]
        if not match.one and len({each.href for each in links}) == 1 and not has("tab", words):
            match = Match(links[:1])  # a place is gone to through the menus
        if not match.controls:
            view = operator.trail.view
            if terms(bare) and terms(bare) <= view.subject and not other_subject(bare, view):
                return  # it is open already
            match = operator.seek(bare or words, may_roam=True)
        operator.click(operator.sole(match, words))

    def _just_made(self, words: str) -> str | None:
        """ "The new project" is the one that the case has named, and not the link "New Project"."""
        trail = self.operator.trail
        if not fits(r"the (?-i:(?:new|newly \w+|created) [a-z]+)", words):
            return None
        names = (seal(trail.session.expand(each.action.text)) for each in trail.entered)
        return next((each for each in names if self.operator.look(each, _is_a_link).one), None)

    def _visit(self, path: str) -> None:
        trail = self.operator.trail
        try:
            trail.session.open(self.start.address_of(path))
        except LoadFailed as error:
            raise Stuck("fail", f"{path} does not load ({error})") from None
        trail.arrive(Visit(path))
        if trail.session.status == 404 and not self.has_expectation:
            raise Stuck("fail", f"{path} answered 404")

    def sign_in(self, order: Instruction) -> None:
        trail = self.operator.trail
        browser = trail.session.browser
        user, password = credentials(f"{order.rest} {sealed(self.data)}")
        user = user or self.start.user
        if not user or (has("invalid|wrong|incorrect", order.rest) and not password):
            raise Stuck("undecided", "the step does not say as whom: give --user, or the steps")
        access = browser.access = replace(browser.access, user=user)
        if password and password != access.password:
            return self._sign_in_by_hand(user, password)
        try:
            sign_in(trail.session, user, access.password, browser.timeout)
        except SiteDown as error:
            raise Stuck("fail", str(error)) from None
        return trail.arrive(SignIn(user))

    def _sign_in_by_hand(self, user: str, password: str) -> None:
        """A password of the case's own is test data, which the site may be meant to refuse."""
        operator = self.operator

        def secret() -> Element | None:
            fields = operator.trail.view.page.fields
            return next((each for each in fields if each.input_type == "password"), None)

        if not secret():
            operator.click(operator.find("login"))
        fields = operator.trail.view.page.fields
        if not (field := secret()) or not fields.index(field):
            raise Stuck("undecided", "no form asks for a name and a password: write out the steps")
        operator.act("fill", fields[fields.index(field) - 1], user)
        operator.act("fill", secret(), password)
        operator.act("hit", secret(), "Enter")

    def back(self, order: Instruction) -> None:
        if fits("(?:to the (?:previous|last) page|(?:in|with|using) the browser.*)?", order.rest):
            self.operator.act("back", None)
        else:
            self.go(order)

    def scroll(self, order: Instruction) -> None:
        way = "up" if has("(?:scroll)?up|top", order.text) else "down"
        for _ in range(_SCREENS if has("top|bottom|end", order.rest) else 1):
            page = self.operator.trail.view.page
            if page.more_above if way == "up" else page.more_below:
                self.operator.act("scroll", None, way)

    def wait(self, order: Instruction) -> None:
        trail = self.operator.trail
        browser = trail.session.browser
        if span := fits(rf"(?:for |about )*(?:({COUNT})|a few) ?(?:s|secs?|seconds?)", order.rest):
            end = time.monotonic() + min(count_of(span[1] or "3"), _LONGEST_PAUSE)
            while time.monotonic() < end:
                browser.script("nextChange", 200)
            trail.look_again()
        texts = quotes_in(order.rest)
        stays = not has("disappears?|gone|closes?|vanish(?:es)?|go(?:es)? away", order.rest)

        def is_over() -> bool:
            page = trail.view.page
            return all(page.shows(each) == stays for each in texts) and not page.loading

        if not trail.until(is_over, bool, quiet=browser.timeout) and texts:
            where = path_of(trail.view.page.url)
            raise Stuck("fail", f"waited in vain {as_written(order.rest)} on {where}")
