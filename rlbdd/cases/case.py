"""A written case, and what came of it. Reading, testing and reporting meet only here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from rlbdd.bdd.phrases import Check
from rlbdd.bdd.phrases import Step as GherkinStep

CaseVerdict = Literal["pass", "fail", "undecided"]


@dataclass(frozen=True)
class CaseStep:
    action: str
    expectation: str = ""
    data: str = ""  # from a column of test data
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Case:
    name: str
    steps: tuple[CaseStep, ...]
    url: str = ""  # where its author started
    given: str = ""  # its preconditions or set-up, which nothing here brings about
    file: str = field(default="", compare=False)
    notes: str = ""  # its description and notes, which are shown and not checked


@dataclass(frozen=True)
class Finding:
    verdict: CaseVerdict
    evidence: str
    gherkin: tuple[GherkinStep, ...] = ()  # the steps that do, or assert, the same
    is_final: bool = False  # waiting cannot change it
    notes: tuple[tuple[int, Check], ...] = ()  # what `gherkin` needs noted, before which step


def worst(verdicts: Iterable[CaseVerdict]) -> CaseVerdict:
    given = set(verdicts)
    return "fail" if "fail" in given else "undecided" if "undecided" in given else "pass"


def together(findings: Iterable[Finding]) -> Finding:
    """All must pass. The evidence is that of the parts which decide."""
    parts = list(findings)
    verdict = worst(each.verdict for each in parts)
    deciding = [each for each in parts if each.verdict == verdict]
    is_final = (any if verdict == "fail" else all)(each.is_final for each in deciding)
    return Finding(
        verdict,
        "; ".join(dict.fromkeys(each.evidence for each in deciding if each.evidence)),
        tuple(step for each in parts for step in each.gherkin),
        is_final,
        tuple(note for each in parts for note in each.notes),
    )


class Tester(Protocol):
    """Takes one case through a browser that shows its first page."""

    def carry_out(self, step: CaseStep) -> Finding:
        """Pass if it was done, fail if the site prevented it, and otherwise undecided."""

    def judge(self, step: CaseStep) -> Finding | None:
        """None if the step expects nothing."""


@dataclass(frozen=True)
class StepResult:
    step: CaseStep
    deed: Finding
    judgement: Finding | None
    url: str
    seconds: float
    screenshot: bytes = b""

    @property
    def findings(self) -> list[Finding]:
        return [self.deed, self.judgement] if self.judgement else [self.deed]

    @property
    def verdict(self) -> CaseVerdict:
        return worst(each.verdict for each in self.findings)


@dataclass(frozen=True)
class CaseResult:
    case: Case
    opening: tuple[GherkinStep, ...]  # signing in, and the first page
    steps: tuple[StepResult, ...]  # those that were reached

    @property
    def verdict(self) -> CaseVerdict:
        return worst(each.verdict for each in self.steps)
