"""What a probe is."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from rlbdd.browser.actions import Action, Kind
from rlbdd.browser.guards import Guards
from rlbdd.browser.locate import locator_for
from rlbdd.browser.outcome import Route
from rlbdd.browser.page import Element, Page
from rlbdd.defects.trails import Trail, Trails
from rlbdd.goal.values import Values


@dataclass(frozen=True)
class EpisodeView:
    """What a probe sees of the episode that is under way."""

    route: Route  # live: it grows with each action
    read: Callable[[], Page]
    is_trial: bool
    trails: Trails
    values: Values
    guards: Guards
    site_url: str
    user: str | None
    lists: Collection[str]  # live: the paths that hold one page for each record
    page_at: Callable[[str], str]  # the kind of page at an address

    @property
    def page(self) -> Page:
        return self.read()


@dataclass(frozen=True)
class Trial:
    """One episode. `steps` goes on from the end of the trail, and sees the episode after each."""

    trail: Trail
    steps: Callable[[EpisodeView], Iterable[Action]] = lambda _: ()
    is_due: Callable[[], bool] = lambda: True  # exploring may have done it meanwhile

    def actions(self, episode: EpisodeView) -> Iterator[Action]:
        yield from self.trail.actions
        yield from self.steps(episode)


class Probe:
    def __init__(self) -> None:
        self._waiting: dict[int, deque[Trial]] = {}

    def gather(self, episode: EpisodeView) -> None:
        """Called after every reset and step, to note what is worth a trial."""

    def revisit(self, path: str) -> None:
        """Open a page again, so that all probes gather from it."""
        self._add(0, Trial(Trail(path)))

    def _add(self, rank: int, trial: Trial) -> None:
        """Lower ranks go first, across all probes."""
        self._waiting.setdefault(rank, deque()).append(trial)

    @property
    def rank(self) -> int | None:
        """That of its next trial; None if it has none."""
        for rank, trials in sorted(self._waiting.items()):
            while trials and not trials[0].is_due():
                trials.popleft()
            if trials:
                return rank
        return None

    def next_trial(self) -> Trial:
        rank = self.rank
        assert rank is not None
        return self._waiting[rank].popleft()

    @property
    def left(self) -> int:
        return sum(each.is_due() for trials in self._waiting.values() for each in trials)


def doing(kind: Kind, control: Element, page: Page, text: str = "") -> Action:
    return Action(kind, locator_for(page, kind, control), text)
