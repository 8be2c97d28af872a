"""All text in a case file is used, is bookkeeping, or is refused by name."""

import csv
import io
import json
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.comments import Comment

from rlbdd.cases.reading.files import read_cases
from rlbdd.core.errors import UsageError
from tests.cases.test_reading import FORMS, read
from tests.pages import seeded

PAY = [('Click "Pay"', "A form opens", ""), ("Enter the amount", '"Paid" is shown', "12")]
LEAVE = [("Reload", "It is empty", "")]


def table(header, *rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, header.split(","), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def as_rows(columns, steps, **first):
    rows = [dict(zip(columns, step, strict=True)) for step in steps]
    return [first | rows[0], *rows[1:]]


RAIL = ("Steps (Step)", "Steps (Expected Result)", "Test Data")
ZEPHYR = [
    f"Test Script (Step-by-Step) - {each}" for each in ("Step", "Expected Result", "Test Data")
]
QASE = (
    "title,description,preconditions,postconditions,tags,priority,severity,type,behavior,automation,"
    "status,is_flaky,layer,steps_type,steps_actions,steps_result,steps_data,milestone_id,milestone,"
    "suite_id,suite_parent_id,suite,suite_without_cases,parameters,is_muted"
)
SUITE = {"suite_id": "1", "suite": "Money", "suite_without_cases": "1"}
EXPORTS = {
    "testrail.csv": table(
        "ID,Title,Created By,Expected Result,Section Hierarchy,Steps,Steps (Shared step ID),"
        + ",".join(RAIL),
        *as_rows(
            RAIL, PAY, ID="C1", Title="Pay", Steps='1. Click "Pay"\nExpected Result:\nA form opens'
        ),
        {"ID": "C2", "Title": "Leave", "Steps": "Reload", "Expected Result": "It is empty"},
    ),
    "testrail_html.csv": table(
        "Title,Template,Steps,Expected Result,Test Data",
        {
            "Title": "Pay",
            "Template": "Test Case (Text)",
            "Steps": "<ol><li><p>Click &quot;Pay&quot;</p></li>"
            "<li>Enter the <b>amount</b></li></ol>",
            "Expected Result": '1. A form opens<br />2. "Paid" is shown',
            "Test Data": "2. 12",
        },
        {"Title": "Leave", "Steps": "<p>Reload</p>", "Expected Result": "<p>It is empty</p>"},
    ),
    "xray.csv": "Issue Id;Issue type;Test Summary;Test Priority;Action;Data;Result;Precondition\n"
    "1;precondition;A bill is open;Low;;;;\n"
    '2;test;Pay;High;Click "Pay";;A form opens;1\n2;;;;Enter the amount;12;"Paid" is shown;\n'
    "3;test;Leave;Low;Reload;;It is empty;",
    "zephyr.csv": table(
        "Key,Name,Objective,Coverage (Issues),Estimated Time,Test Script (BDD)," + ",".join(ZEPHYR),
        *as_rows(ZEPHYR, PAY, Key="T1", Name="Pay", Objective="Money comes in"),
        {"Key": "T2", "Name": "Leave", "Test Script (BDD)": "When Reload\nThen It is empty"},
    ),
    "qase.csv": table(
        f"id,{QASE}",
        SUITE,
        {
            "title": "Pay",
            "steps_actions": '1. Click "Pay"\n2. Enter the amount',
            "steps_result": '1. A form opens\n2. "Paid" is shown',
            "steps_data": "1. \n2. 12",
        },
        {"title": "Leave", "steps_actions": "1. Reload", "steps_result": "1. It is empty"},
    ),
    "qase2.csv": table(
        f"v2.id,{QASE}",
        SUITE,
        {
            "title": "Pay",
            "steps_actions": '1. "Click \\"Pay\\""\n\t1. "Enter the amount"',
            "steps_result": '1. "A form opens"\n\t1. """Paid"" is shown"',
            "steps_data": '1. ""\n\t1. "12"',
        },
        {"title": "Leave", "steps_actions": '1. "Reload"', "postconditions": "It is empty"},
    ),
    "qase.json": json.dumps(
        {
            "suites": [
                {"id": 1, "title": "Empty", "suites": [], "cases": []},
                {
                    "title": "Money",
                    "cases": [
                        {
                            "title": title,
                            "params": [],
                            "tags": ["smoke"],
                            "steps": [
                                {
                                    "position": 1,
                                    "action": a,
                                    "expected_result": e,
                                    "data": d,
                                    "steps": [],
                                }
                                for a, e, d in steps
                            ],
                        }
                        for title, steps in (("Pay", PAY), ("Leave", LEAVE))
                    ],
                },
            ]
        },
        indent=1,
    ),
    "named.yaml": """shared: &reload [Reload => It is empty]
Pay:
  owner: Ada # since May
  steps:
    - {action: Click "Pay", assert: A form opens}
    - {action: Enter the amount, data: 12}
  pass criteria: '"Paid" is shown'
Leave:
  steps: [*reload]""",
    "sections.md": """# Money\nAll about bills.
## Pay\n- **Priority:** High\n### Description\nMoney comes in.
### Steps\n- Click "Pay"\n  - Expected: A form opens\n- Enter the amount\n  Test data: 12
### Postconditions\n- "Paid" is shown\n### Actual result\n"Late" is shown
## Leave\n| Field | Value |\n|---|---|\n| Owner | Ada |\n
| Action | Expected |\n|---|---|\n| Reload | It is empty |""",
    "labels.txt": """ID: 1\nTitle: Pay\nPreconditions:\n1. A bill is open\nSteps:
Step 1\nAction: Click "Pay"\nExpected: A form opens
Step 2\nAction: Enter the amount\nData: 12\nExpected: "Paid" is shown\n\nStatus: Draft\n
ID: 2\nTitle: Leave\nSteps: Reload\nExpected result: It is empty""",
}


def steps_of(case):
    return [(each.action, each.expectation, each.data) for each in case.steps]


@pytest.mark.parametrize("name", EXPORTS)
def test_each_export_gives_both_its_cases_whole(tmp_path, name):
    cases = read(tmp_path, name, EXPORTS[name])
    assert [(each.name.split()[-1], steps_of(each)) for each in cases] == [
        ("Pay", PAY),
        ("Leave", LEAVE),
    ]


def test_descriptions_and_preconditions_stay_with_their_case(tmp_path):
    pay, leave = read(tmp_path, "a.md", EXPORTS["sections.md"])
    assert (pay.notes, leave.notes) == ("All about bills.\nMoney comes in.", "All about bills.")
    pay, leave = read(tmp_path, "a.csv", EXPORTS["xray.csv"])
    assert (pay.given, leave.given) == ("A bill is open", "")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", "Pass criteria,Action,Result\nA is shown,Reload,Passed", ["A is shown"]),
        ("a.csv", "Action,Expected,Verify\nReload,A is shown,B is too", ["A is shown\nB is too"]),
        ("a.csv", "Title,Expected Result,Steps (Step),Steps (Expected Result)\n"
         "T,End,Go,One\n,,Go,", ["One", "End"]),
        ("a.csv", 'steps_actions,steps_result\n"1. Go\n2. Go","1. One"', ["One", ""]),
        ("a.csv", "Step,Title,Action,Expected\n1,In,Go,One\n2,Out,Go,Two", ["One", "Two"]),
        ("a.md", "1. Reload\nExpected results:\n- One\n2. Go back\n## Pass criteria\nTwo",
         ["One", "Two"]),
        ("a.md", "# A\nExpected result: One\n1. Reload\n2. Go back", ["", "One"]),
        ("a.md", "# Notes\n1. Reload -> It is empty", ["It is empty"]),
        ("a.md", "1. Reload\n## Expected results\nStatus: Paid", ["Status: Paid"]),
        ("a.md", "1. Reload" + " " * 15_000 + "=> It is empty", ["It is empty"]),
    ],
)  # fmt: skip
def test_an_expectation_is_read_wherever_it_stands(tmp_path, name, content, expected):
    (case,) = read(tmp_path, name, content)
    assert [each.expectation for each in case.steps] == expected


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", "Action,Expected,Expected Message\nGo,One,Two", ':1: the column "Expected Mes'),
        ("a.csv", "Customer ID,Action\n7,Go", 'the column "Customer ID"'),
        ("a.csv", "Action,,Expected\nGo,Zebra,One", "column 2 is not known"),
        ("a.csv", "Title,Action\nOne,Go\nTwo,", ':3: the case "Two" has no step'),
        ("a.csv", "Steps,Action\nPay,Go", ':2: the column "Steps" has other steps'),
        ("a.csv", "Action,Notes\nGo,The total must be 5", 'the column "Notes" reads like a check'),
        ("a.csv", 'Action,Status\nGo,"Paid" is shown', 'the column "Status" reads like a check'),
        ("a.csv", "Action,Expected\nGo," + "a " * 75_000, ":2: this step is over the limit"),
        ("a.yaml", "steps:\n- action: Click\n  target: Save", ":3: the key `target`"),
        ("a.yaml", "steps: [Go]\nalso:\n  steps: [Go]", ":2: the key `also`"),
        ("a.yaml", "one: {steps: [Go]}\ntwo: {stpes: [Go]}", ":2: the key `two`"),
        ("a.yaml", "steps: [Go]\n---\nJust words", ":3: there is no list"),
        ("a.yaml", "steps:\n- action: Go\n  expectation: Order #5 is shown", ":3: YAML would drop"),
        ("a.json", '{"steps": ["Go"],\n"steps": ["Reload"]}', ":2: the key steps is there twice"),
        ("a.md", "# A\n1. Go\n## Things to see\n- A total", ':3: "Things to see" belongs to no'),
        ("a.md", "# A\nTo be written\n# B\n1. Go", ':1: "A" belongs to no step'),
        ("a.md", "1. Go\n\nNow with care\n\n2. Reload", ':3: "Now with care" belongs to no'),
        ("a.md", '# A\nThe page shows "B".\n1. Go', ":2: .* reads like a check"),
        ("a.md", "# A\n| Total | 5 |\n\n1. Go", ':2: the row "Total"'),
    ],
    ids=lambda each: each[:30],
)
def test_text_that_would_be_lost_is_refused_by_name(tmp_path, name, content, said):
    with pytest.raises(UsageError, match=said):
        read(tmp_path, name, content)


