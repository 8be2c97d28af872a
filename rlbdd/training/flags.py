"""The flags of `rlbdd train`."""

import argparse
from pathlib import Path

from rlbdd.core.flags import Parser


def parser() -> argparse.ArgumentParser:
    flags = Parser(
        prog="rlbdd train",
        description="Search for the goals of many tasks, and train one network on the routes "
        "found. The same command resumes it.",
    )
    add = flags.add_argument
    add("file", metavar="FILE", type=Path, help="such as experiments/training/shipped.yaml")
    add("--jobs", metavar="N", type=int, default=1, help="searches at a time")
    add("--out", metavar="DIR", type=Path, help="its folder (default: runs/NAME)")
    add("--without", metavar="SITE", action="append", default=[], help="leave this site out")
    add("--config-dir", metavar="DIR", help="a folder with config files of your own")
    return flags
