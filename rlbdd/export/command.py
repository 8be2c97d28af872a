"""`rlbdd export`."""

import argparse
import shlex

from rlbdd.bdd.files import read_features
from rlbdd.core.console import counted, say
from rlbdd.export.project import PRINTERS, project_of, write_project
from rlbdd.export.suites import Translation
from rlbdd.replay.selection import selected


def run(options: argparse.Namespace) -> int:
    tests = selected(read_features(options.features, strict=False), options.tags, options.name)
    files = project_of(Translation(tests), options.to)
    for name in write_project(files, options.out):
        say(f"{options.out / name} keeps your edits.")
    say(f"Exported {counted(len(tests), 'scenario')}. Set BASE_URL to the site's address, and run:")
    say(f"  cd {shlex.quote(str(options.out))} && {PRINTERS[options.to].COMMAND}")
    return 0