ALL = FORMS | EXPORTS
CHECK = "The page shows 'Zebra'"
LINES = ["{}", "\n{}\n", "- {}", "   - {}", "7. {}", "## More\n{}", "more: {}", "  more: {}"]
LINES += ["Owner: {}", "Notes: {}", "| {} | x |", '"more": "{}",', ",{}", "```\n{}\n```"]


@seeded(500)
@given(st.sampled_from(sorted(ALL)), st.integers(0, 999), st.sampled_from(LINES), st.booleans())
def test_a_check_planted_anywhere_is_read_or_refused(tmp_path_factory, name, at, line, in_a_cell):
    text = ALL[name].replace('### Actual result\n"Late" is shown\n', "") + "\n"
    places = [n for n, each in enumerate(text) if each in ("\n,;|\t" if in_a_cell else "\n")]
    place = places[at % len(places)]
    planted = f" {CHECK}" if in_a_cell else "\n" + line.format(CHECK)
    content = text[:place] + planted + text[place:]
    try:
        cases = read(tmp_path_factory.getbasetemp(), name, content)
    except UsageError as error:
        assert f"{name}:" in str(error)
    else:
        assert "Zebra" in repr(cases) or f"# since May {CHECK}" in content


def test_a_folder_leaves_out_only_uploads_results_and_its_readme(tmp_path):
    files = {"a.md": "1. Upload me.png\n2. Upload list.csv", "me.png": "", "list.csv": "a,b"}
    files |= {
        "README.md": "Ours",
        ".DS_Store": "",
        "out/check.json": "",
        "out/screenshots/y.jpg": "",
    }
    files |= {"out/b.md": "1. Reload"}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert [each.name for each in read_cases(tmp_path)] == ["a", "b"]
    (tmp_path / "more.docx").write_text("")
    with pytest.raises(UsageError, match=r"more\.docx is no case file"):
        read_cases(tmp_path)


