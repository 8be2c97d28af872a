"""Where the files of release 6f5903a are, and how they were asked for."""

from pathlib import Path

DOCUMENTED = Path(__file__).parent / "6f5903a" / "documented"
PROJECT = Path(__file__).parent / "6f5903a" / "project"
# The arguments that make.py gave to it.
OWN = ("run", "--config-dir", "mine", "mlflow.enabled=false")
BOARD = (*OWN, "site=board")
SMALL = ("agent.hidden=4", "routes=1", "evaluate=false")
HUNT = (*BOARD, "site.faulty=true", "task=none", "reward=[curiosity,defects]", "agent=heuristic")
HUNT += ("+oracles.filler._target_=mine.Filler",)


def contents(folder):
    files = (each for each in folder.rglob("*") if each.is_file() and each.name != ".lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def lines_of_steps(feature):
    lines = map(str.strip, feature.read_text().splitlines())
    return [each for each in lines if each.startswith(("Given ", "When ", "Then ", "And "))]
