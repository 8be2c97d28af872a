"""What a trace holds, as plain data with no secret in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rlbdd.browser.access import Access
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Happenings, Page, Request
from rlbdd.browser.urls import origin, path_of
from rlbdd.core.privacy import without_tokens

Standing = Literal["met", "contradicted", "unknown"]

_MOST_REQUESTS, _MOST_MESSAGES, _LONGEST_TEXT = 10, 6, 500
_FILES = ("script", "stylesheet", "image", "font", "media")
_ADDRESS = re.compile(r"""(?:https?://|(?<![\w<])/)[^\s"]+""")


@dataclass
class ShownRequest:
    """Bodies and headers are never kept: they hold tokens that nobody has told us of."""

    method: str
    address: str
    ending: str
    is_bad: bool
    writes: bool


@dataclass
class ShownCandidate:
    rank: int
    text: str
    score: float
    is_taken: bool


@dataclass
class ShownRequirement:
    text: str
    standing: Standing
    why: str


@dataclass
class TraceStep:
    number: int  # of actions into the run; in a replay, the line of the feature
    lines: list[str]  # filling a form is one step of several actions
    path: str = ""
    picture: str = ""  # a key of `Trace.pictures`
    is_borrowed: bool = False  # the picture is of an earlier visit to the same state
    was_run: bool = True
    troubles: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    requests: list[ShownRequest] = field(default_factory=list)
    other_requests: int = 0
    choice: str = ""  # how it came to be taken
    candidates: list[ShownCandidate] = field(default_factory=list)
    requirements: list[ShownRequirement] = field(default_factory=list)
    is_judged: bool = False  # otherwise they stand as they would if the page were sent now

    @property
    def went_wrong(self) -> bool:
        is_ruled_out = self.is_judged and any(
            each.standing == "contradicted" for each in self.requirements
        )
        return bool(self.troubles) or is_ruled_out or any(each.is_bad for each in self.requests)


@dataclass
class TraceEpisode:
    number: int
    ending: str
    steps: list[TraceStep]
    opens_at: int  # the index of the step that tells the most


@dataclass
class Trace:
    episodes: list[TraceEpisode] = field(default_factory=list)
    opens_at: int = 0  # the number of the episode that tells the most; 0 for none
    left_out: int = 0  # episodes
    pictures: dict[str, bytes] = field(default_factory=dict)


def discreet(text: str, access: Access) -> str:
    """Without the secrets that we know, and without the tokens in any address."""
    text = _ADDRESS.sub(lambda found: without_tokens(found[0]), access.hide(text))
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"


def step_of(
    number: int,
    lines: Sequence[str],
    page: Page,
    outcomes: Sequence[Outcome],
    happened: Happenings,
    access: Access,
) -> TraceStep:
    """`page` is as the step left it."""

    def told(texts: Sequence[str]) -> list[str]:
        return [discreet(each, access) for each in dict.fromkeys(texts)][:_MOST_MESSAGES]

    notices = [notice for each in outcomes for notice in each.new_notices]
    errors = [f'The page says "{each.text}"' for each in notices if each.error]
    errors += [f'"{it.name}" says "{it.error}"' for it in page.elements if it.error and outcomes]
    errors += [f"A script threw {each.message}" for each in happened.exceptions]
    news = [f'The page says "{each.text}"' for each in notices if not each.error]
    news += [f'The file "{each.name}" was downloaded' for each in happened.downloads]
    requests = _requests(happened, page, access)
    count = len(happened.requests) + len(happened.failed) + len(happened.blocked)
    return TraceStep(
        number,
        [discreet(each, access) for each in lines],
        discreet(path_of(page.url), access),
        troubles=told(errors),
        notices=told(news),
        requests=requests,
        other_requests=count - len(requests),
    )


def _requests(happened: Happenings, page: Page, access: Access) -> list[ShownRequest]:
    """In their order. Failures and writes are the last to be left out."""

    def is_bad(request: Request) -> bool:
        return request.refused or bool(request.failure)

    def shown(request: Request, ending: str) -> ShownRequest:
        is_ours = origin(request.url) == origin(page.url)
        address = discreet(path_of(request.url) if is_ours else request.url, access)
        ending = discreet(ending, access)
        return ShownRequest(request.method, address, ending, is_bad(request), request.writes)

    sent = [
        (each, each.ending.removeprefix("answered "))
        for each in (*happened.requests, *happened.failed)
        if (each.kind not in _FILES or is_bad(each)) and not each.url.endswith("/favicon.ico")
    ]
    sent += [(each, "held back") for each in happened.blocked]
    order = sorted(range(len(sent)), key=lambda at: not (is_bad(sent[at][0]) or sent[at][0].writes))
    return [shown(*sent[at]) for at in sorted(order[:_MOST_REQUESTS])]
