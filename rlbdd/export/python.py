"""Prints suites for pytest."""

import keyword
from collections.abc import Iterable, Sequence
from textwrap import indent

from rlbdd.export.code import Block, Call, Expectation, Joined, Property, Statement, Suite, Value
from rlbdd.export.literals import escaped, quote_for
from rlbdd.export.suites import name_for, told_apart

TEMPLATE = "python"
COMMAND = "pip install -r requirements.txt && pytest"
# pytest and its plug-ins act on these marks, where replay would only run the scenario.
_RESERVED = (
    "skip", "skipif", "xfail", "parametrize", "parameterize", "parametrise", "parameterise",
    "usefixtures", "filterwarnings", "timeout", "only_browser", "skip_browser",
    "browser_context_args",
)  # fmt: skip
_SETTINGS = """[pytest]
testpaths = tests
pythonpath = .
addopts = --screenshot=only-on-failure --tb=short
timeout = 300
"""


def files_of(suites: Sequence[Suite]) -> dict[str, str]:
    marks = sorted({_mark(tag) for suite in suites for case in suite.cases for tag in case.tags})
    listed = "markers =\n" * bool(marks) + "".join(f"    {each}\n" for each in marks)
    tests = {f"tests/test_{each.name}.py": _suite(each) for each in suites}
    return {"pytest.ini": _SETTINGS + listed, **tests}


def _mark(tag: str) -> str:
    name = name_for(tag, "tag")
    is_free = name.isidentifier() and not keyword.iskeyword(name) and name not in _RESERVED
    return name if is_free else f"tag_{name}"


def _escaped(text: str, quote: str) -> str:
    return escaped(text, quote, lambda it: f"\\u{it:04x}" if it <= 0xFFFF else f"\\U{it:08x}")


def expression(value: Value) -> str:
    match value:
        case str():
            quote = quote_for(value, '"', "'")
            return quote + _escaped(value, quote) + quote
        case Property():
            return f"app.{value.name}"
        case Joined() if any(isinstance(it, Call) and it.arguments[1:] for it in value.parts):
            return " + ".join(map(expression, value.parts))  # an f-string cannot hold a format
        case Joined():
            parts = (
                _escaped(it, '"').replace("{", "{{").replace("}", "}}")
                if isinstance(it, str)
                else f"{{{expression(it)}}}"
                for it in value.parts
            )
            return f'f"{"".join(parts)}"'
        case Call():
            named = (f"{key}={expression(it)}" for key, it in value.options.items())
            return f"app.{value.method}({', '.join([*map(expression, value.arguments), *named])})"
    return str(value)


def _statement(statement: Statement) -> str:
    if not isinstance(statement, Expectation):
        return expression(statement)
    subject = expression(statement.subject) if statement.subject else "app"
    matcher = "not_" * statement.is_negated + statement.matcher
    return f"expect({subject}).{matcher}({', '.join(map(expression, statement.arguments))})"


def _under(opening: str, parts: Iterable[str]) -> str:
    return opening + ":\n" + indent("\n".join(parts), "    ")


def _steps(blocks: Iterable[Block]) -> list[str]:
    return [
        _under(f"with step({expression(each.line)})", map(_statement, each.statements))
        for each in blocks
    ]


def _docstring(text: str) -> str:
    return '"""' + _escaped(text, '"') + '"""'


def _suite(suite: Suite) -> str:
    background = suite.background
    fixture = "@pytest.fixture(autouse=True)\ndef background(app: App)"
    parts = [_under(fixture, _steps(background))] * bool(background)
    names = told_apart(name_for(each.title, "scenario") for each in suite.cases)
    for name, case in zip(names, suite.cases, strict=True):
        marks = "".join(f"@pytest.mark.{each}\n" for each in dict.fromkeys(map(_mark, case.tags)))
        body = [_docstring(case.title), *_steps(case.blocks[len(background) :])]
        parts.append(_under(f"{marks}def test_{name}(app: App)", body))
    needs_pytest = background or any(each.tags for each in suite.cases)
    imports = "import pytest\n" * bool(needs_pytest) + "from support import App, expect, step"
    return "\n\n\n".join([f"{_docstring(suite.title)}\n\n{imports}", *parts]) + "\n"
