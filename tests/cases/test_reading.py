import csv
import io
import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.cases.case import CaseStep
from rlbdd.cases.quoting import quotes_in, sealed
from rlbdd.cases.reading.files import read_cases
from rlbdd.core.errors import UsageError
from rlbdd.sites.planted.catalogue import chosen
from tests.pages import seeded

QUICK = seeded(60)
STEPS = (
    CaseStep('Click "Café"', '"Saved" is shown'),
    CaseStep("Type 1,5 in Price"),
    CaseStep("Reload", "It is empty"),
)
FORMS = {
    "peer.json": """{"actions": [
\t{"action": "Click \\"Caf\\u00e9\\"", "expectedResult": "\\"Saved\\" is shown"},
{"action": "Type 1,5 in Price", "expectedResult": null},
{"action": "Reload", "expectedResult": "It is empty"}]}""",
    "peer.yaml": """Steps:
- {Action: Click "Café", expectation: '"Saved" is shown', ground_truth: x}
- action: "Type 1,5 in Price"
- Reload => It is empty""",
    "excel.csv": "sep=;\nMy suite;;\n;;\nSTEP;Test step;Expected Result\n"
    '1;"Click ""Café""";"""Saved"" is shown"\n;;\n2;Type 1,5 in Price;n/a\n3;Reload;It is empty',
    "typed.csv": """action,expected
Click "Café","Saved" is shown\n"Type 1,5 in Price"\nReload, It is empty""",
    "cells.csv": 'Steps,Expected results\n"1. Click ""Café""\n2. Type 1,5 in Price\n3. Reload",'
    '"1. ""Saved"" is shown\n3. It is empty"',
    "unicode.txt": """Action\tExpected
Click "Café"\t"Saved" is shown\nType 1,5 in Price\t\nReload\tIt is empty""",
    "arrows.txt": """1) Click "Café" -> "Saved" is shown
2) Type 1,5 in Price\n3) Reload => It is empty""",
    "lines.txt": """Step 1: Click "Café"\n"Saved" is shown\n
Step 2: Type 1,5\n  in Price
Step 3: Reload\nExpected result: It is empty\n\nAuthor: Ada""",
    "nested.md": """# Title\n## Preconditions\n1. A user\n## Steps
1. Click "Café"\n   - **Expected:** "Saved" is shown
1. Type 1,5 in Price\n1. Reload (expected: It is empty)\n## Notes\n1. None""",
    "apart.md": """Steps:\n1. Click "Café"\n2. Type 1,5 in Price\n3. Reload\n
Expected results:\n1. "Saved" is shown\n3. It is empty""",
    "table.md": """| # | Action | Expected |\n|---|---|---|
| 1 | Click "Café" | "Saved" is shown |
| 2 | Type 1,5 in Price | |
| 3 | Reload | It is empty |""",
}


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_cases(folder / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_steps(tmp_path, name, encoding):
    for ending in ("\n", "\r\n", "\r"):
        (case,) = read(tmp_path, name, FORMS[name].replace("\n", ending).encode(encoding))
        assert case.steps == STEPS


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Test case,Action,Expected\nOne,Reload,\n,Go back,\nTwo,Reload,"),
        ("a.md", "# One\n1. Reload\n2. Go back\n# Two\n1. Reload"),
        ("a.txt", "One\n1. Reload\n2. Go back\n\nTwo\n1. Reload"),
        ("a.yaml", "name: One\nsteps: [Reload, Go back]\n---\nname: Two\nsteps: [Reload]"),
        (
            "a.json",
            '{"tests": [{"name": "One", "steps": ["Reload", "Go back"]},'
            '{"name": "Two", "steps": ["Reload"]}]}',
        ),
    ],
)
def test_a_file_may_hold_several_cases(tmp_path, name, content):
    cases = read(tmp_path, name, content)
    assert [(each.name, len(each.steps)) for each in cases] == [("One", 2), ("Two", 1)]


