"""The `rlbdd` command. Heavy modules are imported by the commands, so that help is instant."""

import argparse
import atexit
import errno
import gc
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from rlbdd import __version__
from rlbdd.core.errors import BrowserFault, GoalMissed, RunsFailed, UsageError
from rlbdd.core.flags import REPEATED, Parser, add_getting_in
from rlbdd.core.privacy import keep_out, tokens_in

_INTERRUPTED = 130
_EPILOG = """examples:
  rlbdd run agent=dqn site=invoiceninja
  rlbdd explore http://localhost:8000 --fail-on high
  rlbdd explore http://localhost:8000 --goal "Create an invoice for Acme" --until "Invoice saved"

exit status: 0 done; 1 goal not reached, a test failed, or a defect to fail on;
  2 bad input, or the site or browser is not there; 3 a case is undecided"""


def _commands() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd",
        description="Explore a web application and leave Gherkin tests.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"rlbdd {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("run", help="run a site's task: [-m] KEY=VALUE...")
    commands.add_parser(
        "explore", help="hunt defects, or reach a goal, on any site: URL [--goal ...]"
    )
    commands.add_parser("record", help="do a deed by hand, and get its scenario: URL [--goal ...]")
    commands.add_parser("replay", help="run features: FEATURES --url URL [--junit FILE]")
    commands.add_parser("export", help="write features for Playwright: FEATURES --to ... --out DIR")
    commands.add_parser("heal", help="mend features after a redesign: FEATURES --url URL --out DIR")
    commands.add_parser("check", help="run a test case that a person wrote: CASE --url URL")
    commands.add_parser("study", help="run or resume the runs of a study file: FILE [--jobs N]")
    commands.add_parser("train", help="train one network on many sites and tasks: FILE [--jobs N]")
    commands.add_parser("train-language", help="train the text model: FOLDER")
    commands.add_parser("analyze", help="statistics and figures from any folder of runs: FOLDER")
    commands.add_parser("serve", help="start a bundled site and keep it running: site=NAME")
    commands.add_parser("sign-in", help="sign in by hand and save the session: URL --save FILE")
    return parser


def _sign_in_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd sign-in",
        description="Open a browser, let you sign in, and save its cookies and storage "
        "for `rlbdd explore --session FILE`.",
    )
    parser.add_argument("url", metavar="URL")
    parser.add_argument("settings", metavar="KEY=VALUE", nargs="*", default=[])
    parser.add_argument("--save", metavar="FILE", required=True)
    return parser


def _study_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd study",
        description="Run each variant of a study on its tasks and seeds. "
        "The same command resumes it, and tries failed runs again.",
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="such as experiments/sites.yaml")
    add("settings", metavar="KEY=VALUE", nargs="*", default=[], help="for every run, or for Hydra")
    add("--jobs", metavar="N", type=int, default=1, help="runs at a time")
    add("--seeds", metavar="N,N", help="only these of its seeds, to share it between machines")
    add("--split", choices=("train", "dev", "sealed"), help="of a benchmark (default: dev)")
    add("--out", metavar="DIR", help="the folder of its runs (default: runs/NAME)")
    add("--config-dir", metavar="DIR", help="a folder with config files of your own")
    return parser


def _analyze_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd analyze", description="Compare runs: tables, tests, intervals and figures."
    )
    add = parser.add_argument
    add("folder", metavar="FOLDER", type=Path, help="run folders at any depth, or collected tables")
    add("--out", metavar="DIR", type=Path, help="default: FOLDER/analysis")
    add("--baseline", metavar="NAME", action="append", default=[], help="an arm to test against")
    return parser


def _explore_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd explore",
        description="Reach a goal on a running site and write the way there as Gherkin. "
        "With no goal, cover the site and hunt defects. "
        "Exploring creates data: use a test instance.",
    )
    add = parser.add_argument
    add("url", metavar="URL", help="where to start, or a file with an address on each line")
    add("settings", metavar="KEY=VALUE", nargs="*", default=[], help="as for `rlbdd run`")
    add("--goal", metavar="SENTENCE", help='what to do, such as "Create an invoice for Acme"')
    add("--goals", metavar="FILE", help="several, one on each line: they make a suite")
    _add_run_flags(parser)
    add("--first", action="store_true", help="stop exploring at the first success")
    add = parser.add_argument_group("defects").add_argument
    add("--audit", action="store_true", help="look as hard for defects as with no goal")
    add("--review", action="store_true", help="have a language model read the pages afterwards")
    add("--outside-links", action="store_true", help="check links to other sites too, slowly")
    add("--known", metavar="FILE", help="defects not to report: a defects.json, or a list")
    add("--fail-on", choices=("low", "medium", "high"), help="exit with 1 on so severe a defect")
    add = _add_harm_flags(parser).add_argument
    add("--read-only", action="store_true", help="send nothing but GET and HEAD, sign-in aside")
    add_getting_in(parser)
    return parser


