"""The scripts' decisions, in a scratch project whose PATH holds stand-ins that log their calls."""

import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

REPO = Path(__file__).parents[2]
BROWSER_PACKAGES = "chromium chromium-headless-shell chromium-driver fonts-liberation"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="macOS finds browsers off PATH")


class Machine:
    def __init__(self, folder):
        self.folder, self.project, self.bin = folder, folder / "my project", folder / "bin"
        for name in ("scripts", ".ci"):
            shutil.copytree(REPO / name, self.project / name)
        (self.project / "requirements.lock").write_text("six==1.17.0\n")
        (self.project / "pyproject.toml").touch()
        (self.project / "run.py").write_text("import sys; print('run', sys.argv[1:])")
        (folder / "os-release").write_text("ID=debian\n")
        self.bin.mkdir()
        for name in ("bash", "cat", "cksum", "cp", "dirname", "env", "grep", "mkdir", "rm"):
            (self.bin / name).symlink_to(shutil.which(name))
        self.fake("id", "echo 0")
        self.fake("apt-get")
        self.fake("sudo", 'exec "$@"')
        # Modules are not run, so nothing is installed; `-m venv` copies this stand-in.
        make_venv = 'for v; do :; done; mkdir -p "$v/bin"; cp "$BIN/python3" "$v/bin/python"'
        make_venv += '; cp "$BIN/lint-imports" "$v/bin"'
        self.fake("lint-imports", '[ "$FAILING" != layers ]')
        self.fake(
            "python3",
            f'if [ "$1 $2" = "-m venv" ]; then {make_venv}; fi\n'
            'if [ "$1" = -m ]; then [ "$2" != "$FAILING" ]; exit; fi\n'
            'case "$2" in "import pip" | "import ensurepip, venv") exit ;; esac\n'
            f'PYTHONPATH="{REPO}" exec "{sys.executable}" "$@"',
        )
        self.fake("uv", f'if [ "$1" = venv ]; then {make_venv}; fi')

    def fake(self, name, script=""):
        path = self.bin / name
        path.write_text(f'#!/bin/sh\necho "${{0##*/}} $*" >> "$CALLS"\n{script}\n')
        path.chmod(0o755)
        return path

    def with_browser(self):
        self.fake("chromium")
        self.fake("chromedriver")
        self.fake("Xvfb"), self.fake("xdotool")
        return self

    def run(self, script, *arguments, stdin=subprocess.DEVNULL, **variables):
        calls = self.folder / "calls"
        calls.write_text("")
        places = {"PATH": self.bin, "BIN": self.bin, "CALLS": calls}
        places["RLBDD_CACHE"] = self.folder / "my cache"
        done = subprocess.run(
            [self.project / script, *arguments],
            cwd=self.folder,
            env={**places, "OS_RELEASE": self.folder / "os-release", **variables},
            stdin=stdin,
            capture_output=True,
            text=True,
        )
        done.calls = calls.read_text()
        return done


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_demo_installs_then_runs_the_headline_command_from_any_folder(machine):
    done = machine.with_browser().run("scripts/demo", "seed=3", "goal=two words")
    assert done.stdout == "run ['agent=dqn', 'site=invoiceninja', 'seed=3', 'goal=two words']\n"
    assert f"--requirement {machine.project}/requirements.lock" in done.calls
    assert f"--editable {machine.project}" in done.calls
    assert "installing rlbdd" in done.stderr
    assert "apt-get" not in done.calls


def test_without_uv_venv_and_pip_do_the_work(machine):
    (machine.bin / "uv").unlink()
    done = machine.with_browser().run("scripts/test")
    assert "python3 -m venv" in done.calls
    assert "python -m pip install" in done.calls
    assert done.calls.endswith("python -m pytest -n 3\n")


def test_packages_are_installed_again_only_when_the_lock_changes(machine):
    machine.run("scripts/lint")
    assert "pip install" not in machine.run("scripts/lint").calls
    (machine.project / "requirements.lock").write_text("six==1.16.0\n")
    assert "uv pip install" in machine.run("scripts/lint").calls


def test_a_failed_install_stops_the_script_and_is_tried_again(machine):
    (machine.bin / "uv").unlink()
    failed = machine.with_browser().run("scripts/test", FAILING="pip")
    assert failed.returncode == 2
    assert "pytest" not in failed.calls.replace(str(machine.folder), "")
    again = machine.run("scripts/test", "-k", "maze")
    assert "pip install" in again.calls
    assert again.calls.endswith("python -m pytest -n 3 -k maze\n")


