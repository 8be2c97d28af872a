"""What a page shows after a deed that a scenario can assert on every later run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rlbdd.browser.urls import place
from rlbdd.goal import endpoints
from rlbdd.goal.files import lasting_name
from rlbdd.goal.judging.bearings import Judged
from rlbdd.goal.judging.deeds import announcements
from rlbdd.goal.task import Endpoint

_CHANGING = re.compile(r"\S*\d\S*")  # numbers, dates and ids differ from run to run


@dataclass(frozen=True)
class Inference:
    endpoint: Endpoint  # empty if the deed has left no sign on its page
    evidence: tuple[str, ...]


def inference_from(last: Judged) -> Inference:
    outcome = last.effect.outcome
    signs = (each for each in _signs(last) if endpoints.made_true(each, outcome))
    wrote = [f"{it.method} {it.operation} answered {it.status}" for it in last.effect.writes[:1]]
    said = [it.why for it in last.judgement.rulings if it.matter == "deed" or it.fields]
    said = said or [each.why for each in last.judgement.rulings[-1:]]
    return Inference(next(signs, Endpoint()), (*wrote, *said))


def _lasting_part(text: str) -> str:
    sentence = re.split(r"(?<=[.!])\s", text.strip("× "))[0]
    return max(_CHANGING.split(sentence), key=len).strip(" .!,:×\"'“”‘’«»")


def _signs(last: Judged) -> Iterator[Endpoint]:
    """The most telling first."""
    effect, outcome = last.effect, last.effect.outcome
    for file in (each for each in outcome.happenings.downloads if not each.failed):
        yield Endpoint(download=lasting_name(file.name))
    told = announcements(last.part, effect)
    yield from (Endpoint(text=it) for it in map(_lasting_part, told) if len(it) > 3)
    address = place(outcome.after.url).partition("?")[0]
    moved = address != place(outcome.before.url).partition("?")[0]
    for value in sorted(last.part.values, key=lambda value: value.refers):
        if value.is_literal and value.amount is None and not (value.refers and effect.writes):
            yield Endpoint(text=value.text, url=address if moved else None)
    if moved:
        yield Endpoint(url=address)
