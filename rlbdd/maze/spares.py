"""The candidates that a goal has little use for: they come last, or not at all."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from rlbdd.browser.page import Element, Page
from rlbdd.effects.rows import selects_a_row
from rlbdd.goal.evidence import Evidence
from rlbdd.goal.judging.bearings import Bearing
from rlbdd.goal.judging.deeds import is_asked_for
from rlbdd.goal.judging.records import likeliest
from rlbdd.goal.progress import Status
from rlbdd.goal.requirements import Part
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import stems
from rlbdd.maze.candidate import (
    POINTING,
    Candidate,
    family_of,
)
from rlbdd.maze.forms import Entry

_SPARES_OF_A_KIND = 12


def is_unasked(box: Candidate, page: Page, evidence: Evidence) -> bool:
    """A record is selected to be deleted or acted on, but is opened to be changed."""
    element, part = box.element, evidence.part
    if not (element and element.toggles and box.kind in POINTING) or box.bearing is Bearing.DEED:
        return False
    if selects_a_row(element, page):
        return element.checked or not box.value or part.deed in ("create", "change", "find")
    return bool(part.values) and not box.value and not is_asked_for(part, box.setting or element)


def without_overwriting(found: list[Candidate], evidence: Evidence) -> list[Candidate]:
    is_elsewhere = _is_elsewhere(evidence)
    return [it for it in found if not (is_elsewhere and any(map(_overwrites, it.entries)))]


def _is_elsewhere(evidence: Evidence) -> bool:
    """Whether what the page's fields hold is another record's."""
    part = evidence.part
    if part.creates:
        return not evidence.on_topic
    return part.record is not None and evidence.statuses[part.record] < Status.IN_VIEW


def _overwrites(entry: Entry) -> bool:
    field = entry.field
    is_own = field.picks or field.column or field.row or kind_of(field) == "search"
    return bool(entry.value and stems(field.value) and not (is_own or field.toggles))


def likeliest_twins(twins: list[Candidate], part: Part) -> Iterator[Candidate]:
    """A few more of each family. Those whose rows fit the sentence best are no spares."""
    families = defaultdict[str, list[Candidate]](list)
    for twin in twins:
        families[family_of(twin)].append(twin)
    for family in families.values():
        ranked = likeliest(part, [cast(Element, each.element) for each in family])
        for at, fits in ranked[:_SPARES_OF_A_KIND]:
            yield family[at]._replace(is_spare=not fits)
