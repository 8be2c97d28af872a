from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.browser.page import Notice
from rlbdd.encoders.base import Joined
from rlbdd.encoders.dom import DomEncoder
from rlbdd.encoders.likeness import LikenessEncoder
from rlbdd.encoders.text import TextEncoder
from rlbdd.encoders.words import WordsEncoder
from rlbdd.goal.parser import parse
from rlbdd.goal.progress import Status
from rlbdd.maze.candidate import Candidate, CandidateKind
from rlbdd.maze.traits import Traits
from tests.pages import button, link, page, seeded, textbox, view

ENCODERS = [DomEncoder(), TextEncoder(), WordsEncoder(), Joined([DomEncoder(), TextEncoder(16)])]
EACH_ENCODER = pytest.mark.parametrize("encoder", ENCODERS, ids=lambda each: type(each).__name__)
# Half of an emoji, as a page script leaves it when it cuts a long label.
LABELS = st.text(max_size=12) | st.sampled_from(["a|b|c", "cut \ud83d"])


def offering(*elements, path="/", kind="click", **changes):
    shown = page(*elements, path=path)
    candidates = tuple(Candidate(kind, each, key=f"{each.name}|1") for each in shown.elements)
    return view("here", shown, candidates=candidates, traits=(Traits(),) * len(elements), **changes)


@pytest.mark.parametrize("encoder", [*ENCODERS, LikenessEncoder()])
@seeded(30)
@given(
    labels=st.lists(LABELS, max_size=4),
    kind=st.sampled_from(get_args(CandidateKind)),
    statuses=st.lists(st.sampled_from(Status), max_size=7).map(tuple),
    deeds=st.integers(0, 20),
)
def test_arrays_have_the_declared_sizes_and_stay_within_one(encoder, labels, kind, statuses, deeds):
    moment = offering(*map(textbox, labels), kind=kind, statuses=statuses, deeds=deeds)
    about, candidates = encoder.encode(moment)
    assert about.shape == (encoder.page_size,)
    assert candidates.shape == (len(labels), encoder.candidate_size)
    assert all(each.dtype == np.float32 and np.all(abs(each) <= 1) for each in (about, candidates))


@EACH_ENCODER
def test_a_candidates_row_does_not_depend_on_its_place(encoder):
    elements = button("Save"), link("Help", "/help")
    rows = encoder.encode(offering(*elements))[1]
    assert not np.array_equal(rows[0], rows[1])
    assert np.array_equal(encoder.encode(offering(*elements[::-1]))[1], rows[::-1])


@EACH_ENCODER
def test_candidates_without_a_control_are_told_apart(encoder):
    moves = Candidate("back", text="back", key="b|1"), Candidate("scroll", text="up", key="s|1")
    rows = encoder.encode(view(candidates=moves, traits=(Traits(),) * 2))[1]
    assert not np.array_equal(rows[0], rows[1])


@EACH_ENCODER
def test_changing_a_result_does_not_change_the_next(encoder):
    moment = offering(button("Save"), progress=0.5)
    for array in encoder.encode(moment):
        array.fill(0)
    assert all(array.any() for array in encoder.encode(moment))


def test_structure_is_the_same_whatever_a_site_calls_things():
    one = DomEncoder().encode(offering(button("Save"), path="/invoices"))
    other = DomEncoder().encode(offering(button("Speichern"), path="/rechnungen"))
    assert all(map(np.array_equal, one, other))


def test_structure_shows_each_trait():
    moment = offering(button("Save"))
    traits = [Traits(), *(Traits(**{name: 1}) for name in Traits._fields)]
    rows = {DomEncoder().encode(replace(moment, traits=(each,)))[1].tobytes() for each in traits}
    assert len(rows) == len(traits)


def test_structure_shows_how_the_task_stands():
    moments = [
        *(view(statuses=(status, Status.HELD)) for status in Status),
        view(statuses=(Status.HELD, Status.UNSET)),
        view(),
        view(edited=True),
        view(deeds=1),
        view(shown=page(notices=(Notice("Saved"),))),
        view(shown=page(notices=(Notice("No", error=True),))),
    ]
    assert len({DomEncoder().encode(each)[0].tobytes() for each in moments}) == len(moments)


def test_text_tells_places_apart_but_not_records():
    paths = "/invoices/1", "/invoices/22", "/clients/1"
    one, twin, other = (TextEncoder().encode(offering(path=path))[0] for path in paths)
    assert np.array_equal(one, twin) and not np.array_equal(one, other)


def test_labels_that_share_a_word_are_nearer_than_those_that_do_not():
    labels = "New invoice", "Invoices", "Settings"
    rows = TextEncoder(256).encode(offering(*map(button, labels)))[1]
    assert rows[0] @ rows[1] > rows[0] @ rows[2] + 0.5


def test_words_are_the_same_whatever_their_case_and_number_and_survive_half_precision():
    rows = WordsEncoder().encode(offering(*map(button, ("New invoice", "NEW Invoices", "Quotes"))))[
        1
    ]
    assert np.array_equal(rows[0], rows[1]) and not np.array_equal(rows[0], rows[2])
    assert np.array_equal(rows.astype(np.float16), rows)


def test_words_leave_the_sentences_values_out():
    sentences = 'Create a client named "Acme"', 'Create a client named "Globex"', "Create a quote"
    one, twin, other = (
        WordsEncoder().encode(view(goal=parse(each).parts[0]))[0] for each in sentences
    )
    assert np.array_equal(one, twin) and not np.array_equal(one, other)
