import csv
from pathlib import Path

import pytest

from tests.commands import Command, adding, rlbdd

pytestmark = pytest.mark.browser

SCRIPT = Path(__file__).parents[2] / "scripts/manual_work.py"


def test_the_lines_of_a_real_run_are_counted(shop, tmp_path):
    settings = ("agent=heuristic", "--first", "mlflow.enabled=false", "replays=1", "routes=1")
    assert rlbdd(tmp_path, *adding(shop, *settings)).status == 0
    assert Command(tmp_path, ".", "--csv", "lines.csv", program=(SCRIPT,)).finish().status == 0
    (row,) = csv.DictReader((tmp_path / "lines.csv").read_text().splitlines())
    (feature,) = tmp_path.glob("out/features/*.feature")
    steps = [each for each in feature.read_text().splitlines() if each.startswith("    ")]
    assert (row["passes"], row["lines_by_hand"]) == ("1", "2")
    assert 0 < int(row["lines_asserting"]) < int(row["lines_generated"]) == len(steps)
