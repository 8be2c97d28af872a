"""A case as it is being read. All text that is no step comes here, to be used or refused."""

from dataclasses import dataclass, field, replace

from rlbdd.cases.case import Case, CaseStep
from rlbdd.cases.grammar import verb_of
from rlbdd.cases.reading.asides import (
    EXPECTING,
    TESTERS_VERDICT,
    Fate,
    Position,
    demands,
    describes,
    fate_of,
    states_a_check,
    states_a_step,
    tells_of_a_run,
)
from rlbdd.cases.reading.columns import EXPECTATIONS, Part, part_of
from rlbdd.cases.reading.steps import expecting, is_nothing, within_limit
from rlbdd.core.documents import Unreadable


def excerpt(text: str) -> str:
    return " ".join(text[:60].split()) + "…" * (len(text) > 60)


def not_known(what: str, line: int) -> Unreadable:
    return Unreadable(
        line,
        f"{what} is not known here, and its text would be lost: "
        'call it "Expected result", "Test data" or "Notes", or remove it',
    )


def _not_bookkeeping(what: str, text: str, line: int) -> Unreadable:
    return Unreadable(
        line,
        f'{what} has "{excerpt(text)}", which is not plainly bookkeeping and would be lost: '
        'make it a step, an "Expected result" or "Test data", or call it "Description"',
    )


def is_judged(step: CaseStep) -> bool:
    order = verb_of(step.action)
    return bool(step.expectation or (order and order[0] == "verify"))


@dataclass
class Draft:
    line: int = 1
    outer: "Draft | None" = None  # the group that it stands in
    steps: list[CaseStep] = field(default_factory=list)
    # Each text once, since an export repeats them on every row.
    texts: dict[Part, dict[str, None]] = field(default_factory=dict)
    # Faults only if it comes to have no expectation, since they may then stand for one.
    doubts: list[Unreadable] = field(default_factory=list)

    def absorb(self, other: "Draft") -> None:
        """All but its steps."""
        for part, texts in other.texts.items():
            self.texts.setdefault(part, {}).update(texts)
        self.doubts += other.doubts

    def put(self, part: Part, text: str) -> None:
        self.texts.setdefault(part, {})[text] = None

    def take(
        self, heading: str, text: str, line: int, what: str, place: Position = Position.CASE
    ) -> None:
        """Text about the whole case. `what` names its place, as in: the column "Owner"."""
        part = part_of(heading)
        if is_nothing(text):
            return
        if part == Part.ACTUAL:
            self._refuse_if(states_a_step(text) and not states_a_check(text), line, what)
        elif part == Part.RESULT and tells_of_a_run(text):
            self.show(heading, text)
            if not TESTERS_VERDICT.fullmatch(text):
                self.doubts.append(_not_bookkeeping(what, text, line))
        elif part in EXPECTATIONS or part == Part.ENDING:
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
            self._refuse_if(bool(EXPECTING.search(text)), line, what)
            self.put(Part.GIVEN if part == Part.GIVEN else Part.NOTE, text)
        elif part == Part.NOTE:
            self.note(text, line, what)
        elif part == Part.BOOKKEEPING:
            self.keep_books(heading, text, line, what, place)
        else:
            raise not_known(what, line)

    def note(self, text: str, line: int, what: str) -> None:
        """To be shown with the case, as something that was not checked."""
        self._refuse_if(states_a_check(text) or demands(text), line, what)
        self.put(Part.NOTE, text)

    def describe(self, text: str, line: int, what: str) -> None:
        self._refuse_if(not describes(text), line, what)
        self.put(Part.NOTE, text)

    def keep_books(
        self, heading: str, text: str, line: int, what: str, place: Position = Position.CASE
    ) -> None:
        fate = fate_of(heading, text, place)
        if fate == Fate.REFUSED:
            self.pass_over(text, line, what)
            raise _not_bookkeeping(what, text, line)
        if fate == Fate.SHOWN:
            self.show(heading, text)
            if place == Position.CASE and fate_of(heading, text, Position.UNJUDGED) == Fate.REFUSED:
                self.doubts.append(_not_bookkeeping(what, text, line))

    def show(self, heading: str, text: str) -> None:
        self.put(Part.NOTE, f"{heading}: {text}")

    def pass_over(self, text: str, line: int, what: str) -> None:
        self._refuse_if(states_a_check(text), line, what)

    @staticmethod
    def _refuse_if(is_a_check: bool, line: int, what: str) -> None:
        if is_a_check:
            raise Unreadable(
                line,
                f"{what} reads like a check or a step, which would be left out: make it a step or "
                'an expected result, or put it under "Description"',
            )

    def add(self, step: CaseStep) -> None:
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
        if self.doubts and not any(map(is_judged, steps)):
            raise self.doubts[0]
        if data := "\n".join(self._all(Part.DATA)):
            steps = [
                replace(each, data=within_limit(f"{each.data}\n{data}".strip(), each.line))
                for each in steps
            ]
        url, given = "".join(self._all(Part.URL)[-1:]), "\n".join(self._all(Part.GIVEN))
        return Case(name, tuple(steps), url, given, notes="\n".join(self._all(Part.NOTE)))
