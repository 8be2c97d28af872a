"""How every episode and every replay begins: fresh data if we can, a clean session, signed in."""

from dataclasses import dataclass
from urllib.parse import urljoin

from rlbdd.browser.chrome import LoadFailed
from rlbdd.browser.page import Page
from rlbdd.browser.session import Session
from rlbdd.browser.signin import sign_in
from rlbdd.browser.urls import path_of
from rlbdd.errors import UsageError
from rlbdd.sites import Site


@dataclass(frozen=True)
class Entrance:
    session: Session
    site: Site

    def enter(self, start: str | None) -> Page:
        """Open a start point; with None, stay where the site's address and signing in lead."""
        site, session = self.site, self.session
        if site.resettable:
            site.reset()
        try:
            with session.browser.unguarded():  # signing in may pass through other origins
                session.clear()
                if site.user:
                    session.open(site.url)
                    sign_in(session, site.user, site.password, session.browser.timeout)
                if start or not site.user:
                    session.visit(urljoin(site.url, start or ""))
        except LoadFailed as error:
            raise UsageError(
                f"{site.url} does not answer ({error}): start the site, or correct its address."
            ) from error
        if session.browser.guards:
            session.browser.guards.admit(session.page.url)
        return session.page

    def start_of(self, page: Page) -> str:
        """The path that leads to a page which was entered with no start point."""
        return path_of(page.url if self.site.user else self.site.url)