def workbook(folder, change=lambda sheet: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in (sheets or {"One": [["Action", "Expected"], ["Reload", "Done"]]}).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    change(book.worksheets[0])
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def test_each_sheet_is_read_and_merged_cells_span_their_rows(tmp_path):
    def merge(sheet):
        for span in ("A1:C1", "A3:A4", "C3:C4"):
            sheet.merge_cells(span)
        sheet["Z1048576"].number_format = "0"

    rows = [["Our suite"], ["Title", "Action", "Expected"], ["Pay", "Go", "End"], [None, "Reload"]]
    other = [[None, "Action", "Expected"], [1, "Reload", "It is empty"]]
    pay, leave = read_cases(
        workbook(tmp_path, merge, A=rows, History=other, Log=[["Description"]], B=[])
    )
    assert (pay.name, steps_of(pay)) == ("Pay", [("Go", "", ""), ("Reload", "End", "")])
    assert (leave.name, steps_of(leave)) == ("History", LEAVE)


def test_a_cell_is_read_as_it_is_shown(tmp_path):
    cells = [
        (5.0, "General", "5"), (0.1 + 0.2, "General", "0.3"), (1.5, "0.00", "1.50"),
        (1234, "00000", "01234"), (0.15, "0%", "15%"), (-1200, '"$"#,##0.00', "-$1,200.00"),
        (9.5, "#,##0.00\\ [$€-407]", "9.50 €"), (4111111111111, "General", "4111111111111"),
        (date(2031, 3, 15), "dd/mm/yyyy", "2031-03-15"), (True, "General", "TRUE"),
    ]  # fmt: skip

    def formatted(sheet):
        for row, (_, form, _) in enumerate(cells, 2):
            sheet.cell(row, 2).number_format = form

    rows = [["Action", "Data"], *(["Enter it", value] for value, _, _ in cells)]
    (case,) = read_cases(workbook(tmp_path, formatted, A=rows))
    assert [each.data for each in case.steps] == [shown for _, _, shown in cells]


def repacked(file, old, new):
    with zipfile.ZipFile(file) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in each for each in parts.values())
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content.replace(old, new))
    return file


