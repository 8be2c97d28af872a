"""Whether a form holds each value in its role, and nothing that was not asked for."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, permutations

from rlbdd.browser.page import Element
from rlbdd.browser.refusals import carries
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import Field
from rlbdd.goal.judging.rulings import Ruling, State, doubt
from rlbdd.goal.requirements import Part
from rlbdd.ground.field_kinds import kind_of
from rlbdd.ground.fields import (
    NEVER,
    caption,
    choices_for,
    gain_of_swapping,
    option_scores,
    scores_for,
)
from rlbdd.ground.values import Value, terms
from rlbdd.language.words import FILLER, plain, stems

# In the model's scores, which are above zero where it would pick the label.
_CLEAR_LEAD = 3.0  # of one field or option over another
_SWAP_LEAD = 1.0
_FAINT = -1.5  # below this, a box or an option is no more than a guess
_UNLIKE = -3.0  # below this, a label has nothing to do with the requirement


def fields_of(part: Part, effect: Effect) -> list[Field]:
    return [
        it for it in effect.fields if (kind_of(it.now) == "search") == part.searches or it.now.picks
    ]


def _holders(value: Value, fields: Sequence[Field]) -> list[tuple[int, ...]]:
    """Each field that holds it, and each pair that does so together, as a first and a last name."""

    def holds(field: Field) -> bool:
        now = field.now
        if now.toggles:
            return now.checked and value.is_held_as(now.name)
        is_typed_over = value.refers and not now.picks and field.was.value and field.is_changed
        if (
            value.tag == "value"
            and not now.picks
            and not field.is_changed
            and stems(now.value) - stems(value.text)
        ):
            return False  # "Sale" is not what a field that says "Spring Sale" has been given
        if now.picks and value.refers and field.is_entered and not field.is_chosen:
            return False  # it has only been searched for
        is_chosen = now.picks and value.is_loosely_in(now.value)
        is_chosen = is_chosen or (
            now.picks and terms(now.value) == terms(value.text) - FILLER != set()
        )
        return (value.is_held_as(now.value) or is_chosen) and not is_typed_over

    entered = {at: it.now.value for at, it in enumerate(fields) if it.is_entered and it.now.value}
    pairs: list[tuple[int, ...]] = [
        (one, other)
        for one, other in permutations(entered, 2)
        if plain(f"{entered[one]} {entered[other]}") == plain(value.text)
    ]
    return pairs or [(at,) for at, each in enumerate(fields) if holds(each)]


def of_texts(values: Sequence[Value], part: Part, effect: Effect) -> Iterator[Ruling]:
    """Nothing is said of a value that this form neither holds nor asks for."""
    fields = fields_of(part, effect)
    as_they_were = [it.was if not it.now.line else it.now for it in fields]
    scores = {each: scores_for(each, as_they_were) for each in values}
    holders = {each: _holders(each, fields) for each in values}
    places: dict[Value, int] = {}
    for value in sorted(values, key=lambda each: len(holders[each])):
        free = [it for it in holders[value] if it[0] not in places.values()] or holders[value]
        if best := max(free, key=lambda it: scores[value][it[0]], default=None):
            holders[value], places[value] = [best], best[0]
    taken = {at for each in places for at in holders[each][0]}
    swapped = {
        value
        for pair in combinations(places, 2)
        if NEVER not in (scores[each][places[each]] for each in pair)
        if gain_of_swapping(scores, places, *pair)
        > (_SWAP_LEAD if pair[0].name and pair[1].name else 2 * _CLEAR_LEAD)
        for value in pair
    }
    for value in values:
        others = [(it, at) for at, it in enumerate(scores[value]) if at not in taken]
        lead, rival = max(others, default=(NEVER, 0))
        if value not in places:
            if lead > 0 and not value.identifies:
                is_open = value.refers and not fields[rival].now.value  # the way may have chosen it
                state = State.UNKNOWN if is_open else State.CONTRADICTED
                yield Ruling(value, state, f"the form has {fields[rival].in_words}")
            continue
        own = tuple(fields[at] for at in holders[value][0])
        score, said = scores[value][places[value]], ", ".join(each.in_words for each in own)
        is_plain = own[0].now.toggles or len(own) > 1 or (own[0].now.picks and not value.name)
        is_outdone = not is_plain and lead > max(score + _CLEAR_LEAD * (1 if value.name else 2), 0)
        if value in swapped:
            yield Ruling(value, State.CONTRADICTED, f"it has another value's field: {said}")
        elif is_outdone or (own[0].now.toggles and lead > 0 and fields[rival].now.picks):
            why = f"the form has {said}, and {fields[rival].in_words}"
            yield Ruling(value, State.CONTRADICTED, why)
        elif not _was_sent(own[0], effect):
            yield Ruling(value, State.UNKNOWN, f"no request carried {said}")
        elif (
            not is_plain
            and score < _UNLIKE
            and (lead > score or _needs_its_own(value, part, own[0], fields))
        ):
            yield doubt(value, f"that may be another field: {said}", own)
        elif (
            not is_plain
            and _loses_a_text(value, own[0], part)
            and score < (_CLEAR_LEAD if _is_the_name(own[0], part) else _FAINT)
        ):
            loss = doubt(value, f'that takes the place of "{own[0].was.value[:40]}"', own)
            yield loss._replace(is_of_wording=not _is_the_name(own[0], part))
        else:
            yield Ruling(value, State.MET, said, own)


def _needs_its_own(value: Value, part: Part, field: Field, fields: Sequence[Field]) -> bool:
    """Only a new record's name, or a form's one text, may be in a field that says nothing of it."""
    bare = [it for it in part.values if it.tag == "value" and not stems(it.name) - FILLER]
    if field.now.picks:  # that it offers the value speaks for it
        return False
    if sum(not (it.now.picks or it.now.toggles) for it in fields) == 1:
        return kind_of(field.now) == "prose" and value not in bare and not value.identifies
    return not (part.creates and [value] == bare[:1])


def _loses_a_text(value: Value, field: Field, part: Part) -> bool:
    """One that the sentence does not give as the old value."""
    was = field.was.value
    is_typed_over = field.is_changed and stems(was) and not (field.now.picks or part.creates)
    return bool(is_typed_over) and plain(was) != plain(value.old)


def _is_the_name(field: Field, part: Part) -> bool:
    return any(it.identifies and plain(it.text) == plain(field.was.value) for it in part.values)


def _was_sent(field: Field, effect: Effect) -> bool:
    """Only a plain text is sure to be sent as it was typed."""
    text, after = field.now.value, effect.outcome.after
    is_plain = field.is_changed and text.replace(" ", "").isalpha() and text.isascii()
    bodies = [each for each in effect.writes if each.body]
    if not (is_plain and bodies) or field.now.picks or field.now.widget:
        return True
    return after.shows(text) or any(carries(each, text.split()[:1]) for each in bodies)


def _is_set(field: Field, text: str) -> bool:
    now = field.now
    return now.checked == (text == "on") if now.toggles else plain(text) in plain(now.value)


def of_wish(wish: Value, effect: Effect) -> Ruling | None:
    """Of a flag or a pick. None if the form has nothing for it."""
    fields = [each for each in effect.fields if kind_of(each.now) != "search" or each.now.picks]
    choices = choices_for(wish, [each.now for each in fields])
    best = max((each.score for each in choices), default=NEVER)
    entered = [
        (choice, field)
        for choice, field in zip(choices, fields, strict=True)
        if field.is_changed and choice.score > max(best - _SWAP_LEAD, 2 * _UNLIKE)
    ]
    if entered:
        choice, field = max(entered, key=lambda each: each[0])
    elif best > _CLEAR_LEAD * (wish.tag == "not"):
        choice, field = max(zip(choices, fields, strict=True), key=lambda each: each[0])
    else:
        return None
    now, least = field.now, choice.score - _SWAP_LEAD
    is_near = not now.toggles and now.value and field.is_changed
    is_near = is_near and option_scores(wish, [now.value], caption(now))[0] > least
    if _is_set(field, choice.text) or is_near:
        if choice.score < _FAINT:
            return doubt(wish, f"that may be for something else: {field.in_words}", (field,))
        return Ruling(wish, State.MET, field.in_words, (field,))
    state = State.CONTRADICTED if choice.score > 0 else State.UNKNOWN
    return Ruling(wish, state, f"the form has {field.in_words}")


def unasked(
    effect: Effect, serving: Sequence[Field], is_needed: Callable[[Element], bool]
) -> list[Field]:
    """The changes to a record that is there which no requirement accounts for."""
    return [
        each
        for each in effect.fields
        if each.is_changed and each not in serving and kind_of(each.now) != "search"
        if not is_needed(each.was)
        and not any(it.now.value == each.now.value != "" and it.now.widget for it in serving)
    ]
