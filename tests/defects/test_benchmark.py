import csv
from pathlib import Path

import pytest

from tests.commands import Command, rlbdd

SCORE = Path(__file__).parents[2] / "scripts/score_defects.py"


@pytest.mark.extended
def test_a_read_only_audit_of_the_content_site_is_scored(tmp_path):
    audit = ("run", "--read-only", "site=campus", "agent=heuristic", "mlflow.enabled=false")
    assert rlbdd(tmp_path, *audit, "site.defects=main", "out=runs/a").status == 0
    assert rlbdd(tmp_path, *audit, "out=runs/b").status == 0
    assert Command(tmp_path, "runs", "--csv", "s.csv", program=(SCORE,)).finish().status == 0
    planted, clean = csv.DictReader((tmp_path / "s.csv").read_text().splitlines())
    assert (planted["missed"], planted["unmatched"]) == ("fall_break_in_spring", "")
    assert clean["reports"] == "0"
