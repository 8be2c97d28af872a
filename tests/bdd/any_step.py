"""Strategies for every step of the vocabulary, drawn from its own tables."""

from typing import get_args

from hypothesis import strategies as st

from rlbdd.bdd.formulas import Arithmetic, Formula, Reading, Relation, Source
from rlbdd.bdd.phrases import _ACTIONS, _CHECKS, _HANDLES, Check, NoDefect, SignIn, Visit
from rlbdd.browser.actions import UNIQUE, Action, Locator

_AWKWARD = [
    *"\"'|\\\n\r\t #@<>:{}\u00a0\u2028\x85\ufeff",
    *("{unique}", UNIQUE, "\\n", "\\u0041", "\\|", '"""', "TEXT", "TARGET", '" in the row "'),
    *("“", "”", "‘", "’", " '", "  ", ".", '" and "', "CELLS"),
    *("Save", "Größe", "保存", "حفظ", "🛒"),
]
TEXTS = st.lists(st.sampled_from(_AWKWARD) | st.characters(codec="utf-8"), max_size=4).map("".join)
LOCATORS = st.builds(
    Locator,
    TEXTS,
    by=st.sampled_from(list(_HANDLES)),
    row=st.just("") | TEXTS,
    section=st.just("") | TEXTS,
    nth=st.integers(0, 120),
)


def _steps_like(build, template, kind):
    text = (
        st.sampled_from(["Enter", "F2", "?", "a", "Control+Shift+S", "Alt++"])
        if kind == "hit"
        else TEXTS
    )
    return st.builds(
        build,
        kind=st.just(kind),
        text=text if "TEXT" in template or kind == "choose" else st.just(""),
        target=LOCATORS if "TARGET" in template else st.none(),
        **(
            {"cells": st.lists(TEXTS, min_size=1, max_size=4).map(tuple)}
            if "CELLS" in template
            else {}
        ),
        **({"onto": LOCATORS} if "PLACE" in template else {}),
        **({"caption": TEXTS} if "CAPTION" in template else {}),
        **({"nth_option": st.integers(0, 3), "in_part": st.booleans()} if kind == "choose" else {}),
    )


READINGS = st.one_of(
    st.builds(Reading.of, st.sampled_from(get_args(Source)), TEXTS, TEXTS),
    st.builds(Reading, st.just("noted"), TEXTS),
)
_SIDES = (READINGS, st.sampled_from(get_args(Relation)), READINGS)
FORMULAS = st.builds(Formula, *_SIDES, st.none(), st.none()) | st.builds(
    Formula, *_SIDES, st.sampled_from(get_args(Arithmetic)), READINGS
)
SIGN_INS = st.builds(SignIn, TEXTS, TEXTS)
# Runs of these are written as tables.
FILLS = st.builds(Action, st.just("fill"), st.builds(Locator, TEXTS), TEXTS)
STEPS = st.one_of(
    st.builds(Visit, TEXTS),
    st.builds(Check, st.just("note"), TEXTS, reading=READINGS),
    st.builds(Check, st.just("formula"), formula=FORMULAS),
    st.builds(NoDefect, st.sampled_from(["soft_404", "lost_write", "mine.Oracle"]), TEXTS),
    st.builds(Action, st.just("scroll"), text=st.sampled_from(["up", "down"])),
    *(_steps_like(Action, *each) for each in _ACTIONS.items()),
    *(_steps_like(Check, *each) for each in _CHECKS.items()),
)
