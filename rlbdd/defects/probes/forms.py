"""Sends each form that exploring has sent again, with other values, and reloads the result."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rlbdd.browser.actions import CLICKS, ENTRIES, Action
from rlbdd.browser.locate import click_kind, target_of
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.defects.base import visit_of
from rlbdd.defects.oracles.saves import edits_a_record, said_saved
from rlbdd.defects.probes import texts
from rlbdd.defects.probes.base import EpisodeView, Probe, Trial, doing
from rlbdd.defects.trails import Trail
from rlbdd.goal import endpoints
from rlbdd.goal.constraints import TAKEN, fitted
from rlbdd.goal.languages import switches_language
from rlbdd.ground.field_kinds import kind_of
from rlbdd.language.words import folded, number, stems

_NAMES = ("first_name", "last_name", "name", "company", "title")
_FREE_TEXT = (*_NAMES, "prose", "street", "city", "")
_SENDING = stems("save update apply")
_OF_THE_ACCOUNT = stems("profile account user settings security")
_MOST_FIELDS, _MOST_ODD_FIELDS, _MOST_CHOICES = 12, 4, 3
_PLAIN = ""  # in place of an odd text: a plain one for each field


_Slot = tuple[str, str, bool]  # a field's name and section, and whether a twin stands before it


@dataclass(frozen=True)
class _Form:
    name: str  # its kind of page, and its button
    trail: Trail  # to the moment before it was sent
    send: Action
    edits: bool  # a record that is there
    slots: frozenset[_Slot]


def _slots(fields: list[Element]) -> dict[Element, _Slot]:
    seen, slots = Counter[tuple[str, str]](), {}
    for field in fields:
        name = (folded(field.name), folded(field.section))
        slots[field] = (*name, seen[name] > 0)
        seen[name] += 1
    return slots


def _takes_any_text(field: Element) -> bool:
    is_text = field.role == "textbox" and field.input_type in ("text", "textarea")
    is_free = kind_of(field) in _FREE_TEXT and not field.pattern and number(field.value) is None
    return is_text and is_free and field.editable and not field.readonly


def _without_refusals(route: Route) -> Route:
    def was_refused(outcome: Outcome) -> bool:
        is_sending = outcome.writes or (outcome.element and outcome.element.submits)
        return bool(is_sending) and not outcome.moved and endpoints.refused(outcome)

    return [route[0], *(each for each in route[1:] if not was_refused(each))]


def _again(action: Action, episode: EpisodeView) -> Action:
    """The option that was first in a picker may have been archived since."""
    field = target_of(action, episode.page) if action.kind == "choose" else None
    return replace(action, text="") if field and field.role == "combobox" else action


class ResendForms(Probe):
    def __init__(self) -> None:
        super().__init__()
        self._seen: set[object] = set()
        self._tried: dict[tuple[str, str], set[_Slot]] = defaultdict(set)  # by form and odd text
        self._texts = texts.plain_texts()

    def gather(self, episode: EpisodeView) -> None:
        route = episode.route
        last = route[-1]
        if episode.is_trial or not last.element or last.action.kind not in (*CLICKS, "hit"):
            return
        claim, words = said_saved(last), stems(last.element.name)
        # A button may rightly do nothing until a field has been changed.
        is_waiting = (
            last.after.clues.idle_click and words & _SENDING and not last.happenings.requests
        )
        if not (claim or is_waiting or (last.writes and not endpoints.refused(last))):
            return
        fields = _fields_sent_by(last.element, last.before)
        name = f"{episode.page_at(last.before.url)} {last.element.name}"
        slots = frozenset(_slots(fields).values())
        if (name, slots) in self._seen:
            return
        self._seen.add((name, slots))
        trail = episode.trails.quickest(_without_refusals(route[:-1]))
        edits = edits_a_record(visit_of(route))
        has_entries = any(each.action.kind in ENTRIES for each in visit_of(route))
        is_of_a_record = last.element.floating or last.element.column
        is_form = fields and (
            last.element.form or (has_entries and not is_of_a_record) or words & _SENDING
        )
        if not is_form:
            if claim and claim != last.element.name and not last.moved:
                self._add(4, Trial(trail.then(last.action, Action("reload"))))
            return
        form = _Form(name, trail, last.action, edits, slots)
        if claim or is_waiting:
            self._plan(0, form, _PLAIN)
        if any(map(_takes_any_text, fields)):
            self._plan(1, form, texts.BOTH)
            self._plan(2, form, texts.LONG)
        if any(_takes_an_email(each, episode) for each in fields):
            self._plan(1, form, texts.NO_EMAIL)

    def _plan(self, rank: int, form: _Form, odd: str) -> None:
        """A form is often met again with a few more fields. Only those are tried then."""
        steps, tried = partial(self._steps, form, odd), self._tried[form.name, odd]
        self._add(rank, Trial(Trail(form.trail.start), steps, lambda: not form.slots <= tried))

    def _changes(self, form: _Form, odd: str, episode: EpisodeView) -> dict[Element, str]:
        page, tried = episode.page, self._tried[form.name, odd]
        slots = _slots(_fields_sent_by(target_of(form.send, page), page))
        fields = [field for field, slot in slots.items() if slot not in tried]
        tried |= form.slots
        if odd:
            return dict(_odd_values(fields, odd, episode))
        changes = list(_plain_values(fields, form.edits, episode, self._texts))
        if later := {slots[field] for field, _ in changes[_MOST_FIELDS:]}:
            tried -= later - {slots[field] for field, _ in changes[:_MOST_FIELDS]}
            self._plan(2, form, odd)
        return dict(changes[:_MOST_FIELDS])

    def _steps(self, form: _Form, odd: str, episode: EpisodeView) -> Iterator[Action]:
        trail, send, edits = form.trail, form.send, form.edits
        on_the_form = len(trail.actions)
        while on_the_form and trail.actions[on_the_form - 1].kind in (*ENTRIES, "check", "uncheck"):
            on_the_form -= 1
        yield from (_again(each, episode) for each in trail.actions[:on_the_form])
        changes = self._changes(form, odd, episode)
        if odd and not changes:
            return
        for action in trail.actions[on_the_form:]:
            target = target_of(action, episode.page)
            is_needed = target and (target.toggles or episode.values.needs(episode.page, target))
            is_changed = target and target.ref in {each.ref for each in changes}
            if target and not is_changed and (is_needed or not (changes or edits)):
                yield _again(action, episode)
        yield from _entering(changes, episode)
        yield send
        sent = episode.route[-1]
        refused = {each.name: each.error for each in sent.after.elements if each.error}
        has_failed = any(each.status >= 500 for each in sent.happenings.requests)
        if odd == texts.BOTH and (
            has_failed or sent.happenings.exceptions or (refused and not TAKEN.search(str(refused)))
        ):
            # Only a refusal needs telling apart, and other forms are likely to have the same one.
            rank = 1 if refused and str(refused) not in self._seen else 4
            self._seen.add(str(refused))
            for part in (texts.APOSTROPHE, texts.ACCENTS):
                self._plan(rank, form, part)
        was = {each.name: each.value for each in changes}
        if refused and (not odd or TAKEN.search(str(refused)) or refused.keys() - was.keys()):
            page = episode.page
            mended = {
                each: was.get(each.name)
                or episode.values.value_for(page, each)
                * (each.required or bool(odd) or each.name not in was)
                for each in page.fields
                if each.error and each.editable
            }
            yield from _entering(mended, episode)
            yield send
        if said_saved(episode.route[-1]):
            yield from _reopening(changes, send, edits, episode)


def _reopening(
    changes: dict[Element, str], send: Action, edits: bool, episode: EpisodeView
) -> Iterator[Action]:
    """Reload what was saved. A record that was renamed gets its name back: other routes use it."""
    sent = episode.route[-1]
    if edits and place(sent.after.url) != place(sent.before.url):
        yield Action("back")
    yield Action("reload")
    names = {each.name: each.value for each in changes if each.value and kind_of(each) in _NAMES}
    renamed = {
        each: names[each.name]
        for each in (episode.page.fields if edits else ())
        if each.name in names and each.value != names[each.name]
    }
    if renamed:
        yield from _entering(renamed, episode)
        yield send


def _fields_sent_by(button: Element | None, page: Page) -> list[Element]:
    """A button outside any form, as in a top bar, sends all of the page's."""
    return [
        each
        for each in page.elements
        if button
        and (each.editable or (each.toggles and not each.disabled))
        and (each.form == button.form if button.form else each.region != "nav")
        and kind_of(each) != "search"
    ]


