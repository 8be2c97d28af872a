"""Turns a tagged goal into right and wrong labels, with wrong ones from the rest of its site."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from rlbdd.language.requirements import LITERAL, Question, option_text
from rlbdd.language.words import plain
from rlbdd.training.wording.examples import TaggedGoal, listed

_STATES = re.compile(r"(?:^| ; )(on|off) (.*?)(?= ; o(?:n|ff) |$)")
_FIELD = re.compile(r"\[(?P<box>.*)\]|(?P<field>.*?)(?: ?\{(?P<options>.*)\})?")
_COMMON = 0.003  # a label on this share of all ways, such as "Edit", says nothing of a topic
_BARE = 0.25  # the share of options that are shown without their field


class Example(NamedTuple):
    question: Question
    subject: int  # 0 for the part, and then each requirement's number
    right: list[str]
    wrong: list[str]  # the hardest first


@dataclass
class _Written:
    """What the lines say of one part."""

    way: list[str]
    controls: list[list[str]]  # that do the deed, each with the clicks that it takes
    other_controls: list[list[str]]
    page: str  # its way, with no title
    is_on_a_page: bool
    examples: list[Example] = field(default_factory=list)
    labels: dict[Question, list[str]] = field(default_factory=lambda: defaultdict(list))


def _sides(line: str) -> tuple[list[str], list[str]]:
    right, _, wrong = line.partition(" ! ")
    return listed(right), listed(wrong)


def _mixed(labels: Sequence[str], dice: Random) -> list[str]:
    return dice.sample(labels, len(labels))


def _of_line(
    written: _Written, subject: int, line: str, dice: Random, is_a_cell: bool = False
) -> list[Example]:
    """Of a box, of an option or of a field."""
    right, wrong = _sides(line)
    if states := dict(_STATES.findall(line.partition(" ! ")[0])):
        on, off = (listed(states.get(each, "")) for each in ("on", "off"))
        return [Example("box", subject, on + off, wrong), Example("on", subject, on, off)]
    if " = " not in line:
        return [Example("field", subject, right, wrong)]
    name, _, options = line.partition(" = ")
    name, (right, wrong) = dice.choice(listed(name)), _sides(options)
    same = (it.partition(": ")[2] for it in written.labels["option"] if it.startswith(f"{name}: "))
    shown = "" if is_a_cell or dice.random() < _BARE else name
    sides = (right, [each for each in wrong or same if each not in right])
    texts = ([option_text(shown, each) for each in side] for side in sides)
    return [Example("option", subject, *texts), Example("field", subject, [name], [])]


def _written(goal: TaggedGoal, at: int, dice: Random) -> _Written:
    def line(key: str) -> str:
        own = goal.lines.get(key, ())
        return own[at] if len(own) == len(goal.parts) else ""

    right, wrong = _sides(line("does"))
    wrong = [each for each in wrong or listed(line("controls")) if each not in right]
    chains = ([each.split(" > ") for each in side] for side in (right, wrong))
    (own_controls, others), way = chains, line("way")
    written = _Written(way.split(" > "), own_controls, others, way, "title" in goal.lines)
    if line("title") not in ("", written.way[-1]):
        written.way.append(line("title"))
    for found in filter(None, map(_FIELD.fullmatch, _mixed(listed(line("form")), dice))):
        written.labels["box" if found["box"] else "field"].append(found["box"] or found["field"])
        options = filter(None, map(str.strip, (found["options"] or "").split(",")))
        written.labels["option"] += [option_text(found["field"], each) for each in options]
    written.examples.append(Example("said", 0, *_sides(line("said"))))
    for own in goal.lines.get("0", ()):
        written.examples += _of_line(written, 0, own, dice)
    for subject, each in enumerate(goal.parts_as_read[at].requirements, 1):
        for own in goal.lines_of(each):
            own = own.partition(" = ")[0] if each.kind in LITERAL and written.is_on_a_page else own
            written.examples += _of_line(written, subject, own, dice, each.kind == "about")
    for question, _, right, wrong in written.examples:
        written.labels[question] += [*wrong, *right]
    return written


def as_written(goal: TaggedGoal, at: int) -> list[Example]:
    """Of the goal's part, with only the wrong labels that its own lines have."""
    own = _written(goal, at, Random(0))
    way = [each for each in own.way if each != "*"]
    does = ([each[0] for each in side] for side in (own.controls, own.other_controls))
    menu = [each for each in goal.menu if each not in way]
    return [*own.examples, Example("way", 0, way, menu), Example("does", 0, *does)]


