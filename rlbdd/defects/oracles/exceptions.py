"""Uncaught exceptions and unhandled rejections."""

import re
from collections.abc import Iterator

from rlbdd.browser.outcome import Route
from rlbdd.browser.page import Thrown
from rlbdd.browser.urls import origin, path_of
from rlbdd.defects.base import GUARDED, Oracle, Symptom, short, visit_of

# What the browser says of itself, or of a test browser's missing permissions.
_THE_BROWSERS = re.compile(
    r"ResizeObserver loop|AbortError|NotAllowedError|permission denied|operation was aborted|"
    r"Script error\.?$|user aborted|SharedWorker",
    re.IGNORECASE,
)
OF_A_REQUEST = re.compile(
    r"fetch|network|json|\bhttp\b|status|request|unexpected token|load failed|\b[45]\d\d\b", re.I
)
_UNDEFINED = re.compile(r"([\w$]+) is not defined")
_LIBRARIES = {"$", "jquery", "_", "l", "ga", "gtag", "google", "fbq", "bootstrap", "reactdom"}


class Exceptions(Oracle):
    kinds = ("uncaught_exception",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        for thrown in route[-1].happenings.exceptions:
            cause = re.sub(r"(?<![\w$])(?=[\w-]*\d\d|\d)[\w-]+", "0", thrown.message)
            source = (f"It comes from {path_of(thrown.script_url)}.",) if thrown.script_url else ()
            message, doubt = short(thrown.message, 300), _doubt(thrown, route)
            yield Symptom("uncaught_exception", short(cause, 200), "medium", message, source, doubt)


def _doubt(thrown: Thrown, route: Route) -> str:
    last, missing = route[-1], _UNDEFINED.search(thrown.message)
    if _THE_BROWSERS.search(thrown.message):
        return "It may be the test browser's doing."
    if last.happenings.blocked and not missing:
        return GUARDED
    visit = [last] if last.reloaded else visit_of(route)
    lost = [
        each
        for outcome in visit
        for each in (*outcome.happenings.failed, *outcome.happenings.requests)
        if (each.failure or each.status >= 400) and origin(each.url) != origin(last.after.url)
    ]
    scripts = " ".join(each.url.lower() for each in lost if each.kind == "script")
    name = missing[1].lower() if missing else ""
    lacks_library = name and scripts and (name in _LIBRARIES or name in scripts)
    if lacks_library or (
        OF_A_REQUEST.search(thrown.message) and any(it.kind == "fetch" for it in lost)
    ):
        return "Another host had failed to answer."
    return ""
