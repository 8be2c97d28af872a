"""`rlbdd train`. Each round searches with the last one's weights, then fits all examples so far."""

import argparse
import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import Any

from joblib import Parallel, delayed

from rlbdd.config.order import Order
from rlbdd.core.console import counted, say, short_path
from rlbdd.core.errors import GoalMissed, UsageError
from rlbdd.core.output import IN_USE, OutputFolder, beside, claimed
from rlbdd.core.processes import end_with_parent
from rlbdd.core.whole_files import write_whole
from rlbdd.run import preflight
from rlbdd.run.checkpoint import Checkpoint
from rlbdd.run.plan import Plan
from rlbdd.training.examples import Example, read_examples
from rlbdd.training.fitting import fit
from rlbdd.training.gathering import SearchJob, gather_examples, learner_for
from rlbdd.training.hindsight.goals import WordedGoal, read_worded_goals
from rlbdd.training.hindsight.job import HindsightJob
from rlbdd.training.hindsight.near_misses import Trial, fit_odds
from rlbdd.training.hindsight.placings import Placing, fit_ground
from rlbdd.training.training_file import TrainingFile, read_training_file

_MARK = "training.json"
_INSTANCES_OF_A_JOB = 100
_SEEDS_OF_A_ROUND = 1_000_000


def _work(job: Callable[[], None], parent: int) -> None:
    if os.getpid() != parent:
        end_with_parent()
    job()


def _side_by_side(jobs: Iterable[Callable[[], None]], at_a_time: int) -> None:
    Parallel(at_a_time, batch_size=1)(delayed(_work)(each, os.getpid()) for each in jobs)


@dataclass
class _Training:
    training_file: TrainingFile
    orders: dict[str, list[Order]]  # of the sites that are not left out
    folder: OutputFolder
    weights: Path | None = None
    left_out: list[str] = field(default_factory=list)  # of the sites of the rounds so far
    examples: dict[str, list[Example]] = field(default_factory=lambda: defaultdict(list))
    trials: list[list[Trial]] = field(default_factory=list)  # of each goal
    placings: list[Placing] = field(default_factory=list)
    searches: list[dict[str, Any]] = field(default_factory=list)

    @property
    def _tag(self) -> str:
        """What was made before a site was first left out serves with and without it."""
        return "".join(f"-without-{site}" for site in sorted(self.left_out))

    def _jobs(self, number: int, counts: dict[str, int]) -> Iterator[SearchJob]:
        for site, count in counts.items():
            for order in self.orders.get(site, ()):
                base = (order.config["seed"] * 1000 + number) * _SEEDS_OF_A_ROUND
                for first in range(0, count, _INSTANCES_OF_A_JOB):
                    seeds = range(base + first, base + min(first + _INSTANCES_OF_A_JOB, count))
                    name = f"{number}{self._tag}-{site}-{order.config['task']}-{first}.npz"
                    yield SearchJob(order, seeds, self.weights, self.folder.path / "lessons" / name)

    def do_hindsight(
        self,
        number: int,
        actions: Mapping[str, int],
        goals: Mapping[str, Sequence[WordedGoal]],
        at_a_time: int,
    ) -> None:
        """One pass. `actions` are those of each site's survey."""
        folder = self.folder.path
        jobs = [
            HindsightJob(
                self.orders[site],
                actions[site],
                goals[site],
                folder / "surveys" / f"{site}.json.gz",
                self.weights,
                folder / "lessons" / f"hindsight{number}{self._tag}-{site}.npz",
            )
            for site in actions
            if site in self.orders
        ]
        due = [each.run for each in jobs if not each.path.exists()]
        say(f"Hindsight, pass {number}: {counted(len(due), 'site')} to go through")
        _side_by_side(due, at_a_time)
        for examples, about in (read_examples(each.path) for each in jobs):
            self.examples[about["site"]] += examples
            self.trials += [list(starmap(Trial, each)) for each in about["trials"]]
            self.placings += about["placings"]
        self._fit(f"hindsight{number}", actions)

    def do_round(self, number: int, counts: dict[str, int], at_a_time: int) -> None:
        jobs = list(self._jobs(number, counts))
        due = [each for each in jobs if not each.path.exists()]
        say(
            f"Round {number}: {counted(sum(len(each.seeds) for each in due), 'instance')} to search"
        )
        _side_by_side((partial(gather_examples, each) for each in due), at_a_time)
        for job in jobs:
            examples, about = read_examples(job.path)
            self.examples[about["site"]] += examples
            self.searches += [
                {"round": number, "site": about["site"], **each} for each in about["searches"]
            ]
        own = [each for each in self.searches if each["round"] == number]
        solved = sum(each["actions_to_goal"] is not None for each in own)
        spent = counted(sum(each["actions"] for each in self.searches), "action")
        say(f"Round {number}: {solved} of {len(own)} reached; {spent} so far")
        self._fit(str(number), counts)

    def _fit(self, name: str, sites: Iterable[str]) -> None:
        self.left_out += [it for it in sites if it not in (*self.orders, *self.left_out)]
        path = self.folder.path / "rounds" / f"{name}{self._tag}.npz"
        if any(self.examples.values()):
            if not path.exists():
                write_whole(path, self._fitted().as_bytes())
            self.weights = path

    def _fitted(self) -> Checkpoint:
        first = next(iter(self.orders.values()))[0]
        learner, encoder = learner_for(Plan.of(first).settings, self.weights)
        taught = {site: own for site, own in self.examples.items() if own}
        sites = [(self.training_file.shares.get(site, 1.0), own) for site, own in taught.items()]
        loss = fit(learner, encoder, sites, self.training_file.updates)
        say(f"Fitted {counted(sum(map(len, taught.values())), 'example')}, to a loss of {loss:.2f}")
        about = {
            "trained_on": sorted(taught),
            "encoder": first.choices["encoder"],
            "actions": sum(each["actions"] for each in self.searches),
        }
        return Checkpoint(about, learner.weights(), {}, {})

    def finish(self) -> None:
        if self.training_file.rounds:
            searches = self.folder.write_csv(f"searches{self._tag}.csv", self.searches)
            say(f"Searches  {short_path(searches)}")
        if len({each.is_right for own in self.trials for each in own}) == 2:
            odds = json.dumps(fit_odds(self.trials), indent=1) + "\n"
            say(f"Judge     {short_path(self.folder.write(f'odds{self._tag}.json', odds))}")
        if self.placings:
            ground = json.dumps(fit_ground(self.placings), indent=1) + "\n"
            say(f"Grounder  {short_path(self.folder.write(f'ground{self._tag}.json', ground))}")
        if not self.weights:
            say("No goal was reached, so there is nothing to learn from: raise the budget.", "red")
            raise GoalMissed
        weights = self.folder.write(f"weights{self._tag}.npz", self.weights.read_bytes())
        say(f"Weights   {short_path(weights)}: give it to a run as checkpoint=")


