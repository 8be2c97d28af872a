"""One writer to a folder, and files that are whole or as they were."""

import resource
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from rlbdd.browser.saved import SavedSession, Storage, write_session
from rlbdd.cli.main import main
from rlbdd.core.errors import UsageError
from rlbdd.core.whole_files import claimed, write_whole

URL = "http://127.0.0.1:9"
FILES = {
    "a.md": "1. Reload",
    "a.feature": 'Feature: A\nScenario: A\nGiven I am on "/"',
    "goals.txt": "Add a client",
    "sites.txt": URL,
    "study.yaml": "sites: {ledger: default}\nseeds: [0]\nvariants: {one: [agent=random]}",
    "course.yaml": "rounds: [{ledger: 1}]",
}


@pytest.mark.parametrize(
    "command",
    [
        "run site=ledger out=out",
        f"explore {URL} --out out",
        f"explore {URL} --goals goals.txt --out out",
        "explore sites.txt --out out",
        f"check a.md --url {URL} --out out",
        f"heal a.feature --url {URL} --out out",
        "train course.yaml --out out",
        "study study.yaml --out out",
    ],
)
def test_a_folder_in_use_is_refused(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    with claimed(tmp_path / "out", "-0" if command.startswith("study") else ""):
        assert main(command.split()) == 2
        assert len(list((tmp_path / "out").iterdir())) == 1
    assert "is in use by another run" in " ".join(capsys.readouterr().err.split())


def test_a_claim_ends_with_its_killed_process(tmp_path):
    holding = (
        "import sys, pathlib, rlbdd.core.whole_files as files\n"
        "with files.claimed(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holding, tmp_path], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(UsageError, match="in use"), ExitStack() as stack:
            stack.enter_context(claimed(tmp_path))
        holder.kill()
    with claimed(tmp_path):
        pass
    assert not list(tmp_path.iterdir())


@contextmanager
def little_room():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_write_that_finds_no_room_names_the_file_and_keeps_the_old_one(tmp_path):
    file = tmp_path / "session.json"
    write_session(file, SavedSession(origins=[Storage(origin="old")]))
    before = file.read_bytes()
    with pytest.raises(OSError) as raised, little_room():
        write_whole(file, "x" * 2_000)
    assert raised.value.filename == str(file)
    with pytest.raises(UsageError, match=r"session\.json"), little_room():
        write_session(file, SavedSession(origins=[Storage(origin="x" * 2_000)]))
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]
    assert file.stat().st_mode & 0o777 == 0o600
