"""`rlbdd heal`."""

import argparse
from contextlib import closing

from rlbdd.bdd.files import FeatureFile, read_features, refuse_unknown_steps
from rlbdd.browser.setup import Setup
from rlbdd.core.consent import ask_consent
from rlbdd.core.console import say, short_path
from rlbdd.core.flags import pairs
from rlbdd.core.output import claimed
from rlbdd.heal.output import DIFF, HealedFolder, has_steps_of_its_own, totals
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site

_COLOURS = {"passed": "dim", "healed": "green", "completed": "green", "skipped": "yellow"}


def run(options: argparse.Namespace) -> int:
    site = Site("web", options.url, reset_command=options.reset)
    data = pairs("--data", options.data, "=", "LABEL=VALUE")
    files = read_features(options.features, strict=False)
    for file in (each for each in files if not has_steps_of_its_own(each)):
        refuse_unknown_steps(file, file.scenarios)
    output = HealedFolder(options.out, options.features, files)
    with claimed(options.out):
        return _heal(files, site, data, output, options)


def _heal(
    files: list[FeatureFile],
    site: Site,
    data: dict[str, str],
    output: HealedFolder,
    options: argparse.Namespace,
) -> int:
    ask_consent(site.url, options.yes, "healing")
    session = Setup.from_flags(site.url, options).session()
    stage = HealingSite(session, site, options.budget, options.allow, options.avoid, data)
    past = PastRepairs()
    healings = [FileHealing(stage, past, file) for file in files]
    try:
        with closing(session.browser):
            for healing in healings:
                for number in healing:
                    _tell(healing, number)
    except BaseException:
        if any(each.results for each in healings):  # what has been healed is kept
            output.save(site.url, healings)
        raise
    output.save(site.url, healings)
    counts = totals(healings)
    said = ", ".join(f"{count} {status}" for status, count in counts.items() if count)
    say(f"\n{said or 'No scenario'}. The features are in {short_path(output.features)}.", "bold")
    if any(each.file is not each.original for each in healings):
        say(f"Read {short_path(output.path / DIFF)} before you keep them.")
    return int(bool(counts["regression"] or counts["unhealed"]))


def _tell(healing: FileHealing, number: int) -> None:
    scenario, result = healing.original.scenarios[number], healing.results[number]
    where = f"{short_path(healing.file.path)}:{scenario.example_line or scenario.line}"
    say(f"{result.status:10} {scenario.name} ({where})", _COLOURS.get(result.status, "red"))
    if result.failed or result.status == "skipped":
        say(f"    {result.cause}")
    for change in result.changes:
        if change.old == change.new:
            say(f"    ^ {change.new} (now earlier)")
            continue
        if change.old:
            say(f"    - {change.old}")
        if change.new:
            say(f"    + {change.new}" + " (a guess, which the outcome bears out)" * change.guess)
    if result.note:
        say(f"    {result.note}")
