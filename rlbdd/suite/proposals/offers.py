"""What the pages of a hunt offer to do, each in a few wordings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rlbdd.browser.actions import Action
from rlbdd.browser.guards import Guards
from rlbdd.browser.outcome import Outcome, Route
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of, place
from rlbdd.effects.effect import Effect
from rlbdd.effects.rows import is_a_records_name, is_in_a_record
from rlbdd.goal.constraints import fitted
from rlbdd.goal.judging.kinds import about_texts, heading_of, is_filled_in, makes_a_record
from rlbdd.goal.meanings import LIKELY, SURE, label_of, means
from rlbdd.goal.placement import Placement
from rlbdd.goal.requirements import Goal
from rlbdd.goal.values import Values
from rlbdd.ground.field_kinds import NUMERIC_KINDS, kind_of, kind_of_words
from rlbdd.language.words import FILLER, commands, number, stems
from rlbdd.maze.forms import Entry, forms_of
from rlbdd.run.hunt.sights import Sights, is_under
from rlbdd.run.hunt.titles import as_in_a_sentence, kinds_of_record
from rlbdd.suite.proposals.drafts import Draft, Offer, entering, pressing

# These stand for a new record's name, and for its next, until each goal is given its own.
NAME, NEW_NAME = "Juniper Walk", "Heather Close"
_NAMING = ("name", "title", "company")
_HARMLESS = ("phone", "url", "street", "city")  # no page or other record depends on them
_TEXTS = {"create": ("Added by a test", "12"), "change": ("Changed by a test", "17")}
_FIELDS_TRIED, _ROWS_READ = 3, 30
_CLICKS_INTO_A_RECORD, _CLICKS_TO_A_PAGE = 3, 3


def section_of(page: Page) -> str:
    """ "rooms" for /schedule/rooms/new."""
    words = re.findall(r"[^\W\d_][\w-]+", re.sub(r"\.\w+$", "", place(page.url)))
    return next((it for it in words[::-1] if means(it, "creates", "edits") < LIKELY), "home")


def _quoted(text: str) -> str:
    return '"' + text.replace('"', "") + '"'


def _sending_button(page: Page) -> Element | None:
    def fit(button: Element) -> tuple[bool, bool, int]:
        fields = sum(it.form == button.form for it in page.fields if kind_of(it) != "search")
        return means(label_of(button), "saves") > LIKELY, button.submits, fields

    def sends(button: Element) -> bool:
        """ "Create" sends a form. "New client" and "Add item" may only add to one."""
        is_for_the_form = button.submits or " " not in label_of(button)
        return means(label_of(button), "saves", *["creates"] * is_for_the_form) > LIKELY

    buttons = (it for it in page.elements if it.role == "button" and not (it.column or it.href))
    return max(filter(sends, buttons), key=fit, default=None)


def _text_fields(effect: Effect) -> list[Element]:
    fields = (each.now for each in effect.fields if each.now.role == "textbox")
    free = (it for it in fields if it.editable and not (it.picks or it.pattern or it.column))
    return [it for it in free if as_in_a_sentence(label_of(it)) and kind_of(it) != "search"]


def _name_field(fields: Sequence[Element]) -> Element | None:
    """The one that says so, or else a form's first, if its label says nothing else."""
    lines = [each for each in fields if each.input_type == "text" and not each.value]
    named = (each for each in lines if kind_of_words(each.name) in _NAMING)
    first = (it for it in lines[:1] if it is fields[0] and not kind_of_words(it.name))
    return next(named, None) or next(first, None)


def _record_of(control: Element, page: Page) -> str:
    """The name of the record in whose row it is."""
    own = [each for each in page.elements if control.row and each.row == control.row]
    if not (any(each.column for each in own) or is_in_a_record(control, page)):
        return ""
    names = (each.name for each in own if is_a_records_name(each))
    return next((each for each in (*names, *control.row) if stems(each)), "")


