"""Replay a run's defect scenarios from their text, with the planted defects and without.

usage: python scripts/replay_defects.py RUN_FOLDER...

Each should fail on the site as it was run, and pass on the clean one. Data is reset before each.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from rlbdd.bdd.feature import read_feature
from rlbdd.bdd.phrases import phrase
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.access import Access
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.session import Session
from rlbdd.config.building import build


def endings(stated: dict[str, Any], files: list[Path]) -> Iterator[str]:
    with build("site", stated) as site, closing(Chrome()) as browser:
        browser.access = Access(site.url, site.user, site.password)
        for file in files:
            (steps,) = read_feature(file.read_text(encoding="utf-8"))
            player = Player(Session(browser), site.url, browser.timeout)
            if site.resettable:
                site.reset()
            ending = "passes"
            for step in steps:
                try:
                    player.play(step)
                except StepFailed:
                    ending = "fails" if step is steps[-1] else f"stops at `{phrase(step)}`"
                    break
            yield ending


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    for folder in parser.parse_args().folders:
        site = json.loads((folder / "config.json").read_bytes())["site"]
        files = sorted((folder / "defects").glob("*.feature"))
        as_run = list(endings(site, files))
        is_planted = site.get("defects")
        clean = list(endings(site | {"defects": None}, files)) if is_planted else as_run
        for file, first, second in zip(files, as_run, clean, strict=True):
            print(f"{file}: {first}" + f"; clean, it {second}" * bool(is_planted))
        passing = f", and {clean.count('passes')} pass on the clean site" * bool(is_planted)
        print(f"{folder}: {as_run.count('fails')} of {len(files)} fail{passing}")


if __name__ == "__main__":
    main()
