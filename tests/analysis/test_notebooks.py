"""The notebooks run, with no browser, on small studies and on the committed ones."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from rlbdd.analysis import FIGURES, Study
from tests.analysis.made_up import write_study

REPO = Path(__file__).parents[2]
NOTEBOOKS = REPO / "notebooks"


@pytest.fixture(params=["made up", pytest.param("committed", marks=pytest.mark.extended)])
def results(request, tmp_path, monkeypatch):
    monkeypatch.delenv("RLBDD_RESULTS", raising=False)
    if request.param == "committed":
        return REPO / "results"
    tasks = [("shop", "order"), ("shop", "review")]
    for name, tried in (("ablations", tasks[:1]), ("other", tasks)):
        runs = write_study(tmp_path / "runs" / name, ["dqn", "random"], tried, 3, budget=200)
        (tmp_path / name).mkdir()
        for file, text in Study(runs).tables.as_files().items():
            (tmp_path / name / file).write_text(text)
    monkeypatch.setenv("RLBDD_RESULTS", str(tmp_path))
    return tmp_path


def executed(name):
    """All the text that the notebook shows, and how many pictures."""
    notebook = nbformat.read(NOTEBOOKS / name, as_version=4)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": NOTEBOOKS}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    shown = [output.get("data", {}) for output in outputs]
    text = [each.get("text", "") for each in outputs] + [e.get("text/html", "") for e in shown]
    return "\n".join(text), sum("image/png" in each for each in shown)


def test_the_agents_notebook_shows_every_arm_and_figure(results):
    text, pictures = executed("agents.ipynb")
    study = Study(results / "ablations")
    assert study.census in text
    assert all(f"<td>{arm}</td>" in text for arm in study.agents)
    assert "welch_p_holm" in text
    assert pictures == len(FIGURES)


def test_the_studies_notebook_shows_each_other_study(results):
    text, pictures = executed("studies.ipynb")
    others = [path.parent for path in results.glob("*/runs.csv") if path.parent.name != "ablations"]
    assert f"Studies: {len(others)}" in text
    assert all(Study(folder).census in text for folder in others)
    assert pictures == len(others)


def test_notebooks_are_stored_without_outputs():
    notebooks = [nbformat.read(path, as_version=4) for path in NOTEBOOKS.glob("*.ipynb")]
    assert len(notebooks) == 2
    assert not any(cell.get("outputs") for each in notebooks for cell in each.cells)
