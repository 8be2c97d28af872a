"""`python -m rlbdd.sites.planted.ledger NAME,NAME`, then any of the ledger's own options."""

import sys
from functools import partial

from rlbdd.sites.ledger.__main__ import main
from rlbdd.sites.planted.ledger.defects import changes_by_defect
from rlbdd.sites.planted.ledger.redesigns import changes_by_redesign
from rlbdd.sites.planted.ledger.server import PlantedServer

if __name__ == "__main__":
    names, *options = sys.argv[1:]
    known = changes_by_defect() | changes_by_redesign()
    changes = [change for name in names.split(",") for change in known[name]]
    main(options, partial(PlantedServer, changes=changes))
