"""Cuts a route down to the steps that it needs.

Simpler means fewer actions. A cut is accepted only if the shorter route still ends the same
way. Every try is a replay in the browser, so only cuts that could work are tried: the step
after the cut must have been possible on the page before it.
"""

from collections.abc import Callable, Collection, Iterator, Sequence

from rlbdd.browser.actions import Action
from rlbdd.browser.locate import target_of
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Page
from rlbdd.core.shrinking import cut_stretches
from rlbdd.defects.trails import GATHERS

RouteTrial = Callable[[Sequence[Action]], Route | None]


def _possible(action: Action, page: Page) -> bool:
    control = target_of(action, page)
    return not control.disabled if control else not action.target


def _cuts(route: Route, start: int, kept: Collection[int]) -> Iterator[int]:
    """Where a cut from `start` might end: the farthest places first, then the nearest."""
    limit = min(index for index in (*kept, len(route) - 1) if index >= start)
    ends = [
        end
        for end in range(start + 1, limit + 1)
        if _possible(route[end].action, route[start].before)
        and not _breaks_its_form(route, start, end)
    ]
    yield from dict.fromkeys([*ends[:-3:-1], *ends[:2]])


def _breaks_its_form(route: Route, start: int, end: int) -> bool:
    """Whether the cut leaves a required field empty in a form that is still sent."""
    before, after = route[start].before, route[end].before
    sender = next(
        (each.element for each in route[end:] if each.action.kind not in ("fill", "choose")), None
    )
    if before.url != after.url or not sender or not sender.submits:
        return False
    empty = {
        each.name
        for each in before.fields
        if each.required and not each.value and each.form == sender.form
    }
    later = {each.element.name for each in route[end:] if each.element}
    return any(each.value and each.name in empty - later for each in after.fields)


def without_idle_clicks(route: Route) -> list[Action]:
    """Without the clicks on the way that led nowhere. One try may save many single cuts."""
    last_write = next((each for each in reversed(route) if each.writes and each.element), None)
    kept: list[Outcome] = []
    for outcome in reversed(route):
        shows = any(each.element and each.element.ref in outcome.appeared for each in kept)
        is_a_click = outcome.action.kind in ("press", "click", "follow", "hover", "scroll")
        is_needed = (
            outcome.moved
            or outcome is last_write
            or (outcome.element and GATHERS.search(outcome.element.name))
        )
        if not kept or shows or is_needed or not is_a_click:
            kept.append(outcome)
    return [each.action for each in reversed(kept)]


def without_detours(route: Route) -> list[Outcome]:
    """With no trial: less the links that only led to one that was there before."""
    kept, at = list[Outcome](), 0
    while at < len(route):
        page, end = route[at].before, at
        for later, step in enumerate(route[at:], at):
            control = target_of(step.action, page) if step.element else None
            is_its_link = control and step.element and control.href == step.element.href != ""
            if is_its_link or (control and step.before.url == page.url and route[later - 1].moved):
                end = later
            if step.writes or step.action.kind not in ("follow", "back", "hover", "scroll"):
                break
        kept.append(route[end])
        at = end + 1
    return kept


def shrink(
    route: Route,
    trial: RouteTrial,
    keep: Callable[[Route], Collection[int]] = lambda _: (),
    max_trials: int = 40,
) -> Route:
    """`trial` replays actions and gives their outcomes if they still do the job.

    The last step is never cut, nor those that `keep` names.
    """
    return cut_stretches(
        route,
        key_of=lambda outcome: outcome.action,
        ends=lambda route, start: _cuts(route, start, keep(route)),
        trial=trial,
        is_spent=lambda trials: trials == max_trials,
    )[0]
