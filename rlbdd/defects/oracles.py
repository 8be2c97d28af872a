"""Oracles that only watch: uncaught exceptions and 5xx responses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rlbdd.browser.page import Happenings
from rlbdd.browser.urls import origin, path_of, place


@dataclass(frozen=True)
class Symptom:
    """Symptoms with one cause are equal, whatever the page and the record."""

    kind: str
    cause: str
    severity: str = field(compare=False)
    url: str = field(compare=False)
    message: str = field(compare=False)
    foreign: bool = field(compare=False, default=False)  # another host's doing


def symptoms(happenings: Happenings, page_url: str) -> Iterator[Symptom]:
    # A page may well throw when one of our guards has stopped its request.
    for thrown in () if happenings.blocked else happenings.exceptions:
        cause = re.sub(r"[\w-]*\d[\w-]*", "0", thrown.message)
        yield Symptom("uncaught_exception", cause, "medium", page_url, thrown.message)
    for request in happenings.requests:
        if request.status >= 500:
            foreign = origin(request.url) != origin(page_url)
            address = request.url if foreign else path_of(request.url)
            yield Symptom(
                "server_error",
                f"{request.method} {place(request.url)} {request.status}",
                "high",
                request.url,
                f"{request.method} {address} answered {request.status}",
                foreign and not request.writes,
            )