def test_an_arrow_between_places_is_no_expectation(tmp_path):
    (case,) = read(
        tmp_path, "a.txt", '1. Go to Settings -> Users -> The list is shown\n2. Click "a -> b"'
    )
    assert case.steps == (
        CaseStep("Go to Settings -> Users", "The list is shown"),
        CaseStep('Click "a -> b"'),
    )


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '{"actions": [\n{"action": "x"},\n]}', r":[23]: this is not JSON"),
        (
            "a.json",
            '{"actions": [\n{"action": "x"},\n{"note": "y"}]}',
            ":3: this step has no action",
        ),
        ("a.json", '{"name": "x"}', ":1: there is no list of steps"),
        ("a.yaml", "steps:\n- action: a\n  expectation: b: c", ":3: this is not YAML"),
        ("a.yaml", "steps:\n- action: a\n  expcted: b", ":3: the key `expcted`"),
        ("a.yaml", "steps: []", ":1: the list of steps is empty"),
        ("a.csv", "\nfoo,bar\n1,2", ":2: no row names the columns"),
        ("a.csv", "Action,Hoped for\nReload,It is empty", ':1: the column "Hoped for"'),
        ("a.csv", 'Action,Expected\nReload,\n"Click,x\nReload,y', ":3: a quotation mark"),
        ("a.csv", "Action,Expected\nType 1,5 in Price,ok", ":2: this row has more cells"),
        ("a.csv", "Action,Expected\n", ":1: there is no step"),
        ("a.md", "Just prose.", ":1: there is no step"),
        ("a.md", "1. Reload\n2.\n", ":2: this step is empty"),
        ("a.txt", " \n", ":1: the file is empty"),
        ("a.docx", b"PK\x03\x04\x00\x00\x00\x00", ":1: this is not text"),
        ("a.xlsx", b"PK\x03\x04\x00\x00\x00\x00", ":1: this is no workbook"),
    ],
)
def test_bad_input_names_the_line_and_the_cause(tmp_path, name, content, message):
    with pytest.raises(UsageError, match=message):
        read(tmp_path, name, content)


WORDS = st.text(st.sampled_from("ab é€😀\"',;|#:\\\n"), max_size=12).map(lambda text: f"Do {text}.")


@QUICK
@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=4), st.sampled_from(",;\t"))
def test_any_text_survives_each_format(tmp_path_factory, pairs, delimiter):
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([("Action", "Expected"), *pairs])
    record = {"steps": [{"action": a, "expectation": e} for a, e in pairs]}
    files = {"a.csv": table.getvalue(), "a.json": json.dumps(record), "a.yaml": yaml.dump(record)}
    for name, content in files.items():
        (case,) = read(tmp_path_factory.getbasetemp(), name, content)
        assert [(each.action, each.expectation) for each in case.steps] == pairs


@QUICK
@given(st.sampled_from(sorted(FORMS)), st.integers(0, 200), st.integers(0, 30), st.text(max_size=3))
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, name, at, length, noise):
    content = FORMS[name][:at] + noise + FORMS[name][at + length :]
    try:
        assert all(each.steps for each in read(tmp_path_factory.getbasetemp(), name, content))
    except UsageError as error:
        assert f"{name}:" in str(error)


@QUICK
@given(
    st.text("ab ,.é'", min_size=1).map(lambda text: f"x{text}x".replace("'", "a'a")),
    st.sampled_from(['""', "''", "“”", "‘’", "«»", "``"]),
)
def test_any_style_of_quotation_gives_its_text(text, marks):
    assert quotes_in(sealed(f"Type {marks[0]}{text}{marks[1]} in Ada's field")) == [text]


def test_each_benchmark_case_has_its_defect_and_its_step():
    folder = Path(__file__).parents[2] / "experiments" / "cases"
    for file, about in yaml.safe_load((folder / "index.yaml").read_bytes()).items():
        (case,) = read_cases(folder / file)
        assert chosen(Path(file).parts[0], [about["defect"]])
        assert 1 <= about["fails_at"] <= len(case.steps)
