"""The goal that a scenario with no `When` states by its name and its checks."""

import re
from collections.abc import Iterator, Sequence

from rlbdd.bdd.checks import NEGATIVE
from rlbdd.bdd.phrases import Check
from rlbdd.browser.actions import UNIQUE
from rlbdd.goal.meanings import ACTING, LIKELY, means, tells
from rlbdd.goal.parser import parse
from rlbdd.goal.requirements import Part
from rlbdd.goal.task import Endpoint, Task
from rlbdd.heal.script import texts_of
from rlbdd.language.words import mentions, number, stems

_PRETENCE = re.compile(r"\{(unique|password)\}")
_QUOTED = re.compile(r'["“]([^"”]+)["”]')


def tasks_for(names: Sequence[str], checks: Sequence[Check]) -> Iterator[Task]:
    """A check may show what nobody enters, such as a total, so fewer values are tried as well."""
    title = _title(names, _told(checks))
    goal = parse(title).parts[0]
    held = {each.target.text: each.text for each in checks if each.kind == "field" and each.target}
    labelled = [
        f'{label} "{as_typed(text)}"'
        for label, text in held.items()
        if not mentions(title, as_typed(text))
    ]
    known = " ".join([title, *labelled])
    values = [each for each in _values(goal, checks) if each and not mentions(known, each)]
    is_named = bool(goal.values or labelled)
    sentences = [
        _sentence(goal, labelled, values, is_named),
        _sentence(goal, labelled, values[: 0 if is_named else 1], is_named),
    ]
    for sentence in dict.fromkeys(sentences[::-1] if goal.values else sentences):
        yield Task(goal=sentence, until=_endpoint(checks), data=_data(checks) | held)


def as_typed(text: str) -> str:
    """As it would be typed: "$40.00" is 40."""
    amount = None if text.startswith(("0", "+")) else number(text)
    return text.replace(UNIQUE, "").strip() if amount is None else f"{amount:.15g}"


def _title(names: Sequence[str], told: Sequence[str]) -> str:
    """The first name or notice that tells of a deed: "Admins can add a tag", "Tag created"."""
    texts = [text for each in (*names, *told) if stems(text := _PRETENCE.sub("", each))]
    # A notice's first word may pass for a verb, as in "Tag added", until it has an article.
    texts += [f"A {' '.join(each.lower().split()[:2])}" for each in told if each in texts]
    parts = {each: parse(each).parts[0] for each in texts}

    def rank(text: str) -> tuple[bool, ...]:
        part = parts[text]
        is_a_deed = (
            means(part.verb, *ACTING, "creates", "edits", "saves") > LIKELY
        )  # unlike "Happy"
        return bool(part.verb and part.changes_data), bool(part.object), is_a_deed

    return max(texts, key=rank, default="Reach the outcome")


def _told(checks: Sequence[Check]) -> list[str]:
    return [each.text for each in checks if each.kind in ("text", "more")]


def _values(goal: Part, checks: Sequence[Check]) -> list[str]:
    told = _told(checks)
    shown = [text for each in checks if each.kind not in NEGATIVE for text in each.cells]
    shown += [each for each in told if goal.changes_data and tells(each, "done") < LIKELY]
    shown += [each for text in told for each in _QUOTED.findall(text)]
    if not goal.creates:  # what must be gone is what is acted on
        shown += [texts_of(each)[0] for each in checks if each.kind == "no_row"]
    return list(dict.fromkeys(map(as_typed, shown)))


def _data(checks: Sequence[Check]) -> dict[str, str]:
    data = {each.caption: as_typed(each.text) for each in checks if each.kind == "beside"}
    ticks = {"checked": "yes", "unchecked": "no"}
    return data | {
        each.target.text: ticks[each.kind] for each in checks if each.target and each.kind in ticks
    }


def _endpoint(checks: Sequence[Check]) -> Endpoint:
    """Empty if the checks have nothing of its kinds: the maze then infers one."""
    told = sorted(_told(checks), key=lambda text: -tells(text, "done"))
    first = {each.kind: each.text for each in reversed(checks)}
    return Endpoint(
        text=max(told[0].split(UNIQUE), key=len).strip() or None if told else None,
        url=first.get("url"),
        element=first.get("element"),
        download=first.get("download"),
        error="error" in first,
    )


def _sentence(goal: Part, labelled: list[str], values: list[str], is_named: bool) -> str:
    title, quoted = goal.sentence, [f'"{each}"' for each in values]
    if not is_named and values and number(values[0]) is None:
        title += f" {'named ' * goal.creates}{quoted.pop(0)}"
    parts = [*labelled, *quoted]
    return f"{title} with {' and '.join(parts)}" if parts else title
