import shutil
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rlbdd.core.errors import UsageError
from rlbdd.sites import environments
from rlbdd.sites.environments import cached, folder_contents, python_environment, run_step


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RLBDD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_folder_is_built_once_for_each_input(cache):
    built = []
    first = cached("app", [b"a", b"b"], built.append)
    assert cached("app", [b"a", b"b"], built.append) == first
    second = cached("app", [b"ab"], built.append)
    assert built == [first, second]
    assert first.parent == cache


def test_what_an_interrupted_build_left_is_discarded():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("app", [], interrupted)
    folder = cached("app", [], lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[a-z]*")] == ["whole"]


def test_a_second_run_waits_for_the_first_instead_of_building(monkeypatch):
    building, waiting, built = threading.Event(), threading.Event(), []
    monkeypatch.setattr(environments, "say", lambda _: waiting.set())

    def slow(folder):
        building.set()
        assert waiting.wait(30)
        built.append(folder)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(cached, "app", [], slow)
        assert building.wait(30)
        assert [cached("app", [], built.append)] == built == [first.result()]


def test_a_cache_that_cannot_be_written_names_the_variable(cache):
    cache.write_text("a file is in the way")
    with pytest.raises(UsageError, match="set RLBDD_CACHE"):
        cached("app", [], print)


def test_source_changes_count_but_bytecode_does_not(tmp_path):
    (tmp_path / "app.py").write_text("a = 1")
    before = folder_contents(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "app.pyc").touch()
    assert folder_contents(tmp_path) == before
    (tmp_path / "app.py").write_text("a = 2")
    assert folder_contents(tmp_path) != before


def test_a_failed_step_is_one_line_with_its_last_words():
    with pytest.raises(UsageError, match=r"^Could not build \(disk full\): free some space\.$"):
        run_step(
            [sys.executable, "-c", "raise SystemExit('disk\\nfull')"],
            "Could not build",
            "free some space",
        )


def test_requirements_go_into_an_environment_of_their_own(tmp_path, capsys):
    installer = "uv" if shutil.which("uv") else "pip"
    wheel = tmp_path / "tiny-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tiny.py", "print('tiny is here')")
        archive.writestr(
            "tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n"
        )
        archive.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("tiny-1.0.dist-info/RECORD", "")
    requirements = tmp_path / "requirements.lock"
    requirements.write_text(f"{wheel.as_uri()}\n")

    python = python_environment("app", requirements)

    done = subprocess.run([python, "-I", "-c", "import tiny, rlbdd"], capture_output=True)
    assert done.stdout == b"tiny is here\n"
    assert b"No module named 'rlbdd'" in done.stderr
    said = capsys.readouterr().out
    assert f"Installing app with {installer}" in said and wheel.name in said


def test_a_missing_npm_is_named(tmp_path, monkeypatch):
    for name in ("package.json", "package-lock.json"):
        (tmp_path / name).write_text("{}")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UsageError, match=r"needs npm: install Node\.js"):
        environments.node_modules("app", tmp_path)


def test_npm_lock_files_name_no_registry():
    locks = list(Path(environments.__file__).parent.glob("*/*/package-lock.json"))
    assert locks
    assert not any('"resolved"' in lock.read_text() for lock in locks)
