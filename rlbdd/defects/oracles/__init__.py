"""The oracles that come with rlbdd. conf/oracles/all.yaml lists them for a run."""

from rlbdd.defects.base import Oracle
from rlbdd.defects.oracles.accessibility import Accessibility
from rlbdd.defects.oracles.controls import BlockedControls, DeadControls
from rlbdd.defects.oracles.exceptions import Exceptions
from rlbdd.defects.oracles.leaks import Leaks
from rlbdd.defects.oracles.links import Links
from rlbdd.defects.oracles.looks import Contrast, Layout
from rlbdd.defects.oracles.outside import OutsideLinks
from rlbdd.defects.oracles.pages import Pages
from rlbdd.defects.oracles.refusals import Refusals
from rlbdd.defects.oracles.requests import Requests
from rlbdd.defects.oracles.searches import Searches
from rlbdd.defects.oracles.tables import Tables
from rlbdd.defects.oracles.totals import Totals
from rlbdd.defects.oracles.writes import Writes

BUILT_IN: tuple[type[Oracle], ...] = (
    Exceptions, Requests, Pages, Links, Leaks, DeadControls, Totals, Writes, Searches,
    Tables, Refusals, BlockedControls, Contrast, Layout, Accessibility,
)  # fmt: skip
OPT_IN: tuple[type[Oracle], ...] = (OutsideLinks,)
KINDS = {kind: oracle for oracle in (*BUILT_IN, *OPT_IN) for kind in oracle.kinds}
