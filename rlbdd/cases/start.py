"""Where a case starts, and as whom."""

from dataclasses import dataclass, replace
from urllib.parse import urljoin

from rlbdd.bdd import addresses
from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.session import Session
from rlbdd.browser.signin import sign_in
from rlbdd.browser.urls import path_of
from rlbdd.cases.acting.orders import orders_in
from rlbdd.cases.case import Case
from rlbdd.cases.grammar import has
from rlbdd.cases.quoting import unsealed
from rlbdd.errors import SiteDown

_OPENING_STEPS = 6  # within which a case signs in, if it does


def path_on_site(address: str) -> str:
    """A case's own host is the one that it was written on, and `--url` stands in for it."""
    return path_of(address.rstrip(".,"))


def signs_in_itself(case: Case) -> bool:
    orders = [each for step in case.steps[:_OPENING_STEPS] for each in orders_in(step.action)]
    texts = [unsealed(each.text) for each in orders]
    for order, text in zip(orders, texts, strict=True):
        if order.kind == "sign_out" or has("(?:log|sign) ?out", text):
            return False
        if order.kind == "sign_in" or (order.kind != "verify" and has("(?:log|sign) ?-?in", text)):
            return True
    return False


@dataclass
class Start:
    url: str
    user: str | None = None
    prefix: str = ""  # the path that the whole site lives under

    @property
    def path(self) -> str:
        return self._path_of(self.url)

    def _path_of(self, url: str) -> str:
        return "/" + path_of(url).removeprefix(self.prefix).removeprefix("/")

    def address_of(self, path: str) -> str:
        return urljoin(self.url, addresses.with_prefix(path, self.prefix))

    def enter(self, case: Case, session: Session) -> tuple[SignIn | Visit, ...]:
        """Open the case's first page in a clean session, and say how."""
        session.clear()
        browser = session.browser
        user = None if signs_in_itself(case) else self.user
        browser.access = replace(browser.access, user=user)
        with browser.roaming():
            self._open(session, self.url)
            if user:
                sign_in(session, user, browser.access.password, browser.timeout)
            self.prefix = addresses.prefix_of(self.url, session.page)
            own = path_on_site(case.url) if case.url else "/"
            if own != "/":
                self._open(session, self.address_of(own))
        if browser.guards:
            browser.guards.admit(session.page.url)
        here = self._path_of(session.page.url)
        path = own if own != "/" else here if user else self.path
        return (SignIn(user), Visit(path)) if user else (Visit(path),)

    def _open(self, session: Session, url: str) -> None:
        try:
            session.open(url)
        except LoadFailed as error:
            remedy = (
                "try --insecure" if "CERT" in str(error).upper() else "start it, or correct --url"
            )
            raise SiteDown(f"{url} does not answer ({error}): {remedy}.") from None
        if session.status >= 500:
            raise SiteDown(f"{url} answers {session.status}: check that the site works.")
