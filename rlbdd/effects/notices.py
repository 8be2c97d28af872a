"""Whether a notice tells of success, for the oracles: they also run in a replay, with no model."""

import re

_SUCCESS = re.compile(
    r"\b(success\w*|thanks?|done|sent|paid|created|added|placed|posted|submitted|registered|booked|"
    r"recorded|saved|updated|changed|deleted|removed|archived|closed|confirmed|received|published|"
    r"subscribed|uploaded|completed?|(has|have) been \w+ed)\b",
    re.IGNORECASE,
)
_NEGATION = re.compile(r"\b(not|never|no|cannot|will be|to be|once|when|after|if)\b|n't", re.I)


def reports_success(text: str) -> bool:
    found = _SUCCESS.search(text)
    return found is not None and not _NEGATION.search(text[: found.end()])


def denies(text: str) -> bool:
    """Such as "The client was not created"."""
    return bool(_SUCCESS.search(text)) and not reports_success(text)
