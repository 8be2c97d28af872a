"""What a sweep tells the person at the terminal, and how it ends."""

import shlex
from pathlib import Path

from rlbdd.core.console import counted, say, short_path
from rlbdd.core.errors import RunsFailed, UsageError
from rlbdd.core.formats import read_stored_json
from rlbdd.run.folder import FAILURE


def tally(sweep: Path, launch: str) -> None:
    """A run that missed its goal is a result. One that failed makes the sweep fail."""
    failed = {each.parent: read_stored_json(each) for each in sweep.glob(f"*/{FAILURE}")}
    done = [each for each in sweep.glob("*/summary.json") if each.parent not in failed]
    reached = sum(bool(read_stored_json(each).get("goal_reached")) for each in done)
    say(f"{counted(len(done), 'run')} done, of which {reached} reached the goal.", "bold")
    if done:
        say(f"Compare them: rlbdd analyze {shlex.quote(short_path(sweep))}")
    own = [failure for failure in failed.values() if failure.get("launch") == launch]
    for folder in (folder for folder, failure in failed.items() if failure not in own):
        say(f"{short_path(folder)} failed under an earlier command: delete it if it is not wanted.")
    if own:
        first = max(own, key=lambda failure: bool(failure["bad_input"]))
        kind = UsageError if first["bad_input"] else RunsFailed
        raise kind(f"{counted(len(own), 'run')} failed: {first['error']}")
