"""Changes after which the ledger still works, but old scenarios do not.

Every module here has `CHANGES`, keyed by the names that `site.redesign` takes, so a further change
needs only an entry or a module. Each must work alone, with all the others, and with the defects.
"""

import pkgutil
from collections.abc import Sequence
from importlib import import_module

from rlbdd.core.errors import UsageError
from rlbdd.sites.planted.ledger.changes import Changes


def changes_by_redesign() -> Changes:
    modules = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return {name: changes for module in modules for name, changes in module.CHANGES.items()}


def chosen_redesigns(choice: str | Sequence[str] | None) -> list[str]:
    """The names that `site.redesign` stands for, in the order in which they are applied."""
    if not choice:
        return []
    known = list(changes_by_redesign())
    names = known if choice == "all" else [choice] if isinstance(choice, str) else choice
    if unknown := [name for name in names if name not in known]:
        raise UsageError(
            f"The ledger has no redesign {unknown[0]}: "
            f"set site.redesign to all, or to a list out of {', '.join(known)}."
        )
    return [name for name in known if name in names]
