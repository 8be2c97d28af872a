from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.files import FeatureFile, with_text
from rlbdd.bdd.phrases import read
from rlbdd.heal.edits import Placed, Unwritable, lines_in, rewritten, steps_of
from tests.pages import seeded

TEXT = """# about
@all
Feature: Notes

\tBackground:
\t\tGiven I am on "/"

\t@one
\tScenario: Write
\t\t# open it
\t\tWhen I follow “New”
\t\tAnd I fill in:
\t\t\t| Title | A |
\t\t\t# the body
\t\t\t| Body  | B |
\t\t\t| Tag   | C |
\t\tAnd   I press "Save"\x20\x20

\t\t# proof
\t\tThen I see "Saved\""""
OUTLINE = """Feature: Notes
  Scenario Outline: Open
    When I follow "<menu>"
    And I press "More" in the row "Note <n>"
    And I press "Open"
    Then I see "<shown>"
    Examples:
      | menu  | n | shown |
      | Notes | 1 | Note  |
      | Tasks | 2 | Task  |
"""


def parsed(text, encoding="utf-8"):
    return with_text(FeatureFile(Path("a.feature"), Path("a.feature"), "", "", encoding, ()), text)


def edited(text, *route, encoding="utf-8"):
    """A number keeps that step, a text adds one, and a pair changes one."""
    file = parsed(text, encoding)
    old = steps_of(file.scenarios[0])
    placed = [
        Placed(old[each], each)
        if isinstance(each, int)
        else Placed(*read(each))
        if isinstance(each, str)
        else Placed(*read(each[1]), each[0])
        for each in route
    ]
    return rewritten(file, 0, placed).text


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_only_the_changed_lines_differ(ending, mark):
    route = (0, 1, 2, (3, 'I fill in "Text" with "B"'), 4, 5, 'I press "Yes"', 6)
    expected = TEXT.replace("Body ", "Text ").replace('"  \n', '"  \n\t\tAnd I press "Yes"\n')
    assert edited(mark + TEXT.replace("\n", ending), *route) == mark + expected.replace(
        "\n", ending
    )


def test_a_table_is_split_around_a_row_that_no_longer_fits_it():
    text = edited(TEXT, 0, 1, 2, 'I click "More"', (3, 'I choose "B" from "Body"'), 4, 5, 6)
    assert [line.strip() for line in text.splitlines()[11:18]] == [
        "And I fill in:",
        "| Title | A |",
        "# the body",
        'And I click "More"',
        'And I choose "B" from "Body"',
        "And I fill in:",
        "| Tag   | C |",
    ]


def test_the_keyword_of_a_dropped_step_passes_to_the_next():
    assert "# open it\n\t\tWhen I fill in:\n" in edited(TEXT, 0, 2, 3, 4, 5, 6)


@pytest.mark.parametrize(
    ("code", "keywords"),
    [
        ("de", ("Funktionalität", "Szenario", "Wenn ", "Und ", "Dann ")),
        ("zh-CN", ("功能", "场景", "当", "而且", "那么")),
        ("sr-Latn", ("Funkcionalnost", "Scenario", "Kada ", "I ", "Onda ")),
    ],
)
def test_a_new_step_speaks_the_files_language(code, keywords):
    feature, scenario, when, also, then = keywords
    text = f'# language: {code}\n{feature}: A\n{scenario}: B\n{when}I press "A"\n{then}I see "B"\n'
    assert f'{also}I press "Ja"\n{then}' in edited(text, 0, 'I press "Ja"', 1)


def test_an_outline_keeps_its_placeholders():
    text = edited(OUTLINE, 0, (2, 'I press "Open" in the row "Note 1"'), 3)
    assert text == OUTLINE.replace('    And I press "Open"\n', "").replace("More", "Open")


def test_a_control_that_the_examples_name_is_renamed_there():
    text = edited(OUTLINE, (0, 'I follow "Memos"'), 1, 2, 3)
    assert text == OUTLINE.replace("| Notes |", "| Memos |")


def test_a_route_that_would_make_all_examples_alike_is_refused():
    with pytest.raises(Unwritable, match="<menu>"):
        edited(OUTLINE.replace("<shown>", "<menu>"), (0, 'I follow "Memos"'), 1, 2, 3)


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(Unwritable, match="UTF-8"):
        edited(OUTLINE, 0, 1, (2, 'I press "開く"'), 3, encoding="cp1252")


@seeded(150)
@given(st.permutations([1, 2, 3, 4, 5]), st.data())
def test_any_route_reads_back_and_leaves_all_but_actions_alone(order, data):
    route = [0]
    for index in order:
        label = data.draw(st.text('ab|"\\<é#', min_size=1, max_size=4))
        quoted = label.replace("\\", "\\\\").replace('"', '\\"')
        change = [index], [], [(index, f'I fill in "{quoted}" with "{"-ABC"[(index - 1) % 4]}"')]
        renames = index in (2, 3, 4)
        route += data.draw(
            st.sampled_from([*change[: 2 + renames], [f'I press "{quoted}"', index]])
        )

    def others(text):
        acts = ("When", "And", "|")
        return [line for line in lines_in(text) if not line.strip().startswith(acts)]

    assert others(edited(TEXT, *route, 6)) == others(TEXT)


def test_rows_that_change_places_stay_in_their_table():
    text = edited(TEXT, 0, 1, 4, 2, 3, 5, 6)
    assert sorted(text.splitlines()) == sorted(TEXT.splitlines())
