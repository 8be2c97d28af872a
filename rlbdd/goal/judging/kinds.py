"""Whether an effect is on the sentence's kind of record, and whether that record is a new one."""

import re
from collections.abc import Sequence

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.effects.effect import Effect
from rlbdd.effects.way import ENTERING, Field
from rlbdd.goal.judging.deeds import (
    CLEAR_LEAD,
    FITTING,
    MOST_RIVALS,
    SAYS_THE_WORD,
    UNLIKE,
    announcements,
    saying_steps,
    told_as,
)
from rlbdd.goal.judging.rulings import Ruling, State, doubt
from rlbdd.goal.meanings import (
    LIKELY,
    label_of,
    means,
)
from rlbdd.goal.requirements import Part
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.model import language
from rlbdd.language.words import FILLER, day, number, spaced, stems

_SYNONYM = 0.65  # the likeness of two words
_PATH_WORD = re.compile(r"[^\W\d_]{3,}")


def path_words(address: str) -> list[str]:
    return _PATH_WORD.findall(spaced(address))


def topic_scores(part: Part, labels: Sequence[str]) -> list[float]:
    """How far each label is about the part's kind of record, or the place where that is kept."""
    kind = stems(part.object) - FILLER
    head = stems(part.object.rpartition(" ")[2])
    return [
        fit
        + SAYS_THE_WORD
        * (bool(head and head <= stems(it)) + bool(kind and kind == stems(it) - FILLER))
        for it, fit in zip(labels, part.fits("topic", labels), strict=True)
    ]


def heading_of(effect: Effect) -> str:
    control = effect.control
    if control and control.region == "dialog":
        return control.section or effect.page.dialog[:60]
    return next(iter(effect.page.subject), "").rpartition(" / ")[2][:80]


def opener_of(effect: Effect) -> Element | None:
    """The control that brought up the form."""
    entered = {each.was.ref for each in effect.fields if each.is_entered}
    for step in reversed(effect.way.steps):
        opens = step.action.kind not in ENTERING and (step.moved or step.appeared & entered)
        if opens and not (step.element and step.element.role == "tab"):
            return step.element
    return None


def makes_a_record(effect: Effect) -> bool | None:
    """By what its form is called. None if that does not tell."""
    opener, control = opener_of(effect), effect.control
    labels = [label_of(it) for it in (opener, control) if it and not (it.takes_value or it.toggles)]
    is_its_row = opener and opener.row and opener.name == opener.row[0] and opener.href
    labels = labels[bool(is_its_row) :]
    if not (control and control.region == "dialog"):
        labels += path_words(place(effect.page.url).rstrip("/*").rpartition("/")[2])[-1:]
    labels += [" ".join(heading_of(effect).split()[:3])] * (not is_its_row)
    new, old = (max((means(it, each) for it in labels), default=0) for each in ("creates", "edits"))
    return new > old if max(new, old) > LIKELY else None


def is_filled_in(effect: Effect) -> bool:
    """Whether its form came with words in it, as that of a record does."""
    texts = (it.was.value for it in effect.fields if not it.was.picks and it.was.takes_value)
    return any(stems(each) and number(each) is None and not day(each) for each in texts)


def of_newness(part: Part, effect: Effect, serving: Sequence[Field]) -> Ruling | None:
    """An edit creates nothing, and a new record is not the one that was to be changed."""
    is_new = makes_a_record(effect)
    for text in announcements(part, effect)[:1] if is_new is None else ():
        lead = told_as("Create a record", text) - told_as("Update the record", text)
        if abs(lead) > 2 * CLEAR_LEAD and part.deed == ("change" if lead > 0 else "create"):
            return Ruling("deed", State.UNKNOWN, f'the site says "{text}"')
    is_named = any(each.identifies for each in part.values)
    overwritten = [
        it for it in serving if it.is_changed and not it.was.picks and stems(it.was.value)
    ]
    is_an_edit = overwritten or (is_new is False and is_filled_in(effect) and not is_named)
    if part.creates and not is_new and is_an_edit:
        return Ruling("deed", State.CONTRADICTED, "the form is that of a record that is there")
    is_blank = any(it.was.takes_value for it in effect.fields) and not is_filled_in(effect)
    must_exist = "create" not in part.possible and (part.record or part.abouts)
    is_blank &= any(kind_of(it.now) != "prose" for it in serving)  # a note is added to a record
    if part.deed == "change" and is_new and is_blank and must_exist:
        return Ruling("deed", State.CONTRADICTED, "the form is for a new record")
    return None


def places_on(page: Page) -> list[str]:
    """The labels by which a page leads to kinds of record."""
    links = (it for it in page.elements if it.region == "nav" or (it.href and not it.column))
    return [label_of(each) for each in links if each.name][:MOST_RIVALS]


def about_texts(page: Page) -> list[str]:
    titles = [text for each in page.subject[:2] for text in each.split(" / ")[-3:]]
    return [*(each[:60] for each in titles), *path_words(place(page.url))[-3:]]


