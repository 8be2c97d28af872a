"""What a control's label and address say, as against the goal. It is the same on every page."""

import math
from functools import lru_cache
from typing import NamedTuple

from rlbdd.goal.judging.deeds import SAYS_THE_WORD, deed_scores
from rlbdd.goal.judging.kinds import path_words, topic_scores
from rlbdd.goal.meanings import CHANGING, LIKELY, means
from rlbdd.goal.requirements import Part
from rlbdd.language.words import FILLER, stems

_MIDDLE, _SPREAD = -3.0, 2.5  # of the model's scores, as closeness has them
_OF_THE_LEAD, _SURE_LEAD = 0.3, 12.0
_OF_AN_ADDRESS = 5.0  # its last word says less than a label


class Wording(NamedTuple):
    on_topic: bool = False
    closeness: float = 0  # how likely it is to be on the way to the deed
    has_verb: bool = False  # "New", for a goal that creates
    makes_other: bool = False  # "Add bold text" and "New supplier" make something else
    makes_instead: bool = False  # for a goal that alters what is there
    says_new: bool = False
    says_onward: bool = False
    says_next: bool = False
    says_save: bool = False
    says_retreat: bool = False
    says_menu: bool = False


def last_word_of(place: str) -> list[str]:
    return path_words(place.replace("/*", "").rpartition("/")[2])[-1:]


@lru_cache(maxsize=20_000)
def wording_of(part: Part, label: str, place: str, heads: bool) -> Wording:
    """`heads` marks a mere heading."""
    says_new = means(label, "creates") > LIKELY
    wording = Wording(
        says_new=says_new,
        says_onward=means(
            label, "creates", "gathers", "saves", "continues", "confirms", "sends", "pays"
        )
        > LIKELY,
        says_next=means(label, "continues") > LIKELY,
        says_save=means(label, "saves", "confirms") > LIKELY,
        says_retreat=means(label, "retreats") > LIKELY,
        says_menu=means(label, "menu") > LIKELY,
    )
    texts = [each for each in (label, *last_word_of(place)) if each]
    if not (part.sentence and texts) or heads:
        return wording
    topic, way = max(topic_scores(part, texts)), part.fits("way", texts)[0]
    words, deed = stems(texts[0]) - FILLER, deed_scores(part, texts)[0]
    if wording.says_retreat and deed < SAYS_THE_WORD and not part.is_held_as(label):
        return wording
    shared = len(words & part.words) / max(len(words), 1)
    is_wanted = max(topic, way, deed) > 0
    must_exist = (
        part.record
        and part.deed != "link"
        and "create" not in part.possible
        and deed < SAYS_THE_WORD
    )
    lead = max(way, topic - _OF_AN_ADDRESS, topic_scores(part, texts[:1])[0])
    # The last part keeps "Invoices" ahead of "Recurring invoices", where both are likely.
    nearness = max(1 / (1 + math.exp((_MIDDLE - lead) / _SPREAD)), shared)
    nearness = (1 - _OF_THE_LEAD) * nearness + _OF_THE_LEAD * min(max(lead / _SURE_LEAD, 0), 1)
    opens_it = means(label, "creates" if part.creates else "edits") > LIKELY and part.deed != "find"
    return wording._replace(
        on_topic=topic > 0,
        closeness=nearness,
        has_verb=(opens_it and way > _MIDDLE)
        or (deed > 0 and means(label, *CHANGING) > LIKELY and not wording.says_save),
        makes_other=says_new and not is_wanted and len(words) > 1,
        makes_instead=says_new and not (part.creates or (is_wanted and not must_exist)),
        says_retreat=False,
    )