class Questions:
    def __init__(self, goals: Sequence[TaggedGoal], seed: int = 0) -> None:
        self._dice = Random(seed)
        self._of_site: dict[str, list[_Written]] = defaultdict(list)
        for goal in (each for each in goals if each.lines.get("way")):
            parts = range(len(goal.parts))
            self._of_site[goal.application] += [_written(goal, at, self._dice) for at in parts]
        ways = [set(map(plain, it.way)) for own in self._of_site.values() for it in own]
        counts = Counter(label for way in ways for label in way)
        self._common = {it for it, count in counts.items() if count > max(_COMMON * len(ways), 2)}
        self._common -= {plain(label) for goal in goals for label in goal.menu}

    def of(self, goal: TaggedGoal, at: int) -> list[Example]:
        """Of the goal's part. Each call draws other alternatives."""
        own = _written(goal, at, self._dice)
        others = [it for it in self._of_site[goal.application] if it.page != own.page]
        others = self._dice.sample(others, len(others))
        found = [
            *self._of_fields(goal, at, own, others),
            *self._of_clicks(goal, at, own, others),
        ]
        for each in found:
            right = set(map(plain, each.right))
            each.wrong[:] = [it for it in dict.fromkeys(each.wrong) if plain(it) not in right]
        return [each for each in found if each.right or each.wrong]

    def _of_fields(
        self, goal: TaggedGoal, at: int, own: _Written, others: Sequence[_Written]
    ) -> Iterator[Example]:
        """What any requirement sets, its part asks for too."""
        written: dict[tuple[Question, int], Example] = {}
        for question, subject, right, wrong in own.examples:
            for key in {subject, 0 if question in ("box", "on", "option") else subject}:
                each = written.setdefault((question, key), Example(question, key, [], []))
                each.right.extend(right)
                each.wrong.extend(_mixed(wrong, self._dice))
        tags = ["flag", *(each.kind for each in goal.parts_as_read[at].requirements)]
        for subject, tag in enumerate(tags):
            asked: Sequence[Question] = ("box", "option") if tag in ("flag", "pick") else ()
            has_a_field = tag in LITERAL and ("field", subject) in written
            for question in (*asked, *(["field"] if has_a_field else ())):
                each = written.setdefault((question, subject), Example(question, subject, [], []))
                far = [it for other in others[:2] for it in other.labels[question][-1:]]
                near = [
                    it for it in own.labels[question] if it.partition(": ")[2] not in each.right
                ]
                each.wrong.extend([*_mixed(near, self._dice), *far])
        return iter(written.values())

    def _of_clicks(
        self, goal: TaggedGoal, at: int, own: _Written, others: Sequence[_Written]
    ) -> Iterator[Example]:
        dice, way = self._dice, [each for each in own.way if each != "*"]
        done = dice.choice(own.controls or [[]])
        spared = {it for each in own.controls for it in each}
        rivals = _mixed(
            [it for each in own.other_controls for it in each if it not in spared], dice
        )
        elsewhere = [it for each in others[:4] for it in each.way if plain(it) not in self._common]
        wrong = _mixed(
            [it for it in (*elsewhere, *dice.choices(goal.menu, k=6)) if it != "*"], dice
        )
        yield Example("way", 0, [*way, *done], [*wrong[:3], *rivals[:1] * own.is_on_a_page, *wrong])
        topics = [each for each in way if plain(each) not in self._common]
        common = [it for each in (own, *others[:2]) for it in each.way if plain(it) in self._common]
        common = [each for each in common if each != "*"]
        yield Example("topic", 0, topics, [*wrong[:3], *common, *wrong])
        places = [*way[:-2], *(it for it in wrong if it in goal.menu)]
        yield Example("does", 0, done, [*rivals[:3], *places, *rivals])
        placed = {each.subject for each in own.examples}
        for subject, each in enumerate(goal.parts_as_read[at].requirements, 1):
            if own.is_on_a_page and each.kind in ("flag", "pick"):
                is_by_its_field = subject in placed
                right = [] if is_by_its_field else done
                yield Example("does", subject, right, [*done * is_by_its_field, *rivals])