def _subject_of(operation: str) -> str:
    """ "notes" for /clients/3/notes/new."""
    words = (" ".join(path_words(each)) for each in re.split("[/.]", operation)[::-1])
    return next(
        (it for it in words if it and means(it, "creates", "edits", "saves", "deletes") < LIKELY),
        "",
    )


def _is_a_near_kind(part: Part, effect: Effect, near: Sequence[str]) -> bool:
    """A recurring invoice is no invoice on a site whose menu has both."""
    kind = stems(part.object)
    entries = (each.name for each in effect.page.elements if each.region == "nav")
    menu = {
        stems(each) for each in entries if stems(each) >= kind and means(each, "place") > LIKELY
    }
    others = [
        it for it in menu if len(it - kind) == 1 and it > kind and not (it - kind) & part.words
    ]
    return kind in menu and any(other <= stems(text) for other in others for text in near)


def _other_thing_deleted(part: Part, effect: Effect) -> str:
    """ "comment", for /comment/7/delete on the page /thread/2 of the thread that is to go."""
    controls = (it.element for it in saying_steps(effect)[::-1] if it.element)
    address = next((it.href or it.sends_to for it in controls if it.href or it.sends_to), "")
    if not (part.deed == "delete" and part.object and address):
        return ""
    own, *passed = (
        _subject_of(place(it)) for it in (address, *(it.before.url for it in effect.steps))
    )
    subjects = [each for each in dict.fromkeys([own, *passed]) if each]
    score, *others = topic_scores(part, subjects) if own else [0.0]
    return own if score < FITTING and max(others, default=score) > score - FITTING else ""


def of_kind(part: Part, effect: Effect, is_named: bool, places: Sequence[str]) -> Ruling:
    """`is_named`: its record has been told by name, so that only a clear rival counts."""
    near = [heading_of(effect), *about_texts(effect.page)]
    near += [label_of(it) for it in (effect.control, opener_of(effect)) if it]
    near += [_subject_of(each.operation) for each in effect.writes[:1]]
    near += [each[:100] for each in announcements(part, effect)]
    near += [each.label for each in effect.fields if each.is_changed and not part.creates]
    passed = [label_of(it.element) for it in effect.way.steps if it.element and it.moved]
    ours = [each for each in dict.fromkeys([*near, *passed]) if each]
    score, label = max(zip(topic_scores(part, ours), ours, strict=True), default=(UNLIKE, ""))
    lead, rival = max(zip(topic_scores(part, places), places, strict=True), default=(UNLIKE, ""))
    is_far = lead > max(score + CLEAR_LEAD, CLEAR_LEAD) and score < 0
    words = list({word for text in near for word in path_words(text)[:8]})
    head = part.object.rpartition(" ")[2].lower()
    is_told = bool(head) and max(language().likeness(head, words), default=0) > _SYNONYM
    if other := _other_thing_deleted(part, effect):
        return Ruling("kind", State.UNKNOWN, f'its address says that "{other}" is deleted')
    if part.object and _is_a_near_kind(part, effect, near):
        return Ruling("kind", State.CONTRADICTED, f'it is not done under "{rival}"')
    if part.object and is_far and not is_told:
        return doubt("kind", f'it is not done under "{rival}"')._replace(state=State.CONTRADICTED)
    is_sure = score > FITTING or is_named or is_told or not part.object
    if is_sure or not places or (lead < score - FITTING and score > UNLIKE):
        return Ruling("kind", State.MET, f'it is done under "{label}"')
    return doubt("kind", f'nothing on the page says "{part.object}"')


def of_place(part: Part, effect: Effect, there: Effect) -> Ruling:
    """For a part that only looks: whether the page that it has come to is the one."""
    page, control = effect.outcome.after, effect.control
    is_told = bool(part.abouts or any(each.identifies for each in part.values))
    ours = [*about_texts(page), *([label_of(control), control.column] if control else [])]
    ours = [each for each in ours if each]
    score, label = max(zip(topic_scores(part, ours), ours, strict=True), default=(UNLIKE, ""))
    onward = [it for it in page.elements if (it.href or it.role == "tab") and it.region != "nav"]
    seen = [label_of(it) for it in onward if it.href != page.url and not it.column][:MOST_RIVALS]
    seen += places_on(effect.page) * (not is_told)
    lead, rival = max(zip(topic_scores(part, seen), seen, strict=True), default=(UNLIKE, ""))
    if makes_a_record(there):
        return Ruling("kind", State.UNKNOWN, "the page is a form for a new record")
    if lead > max(score + (CLEAR_LEAD if is_told else 0), 0):
        return Ruling("kind", State.UNKNOWN, f'"{rival}" leads nearer')
    if score > 0 or is_told:
        return Ruling("kind", State.MET, f'the page is "{label}"')
    return Ruling("kind", State.UNKNOWN, f'nothing on the page says "{part.object}"')