def _is_ours_to_change(field: Element, episode: EpisodeView) -> bool:
    """Changing how we sign in, or the language, would end the run."""
    is_the_account = stems(place(episode.page.url)) & _OF_THE_ACCOUNT
    is_credential = kind_of(field) in ("username", "password") or (
        kind_of(field) == "email" and is_the_account
    )
    is_user = field.value.lower() == (episode.user or " ").lower()
    is_allowed = episode.guards.allows(field, episode.page, lambda: False)
    return is_allowed and not (
        is_credential or is_user or switches_language(field) or episode.values.given(field)
    )


def _takes_an_email(field: Element, episode: EpisodeView) -> bool:
    return kind_of(field) == "email" and field.editable and _is_ours_to_change(field, episode)


def _odd_values(
    fields: list[Element], odd: str, episode: EpisodeView
) -> Iterator[tuple[Element, str]]:
    if odd == texts.NO_EMAIL:
        yield from ((each, odd) for each in fields if _takes_an_email(each, episode))
        return
    free = [each for each in fields if _takes_any_text(each) and _is_ours_to_change(each, episode)]
    known = [each for each in free if kind_of(each)] or free
    # A name is likelier to be mistreated than a note, and a required field is often one.
    chosen = [each for each in free if each in known or each.required]
    chosen.sort(key=lambda each: not (kind_of(each) in _NAMES or each.required))
    for field in chosen[:_MOST_ODD_FIELDS]:
        yield field, fitted(odd, field)


