"""The flags of `rlbdd train-language`."""

import argparse
from pathlib import Path

from rlbdd.core.flags import Parser


def parser() -> argparse.ArgumentParser:
    flags = Parser(
        prog="rlbdd train-language",
        description="Train the text model, and score it on examples that were held out.",
    )
    add = flags.add_argument
    add("folder", metavar="FOLDER", type=Path, help="such as experiments/wording")
    add("--out", metavar="DIR", type=Path, default=Path("runs/language"), help="its folder")
    add("--epochs", metavar="N", type=int, default=4, help="passes over the goals (default: 4)")
    add("--start-from", metavar="FILE", type=Path, help="weights that are trained further")
    add("--sealed", action="store_true", help="also score the sealed goals, in totals")
    add("--base", metavar="DIR", help="a folder with the base model, in place of a download")
    return flags
