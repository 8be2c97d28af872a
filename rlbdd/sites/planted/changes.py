"""Defects that lie between the browser and an application which knows nothing of them.

The defect NAME of a site's set is the `Change` called NAME in the module `SITE_SET` beside this
one, such as `oscar_main` or `oscar_held_out`.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module

from rlbdd.sites.planted.catalogue import Planted
from rlbdd.sites.planted.messages import HttpRequest, HttpResponse, Responder

Middleware = Callable[[HttpRequest, Responder], HttpResponse]
Edit = Callable[[str], str]


def with_defects(answer: Responder, site: str, defects: Sequence[Planted]) -> Responder:
    for defect in defects:
        change = getattr(import_module(f"{__package__}.{site}_{defect.set}"), defect.name)
        answer = partial(_through, change, answer)
    return answer


def _through(change: Middleware, answer: Responder, request: HttpRequest) -> HttpResponse:
    return change(request, answer)


def at(path: str, method: str | None = None) -> Callable[[Middleware], Middleware]:
    """Confine a change to requests whose whole path fits a regular expression."""
    fits = re.compile(path).fullmatch

    def confine(change: Middleware) -> Middleware:
        def confined(request: HttpRequest, answer: Responder) -> HttpResponse:
            applies = fits(request.path) and method in (None, request.method)
            return change(request, answer) if applies else answer(request)

        return confined

    return confine


def edits(path: str) -> Callable[[Edit], Middleware]:
    """Make a change out of an edit to the text that is served at such paths."""

    def as_change(edit: Edit) -> Middleware:
        @at(path)
        def change(request: HttpRequest, answer: Responder) -> HttpResponse:
            response = answer(request)
            return response.edited(edit) if response.status == 200 else response

        return change

    return as_change


def with_css(page: str, rules: str) -> str:
    return page.replace("</head>", f"<style>{rules}</style></head>", 1)


def scripted(page: str, script: str) -> str:
    return page.replace("</body>", f"<script>{script}</script></body>", 1)
