"""A new banner or tour gets a step that dismisses it whenever it appears."""

from collections.abc import Iterator
from contextlib import contextmanager

from rlbdd.bdd.phrases import Check
from rlbdd.browser.dismissals import Dismissals
from rlbdd.browser.guards import Guards
from rlbdd.goal.overlays import dismissals_for
from rlbdd.heal.script import Script, texts_of
from rlbdd.heal.walker import HealingSite


@contextmanager
def dismissing(stage: HealingSite, script: Script) -> Iterator[Dismissals]:
    """Gets past the overlays that the script does not speak of: those shown now, and later."""
    session = stage.session
    expected = [text for it in script.steps if isinstance(it, Check) for text in texts_of(it)]
    labels = set(map(script.label, range(len(script.steps)))) - {""}
    dismissals = dismissals_for(expected=expected, controls=labels)
    dismissals.guards = Guards(stage.site.url, "", stage.allow, stage.avoid)
    stage.dismissals, presses = dismissals, session.overlays.presses
    try:
        session.overlays.learn(dismissals)
        stage.actions += session.overlays.presses - presses
        yield dismissals
    finally:
        stage.dismissals = session.overlays.learning = None