@dataclass
class Offers:
    sights: Sights
    values: Values  # which has learned what the forms demand
    guards: Guards
    opens_addresses: bool  # a scenario may begin at any lasting address

    @cached_property
    def routes(self) -> list[Route]:
        return self.sights.routes()

    def _cut(self, route: Route, end: int) -> list[Outcome]:
        """From the last page before step `end` that a scenario can open by its address."""

        def is_lasting(step: Outcome) -> bool:
            is_a_link = step.element and step.element.href == step.after.url
            return bool(self.opens_addresses and is_a_link) and "*" not in place(step.after.url)

        if not (at := max((at for at in range(end) if is_lasting(route[at])), default=0)):
            return list(route)
        page = route[at].after
        arrival = replace(route[0], action=Action("open", text=path_of(page.url)), after=page)
        return [arrival, *route[at + 1 :]]

    def _from_the_page_before(self, route: Route) -> list[Outcome]:
        last = route[-1]
        return self._cut(route, len(route) - 1 if last.moved else len(route))

    def _form_at(self, route: Route) -> Effect | None:
        button = _sending_button(route[-1].after)
        if not button or self.guards.read_only or self.guards.forbids(button):
            return None
        effect = Effect.of(pressing(route, button))
        return None if self.sights.was_always_refused(effect) else effect

    def _due(self, effect: Effect) -> list[Entry]:
        """What the form would be refused without."""
        goal, own = Goal(), {each.now for each in effect.fields}
        forms = forms_of(effect.page, goal.parts[0], [], Placement(goal), self.values).values()
        return [it for form in forms if not form.ready for it in form.entries if it.field in own]

    def _settable(self, effect: Effect, deed: str) -> list[Entry]:
        """For the first few fields that take a text or a number of our choice."""
        entries, (prose, figure) = list[Entry](), _TEXTS[deed]
        for field in _text_fields(effect):
            kind = kind_of(field)
            has_a_figure = not kind_of_words(field.name) and number(field.value) is not None
            if field.input_type == "number" or kind in NUMERIC_KINDS or has_a_figure:
                entries.append(Entry("fill", field, fitted(figure, field)))
            elif kind == "prose":
                entries.append(Entry("fill", field, fitted(prose, field)))
            elif kind in _HARMLESS:
                entries.append(Entry("fill", field, self.values.value_for(effect.page, field)))
        free = (it for it in entries if self.values.given(it.field) is None)
        return [each for each in free if each.text != each.field.value][:_FIELDS_TRIED]

    def _sent(self, route: Route, effect: Effect, said: Sequence[Entry]) -> list[Outcome]:
        assert effect.control
        entries = {each.field: each for each in (*self._due(effect), *said)}
        in_order = sorted(entries.values(), key=lambda it: effect.page.elements.index(it.field))
        button = next(it for it in effect.page.elements if it.ref == effect.control.ref)
        return pressing(entering(route, in_order), button)

    def creations(self) -> Iterator[Offer]:
        seen = set[object]()
        for route in map(self._from_the_page_before, self.routes):
            effect = self._form_at(route)
            if not (effect and effect.fields and makes_a_record(effect)):
                continue
            key = place(effect.page.url), heading_of(effect)
            is_of_a_record = "*" in place(effect.page.url) and is_filled_in(effect)
            if key not in seen and not is_of_a_record:
                seen.add(key)
                yield self._creation(route, effect)

    def _creation(self, route: Route, effect: Effect) -> Offer:
        """Its last drafts say no more than the name, and begin the goals of two parts."""
        field, drafts = _name_field(_text_fields(effect)), list[Draft]()
        name = [Entry("fill", field, NAME)] if field and fitted(NAME, field) == NAME else []
        more = [[it] for it in self._settable(effect, "create") if it.field != field]
        for said in (*more, []):
            sent = self._sent(route, effect, [*name, *said])
            told = [
                f"with {as_in_a_sentence(label_of(it.field))} {_quoted(it.text)}" for it in said
            ]
            for kind in dict.fromkeys(kinds_of_record(effect, "creates")):
                words = [f"Create {kind}", *[f"named {_quoted(NAME)}"] * len(name), *told]
                drafts.append(Draft(" ".join(words), sent))
        return Offer("create", tuple(drafts), NAME * len(name))

    def for_a_record_of(self, creation: Route) -> Iterator[Offer]:
        """What was on offer for any record of the list that the creation adds to."""
        form, seen = creation[-1].before, set[object]()
        moves = [at for at, each in enumerate(creation) if each.moved]
        lists = [at for at in moves if is_under(form, creation[at].after)]
        for route, record, controls in self._within_records(creation[: (lists or moves)[-1] + 1]):
            for offer in (*self._changes(route, record), *self._presses(route, record, controls)):
                key = offer.deed, offer.deed == "act" and offer.drafts[0].words
                if offer.drafts and key not in seen:
                    seen.add(key)
                    yield offer

    def _within_records(self, way: Route) -> Iterator[tuple[Route, str, list[Element]]]:
        """From a list to each sight of a record: its name, and the controls that are for it."""
        listing = way[-1].after
        # A record that came with the site may have fewer controls than one that was added.
        rows = {each.row: each for each in listing.elements if each.column}
        for cell in [*rows.values()][:_ROWS_READ]:
            if record := _record_of(cell, listing):
                yield way, record, [each for each in listing.elements if each.row == cell.row]
        for route in self.sights.routes(way)[1:]:
            steps, last = route[len(way) :], route[-1]
            record = _record_of(steps[0].element, listing) if steps[0].element else ""
            stays = all(it.after.url == listing.url or is_under(it.after, listing) for it in steps)
            if record and stays and len(steps) <= _CLICKS_INTO_A_RECORD:
                shown = (it for it in last.after.elements if last.moved or it.ref in last.appeared)
                yield route, record, [it for it in shown if not it.column and it.region != "nav"]

    def _changes(self, route: Route, record: str) -> Iterator[Offer]:
        if not (effect := self._form_at(route)) or makes_a_record(effect):
            return
        drafts = [
            Draft(
                f"{verb} its {label} to {_quoted(entry.text)}", self._sent(route, effect, [entry])
            )
            for entry in self._settable(effect, "change")
            if (label := as_in_a_sentence(label_of(entry.field))) and entry.field.value != record
            for verb in ("change", "set")
        ]
        for field in [each for each in _text_fields(effect) if each.value == record][:1]:
            sent = self._sent(route, effect, [Entry("fill", field, NEW_NAME)])
            drafts.append(Draft(f"rename it to {_quoted(NEW_NAME)}", sent))
        yield from [Offer("change", tuple(drafts), record)] * bool(drafts)

    def _presses(self, route: Route, record: str, controls: Sequence[Element]) -> Iterator[Offer]:
        """ "Archive" and "Mark as paid" are deeds in themselves. "Archived" is only a state."""
        for control in controls:
            if control.takes_value or control.toggles or control.disabled or control.folded:
                continue
            label = label_of(control)
            verb, _, rest = as_in_a_sentence(label).partition(" ")
            if self.guards.forbids(control) or not commands(verb) or record in label:
                continue
            # "Remove member" on a team's page is for something else than the team.
            if commands(rest) - FILLER - stems(place(route[-1].after.url)):
                continue
            words = f"{verb} it {rest * (not commands(rest) - FILLER)}".strip()
            if means(label, "deletes") > SURE:
                yield Offer("delete", (Draft("delete it", pressing(route, control)),), record)
            elif means(label, "acts", "ends") > SURE:
                yield Offer("act", (Draft(words, pressing(route, control)),), record)

    def settings(self) -> Iterator[Offer]:
        """Forms that are no record's. They alter what was there before the run."""
        by_place = {place(each[-1].after.url): each for each in self.routes[::-1]}
        for route in map(self._from_the_page_before, by_place.values()):
            effect = self._form_at(route)
            if not effect or makes_a_record(effect):
                continue
            if any(_record_of(it.element, it.before) for it in route if it.element):
                continue
            where = as_in_a_sentence(heading_of(effect))
            drafts = (
                Draft(f"Change the {label} in {where} to {_quoted(entry.text)}", sent)
                for entry in self._settable(effect, "change")
                if number(entry.text) is None and where  # other scenarios may count on a figure
                if (label := as_in_a_sentence(label_of(entry.field)))
                if (sent := self._sent(route, effect, [entry]))
            )
            yield Offer("change", tuple(drafts))

    def downloads(self) -> Iterator[Offer]:
        pages, seen = {place(each[-1].after.url) for each in self.routes}, set[object]()
        opened = {each[-1].element.name for each in self.routes if each[-1].element}
        for route in (self._cut(each, len(each)) for each in self.routes):
            page = route[-1].after
            for control in page.elements if "*" not in place(page.url) else ():
                label, key = label_of(control), (place(page.url), control.name)
                is_a_way = control.name in opened or (control.href and place(control.href) in pages)
                is_usable = control.role in ("link", "button", "menuitem") and not control.disabled
                if is_a_way or control.row or key in seen or not is_usable:
                    continue
                if means(label, "downloads") > SURE and not self.guards.forbids(control):
                    seen.add(key)
                    sent, said = pressing(route, control), as_in_a_sentence(label)
                    where = as_in_a_sentence(heading_of(Effect.of(sent)))
                    words = (
                        f"{said[:1].upper()}{said[1:]} from {where}",
                        f"Download {said} from {where}",
                    )
                    yield Offer("download", tuple(Draft(each, sent) for each in words))

    def pages(self) -> Iterator[Offer]:
        """Those that a menu leads to, within a few clicks of the start."""
        seen = {place(self.routes[0][0].after.url)} if self.routes else set()
        for route in self.routes:
            link, address = route[-1].element, place(route[-1].after.url)
            is_near = len(route) <= _CLICKS_TO_A_PAGE + 1 and route[-1].moved
            is_near &= not any("*" in place(each.after.url) for each in route)
            if not (link and link.region == "nav" and is_near) or address in seen:
                continue
            said = as_in_a_sentence(label_of(link))
            if stems(said) & stems(" ".join(about_texts(route[-1].after))):  # as the page does
                seen.add(address)
                words = (f"Open the {said} page", f"Open the {said}")
                yield Offer("find", tuple(Draft(each, route) for each in words))
