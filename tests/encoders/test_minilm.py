"""These download the model, once."""

import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.encoders.minilm import MiniLMEncoder
from rlbdd.goal.parser import parse
from rlbdd.language.sentences import Sentences
from tests.encoders.test_encoders import LABELS, offering
from tests.pages import button, seeded


@pytest.fixture(scope="module")
def encoder():
    return MiniLMEncoder()


def test_embeddings_have_length_one_and_the_likeness_that_the_model_is_known_to_give():
    vectors = Sentences()(["Sign in", "Log out", "Add to cart", "Put in basket"])
    likeness = vectors @ vectors.T
    assert vectors.shape == (4, 384) and likeness.diagonal() == pytest.approx(1, abs=1e-5)
    assert [likeness[0, 1], likeness[2, 3]] == pytest.approx([0.54, 0.38], abs=0.02)


def test_a_label_is_embedded_once(monkeypatch):
    sentences, embedded = Sentences(), []
    embed = sentences._embedded
    monkeypatch.setattr(sentences, "_embedded", lambda text: embedded.append(text) or embed(text))
    sentences(["Save", "Cancel", "Save"])
    sentences(["Cancel", "Help"])
    assert embedded == ["Save", "Cancel", "Help"]


def test_labels_with_no_word_in_common_are_near_by_meaning(encoder):
    labels = map(button, ["New bill", "Add receipt", "Holiday photos"])
    rows = encoder.encode(offering(*labels, goal=parse("Create an invoice").parts[0]))[1]
    assert rows[0, -1] > rows[2, -1] + 0.15
    assert rows[0, :-1] @ rows[1, :-1] > rows[0, :-1] @ rows[2, :-1]


@seeded(15)
@given(st.lists(LABELS | st.just("long " * 600), max_size=3))
def test_arrays_have_the_declared_sizes_and_stay_within_one(encoder, labels):
    about, rows = encoder.encode(offering(*map(button, labels)))
    assert (about.shape, rows.shape) == ((65,), (len(labels), 65))
    assert all(each.dtype == np.float32 and np.all(abs(each) <= 1) for each in (about, rows))


def test_once_it_is_downloaded_the_hub_is_not_asked_again(encoder, serve):
    hub = serve()
    code = "from rlbdd.language.sentences import Sentences; print(Sentences().size)"
    environment = os.environ | {"HF_ENDPOINT": hub.url}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment) == b"384\n"
    assert not hub.asked
