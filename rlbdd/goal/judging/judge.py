"""The one judge. The model only aligns a requirement with evidence; texts are compared exactly."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rlbdd.browser.page import Element
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import marks_of
from rlbdd.goal.judging import deeds, entries, finding, kinds, records
from rlbdd.goal.judging.rulings import Judgement, Ruling, State
from rlbdd.goal.meanings import ACTING, COMMITTING, LIKELY, label_of, means
from rlbdd.goal.requirements import Part
from rlbdd.ground.fields import option_scores
from rlbdd.ground.values import Value
from rlbdd.language.words import stems

IsNeeded = Callable[[Element], bool]  # whether a form would be refused without this field


def is_demanded(field: Element) -> bool:
    return field.required and not (field.value or field.checked)


def of_values(part: Part, effect: Effect, carried: Mapping[Value, Ruling]) -> list[Ruling]:
    """`carried` has those that an earlier write of this part has met."""
    texts = [each for each in part.values if each.is_literal]
    held = {each.matter: each for each in entries.of_texts(texts, part, effect)}
    rulings = []
    for value in part.values:
        ruling = held.get(value) if value.is_literal else entries.of_wish(value, effect)
        if value.identifies and ruling and not _is_chosen(value, ruling, part, effect):
            ruling = None
        is_open = ruling and (
            (ruling.state is State.UNKNOWN and not ruling.fields) or not value.name
        )
        if not ruling or (value.refers and ruling.state is not State.MET and is_open):
            by_way = _of_way(value, part, effect)
            ruling = by_way if by_way.state is State.MET else ruling or by_way
        rulings.append(carried.get(value, ruling) if ruling.state is State.UNKNOWN else ruling)
    return rulings


def _is_chosen(value: Value, ruling: Ruling, part: Part, effect: Effect) -> bool:
    """A record's name that is typed into a field does not make the form that record's."""
    field = next(iter(ruling.fields), None)
    if not (field and field.is_changed):
        return False
    is_new = value.may_be_new and not (field.was.value or kinds.is_filled_in(effect))
    return field.now.picks or field.now.toggles or part.creates or is_new


def _of_way(value: Value, part: Part, effect: Effect) -> Ruling:
    """Of a value that no field holds: a control on the way may have stood for it."""
    if value.refers:
        return records.of_record(value, part, effect)
    may_refer = bool(value.possible & ({"ref"} if part.creates else {"name", "detail", "ref"}))
    if value.tag == "value" and (may_refer or part.deed == "act"):  # "the order that comes to 480"
        as_a_detail = records.of_record(replace(value, tag="detail"), part, effect)
        others = [each for each in part.values if each != value]
        entered = [it for it in effect.fields if it.is_changed and not it.now.toggles]
        is_owed = any(not any(each.is_held_as(it.now.value) for each in others) for it in entered)
        if as_a_detail.state is State.MET and not is_owed and (others or part.deed != "change"):
            return as_a_detail._replace(matter=value)
    steps = deeds.saying_steps(effect) if value.tag == "flag" else effect.steps
    pressed = [
        it.element
        for it in steps
        if it.element and not (it.element.takes_value or it.element.toggles)
    ]
    labels = [label_of(each) for each in pressed]
    if value.tag == "not":
        done = [
            it
            for it in labels[-1:]
            if stems(it) & stems(value.text) - stems(f"{part.verb} {part.object}")
            and means(it, *ACTING) > LIKELY
        ]
        return Ruling(
            value,
            State.CONTRADICTED if done else State.MET,
            f'it presses "{done[0]}"' if done else "it is left undone",
        )
    if value.tag == "value":
        labels += [it.action.onto.text for it in steps if it.action.onto]
        fits = [
            float(value.is_held_as(each) and len(each) < len(value.text) + 12) for each in labels
        ]
    elif value.tag == "pick":
        labels += [text for each in pressed[-1:] for text in marks_of(each)[1:4]]
        labels += [each.name for each in effect.outcome.happenings.downloads]
        fits = list(map(max, option_scores(value, labels), value.fits("does", labels)))
    else:
        labels = [each for each in labels if means(each, *COMMITTING) < LIKELY]
        fits = value.fits("does", labels)  # as "Go offline" does what a box might
    score, label = max(zip(fits, labels, strict=True), default=(0.0, ""))
    if score > 0:
        return Ruling(value, State.MET, f'it is chosen by "{label}"')
    return Ruling(value, State.UNKNOWN, "no field or control on the way was for it")


def judge(
    part: Part,
    effect: Effect,
    carried: Mapping[Value, Ruling] | None = None,
    is_needed: IsNeeded = is_demanded,
    places: Sequence[str] = (),
) -> Judgement:
    """Of an action that is done or foreseen. Whether the site took it is for `Evidence` to say.

    `places` are the labels, met anywhere on the site, that are most about the part's kind.
    """
    if part.searches:
        return Judgement((*of_values(part, effect, {}), *finding.of_search(part, effect)))
    if part.deed == "find":
        on_the_way = [_of_way(each, part, finding.arrival(effect)) for each in part.values]
        return Judgement(tuple(finding.of_page(part, effect, on_the_way)))
    rulings = of_values(part, effect, carried or {})
    rulings += [records.of_description(each, part, effect) for each in part.abouts]
    rulings += records.of_rows(part, effect)
    met = [it for it in rulings if it.state is State.MET or it.is_of_wording]
    met = [each for each in met if isinstance(each.matter, Value)]
    serving = [field for each in met for field in each.fields]
    has_content = any(
        isinstance(it.matter, Value) and not it.matter.identifies and it.matter.tag != "about"
        for it in met
        if it not in (carried or {}).values()
    )
    has_content |= part.creates and any(each.is_changed for each in effect.fields)
    deed = kinds.of_newness(part, effect, serving) or deeds.of_deed(part, effect, has_content)
    if deed.state is State.MET or deed.is_of_wording:
        deed = deeds.doubt_of(part, effect, rulings) or deed
    is_named = any(
        isinstance(it.matter, Value)
        and it.matter.identifies
        and not (it.matter.may_be_new and it.fields)
        for it in met
    )
    is_told = (is_named and not part.creates) or part.deed == "switch"
    kind = kinds.of_kind(part, effect, is_told, places)
    rulings += [deed, kind]
    is_new = kinds.makes_a_record(effect) or not kinds.is_filled_in(effect)
    others = entries.unasked(effect, [*serving, *deed.fields], is_needed)
    others = [it for it in others if not deeds.is_asked_for(part, it.now)]
    if is_new and part.deed in ("create", "act", "download"):  # filler does no harm there
        others = [each for each in others if each.now.role in ("checkbox", "switch")]
    rulings += [
        Ruling("nothing else", State.CONTRADICTED, f"it also sets {each.in_words}")
        for each in others[:1]
    ]
    return Judgement(tuple(rulings))
