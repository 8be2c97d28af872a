"""Turns tagged goals into questions about labels, with wrong answers from the same application."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rlbdd.language.aligning import Asked, phrases_of
from rlbdd.language.words import plain
from rlbdd.training.wording.examples import TaggedGoal

# A label is common if it is right for this share of the questions: "Save" says nothing of its deed.
_COMMON, _COMMON_ON_WAYS = 0.02, 0.004
_REWORDED = 0.5
_SWITCHING = {
    True: ("{}", "Turn on {}", "Switch {} on", "Enable {}", "Tick {}", "{} checked", "Activate {}"),
    False: (
        "Turn off {}",
        "Switch {} off",
        "Disable {}",
        "Untick {}",
        "{} unchecked",
        "not {}",
        "without {}",
    ),
}


class Answered(NamedTuple):
    asked: Asked
    application: str
    right: list[str]
    wrong: list[str]
    others: list[str]  # right for another goal of the application, so most likely wrong here


def _written(goals: Sequence[TaggedGoal]) -> Iterator[Answered]:
    for goal in goals:
        for question, part, requirement, right, wrong in goal.questions():
            deed = goal.deeds[goal.parts.index(part)]
            asked = Asked(question, deed, phrases_of(goal.sentence, part, requirement))
            yield Answered(asked, goal.application, right, wrong, [])


def _in_a_labels_words(written: Answered, dice: Random) -> Iterator[Answered]:
    """Writers were told to avoid a box's own words, which people often use."""
    for same, opposite in ((written.right, written.wrong), (written.wrong, written.right)):
        for is_on in (True, False) if same else ():
            label = dice.choice(same)
            text = dice.choice(_SWITCHING[is_on]).format(
                label.lower() if dice.random() < 0.7 else label
            )
            asked = written.asked._replace(phrases=(text, written.asked.phrases[1], text))
            if dice.random() < _REWORDED:
                yield Answered(
                    asked,
                    written.application,
                    *((same, opposite) if is_on else (opposite, same)),
                    [],
                )


def questions_of(goals: Sequence[TaggedGoal]) -> list[Answered]:
    written = list(_written(goals))
    counts: dict[object, Counter[str]] = defaultdict(Counter)
    totals: Counter[object] = Counter()
    known: dict[object, list[str]] = defaultdict(list)
    for each in written:
        for group in (each.asked.question, each.asked[:2]):
            counts[group].update(set(map(plain, each.right)))
            totals[group] += 1
        known[each.application, each.asked.question] += each.right
    menus = {plain(label) for goal in goals for label in goal.menu}

    def is_common(label: str, group: object, share: float) -> bool:
        return counts[group][plain(label)] > max(share * totals[group], 2)

    found, dice = list[Answered](), Random(0)
    for each in written:
        question, own = each.asked.question, set(map(plain, each.right))
        others = [
            label
            for label in dict.fromkeys(known[each.application, question])
            if plain(label) not in own and not is_common(label, each.asked[:2], _COMMON)
        ]
        found.append(each._replace(others=others))
        if question == "on":
            found += _in_a_labels_words(each, dice)
        if question == "way":
            generic = [
                label
                for label in (*each.right, *known[each.application, question])
                if is_common(label, question, _COMMON_ON_WAYS) and plain(label) not in menus
            ]
            right = [label for label in each.right if label not in generic]
            asked = each.asked._replace(question="topic")
            found.append(Answered(asked, each.application, right, each.wrong, [*others, *generic]))
    return found
