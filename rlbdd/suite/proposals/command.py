"""After a hunt: writes the proposed goals, and says the command that makes a suite of them."""

import argparse
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from hydra.core.override_parser.types import Quote, QuotedString

from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import place
from rlbdd.core.console import counted, say, short_path
from rlbdd.run.exploring import Exploration
from rlbdd.run.folder import PROPOSED
from rlbdd.run.memory import read_memory, write_memory
from rlbdd.suite.proposals.choosing import Proposal, Proposer
from rlbdd.suite.proposals.offers import Offers

_BUDGET = 60  # for a goal whose route is known, with room to mend it
_HEADING = """\
# Goals that the site offers. Reword, add or delete any. A line of tags is for the line below it.
# Give this file to `rlbdd explore URL --goals`, with the `--memory` that the hunt has named.
"""
_FLAGS = {
    "goals": "--goals", "memory": "--memory", "defects.known": "--known", "budget": "--budget",
    "out": "--out",
}  # fmt: skip
_SETTING = re.compile(r"[+~]*([\w./@]+)=")
_OF_A_HUNT = re.compile(r"task|reward|writes|start|routes|review\..*|defects\.(?!fail_on).*")


def propose(hunt: Exploration, arguments: Sequence[str]) -> None:
    """`arguments` are those that the hunt was started with, from `explore` or `run` on."""
    maze, sights, folder = hunt.loop.maze, hunt.watcher.sights, hunt.folder
    entrance, url = maze.entrance, maze.entrance.site.url
    offers = Offers(sights, maze.values, maze.guards, not entrance.has_a_lobby)
    if not (proposals := Proposer(offers, entrance.is_free).proposals()):
        return
    memory = Path(hunt.settings.memory or folder.path / PROPOSED)
    atlas = read_memory(memory, url)
    # Every later goal ranks each page again, so one of each kind must do.
    kinds: dict[str, Route] = {}
    for route in offers.routes:
        kinds.setdefault(place(route[-1].after.url), route)
    atlas.add(kinds.values())
    atlas.values = maze.values
    atlas.known_routes |= {each.sentence: each.trail for each in proposals}
    write_memory(memory, url, atlas)
    goals = folder.write(f"{PROPOSED}/goals.txt", goals_file(proposals))
    ours = {"goals": short_path(goals), "memory": short_path(memory)}
    if any(folder.read_json("defects.json").get(each) for each in ("defects", "known")):
        ours["defects.known"] = short_path(folder.path / "defects.json")
    ours |= {"budget": str(_BUDGET), "out": short_path(folder.path / "suite")}
    say(f"Goals       {short_path(goals)} ({counted(len(proposals), 'goal')} that the site offers)")
    say(f"Suite       {shlex.join(['rlbdd', *suite_arguments(arguments, ours)])}")


def goals_file(proposals: Sequence[Proposal]) -> str:
    goals = (f"\n{' '.join(f'@{it}' for it in each.tags)}\n{each.sentence}\n" for each in proposals)
    return _HEADING + "".join(goals)


def suite_arguments(arguments: Sequence[str], ours: Mapping[str, str]) -> list[str]:
    """The hunt's, to get in and be guarded alike, with `ours` in place of those for hunting."""
    hunting = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in _FLAGS.values():
        hunting.add_argument(flag)
    for flag in ("--audit", "--review", "--outside-links"):
        hunting.add_argument(flag, action="store_true")
    rest, kept, end = hunting.parse_known_args(arguments)[1], list[str](), 0
    for before, each in zip(["", *rest], rest, strict=False):
        setting = _SETTING.match(each) if before != "--data" else None
        if not (setting and (setting[1] in _FLAGS or _OF_A_HUNT.fullmatch(setting[1]))):
            kept.append(each)
            end = len(kept) if setting else end
    if arguments[0] == "explore":
        flags = (text for key, value in ours.items() for text in (_FLAGS[key], value))
        return [*kept, *flags, "--first", "routes=1"]
    settings = (f"{key}={_for_hydra(value)}" for key, value in ours.items())
    end = end or len(kept)  # Hydra takes its settings in one stretch
    return [*kept[:end], *settings, "first=true", "routes=1", *kept[end:]]


def _for_hydra(value: str) -> str:
    is_plain = re.fullmatch(r"[\w./-]+", value, re.ASCII)
    return value if is_plain else str(QuotedString(value, Quote.single).with_quotes())
