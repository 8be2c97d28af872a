"""Defects that lie between the browser and an application which knows nothing of them.

The defect NAME of a site's set is the `Change` called NAME in the module `SITE_SET` beside this
one, such as `oscar_main` or `oscar_held_out`.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from rlbdd.sites.planted.catalogue import Planted
from rlbdd.sites.planted.messages import Answer, Request, Response

Change = Callable[[Request, Answer], Response]
Edit = Callable[[str], str]


def with_defects(answer: Answer, site: str, defects: Sequence[Planted]) -> Answer:
    for defect in defects:
        change = getattr(import_module(f"{__package__}.{site}_{defect.set}"), defect.name)
        answer = partial(_through, change, answer)
    return answer


def _through(change: Change, answer: Answer, request: Request) -> Response:
    return change(request, answer)


def at(path: str, method: str | None = None) -> Callable[[Change], Change]:
    """Confine a change to requests whose whole path fits a regular expression."""
    fits = re.compile(path).fullmatch

    def confine(change: Change) -> Change:
        def confined(request: Request, answer: Answer) -> Response:
            applies = fits(request.path) and method in (None, request.method)
            return change(request, answer) if applies else answer(request)

        return confined

    return confine


def edits(path: str) -> Callable[[Edit], Change]:
    """Make a change out of an edit to the text that is served at such paths."""

    def as_change(edit: Edit) -> Change:
        @at(path)
        def change(request: Request, answer: Answer) -> Response:
            response = answer(request)
            return response.edited(edit) if response.status == 200 else response

        return change

    return as_change


def styled(page: str, rules: str) -> str:
    return page.replace("</head>", f"<style>{rules}</style></head>", 1)


def scripted(page: str, script: str) -> str:
    return page.replace("</body>", f"<script>{script}</script></body>", 1)
