"""`site=invoiceninja`."""

from rlbdd.browser.urls import checked_url
from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.sites.invoiceninja.base import InvoicingSite, Launcher, checked_port
from rlbdd.sites.invoiceninja.docker import DockerLauncher
from rlbdd.sites.ledger.api import DEMO_USER
from rlbdd.sites.ledger.launcher import LedgerLauncher

STAND_IN_NOTICE = (
    "Using Ledger, the bundled stand-in, not Invoice Ninja; results are recorded as `ledger`.\n"
    "For the real application, add site.url=http://HOST:PORT (with RLBDD_PASSWORD) "
    "or site.backend=docker."
)


class InvoiceNinja(InvoicingSite):
    """The instance at `url`, the official image, or by default the bundled stand-in.

    `reset=None` means yes for an instance that the run starts, and no for the one at `url`.
    """

    def __init__(
        self,
        url: str | None = None,
        backend: str = "ledger",
        reset: bool | None = None,
        user: str = DEMO_USER,
        port: int | None = None,
        company: str | None = None,
    ) -> None:
        if backend not in ("ledger", "docker"):
            raise UsageError(f"site.backend is {backend!r}: choose ledger or docker.")
        launcher: Launcher | None = None
        # An empty address is an unset shell variable, not a wish for the stand-in.
        if url is not None:
            url = checked_url(url).rstrip("/")
            if "?" in url:
                raise UsageError("site.url has a query: give the instance's address alone.")
            if backend == "docker" or port is not None:
                other = "site.backend=docker" if backend == "docker" else "site.port"
                raise UsageError(f"site.url and {other} exclude each other: remove one.")
        elif company is not None:
            raise UsageError(
                "site.company is for an instance of yours: add site.url, or remove it."
            )
        elif backend == "docker":
            launcher = DockerLauncher(checked_port(port))
        else:
            launcher = LedgerLauncher(checked_port(port))
        self._stand_in = isinstance(launcher, LedgerLauncher)
        name = "ledger" if self._stand_in else "invoiceninja"
        reset = url is None if reset is None else reset
        super().__init__(
            name, user, reset, launcher, url, None if company is None else str(company)
        )
        self.locks_bulk_actions = not self._stand_in
        if launcher:
            self.serve_command = f"rlbdd serve site=invoiceninja site.backend={backend}"

    def start(self) -> None:
        if self._stand_in:
            say(STAND_IN_NOTICE, style="yellow")
        super().start()
