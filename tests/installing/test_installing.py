"""Both distributions, built, and installed by pip in new environments outside the project."""

import shutil
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.commands import QUICK, Command, ordering, read_json
from tests.shop import PASSWORD, USER

FEATURE = f"""Feature: Shop
  Background:
    Given I am signed in as "{USER}"

  Scenario: Browse
    When I follow "Products"
    Then I see "Kettle"

  @failing
  Scenario: Upload, and show a secret
    Given I am on "/upload"
    When I attach "sample.png" to "Photo"
    Then I see "Uploaded"
"""


class Environment:
    def __init__(self, folder):
        self.folder, self._venv = folder, folder / "venv"
        subprocess.run([sys.executable, "-m", "venv", self._venv], check=True)

    def run(self, program, *arguments):
        command = [self._venv / "bin" / program, *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def pip(self, *arguments):
        done = self.run("python", "-m", "pip", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def megabytes(self):
        return sum(each.lstat().st_size for each in self._venv.rglob("*")) / 1e6

    def can_explore(self):
        done = self.run("python", "-m", "rlbdd", "explore", "--help")
        assert done.returncode == 0 or "pip install" in done.stderr, done.stderr
        return done.returncode == 0


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    yield Environment(tmp_path)
    shutil.rmtree(tmp_path / "venv")


@pytest.fixture(scope="module")
def repository(tmp_path_factory, pytestconfig):
    """The source as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    shipped = ["pyproject.toml", ".gitignore", "README.md", "conf", "packaging", "rlbdd"]
    subprocess.run(["cp", "-R", *shipped, folder], cwd=pytestconfig.rootpath, check=True)
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Source"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)
    return folder


def replay_from_git(repository):
    # Older releases of pip refuse this form unless the URL has a host.
    return f"rlbdd-replay @ git+file://localhost{repository}#subdirectory=packaging/replay"


@pytest.mark.browser
def test_the_replay_wheel_holds_all_that_a_scenario_needs(shop, tmp_path, pytestconfig):
    build = [sys.executable, "-m", "build", "--wheel", "-o", tmp_path, "packaging/replay"]
    subprocess.run(build, cwd=pytestconfig.rootpath, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    (tmp_path / "shop.feature").write_text(FEATURE)
    installed = tmp_path / (tmp_path / "rlbdd_replay.pth").read_text().splitlines()[-1]
    replay = ("replay", tmp_path / "shop.feature", "--url", shop.url, "--name", "Browse")
    assert Command(installed, *replay).finish().status == 0
    assert "rlbdd-replay" in Command(installed, "run", "--help").finish().err


@pytest.mark.extended
def test_replay_from_git_is_small_and_runs_features_itself_and_under_behave(
    environment, repository, shop, tmp_path
):
    empty = environment.megabytes()
    environment.pip("install", replay_from_git(repository))
    assert environment.megabytes() - empty < 100

    shop.pages["/upload"] = f"<p>Password: {PASSWORD}</p><label>Photo <input type=file></label>"
    (tmp_path / "features/steps").mkdir(parents=True)
    (tmp_path / "features/steps/all.py").write_text("import rlbdd.bdd.steps")
    (tmp_path / "features/shop.feature").write_text(FEATURE)
    flags = ("--url", shop.url, "--junit", "report.xml", "--jobs", "2", "--timeout", "3")
    done = environment.run("rlbdd", "replay", "features", *flags)
    assert (done.returncode, done.stderr) == (1, "")
    assert "1 passed, 1 failed" in done.stdout and ':13: Then I see "Uploaded"' in done.stdout
    assert len(list(ElementTree.parse(tmp_path / "report.xml").iter("testcase"))) == 2
    (picture,) = tmp_path.glob("replay-failures/*.jpg")
    assert Image.open(picture).format == "JPEG"
    assert "Uploaded" in picture.with_suffix(".html").read_text()

    done = environment.run("behave", "-D", f"base_url={shop.url}", "--tags", "not @failing")
    assert done.returncode == 0 and "1 scenario passed" in done.stdout


@pytest.mark.extended
def test_replay_installs_from_its_sdist(environment, repository, tmp_path):
    build = [sys.executable, "-m", "build", "--sdist", "-o", tmp_path, "packaging/replay"]
    subprocess.run(build, cwd=repository, check=True, capture_output=True)
    environment.pip("install", next(tmp_path.glob("*.tar.gz")))
    assert environment.run("python", "-c", "import rlbdd.bdd.steps").returncode == 0
    assert not environment.can_explore()


@pytest.mark.extended
def test_the_full_package_from_git_explores_beside_replay_and_either_can_be_removed(
    environment, repository, shop, tmp_path
):
    environment.pip("install", "--no-compile", f"git+{repository.as_uri()}")
    environment.pip("install", replay_from_git(repository))
    assert environment.can_explore()
    environment.pip("uninstall", "--yes", "rlbdd-replay")

    arguments = ordering(shop, *QUICK, "agent=heuristic", "--first")
    done = environment.run("python", "-m", "rlbdd", *arguments)
    assert done.returncode == 0, done.stderr
    assert read_json(tmp_path / "out")["scenarios"] == 1

    environment.pip("install", repository / "packaging/replay")
    environment.pip("uninstall", "--yes", "rlbdd")
    assert not environment.can_explore()
    done = environment.run("python", "-m", "rlbdd", "replay", "out", "--url", shop.url)
    assert done.returncode == 0, done.stdout
