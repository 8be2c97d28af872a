"""A check passes on the deed that it lists, and on no other change of the data."""

import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.core.errors import UsageError
from rlbdd.core.schemas import checked
from rlbdd.sites.data import changes_between
from rlbdd.sites.databases import data_in
from rlbdd.sites.wanted import WantedChanges
from tests.pages import seeded

LIBRARY = """
    CREATE TABLE book (id INTEGER PRIMARY KEY, title, price, lent, note, settings, saved_at);
    CREATE TABLE tagging (id INTEGER PRIMARY KEY AUTOINCREMENT, book, tag);
    CREATE TABLE shelving (book, shelf);
    CREATE TABLE log (line);
    INSERT INTO book VALUES (1, 'Dune', '9.50', 0, NULL, '{"dark": false, "size": 1}', 0),
        (2, 'Dune Messiah', '8.00', 0, NULL, NULL, 0);
    INSERT INTO tagging VALUES (1, 1, 'sand'), (2, 1, 'spice'), (3, 2, 'sand');
    INSERT INTO shelving VALUES (1, 'A');
"""
CHECKS = {
    "lend": {
        "changes": [{"changed": "book", "where": {"title": "Dune"}, "values": {"lent": True}}]
    },
    "dark": {"changes": [{"changed": "book", "values": {"settings.dark": True}}]},
    "add": {
        "changes": [
            {"added": "book", "values": {"title": "Emma", "price": 4.5}, "name": "new"},
            {"added": "tagging", "values": {"book": "$new", "tag": "*roman*"}},
        ]
    },
    "delete": {
        "changes": [{"removed": "book", "where": {"title": "Dune"}}],
        "also": [
            {"removed": "tagging", "where": {"book": 1}},
            {"changed": "book", "where": {"id": 2}, "values": {"note": "sequel*"}},
        ],
    },
}
LEND = "UPDATE book SET lent = 1, saved_at = 5, note = '' WHERE id = 1"
ADD = "INSERT INTO book (title, price) VALUES ('emma ', '4.50')"
TAG = "INSERT INTO tagging (book, tag) VALUES (3, 'A romance')"
DELETE = "DELETE FROM book WHERE id = 1; DELETE FROM tagging WHERE book = 1"
DARK = """UPDATE book SET settings = '{"size": 1, "dark": true}' WHERE id = 1"""
DEEDS = {"lend": LEND, "dark": DARK, "add": f"{ADD}; {TAG}", "delete": DELETE}
HARMLESS = [
    "INSERT INTO log VALUES ('saved')",
    "UPDATE book SET saved_at = 9",
    "DELETE FROM tagging WHERE book = 2; INSERT INTO tagging (book, tag) VALUES (2, 'sand')",
]
HARMFUL = [
    "UPDATE book SET price = '8.01' WHERE id = 2",
    "UPDATE book SET lent = 1 WHERE id = 2",
    "UPDATE book SET note = 'x' WHERE id = 2",
    "DELETE FROM tagging WHERE book = 2",
    "INSERT INTO book (title, price) VALUES ('Emma', 4.5)",
    "UPDATE shelving SET shelf = 'B'",
]


def verdict(check, *statements):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        database.executescript(LIBRARY)
        before = data_in(database)
        database.executescript(";".join(statements))
        made = changes_between(before, data_in(database), ["log", "*.saved_at"])
    return WantedChanges(**CHECKS[check]).verdict(made)


@seeded(60)
@given(
    st.sampled_from(sorted(CHECKS)),
    st.sets(st.sampled_from(HARMLESS)),
    st.sets(st.sampled_from(HARMFUL), max_size=2),
)
def test_a_deed_passes_unless_something_else_has_changed(check, harmless, harmful):
    found = verdict(check, DEEDS[check], *sorted(harmless), *sorted(harmful))
    assert found.has_deed
    assert found.passes == (not harmful)


@pytest.mark.parametrize(
    ("check", "done"),
    [
        *((check, "") for check in CHECKS),
        ("lend", LEND.replace("id = 1", "id = 2")),
        ("lend", "UPDATE book SET note = 'lent' WHERE id = 1"),
        ("add", ADD),
        ("add", f"{ADD}; {TAG.replace('3', '2')}"),
        ("add", f"{ADD.replace('4.50', '45')}; {TAG}"),
        ("add", f"{ADD.replace('emma', 'Emma 2')}; {TAG}"),
        ("delete", DELETE.replace("1", "2")),
    ],
)
def test_a_near_miss_is_not_the_deed(check, done):
    assert not verdict(check, done).has_deed


def test_a_further_field_of_the_right_record_is_another_change():
    (other,) = verdict("dark", DARK.replace('"size": 1', '"size": 2')).others
    assert other.columns == {"settings.dark", "settings.size"}
    assert str(other).endswith("settings.dark: False -> True, settings.size: 1 -> 2")


def test_what_may_follow_is_no_other_change():
    assert verdict("delete", DELETE, "UPDATE book SET note = 'Sequel of none'").passes


@pytest.mark.parametrize(
    ("check", "said"),
    [
        ({"changes": []}, "needs a `page`"),
        ({"changes": [{"added": "book", "removed": "book"}]}, "one of `added`"),
        ({"changes": [{"changed": "book", "where": {"id": 1}}]}, "new `values`"),
        ({"changes": [{"added": "book", "where": {"id": 1}}]}, "only `values`"),
        ({"changes": [{"added": "book", "with": {}}]}, "no setting check.changes.0.with"),
    ],
)
def test_a_check_that_says_too_little_is_refused(check, said):
    with pytest.raises(UsageError, match=said):
        checked(WantedChanges, check, "check")
