"""How often the text model is right about examples that it was not trained on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rlbdd.language.model import Family, Language, Reading
from rlbdd.language.requirements import LITERAL, Part, Span
from rlbdd.training.wording.examples import TaggedGoal
from rlbdd.training.wording.questions import as_written


def _literals(parts: Sequence[Part]) -> set[Span]:
    found = (it for part in parts for each in part.requirements for it in (each.span, each.old))
    return {each for each in found if each and each.tag in LITERAL}


def _of_reading(goal: TaggedGoal, reading: Reading) -> Iterator[tuple[str, bool]]:
    wanted, read = _literals(goal.parts), _literals(reading.parts)
    texts, texts_read = ({each[:2] for each in side} for side in (wanted, read))
    yield from (("texts that were found whole", each in texts_read) for each in texts)
    yield from (("texts found that were asked for", each in texts) for each in texts_read)
    yield from (("of those, with the right kind", it in wanted) for it in read if it[:2] in texts)
    yield "sentences with every text right", texts == texts_read
    yield "sentences with every deed right", list(reading.deeds) == goal.deeds


def _of_questions(model: Language, goal: TaggedGoal) -> Iterator[tuple[str, bool]]:
    """With the spans as they were tagged, so that a misreading does not count twice."""
    for at, part in enumerate(goal.parts_as_read if goal.lines.get("way") else ()):
        for question, subject, right, wrong in as_written(goal, at):
            fits = model.asking(goal.sentence, part, (None, *part.requirements)[subject])
            if question == "on":
                for place, score in enumerate(fits(question, [*right, *wrong])):
                    yield "on told from off", (score > 0) == (place < len(right))
            elif right and wrong:
                own, *others = fits(question, [right[0], *wrong])
                yield f"{question}: the right label first", own > max(others)


def scores_of(
    model: Language, goals: Sequence[TaggedGoal], meanings: Mapping[Family, Mapping[str, str]]
) -> list[dict[str, Any]]:
    marks = defaultdict(list)
    for goal in goals:
        reading = model.read(goal.sentence)
        for name, is_right in (*_of_reading(goal, reading), *_of_questions(model, goal)):
            marks[name].append(is_right)
    for family, texts in meanings.items():
        model.vectors(list(texts))
        for text, right in texts.items():
            chances = model.meaning(family, text)
            marks[f"{family}: the right meaning"].append(chances[right] == max(chances.values()))
    return [
        {"measure": name, "right": int(sum(each)), "of": len(each)} for name, each in marks.items()
    ]