def test_a_formula_gives_its_saved_value_or_is_refused(tmp_path):
    file = workbook(tmp_path, A=[["Action", "Data"], ["Enter it", "=6*7"]])
    with pytest.raises(UsageError, match="A:2: the formula in B2 has no saved value"):
        read_cases(file)
    (case,) = read_cases(repacked(file, b"</f>", b"</f><v>42</v>"))
    assert case.steps[0].data == "42"


def test_what_a_workbook_would_lose_or_never_finish_is_refused(tmp_path):
    def commented(sheet):
        sheet["B2"].comment = Comment(CHECK, "Ada")

    def refused(file, said):
        with pytest.raises(UsageError, match=said):
            read_cases(file)

    refused(workbook(tmp_path, A=[["Action"], ["Go"]], More=[["Zebra"]]), "More:1: no column")
    refused(workbook(tmp_path, A=[["Action"], ["Go", "Zebra"]]), "A:1: column 2")
    refused(workbook(tmp_path, A=[["Action"], ["#REF!"]]), "A2 shows #REF!")
    refused(workbook(tmp_path, commented), "the comment on B2")
    end = b"</sheetData>"
    refused(repacked(workbook(tmp_path), end, end + b" " * 50_000_000), "unpacks to over 50 MB")
    merged = b'<mergeCells><mergeCell ref="A5:XFD1048576"/></mergeCells>'
    refused(repacked(workbook(tmp_path), end, end + merged), "cells are merged")
