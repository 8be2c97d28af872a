"""A case as it is being read. All text that is no step comes here, to be used or refused."""

import re
from dataclasses import dataclass, field, replace

from rlbdd.cases.case import Case, Step
from rlbdd.cases.grammar import is_claim
from rlbdd.cases.reading.columns import EXPECTATIONS, Part, part_of
from rlbdd.cases.reading.steps import expecting, is_nothing, within_limit
from rlbdd.documents import Unreadable

VERDICT = re.compile(
    r"(?i)pass(ed)?|fail(ed)?|n?ok|blocked|skipped|untested|retest|pending|not (run|tested)|\W*"
)
_QUOTATION = re.compile(r"""["“„«`]|(?<!\w)['‘]""")
_EXPECTING = re.compile(r"(?i)\bexpect\w{0,6}( \w{1,12})?[*_]{0,3}:")
_DEMANDING = re.compile(
    r"(?i)\b(should|must|shall|verify|ensure|assert|expects?|make sure|(check|confirm) that)\b"
)


def excerpt(text: str) -> str:
    return " ".join(text[:60].split()) + "…" * (len(text) > 60)


def states_a_check(text: str) -> bool:
    """As `The page shows "Saved"` does, wherever it stands."""
    return bool(_EXPECTING.search(text) or (_QUOTATION.search(text) and is_claim(text)))


def not_known(what: str, line: int) -> Unreadable:
    return Unreadable(
        line,
        f"{what} is not known here, and its text would be lost: "
        'call it "Expected result", "Test data" or "Notes", or remove it',
    )


@dataclass
class Draft:
    line: int = 1
    outer: "Draft | None" = None  # the group that it stands in
    steps: list[Step] = field(default_factory=list)
    # Each text once, since an export repeats them on every row.
    texts: dict[Part, dict[str, None]] = field(default_factory=dict)

    def put(self, part: Part, text: str) -> None:
        self.texts.setdefault(part, {})[text] = None

    def take(self, heading: str, text: str, line: int, what: str) -> None:
        """Text about the whole case. `what` names its place, as in: the column "Owner"."""
        part = part_of(heading)
        if is_nothing(text) or part == Part.ACTUAL:
            return
        if part in EXPECTATIONS or part == Part.ENDING:
            if not (part == Part.RESULT and VERDICT.fullmatch(text)):
                self.put(Part.ENDING, text)
        elif part in (Part.NAME, Part.ID, Part.DATA):
            self.put(part, text)
        elif part == Part.URL:
            self.put(part, text)
            if len(self.texts[part]) > 1 or len(text.split()) > 1:
                raise Unreadable(
                    line, f"{what} has more than an address: leave the one to start at"
                )
        elif part in (Part.GIVEN, Part.DESCRIPTION, Part.PURPOSE):
            # These retell the steps or the state before them, so only a label tells a check.
            self._refuse_if(bool(_EXPECTING.search(text)), line, what)
            self.put(Part.GIVEN if part == Part.GIVEN else Part.NOTE, text)
        elif part == Part.NOTE:
            self.note(text, line, what)
        elif part == Part.BOOKKEEPING:
            self.pass_over(text, line, what)
        else:
            raise not_known(what, line)

    def note(self, text: str, line: int, what: str) -> None:
        """To be shown with the case, as something that was not checked."""
        self._refuse_if(states_a_check(text) or bool(_DEMANDING.search(text)), line, what)
        self.put(Part.NOTE, text)

    def pass_over(self, text: str, line: int, what: str) -> None:
        self._refuse_if(states_a_check(text), line, what)

    @staticmethod
    def _refuse_if(is_a_check: bool, line: int, what: str) -> None:
        if is_a_check:
            raise Unreadable(
                line,
                f"{what} reads like a check, which would not be made: make it a step's "
                'expected result, or put it under "Description"',
            )

    def add(self, step: Step) -> None:
        """Data with no action or expectation goes on with that of the step before."""
        if step.action or step.expectation:
            self.steps.append(step)
        elif self.steps and step.data:
            data = within_limit(f"{self.steps[-1].data}\n{step.data}".strip(), step.line)
            self.steps[-1] = replace(self.steps[-1], data=data)
        else:
            cause = "has data and no action" if step.data else "is empty"
            raise Unreadable(step.line, f"this step {cause}: write its action, or remove it")

    def own(self, part: Part) -> list[str]:
        return list(self.texts.get(part, ()))

    def _all(self, part: Part) -> list[str]:
        return [*(self.outer._all(part) if self.outer else ()), *self.own(part)]

    @property
    def name(self) -> str:
        return " ".join([*self.own(Part.ID), *self.own(Part.NAME)])

    def case(self, name: str = "") -> Case:
        """`name` serves if it has none."""
        name = self.name or name
        if not self.steps:
            called = f'the case "{excerpt(name)}"' if name else "this case"
            raise Unreadable(self.line, f"{called} has no step: write one, or remove the case")
        steps = [*self.steps[:-1], expecting(self.steps[-1], "\n".join(self._all(Part.ENDING)))]
        if data := "\n".join(self._all(Part.DATA)):
            steps = [
                replace(each, data=within_limit(f"{each.data}\n{data}".strip(), each.line))
                for each in steps
            ]
        url, given = "".join(self._all(Part.URL)[-1:]), "\n".join(self._all(Part.GIVEN))
        return Case(name, tuple(steps), url, given, notes="\n".join(self._all(Part.NOTE)))
