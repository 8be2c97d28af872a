"""How every episode and every replay begins: fresh data if we can, a clean session, signed in."""

import re
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Protocol
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from rlbdd.browser.actions import Action
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.dismissals import Dismissals
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Page
from rlbdd.browser.saved import SavedSession
from rlbdd.browser.session import Session
from rlbdd.browser.signin import missing_secret, sign_in
from rlbdd.browser.signin_form import SignInForm, asks_to_sign_in
from rlbdd.browser.urls import origin, path_of, place
from rlbdd.core.errors import BrowserFault, SiteDown, UsageError
from rlbdd.core.privacy import HIDDEN, tokens_in, without_tokens
from rlbdd.goal.deletions import Deletions
from rlbdd.goal.overlays import dismissals_for
from rlbdd.goal.task import Task
from rlbdd.goal.values import Values
from rlbdd.maze.change_list import ChangeList
from rlbdd.sites import Site

_RETRY_SECONDS = 1.0
_JUMPS_TO_A_LOBBY = 2


class LeadIn(Protocol):
    """Steps that every episode begins after."""

    start: str  # the path at which they end

    def lead(self, get_in: Callable[[], None]) -> None:
        """`get_in` gives a clean session that is signed in."""

    def forget(self) -> None:
        """A reset has taken away what they made."""


