"""Runs an export with real Playwright, and a replay of its features, for their verdicts."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from rlbdd.browser.discovery import find_chrome
from rlbdd.export.project import TEMPLATES
from rlbdd.sites.environments import cached, python_environment, run_step

_REPORT = "report.xml"


@dataclass(frozen=True)
class Verdicts:
    status: int
    output: str
    faults: list[str]  # for each scenario in order; empty if it passed

    @property
    def passed(self) -> list[bool]:
        return [not each for each in self.faults]


def node_modules() -> Path:
    """What `npm install` gives a TypeScript export, kept in the cache folder."""
    manifest = TEMPLATES / "typescript" / "package.json"

    def install(folder: Path) -> None:
        shutil.copy(manifest, folder)
        command = ["npm", "install", "--no-audit", "--no-fund", "--no-update-notifier"]
        run_step(command, "Could not install Playwright", "check the npm registry", cwd=folder)

    return cached("playwright-npm", [manifest.read_bytes()], install) / "node_modules"


def python() -> Path:
    """The interpreter of an environment with a Python export's requirements."""
    return python_environment("playwright", TEMPLATES / "python" / "requirements.txt")


def _run(command: list[str | Path], folder: Path, variables: Mapping[str, str]) -> Verdicts:
    (report := folder / _REPORT).unlink(missing_ok=True)
    done = subprocess.run(
        command, cwd=folder, env=os.environ | dict(variables), capture_output=True, text=True
    )
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else ()
    faults = [
        " ".join(
            it.get("message") or it.tag for it in case if it.tag in ("failure", "error", "skipped")
        )
        for case in cases
    ]
    return Verdicts(done.returncode, done.stdout + done.stderr, faults)


def of_export(project: Path, url: str, *arguments: str, **variables: str) -> Verdicts:
    variables = {"BASE_URL": url, "CHROMIUM_PATH": find_chrome(None, None, True)[0], **variables}
    if not (project / "package.json").exists():
        return _run(
            [python(), "-m", "pytest", f"--junitxml={_REPORT}", *arguments], project, variables
        )
    if not (project / "node_modules").exists():
        (project / "node_modules").symlink_to(node_modules())
    command: list[str | Path] = ["npx", "playwright", "test", "--reporter=list,junit", *arguments]
    quiet = {"NPM_CONFIG_UPDATE_NOTIFIER": "false", "PLAYWRIGHT_JUNIT_OUTPUT_NAME": _REPORT}
    return _run(command, project, variables | quiet)


def of_replay(features: Path, url: str, *arguments: str) -> Verdicts:
    replay = ["-m", "rlbdd", "replay", features.name, "--url", url, "--junit", _REPORT]
    return _run([sys.executable, *replay, *arguments], features.parent, {})
