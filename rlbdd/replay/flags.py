"""The flags of `rlbdd replay`."""

import argparse
from pathlib import Path

from rlbdd.core.flags import REPEATED, Parser, add_browser, add_getting_in


def parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd replay",
        description="Run features against a site. The password comes from RLBDD_PASSWORD.",
        epilog="exit status: 0 all passed; 1 a scenario failed; "
        "2 bad input, or the site or browser is not there",
    )
    add = parser.add_argument
    add("features", metavar="FEATURES", nargs="+", help="files, features folders or run folders")
    add("--url", required=True, help="the site, with its path prefix if it has one")
    add("--junit", metavar="FILE", type=Path, help="write the results as JUnit XML")
    add("--jobs", metavar="N", type=int, default=1, help="scenarios at a time, a browser for each")
    add("--tags", metavar="EXPRESSION", help="such as '@smoke and not @slow'", **REPEATED)
    add("--name", metavar="TEXT", help="in the name of a scenario or its feature", **REPEATED)
    add(
        "--screenshots",
        metavar="DIR",
        type=Path,
        help="for pictures and traces of failures (default: replay-failures)",
    )
    add("--no-trace", action="store_true", help="save the time of a screenshot after each step")
    add_getting_in(parser)
    add_browser(parser)
    return parser
