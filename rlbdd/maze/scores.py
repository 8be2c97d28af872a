"""The heuristic score of a candidate: its weighted traits, less how often it has been tried.

It orders exploring and chooses where to backtrack to. A learner adds its correction to it.
"""

import math
import operator
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from rlbdd.browser.urls import place
from rlbdd.maze.candidate import Candidate
from rlbdd.maze.traits import Traits

_WEIGHTS = Traits(
    on_topic=1.5,
    like_goal=3.5,
    has_verb=1.0,
    does_goal=5.0,
    names_value=4.0,
    in_row_of_value=1.5,
    enters_value=5.0,
    enters_filler=-2.0,
    enters_off_topic=-2.5,
    fills_what_is_due=5.5,
    fills_side_form=-3.0,
    fills_the_rest=-0.5,
    extends_form=2.5,
    onward=2.0,
    saves=0.8,
    saves_nothing=-2.0,
    retreat=-1.5,
    opens_menu=1.0,
    opens_menu_of_value=2.0,
    makes_instead=-2.0,
    sends_ready_form=3.5,
    sends_unready_form=-3.0,
    sends_too_early=-7.0,
    abandons_work=-4.0,
    leaves_goal_form=-3.5,
    works_off_topic=-2.0,
    seeks_topic_again=-1.5,
    is_heading=-2.5,
    doubles_click=-1.5,
    just_appeared=1.0,
    in_dialog=0.5,
    in_navigation=-0.5,
    menu_when_lost=1.0,
    stays_here=-2.0,
    unnamed=-0.5,
    tried_here=-6.0,
    tried_on_page=-3.0,
)
_SPARE, _FAILURE = 4.0, 4.0
_FAILED = "failed "


class Lead(NamedTuple):
    """A candidate as it is remembered once its page has been left."""

    prior: float
    on_site: str
    at_stage: str
    at_node: str


@lru_cache(maxsize=5_000)
def _prior(traits: Traits) -> float:
    return float(sum(map(operator.mul, _WEIGHTS, traits)))


def first_score(candidate: Candidate, traits: Traits) -> float:
    """As if the episode had not tried it."""
    return _prior(traits._replace(tried_here=0, tried_on_page=0)) - _SPARE * candidate.is_spare


def lead_for(candidate: Candidate, traits: Traits, url: str, stage: str, node: str) -> Lead:
    # A link or a menu is the same on every page; "Save" is another button on each.
    element = candidate.element
    is_everywhere = element and (element.href or (element.region == "nav" and not traits.saves))
    scope = "" if is_everywhere else place(url)
    return Lead(
        _prior(traits) - _SPARE * candidate.is_spare,
        candidate.family,
        f"{stage} {scope} {candidate.family}",
        f"{node} {candidate.key}",
    )


class Tries:
    """Counts across the whole site: per state alone, the same menu is tried on every page."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, lead: Lead) -> None:
        self.counts.update(lead[1:])

    def add_failure(self, lead: Lead) -> None:
        """It could not be done, did nothing, or ended its episode short of the goal."""
        self.counts[f"{_FAILED}{lead.at_stage}"] += 1

    def is_untried(self, lead: Lead) -> bool:
        return not self.counts[lead.at_node]

    def score(self, lead: Lead) -> float:
        count = self.counts.get
        return (
            lead.prior
            - 0.4 * math.log1p(count(lead.on_site, 0))
            - 1.0 * math.log1p(count(lead.at_stage, 0))
            - 0.5 * math.log1p(count(lead.at_node, 0))
            - _FAILURE * count(f"{_FAILED}{lead.at_stage}", 0)
        )
