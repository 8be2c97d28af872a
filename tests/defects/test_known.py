import json

import pytest

from rlbdd.core.errors import UsageError
from rlbdd.run.hunt.known import read_known

LIST = "# ours\n1a2b3c4d  # ticket 7\n\nGET /caf\u00e9/* answered\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [LIST, LIST.replace("\n", "\r\n"), LIST.upper()])
def test_a_list_is_read_however_it_was_saved(tmp_path, encoding, text):
    (file := tmp_path / "known.txt").write_bytes(text.encode(encoding))
    known = read_known(file)
    assert known.has("1a2b3c4d", "anything")
    assert known.has("ffffffff", "GET /café/7 answered 500")
    assert not known.has("ffffffff", "GET /help answered 500, ticket 7 ours")


def test_an_earlier_run_keeps_what_it_knew_and_what_it_found(tmp_path):
    stated = {"format": 1, "defects": [{"id": "a"}], "known": [{"id": "b"}], "notes": [{"id": "c"}]}
    (file := tmp_path / "defects.json").write_text(json.dumps(stated))
    assert read_known(file).ids == {"a", "b"}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"{", "not a run's"),
        (b"[]", "not a run's"),
        (b'{"format": 2}', "upgrade"),
        (b"\xe9\0\0\0\0\1\2", "UTF-8"),
        (b"[" * 100_000, "nested"),
        (b'{"defects": [{"id": "a"}], "defects": []}', "defects is there twice"),
    ],
)
def test_a_bad_file_is_named(tmp_path, content, said):
    (file := tmp_path / "known.json").write_bytes(content)
    with pytest.raises(UsageError, match=said):
        read_known(file)