def _record_parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="rlbdd record",
        description="Open a window, let you do a deed in it, and write that as a shrunk, asserted "
        "and replayed scenario. Replaying creates data: use a test instance.",
    )
    add = parser.add_argument
    add("url", metavar="URL", help="where to start")
    add("settings", metavar="KEY=VALUE", nargs="*", default=[], help="as for `rlbdd run`")
    add("--goal", metavar="SENTENCE", help="the agent goes as far as it can, and then hands over")
    _add_run_flags(parser)
    _add_harm_flags(parser)
    add_getting_in(parser)
    of_exploring = vars(_explore_parser().parse_args([""]))
    del of_exploring["url"], of_exploring["settings"]
    parser.set_defaults(**of_exploring)
    return parser


def _add_run_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--until", metavar="TEXT", help="text that appears at the goal (default: inferred)")
    add("--until-url", metavar="GLOB", help="the address that it ends on")
    add("--until-element", metavar="CSS", help="an element that appears then")
    add("--until-download", metavar="GLOB", help="the name of a file that is downloaded then")
    add("--verify", metavar="COMMAND", help="exits with 0 if the site's data bears the deed out")
    add("--after", metavar="FEATURE[:LINE|NAME]", help="begin where this scenario ends")
    add("--memory", metavar="DIR", help="keep what is learned of the site there, for later goals")
    add("--data", metavar="LABEL=VALUE", action="append", default=[], help="a value for a field")
    add("--user", metavar="NAME", help="sign in first; the password comes from RLBDD_PASSWORD")
    add("--budget", metavar="N", type=int, help="browser actions to explore with")
    add("--out", metavar="DIR", help="the run folder (default: a new one in runs/)")
    add("--config-dir", metavar="DIR", help="a folder with config files of your own")


def _add_harm_flags(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("doing no harm")
    add = group.add_argument
    add("--reset", metavar="COMMAND", help="restores the site's data, which may then be changed")
    add("--disposable", action="store_true", help="any of the site's data may be changed")
    add("--allow", metavar="ORIGIN|LABEL", help="a further origin or harmful control", **REPEATED)
    add("--avoid", metavar="LABEL", help="a further control to leave alone", **REPEATED)
    add("--allow-request", metavar="PATTERN", help='such as "POST /api/search*"', **REPEATED)
    add("--rate", metavar="N", type=float, help="at most N requests a second, on average")
    add("--yes", action="store_true", help="agree to create data on a host that is not loopback")
    return group


_PARSERS = {
    "explore": _explore_parser,
    "record": _record_parser,
    "study": _study_parser,
    "analyze": _analyze_parser,
    "sign-in": _sign_in_parser,
}


# Each of these has `flags.parser()`, and `command.run(options)`, which gives the exit status.
_PACKAGES = {
    "replay": "rlbdd.replay",
    "export": "rlbdd.export",
    "heal": "rlbdd.heal",
    "check": "rlbdd.cases",
    "train": "rlbdd.training",
    "train-language": "rlbdd.training.wording",
}


def _dispatch(arguments: Sequence[str]) -> int:
    command, rest = _commands().parse_args(arguments[:1]).command, arguments[1:]
    if command not in ("replay", "export") and not find_spec("rlbdd.run"):  # as in rlbdd-replay
        raise UsageError(
            f"`rlbdd {command}` is not part of rlbdd-replay: `pip uninstall rlbdd-replay`, then "
            "install the full package with `pip install git+URL`, where URL is rlbdd's repository."
        )
    if package := _PACKAGES.get(command):
        options = import_module(f"{package}.flags").parser().parse_intermixed_args(rest)
        run = import_module(f"{package}.command").run
        if command == "check" and (options.settings or options.judge):
            from rlbdd.llm.checking import model_tester

            return int(run(options, model_tester))
        return int(run(options))
    parser = _PARSERS.get(command)
    options = parser().parse_intermixed_args(rest) if parser else argparse.Namespace()
    options.arguments = arguments
    if command == "analyze":
        from rlbdd.analysis.command import analyze

        analyze(options.folder, options.out, options.baseline)
    else:
        from rlbdd.cli import commands

        getattr(commands, command.replace("-", "_"))(options if parser else rest)
    return 0


def _complain(message: str) -> None:
    from rlbdd.core.console import warn

    warn(message)


def main(arguments: Sequence[str] | None = None) -> int:
    # Searching the libraries' objects for cycles would take seconds, at the start and at the end.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    arguments = sys.argv[1:] if arguments is None else arguments
    addresses = (each for argument in arguments for each in re.findall(r"\S*\?\S+", argument))
    keep_out(token for each in addresses for token in tokens_in(each))
    try:
        return _dispatch(arguments)
    except GoalMissed:
        return 1
    except (UsageError, RunsFailed) as error:
        _complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except BrowserFault as fault:
        _complain(
            f"The browser failed ({fault}): try the site in it by hand. For a very large or slow "
            "page, raise the time-out (browser.timeout, or --timeout)."
        )
        return 2
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        where = error.filename or "A file"
        _complain(f"{where} cannot be written ({error.strerror}): make room, and run this again.")
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
