"""Which scenarios are to be run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from behave.tag_expression import TagExpressionProtocol, make_tag_expression
from behave.tag_expression.parser import TagExpressionError

from rlbdd.bdd.files import FeatureFile, WrittenScenario, refuse_unknown_steps
from rlbdd.core.console import counted
from rlbdd.core.errors import UsageError
from rlbdd.language.words import plain


@dataclass(frozen=True, eq=False)
class Test:
    file: FeatureFile
    scenario: WrittenScenario

    @property
    def line(self) -> int:
        return self.scenario.example_line or self.scenario.line

    @property
    def name(self) -> str:
        """Unlike that of any other scenario of its file, since CI tells tests apart by name."""
        name = self.scenario.name or "Scenario"
        twins = [each for each in self.file.scenarios if each.name == self.scenario.name]
        return f"{name} ({twins.index(self.scenario) + 1})" if len(twins) > 1 else name


def _tag_rule(expression: str) -> Callable[[Sequence[str]], bool]:
    try:
        parsed = make_tag_expression(expression.lower(), TagExpressionProtocol.V2)
    except TagExpressionError:
        raise UsageError(
            f"--tags {expression} cannot be read: join tags with and, or, not and brackets."
        ) from None
    return lambda tags: bool(parsed.check([tag.lower() for tag in tags]))


def selected(files: Sequence[FeatureFile], tags: Sequence[str], names: Sequence[str]) -> list[Test]:
    """Those that fit every tag expression, and any of the names."""
    rules = [_tag_rule(each) for each in tags]
    every = [Test(file, scenario) for file in files for scenario in file.scenarios]
    tests = [
        test
        for test in every
        if all(rule(test.scenario.tags) for rule in rules)
        and any(plain(name) in plain(f"{test.file.title}: {test.name}") for name in names or [""])
    ]
    if not every:
        raise UsageError(f"There is no scenario in {files[0].path}: add one.")
    if not tests:
        raise UsageError(
            f"No scenario is selected, of {counted(len(every), 'scenario')}: "
            "check --tags and --name."
        )
    for test in tests:
        refuse_unknown_steps(test.file, [test.scenario])
    return tests
