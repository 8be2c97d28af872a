"""The `rlbdd` command. Heavy modules are imported by the commands, so that help is instant."""

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from rlbdd import __version__
from rlbdd.errors import GoalMissed, UsageError

_INTERRUPTED = 130
_EPILOG = """examples:
  rlbdd run agent=dqn site=invoiceninja
  rlbdd explore http://localhost:8000 --goal "Create an invoice for Acme" --until "Invoice saved"

exit status: 0 done; 1 goal not reached; 2 bad input, or the site or browser is not there"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}: see `{self.prog} --help`.")


def _commands() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="rlbdd",
        description="Explore a web application and leave Gherkin tests.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"rlbdd {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("run", help="run a site's task: [-m] KEY=VALUE...")
    commands.add_parser("explore", help="reach a goal on any site: URL --goal ... --until ...")
    commands.add_parser("serve", help="start a bundled site and keep it running: site=NAME")
    return parser


def _explore_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="rlbdd explore",
        description="Reach a goal on a running site and write the way there as Gherkin. "
        "Exploring creates data: use a test instance.",
    )
    add = parser.add_argument
    add("url", metavar="URL", help="where to start")
    add("settings", metavar="KEY=VALUE", nargs="*", default=[], help="as for `rlbdd run`")
    add("--goal", metavar="SENTENCE", help='what to do, such as "Create an invoice for Acme"')
    add("--until", metavar="TEXT", help="text that appears when the goal is reached")
    add("--until-url", metavar="GLOB", help="the address that it ends on")
    add("--until-element", metavar="CSS", help="an element that appears then")
    add("--data", metavar="LABEL=VALUE", action="append", default=[], help="a value for a field")
    add("--user", metavar="NAME", help="sign in first; the password comes from RLBDD_PASSWORD")
    add("--budget", metavar="N", type=int, help="browser actions to explore with")
    add("--first", action="store_true", help="stop exploring at the first success")
    add("--out", metavar="DIR", help="the run folder (default: a new one in runs/)")
    add("--config-dir", metavar="DIR", help="a folder with config files of your own")
    return parser


def _dispatch(arguments: Sequence[str]) -> None:
    command, rest = _commands().parse_args(arguments[:1]).command, arguments[1:]
    options = _explore_parser().parse_intermixed_args(rest) if command == "explore" else None
    from rlbdd import commands

    if options:
        commands.explore(options)
    elif command == "run":
        commands.run(rest)
    else:
        commands.serve(rest)


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        _dispatch(sys.argv[1:] if arguments is None else arguments)
    except GoalMissed:
        return 1
    except UsageError as error:
        from rlbdd.console import warn

        warn(str(error))
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