def _training_folder(out: Path, training_file: TrainingFile) -> OutputFolder:
    """Examples and weights of other settings must not be taken for this training's."""
    names = (each.name for each in out.iterdir() if each.name != IN_USE)
    folder = OutputFolder(out, names, "a training", beside(_MARK))
    stated = training_file.model_dump(exclude_none=True)
    if (out / _MARK).exists() and folder.read_json(_MARK) != stated:
        raise UsageError(f"{out} holds another training: give another --out.")
    folder.write(_MARK, json.dumps(stated, indent=1))
    return folder


def _goals_of(training_file: TrainingFile, path: Path) -> dict[str, list[WordedGoal]]:
    """For each site that is surveyed."""
    if not (hindsight := training_file.hindsight):
        return {}
    folder = path.parent / (hindsight.goals or "")
    if not folder.is_dir():
        raise UsageError(f"{path}: there is no folder {folder}: correct hindsight.goals.")
    files = {site: folder / f"{site}.txt" for site in hindsight.surveys}
    return {
        site: list(read_worded_goals(file)) if hindsight.goals and file.exists() else []
        for site, file in files.items()
    }


def run(options: argparse.Namespace) -> int:
    training_file = read_training_file(options.file)
    if options.jobs < 1:
        raise UsageError("--jobs must be 1 or more.")
    sites = [each for each in training_file.sites if each not in options.without]
    if not sites or set(options.without) - set(training_file.sites):
        raise UsageError(f"--without takes some of {', '.join(training_file.sites)}, and not all.")
    orders = {site: list(training_file.orders(site, options.config_dir)) for site in sites}
    hindsight, goals = training_file.hindsight, _goals_of(training_file, options.file)
    for name, plan in ((name, Plan.of(own[0])) for name, own in orders.items()):
        is_free = plan.site.resettable or plan.site.is_disposable or plan.settings.guards.disposable
        if name in goals and not is_free:
            raise UsageError(
                f"A survey may change any data of {name}: give the site a reset, "
                "or add guards.disposable=true to the settings."
            )
        preflight.ask_consent(plan.site, plan.settings)
    out = (options.out or Path("runs", options.file.stem)).resolve()
    with claimed(out):
        training = _Training(training_file, orders, _training_folder(out, training_file))
        for number in range(hindsight.passes if hindsight else 0):
            assert hindsight
            training.do_hindsight(number + 1, hindsight.surveys, goals, options.jobs)
        for number, counts in enumerate(training_file.rounds, 1):
            training.do_round(number, counts, options.jobs)
        training.finish()
    return 0
