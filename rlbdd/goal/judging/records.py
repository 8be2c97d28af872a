"""Whether an effect is on the record that the sentence names or describes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import urlsplit

from rlbdd.browser.lists import may_hide_rows
from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import is_in_a_record, marks_of, twins_of
from rlbdd.goal.judging.rulings import Ruling, State
from rlbdd.goal.meanings import COMMITTING, LIKELY, label_of, means
from rlbdd.goal.requirements import Part
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.fields import option_scores
from rlbdd.ground.records import DESCRIBES, likeness_of_rows
from rlbdd.ground.values import Value, terms
from rlbdd.language.words import FILLER, plain, stands

_ABSENT, _LOOSELY, _WITHIN, _WHOLE = range(4)  # how a text has a name
_MOST_ROWS = 60  # that the model reads to find a described record
_FAVOURED, _LONGEST_QUESTION, _OPENING = 3, 200, 20
_LEAD = 0.1  # of the described row over the next


def _strength(value: Value, texts: Sequence[str]) -> int:
    return value.asked(_strength_in, tuple(texts))


def _strength_in(value: Value, texts: tuple[str, ...]) -> int:
    if any(plain(each) == plain(value.text) for each in texts):
        return _WHOLE
    joined = " ".join(texts)
    if any(value.is_in(it) and (stands(it, value.text) or value.text not in it) for it in texts):
        return _WITHIN
    if " " in value.text and value.is_in(joined) and stands(joined, value.text):
        return _WITHIN  # a first and a last name, each in its cell
    return _LOOSELY * any(it for it in texts if value.is_loosely_in(it) and value.text not in it)


def picks_of(effect: Effect) -> Iterator[tuple[Outcome, list[Element]]]:
    """The latest first, each step with the controls for other records that it passed over."""
    for step in reversed(effect.steps):
        control = step.element
        is_a_pick = control and (control.row or not control.takes_value)
        if control and control.role == "checkbox" and step.action.kind == "uncheck":
            is_a_pick = step is effect.outcome or any(
                it.now.ref == control.ref for it in effect.fields
            )
        is_a_pick = is_a_pick and not (control and control.takes_value and not control.column)
        if control and control.submits and not control.column:  # a form may have "Save" twice
            is_a_pick = is_a_pick and means(label_of(control), *COMMITTING) < LIKELY
        yield step, twins_of(control, step.before) if control and is_a_pick else []


def _marks(step: Outcome) -> tuple[str, ...]:
    control, action = step.element, step.action
    if not control or (control.takes_value and kind_of(control) == "search"):
        return ()
    chosen = (action.text,) * (action.kind == "choose")
    boxes = {it.name for it in step.before.toggles if it.row == control.row}
    boxes -= {control.name} if len(boxes) > 1 else boxes  # each of several is a choice of its own
    marks = (each for each in marks_of(control) if each not in boxes)
    return (*marks, *chosen, *([action.onto.text] if action.onto else ()))


def _titles(page: Page) -> list[str]:
    """What a page is about. One that lists what was searched for is about no record."""
    sought = [each.value for each in page.fields if each.value and kind_of(each) == "search"]
    titles = [it for it in page.subject if not any(plain(text) in plain(it) for text in sought)]
    question = page.dialog if len(page.dialog) < _LONGEST_QUESTION else ""
    choices = [it for it in page.elements if it.region == "dialog" and it.role != "button"]
    for each in choices if len(choices) > 1 else ():
        question = question.replace(each.name, "", 1)
    return [*titles, question]


def of_record(value: Value, part: Part, effect: Effect) -> Ruling:
    """The latest step that tells one way or the other decides."""

    def ruled(state: State, why: str) -> Ruling:
        return Ruling(value, state, why)

    def strength(texts: Sequence[str]) -> int:  # a page may show the goal's own sentence
        own = [it for it in texts if not (opening and plain(it).startswith(opening))]
        return _strength(value, own)

    opening = plain(part.sentence)[: max(_OPENING, len(value.text) + _OPENING // 2)]
    held = [it.was.value for it in effect.fields if kind_of(it.now) != "search" and not it.now.line]
    is_its_form = _strength(value, held) >= (_WHOLE if value.tag == "name" else _WITHIN)
    unnamed = ""  # a record within the named one, or beside it, that the sentence does not name
    for step, twins in picks_of(effect):
        control, own = step.element, strength(_marks(step))
        others = max((_strength(value, marks_of(each)) for each in twins), default=_ABSENT)
        if own and own >= others and not _is_a_longer_name(value, step, twins):
            return _unless(unnamed, ruled(State.MET, f"it is in {_row(step)}"))
        is_explained = bool(twins and control and _is_singled_out(part, control, twins))
        having = [it for it in twins if others and _strength(value, marks_of(it)) == others]
        is_for_another = control and any(
            _strength(it, marks_of(control)) > _strength(it, marks_of(having[0]))
            for it in part.values
            if having and it.tag == "ref"
        )
        is_explained = is_explained or bool(is_for_another)
        if others and not (is_for_another or (is_explained and not part.abouts)):
            return ruled(State.CONTRADICTED, f"the step is for {_row(step)}")
        if control and not part.creates and (value.tag == "name" or part.deed == "delete"):
            is_a_row = control.row and (twins or (control.column and not control.takes_value))
            if part.deed == "delete" and not (part.abouts or control.region == "dialog"):
                is_a_row = is_a_row or is_in_a_record(control, step.before)
            is_said = _literal_score(part, control) or _word_score(part, replace(control, name=""))
            is_another = step.moved and place(step.before.url) == place(step.after.url)
            is_another = (
                is_another and step is not effect.outcome and _ids(step.before) != _ids(step.after)
            )
            if is_another or (is_a_row and not (is_explained or (is_said and not twins))):
                unnamed = unnamed or _row(step)
        if strength(_titles(step.before)) or (is_its_form and step is effect.outcome):
            return _unless(unnamed, ruled(State.MET, "the page is about it"))
        is_a_records_page = step is effect.outcome and (
            part.changes_data or _has_opened_one(effect)
        )
        is_to_choose = value.tag == "name" or (value.tag == "ref" and part.deed == "link")
        is_to_choose |= opening in step.before.plain_text
        if not is_to_choose and is_a_records_page and _is_on_its_page(value, step.before):
            return _unless(unnamed, ruled(State.MET, "the page shows it"))
    return ruled(State.UNKNOWN, "no row or page on the way was about it")


def _ids(page: Page) -> str:
    return urlsplit(page.url).path


def _has_opened_one(effect: Effect) -> bool:
    last = next((it.element for it in reversed(effect.way.steps) if it.element), None)
    return "*" in place(effect.page.url) or bool(last and last.row and last.region != "nav")


def _unless(unnamed: str, ruling: Ruling) -> Ruling:
    why = f"the step is for {unnamed}, which the sentence does not name"
    return Ruling(ruling.matter, State.UNKNOWN, why) if unnamed else ruling


def _row(step: Outcome) -> str:
    return '"' + " | ".join(_marks(step)[:4])[:100] + '"'


def _is_a_longer_name(value: Value, step: Outcome, twins: Sequence[Element]) -> bool:
    """ "Acme Holdings" stands for "Acme" only where no other row can have that very name."""
    marks, start = _marks(step), f"{plain(value.text)} "
    if not twins or _strength(value, marks) == _WHOLE:
        return False
    is_longer = any(plain(it).startswith(start) and it[len(start) :][:1].isupper() for it in marks)
    return is_longer and (value.is_quoted or may_hide_rows(step.before))


def _is_in_lines(value: Value, texts: tuple[str, ...]) -> bool:
    text, lines = texts
    return value.is_in(text) or any(map(value.is_loosely_in, lines.split("\n")))


def _is_on_its_page(value: Value, page: Page) -> bool:
    """And not as one of the rows or options to choose from."""
    if not value.asked(_is_in_lines, (page.text, page.lines)):
        return False
    having = [each for each in page.elements if value.is_in(" | ".join([each.name, *each.options]))]
    having += [each for each in page.elements if each.column and value.is_in(each.with_row)][:1]
    if any(it.takes_value or it.toggles or it.role == "option" for it in having):
        return False
    return not any(it.region == "dialog" or twins_of(it, page) for it in having)


def _literal_score(part: Part, control: Element) -> int:
    marks = marks_of(control)
    return sum(_strength(each, marks) for each in part.values if each.refers or each.tag == "pick")


def _tied(part: Part, control: Element, twins: Sequence[Element]) -> list[Element]:
    """The twins that have the sentence's names as well as the control does."""
    own = _literal_score(part, control)
    return [each for each in twins if _literal_score(part, each) >= own]


