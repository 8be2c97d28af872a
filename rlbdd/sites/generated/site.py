"""Each instance of its one task is another application, with another goal."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from rlbdd.goal.task import Instance, Task
from rlbdd.sites.base import Site
from rlbdd.sites.generated import lexicon
from rlbdd.sites.generated.app import ORIGIN, App
from rlbdd.sites.generated.design import Design
from rlbdd.sites.generated.goals import Goals
from rlbdd.sites.generated.hints import Hints
from rlbdd.sites.generated.menus import draw_menus, first_page

GENERATED = "generated"
_UNSEEN_THEMES = 6  # one in so many is kept out of training


def _themes(unseen: bool) -> Sequence[str]:
    names = enumerate(lexicon.themes())
    return [name for index, name in names if (index % _UNSEEN_THEMES == 0) == unseen]


def _holds(done: Any, wanted: Any) -> bool:
    if isinstance(wanted, Mapping):
        return all(key in done and _holds(done[key], each) for key, each in wanted.items())
    return bool(done == wanted)


class GeneratedSite(Site):
    sets_tasks = True

    def __init__(self) -> None:
        super().__init__(GENERATED, ORIGIN)
        self.resettable = True
        self.hints: Hints = []
        self.app = App(Design(0, _themes(False)), draw_menus)

    def instance_of(self, task: Task, instance: Instance, read: Callable[[str], str]) -> Task:
        dice = Random(instance.seed)
        self.app = App(Design(dice.getrandbits(48), _themes(instance.unseen)), draw_menus)
        goals = Goals(self.app.design, dice)
        task, self.hints = goals.draw(), goals.hints
        return task

    def reset(self) -> None:
        self.app = App(self.app.design, draw_menus)

    def enter(self) -> None:
        self.app.screen = first_page(self.app)

    def count(self, check: Mapping[str, Any]) -> int:
        return sum(_holds(each, check) for each in self.app.done)
