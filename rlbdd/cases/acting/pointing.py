"""How a saved scenario points out the control that a step used."""

from dataclasses import replace

from rlbdd.browser.actions import UNIQUE, Kind, Locator
from rlbdd.browser.locate import locator_for, matches
from rlbdd.browser.page import Element
from rlbdd.cases.identity import is_action, is_cited, record_of
from rlbdd.cases.trail import CaseHistory


def pointing_at(
    control: Element, kind: Kind, trail: CaseHistory, said: str, cited: tuple[str, ...]
) -> Locator:
    """A row's button goes by its record even if it is the only one, as it may not stay so.

    `said` has the step's words, and `cited` the names among them.
    """
    view = trail.view
    node, own = view.node_of(control), [each for each in control.row if each != control.name]
    named = [each for each in own if is_cited(each, said, view)]
    plainest = locator_for(view.page, kind, control, (*cited, *named))
    is_of_a_record = is_action(node, view) or (control.toggles and record_of(node, view))
    rows = [*named, *own[: bool(node.inside("row"))]]
    exact = (replace(plainest, row=each, section="", nth=0) for each in rows)
    fitting = (each for each in exact if matches(view.page, kind, each) == [control])
    found = next(fitting, plainest) if is_of_a_record and not control.floating else plainest
    digits = trail.session.expand(UNIQUE)  # which are others in every run
    return found.expanded(lambda each: each.replace(digits, UNIQUE))
