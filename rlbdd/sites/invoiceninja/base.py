"""What the ledger and Invoice Ninja share: seeding, resetting and checking through the API."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.sites.base import Site
from rlbdd.sites.invoiceninja.checks import count_matches
from rlbdd.sites.invoiceninja.client import Client, Record
from rlbdd.sites.invoiceninja.seed import seed

if TYPE_CHECKING:
    from rlbdd.browser.saved import SavedSession

COMPANY_NAME = "Example Trading"


class Launcher(Protocol):
    """Runs an instance that is ours to change and throw away."""

    default_password: str

    def start(self, user: str, password: str) -> str:
        """Start an empty instance with this account, and return its address."""

    def stop(self) -> None: ...


class InvoicingSite(Site):
    """Either an instance of ours, from `launcher`, or a user's at `url`."""

    locks_bulk_actions = False

    def __init__(
        self,
        name: str,
        user: str,
        reset: bool,
        launcher: Launcher | None = None,
        url: str | None = None,
        company: str | None = None,
    ) -> None:
        # A word such as "no" would count as true, and purge a user's data.
        if not isinstance(reset, bool):
            raise UsageError(f"site.reset is {reset!r}: set it to true or false.")
        if not isinstance(user, str) or "@" not in user:
            raise UsageError(f"site.user is {user!r}: set it to the account's e-mail address.")
        super().__init__(name, url, user)
        self.resettable = reset
        if launcher:
            self.password = self.password or launcher.default_password
        self._launcher, self._company = launcher, company
        self._api: Client | None = None
        self._own_company: Record | None = None
        self._earlier: dict[str, set[str]] = {}

    @property
    def api(self) -> Client:
        assert self._api, "the site has not been started"
        return self._api

    def start(self) -> None:
        assert self.user
        if not self.password:
            raise UsageError(f"No password for {self.user} at {self.url}: set RLBDD_PASSWORD.")
        if self._launcher:
            self.url = self._launcher.start(self.user, self.password)
        self._api = Client(self.url, self.user, self.password, self._company)
        self.api.login()
        if self._launcher:
            self._set_up_company()
            self._seed(empty=True)
        elif self.resettable:
            name = self.api.company()["settings"]["name"]
            say(f"site.reset=true: {name!r} at {self.url} is purged before each episode.")
            self.reset()
        else:
            added = self._seed(empty=False)
            say(
                f"Added {added} missing sample records to {self.url}. Nothing is purged, "
                "so what the agent saves there stays (site.reset=true purges the company's data)."
            )

    def stop(self) -> None:
        if self._api:
            self._api.close()
        if self._launcher:
            self._launcher.stop()

    def reset(self) -> None:
        if not self.resettable:
            raise UsageError(f"Resetting purges the data at {self.url}: allow it with site.reset.")
        self.api.login()  # the browser's next login must open the company that is purged
        if self._own_company:
            # A purge keeps whatever settings an agent changed.
            self.api.update_company(self._own_company)
        self.api.purge()
        self._seed(empty=True)

    def check_session(self, saved: "SavedSession") -> None:
        """The front end keeps its company in local storage, as a token and a place in a list."""
        ours = {"X-NINJA-TOKEN": self.api.token, "X-CURRENT-INDEX": str(self.api.company_index)}
        items = (item for storage in saved.origins for item in storage.localStorage)
        if any(ours.get(item.name, item.value) != item.value for item in items):
            raise UsageError(
                f"The saved session is not that of {self.user} in the default company at "
                f"{self.url}: save it again without switching company, or leave it out."
            )

    def count(self, check: Mapping[str, Any]) -> int:
        return count_matches(self.api, check, self._earlier)

    def _seed(self, *, empty: bool) -> int:
        added, self._earlier = seed(self.api, empty=empty)
        if self.locks_bulk_actions:
            self.api.outwait_lock()
        return added

    def _set_up_company(self) -> None:
        self._own_company = {
            # Until the company has a name, a welcome dialog covers every new browser session.
            "settings": self.api.company()["settings"] | {"name": COMPANY_NAME},
            # Otherwise a queued job rewrites products from saved invoices, even after a purge.
            "update_products": False,
        }
        self.api.update_company(self._own_company)


def checked_port(port: object) -> int | None:
    if port is None or (type(port) is int and 0 < port < 65536):
        return port
    raise UsageError(f"site.port is {port!r}: give 1 to 65535, or null for any free port.")
