"""Files of goals, as people save them."""

import pytest

from rlbdd.core.errors import UsageError
from rlbdd.suite.goals import read_goals

LINES = (
    '# Billing\n1. Add a client named "Café 12" => “Client saved”\n\n- order\n* Open the reports\n'
)
YAML = """goals:
  - goal: Add a client named "Café 12"
    until: Client saved
  - order
  - Open the reports
"""
TASKS = [
    {"goal": 'Add a client named "Café 12"', "until": "Client saved"},
    None,
    {"goal": "Open the reports"},
]


def read(folder, name, text, encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return read_goals(folder / name, {"order"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("name", "text"), [("a.txt", LINES), ("a.YML", YAML)])
def test_every_way_of_saving_gives_the_same_goals(tmp_path, name, text, ending, encoding):
    entries = read(tmp_path, name, text.replace("\n", ending), encoding)
    assert [each.task for each in entries] == TASKS
    assert [each.name for each in entries] == [
        "add_a_client_named_café_12",
        "order",
        "open_the_reports",
    ]


def test_yaml_leaves_values_as_they_are_written_and_names_stay_apart(tmp_path):
    text = "ship: {goal: Ship it, data: {Zip: 01234, Country: NO}}\nShip!: Ship it again"
    first, second = read(tmp_path, "a.yaml", text)
    assert first.task["data"] == {"Zip": "01234", "Country": "NO"}
    assert (first.name, second.name) == ("ship", "ship_2")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "@billing @smoke\nPay\n\n@of-a-deleted-goal\n\n@ada gets the task from @bob"),
        ("a.yaml", "- {goal: Pay, tags: [billing, '@smoke']}\n- '@ada gets the task from @bob'"),
        ("a.yaml", "- {goal: Pay, tags: 'billing, smoke'}\n- '@ada gets the task from @bob'"),
    ],
)
def test_tags_are_for_one_goal_and_no_part_of_any_sentence(tmp_path, name, text):
    assert [(each.tags, each.task) for each in read(tmp_path, name, text)] == [
        (("billing", "smoke"), {"goal": "Pay"}),
        ((), {"goal": "@ada gets the task from @bob"}),
    ]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.txt", "# nothing\n", "has no goal"),
        ("a.txt", "Pay\nShip =>", "a.txt:2: nothing follows"),
        ("a.txt", "Pay\n\nPay", "a.txt:3: line 1 has this goal"),
        ("a.txt", "PK\0\0\0\0\0", "not text"),
        ("a.yaml", "- Pay\n- goal: Ship\n  untl: Sent", "a.yaml:2: there is no key untl"),
        ("a.yaml", "- Pay\n- until: Sent", "a.yaml:2: this goal has no sentence"),
        ("a.yaml", "- Pay\n- [Ship]", "a.yaml:2: this goal has no sentence"),
        ("a.yaml", "- Pay\n- goal: 'Ship", "a.yaml:2: this is not YAML"),
        ("a.yaml", "- Pay\n- {goal: Ship, tags: {a: b}}", "a.yaml:2: these are no tags"),
        ("a.yaml", "- Pay\x07", "control code"),
        ("a.yaml", "Pay the bill", "this is no list"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, name, text, said):
    with pytest.raises(UsageError, match=said):
        read(tmp_path, name, text)
