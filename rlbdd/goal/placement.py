"""Which of a page's fields a value from the sentence belongs in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import place
from rlbdd.effects.rows import selects_a_row
from rlbdd.goal.constraints import TAKEN
from rlbdd.goal.judging.deeds import MOST_RIVALS
from rlbdd.goal.judging.kinds import about_texts, places_on, topic_scores
from rlbdd.goal.meanings import label_of
from rlbdd.goal.requirements import Goal, Part
from rlbdd.ground.field_kinds import field_key, kind_of
from rlbdd.ground.fields import NEVER, assigned, caption, choices_for, scores_for
from rlbdd.ground.values import Value
from rlbdd.language.days import days_of, range_of
from rlbdd.language.words import plain, stems

# In the model's scores, which are above zero where it would pick the label.
_SURE, _LIKELY = 0.5, -3.5
_HAS_OFFERED_IT, _IN_ITS_TURN = 8.0, 0.01
_OTHERS_OFFERED = 3  # fields for a value beside its best


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3


Homes = list[tuple[Fit, Element]]


class Placement:
    """It learns over a run: where a value was offered, and where it was not."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._offered_by: dict[Value, set[str]] = defaultdict(set)  # labels
        self._denied_by: dict[Value, set[str]] = defaultdict(set)  # field keys
        self._days = [each for each in goal.values if len(days_of(each.text)) == 1]
        # Calendars that wanted a range and were given one day, or the reverse; by field key.
        self._misjudged: set[str] = set()
        self.taken: set[Value] = set()  # names that the site already has
        self.places: dict[Part, list[str]] = defaultdict(list)  # the label that is most about it
        self._page: Page | None = None
        self._homes: dict[Value, Homes] = {}

    def notice(self, page: Page) -> None:
        self._page = None
        for part in self._goal.parts if self._goal.sentence else ():
            labels = [*self.places[part], *places_on(page)]
            part.fits("way", [*labels, *_wording_of(page)])  # all at once is many times as quick
            self.places[part][:] = [
                it for _, it in sorted(zip(topic_scores(part, labels), labels, strict=True))[-1:]
            ]
        for value in self._goal.values:
            if value.refers:
                value.rivals.update(_rivals_on(page, value))

    def learn(self, outcome: Outcome) -> None:
        field = outcome.element
        key = field_key(outcome.before.url, field) if field else ""
        for value in self._goal.values:
            if field and outcome.action.kind == "choose" and value.is_held_as(outcome.action.text):
                if not outcome.error:
                    self._offered_by[value].add(plain(field.name))
                elif value in self._days and len(self._days) == 2 and key not in self._misjudged:
                    self._misjudged.add(key)
                    break
                else:
                    self._denied_by[value].add(key)
        self._learn_what_is_taken(outcome)
        self.notice(outcome.after)

    def _learn_what_is_taken(self, outcome: Outcome) -> None:
        fields = [each for each in outcome.after.fields if TAKEN.search(each.error)]
        if not fields and any(TAKEN.search(each.text) for each in outcome.new_notices):
            fields = [it for it in outcome.before.fields if not it.picks and kind_of(it) != "prose"]
        for part in (each for each in self._goal.parts if each.creates):
            for value in (it for it in part.values if it.tag == "value" and stems(it.text)):
                self.taken |= {value for each in fields if value.is_held_as(each.value)}

    def freshened(self, text: str) -> str:
        """A name of the sentence that the site already has, made new; any other text as it is."""
        return next((value.fresh for value in self.taken if value.text == text), text)

    def homes(self, value: Value, page: Page) -> Homes:
        """The controls that could take the value, the best first. A sure one stands alone."""
        if self._page is not page:
            self._page, self._homes = page, {}
        if value not in self._homes:
            part = next(each for each in self._goal.parts if value in each.values)
            self._homes |= self._homes_of(part, page)
        return self._homes[value]

    def _homes_of(self, part: Part, page: Page) -> dict[Value, Homes]:
        controls = [
            each
            for each in (*page.elements, *_cells_of(part, page))
            if (each.takes_value or each.toggles) and not selects_a_row(each, page)
        ]
        searches = [it for it in controls if kind_of(it) == "search" and it.role != "select"]
        controls = [it for it in controls if it.picks or it not in searches]
        scores = {each: self._scores(each, part, page, controls) for each in part.values}
        pairs = {it: _first_and_last(it, controls, row) for it, row in scores.items()}
        person = max(
            (it for it in pairs if pairs[it]),
            key=lambda it: (
                sum(scores[it][at] for at in pairs[it]) - 2 * _best_of_rest(scores[it], pairs[it])
            ),
            default=None,
        )
        for value, row in scores.items():
            for at in pairs[person] if person and value != person else ():
                row[at] = NEVER
        places, homes = assigned({it: row for it, row in scores.items() if it != person}), {}
        for value, row in scores.items():
            own = places.get(value)
            ranked = sorted(range(len(row)), key=lambda at: (at != own, -row[at]))
            ranked = [at for at in ranked if row[at] > NEVER][: _OTHERS_OFFERED + 1]
            found = [
                (
                    self._fit(value, row[at], controls[at], page) if at == own else Fit.POSSIBLE,
                    controls[at],
                )
                for at in ranked
            ]
            if value == person:
                found = [(Fit.SURE, controls[at]) for at in pairs[value]]
            elif found and found[0][0] == Fit.SURE:
                del found[1:]
            elif not value.is_literal:
                found = [home for home in found[:1] if home[0] == Fit.LIKELY]
            if value.refers or part.searches:
                fit = Fit.LIKELY if part.searches else Fit.POSSIBLE
                found = sorted([*found, *((fit, it) for it in searches)], key=lambda home: -home[0])
            homes[value] = found
        return homes

    def _scores(
        self, value: Value, part: Part, page: Page, controls: Sequence[Element]
    ) -> list[float]:
        if not value.is_literal:
            choices = choices_for(value, controls)
            return [it.score + _LIKELY * (value.tag == "not") for it in choices]
        scores, turn = scores_for(value, controls), part.values.index(value)
        is_in_a_flag = any(it.tag == "flag" and value.text in it.text for it in part.values)
        for at, field in enumerate(controls):
            is_denied = field_key(page.url, field) in self._denied_by[value]
            # Typing the name of the record that is to be altered does not choose that record.
            is_no_choice = (
                value.identifies and not part.creates and not (field.picks and not field.value)
            )
            is_no_choice &= not (value.may_be_new and not field.value)
            if field.toggles:
                is_its_box = plain(field.name) == plain(value.text) and not is_in_a_flag
                scores[at] = 2 * _SURE if is_its_box else NEVER
            elif is_denied or is_no_choice or (part.searches and not field.picks):
                scores[at] = NEVER
            scores[at] += _HAS_OFFERED_IT * (plain(field.name) in self._offered_by[value])
            scores[at] += _IN_ITS_TURN * turn * at / len(controls)
        return scores

    @staticmethod
    def _fit(value: Value, score: float, field: Element, page: Page) -> Fit:
        is_alone = sum(it.form == field.form for it in page.fields) == 1
        is_alone &= value.may_be_new or (value.tag == "ref" and kind_of(field) != "prose")
        if score > _SURE:
            return Fit.SURE
        if value.counts and not field.line:  # it waits for the line of what it counts
            return Fit.POSSIBLE
        return Fit.LIKELY if score > _LIKELY or is_alone else Fit.POSSIBLE

    def text_for(self, value: Value, field: Element, page: Page) -> str:
        """What is to be entered or chosen there; "on" or "off" for a box."""
        if not value.is_literal:
            return choices_for(value, [field])[0].text
        homes = [each for fit, each in self.homes(value, page) if fit == Fit.SURE]
        if len(homes) == 2 and field in homes:
            return value.text.rpartition(" ")[2 * homes.index(field)]
        if not (field.readonly and value in self._days and len(self._days) == 2):
            return value.text
        calendars = [it for it in page.fields if it.readonly and it.opens and it.form == field.form]
        if (len(calendars) == 1) == (field_key(page.url, field) in self._misjudged):
            return value.text
        return range_of([each.text for each in self._days])

    def names_fields_of(self, page: Page, part: Part) -> bool:
        """Whether half of the values that are to be entered have a sure field here."""
        entered = [each for each in part.values if not each.identifies] or part.values
        sure = [any(fit == Fit.SURE for fit, _ in self.homes(each, page)) for each in entered]
        return any(sure) and 2 * sum(sure) >= len(sure)


