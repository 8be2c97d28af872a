"""Steps from a line, or from the cells of a row."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rlbdd.cases.case import CaseStep
from rlbdd.cases.grammar import is_claim, verb_of
from rlbdd.cases.quoting import sealed
from rlbdd.core.documents import Unreadable

LONGEST_STEP = 5_000  # letters, of an action, an expectation or its data
LABEL = re.compile(
    r"[*_(]{0,4}(?<![^\W_])"
    r"(?:expect(?:ed|ation|s)?(?: (?:result|outcome|behaviou?r)s?)?|(?<!actual )(?:result|outcome))"
    r"[*_]{0,3} ?:[*_]{0,3}\s*",
    re.IGNORECASE,
)
ARROW = re.compile(r"\s{0,16}(?:-{1,9}>|={1,9}>|→|⇒|➔)\s*|\s{1,16}(?:[—–|]|--?)\s+|\t+")
_LONG_GAP = re.compile(r'"[^"\n]*+"|“[^“”\n]*+”|(\s{17,})')
_NUMBERED = re.compile(
    r"^([ \t]{0,16})(?:step ?)?(\d{1,4}(?:\.\d{1,3}){0,5})[.):](?:[ \t]+|$)", re.I | re.MULTILINE
)
_NOTHING = re.compile(r"[-–—]*|n/?a|none", re.IGNORECASE)
_KEYWORD = re.compile(r"(?i)(given|when|then|and|but)\s+(.*)")


def evened(text: str) -> str:
    """Without long runs of spacing outside quotes, which would slow every later pattern."""

    def shortened(found: re.Match[str]) -> str:
        return next(each for each in "\n\t " if each in found[1] + " ") if found[1] else found[0]

    return _LONG_GAP.sub(shortened, text).strip()


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def within_limit(text: str, line: int) -> str:
    if len(text) > LONGEST_STEP:
        raise Unreadable(line, f"this step is over the limit of {LONGEST_STEP:,} letters: split it")
    return text


def expecting(step: CaseStep, text: str, joint: str = "\n") -> CaseStep:
    joined = f"{step.expectation}{joint}{text}".strip()
    return replace(step, expectation=within_limit(joined, step.line))


def step_of(text: str, line: int) -> CaseStep:
    """An action, with the expectation that may follow it on its line."""
    text = within_limit(text.strip(), line)
    text = re.sub(r"(?i)^(?:\[[ x]\]\s*)?(?:[*_]*action[*_]*:[*_]*\s*)?", "", text)
    if (step := _labelled(text, line)).action != text:
        return step
    arrows, opening = _outside_quotes(ARROW, text), verb_of(sealed(text))
    for arrow, following in zip(arrows, [*arrows[1:], None], strict=False):
        part = sealed(text[arrow.end() : following.start() if following else None])
        is_name = len(part.split()) < 3 and "=" not in arrow[0]  # as in Settings -> Users
        leads_on = is_name and (not opening or opening[0] in ("go", "choose") or following)
        is_pointer = arrow[0].strip() not in ("-", "–", "—", "--")
        if is_claim(part) or (is_pointer and not leads_on):
            return CaseStep(text[: arrow.start()], text[arrow.end() :], line=line)
    return step


def _labelled(text: str, line: int) -> CaseStep:
    for label in _outside_quotes(LABEL, within_limit(text, line))[:1]:
        action, expectation = text[: label.start()], text[label.end() :]
        expectation = expectation.removesuffix(")") if "(" in label[0] else expectation
        return CaseStep(action.rstrip(" \t\n,;|>=→—–-"), expectation.strip(), line=line)
    return CaseStep(text, line=line)


def _outside_quotes(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    if not (found := list(pattern.finditer(text))):
        return []
    marked = pattern.sub(lambda each: f" \0{each.start()}\0 ", text.replace("\0", " "))
    seen = set(re.findall(r"\0(\d+)\0", sealed(marked.replace("*", ""))))
    return [each for each in found if str(each.start()) in seen]


def _items(text: str) -> dict[str, str]:
    """The items of a numbered list in one cell, by number; empty if it holds no such list."""
    lead, *parts = _NUMBERED.split(text)
    items, path = dict[str, str](), list[str]()
    for indent, number, item in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        path = [*path[: indent.count("\t")], number]  # a tab nests an item in the one before
        items[number if "." in number else ".".join(path)] = item.strip()
    return {} if lead.strip() or len(items) * 3 != len(parts) else items


def steps_in(
    action: str, expectation: str, data: str, line: int, is_aligned: bool = False
) -> Iterator[CaseStep]:
    """Each text may be a numbered list. `is_aligned`: a number always means the same step."""
    actions, expected, values = map(_items, (action, expectation, data))
    if is_aligned and all(re.fullmatch(r'(?s)".*"', each) for each in actions.values()):
        actions, expected, values = (
            {number: _unwrapped(text) for number, text in items.items()}
            for items in (actions, expected, values)
        )
    actions = actions or {"1": action}
    last = list(actions)[-1]
    # A shorter list that counts from 1 lists what holds at the end.
    if not (expected and expected.keys() <= actions.keys() and (is_aligned or last in expected)):
        expected = {last: expectation}
    if not (values and values.keys() <= actions.keys()):
        values = dict.fromkeys(actions, data)
    for number, text in actions.items():
        text, hoped, value = (
            "" if is_nothing(each) else each
            for each in (text, expected.get(number, ""), values.get(number, ""))
        )
        if text or hoped or value:
            step = expecting(_labelled(text, line), hoped)
            yield replace(step, data=within_limit(value, line))


def _unwrapped(text: str) -> str:
    """Qase's second format puts each item in quotes, and escapes those within it."""
    if not re.fullmatch(r'(?s)".*"', text):
        return text
    return re.sub(r'\\"|""', '"', text[1:-1]).replace("\\n", "\n")


def scripted(text: str, line: int) -> Iterator[CaseStep]:
    """Steps from a numbered list, or one from each line: a line of Then is an expectation."""
    if _items(text):
        yield from steps_in(text, "", "", line)
        return
    steps: list[CaseStep] = []
    is_outcome = False
    for each in filter(None, map(str.strip, text.split("\n"))):
        keyword, rest = found.groups() if (found := _KEYWORD.fullmatch(each)) else ("", each)
        is_outcome = keyword.lower() == "then" or (is_outcome and keyword.lower() in ("and", "but"))
        step = (
            CaseStep("", within_limit(rest, line), line=line) if is_outcome else step_of(rest, line)
        )
        if steps and not step.action:
            steps[-1] = expecting(steps[-1], step.expectation)
        else:
            steps.append(step)
    yield from steps
