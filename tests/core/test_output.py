"""One writer to a folder, and files that are whole or as they were."""

import resource
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from rlbdd.browser.saved import SavedSession, Storage, write_session
from rlbdd.cli.main import main
from rlbdd.core.errors import UsageError
from rlbdd.core.output import OutputFolder, beside, claimed, file_name_for
from rlbdd.core.whole_files import write_whole

URL = "http://127.0.0.1:9"
FILES = {
    "a.md": "1. Reload",
    "a.feature": 'Feature: A\nScenario: A\nGiven I am on "/"',
    "goals.txt": "Add a client",
    "sites.txt": URL,
    "study.yaml": "sites: {ledger: default}\nseeds: [0]\nvariants: {one: [agent=random]}",
    "training.yaml": "rounds: [{ledger: 1}]",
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
        "train training.yaml --out out",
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
        "import sys, pathlib, rlbdd.core.output as files\n"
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


def test_those_who_wait_for_a_folder_take_turns(tmp_path):
    tally = tmp_path / "tally"
    tally.write_text("")

    def add_one(_):
        with claimed(tmp_path, wait=True):
            before = tally.read_text()
            time.sleep(0.01)
            tally.write_text(before + "1")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(8)))
    assert tally.read_text() == "1" * 8 and list(tmp_path.iterdir()) == [tally]


def test_a_command_that_saved_nothing_leaves_no_folder(tmp_path):
    with claimed(tmp_path / "out"):
        results(tmp_path / "out")
    assert not list(tmp_path.iterdir())


def results(path):
    return OutputFolder(path, ["mark.json", "features", "replies"], "a trial", beside("mark.json"))


def names_in(folder):
    return sorted(
        each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()
    )


@pytest.mark.parametrize("name", ["features/mine.feature", "replies"])
def test_anothers_file_with_one_of_our_names_is_refused(tmp_path, name):
    write_whole(tmp_path / name, "mine")
    with pytest.raises(UsageError, match=f"{name.split('/')[0]} is not from a trial: move it"):
        results(tmp_path)
    assert names_in(tmp_path) == [name]


def test_a_link_to_nowhere_is_anothers_file_too(tmp_path):
    (tmp_path / "replies").symlink_to(tmp_path / "gone")
    with pytest.raises(UsageError, match="replies is not from a trial"):
        results(tmp_path)


def test_other_names_and_empty_folders_are_left_alone(tmp_path):
    (tmp_path / "features").mkdir()
    (tmp_path / "notes.md").write_text("mine")
    results(tmp_path).set_earlier_run_aside()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["features", "notes.md"]


def test_a_folder_that_cannot_be_made_is_refused_at_once(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UsageError, match=r"Cannot write to .*: choose another output folder"):
        results(tmp_path / "file" / "out")


def test_each_earlier_run_gets_a_number_of_its_own_and_what_is_excepted_stays(tmp_path):
    for number in (1, 2):
        folder = results(tmp_path)
        folder.write_json("mark.json", {"number": number})
        folder.write("features/a.feature", "")
        folder.write(f"replies/{number}", "")
        folder.set_earlier_run_aside("replies")
        assert folder.read_json(f"earlier/{number}/mark.json")["number"] == number
        folder.write_json("mark.json", {})
    assert names_in(tmp_path) == [
        "earlier/1/features/a.feature", "earlier/1/mark.json",
        "earlier/2/features/a.feature", "earlier/2/mark.json",
        "mark.json", "replies/1", "replies/2",
    ]  # fmt: skip


def test_json_begins_with_its_format_and_keeps_its_letters(tmp_path):
    results(tmp_path).write_json("mark.json", {"name": "Zoë"})
    assert (tmp_path / "mark.json").read_bytes() == '{\n "format": 1,\n "name": "Zoë"\n}\n'.encode()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Pay: Zoë's bill!", "pay_zoë_s_bill"),
        ("../..", "goal"),
        ("ab " * 40, "_".join(["ab"] * 20)),
    ],
)
def test_any_text_gives_a_short_plain_file_name(text, name):
    assert file_name_for(text) == name
