import re
from pathlib import Path

import pytest

from rlbdd.browser.session import Session
from rlbdd.cases import trail
from rlbdd.cases.case import Case, CaseStep
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.judging.judge import judge
from rlbdd.cases.judging.scene import Scene
from rlbdd.cases.quoting import sealed
from rlbdd.cases.start import Start
from rlbdd.cases.tester import RuleTester
from tests.cases.test_verdicts import passed_with_a_strange_word

HERE = Path(__file__).parent
VISITS = (HERE / "wordings.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]


@pytest.mark.parametrize("visit", VISITS, ids=[each.partition("\n")[0] for each in VISITS])
def test_claims_along_a_visit(visit, serve, recorded, monkeypatch):
    monkeypatch.setattr(trail, "_QUIET_SECONDS", 0.05)
    url = serve({"/": (HERE / "shelf.html").read_text(encoding="utf-8"), "*": "done"}).url
    parts = [each.splitlines() for each in re.split(r"\n(?=\S)", visit)]
    case = Case("visit", tuple(CaseStep(lines[0]) for lines in parts))
    session, start = Session(recorded), Start(url)
    recorded.guards = guards = CaseGuards(url, agreed=False)
    start.enter(case, session)
    tester, wrong = RuleTester(case, session, guards, start), []
    for step, lines in zip(case.steps, parts, strict=True):
        deed = tester.carry_out(step)
        assert deed.verdict == "pass", f"{step.action}: {deed.evidence}; {wrong}"
        for verdict, claim in (each.split(maxsplit=1) for each in lines[1:]):
            found = judge(sealed(claim), Scene(tester.trail, tester.trail.view))
            if found.verdict != verdict:
                wrong.append(f"{claim}: {found.verdict}, as {found.evidence}")
            elif verdict == "pass":
                wrong += passed_with_a_strange_word(sealed(claim), tester)
    assert not wrong, "\n".join(wrong)
