"""Every reader of a user's file: decoding, limits, and what YAML and JSON would lose."""

import json

import pytest

from rlbdd.browser.saved import read_session
from rlbdd.cases.reading.files import read_cases
from rlbdd.config.compose import CONF
from rlbdd.config.files import config_folders
from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import TYPED_BYTES, read_exactly
from rlbdd.llm.bugs import Bugs
from rlbdd.run.hunt.known import read_known
from rlbdd.suite.goals import read_goals
from rlbdd.sweeps.study import read_study
from rlbdd.training.training_file import read_training_file

LABELS = {
    "cp1252": ["Café", "£5", "it’s", "Größe", "“Saved”", "a – b", "€20", "È vero"],
    **dict.fromkeys(["utf-8", "utf-16", "utf-16-le", "utf-16-be"], ("é", "Да", "保存", "😀")),
}
AROUND = [
    "1. Click {0} in the menu.\n",
    "Create an invoice for {}\n",
    'Action,Expected\r\nClick {},"""Saved"" is shown"\r\n',
    '1. Click "Save" and see that the page shows it.\n' * 40 + '2. Click "{}"\n',
    '1. Click "{0}". Expected: the page shows "Saved".\n' * 20,
]


@pytest.mark.parametrize("encoding", LABELS)
def test_one_label_among_english_is_decoded_and_can_be_written_back(tmp_path, encoding):
    for text in (around.format(label) for around in AROUND for label in LABELS[encoding]):
        (tmp_path / "a").write_bytes(text.encode(encoding))
        read, found = read_exactly(tmp_path / "a")
        assert (read, read.encode(found)) == (text, text.encode(encoding))


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", ("Оплата счёта", "Сохранить", "Счёт оплачен")),
        ("shift_jis", ("請求書の支払い", "保存", "注文が完了しました")),
    ],
)
@pytest.mark.parametrize(
    "around",
    [
        '# {}\n1. Click "{}". Expected: the page shows "{}".\n',
        'Title,Action,Expected Result\r\n{},Click {},"""{}"" is shown"\r\n',
        'Feature: {}\n  Scenario: Pay\n    When I press "{}"\n    Then I see "{}"\n',
    ],
)
def test_a_case_for_a_russian_or_japanese_site_is_decoded(tmp_path, encoding, words, around):
    (tmp_path / "a").write_bytes((text := around.format(*words)).encode(encoding))
    assert read_exactly(tmp_path / "a")[0] == text


def read_site(path):
    return config_folders(["--config-dir", str(path.parents[1])], CONF)


def goals(path):
    return read_goals(path, ())


def saved(tmp_path, name, text):
    (path := tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


YAML_READERS = [read_site, goals, read_cases, read_study, read_training_file]
BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(20)
)
CHAIN = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))
BAD_YAML = [
    ("a: " + "[" * 50_000, ":1: it is nested"),
    ("".join(" " * n + "a:\n" for n in range(500)), "it is nested"),
    (CHAIN, "it is nested"),
    (BOMB, "its aliases repeat too much"),
    ("a: &a [*a]", ":1: this alias"),
    ("a: 1\nb: 2\na: 3", ":3: the key a is there twice"),
    ("x: 1\ngoal: Close issue #12", ":2: YAML would drop"),
    ("goal: !Saved now", "for a tag"),
    ("goal: {{name}}", "a key is not text"),
    ('goal: "\\UFFFFFFFF"', "not YAML"),
    ("#" * (TYPED_BYTES + 1), "is over the limit"),
]


@pytest.mark.parametrize("read", YAML_READERS)
def test_yaml_that_loses_or_never_ends_is_refused(tmp_path, read):
    for text, said in BAD_YAML:
        with pytest.raises(UsageError, match=f"mine.yaml.*{said}"):
            read(saved(tmp_path, "mine.yaml", text))


@pytest.mark.parametrize("read", [goals, read_cases, read_known, read_session, Bugs])
def test_json_that_loses_or_never_ends_is_refused(tmp_path, read):
    twice = '{"format": 1, "bugs": [], "defects": [], "origins": [], "origins": [{"origin": "x"}]}'
    for text in ("[" * 100_000, '{"a":' * 900 + "1" + "}" * 900, "1" * 5_000, twice):
        with pytest.raises(UsageError, match=r"a\.json"):
            read(saved(tmp_path, "a.json", text))


@pytest.mark.parametrize(
    "line",
    [
        "goal: Close issue #12",
        "goal: Fill in the PO # field",
        "until: Order # 5",
        "until: {text: Saved\n    , element: #done\n    }",
        "data:\n    Colour: #ff0000",
        "data:\n    Flat: 12 #3",
        "goal: Close the issue\n    #12",
        "goal: Fill in\n    the PO\n\n    # field",
        "data:\n    Colour:\n      #ff0000",
        "until:\n  - Closed\n    #12",
    ],
)
def test_no_wording_is_cut_at_a_hash(tmp_path, line):
    for read in (read_site, goals):
        with pytest.raises(UsageError, match="put the value in quotes"):
            read(saved(tmp_path, "mine.yaml", f"one:\n  {line}\n"))


def test_a_site_s_file_of_tasks_is_checked_too(tmp_path):
    saved(tmp_path, "tasks/mine.yaml", "goal: Close issue #12")
    with pytest.raises(UsageError, match=r"tasks/mine\.yaml:1"):
        read_site(tmp_path / "site" / "mine.yaml")


def test_a_refused_site_file_stops_only_the_runs_that_compose_it(tmp_path):
    saved(tmp_path, "bad.yaml", "goal: Close issue #12")
    saved(tmp_path, "heir.yaml", "defaults: [bad]")
    saved(tmp_path, "good.yaml", "goal: Close it")
    assert config_folders(["-cd", str(tmp_path), "site=good"], CONF) == [str(tmp_path)]
    for choice in ("site=bad", "site=good,heir", "site=glob(*)"):
        with pytest.raises(UsageError, match=r"bad\.yaml:1"):
            config_folders(["-cd", str(tmp_path), choice], CONF)


def test_comments_quoted_hashes_and_merges_are_read(tmp_path):
    text = """# Ours
one: &one # the first
  goal: "Close issue #12" # quoted
  until: Closed#12  # a comment
  data: { City: Leeds } # another
two:
  <<: *one
  goal: Learn C#
    # until: switched off
  # at the margin
"""
    first, second = goals(path := saved(tmp_path, "mine.yaml", text))
    assert first.task == {
        "goal": "Close issue #12",
        "until": "Closed#12",
        "data": {"City": "Leeds"},
    }
    assert second.task == first.task | {"goal": "Learn C#"}
    assert read_site(path) == [str(tmp_path)]


def test_our_own_settings_would_pass_as_a_user_s(tmp_path):
    for number, file in enumerate(CONF.rglob("*.yaml")):
        path = saved(tmp_path, f"copy{number}.yaml", file.read_text("utf-8"))
    assert read_site(path) == [str(tmp_path)]


def test_json_goals_keep_any_text(tmp_path):
    task = {"goal": 'Type "😀\t# \\ \u2028"', "data": {"a: b": "\x7f"}}
    (entry,) = goals(
        saved(tmp_path, "a.json", json.dumps([task], indent="\t", separators=(",", "\n:")))
    )
    assert entry.task == task


def test_a_known_message_is_not_cut_at_a_hash(tmp_path):
    known = read_known(saved(tmp_path, "a.txt", "Order # 5 failed  # old\n1a2b3c4d # ticket\n"))
    assert (known.phrases, known.ids) == (("order # 5 failed",), {"1a2b3c4d"})
