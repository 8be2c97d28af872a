"""The commands of the manual's CI examples, run as a CI service would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.docs.manual import blocks
from tests.installing.test_installing import FEATURE, environment, repository  # noqa: F401


def job_of(service):
    """Its commands, the variables that it sets, and the folder that it keeps of a failure."""
    (text,) = (it.text for it in blocks("yaml") if it.page == "replay.md" and service in it.text)
    if service == ".gitlab-ci.yml":
        job = yaml.safe_load(text)["scenarios"]
        return job["script"], job["variables"], job["artifacts"]["paths"][0]
    job = yaml.safe_load(text)["jobs"]["scenarios"]
    commands = [each["run"] for each in job["steps"] if "run" in each]
    return commands, job["env"], job["steps"][-1]["with"]["path"]


def run_job(commands, folder, programs, **variables):
    (folder / "start-site").touch(0o755)  # the test's server runs already
    variables["PATH"] = f"{programs}{os.pathsep}{os.environ['PATH']}"
    script = ["bash", "-ec", "\n".join(commands)]
    return subprocess.run(
        script, cwd=folder, env=os.environ | variables, capture_output=True, text=True
    )


def with_features(folder, text):
    (folder / "features").mkdir(parents=True)
    (folder / "features/shop.feature").write_text(text)
    return folder


SERVICES = pytest.mark.parametrize("service", [".github/workflows", ".gitlab-ci.yml"])


@pytest.mark.browser
@SERVICES
def test_a_job_fails_with_a_screenshot_that_is_found_from_a_subfolder(
    service, shop, tmp_path, monkeypatch
):
    commands, variables, kept = job_of(service)
    shop.faults.add("help fails")
    failing = 'Scenario: Help\nWhen I follow "Help"\nThen nothing broke on the way\n'
    folder = with_features(tmp_path / "e2e", FEATURE.replace("@failing", "@unverified") + failing)
    is_gitlab = service == ".gitlab-ci.yml"
    monkeypatch.setenv("CI_PROJECT_DIR", str(tmp_path) * is_gitlab)
    commands = [each for each in commands if " install " not in each]
    done = run_job(commands, folder, Path(sys.executable).parent, SITE=shop.url)
    assert "SITE" in variables and done.returncode == 1 and "1 passed, 1 failed" in done.stdout
    path, trace = re.findall(r"\[\[ATTACHMENT\|(.+)\]\]", (folder / "report.xml").read_text())
    assert Path(trace) == Path(path).with_suffix(".html") != Path(path)
    assert (tmp_path / trace).is_file()
    # Both services join it to the job's own folder, but GitLab takes no absolute path.
    assert (tmp_path / path).is_file() and (tmp_path / path).parent == folder / kept
    assert Path(path).is_absolute() != is_gitlab


@pytest.mark.extended
@SERVICES
def test_a_job_installs_what_it_needs_and_passes(service, environment, repository, shop, tmp_path):  # noqa: F811
    commands = [it.replace("URL", f"file://localhost{repository}") for it in job_of(service)[0]]
    folder = with_features(tmp_path, FEATURE.replace("@failing", "@unverified"))
    done = run_job(commands, folder, tmp_path / "venv/bin", SITE=shop.url)
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stderr
    assert "rlbdd-replay" in environment.pip("list")
