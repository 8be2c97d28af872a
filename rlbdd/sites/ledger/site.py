"""`site=ledger`."""

from rlbdd.sites.invoiceninja.base import InvoicingSite, checked_port
from rlbdd.sites.ledger.api import DEMO_USER
from rlbdd.sites.ledger.launcher import LedgerLauncher
from rlbdd.sites.planted.catalogue import SETS, Choice, chosen


class Ledger(InvoicingSite):
    """The bundled application, started empty and seeded for each run."""

    def __init__(
        self,
        port: int | None = None,
        reset: bool = True,
        user: str = DEMO_USER,
        defects: Choice = None,
    ) -> None:
        names = [each.name for each in chosen("ledger", defects)]
        launcher = LedgerLauncher(checked_port(port), names)
        super().__init__("ledger+planted" if names else "ledger", user, reset, launcher)
        self.serve_command = "rlbdd serve site=ledger"
        if names:
            listed = defects if defects in SETS else f"'[{','.join(names)}]'"
            self.serve_command += f" site.defects={listed}"
