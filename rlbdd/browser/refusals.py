"""Which of an action's writes the site did not take, and which were only sent along."""

import json
import re
from collections.abc import Sequence
from urllib.parse import unquote_plus, urlsplit

from rlbdd.browser.page import Element, Happenings, Page, Request

_ASKS_FOR_PROOF = (401, 403, 419)  # a fresh token, with which the write is sent again
_ASKS_FOR_THE_QUERY = re.compile(r"persisted.?query", re.IGNORECASE)
_MEASURES = re.compile(r"/(analytics|telemetry|metrics|track(ing)?)(/|$)")
_SHORTEST_TEXT = 3


def texts_sent_by(control: Element | None, page: Page) -> list[str]:
    """What is typed in the control's form."""
    fields = (each for each in page.fields if control and each.form == control.form)
    return [each.value for each in fields if not each.picks and len(each.value) >= _SHORTEST_TEXT]


def carries(write: Request, texts: Sequence[str]) -> bool:
    body = f"{write.body} {unquote_plus(write.body)}"
    return any(each in body or json.dumps(each)[1:-1] in body for each in texts)


def refusals_in(happened: Happenings, url: str, texts: Sequence[str]) -> tuple[Request, ...]:
    """`url` is the page's, and `texts` are those that the action is to send."""
    requests, here = happened.requests, urlsplit(url).hostname
    taken = [each for each in requests if each.writes and not each.refused]
    loaded = max((at for at, it in enumerate(requests) if it.kind == "document"), default=None)

    def is_aside(at: int, write: Request) -> bool:
        if carries(write, texts):
            return False
        if write.kind == "ping" or (
            loaded is not None and at > loaded and write.status in (401, 403)
        ):
            return True  # a beacon, or a new page's question who is signed in
        if urlsplit(write.url).hostname != here:
            return not write.status or any(urlsplit(each.url).hostname == here for each in taken)
        return bool(taken and _MEASURES.search(urlsplit(write.url).path))

    refused = [(at, each) for at, each in enumerate(requests) if each.refused]
    return tuple(
        write
        for at, write in (*refused, *((-1, each) for each in happened.failed))
        if write.writes
        and not is_aside(at, write)
        and not _is_taken_later(write, requests[at + 1 :])
    )


def _is_taken_later(write: Request, later: Sequence[Request]) -> bool:
    may_differ = write.status in _ASKS_FOR_PROOF or _ASKS_FOR_THE_QUERY.search(write.error)
    return any(
        (each.method, each.url) == (write.method, write.url)
        and (may_differ or each.body == write.body)
        and not each.refused
        for each in later
    )