def _word_score(part: Part, control: Element) -> int:
    olds = " ".join(each.old for each in part.values)
    return len((part.words | terms(olds)) & terms(" ".join(marks_of(control))))


def _is_singled_out(part: Part, control: Element, twins: Sequence[Element]) -> bool:
    tied, own = _tied(part, control, twins), _word_score(part, control)
    has_a_value = any(it.tag == "value" and it.is_held_as(control.name) for it in part.values)
    return has_a_value or bool(part.abouts) or all(_word_score(part, it) < own for it in tied)


def _likeness(about: Value, controls: Sequence[Element]) -> list[float]:
    return likeness_of_rows(about, list(map(marks_of, controls)))


def likeliest(part: Part, controls: Sequence[Element]) -> list[tuple[int, bool]]:
    """The place of each, the best first, and whether it is one of a few that fit best."""
    scores = [_literal_score(part, each) + _word_score(part, each) for each in controls]
    most = max(scores)
    best = {at for at, each in enumerate(scores) if each == most > 0}
    order = sorted(range(len(controls)), key=lambda at: -scores[at])
    return [(at, at in best and len(best) <= _FAVOURED) for at in order]


def of_description(about: Value, part: Part, effect: Effect) -> Ruling:
    is_the_only = False
    for step, twins in picks_of(effect):
        if not (step.element and twins):
            continue
        if not (tied := _tied(part, step.element, twins)):
            own, *others = _likeness(about, [step.element, *twins[:_MOST_ROWS]])
            if own <= DESCRIBES < 1 <= max(others):  # other rows have its very words
                return Ruling(about, State.UNKNOWN, f"{_row(step)} does not say so, as others do")
            is_the_only = True
            continue
        own, *others = _likeness(about, [step.element, *tied[:_MOST_ROWS]])
        if max(others) > max(own + _LEAD, DESCRIBES):
            return Ruling(about, State.CONTRADICTED, f"another row is more so than {_row(step)}")
        if own > DESCRIBES:
            return Ruling(about, State.MET, f"no row is more so than {_row(step)}")
        is_the_only = False
        break
    shown = [*_titles(effect.page), *(it.element.name for it in effect.steps if it.element)]
    shown += [each.was.value for each in effect.fields if each.now.picks]
    words = terms(about.text) - FILLER
    is_said = 2 * len(words & terms(" ".join(shown))) >= len(words) > 0
    if is_said or max(option_scores(about, [it for it in shown if it]), default=0) > 0:
        return Ruling(about, State.MET, "the way there says so")
    if is_the_only or any(each.tag == "name" for each in part.values):
        return Ruling(about, State.MET, "the other words leave one record")
    return Ruling(about, State.UNKNOWN, "nothing on the page says so")


