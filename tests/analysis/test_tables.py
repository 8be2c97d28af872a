"""Collected tables, written and read again; and text that must stay text."""

import csv
import io
import re

import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rlbdd.analysis import markup
from rlbdd.analysis.collect import collect
from rlbdd.analysis.csv_files import csv_text, one_line, read_rows
from rlbdd.analysis.rows import PlaceRow
from rlbdd.core.errors import UsageError
from tests.analysis.made_up import write_failure, write_study
from tests.pages import seeded

quick = seeded(150)
page_text = st.text("ab1é日 \n\t=+-@'\",;|\\$_*`<>&#[]()!~{}%^.", min_size=1).filter(one_line)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = write_study(tmp_path_factory.mktemp("runs"), ["dqn", "random"], [("shop", "café")], 2)
    write_failure(folder / "failed", "=1+1; or, else", task="café", seed=9)
    return collect(folder)


def saved(tables, folder, change=lambda text: text, encoding="utf-8"):
    for name, text in tables.as_files().items():
        (folder / name).write_bytes(change(text).encode(encoding))
    return folder


def resaved(text, cell=lambda each: each, order=list, **dialect):
    header, *rows = csv.reader(io.StringIO(text))
    out = io.StringIO()
    csv.writer(out, **dialect).writerows([header, *(map(cell, row) for row in order(rows))])
    return out.getvalue()


def decimal_comma(cell):
    return re.sub(r"^(-?\d+)\.(\d+)$", r"\1,\2", cell)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text,
        lambda text: "\ufeff" + resaved(text, quoting=csv.QUOTE_ALL),
        lambda text: resaved(text, decimal_comma, delimiter=";"),
        lambda text: resaved(text, delimiter="\t"),
        lambda text: resaved(text, order=reversed),
        lambda text: text.replace("\n", ",,\n") + ",,,\n\n",
        lambda text: pd.read_csv(io.StringIO(text)).to_csv(),
    ],
    ids=["as written", "BOM, CRLF and quotes", "German", "tabs", "sorted", "empty cells", "pandas"],
)
def test_tables_read_back_the_same(tables, tmp_path, change):
    assert collect(saved(tables, tmp_path, change)) == tables


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("runs.csv", lambda text: text.replace("\n1,", "\n2,"), "of format 2.*upgrade"),
        ("runs.csv", lambda text: "Results\n" + text, "first line of runs.csv"),
        ("runs.csv", lambda text: text.replace(",1500,", ",1.000,"), "may be in thousands"),
        ("runs.csv", lambda text: text.replace(",1500,", ',"1,500",'), "budget='1,500'"),
        ("runs.csv", lambda text: text + text.splitlines()[1], "run 1 more than once"),
        ("runs.csv", lambda text: text.splitlines()[0], "runs.csv has no rows"),
        ("episodes.csv", lambda text: text.replace("seconds", "time"), "Row 2 .* has no seconds"),
        ("episodes.csv", lambda text: text[: text.rindex("\n1,")], r"Run 5: .* has \d+ of"),
        ("episodes.csv", lambda text: text[:-20], "cells for 16 columns"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(tables, tmp_path, name, change, said):
    path = saved(tables, tmp_path) / name
    path.write_text(change(path.read_text("utf-8")), "utf-8")
    with pytest.raises(UsageError, match=said):
        collect(tmp_path)


def test_another_encoding_is_read_and_a_missing_table_is_refused(tables, tmp_path):
    assert collect(saved(tables, tmp_path, encoding="cp1252")).as_files() == tables.as_files()
    (saved(tables, tmp_path) / "places.csv").unlink()
    with pytest.raises(UsageError, match=r"places\.csv cannot be read"):
        collect(tmp_path)


@quick
@given(text=page_text)
@example(text="=HYPERLINK(1)")
@example(text="'=1")
def test_no_cell_is_a_formula_and_each_reads_back(tmp_path_factory, text):
    written = csv_text(["run", "place", "visits"], [{"run": 1, "place": text, "visits": 2}])
    assert list(csv.reader(io.StringIO(written)))[1][2][0] not in "=+-@\t\r"
    path = tmp_path_factory.getbasetemp() / "places.csv"
    path.write_text(written, "utf-8")
    assert read_rows(path, PlaceRow)[0].place == one_line(text)


@quick
@given(page_text)
@example("a\\|b <b>_c_</b> [d](e) &amp; ~~f~~")
def test_markdown_shows_any_text_as_it_is(text):
    table = markup.markdown_table(markup.PrintedTable(["a", "b"], [False, True], [[text, "1"]]))
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(table)
    _, _, cell, last = (token.children for token in tokens if token.type == "inline")
    assert [(each.type, each.content) for each in cell] == [("text", one_line(text))]
    assert last[0].content == "1"


def test_latex_by_hand():
    rows = [["[a]_$5 & 10%", "-1.5", "one run"], ["\\input{x}--|", "<0.001", "one run"]]
    lines = markup.latex_table(
        "#1", markup.PrintedTable(["Arm", "p", "Notes"], [0, 1, 0], rows)
    ).split("\n")
    assert lines[1:3] == [r"\begin{longtable}{lrl}", r"\caption{\#1} \\"]
    assert lines[6:8] == [
        r"{[}a]\_\$5 \& 10\% & $-$1.5 & (1) \\",
        r"\textbackslash{}input\{x\}-{}-\textbar{} & \textless{}0.001 & (1) \\",
    ]
    assert lines[-2] == r"\noindent(1) one run\par"
