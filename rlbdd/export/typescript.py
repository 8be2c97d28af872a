"""Prints suites for Playwright Test."""

import re
from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from rlbdd.export.code import Block, Call, Expectation, Joined, Property, Statement, Suite, Value
from rlbdd.export.literals import escaped, quote_for

TEMPLATE = "typescript"
COMMAND = "npm install && npx playwright test"


def files_of(suites: Sequence[Suite]) -> dict[str, str]:
    return {f"tests/{each.name}.spec.ts": _suite(each) for each in suites}


def _camel(name: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), name)


def _escaped(text: str, quote: str) -> str:
    return escaped(text, quote, lambda number: f"\\u{{{number:x}}}")


def expression(value: Value) -> str:
    match value:
        case str():
            quote = quote_for(value, "'", '"')
            return quote + _escaped(value, quote) + quote
        case Property():
            return f"app.{value.name}"
        case Joined():
            parts = (
                _escaped(it, "`").replace("${", "\\${")
                if isinstance(it, str)
                else f"${{{expression(it)}}}"
                for it in value.parts
            )
            return f"`{''.join(parts)}`"
        case Call():
            named = ", ".join(
                f"{_camel(key)}: {expression(it)}" for key, it in value.options.items()
            )
            given = [*map(expression, value.arguments), *[f"{{ {named} }}"] * bool(named)]
            return f"app.{_camel(value.method)}({', '.join(given)})"
    return str(value).lower()


def _statement(statement: Statement) -> str:
    if not isinstance(statement, Expectation):
        return f"await {expression(statement)};"
    subject = expression(statement.subject) if statement.subject else "app"
    matcher = "not." * statement.is_negated + _camel(statement.matcher)
    return f"await expect({subject}).{matcher}({', '.join(map(expression, statement.arguments))});"


def _callback(opening: str, parts: Iterable[str], gap: str = "\n") -> str:
    return f"{opening} => {{\n{indent(gap.join(parts), '  ')}\n}});"


def _steps(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        opening = f"await test.step({expression(block.line)}, async ()"
        yield _callback(opening, map(_statement, block.statements))


def _suite(suite: Suite) -> str:
    background = suite.background
    parts = [_callback("test.beforeEach(async ({ app })", _steps(background))] * bool(background)
    for case in suite.cases:
        tags = ", ".join(expression(f"@{each}") for each in case.tags)
        details = f"{{ tag: [{tags}] }}, " * bool(tags)
        opening = f"test({expression(case.title)}, {details}async ({{ app }})"
        parts.append(_callback(opening, _steps(case.blocks[len(background) :])))
    described = _callback(f"test.describe({expression(suite.title)}, ()", parts, "\n\n")
    return f"import {{ expect, test }} from '../support';\n\n{described}\n"