def _wording_of(page: Page) -> list[str]:
    """What is asked about on any page. A table's cells are records' own texts."""
    own = [each for each in page.elements if not each.column][:MOST_RIVALS]
    labels = (caption(it) if it.takes_value or it.toggles else label_of(it) for it in own)
    return [*labels, *about_texts(page)]


def _cells_of(part: Part, page: Page) -> list[Element]:
    """Those of a grid's row that has the most of the sentence's names."""
    names = {plain(each.text) for each in part.values if each.refers}
    shared = {each: len(names.intersection(map(plain, each.row))) for each in page.cells}
    most = max(shared.values(), default=0)
    cells = [
        it for it, count in shared.items() if count == most > 0 and plain(it.value) not in names
    ]
    return cells if len({each.row for each in cells}) == 1 else []


def _first_and_last(value: Value, fields: Sequence[Element], scores: Sequence[float]) -> list[int]:
    """A person's whole name goes into two fields, unless another field suits it better."""
    kinds = {
        kind_of(it): at for at, it in reversed(list(enumerate(fields))) if it.role == "textbox"
    }
    pair = [kinds[each] for each in ("first_name", "last_name") if each in kinds]
    is_a_name = value.tag == "value" and re.fullmatch(r"[^\W\d]\S*( [^\W\d]\S*){1,2}", value.text)
    if (
        len(pair) < 2
        or not is_a_name
        or any(kind_of(fields[at]) in plain(value.name).replace(" ", "_") for at in pair)
    ):
        return []
    return pair * (max(scores[at] for at in pair) >= _best_of_rest(scores, pair) - _SURE)


def _best_of_rest(scores: Sequence[float], pair: Sequence[int]) -> float:
    return max([3 * _LIKELY, *(it for at, it in enumerate(scores) if at not in pair)])


def _rivals_on(page: Page, value: Value) -> Iterator[str]:
    """Where a list has the value's very name, its longer neighbours are other things."""
    wanted, lists = plain(value.text), defaultdict[object, set[str]](set)
    for element in page.elements:
        kinds: list[tuple[object, str]] = [(element.ref, option) for option in element.options]
        kinds += [(("row", at), text) for at, text in enumerate(element.row[:3])]
        if element.href or element.role == "option":
            kinds.append((place(element.href).rpartition("/")[0], element.name))
        for kind, text in kinds:
            if wanted in plain(text):
                lists[kind].add(plain(text))
    for names in lists.values():
        if wanted in names:
            yield from (
                name
                for name in names - {wanted}
                if re.fullmatch(r"[^\d]*", name.replace(wanted, ""))
            )
