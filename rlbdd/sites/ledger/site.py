"""`site=ledger`."""

from rlbdd.sites.invoiceninja.base import InvoicingSite, checked_port
from rlbdd.sites.ledger.api import DEMO_USER
from rlbdd.sites.ledger.launcher import LedgerLauncher


class Ledger(InvoicingSite):
    """The bundled application, started empty and seeded for each run."""

    def __init__(self, port: int | None = None, reset: bool = True, user: str = DEMO_USER) -> None:
        super().__init__("ledger", user, reset, launcher=LedgerLauncher(checked_port(port)))
        self.serve_command = "rlbdd serve site=ledger"
