"""What a page shows after a deed that a scenario can assert on every later run."""

import re
from collections.abc import Iterator

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.urls import place
from rlbdd.goal import endpoints
from rlbdd.goal.parser import Goal
from rlbdd.goal.task import Endpoint
from rlbdd.language.words import stems

_SUCCESS = re.compile(
    r"\b(success\w*|thanks?|done|sent|paid|created|added|placed|posted|submitted|registered|booked|"
    r"recorded|saved|updated|changed|deleted|removed|archived|closed|confirmed|received|published|"
    r"subscribed|uploaded|completed?|(has|have) been \w+ed)\b",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"\b(not|never|no|cannot|will be|to be|once|when|after|if)\b|n't", re.I)
_ANNOUNCEMENT = re.compile(
    r"\b(?:(?:Your|The) \w+(?: \S+)? (?:has been|have been|was|is) (?:successfully )?(?:\w+ed|sent)"
    r"|Thank(?:s| you) for (?:your )?\w+"
    r"|[A-Z]\w+(?: #?\d+)? (?:created|added|saved|placed|sent|confirmed|submitted)"
    r"(?! (?:by|on|at)\b))\b"
)
_CHANGING = re.compile(r"\S*\d\S*")  # numbers, dates and ids differ from run to run


def reports_success(text: str) -> bool:
    found = _SUCCESS.search(text)
    return found is not None and not _NEGATION.search(text[: found.end()])


def denies(text: str) -> bool:
    """Such as "The client was not created"."""
    return bool(_SUCCESS.search(text)) and not reports_success(text)


def announcement(outcome: Outcome) -> str:
    """Such as "Your order has been placed", in the text of the page that a write led to."""
    if not outcome.writes:
        return ""
    told = (found[0] for found in _ANNOUNCEMENT.finditer(outcome.after.text))
    return next(
        (text for text in told if reports_success(text) and not outcome.before.shows(text)), ""
    )


def _lasting_part(text: str) -> str:
    sentence = re.split(r"(?<=[.!])\s", text.strip("× "))[0]
    return max(_CHANGING.split(sentence), key=len).strip(" .!,:×\"'“”‘’«»")


def _tellings(outcome: Outcome, deed: frozenset[str], thing: frozenset[str]) -> list[str]:
    """Such as "closed this issue", and failing that "Closed"."""
    tokens = outcome.after.text.split()
    starts = [index for index, token in enumerate(tokens) if stems(token) & deed]
    runs = [tokens[index : index + length] for index in starts for length in (2, 3)]
    told = [" ".join(run) for run in runs if stems(run[-1]) & thing]
    return [_lasting_part(each) for each in (*told, *(tokens[index] for index in starts))]


def _signs(
    outcome: Outcome, goal: Goal, deed: frozenset[str], thing: frozenset[str]
) -> Iterator[Endpoint]:
    """The most telling first."""
    notices = [each.text for each in outcome.new_notices if reports_success(each.text)]
    for text in (*notices, announcement(outcome)):
        if len(lasting := _lasting_part(text)) > 3:
            yield Endpoint(text=lasting)
    address = place(outcome.after.url).partition("?")[0]
    moved = address != place(outcome.before.url).partition("?")[0]
    for value in sorted(goal.values, key=lambda value: value.refers):
        if value.amount is None and (not value.refers or not outcome.writes):
            yield Endpoint(text=value.text, url=address if moved else None)
    if moved:
        yield Endpoint(url=address)
    for phrase in _tellings(outcome, deed, thing):
        if phrase and not outcome.before.shows(phrase):
            yield Endpoint(text=phrase)
    for element in outcome.after.elements:  # "Reopen", where "Close" was
        if element.role == "button" and (lasting := _lasting_part(element.name)):
            yield Endpoint(text=lasting)


def endpoint_after(
    outcome: Outcome, goal: Goal, deed: frozenset[str], thing: frozenset[str]
) -> Endpoint | None:
    """An endpoint that the action made true. None if it left no sign on the page."""
    signs = _signs(outcome, goal, deed, thing)
    return next((each for each in signs if endpoints.made_true(each, outcome)), None)
