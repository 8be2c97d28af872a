"""A case that passed, as a feature."""

from collections.abc import Callable
from dataclasses import replace

from rlbdd.bdd.feature import Scenario, lines_of, read_feature, write_feature
from rlbdd.bdd.phrases import Check, SignIn, phrase
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from rlbdd.cases.passwords import SavedResult
from rlbdd.core.errors import BrowserFault
from rlbdd.goal.deletions import Deletions


def feature_of(saved: SavedResult, hide: Callable[[str], str], unverified: str = "") -> str:
    """Each of the case's steps stands as a comment above what it became."""
    result = saved.result
    first, *others = result.opening
    sign_in = first if isinstance(first, SignIn) else None
    opening = tuple(others) if sign_in else result.opening
    name = hide(result.case.name)
    lines = write_feature(name, sign_in, [Scenario(name, opening, hide(unverified))]).splitlines()

    def comment(text: str) -> str:
        return "    # " + " ".join(
            "".join(c if c.isprintable() else " " for c in hide(text)).split()
        )

    if saved.password:
        lines.append("    # Set RLBDD_PASSWORD to the password that the written case gives.")
    notes = dict.fromkeys(
        note for it in result.steps for each in it.findings for note in each.notes
    )
    for number, each in enumerate(result.steps, 1):
        steps = [step for finding in each.findings for step in finding.gherkin]
        lines += [f"    And {phrase(note)}" for before, note in notes if before == number]
        lines.append(comment(f"{number}. {each.step.action or each.step.expectation}"))
        lines += [f"    {line}" for line in lines_of(steps)]
        if each.judgement and each.step.expectation and not each.judgement.gherkin:
            lines.append(comment(f"No step asserts: {each.step.expectation}"))
    lines += [f"    {line}" for line in lines_of([Check("no_5xx")])]
    return "\n".join(lines) + "\n"


def fault_on_replay(saved: SavedResult, session: Session, url: str, deletions: Deletions) -> str:
    """Why the feature does not pass in a clean session; empty if it does."""
    browser = session.browser
    access, (steps,) = browser.access, read_feature(feature_of(saved, browser.access.hide))
    browser.access = replace(access, password=saved.password or access.password)
    try:
        player = Player(session, url, browser.timeout, deletions)
        for step in steps:
            try:
                player.play(step)
            except StepFailed as error:
                return f"{lines_of([step])[0].partition(' ')[2]}: {error}"
    except BrowserFault as error:
        return str(error)
    finally:
        browser.access = access
    return ""