@dataclass
class Entrance:
    session: Session
    site: Site
    patience: float = 0.0  # seconds to wait for a site that is down
    deletions: Deletions = field(default_factory=Deletions)  # since the site was last reset
    dismissals: Dismissals = field(default_factory=dismissals_for)  # of the banners met so far
    changes: ChangeList = field(default_factory=ChangeList)
    is_disposable: bool = False  # the user has said so
    is_verified: bool = False  # by a command of the user's
    set_up: LeadIn | None = None
    _task: Task | None = None
    _sign_in_form: SignInForm = field(default_factory=SignInForm)
    _as_entered: SavedSession | None = None  # cookies and storage, while jumps may reuse them
    # The places that clean sessions have asked for, by whether they were sent home instead.
    _jumps: defaultdict[bool, set[str]] = field(default_factory=lambda: defaultdict(set))

    @property
    def is_free(self) -> bool:
        """Whether any of the site's data may be changed."""
        return self.is_disposable or self.site.resettable or self.site.is_disposable

    def begin_task(self, task: Task) -> None:
        """What is only in the way of one task may be the very thing that another is about."""
        if task != self._task:
            written = re.findall(r'"([^"]*)"', " ".join(task.route))  # it may press a banner itself
            self._task = task
            self.dismissals = dismissals_for(task.goal, [task.until.text or ""], written)

    def jump(self, path: str, is_untouched: bool) -> Page:
        """Open any address of the site, whatever it answers, and leave the site's data as it is.

        A session that has written nothing, and keeps nothing new, is as good as a clean one.
        """
        session = self.session
        if session.page.has_opener:
            session.browser.close_other_windows()
            session.read()
        is_clean = is_untouched and self._as_entered and self._as_entered == self.kept()
        if is_clean or (self.has_a_lobby and self.kept()):
            before, page = session.page, self._look_at(path)
            if page and not self.was_signed_out(Outcome(Action("open"), before, page)):
                return page
        self.enter(None, keep_data=True)
        self._as_entered, home = self.kept(), place(session.page.url)
        page = self._look_at(path) or session.page
        if place(urljoin(self.site.url, path)) != home:
            is_sent_home = place(page.url) == home and session.status < 400
            self._jumps[is_sent_home].add(place(path))
        return page

    @property
    def has_a_lobby(self) -> bool:
        """Whether a clean session is sent home from any address, to choose a file or a company.

        Jumps then keep the session.
        """
        sent_home, let_in = len(self._jumps[True]), len(self._jumps[False])
        return sent_home >= _JUMPS_TO_A_LOBBY and sent_home > let_in

    def kept(self, with_databases: bool = False) -> SavedSession | None:
        """The session's cookies and storage, if they can be read."""
        try:
            is_ours = origin(self.session.page.url) == origin(self.site.url)
            return self.session.browser.saved_session((), with_databases) if is_ours else None
        except (BrowserFault, UsageError):
            return None

    def _look_at(self, path: str) -> Page | None:
        """None if the site is down. A download, or a redirect that the guards stop, is blank."""
        session = self.session
        session.happenings()
        try:
            return session.open(urljoin(self.site.url, path))
        except LoadFailed as error:
            happened = session.happenings()
            session.browser.leave()
            session.read()
            session.put_back(happened)
            return None if "REFUSED" in str(error) else session.page

    def enter(self, start: str | None, keep_data: bool = False) -> Page:
        """Open a start point; with None, stay where the site's address and signing in lead."""
        deadline, restarted = time.monotonic() + self.patience, False
        while True:
            try:
                return self._enter(start, keep_data)
            except BrowserFault:
                self.session.browser.close()  # the next try starts another
                if restarted:
                    raise
                restarted = True
            except SiteDown:
                if time.monotonic() >= deadline or self.session.pace.hurried():
                    raise
                self.session.pace.rest(_RETRY_SECONDS)

    def _enter(self, start: str | None, keep_data: bool) -> Page:
        site, session, browser = self.site, self.session, self.session.browser
        session.clear()  # first, so that the last page sends nothing after the reset
        self._as_entered = None
        if site.resettable and not keep_data:
            site.reset()
            self.deletions.forget()
            if self.set_up:
                self.set_up.forget()
        with browser.roaming():
            if self.set_up:
                self.set_up.lead(self._get_in_anew)
                session.overlays.learn(self.dismissals)  # only now: its steps may press a banner
                if start and start != self.set_up.start:
                    self._go_to(start)
            else:
                session.overlays.learning = self.dismissals
                self._get_in(start)
        if browser.guards:
            browser.guards.admit(session.page.url)
        if site.resettable and not keep_data:
            self.changes.latest.clear()
        return session.page

    def _get_in(self, start: str | None) -> None:
        site, session = self.site, self.session
        if site.user:
            self._open(site.url)
            self._sign_in_form = self._sign_in(site.user)
        if start or not site.user:
            self._go_to(start or "")
        if session.browser.access.saved and asks_to_sign_in(session.page):
            raise UsageError(
                "The site does not take the saved session, which may have expired: "
                "save a new one with `rlbdd sign-in URL --save FILE`."
            )

    def _get_in_anew(self) -> None:
        if self.session.page.url != "about:blank":
            self.session.clear()
        self._get_in(None)

    def _go_to(self, path: str) -> None:
        url = urljoin(self.site.url, path)
        if self.session.page.url != self.session.browser.hider.address(url):
            self.session.happenings()
            self._open(url)

    def _sign_in(self, user: str) -> SignInForm:
        given = Values(self._task.data if self._task else {}, 0).given
        timeout = self.session.browser.timeout
        form = sign_in(self.session, user, self.site.password, timeout, may_stop_at_a_code=True)
        # A test site may take a fixed code, which the task then gives.
        if form.awaits_a_code and not any(map(given, self.session.page.fields)):
            raise missing_secret(user)
        return form

    def _open(self, url: str) -> None:
        try:
            self.session.open(url)
        except LoadFailed as error:
            if "CERT" in str(error).upper():
                raise UsageError(
                    f"The certificate of {url} is not trusted ({error}): "
                    "accept it with --insecure, or access.insecure=true."
                ) from error
            raise SiteDown(
                f"{url} does not answer ({error}): start the site, or correct its address."
            ) from error
        status = self.session.status
        if status == 401 and not self.site.user and self.session.browser.challenges:
            raise UsageError(f"{url} asks for a password: give --user and RLBDD_PASSWORD.")
        # A sign-in form is often served as 401 or 403.
        if status >= 400 and not (status in (401, 403) and self.site.user):
            kind = SiteDown if status >= 500 or status == 429 else UsageError
            raise kind(f"{url} answers {status}: start the site, or correct the address.")

    def was_signed_out(self, outcome: Outcome) -> bool:
        if self.session.browser.access.saved:
            return asks_to_sign_in(outcome.after) and not asks_to_sign_in(outcome.before)
        return self._sign_in_form.is_shown(outcome.after) and not self._sign_in_form.is_shown(
            outcome.before
        )

    def sign_in_again(self, outcome: Outcome) -> Outcome:
        """Restore a lost session, and return to the page on which the action was tried."""
        session, site = self.session, self.site
        with session.browser.roaming():
            session.browser.restore(session.browser.access.saved)
            if site.user:
                try:
                    self._sign_in(site.user)
                except UsageError as error:  # if a clean session fares no better, the run ends
                    raise BrowserFault(f"the lost session could not be restored: {error}") from None
            try:
                session.open(outcome.before.url)
            except LoadFailed as error:
                raise SiteDown(f"{site.url} does not answer ({error}): start it.") from error
        session.happenings()
        lost = "the session was lost, and was restored"
        return replace(
            outcome, after=session.page, error=lost, cost=outcome.cost + 1, reloaded=True
        )

    def start_of(self, page: Page) -> str:
        """The path that leads to a page which was entered with no start point."""
        if self.set_up:
            return self.set_up.start
        if not self.site.user:
            return path_of(without_tokens(self.site.url))
        parts = urlsplit(page.url)
        if HIDDEN in parts.query:  # a sign-in form that is sent by GET
            tokens = {each.key for each in tokens_in(self.site.url)}
            pairs = parse_qsl(parts.query)
            kept = [(key, value) for key, value in pairs if value != HIDDEN or key in tokens]
            parts = parts._replace(query=urlencode(kept, safe="*"))
        return path_of(parts.geturl())
