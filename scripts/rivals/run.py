"""Runs an outside tool against a site for a fixed wall time, to compare it with rlbdd.

python scripts/rivals/run.py gremlins --seconds 300 --out runs/g site=ledger site.defects=main
"""

import argparse
import json
import sys
import time
from collections import Counter
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from bombadil import Bombadil
from finds import Finds
from gremlins import Gremlins
from stage import DEAD_END, LEFT, Stage

from rlbdd.browser.base import LoadFailed
from rlbdd.browser.devtools import CommandFailed
from rlbdd.config.compose import composed
from rlbdd.config.settings import Settings
from rlbdd.core.console import say, warn
from rlbdd.core.errors import BrowserFault, PageHung, UsageError
from rlbdd.core.schemas import checked
from rlbdd.run.plan import build_site
from rlbdd.sites.environments import node_modules

TOOLS: dict[str, type[Gremlins | Bombadil]] = {"gremlins": Gremlins, "bombadil": Bombadil}
_NO_WAY_IN = (UsageError, LoadFailed, BrowserFault, CommandFailed)


def keep_playing(rival: Gremlins | Bombadil, stage: Stage, seconds: float) -> list[str]:
    """Notes on the restarts. The clock starts once signed in, and runs on through them."""
    stage.enter()
    deadline, troubles, notes = time.monotonic() + seconds, Counter[str](), []
    while time.monotonic() < deadline:
        try:
            trouble = rival.play(deadline)
        except (BrowserFault, CommandFailed) as fault:
            trouble = "stalled" if isinstance(fault, PageHung) else "crashed"
            stage.close_browser()
        if time.monotonic() >= deadline:
            break
        troubles[trouble] += 1
        if trouble in (LEFT, DEAD_END) and stage.is_open:
            continue
        try:
            stage.enter()
        except _NO_WAY_IN as error:  # the rival may have changed the account
            stage.close_browser()
            if stage.site.resettable:
                stage.site.reset()
                notes.append(f"The site's data were reset, as signing in failed: {error}")
            try:
                stage.enter()
            except _NO_WAY_IN as last:
                notes.append(f"Ended {deadline - time.monotonic():.0f} s early: {last}")
                warn(notes[-1])
                break
    return [f"Restarts because it {why}: {count}." for why, count in troubles.items()] + notes


def run(tool: str, seconds: int, seed: int, out: Path, overrides: list[str]) -> None:
    resolve, choices = composed(overrides, None)
    settings = checked(Settings, resolve({"out": str(out)}))
    start = next(iter(settings.start), None) if isinstance(settings.start, list) else settings.start
    modules, finds = node_modules("rivals", Path(__file__).parent), Finds()
    out.mkdir(parents=True, exist_ok=True)
    with (
        build_site(settings, choices["site"]) as site,
        closing(Stage(site, settings.browser, start)) as stage,
    ):
        rival = TOOLS[tool](stage, finds, modules, seed)
        notes = [*rival.notes, *keep_playing(rival, stage, seconds)]
    defects = [asdict(each) for each in finds.distinct.values()]
    summary = {"site": site.name, "agent": tool, "seed": seed, "seconds": seconds}
    files = {
        "defects.json": {"defects": defects, "notes": notes},
        "summary.json": summary | {"actions": rival.actions},
    }
    for name, content in files.items():
        (out / name).write_text(json.dumps({"format": 1, **content}, indent=2) + "\n")
    say(f"{tool} on {site.name}: {rival.actions} actions, {len(defects)} finds, in {out}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", choices=TOOLS)
    parser.add_argument("--seconds", type=int, required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="as for rlbdd run")
    asked = parser.parse_intermixed_args()
    if asked.seconds <= 0:
        parser.error("--seconds must be positive")
    try:
        run(asked.tool, asked.seconds, asked.seed, asked.out, asked.overrides)
    except (UsageError, LoadFailed) as error:
        warn(str(error))
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
