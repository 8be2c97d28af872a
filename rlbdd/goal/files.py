"""Whether a download is the one that the sentence asks for, and what of it will last."""

import re
from collections.abc import Iterator

from rlbdd.browser.downloads import Download
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element
from rlbdd.browser.urls import path_of
from rlbdd.goal import vocabulary
from rlbdd.goal.parser import Goal
from rlbdd.language.words import spaced, stems

_DOWNLOAD, _EXPORT = stems("download"), stems("export")
_START = 300  # characters of a file, which tell what it is
_CHANGING = re.compile(r"[^\W_]*\d[^\W_]*(?:[\W_]{1,2}[^\W_]*\d[^\W_]*)*")


def needs_a_file(goal: Goal) -> bool:
    """Nothing else will do. An export may also be sent by mail."""
    return bool(stems(goal.verb) & _DOWNLOAD)


def asks_for_a_file(goal: Goal) -> bool:
    return bool(stems(goal.verb) & (_DOWNLOAD | _EXPORT))


def wanted_file(goal: Goal, outcome: Outcome) -> Download | None:
    """Whether it is of the record that the sentence names is for `Evidence` to judge."""
    control, page = outcome.element, outcome.before
    files = [each for each in outcome.happenings.downloads if not each.failed]
    if not (files and control) or goal.searches:
        return None
    if goal.changes_data and (goal.creates or not stems(goal.verb) & stems(control.name)):
        return None
    around = [*page.subject, path_of(page.url), *(each.value for each in page.fields)]
    for file in files:
        near = _about(control) | stems(spaced(file.name))
        told = near | stems(" ".join([*around, file.text[:_START]]))
        if _names_the_object(goal, told) and not _has_a_rival(goal, control, near, outcome):
            return file
    return None


def _about(control: Element) -> frozenset[str]:
    return stems(" ".join([control.with_row, control.section, spaced(path_of(control.href))]))


def _names_the_object(goal: Goal, told: frozenset[str]) -> bool:
    """The sales are what tells "the sales report" from others: a site need not say "report"."""
    words = [stem for word in goal.object.split() for stem in stems(word) - vocabulary.FILLER]
    return all(vocabulary.synonyms(frozenset([word])) & told for word in words[:-1] or words)


def _has_a_rival(goal: Goal, control: Element, near: frozenset[str], outcome: Outcome) -> bool:
    """A control like this one that says more of the sentence, as "Export CSV" to "Export PDF"."""
    wanted = stems(goal.sentence) - stems(goal.verb) - vocabulary.FILLER
    return any(
        _about(each) & wanted > near & wanted
        for each in outcome.before.elements
        if (each.role, each.region) == (control.role, control.region)
        and (stems(each.name) & stems(control.name) or each.role in ("menuitem", "option"))
    )


def lasting_name(name: str) -> str:
    """With `*` for its dates, numbers and ids."""
    stem, dot, ending = name.rpartition(".") if "." in name else (name, "", "")
    return _CHANGING.sub("*", stem) + dot + ending


def passages_of(file: Download) -> Iterator[str]:
    """Its first lines, and then the parts of them that lie between numbers."""
    lines = re.split(
        r"<[^<>]*>|\n", re.sub(r"(?s)<(style|script)\b.*?</\1>", "", file.text[:20_000])
    )
    yield from (each.strip() for each in lines)
    yield from (part.strip(" ,;:\t") for each in lines for part in _CHANGING.split(each))
