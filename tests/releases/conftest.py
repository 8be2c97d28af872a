import shutil

import pytest

from tests.releases.release import PROJECT


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy of the user's folder, as the release left it."""
    monkeypatch.setenv("RLBDD_PASSWORD", "made-up-4-tests")
    return shutil.copytree(PROJECT, tmp_path / "project")
