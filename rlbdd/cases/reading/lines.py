"""What one line of text or Markdown is, by its own look."""

import re

from rlbdd.cases.case import CaseStep
from rlbdd.cases.grammar import verb_of
from rlbdd.cases.quoting import sealed
from rlbdd.cases.reading.asides import TESTERS_VERDICT
from rlbdd.cases.reading.columns import Part, names_actions, names_expectations
from rlbdd.cases.reading.steps import LABEL, step_of

ITEM = re.compile(
    r"(\s*)(?:[-*] )?[*_]{0,3}(?:step\s*(\d{1,9})\s*[.):–—-]?|\(?(\d{1,9})(?:[.):]|\s[-–]|"
    r"\t))[*_]{0,3}(?!\d)\s*(.*)",
    re.IGNORECASE,
)
BULLET = re.compile(r"\s*(?:[-*+•>]\s+)+(?:\[[ xX]\]\s+)?")
RULE = re.compile(r"[\s|:=*_-]{3,}|```\w*|<!--(?:(?!-->).)*-->")
HEADING = re.compile(r"#+")
FRONT_MATTER = re.compile(r"(?s)(---[ \t]*\n.*?\n)---[ \t]*\n")
PICTURE = re.compile(r"\s*!\[[^\]]*\]\([^)]*\)")
PAIR = re.compile(r"[^:]{1,40}:[*_]{0,3} .+")
_FORM = re.compile(r"(?i)\b(form|fields|details|following)\.?$")


def is_an_order(text: str) -> bool:
    step = step_of(text, 0)
    return bool(verb_of(sealed(step.action)) or (step.action and LABEL.search(text)))


def names_a_field(text: str, label: Part, is_first: bool) -> bool:
    """Of a line among expectations or data. Further on, "Title: Pay" begins a case."""
    name, _, rest = (each.strip("*_ ") for each in text.partition(":"))
    is_a_field = is_first and name.lower() in ("name", "title", "summary", "id", "key")
    if text[0] == "#" or not rest or TESTERS_VERDICT.fullmatch(rest):
        return False
    is_a_pair = is_first and label == Part.UNKNOWN and name[:1].isalpha() and PAIR.fullmatch(text)
    return bool(is_a_field or is_a_pair or label == Part.BOOKKEEPING)


def fills_a_form(step: CaseStep) -> bool:
    order = verb_of(sealed(step.action))
    return bool(order and order[0] == "fill" and _FORM.search(step.action))


def is_header(line: str) -> bool:
    cells = re.split("[\t,;]", line)
    return names_actions(cells) and names_expectations(cells)


def cells_of(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [re.sub(r"<br ?/?>", "\n", each).replace("\\|", "|").strip() for each in cells]
