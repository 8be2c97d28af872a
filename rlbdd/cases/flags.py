"""The flags of `rlbdd check`."""

import argparse
from pathlib import Path

from rlbdd.core.flags import Parser, add_browser, add_getting_in


def parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd check",
        description="Carry out a written test case, judge what it expects, and save it as Gherkin "
        "if it passes. It does what the case says: use a test instance.",
        epilog="exit status: 0 passed; 1 failed; 2 bad input, or no site or browser; 3 undecided",
    )
    add = parser.add_argument
    add("case", metavar="CASE", type=Path, help="JSON, YAML, CSV, Markdown or text, or a folder")
    add("--url", metavar="URL", required=True, help="where to start")
    add("--user", metavar="NAME", help="sign in first; the password comes from RLBDD_PASSWORD")
    add("--out", metavar="DIR", type=Path, help="for the results (default: a new folder in runs/)")
    add("--reset", metavar="COMMAND", help="puts the site's data back, before each case and replay")
    add("--no-replay", action="store_true", help="do not run a saved scenario to verify it")
    add("--yes", action="store_true", help="agree to change data on a host that is not loopback")
    add = parser.add_argument_group("with a language model").add_argument
    add(
        "settings", metavar="KEY=VALUE", nargs="*", default=[], help="agent=NAME, and model.KEY=..."
    )
    add("--judge", action="store_true", help="have it state a check where the rules are undecided")
    add_getting_in(parser)
    add_browser(parser)
    return parser
