"""What each defect changes. Every module here has `CHANGES`, keyed by the catalogue's names.

A further set needs only a module of its own here, and its catalogue (`ledger.held_out.yaml`).
"""

import pkgutil
from importlib import import_module

from rlbdd.sites.planted.ledger.changes import Changes


def changes_by_defect() -> Changes:
    modules = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return {name: changes for module in modules for name, changes in module.CHANGES.items()}
