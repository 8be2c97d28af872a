"""The `Then` steps of a scenario."""

from rlbdd.bdd.phrases import Check
from rlbdd.browser.locate import locator_for
from rlbdd.browser.session import Outcome
from rlbdd.goal.endpoints import shows_more
from rlbdd.goal.parser import Goal
from rlbdd.goal.task import Endpoint


def endpoint_checks(endpoint: Endpoint, last: Outcome) -> list[Check]:
    checks = []
    if endpoint.text:
        # Text that was there before the last step proves nothing by being there.
        again = last.before.shows(endpoint.text) and shows_more(last, endpoint.text)
        checks.append(Check("more" if again else "text", endpoint.text))
    if endpoint.url:
        checks.append(Check("url", endpoint.url))
    if endpoint.element:
        checks.append(Check("element", endpoint.element))
    if endpoint.error:
        checks.append(Check("error"))
    if endpoint.dead_end:
        checks.append(Check("dead_end"))
    return checks


def result_checks(goal: Goal, endpoint: Endpoint, route: list[Outcome]) -> list[Check]:
    """The sentence's values where the result shows them, and that the server never failed."""
    page, checks = route[-1].after, []
    entered = [(each.element.name, each.action.text) for each in route if each.element]
    for value in goal.values:
        holders = [field for field in page.fields if value.is_held_as(field.value)]
        own = [
            field
            for field in holders
            if any(name == field.name and value.is_held_as(text) for name, text in entered)
        ]
        if value.amount is None:
            own = own or holders
        if own:
            checks.append(Check("field", value.text, locator_for(page, "fill", own[0])))
        elif (
            value.amount is None and value.is_in(page.text) and not value.is_in(endpoint.text or "")
        ):
            in_menu = any(value.is_in(each.name) for each in page.elements if each.region == "nav")
            # On data that piles up, the row of an earlier run would satisfy a plain "I see".
            is_added = not route[-1].moved and shows_more(route[-1], value.text)
            checks += [] if in_menu else [Check("more" if is_added else "text", value.text)]
    failed = any(each.status >= 500 for outcome in route for each in outcome.happenings.requests)
    return checks if failed else [*checks, Check("no_5xx")]
