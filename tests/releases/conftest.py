import runpy
import shutil
from contextlib import ExitStack

import pytest

from tests.releases.release import PROJECT


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy of the user's folder, as the release left it."""
    monkeypatch.setenv("RLBDD_PASSWORD", "made-up-4-tests")
    return shutil.copytree(PROJECT, tmp_path / "project")


@pytest.fixture
def board(project):
    """Starts the user's site, until the test ends."""
    kind = runpy.run_path(project / "mine/board.py")["Board"]
    with ExitStack() as started:
        yield lambda **settings: started.enter_context(kind(**settings))
