"""What is written: any step, with any text, and never over a person's work."""

import json
import re
import subprocess
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import MagicMock, patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rlbdd.bdd.phrases import Visit
from rlbdd.browser.actions import PASSWORD, UNIQUE
from rlbdd.browser.relative_dates import DATE, relative
from rlbdd.export import python, typescript
from rlbdd.export.code import Block, Call, Case, Expectation, Suite
from rlbdd.export.project import PRINTERS, TEMPLATES
from rlbdd.export.steps import NotExportable, statement_of
from rlbdd.export.suites import name_for, told_apart
from tests.bdd.any_step import STEPS, TEXTS
from tests.commands import rlbdd

_CODE = [
    "`",
    "${x}",
    "$",
    "{x}",
    "{{",
    "*/",
    "\\",
    "\\u{41}",
    '"""',
    "\0",
    "\ud800",
    "\u202e",
    "(a|b)*",
]
ANY_TEXT = st.lists(st.sampled_from(_CODE) | TEXTS, max_size=4).map("".join)
PLAIN_TEXT = ANY_TEXT.map(lambda text: re.sub(f"[{UNIQUE}{PASSWORD}{DATE}]", "", text))
TOKENS = {
    "": "",
    UNIQUE: "<unique>",
    relative("today", -2): "<-2 >",
    relative("today", 0, "%d'"): "<0 %d'>",
}
_STAND_IN_FOR_PLAYWRIGHT = """
const seen = [], note = (...given) => void seen.push(...given), jobs = [];
const app = { unique: "<unique>", today: (days, form = "") => `<${days} ${form}>`, goto: note };
const test = (title, { tag }, body) =>
  jobs.push(() => (note(title, tag[0].slice(1)), body({ app })));
test.describe = test.step = (title, body) => (note(title), body());
"""


def suite_of(title, tag, line, value):
    case = Case(title, (tag,), (Block(line, (statement_of(Visit(value), str),)),))
    return Suite("any", title, (case,))


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.lists(st.tuples(PLAIN_TEXT, PLAIN_TEXT, st.sampled_from(list(TOKENS))), min_size=25))
def test_a_text_stays_that_text_in_typescript(cases):
    suites = [suite_of(one, other, one, one + token + other) for one, other, token in cases]
    texts = [next(iter(typescript.files_of([each]).values())) for each in suites]
    bodies = "".join(f"{each.partition(';')[2]}\nawait jobs.pop()();\n" for each in texts)
    program = f"{_STAND_IN_FOR_PLAYWRIGHT}{bodies}console.log(JSON.stringify(seen));"
    done = subprocess.run(
        ["node", "--input-type=module"], input=program.encode(), capture_output=True
    )
    expected = [it for a, b, token in cases for it in (a, a, b, a, a + TOKENS[token] + b)]
    assert json.loads(done.stdout or "null") == expected, done.stderr


@settings(deadline=None, derandomize=True)
@given(PLAIN_TEXT, PLAIN_TEXT, st.sampled_from(list(TOKENS)))
def test_a_text_stays_that_text_in_python(one, other, token):
    app = MagicMock(unique="<unique>", today=lambda days, form="": f"<{days} {form}>")
    support, module = MagicMock(step=MagicMock(return_value=nullcontext())), {}
    source = python.files_of([suite_of(one, other, one, one + token + other)])["tests/test_any.py"]
    marks = MagicMock(**{f"mark.{python._mark(other)}": lambda test: test})
    with patch.dict("sys.modules", support=support, pytest=marks):
        exec(source.encode(), module)
    (test,) = (each for name, each in module.items() if name.startswith("test_"))
    test(app)
    support.step.assert_called_once_with(one)
    app.goto.assert_called_once_with(one + TOKENS[token] + other)


def methods_in(value):
    inner = [*getattr(value, "arguments", ()), *getattr(value, "options", {}).values()]
    own = [value.method] if isinstance(value, Call) else []
    if isinstance(value, Expectation):
        inner.append(value.subject)
        own = [] if value.subject else ["not_" * value.is_negated + value.matcher]
    return own + [name for each in inner for name in methods_in(each)]


def words_in(folder):
    return set(re.findall(r"\w+", "".join(it.read_text() for it in folder.glob("support/*.*"))))


KNOWN = {each: words_in(TEMPLATES / each.TEMPLATE) for each in (python, typescript)}


@settings(max_examples=400, deadline=None, derandomize=True)
@given(STEPS)
def test_every_step_calls_what_both_projects_have_unless_it_asks_another_oracle(step):
    try:
        statement = statement_of(step, str)
    except NotExportable:
        assert step.kind in ("lost_write", "mine.Oracle", "attach")
        return
    for name in methods_in(statement):
        assert name in KNOWN[python]
        assert typescript._camel(name.removeprefix("not_")) in KNOWN[typescript]