def _plain_values(
    fields: list[Element], edits: bool, episode: EpisodeView, plain: Iterator[str]
) -> Iterator[tuple[Element, str]]:
    page, own = episode.page, [each for each in fields if _is_ours_to_change(each, episode)]
    typed = [
        each
        for each in own
        if each.role == "textbox" and not episode.values.is_left_out(page, each)
    ]
    has_others = any(kind_of(each) not in _NAMES for each in typed)
    if edits and has_others:  # the odd text renames it
        typed = [each for each in typed if not (each.value and kind_of(each) in _NAMES)]
    typed.sort(key=lambda each: not kind_of(each))
    for field in typed:
        amount = number(field.value)
        if _takes_any_text(field):
            # Other routes may find the record's row by its old name.
            text = f"{next(plain)} {field.value * (kind_of(field) in _NAMES)}".strip()
        elif kind_of(field) == "amount":
            text = f"{(amount or 10) + 1.25:.2f}" if edits or not field.value else field.value
        elif kind_of(field) == "quantity" and amount:
            text = f"{amount + 1:.0f}"
        elif kind_of(field) == "phone":
            text = "+12025550178" if "0178" not in field.value else "+12025550179"
        else:
            text = field.value or episode.values.value_for(page, field)
        if text != field.value:
            yield field, fitted(text, field)
    choices = [
        each for each in own if each.role in ("checkbox", "switch", "select") and not each.required
    ]
    for field in choices[:_MOST_CHOICES] if edits else ():
        yield field, next((each for each in field.options if each != field.value), "")


def _entering(changes: dict[Element, str], episode: EpisodeView) -> Iterator[Action]:
    for planned, text in changes.items():
        page = episode.page
        field = next((each for each in page.elements if each.ref == planned.ref), None)
        field = field or next(
            (it for it in page.elements if replace(it, ref=planned.ref) == planned), None
        )
        if field and field.toggles:
            if field.checked == planned.checked:
                yield doing(click_kind(field), field, page)
        elif field and (text or field.role != "select"):
            yield doing("choose" if field.picks else "fill", field, page, text)
