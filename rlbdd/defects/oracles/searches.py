"""A search that cannot find what the search before it has just listed."""

from collections.abc import Iterator

from rlbdd.browser.lists import is_paged
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Page
from rlbdd.browser.urls import place
from rlbdd.defects.base import Oracle, Symptom
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import mentions


def results_on(page: Page) -> list[str]:
    """The names of the links and rows in a page's content."""
    listed = (each for each in page.elements if each.region != "nav" and not each.takes_value)
    return list(
        dict.fromkeys(
            it.lead or it.name for it in listed if it.role in ("link", "clickable", "option")
        )
    )


def _searches(route: Route) -> list[tuple[Outcome, Outcome]]:
    """Each as its typing, and the outcome that shows its results."""
    found: list[tuple[Outcome, Outcome]] = []
    for outcome in route:
        field = outcome.element
        if field and outcome.action.kind == "fill" and kind_of(field) == "search":
            found.append((outcome, outcome))
        elif found and field and (outcome.action.kind == "hit" or field.submits):
            found[-1] = (found[-1][0], outcome)
        else:
            found.clear()
    return found


class Searches(Oracle):
    kinds = ("broken_search",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        if route[-1].action.kind not in ("fill", "hit", "press") or route[-1].error:
            return
        searches = _searches(route[-4:])
        if len(searches) < 2:
            return
        (first, listed), (second, result) = searches[-2:]
        field, word, phrase = second.element, first.action.text, second.action.text
        assert field
        is_sent_alike = (first is listed) == (second is result)
        narrowed = results_on(listed.after) != results_on(first.before)
        if not (is_sent_alike and narrowed and word != phrase and mentions(phrase, word)):
            return
        name = next((each for each in results_on(listed.after) if mentions(each, phrase)), "")
        if name and name not in results_on(result.after) and not is_paged(result.after):
            message = f'Searching for "{phrase}" does not find "{name}"'
            evidence = (f'Searching for "{word}" in "{field.name}" does.',)
            cause = f"{field.name} on {place(result.after.url)} with {_oddity(phrase)}"
            family = f"{field.name} with {_oddity(phrase)}"
            yield Symptom("broken_search", cause, "medium", message, evidence, family=family)


def _oddity(phrase: str) -> str:
    if not phrase.isascii():
        return "accents"
    return "an apostrophe" if "'" in phrase else "a space"