def of_rows(part: Part, effect: Effect) -> Iterator[Ruling]:
    """What is wrong with the rows as a whole."""
    names = [each for each in part.values if each.refers]
    is_for_many = part.object.endswith("s") and not names
    unclaimed = list(names)
    for box in effect.selected if len(effect.selected) > 1 and not is_for_many else ():
        own = next((each for each in unclaimed if _strength(each, marks_of(box))), None)
        if not own:
            yield Ruling("record", State.CONTRADICTED, f'"{box.row[0]}" is selected too')
            return
        unclaimed.remove(own)
    if part.deed in ("change", "switch", "delete") and not (names or part.abouts or part.follows):
        for step, twins in picks_of(effect):
            is_a_record = step.element and step.element.column and len(twins) > 1
            if step.element and is_a_record and not _is_singled_out(part, step.element, twins):
                yield Ruling("record", State.UNKNOWN, f"the sentence does not name {_row(step)}")
                return
    for step, twins in picks_of(effect):
        if step.element and twins and _literal_score(part, step.element) and not part.abouts:
            score = _word_score(part, step.element)
            if any(_word_score(part, it) > score for it in _tied(part, step.element, twins)):
                yield Ruling(
                    "record", State.CONTRADICTED, f"another row fits better than {_row(step)}"
                )
            elif not (part.creates or part.record or is_for_many) and any(
                it.row != step.element.row and _word_score(part, it) == score
                for it in _tied(part, step.element, twins)
                if step.element.column and not step.moved
            ):
                yield Ruling("record", State.UNKNOWN, f"other rows fit as well as {_row(step)}")
            return
