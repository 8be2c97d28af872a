"""A new banner or tour gets a step that dismisses it whenever it appears."""

from collections.abc import Iterator
from contextlib import contextmanager

from rlbdd.bdd.phrases import Check
from rlbdd.browser.dismissals import Dismissals
from rlbdd.browser.guards import Guards
from rlbdd.goal.overlays import dismissals_for
from rlbdd.heal.script import Script, texts_of
from rlbdd.heal.search_tree import SearchNode
from rlbdd.heal.walker import HealingSite


def _used_on_overlays(stop: SearchNode) -> Iterator[str]:
    for node in stop.path:
        layers = node.outcome.before.clues.layers if node.outcome else ()
        if node.element and any(node.element.ref in each.controls for each in layers):
            yield node.element.name


@contextmanager
def dismissing(stage: HealingSite, script: Script, stop: SearchNode) -> Iterator[Dismissals]:
    """Gets past the overlays that the script does not speak of: those shown now, and later."""
    session = stage.session
    expected = [text for it in script.steps if isinstance(it, Check) for text in texts_of(it)]
    labels = set(_used_on_overlays(stop))
    dismissals = dismissals_for(expected=expected, controls=labels)
    dismissals.guards = Guards(stage.site.url, "", stage.allow, stage.avoid)
    stage.dismissals, presses = dismissals, session.overlays.presses
    try:
        session.overlays.learn(dismissals)
        stage.actions += session.overlays.presses - presses
        # What is not shown yet may be what a later step is for.
        labels.update(filter(None, map(script.label, stop.todo)))
        yield dismissals
    finally:
        stage.dismissals = session.overlays.learning = None
