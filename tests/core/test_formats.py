"""Every reader refuses a file from a later release, whatever its shape, and leaves it as it is."""

import json

import numpy as np
import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.saved import read_session
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import read_stored_json
from rlbdd.core.packing import packed
from rlbdd.llm.bugs import Bugs
from rlbdd.llm.cache import Cache
from rlbdd.llm.endpoint import Completion, Question
from rlbdd.run.checkpoint import CHECKPOINT, read_checkpoint
from rlbdd.run.folder import RunFolder
from rlbdd.run.hunt.known import read_known
from rlbdd.sweeps.study import read_study
from rlbdd.sweeps.tally import tally
from rlbdd.training.examples import read_examples
from rlbdd.training.training_file import read_training_file

QUESTION = Question("model", "role", "text", (), {})


def resume(path):
    path.with_name(CHECKPOINT).touch()
    RunFolder(path.parent).holds_unfinished_run({})


READERS = {
    "session.json": read_session,
    "defects.json": read_known,
    "bugs.json": Bugs,
    "study.yaml": read_study,
    "training.yaml": read_training_file,
    "config.json": resume,
    "run/summary.json": lambda path: tally(path.parents[1], ""),
    "asked.json": lambda path: Cache(path.parent, None).get("asked", QUESTION),
    "answered.json": lambda path: Cache(path.parent, None).put(
        "answered", "judge", QUESTION, Completion("{}", "", 1, 1)
    ),
    "checkpoint.npz": read_checkpoint,
    "examples.npz": read_examples,
    "a.feature": lambda path: read_features([path]),
}


@pytest.mark.parametrize("name", READERS)
def test_a_later_format_is_refused(tmp_path, name):
    path, later = tmp_path / name, {"format": 2, "new": "shape"}
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".npz":
        np.savez(path, about=packed(later))
    else:
        path.write_text("# rlbdd feature format 2" if "feature" in name else json.dumps(later))
    before = path.read_bytes()
    with pytest.raises(UsageError, match=rf"{name}\S* is of format 2, from a later rlbdd: upgrade"):
        READERS[name](path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("content", [None, b"", b'{"format": 1, "cut', b"[1]", b"\xff"])
def test_a_stored_file_that_is_absent_or_damaged_reads_as_empty(tmp_path, content):
    if content is not None:
        (tmp_path / "a.json").write_bytes(content)
    assert read_stored_json(tmp_path / "a.json") == {}