def test_an_unsupported_python_is_explained(machine):
    machine.fake("python3", "exit 1")
    done = machine.run("scripts/demo")
    assert done.returncode == 2
    assert "needs Python 3.11, 3.12 or 3.13" in done.stderr


def test_root_gets_a_missing_browser_unasked(machine):
    done = machine.run("scripts/setup")
    update, install = (line for line in done.calls.splitlines() if line.startswith("apt-get"))
    assert update.startswith("apt-get update")
    assert install.startswith("apt-get install -y") and install.endswith(BROWSER_PACKAGES)
    assert f"installing system packages: {BROWSER_PACKAGES}" in done.stderr


def test_another_user_with_no_terminal_is_shown_the_command(machine):
    machine.fake("id", "echo 1000")
    done = machine.run("scripts/setup")
    assert done.returncode == 0
    assert "apt-get" not in done.calls
    assert f"sudo apt-get install {BROWSER_PACKAGES}" in done.stderr
    assert "Selenium Manager" in done.stderr


@pytest.mark.parametrize(("answer", "installed"), [(b"y\n", True), (b"\n", False)])
def test_another_user_at_a_terminal_is_asked(machine, answer, installed):
    machine.fake("id", "echo 1000")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    done = machine.run("scripts/setup", stdin=terminal)
    os.close(keyboard), os.close(terminal)
    assert "[y/N]" in done.stderr
    assert ("sudo apt-get" in done.calls) == installed


def test_ubuntu_is_left_to_selenium_manager(machine):
    (machine.folder / "os-release").write_text('ID=linuxmint\nID_LIKE="ubuntu debian"\n')
    done = machine.run("scripts/setup")
    assert "apt-get" not in done.calls
    assert "Selenium Manager" in done.stderr


def test_a_named_browser_is_used_as_it_is(machine):
    mine = machine.fake("my-browser")
    for done in (
        machine.run("scripts/demo", f"browser.binary={mine}"),
        machine.run("scripts/demo", RLBDD_BROWSER=mine),
    ):
        assert done.stdout.startswith("run ")
        assert "apt-get" not in done.calls


def test_firefox_is_installed_for_the_tests_and_for_a_demo_that_asks_for_it(machine):
    machine.with_browser().fake("micromamba")
    assert "firefox-esr" not in machine.run("scripts/test").calls
    for done in (
        machine.run("scripts/test", "--all"),
        machine.run("scripts/demo", "browser=firefox"),
    ):
        assert "installing system packages: firefox-esr" in done.stderr
        assert "installing geckodriver" in done.stderr
        assert f"--prefix {machine.folder}/my cache/geckodriver " in done.calls
    machine.fake("firefox-esr"), machine.fake("geckodriver")
    assert not machine.run("scripts/test", "--all").stderr


def test_a_screen_is_installed_for_the_tests_alone(machine):
    assert "installing system packages: xvfb xdotool" in machine.run("scripts/test").stderr
    assert "xvfb" not in machine.run("scripts/demo").calls


def test_the_quick_tests_install_no_browser(machine):
    done = machine.run("scripts/test", "--quick", "-x")
    assert "apt-get" not in done.calls
    assert done.calls.endswith("python -m pytest -n 2 -m not browser and not extended -x\n")


@pytest.mark.parametrize("settings", [(), ("browser=remote",)])
def test_another_demo_installs_no_firefox(machine, settings):
    machine.fake("micromamba")
    done = machine.run("scripts/demo", *settings)
    assert "firefox-esr" not in done.calls
    assert "micromamba" not in done.calls
    assert ("chromium" in done.calls) == (not settings)


@pytest.mark.parametrize("micromamba", [False, True])
def test_the_tests_run_where_firefox_cannot_be_installed(machine, micromamba):
    machine.with_browser().fake("apt-get", "exit 100")
    if micromamba:
        machine.fake("micromamba", "exit 1")
    done = machine.run("scripts/test", "--all")
    assert "tests of Firefox are skipped" in done.stderr
    assert done.calls.endswith("python -m pytest -n 2 -m \n")


@pytest.mark.parametrize(
    ("failing", "status"), [("", 0), ("ruff", 1), ("mypy", 1), ("layers", 1), ("pytest", 1)]
)
def test_ci_runs_every_check_and_fails_if_any_does(machine, failing, status):
    done = machine.with_browser().run(".ci/run", FAILING=failing)
    assert done.returncode == status
    for check in ("ruff check .", "ruff format --check .", "mypy", "pytest -n 3"):
        assert f"python -m {check}\n" in done.calls
    assert "lint-imports " in done.calls
