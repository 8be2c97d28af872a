"""`rlbdd train-language`."""

import argparse
import re
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

import numpy as np

from rlbdd.core.console import say, short_path
from rlbdd.core.errors import UsageError
from rlbdd.core.output import OutputFolder, beside, claimed
from rlbdd.core.packing import Arrays, npz_bytes, packed, read_npz
from rlbdd.language.model import ALIGNER, Family, Language
from rlbdd.language.transformer import BASE, REVISION, BaseModel, base_model
from rlbdd.training.wording.examples import TaggedGoal, read_goals, read_meanings
from rlbdd.training.wording.fitting import fit_goals, fit_meanings
from rlbdd.training.wording.matching import fit_matching
from rlbdd.training.wording.questions import Questions
from rlbdd.training.wording.scoring import scores_of
from rlbdd.training.wording.variety import Variety

_WEIGHTS, _SCORES = "model.npz", "scores.csv"
_AUXILIARY = re.compile(r"\b(was|were|has|have)\b")
_JOINING = re.compile(r"(\w+ (?:to|from)) (\w[\w ]*)")
_ONE_IN = 14  # of the applications, and of the labels, is held out


def _is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % _ONE_IN == 0


def _goals_in(*folders: Path) -> list[TaggedGoal]:
    paths = (path for each in folders for path in sorted(each.glob("*.txt")))
    return [goal for path in paths for goal in read_goals(path)]


def _of_goals(base: BaseModel, goals: Sequence[TaggedGoal], epochs: int, earlier: Arrays) -> Arrays:
    rng, variety = np.random.default_rng(0), Variety(goals, 0)
    goals = [*goals, *filter(None, map(variety.switch_in_its_words, goals[::2]))]
    varied = [variety.of(goals[at]) for _ in range(epochs) for at in rng.permutation(len(goals))]
    # The mean of the old and the new reads new wording better than either (Wortsman et al., 2022).
    tagger = fit_goals(base, varied, earlier)
    tagger = {name: (each + earlier.get(name, each)) / 2 for name, each in tagger.items()}
    own = {name.removeprefix(ALIGNER): each for name, each in earlier.items() if ALIGNER in name}
    aligner = fit_matching(base, varied, Questions(goals), own)
    return tagger | {ALIGNER + name: each for name, each in aligner.items()}


def _of_meanings(base: BaseModel, meanings: Mapping[Family, Mapping[str, str]]) -> Arrays:
    classes = {family: sorted(set(texts.values())) for family, texts in meanings.items()}
    weights: Arrays = {}
    for family, texts in meanings.items():
        fitted = fit_meanings(texts, classes[family], base.label_vectors(list(texts)))
        weights |= {f"{family}.{name}": each.astype(np.float16) for name, each in fitted.items()}
    return weights | {"classes": packed(classes)}


def _meanings_in(goals: Sequence[TaggedGoal]) -> dict[Family, dict[str, str]]:
    """Menus and records' names only lead somewhere, and a goal's right notice tells of success."""
    names = [it.text for goal in goals[::4] for it in goal.pieces if it.tag in ("name", "ref")]
    plain_names = (each for each in names if each.replace(" ", "").isalpha())
    places = [*(label for goal in goals for label in goal.menu[:6]), *names]
    told = [text for goal in goals[::3] for text in goal.right("said")]
    denied = (_AUXILIARY.sub(r"\1 not", each, count=1) for each in told[::2])
    notices = dict.fromkeys(denied, "refused") | dict.fromkeys(told, "done")
    joining = {it for goal in goals for it in goal.right("does") if _JOINING.fullmatch(it)}
    # Such a label often has the name of what it joins, which would make it look like a place.
    named = (
        _JOINING.sub(rf"\1 '{name}' \2", it)
        for it, name in zip(sorted(joining), plain_names, strict=False)
    )
    controls = dict.fromkeys(places, "place") | dict.fromkeys(named, "acts")
    return {"controls": controls, "notices": notices}


def run(flags: argparse.Namespace) -> int:
    goals = _goals_in(flags.folder / "goals", flags.folder / "pages")
    taught = [each for each in goals if not _is_held_out(each.application)]
    if not taught or flags.epochs < 1:
        raise UsageError(f"There is nothing to train on: see --epochs and {flags.folder}/goals.")
    meanings = {
        it: read_meanings(flags.folder / "meanings" / f"{it}.txt") for it in get_args(Family)
    }

    for family, texts in _meanings_in(taught).items():
        meanings[family] = texts | meanings[family]

    def labels(held_out: bool) -> dict[Family, dict[str, str]]:
        return {
            family: {text: name for text, name in texts.items() if _is_held_out(text) == held_out}
            for family, texts in meanings.items()
        }

    earlier = read_npz(flags.start_from)[1] if flags.start_from else {}
    folder = OutputFolder(flags.out, (_WEIGHTS, _SCORES), "a text model", beside(_WEIGHTS))
    with claimed(folder.path):
        base = base_model(flags.base)
        weights = _of_meanings(base, labels(held_out=False))
        fitted = _of_goals(base, taught, flags.epochs, earlier)
        weights |= {name: each.astype(np.float16) for name, each in fitted.items()}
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
