"""Tells what came of cases: in the terminal, and in the folder of results."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from rlbdd.bdd.feature import lines_of
from rlbdd.bdd.steps_file import STEPS, STEPS_FILE
from rlbdd.browser.actions import Action
from rlbdd.cases.case import Case, CaseResult, Finding, StepResult
from rlbdd.cases.plugin import AskedModel
from rlbdd.core.console import counted, say, short_path
from rlbdd.core.model_usage import CALLS, REPLIES, usage_in_words
from rlbdd.core.output import OutputFolder, beside, file_name_for

_RESULT = "check.json"
_OURS = (_RESULT, "features", "screenshots", CALLS, REPLIES)
_COLOURS = {"pass": "green", "fail": "red", "undecided": "yellow"}
_INDENT = " " * 16


def _one_line(text: str) -> str:
    return " ".join(text.split())


def results_folder(path: Path) -> OutputFolder:
    return OutputFolder(path, _OURS, "`rlbdd check`", beside(_RESULT))


@dataclass
class Account:
    folder: OutputFolder
    hide: Callable[[str], str]  # takes the password out
    model: AskedModel | None = None
    _entries: list[dict[str, Any]] = field(default_factory=list)
    _names: list[str] = field(default_factory=list)

    def begin(self, case: Case) -> None:
        if self.model:
            self._write()  # its replies are about to be saved here
        say(self.hide(f"{case.name} ({case.file})"), "bold")
        if case.given:
            say(self.hide(f"  Taken as given: {_one_line(case.given)}"), "dim")
        if case.notes:
            say(self.hide(f"  Not checked: {_one_line(case.notes)}"), "dim")

    def tell(self, number: int, result: StepResult) -> None:
        step, verdict = result.step, result.verdict
        text = _one_line(step.action or step.expectation)
        say(self.hide(f"  {verdict:9} {number:2}. {text}"), _COLOURS[verdict])
        actions = [each for each in result.deed.gherkin if isinstance(each, Action)]
        lines = [f"did: {lines_of([each])[0].partition(' ')[2]}" for each in actions]
        if result.deed.verdict != "pass":
            lines.append(f"not done: {result.deed.evidence}")
        elif result.judgement:
            lines += [f"expected: {step.expectation}"] * bool(step.action and step.expectation)
            lines.append(f"found: {result.judgement.evidence}")
        for line in lines:
            say(_INDENT + self.hide(_one_line(line)), "dim" if verdict == "pass" else None)

    def end(self, result: CaseResult) -> None:
        case = result.case
        stem = file_name_for(self.hide(case.name), "case")
        names = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        self._names.append(next(each for each in names if each not in self._names))
        steps = [self._step(number, each) for number, each in enumerate(result.steps, 1)]
        for number, step in enumerate(case.steps[len(steps) :], len(steps) + 1):
            texts = {"action": step.action, "expectation": step.expectation}
            steps.append({"number": number, "line": step.line, **texts, "verdict": "skipped"})
        about = {"name": case.name, "file": case.file, "verdict": result.verdict}
        self._entries.append({**about, "feature": None, "verified": None, "steps": steps})
        self._write()
        tally = Counter(each["verdict"] for each in steps)
        told = ", ".join(f"{number} {verdict}" for verdict, number in tally.items())
        say(f"  {result.verdict.upper()}: {told}\n", f"bold {_COLOURS[result.verdict]}")

    def _step(self, number: int, result: StepResult) -> dict[str, Any]:
        def told(finding: Finding | None) -> dict[str, Any] | None:
            if not finding:
                return None
            gherkin = [lines_of([each])[0] for each in finding.gherkin]
            return {"verdict": finding.verdict, "evidence": finding.evidence, "gherkin": gherkin}

        picture = f"screenshots/{self._names[-1]}-{number}.jpg" if result.screenshot else None
        if picture:
            self._files.write(picture, result.screenshot)
        return {
            "number": number,
            "line": result.step.line,
            "action": result.step.action,
            "expectation": result.step.expectation,
            "verdict": result.verdict,
            "done": told(result.deed),
            "judged": told(result.judgement),
            "url": result.url,
            "seconds": round(result.seconds, 3),
            "screenshot": picture,
        }

    def save_feature(self, at: int, text: str, unverified: str) -> None:
        name = f"features/{self._names[at]}.feature"
        self._files.write(f"features/{STEPS_FILE}", STEPS)
        self._files.write(name, text)
        self._entries[at] |= {"feature": name, "verified": not unverified}
        self._write()
        state = f"tagged @unverified. {unverified}" if unverified else "and it passed on replay."
        say(
            self.hide(f"Saved {short_path(self.folder.path / name)}, {state}"),
            "yellow" if unverified else None,
        )

    def close(self) -> None:
        if len(self._entries) > 1:
            tally = Counter(each["verdict"] for each in self._entries)
            told = ", ".join(f"{number} {verdict}" for verdict, number in tally.items())
            say(f"{counted(len(self._entries), 'case')}: {told}", "bold")
        if self.model:
            say(f"Model: {usage_in_words(self.model.usage())}")
        say(f"Results: {short_path(self.folder.path / _RESULT)}")

    def _write(self) -> None:
        def hidden(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: hidden(each) for key, each in value.items()}
            if isinstance(value, list):
                return list(map(hidden, value))
            return self.hide(value) if isinstance(value, str) else value

        usage = {"model": self.model.usage()} if self.model else {}
        self._files.write_json(_RESULT, {"cases": hidden(self._entries)} | usage)
        if self.model:
            self.model.save(self._files)

    @cached_property
    def _files(self) -> OutputFolder:
        """Earlier results are set aside only once there are new ones."""
        repeats = self.model and self.model.settings.repeats(self.folder.path)
        self.folder.set_earlier_run_aside(*[REPLIES] * bool(repeats))
        return self.folder
