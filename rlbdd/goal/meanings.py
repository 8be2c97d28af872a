"""What the text model makes of a control or a notice, whatever the goal."""

import re
from collections.abc import Iterable

from rlbdd.browser.page import Element, Notice
from rlbdd.language.model import language
from rlbdd.language.words import spaced, stems

# The classes of experiments/wording/meanings/controls.txt, by what a press may do to the data.
DESTROYING = ("deletes", "ends")
ACTING = ("acts", "sends", "pays", *DESTROYING)  # it says what deed it does
COMMITTING = ("saves", "continues", "confirms")  # it does what its form or dialog is for
CHANGING = (*ACTING, *COMMITTING, "gathers")
LIKELY, SURE = 0.5, 0.85  # of a meaning
_LONGEST_LABEL = 80
_MARKUP = re.compile(r"[\W\d]+")


def label_of(control: Element) -> str:
    """Its name, or else what its markup hints at."""
    name = control.lead or control.name
    hinted = _MARKUP.sub(" ", spaced(f"{control.hint} {control.test_id}")).strip()
    return (name or hinted)[:_LONGEST_LABEL]


def prepare(labels: Iterable[str]) -> None:
    """The model is several times as quick on many labels at once."""
    language().vectors(list(labels))


def means(label: str, *classes: str) -> float:
    """The probability that a control of this label is of one of these classes."""
    return language().chance("controls", label, classes) if label else 0.0


def is_a_refusal(notice: Notice, pressed: str) -> bool:
    """ "Request denied" is none if "Deny" was pressed."""
    others = max(tells(notice, it) for it in ("done", "asks", "working", "empty", "informs"))
    is_an_echo = means(pressed, *COMMITTING, "creates") < LIKELY and stems(pressed) & stems(
        notice.text
    )
    return tells(notice, "refused") > (SURE if is_an_echo else others)


def tells(notice: Notice | str, *classes: str) -> float:
    """The same, of a notice."""
    text = notice if isinstance(notice, str) else notice.text
    return language().chance("notices", text.strip("×✕ ")[: 2 * _LONGEST_LABEL], classes)
