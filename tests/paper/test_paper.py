"""The paper and the manual say what the committed tables say."""

import re
import shutil
from pathlib import Path

import pandas as pd
import pytest

from paper.build import build, inputs_of, tables_of
from paper.facts import facts_of
from paper.sources import Sources
from paper.tables import as_markdown

REPO = Path(__file__).parents[2]
PAPER = REPO / "paper"


@pytest.fixture(scope="module")
def sources():
    return Sources(REPO / "results")


@pytest.fixture
def copied(tmp_path):
    return shutil.copytree(REPO / "results", tmp_path / "results")


def change(file, rows, **columns):
    table = pd.read_csv(file, dtype=str, keep_default_na=False)
    table.loc[table.eval(rows), list(columns)] = list(columns.values())
    table.to_csv(file, index=False)


def test_the_paper_builds_and_the_committed_one_is_of_these_results(sources, tmp_path):
    build(sources, tmp_path / "paper.pdf")
    checksum = inputs_of(sources)["checksum"].encode()
    assert checksum in (tmp_path / "paper.pdf").read_bytes()
    assert checksum in (PAPER / "paper.pdf").read_bytes(), "run python -m paper.build"


def test_the_manual_has_the_main_tables(sources):
    manual = (REPO / "docs" / "results.md").read_text("utf-8")
    tables = tables_of(sources)
    stale = [
        it for it in ("targets", "headline", "ratios") if as_markdown(tables[it]) not in manual
    ]
    assert not stale, "copy them from python -m paper.build --markdown"


def test_the_text_has_no_figure_of_its_own():
    text = (PAPER / "paper.typ").read_text("utf-8")
    assert not re.findall(r"\S*\d\S*", re.sub(r"words: \d|95%", "", text))


def test_no_semicolon_follows_a_fact():
    """Typst takes it for the end of the expression, and drops it."""
    assert not re.findall(r"#facts\.[\w-]+;", (PAPER / "paper.typ").read_text("utf-8"))


def test_facts_and_verdicts_follow_the_tables(sources, copied):
    change(copied / "instances" / "runs.csv", "site == 'gitea'", instances_solved="0")
    changed = Sources(copied)
    before, after = facts_of(sources), facts_of(changed)
    moved = {name for name in before if before[name] != after[name]}
    assert moved == {"instances-real-dqn", "instances-real-heuristic"}
    verdicts = (tables_of(each)["targets"] for each in (sources, changed))
    [(was, now)] = [pair for pair in zip(*verdicts, strict=True) if pair[0] != pair[1]]
    assert "real applications" in now[0]
    assert (was[-1], now[-1]) == ("Yes", "No")


def test_a_study_with_a_run_that_failed_is_refused(copied):
    change(copied / "followup" / "runs.csv", "seed == '100'", status="failed")
    with pytest.raises(ValueError, match="Finish the study followup"):
        Sources(copied).study("followup")
