"""Recognises endpoints: a text, an element, an address, an error notice or a dead end."""

import re

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Notice, Page
from rlbdd.browser.urls import place, url_matches
from rlbdd.goal.constraints import TAKEN
from rlbdd.goal.task import Endpoint
from rlbdd.language.words import plain, stands

_ERROR_WORDS = re.compile(
    r"(?<!no )(?<!0 )\berrors?\b|went wrong|\bfailed\b|\binvalid\b|not allowed|could not|unable to",
    re.IGNORECASE,
)


def is_error(notice: Notice) -> bool:
    return notice.error or bool(_ERROR_WORDS.search(notice.text))


def errors_shown(page: Page) -> list[str]:
    notices = [notice.text for notice in page.notices if is_error(notice)]
    return notices + [element.error for element in page.elements if element.error]


def is_dead_end(page: Page) -> bool:
    return page.loaded and not page.grid_cells and all(each.disabled for each in page.elements)


def is_stuck(page: Page) -> bool:
    """Neither scrolling nor closing its window leads on."""
    return is_dead_end(page) and not (page.more_below or page.has_opener)


def score_on(page: Page, endpoint: Endpoint) -> float | None:
    pattern = rf"{re.escape(plain(endpoint.score))} ?(-?\d+(\.\d+)?)" if endpoint.score else ""
    found = re.search(pattern, page.plain_text) if pattern else None
    return float(found[1]) if found else None


def holds(endpoint: Endpoint, page: Page) -> bool:
    return (
        not endpoint.download  # no page shows one
        and (not endpoint.text or stands(page.lines, endpoint.text))
        and (not endpoint.url or url_matches(page.url, endpoint.url))
        and (not endpoint.element or page.watched)
        and (not endpoint.error or bool(errors_shown(page)))
        and (not endpoint.score or (score_on(page, endpoint) or 0) >= 1)
        and (not endpoint.dead_end or is_dead_end(page))
    )


def shows_more(outcome: Outcome, text: str) -> bool:
    """Whether the action put the text on the page one more time, or in a new notice."""
    wanted = plain(text)
    return plain(outcome.after.text).count(wanted) > plain(outcome.before.text).count(
        wanted
    ) or any(wanted in plain(notice.text) for notice in outcome.new_notices)


def made_true(endpoint: Endpoint, outcome: Outcome) -> bool:
    """An endpoint counts only when the action brought it about."""
    if name := endpoint.download:
        has_come = any(it.is_named(name) and not it.failed for it in outcome.happenings.downloads)
        return has_come and holds(endpoint.model_copy(update={"download": None}), outcome.after)
    if not holds(endpoint, outcome.after):
        return False
    return (
        not holds(endpoint, outcome.before)
        or bool(endpoint.text and shows_more(outcome, endpoint.text))
        or bool(endpoint.url and outcome.moved)
    )


def refused(outcome: Outcome) -> bool:
    """Whether the site answered the action with an error of any kind."""
    return (
        bool(outcome.refusals)
        or any(element.error for element in outcome.after.elements)
        or bool(error_notice(outcome))
    )


def tells_of_a_refusal(text: str, outcome: Outcome) -> bool:
    """Whether to look for this text after the action is to expect that the site refuses it."""
    errors = [*errors_shown(outcome.after), *(each.error for each in outcome.refusals)]
    is_shown_as_one = any(plain(text) in plain(each) for each in errors)
    return bool(text) and (is_shown_as_one or bool(_ERROR_WORDS.search(text) or TAKEN.search(text)))


def error_notice(outcome: Outcome) -> str:
    """An error that answers the action, unlike a warning that a page or dialog always shows."""
    stayed = place(outcome.before.url) == place(outcome.after.url)
    opened_dialog = any(
        each.region == "dialog" and each.ref in outcome.appeared for each in outcome.after.elements
    )
    if outcome.refusals or (stayed and not opened_dialog):
        return next((notice.text for notice in outcome.new_notices if is_error(notice)), "")
    return ""
