"""`rlbdd train-language`."""

import argparse
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

import numpy as np

from rlbdd.core.console import say, short_path
from rlbdd.core.errors import UsageError
from rlbdd.core.output import OutputFolder, beside, claimed
from rlbdd.core.packing import Arrays, npz_bytes, packed
from rlbdd.language.model import Family, Language
from rlbdd.language.transformer import BASE, REVISION, BaseModel, base_model
from rlbdd.training.wording.batches import batches
from rlbdd.training.wording.examples import TaggedGoal, read_goals, read_meanings
from rlbdd.training.wording.fitting import fit_goals, fit_meanings
from rlbdd.training.wording.scoring import scores_of
from rlbdd.training.wording.variety import Variety

_WEIGHTS, _SCORES = "model.npz", "scores.csv"
_ONE_IN = 14  # of the applications, and of the labels, is held out


def _is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % _ONE_IN == 0


def _goals_in(folder: Path) -> list[TaggedGoal]:
    return [goal for path in sorted(folder.glob("*.txt")) for goal in read_goals(path)]


def _of_goals(base: BaseModel, goals: Sequence[TaggedGoal], epochs: int) -> Arrays:
    asked = (each for goal in goals for each in goal.questions())
    labels = list(dict.fromkeys(label for each in asked for label in (*each.right, *each.wrong)))
    say(f"Reading {len(labels)} labels of {len(goals)} goals")
    vectors, places = base.label_vectors(labels), {label: at for at, label in enumerate(labels)}
    rng, variety = np.random.default_rng(0), Variety(goals, 0)
    varied = [variety.of(goals[at]) for _ in range(epochs) for at in rng.permutation(len(goals))]
    return fit_goals(base, lambda: batches(varied, base, places, rng), vectors, rng)


def _of_meanings(base: BaseModel, meanings: Mapping[Family, Mapping[str, str]]) -> Arrays:
    classes = {family: sorted(set(texts.values())) for family, texts in meanings.items()}
    weights: Arrays = {}
    for family, texts in meanings.items():
        fitted = fit_meanings(texts, classes[family], base.label_vectors(list(texts)))
        weights |= {f"{family}.{name}": each.astype(np.float16) for name, each in fitted.items()}
    return weights | {"classes": packed(classes)}


def run(flags: argparse.Namespace) -> int:
    goals = _goals_in(flags.folder / "goals")
    taught = [each for each in goals if not _is_held_out(each.application)]
    if not taught or flags.epochs < 1:
        raise UsageError(f"There is nothing to train on: see --epochs and {flags.folder}/goals.")
    meanings = {
        it: read_meanings(flags.folder / "meanings" / f"{it}.txt") for it in get_args(Family)
    }

    def labels(held_out: bool) -> dict[Family, dict[str, str]]:
        return {
            family: {text: name for text, name in texts.items() if _is_held_out(text) == held_out}
            for family, texts in meanings.items()
        }

    folder = OutputFolder(flags.out, (_WEIGHTS, _SCORES), "a text model", beside(_WEIGHTS))
    with claimed(folder.path):
        base = base_model(flags.base)
        weights = _of_meanings(base, labels(held_out=False))
        weights |= {
            it: each.astype(np.float16)
            for it, each in _of_goals(base, taught, flags.epochs).items()
        }
        folder.set_earlier_run_aside()
        path = folder.write(_WEIGHTS, npz_bytes({"base": BASE, "revision": REVISION}, weights))
        model, held_out = (
            Language(path, flags.base),
            [it for it in goals if _is_held_out(it.application)],
        )
        scores = [{"set": "held out", **it} for it in scores_of(model, held_out, labels(True))]
        sealed = _goals_in(flags.folder / "sealed") if flags.sealed else []
        scores += [{"set": "sealed", **each} for each in scores_of(model, sealed, {})]
        folder.write_csv(_SCORES, scores)
    for each in scores:
        say(
            "{set}: {measure}: {right} of {of} ({share:.0%})".format(
                share=each["right"] / each["of"], **each
            )
        )
    say(f"Weights     {short_path(path)}")
    return 0