@given(st.lists(ANY_TEXT | st.sampled_from(["a", "A", "a 2", "ﬁ", "fi", "²", "保" * 300])))
def test_titles_get_names_that_no_file_system_or_compiler_confuses(titles):
    names = told_apart(name_for(each, "scenario") for each in titles)
    module = {}
    exec("".join(f"def test_{each}(): pass\n" for each in names), {}, module)
    assert len(module) == len({each.casefold() for each in names}) == len(titles)
    assert all(len(f"{each}.spec.ts".encode()) < 240 and "/" not in each for each in names)


FEATURE = """Feature: Orders
  Background:
    Given I am signed in as "ada"

  @skip @smoke-test
  Scenario Outline: Order
    When I choose "<item>" from "Item" in the row "First"
    Then I do not see "Sold out"

    Examples:
      | item |
      | Tea  |
      | Mug  |

  Rule: Returns
    Background:
      Given I am on "/returns"

    Scenario: Order (1)
      When I attach "./Receipt 1.txt" to "Proof"
"""


@pytest.fixture
def export(tmp_path):
    (tmp_path / "Receipt 1.txt").write_text("Paid")

    def run(text=FEATURE, kind="playwright-ts", *flags):
        (tmp_path / "orders.feature").write_text(text)
        return rlbdd(tmp_path, "export", "orders.feature", "--to", kind, "--out", "out", *flags)

    return run


def test_a_feature_becomes_tests_with_its_background_tags_and_files(export, tmp_path):
    assert export().status == 0
    text = (tmp_path / "out/tests/orders.spec.ts").read_text()
    assert re.findall(r"^  (test.*)async", text, re.MULTILINE) == [
        "test.beforeEach(",
        "test('Order (1)', { tag: ['@skip', '@smoke-test'] }, ",
        "test('Order (2)', { tag: ['@skip', '@smoke-test'] }, ",
        "test('Order (1) (2)', ",
    ]
    assert text.count("app.signIn('ada')") == text.count("app.goto('/returns')") == 1
    assert "await app.selectOption(app.getByLabel('Item', { row: 'First' }), 'Mug');" in text
    assert "await expect(app).not.toShowText('Sold out');" in text
    assert "'files/receipt_1.txt', { name: 'Receipt 1.txt', mimeType: 'text/plain' }" in text
    assert (tmp_path / "out/files/receipt_1.txt").read_text() == "Paid"


def test_a_tag_is_no_order_to_pytest(export, tmp_path):
    assert export(FEATURE, "playwright-python").status == 0
    text = (tmp_path / "out/tests/test_orders.py").read_text()
    assert set(re.findall(r"@pytest.mark.(\w+)", text)) == {"tag_skip", "smoke_test"}


@pytest.mark.parametrize("kind", PRINTERS)
def test_each_step_that_cannot_be_exported_is_named_and_nothing_is_written(export, tmp_path, kind):
    steps = [
        'the oracle "mine.Filler" finds nothing',
        "there is no dead control",
        'I attach "./absent.png" to "Photo"',
        'I see "{today:%c}"',
    ]
    text = FEATURE + "    @odd\n    Scenario: Odd\n" + "".join(f"      * {it}\n" for it in steps)
    done = export(text, kind)
    assert done.status == 2 and not (tmp_path / "out").exists()
    for line, step in enumerate(steps, 23):
        assert f"orders.feature:{line}: `* {step}` cannot be exported" in done.err
    assert (
        "orders.feature:23: there is no step I dance"
        in export(text.replace(steps[0], "I dance")).err
    )
    assert export(text, kind, "--tags", "not @odd").status == 0


def contents(folder):
    return {it.relative_to(folder): it.read_bytes() for it in folder.rglob("*") if it.is_file()}


def test_exporting_again_replaces_only_what_nobody_has_edited(export, tmp_path):
    out = tmp_path / "out"
    export()
    for name in ("playwright.config.ts", "tests/own.spec.ts"):
        (out / name).write_text("mine")
    done = export(FEATURE.partition("  Rule")[0])
    assert done.status == 0 and "playwright.config.ts keeps your edits" in done.out
    kept = contents(out)
    assert kept[Path("playwright.config.ts")] == kept[Path("tests/own.spec.ts")] == b"mine"
    assert Path("files/receipt_1.txt") not in kept
    (out / "tests/orders.spec.ts").write_text("mine")
    kept, done = contents(out), export()
    assert done.status == 2 and "orders.spec.ts has been edited" in done.err
    assert contents(out) == kept


@pytest.mark.parametrize("name", ["package.json", "support"])
def test_a_file_that_is_not_from_an_export_stops_it(export, tmp_path, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("mine")
    done = export()
    assert done.status == 2 and name in done.err
    assert contents(tmp_path / "out") == {Path(name): b"mine"}
