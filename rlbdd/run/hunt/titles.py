"""Says what a form is for, in the site's own words."""

import re
from collections.abc import Iterator

from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import place
from rlbdd.defects.base import short
from rlbdd.effects.effect import Effect
from rlbdd.goal.judging.kinds import heading_of, makes_a_record, opener_of
from rlbdd.goal.meanings import LIKELY, label_of, means
from rlbdd.language.words import FILLER, stems

_WORDS_IN_A_ROW = re.compile(r"[^\W\d_]+(?:[ /'’-][^\W\d_]+)*")
_MOST_WORDS, _FIELDS_NAMED = 4, 2


def as_in_a_sentence(label: str) -> str:
    """Its first stretch of words, in small letters but for abbreviations."""
    words = next(iter(_WORDS_IN_A_ROW.findall(label)), "").split()
    is_shouted = len(words) > 1 and label.isupper()
    return " ".join(
        it if it[1:] != it[1:].lower() and not is_shouted else it.lower() for it in words
    )


def kinds_of_record(effect: Effect, meaning: str) -> Iterator[str]:
    """ "a room" for a form that is called "Add new room", where `meaning` is "creates"."""
    controls = filter(None, (opener_of(effect), effect.control))
    for label in (heading_of(effect), *map(label_of, controls)):
        words = said = as_in_a_sentence(label).split()
        for end, rest in ((0, slice(1, None)), (-1, slice(-1))):
            while words and (means(words[end], meaning) > LIKELY or stems(words[end]) <= FILLER):
                words = words[rest]
        if 0 < len(words) < len(said) and len(words) <= _MOST_WORDS:
            yield f"{'an' if words[0][0].lower() in 'aeio' else 'a'} {' '.join(words)}"


def title_of(route: Route) -> str:
    """What the write that ends the route tests."""
    effect = Effect.of(route)
    where = short(heading_of(effect) or place(effect.page.url), 60)
    is_new = makes_a_record(effect)
    if is_new and (kind := next(kinds_of_record(effect, "creates"), "")):
        return f"Create {kind}"
    label = short(label_of(effect.control), 40) if effect.control else ""
    changed = [short(each.label, 40) for each in effect.fields if each.is_changed and each.label]
    if changed and not is_new and means(label, "saves") > LIKELY:
        kind = next(kinds_of_record(effect, "edits"), "")
        fields = " and ".join(changed[:_FIELDS_NAMED])
        return f"Change {fields} of {kind}" if kind else f"Change {fields} in {where}"
    return f"{label or 'Send the form'} in {where}"
