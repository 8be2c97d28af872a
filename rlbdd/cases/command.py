"""`rlbdd check`."""

import argparse
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from rlbdd.browser.session import Session
from rlbdd.browser.setup import Setup
from rlbdd.cases.account import Account, results_folder
from rlbdd.cases.case import Case, CaseResult, StepResult, worst
from rlbdd.cases.guarding import CaseGuards
from rlbdd.cases.passwords import SavedResult, kept, knowing, passwords_in, told_case, told_result
from rlbdd.cases.plugin import ModelPlugin
from rlbdd.cases.reading.files import read_cases
from rlbdd.cases.running import run_steps
from rlbdd.cases.saving import fault_on_replay, feature_of
from rlbdd.cases.start import Start
from rlbdd.cases.tester import MakeTester, RuleTester
from rlbdd.core.consent import ask_consent
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.core.output import claimed
from rlbdd.core.privacy import HIDDEN
from rlbdd.goal.deletions import Deletions
from rlbdd.sites.base import Site

_STATUS = {"pass": 0, "fail": 1, "undecided": 3}


def run(options: argparse.Namespace, plugin: ModelPlugin | None = None) -> int:
    cases = read_cases(options.case)
    site = Site("web", options.url, options.user, options.reset)
    if site.user and not site.password:
        raise UsageError(f"There is no password for {site.user}: set RLBDD_PASSWORD.")
    ask_consent(site.url, options.yes, "the case")
    folder = options.out or Path("runs", f"check-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
    with claimed(folder):
        return _check_all(cases, site, folder, options, plugin)


def _check_all(
    cases: list[Case],
    site: Site,
    folder: Path,
    options: argparse.Namespace,
    plugin: ModelPlugin | None,
) -> int:
    model, tester = (
        plugin(options.settings, options.judge, folder) if plugin else (None, RuleTester)
    )
    results = results_folder(folder)
    session = Setup.from_flags(site.url, options).session()
    browser = session.browser
    browser.access = knowing(browser.access, (e for case in cases for e in passwords_in(case)))
    browser.access.note_said(" ".join(step.expectation for case in cases for step in case.steps))
    account = Account(results, lambda text: browser.access.hide(text), model)
    try:
        runs = [_check(case, site, session, options.yes, account, tester) for case in cases]
        # After all the cases, so that none meets the data of a replay.
        for at, (saved, deletions) in enumerate(runs):
            if saved.result.verdict == "pass":
                why = _why_unverified(saved, deletions, site, session, options.no_replay)
                account.save_feature(at, feature_of(saved, account.hide, why), why)
    except BrowserFault as error:
        raise UsageError(f"The browser failed ({error}): run the command again.") from None
    finally:
        session.browser.close()
    account.close()
    if model and model.down:
        raise model.down
    return _STATUS[worst(saved.result.verdict for saved, _ in runs)]


def _check(
    case: Case, site: Site, session: Session, agreed: bool, account: Account, make: MakeTester
) -> tuple[SavedResult, Deletions]:
    browser = session.browser
    user = browser.access.user
    browser.guards = guards = CaseGuards(site.url, agreed)
    if site.resettable:
        site.reset()
    start = Start(site.url, site.user)
    opening = start.enter(case, session)
    account.begin(told_case(case, browser.access))
    tester = make(case, session, guards, start)
    route, steps = tester.trail.route, list[StepResult]()
    for each in run_steps(case, tester, session):
        steps.append(each)
        account.tell(len(steps), told_result(each, route, browser.access))
    saved = kept(CaseResult(case, opening, tuple(steps)), route, browser.access)
    browser.access = replace(browser.access, user=user)
    account.end(saved.result)
    (deletions := Deletions()).note(route)
    return saved, deletions


def _why_unverified(
    saved: SavedResult, deletions: Deletions, site: Site, session: Session, is_skipped: bool
) -> str:
    if saved.lacks_one:
        return f"It was not replayed, since {HIDDEN} stands for a password that is not kept."
    if is_skipped:
        return "It was not replayed."
    if site.resettable:
        site.reset()
        deletions.forget()
    if guards := session.browser.guards:
        assert isinstance(guards, CaseGuards)
        guards.declines_questions = False
    fault = fault_on_replay(saved, session, site.url, deletions)
    once = "" if site.resettable else " The case may work only once: see --reset."
    return f"On replay, {fault}.{once}" if fault else ""
