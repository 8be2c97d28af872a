"""What the columns of a table, and the keys of a record, are called."""

import re

from rlbdd.words import spaced

# For each part of a case, its names from the surest to the least sure.
_NAMES = {
    "action": (
        "(test |user |step )?actions?( to (perform|take))?|steps? (description|detail|text)s?|"
        "instructions?|what to do|do|when",
        "(test |execution )?(step|procedure)s?( to (reproduce|execute|perform|follow))?",
        "(test )?descriptions?",
    ),
    "expectation": (
        "(steps? )?(expect(ed|ations?|s)?|exp)( (result|outcome|behaviou?r|output|"
        "response|value)s?)?|"
        "what should happen|then",
        "verif(y|ication)|checks?|assertions?|acceptance criteria",
        "(result|outcome)s?",
    ),
    "data": ("(test |input |step )?data|inputs?|values?",),
    "name": (
        "(test ?case|test|case|scenario|tc) (name|title)|title|name|summary",
        "test ?case|test|case|scenario",
    ),
    "id": ("(test ?case|test|case|scenario|tc) ?(id|no|number|key)|tc", "id|key"),
    "given": ("pre ?(condition|requisite)s?|set ?up( function)?",),
    "url": ("(start |base )?url",),
}


class Unreadable(Exception):
    """The message gives the cause and the remedy."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def candidates(part: str, headings: list[str]) -> list[int]:
    """The positions of the headings that could name this part, the likeliest first."""
    bare = [re.sub(r"\(.*?\)", "", each) for each in headings]
    forms = [
        {" ".join(re.findall(r"[^\W_]+", form)) for form in (spaced(each), each.lower())}
        for each in bare
    ]
    return [
        position
        for names in _NAMES[part]
        for position, spellings in enumerate(forms)
        if any(re.fullmatch(names, each) for each in spellings)
    ]


def names(part: str, heading: str) -> bool:
    return bool(candidates(part, [heading]))
