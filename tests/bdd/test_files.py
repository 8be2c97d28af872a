import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.feature import Scenario, write_feature
from rlbdd.bdd.files import read_features
from rlbdd.bdd.phrases import phrase
from rlbdd.core.errors import UsageError
from tests.bdd.any_step import FILLS, STEPS, TEXTS
from tests.pages import seeded

FEATURE = """@shop
Feature: Café
  when it rains, people come in.
  Background:
    Given I am on "/"

  Rule: Orders
    @quick
    Scenario Outline: Order <drink>
      and what follows from it
      When I fill in:
        | Drink | <drink> |
        | Size  | Größe 2 |
      And I press "Order"
      Then I see "<drink>"

      Examples:
        | drink |
        | Tea   |
        | Maté  |
"""
KEYWORDS = (
    "Feature",
    "Background",
    "Rule",
    "Scenario Outline",
    "Examples",
    "Given",
    "When",
    "And",
    "Then",
)


def respelt(change):
    text = FEATURE
    for word in (*KEYWORDS, "I press", "I fill in"):
        text = text.replace(word, change(word))
    return text


GERMAN = dict(
    zip(
        KEYWORDS,
        [
            "Funktionalität",
            "Grundlage",
            "Regel",
            "Szenariogrundriss",
            "Beispiele",
            "Angenommen",
            "Wenn",
            "Und",
            "Dann",
        ],
        strict=True,
    )
)
SAVED = {
    "plain": FEATURE.encode(),
    "BOM and CRLF": FEATURE.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": FEATURE.replace("\n", "\r").encode(),
    "UTF-16": FEATURE.encode("utf-16"),
    "UTF-16 with no mark": FEATURE.encode("utf-16-be"),
    "cp1252 with curly quotes": FEATURE.replace('"Order"', "“Order”").encode("cp1252"),
    "upper case": respelt(str.upper).encode(),
    "lower case": respelt(str.lower).encode(),
    "other spaces": FEATURE.replace("  ", "\t")
    .replace("When ", "When\u00a0")
    .replace("Rule:", "Rule :")
    .encode(),
}


def read_saved(folder, content):
    (folder / "a.feature").write_bytes(content.encode() if isinstance(content, str) else content)
    (file,) = read_features([folder / "a.feature"])
    return file


@pytest.mark.parametrize("way", SAVED)
def test_a_feature_reads_the_same_however_it_was_saved(tmp_path, way):
    file = read_saved(tmp_path, SAVED[way])
    assert file.text.encode(file.encoding) == SAVED[way]
    assert [(each.name, each.line, each.example_line, each.tags) for each in file.scenarios] == [
        ("Order Tea", 9, 19, ("shop", "quick")),
        ("Order Maté", 9, 20, ("shop", "quick")),
    ]
    assert [
        (each.line, each.row_lines, each.role, each.in_background, *map(phrase, each.steps))
        for each in file.scenarios[1].steps
    ] == [
        (5, (), "Given", True, 'I am on "/"'),
        (
            11,
            (12, 13),
            "When",
            False,
            'I fill in "Drink" with "Maté"',
            'I fill in "Size" with "Größe 2"',
        ),
        (14, (), "When", False, 'I press "Order"'),
        (15, (), "Then", False, 'I see "Maté"'),
    ]


def test_keywords_may_be_in_another_language(tmp_path):
    text = "# Language: DE\n" + respelt(lambda word: GERMAN.get(word, word))
    steps = read_saved(tmp_path, text).scenarios[0].steps
    assert [(each.keyword, each.role) for each in steps[2:]] == [("Und", "When"), ("Dann", "Then")]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("I press", "I push", ':14: there is no step I push "Order" .the nearest is I press'),
        ("And I press", "Adn I press", ":14: `Adn I press"),
        ("Given I", "Gven I", ":5: .* would not be run"),
        ("Given I", "\x1b[32mGiven I", ":5: .* would not be run"),
        ("Background:", "Backgrund:", ":5: .* would not be run"),
        ("| Size  |", "|", ":13: this row"),
        ("Feature:", "Faeture:", ":2: .* expected `Feature:`"),
        ("        | Tea   |\n        | Maté  |\n", "", ":17: these examples have no values"),
        ("  Rule: Orders", "  Scenario: Later", ":7: this scenario has no step"),
        ("@shop", "# language: xx", ":1: Gherkin has no language xx"),
        ("@shop", "# rlbdd feature format 99", ":1 is of format 99, from a later rlbdd"),
        ("| Maté  |\n", "| Maté  |\n@last", ":21: the file ends"),
        (FEATURE, "", ":1: there is no `Feature:`"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, old, new, complaint):
    with pytest.raises(UsageError, match=f"a.feature{complaint}"):
        read_saved(tmp_path, FEATURE.replace(old, new))


def test_a_run_folder_gives_its_features_once_and_not_its_defects(tmp_path):
    for name in (
        "features/b.feature",
        "features/a/c.FEATURE",
        "features/._b.feature",
        "defects/d.feature",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(FEATURE)
    files = read_features([tmp_path, tmp_path / "features/b.feature"])
    assert [each.relative.as_posix() for each in files] == ["a/c.FEATURE", "b.feature"]


@seeded()
@given(
    name=TEXTS,
    steps=st.lists(STEPS | FILLS, min_size=1, max_size=4),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_any_written_scenario_comes_back_from_its_file(tmp_path_factory, name, steps, encoding):
    text = write_feature(name, None, [Scenario(name, tuple(steps))]).replace("\n", "\r\n")
    (scenario,) = read_saved(tmp_path_factory.getbasetemp(), text.encode(encoding)).scenarios
    assert [step for each in scenario.steps for step in each.steps] == steps


@seeded(200)
@given(
    at=st.integers(0, len(FEATURE)),
    cut=st.integers(0, 30),
    junk=st.binary(max_size=4) | TEXTS.map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_with_a_line(tmp_path_factory, at, cut, junk):
    content = FEATURE[:at].encode() + junk + FEATURE[at + cut :].encode()
    try:
        scenarios = read_saved(tmp_path_factory.getbasetemp(), content).scenarios
    except UsageError as error:
        assert str(error).partition("a.feature:")[2][0].isdigit()
    else:
        assert all(step.steps for each in scenarios for step in each.steps)


def test_long_spacing_is_read_and_a_long_line_is_refused(tmp_path):
    start = "Feature: A\nScenario: A\n"
    (scenario,) = read_saved(tmp_path, f'{start}When I press{" " * 15_000}"Pay"').scenarios
    assert phrase(scenario.steps[0].steps[0]) == 'I press "Pay"'
    with pytest.raises(UsageError, match=":4: this line is over 10,000"):
        read_saved(tmp_path, f"{start}When I fill in:\n| Name | a{' ' * 150_000}b |")


def test_a_heading_of_examples_may_hold_any_sign_but_stands_once(tmp_path):
    outline = 'Feature: A\nScenario Outline: A\nThen I see "<Sum ($>"\nExamples:\n'
    (scenario,) = read_saved(tmp_path, outline + "| Sum ($ |\n| 5 |").scenarios
    assert scenario.steps[0].text == 'I see "5"'
    with pytest.raises(UsageError, match="one heading"):
        read_saved(tmp_path, outline + "| Sum ($ | Sum ($ |\n| 5 | 6 |")
