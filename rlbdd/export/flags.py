"""The flags of `rlbdd export`."""

import argparse
from pathlib import Path

from rlbdd.core.flags import REPEATED, Parser


def parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd export",
        description="Write features as a Playwright project, which runs without rlbdd.",
        epilog="exit status: 0 written; 2 bad input, or a step that cannot be exported",
    )
    add = parser.add_argument
    add("features", metavar="FEATURES", nargs="+", help="files, features folders or run folders")
    add("--to", required=True, choices=("playwright-ts", "playwright-python"))
    add("--out", metavar="DIR", type=Path, required=True, help="the project's folder")
    add("--tags", metavar="EXPRESSION", help="such as '@smoke and not @slow'", **REPEATED)
    add("--name", metavar="TEXT", help="in the name of a scenario or its feature", **REPEATED)
    return parser
