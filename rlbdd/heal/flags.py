"""The flags of `rlbdd heal`."""

import argparse
from pathlib import Path

from rlbdd.core.flags import REPEATED, Parser, add_browser, add_getting_in

BUDGET = 600


def count(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd heal",
        description="Mend the steps that a redesign has broken, and find the When of a scenario "
        "that has none. Assertions and entered data stay as they are. "
        "Exploring creates data: use a test instance.",
        epilog="exit status: 0 every scenario passes or is healed; 1 a regression, or one that is "
        "not healed; 2 bad input, or the site or browser is not there",
    )
    add = parser.add_argument
    add("features", metavar="FEATURES", nargs="+", help="files, or a features or run folder")
    add("--url", metavar="URL", required=True, help="the site")
    add("--out", metavar="DIR", type=Path, required=True, help="for features/, a diff and a report")
    add(
        "--budget",
        metavar="N",
        type=count,
        default=BUDGET,
        help="actions to search with, a scenario",
    )
    add("--reset", metavar="COMMAND", help="a shell command that puts the site's data back")
    add("--data", metavar="LABEL=VALUE", help="for a field that is newly required", **REPEATED)
    add = parser.add_argument_group("doing no harm").add_argument
    add("--allow", metavar="ORIGIN|LABEL", help="a further origin or harmful control", **REPEATED)
    add("--avoid", metavar="LABEL", help="a further control to leave alone", **REPEATED)
    add("--yes", action="store_true", help="agree to create data on a host that is not loopback")
    add_browser(parser)
    add_getting_in(parser)
    return parser
