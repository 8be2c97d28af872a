"""Translates the selected scenarios into suites, and gathers the files that they attach."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from pathlib import PurePosixPath

from rlbdd.bdd.files import WrittenStep
from rlbdd.bdd.phrases import SignIn, Visit
from rlbdd.browser.overlays import Dismiss
from rlbdd.browser.uploads import content_of
from rlbdd.core.errors import UsageError
from rlbdd.core.text_files import plain_text
from rlbdd.export.code import Block, Call, Case, Suite
from rlbdd.export.steps import NotExportable, statement_of
from rlbdd.replay.selection import Test

_LONGEST_NAME = 55  # letters, which may take four bytes each in a file's name


def name_for(text: str, otherwise: str) -> str:
    """Fit for a file and for a function. Python takes "ﬁ" in a name for "fi"."""
    letters = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    words = "".join(each if f"a{each}".isidentifier() else " " for each in letters)
    return "_".join(words.replace("_", " ").split())[:_LONGEST_NAME].strip("_") or otherwise


def told_apart(names: Iterable[str], form: str = "{}_{}") -> list[str]:
    """A name that has come before gets a number."""
    taken: dict[str, None] = {}
    for name in names:
        numbered = (form.format(name, number) if number > 1 else name for number in count(1))
        taken[next(each for each in numbered if each not in taken)] = None
    return list(taken)


class Translation:
    """Raises a `UsageError` with a line for each step that cannot be exported."""

    def __init__(self, tests: Sequence[Test]) -> None:
        self.attached: dict[str, bytes] = {}  # by their paths in the project
        self._problems: dict[str, None] = {}
        features = [list(group) for _, group in groupby(tests, lambda each: each.file.path)]
        stems = (str(each[0].file.relative.with_suffix("")) for each in features)
        names = told_apart(name_for(each, "feature") for each in stems)
        self.suites = list(map(self._suite, names, features))
        if self._problems:
            remedy = (
                "Nothing was written: change those steps, or leave their scenarios out by --tags."
            )
            raise UsageError("\n".join([*self._problems, remedy]))

    def _suite(self, name: str, tests: Sequence[Test]) -> Suite:
        titles = told_apart((each.name for each in tests), "{} ({})")
        cases = (
            Case(title, test.scenario.tags, tuple(self._blocks(test)))
            for title, test in zip(titles, tests, strict=True)
        )
        return Suite(name, tests[0].file.title or name, tuple(cases))

    def _blocks(self, test: Test) -> Iterator[Block]:
        """Without a visit, a scenario starts at the base address."""
        has_begun = False
        for written in test.scenario.steps:
            block = self._block(test, written)
            if not has_begun and not isinstance(written.steps[0], SignIn | Visit | Dismiss):
                block = replace(block, statements=(Call("goto", ("",)), *block.statements))
            has_begun |= not isinstance(written.steps[0], Dismiss)
            yield block

    def _block(self, test: Test, written: WrittenStep) -> Block:
        statements = []
        for step, line in zip(written.steps, written.row_lines or [written.line], strict=True):
            try:
                statements.append(statement_of(step, self._keep_file))
            except NotExportable as why:
                where = f"{test.file.path}:{line}"
                self._problems[f"{where}: `{written}` cannot be exported: {why}."] = None
        return Block(plain_text(str(written)), tuple(statements), written.in_background)

    def _keep_file(self, name: str) -> str:
        try:
            content = content_of(name)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise NotExportable(f"its file cannot be read ({cause})") from None
        given = PurePosixPath(name)
        safe = name_for(given.stem, "file") + re.sub(r"[^.\w]", "", given.suffix.lower())[:8]
        paths = (f"files/{number}_{safe}" if number > 1 else f"files/{safe}" for number in count(1))
        return next(each for each in paths if self.attached.setdefault(each, content) == content)
