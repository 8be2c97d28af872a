"""Routes that are expected to reach a sentence's goal, to be tried before any search."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rlbdd.browser.actions import ENTRIES, Action
from rlbdd.browser.lists import may_hide_rows
from rlbdd.browser.locate import target_of
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of
from rlbdd.defects.trails import Trail
from rlbdd.goal.values import Values
from rlbdd.ground.values import Value

_QUOTED = re.compile(r'["“]([^"“”]*)["”]')


def with_texts_replaced(trail: Trail, texts: Mapping[str, str]) -> Trail:
    """Wherever it enters one of them whole, or names a control or a row by one."""

    def new(text: str) -> str:
        return texts.get(text, text)

    actions = (
        replace(it, text=new(it.text), target=it.target and it.target.expanded(new))
        for it in trail.actions
    )
    return Trail(trail.start, tuple(actions))


def route_for(sentence: str, known: Mapping[str, Trail]) -> Trail | None:
    """That of the same sentence, or of one that differs only in what it quotes."""
    for other, trail in sorted(known.items(), key=lambda each: each[0] != sentence):
        if _QUOTED.sub('""', other) == _QUOTED.sub('""', sentence):
            pairs = list(zip(_QUOTED.findall(other), _QUOTED.findall(sentence), strict=True))
            fresh = {Value(old).fresh: Value(new).fresh for old, new in pairs}
            return with_texts_replaced(trail, dict(pairs) | fresh)
    return None


def as_far_as_it_goes(
    actions: Sequence[Action], session: Session, values: Values
) -> Iterator[Action]:
    """Looks at the page before each. Nobody has walked the route whole, so a click may be needless.

    It ends where a form is not as expected, and the agent goes on from there.
    """
    passed, is_on_its_way = list[str](), True
    for action in actions:
        page, shown = session.page, action.target and session.target_as_shown(action.target)
        passed += [path_of(page.url)] * (path_of(page.url) not in passed[-1:])
        control = target_of(replace(action, target=shown), page)
        was_refused = action.kind == "follow" and any(each.error for each in page.elements)
        given = (
            it for it in page.fields if action.kind == "press" and values.given(it) is not None
        )
        lacks_data = not all(values.holds_given(page, each) for each in given)
        if lacks_data or was_refused or (action.kind in ENTRIES and not control):
            return
        if action.kind == "find":  # its record is new, and may be on any page of the list
            yield from [action] * (is_on_its_way and may_hide_rows(page))
        elif control:
            yield from [action] * (control.href != page.url)
        elif (
            shown and shown.by == "href" and shown.text in set(passed) - {passed[-1]}
        ):  # no link leads back
            yield from [*[Action("back")] * passed[::-1].index(shown.text), Action("reload")]
        is_on_its_way = bool(control or (shown and shown.text == path_of(session.page.url)))
