"""The text model's examples, its decoding, and `rlbdd train-language`."""

import csv
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.cli.main import main
from rlbdd.core.errors import UsageError
from rlbdd.language.heads import MARKS
from rlbdd.language.model import Language, language
from rlbdd.language.requirements import words_of
from rlbdd.language.tagging import likeliest_spans, marks_of
from rlbdd.language.transformer import base_model
from rlbdd.training.wording.examples import read_goals
from rlbdd.training.wording.questions import Questions, as_written
from rlbdd.training.wording.variety import Variety
from tests.pages import seeded

WORDING = Path(__file__).parents[2] / "experiments" / "wording"
EXAMPLE = """# A clinic
menu: Patients / Settings

= change, switch
[name Bella] [role1 weighs] [value1 14.5] kg, not [old1 12]; [then then] [flag2 stop her reminders]
1: Weight / Mass ! Age
2: on Mute reminders ; off Send reminders ! Insured
way: Patients > * > Save
way: Patients > * > Alerts
"""
PAGE = """# A clinic
menu: Patients / Settings

@ Patients > *
title: Edit patient
form: Weight / Age / [Active] / [Insured] / Size {Small, Large}
controls: Save / More > Delete
act: [verb Retire] [name Bella] at [value1 14] kg | 0 Active = off | 1 Weight | Save
"""
LABELS = "", "Weight", "Age of the patient in whole years", "Größe", "🗑", "kg " * 50


def goal_in(folder, text=EXAMPLE):
    (folder / "goals.txt").write_text(text)
    (goal,) = read_goals(folder / "goals.txt")
    return goal


def test_an_example_gives_parts_with_roles_and_old_values(tmp_path):
    goal = goal_in(tmp_path)
    assert goal.sentence == "Bella weighs 14.5 kg, not 12; then stop her reminders"
    (name, weight), (flag,) = (each.requirements for each in goal.parts)
    spans = name.span, weight.span, *weight.roles, weight.old, flag.span
    texts = [each.text_in(goal.sentence) for each in spans]
    assert texts == ["Bella", "14.5", "weighs", "12", "stop her reminders"]


def test_a_box_and_its_opposite_are_both_a_flags_own(tmp_path):
    asked = {each.question: each[2:] for each in as_written(goal_in(tmp_path), 1)}
    assert asked["on"] == (["Mute reminders"], ["Send reminders"])
    assert asked["box"] == (["Mute reminders", "Send reminders"], ["Insured"])
    assert asked["way"] == (["Patients", "Alerts"], ["Settings"])


def test_a_pages_other_fields_and_controls_are_the_wrong_ones(tmp_path):
    goal = goal_in(tmp_path, PAGE)
    asked = {it[:2]: (it.right, set(it.wrong)) for it in Questions([goal]).of(goal, 0)}
    assert asked["field", 2] == (["Weight"], {"Age", "Size"})
    assert asked["box", 0] == (["Active"], {"Insured"})
    assert asked["on", 0] == ([], {"Active"})
    assert asked["option", 0] == ([], {"Size: Small", "Size: Large"})
    assert asked["does", 0] == (["Save"], {"More", "Delete", "Patients", "Settings"})


@seeded()
@given(st.lists(st.sampled_from(LABELS), max_size=60), st.sampled_from(LABELS))
def test_a_labels_scores_do_not_depend_on_those_that_are_read_with_it(others, label):
    sentence, model = "Bella weighs 14.5 kg now", language()
    context = model._context(sentence, model.read(sentence).parts[0])[0]
    (alone,), (*_, last) = (model._answers(context, it) for it in ([label], [*others, label]))
    assert np.allclose(alone, last, atol=0.01)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("[name", "[nmae", "no deed or tag nmae"), (", switch", "", "one deed")],
)
def test_a_faulty_example_is_refused_with_its_line(old, new, cause, tmp_path):
    with pytest.raises(UsageError, match=f"line 4: .*{cause}"):
        goal_in(tmp_path, EXAMPLE.replace(old, new))


def test_sure_marks_decode_to_the_spans_of_every_varied_example():
    goals = list(read_goals(WORDING / "goals" / "layperson.txt"))
    for goal in map(Variety(goals, 0).of, goals[::5]):
        words = words_of(goal.sentence)
        scores = np.eye(len(MARKS), dtype=np.float32)[marks_of(words, list(goal.numbers))]
        assert likeliest_spans(goal.sentence, words, scores) == list(goal.numbers)


@seeded()
@given(st.integers(0, 10_000))
def test_a_quoted_text_is_one_span_whatever_the_scores(seed):
    sentence = 'Post "Delete it, then leave" to Ada'
    words = words_of(sentence)
    scores = np.random.default_rng(seed).normal(0, 5, (len(words), len(MARKS)))
    texts = [each.text_in(sentence) for each in likeliest_spans(sentence, words, scores)]
    assert "Delete it, then leave" in texts


@pytest.mark.extended
def test_the_base_model_knows_a_translation():
    own, german, other = base_model().label_vectors(
        ["A man is playing a guitar", "Ein Mann spielt Gitarre", "Choose a profile picture"]
    )
    assert own @ german > 0.9 > 0.2 > own @ other


@pytest.mark.extended
def test_a_short_training_finds_names_in_applications_that_it_has_not_seen(tmp_path):
    for name in ("goals/tester.txt", "goals/handover.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes((WORDING / name).read_bytes())
    (tmp_path / "meanings").mkdir()
    for path in (WORDING / "meanings").iterdir():
        lines = path.read_text(encoding="utf-8").splitlines()
        some = (each for at, each in enumerate(lines) if each.startswith("=") or at % 8 == 0)
        (tmp_path / "meanings" / path.name).write_text("\n".join(some), encoding="utf-8")
    out = tmp_path / "out"
    assert main(["train-language", str(tmp_path), "--out", str(out), "--epochs", "2"]) == 0
    rows = csv.DictReader((out / "scores.csv").read_text().splitlines())
    shares = {each["measure"]: int(each["right"]) / int(each["of"]) for each in rows}
    assert shares["texts that were found whole"] > 0.5
    assert Language(out / "model.npz").read("Delete the client Acme").deeds == ("delete",)
