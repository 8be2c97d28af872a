"""`rlbdd check`."""

import argparse
import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from rlbdd.browser.access import HIDDEN, Access
from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.cases.account import Account, prepare
from rlbdd.cases.case import Case, CaseResult, StepResult, worst
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.reading.files import read_cases
from rlbdd.cases.running import run_steps
from rlbdd.cases.saving import deletes_by_position, fault_on_replay, feature_of
from rlbdd.cases.start import Start
from rlbdd.cases.tester import MakeTester, RuleTester
from rlbdd.consent import ask_consent
from rlbdd.errors import BrowserFault, UsageError
from rlbdd.llm.model import Model
from rlbdd.sites.base import Site
from rlbdd.whole_files import claimed

_STATUS = {"pass": 0, "fail": 1, "undecided": 3}


def run(options: argparse.Namespace) -> int:
    cases = read_cases(options.case)
    site = Site("web", options.url, options.user, options.reset)
    if site.user and not site.password:
        raise UsageError(f"There is no password for {site.user}: set RLBDD_PASSWORD.")
    ask_consent(site.url, options.yes, "the case")
    folder = options.out or Path("runs", f"check-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    with claimed(folder):
        return _check_all(cases, site, folder, options)


def _check_all(cases: list[Case], site: Site, folder: Path, options: argparse.Namespace) -> int:
    model, tester = _tester(options, folder)
    prepare(folder)
    session = Setup.from_flags(site.url, options).session()
    account = Account(folder, _hiding(session.browser.access), model)
    try:
        results = [_check(case, site, session, options.yes, account, tester) for case in cases]
        # After all the cases, so that none meets the data of a replay.
        for at, result in enumerate(results):
            if result.verdict == "pass":
                why = _why_unverified(result, site, session, account.hide, options.no_replay)
                account.save_feature(at, feature_of(result, account.hide, why), why)
    except BrowserFault as error:
        raise UsageError(f"The browser failed ({error}): run the command again.") from None
    finally:
        session.browser.close()
    account.close()
    if model and model.down:
        raise model.down
    return _STATUS[worst(each.verdict for each in results)]


def _tester(options: argparse.Namespace, folder: Path) -> tuple[Model | None, MakeTester]:
    if not (options.settings or options.judge):
        return None, RuleTester
    from rlbdd.llm.checking import model_tester

    return model_tester(options.settings, options.judge, folder)


def _check(
    case: Case, site: Site, session: Session, agreed: bool, account: Account, tester: MakeTester
) -> CaseResult:
    access = session.browser.access
    session.browser.guards = guards = CaseGuards(site.url, agreed)
    if site.resettable:
        site.reset()
    start = Start(site.url, site.user)
    opening = start.enter(case, session)
    account.begin(case)
    steps: list[StepResult] = []
    for each in run_steps(case, tester(case, session, guards, start), session):
        steps.append(each)
        account.tell(len(steps), each)
    session.browser.access = access
    result = CaseResult(case, opening, tuple(steps))
    account.end(result)
    return result


def _why_unverified(
    result: CaseResult, site: Site, session: Session, hide: Callable[[str], str], is_skipped: bool
) -> str:
    if is_skipped:
        return "It was not replayed."
    if site.resettable:
        site.reset()
    elif deletes_by_position(result):
        return "It was not replayed, which would delete another record: see --reset."
    if guards := session.browser.guards:
        assert isinstance(guards, CaseGuards)
        guards.declines_questions = False
    fault = fault_on_replay(feature_of(result, hide), session, site.url)
    once = "" if site.resettable else " The case may work only once: see --reset."
    return f"On replay, {fault}.{once}" if fault else ""


def _hiding(access: Access) -> Callable[[str], str]:
    """A password that is a plain word is hidden too, where the text speaks of a password."""

    def hide(text: str) -> str:
        if access.password and re.search(r"(?i)password|(log|sign) ?in", text):
            text = re.sub(rf"(?<![\w@.]){re.escape(access.password)}(?![\w@])", HIDDEN, text)
        return access.hide(text)

    return hide
