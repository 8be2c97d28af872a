"""One site's part in the first round: its survey, and the examples that are made of that."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rlbdd.config.order import Order
from rlbdd.core.console import counted, say
from rlbdd.core.whole_files import write_whole
from rlbdd.encoders.base import NoFeatures
from rlbdd.goal.parser import parse
from rlbdd.run.plan import Plan
from rlbdd.training.examples import write_examples
from rlbdd.training.gathering import learner_for, staged
from rlbdd.training.hindsight.examples import Hindsight
from rlbdd.training.hindsight.goals import WordedGoal
from rlbdd.training.hindsight.placings import placings_on
from rlbdd.training.hindsight.sheet import sheet_of
from rlbdd.training.hindsight.survey import Survey, read_survey
from rlbdd.training.hindsight.surveyor import Surveyor

_OF_ROUTES = 0.4  # their examples' weight beside those of the worded goals


@dataclass(frozen=True)
class HindsightJob:
    orders: Sequence[Order]  # one for each of the site's tasks
    actions: int  # of the survey
    goals: Sequence[WordedGoal]
    survey: Path
    weights: Path | None
    path: Path  # of the examples

    def _surveyed(self) -> Survey:
        if self.survey.exists():
            return read_survey(self.survey)
        plans = [Plan.of(each) for each in self.orders]
        with staged(plans[0], NoFeatures()) as stage:
            addresses = (each.page.partition(" > ")[0] for each in self.goals)
            surveyor = Surveyor(stage.entrance, set(addresses))
            surveyor.look_around(self.actions)
            for task in (each.task for each in plans if each.task.route):
                surveyor.walk(task)
        sheet = self.survey.with_name(self.survey.name.replace(".json.gz", ".txt"))
        write_whole(sheet, "\n".join([*sheet_of(surveyor.survey), ""]).encode())
        surveyor.survey.save(self.survey)
        return surveyor.survey

    def run(self) -> None:
        plan, survey = Plan.of(self.orders[0]), self._surveyed()
        learner, encoder = learner_for(plan.settings, self.weights)
        hindsight = Hindsight(survey, learner, encoder, np.random.default_rng(plan.settings.seed))
        walked, examples = [each for own in hindsight.of_routes() for each in own], []
        targets, trials = hindsight.targets(self.goals), []
        placings = [it for goal, route in survey.routes for it in placings_on(route, parse(goal))]
        for sentence, target in targets:  # goal by goal, while the text model remembers its labels
            examples += hindsight.of_goal(sentence, target)
            trials += [] if self.weights else [hindsight.near_misses(sentence, target)]
            placings += placings_on(target.route, parse(sentence))
        # Only these show a form that answers, as when a line has to be added before it is filled.
        examples += walked * max(round(_OF_ROUTES * len(examples) / (len(walked) or 1)), 1)
        say(
            f"{plan.site.name}: {counted(len(examples), 'example')} from "
            f"{counted(len(survey.pages), 'page')}, {counted(len(survey.routes), 'route')} and "
            f"{len(targets)} of {counted(len(self.goals), 'goal')}"
        )
        judged = {"trials": trials, "placings": [] if self.weights else placings}
        write_examples(self.path, examples, {"site": plan.site.name, **judged})
