"""Where a case starts, and as whom."""

from dataclasses import dataclass, replace
from urllib.parse import urljoin

from rlbdd.bdd import addresses
from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.browser.base import LoadFailed
from rlbdd.browser.session import Session
from rlbdd.browser.signin import sign_in
from rlbdd.browser.urls import path_of
from rlbdd.cases.acting.orders import Instruction, orders_in
from rlbdd.cases.case import Case
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.naming import CONTROL
from rlbdd.cases.places import splits
from rlbdd.cases.quoting import unsealed
from rlbdd.cases.regions import CORNER, MENU, SIDE, WHOLE
from rlbdd.cases.terms import terms
from rlbdd.core.errors import SiteDown

_OPENING_STEPS = 6  # within which a case signs in, if it does
_ON_ANY_PAGE = (
    "fill",
    "set",
    "clear",
    "leave",
    "check",
    "verify",
    "wait",
    "reload",
    "agree",
    "close",
)


def path_on_site(address: str) -> str:
    """A case's own host is the one that it was written on, and `--url` stands in for it."""
    return path_of(address.rstrip(".,"))


def signs_in_itself(case: Case) -> bool:
    """A record may be called "Login" too, but not before anything that needs the site's menus."""
    orders = [each for step in case.steps[:_OPENING_STEPS] for each in orders_in(step.action)]
    texts = [unsealed(each.text) for each in orders]
    has_password = any(has("password", each) for each in texts)
    is_outside = True  # nothing has been done that a visitor could not do
    for order in orders:
        if order.kind == "sign_out" or _names("logout", order):
            return False
        if order.kind == "sign_in" and not fits(r"(?-i:[A-Z]\w*) .*", order.rest):
            return True
        if _names("login", order) and (is_outside or has_password):
            return True
        is_address = order.kind == "go" and fits(
            r".*(?:/\S*|page|site|app\w*)", unsealed(order.rest)
        )
        is_outside &= bool(is_address) or order.kind in _ON_ANY_PAGE
    return False


def _names(word: str, order: Instruction) -> bool:
    """Whether the order is for the control or page of that very name."""
    if order.kind not in ("click", "press", "go", "submit"):
        return False
    head, places = splits(without("^(?:on|to)", order.rest))[-1]
    if not all(fits(f"{SIDE}|{CORNER}|{WHOLE}|{MENU}|header|form", each.bare) for each in places):
        return False
    name = unsealed(without(f"(?-i:{CONTROL}|form)", head))
    name = name.partition("?")[0].rstrip("/").rpartition("/")[2] if "/" in name else name
    return terms(name) == terms(word)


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
