"""Server errors, failed requests, broken images and assets, and redirect loops."""

import re
from collections import Counter
from collections.abc import Iterator
from urllib.parse import unquote_plus, urlsplit

from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Request
from rlbdd.browser.urls import origin, path_of, place
from rlbdd.defects.base import ON_PURPOSE, Oracle, Severity, Symptom, visit_of
from rlbdd.effects.notices import reports_success
from rlbdd.goal import endpoints
from rlbdd.ground.field_kinds import kind_of

ELSEWHERE = "It comes from another host."
_ASSETS: dict[str, Severity] = {
    "script": "medium", "stylesheet": "medium", "font": "low", "media": "low", "image": "low",
}  # fmt: skip
_NO_SUCH_ADDRESS = (404, 405, 410)
_NOT_NOW = (407, 416, 429)
_TRANSLATION = re.compile(r"/(locales?|i18n|lang|translations)/([\w-]+[/.])*[a-z]{2}([_-]\w+)?[/.]")
_REPEATS_OF_A_LOOP = 5
_BOUNCES_OF_A_LOOP = 12


class Requests(Oracle):
    kinds = ("server_error", "failed_request", "broken_image", "broken_asset", "redirect_loop")

    def watch(self, route: Route) -> Iterator[Symptom]:
        last = route[-1]
        if loop := _loop(last):
            yield loop
            return
        home = origin(last.after.url if last.after.url.startswith("http") else last.before.url)
        yield from _images_not_drawn(last, home)
        stopped = {each.url for each in last.happenings.blocked}
        for request in (*last.happenings.requests, *last.happenings.failed):
            has_failed = request.failure or (request.refused and request.status not in _NOT_NOW)
            if has_failed and request.url not in stopped and "favicon" not in request.url:
                yield from _failure(request, route, origin(request.url) != home)


def _told(request: Request, foreign: bool) -> str:
    return f"{request.method} {request.url if foreign else path_of(request.url)} {request.ending}"


def _failure(request: Request, route: Route, foreign: bool) -> Iterator[Symptom]:
    told, is_ours = _told(request, foreign), not foreign or (request.writes and request.status)
    doubt = "" if is_ours else ELSEWHERE
    called = f"{request.method} {origin(request.url) * foreign}{request.operation}"
    if request.kind in _ASSETS:
        yield _asset(request.url, request.kind, told, ELSEWHERE * foreign)
    elif request.status >= 500:
        cause = f"{called} {request.status}"
        # Making a record and changing one tend to share their code.
        family = f"a write to {request.operation.removesuffix('/*')} {request.status}"
        family *= request.writes and not foreign
        yield Symptom("server_error", cause, "high", told, (), doubt, request.url, family=family)
    elif request.kind == "document" and request.status == 404 and _was_sent_on(route[-1], request):
        message = f"After a form is sent, {told}"
        cause = f"{called} 404 after a form"
        family = f"404 after {route[-1].element.name}" if route[-1].element else ""
        yield Symptom(
            "failed_request", cause, "medium", message, (), doubt, request.url, family=family
        )
    elif request.kind in ("fetch", "frame") or (
        request.kind == "document" and (request.failure or request.method != "GET")
    ):
        severity: Severity = "high" if request.writes else "medium"
        doubt = doubt or _excuse(request, route)
        cause = f"{called} {request.status or 'failed'}"
        yield Symptom(
            "failed_request", cause, "low" if doubt else severity, told, (), doubt, request.url
        )


def _was_sent_on(last: Outcome, request: Request) -> bool:
    return request.method == "GET" and any(300 <= each.status < 400 for each in last.writes)


def _excuse(request: Request, route: Route) -> str:
    if request.failure:
        return ""
    last = route[-1]
    if request in last.refusals and not endpoints.errors_shown(last.after):
        if any(reports_success(each.text) for each in last.new_notices):
            return ""  # the page tells of a success that there was not
        if request.error and last.after.text == last.before.text:
            return ""
    if request.status in (401, 403):
        return ON_PURPOSE
    if request.method == "GET" and _TRANSLATION.search(urlsplit(request.url).path):
        return "Pages try several translations in turn."
    fills = [each for each in visit_of(route) if each.action.kind == "fill" and each.element]
    address = unquote_plus(request.url).lower()
    asked = [each.element for each in fills if each.action.text.lower()[:5] in address]
    is_query = request.method == "GET"
    if request.status in _NO_SUCH_ADDRESS:
        looks_up = asked if is_query else fills and request.status == 404 and _names_a_code(fills)
        return "It may only say that what was typed is not known." if looks_up else ""
    searches = any(field and kind_of(field) == "search" for field in asked)
    if is_query and request.status == 400 and (searches or not fills):
        return ""
    return "It looks like a refusal of the input."


def _names_a_code(fills: list[Outcome]) -> bool:
    """A voucher or an account that does not exist is often answered with 404."""
    kinds = {kind_of(each.element) for each in fills if each.element}
    return len(fills) <= 2 and bool(kinds & {"code", "email", "username", "postcode"})


def _asset(url: str, kind: str, told: str, doubt: str, ref: int = 0) -> Symptom:
    path = urlsplit(url).path
    cause = origin(url) * bool(doubt) + re.sub(r"(?=[a-f]*\d)[0-9a-f]{8,}", "*", path)
    name = "broken_image" if kind == "image" else "broken_asset"
    message = f"The {kind} {url if doubt else path} does not load"
    family = re.sub(r"\d+", "*", cause)
    return Symptom(name, cause, _ASSETS[kind], message, (told,), doubt, url, ref, family)


def _images_not_drawn(last: Outcome, home: str) -> Iterator[Symptom]:
    answers = {each.url: each for each in (*last.happenings.requests, *last.happenings.failed)}
    for image in last.after.clues.broken_images:
        foreign, answer = origin(image.text) != home, answers.get(image.text)
        if answer and answer.status in (204, *_NOT_NOW):
            continue
        told = _told(answer, foreign) if answer else "The browser could not draw it"
        told += f'; its text is "{image.caption}"' * bool(image.caption)
        yield _asset(image.text, "image", told, ELSEWHERE * foreign, image.ref)


def _loop(last: Outcome) -> Symptom | None:
    pages = [each.url for each in last.happenings.requests if each.kind == "document"]
    repeats = max(Counter(pages).values(), default=0)
    refused = any(
        "REDIRECT" in each.failure and each.kind == "document" for each in last.happenings.failed
    )
    if not (
        refused or repeats >= _REPEATS_OF_A_LOOP or last.after.clues.bounces >= _BOUNCES_OF_A_LOOP
    ):
        return None
    url = next(iter(pages), (last.element and last.element.href) or last.after.url)
    passed = " → ".join(dict.fromkeys(map(path_of, pages[:6])))
    message = f"{path_of(url)} redirects without end"
    evidence = (f"It goes round {passed}.",) if passed else ()
    cause = min(map(place, pages[-3:]), default=place(url))
    return Symptom("redirect_loop", cause, "high", message, evidence, url=url)
