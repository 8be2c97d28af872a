"""`site=ledger`."""

from rlbdd.sites.invoiceninja.base import InvoicingSite, checked_port
from rlbdd.sites.ledger.api import DEMO_USER
from rlbdd.sites.ledger.launcher import LedgerLauncher
from rlbdd.sites.planted.catalogue import SETS, DefectChoice, chosen
from rlbdd.sites.planted.ledger.redesigns import chosen_redesigns


class Ledger(InvoicingSite):
    """The bundled application, started empty and seeded for each run."""

    def __init__(
        self,
        port: int | None = None,
        reset: bool = True,
        user: str = DEMO_USER,
        defects: DefectChoice = None,
        redesign: DefectChoice = None,
    ) -> None:
        names = [each.name for each in chosen("ledger", defects)]
        redesigns = chosen_redesigns(redesign)
        launcher = LedgerLauncher(checked_port(port), [*names, *redesigns])
        name = "ledger" + "+planted" * bool(names) + "+redesigned" * bool(redesigns)
        super().__init__(name, user, reset, launcher)
        self.serve_command = "rlbdd serve site=ledger"
        if names:
            self.serve_command += f" site.defects={defects if defects in SETS else _listed(names)}"
        if redesigns:
            self.serve_command += f" site.redesign={_listed(redesigns)}"


def _listed(names: list[str]) -> str:
    return f"'[{','.join(names)}]'"
