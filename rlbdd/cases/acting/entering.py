"""Orders that give a field a value: type, choose, search, attach."""

import re
from dataclasses import dataclass
from pathlib import Path

from rlbdd.browser.actions import PASSWORD
from rlbdd.browser.page import Element
from rlbdd.browser.stand_ins import with_stand_ins
from rlbdd.browser.uploads import sample_name
from rlbdd.cases.acting.operator import Operator, Stuck
from rlbdd.cases.acting.orders import Instruction, entries
from rlbdd.cases.grammar import fits, has, without
from rlbdd.cases.grounding import Match, Suits, anything, tickable, typeable
from rlbdd.cases.naming import is_for_searching
from rlbdd.cases.quoting import as_written, quotes_in, seal, unsealed
from rlbdd.cases.regions import MENU
from rlbdd.cases.terms import COUNT, FIGURE, count_of, is_exactly, label, terms
from rlbdd.language.words import number, plain

Readings = list[tuple[str, str | None]]


def offered(field: Element, text: str) -> str | None:
    """The option of a native list that the text means."""
    found = [each for each in field.options if plain(each) == plain(text)]
    found = found or [each for each in field.options if is_exactly(each, text)]
    return found[0] if len(found) == 1 else None


@dataclass
class Entering:
    operator: Operator
    data: str  # the step's test data
    folder: Path  # of the case's file
    user: str | None
    awaits_list: bool  # the case itself goes on to look at, or pick from, what is suggested

    def fill(self, order: Instruction) -> None:
        readings = entries(order, self.data)
        if order.kind == "set" and self._set_switch(readings):
            return
        field, value = self._field(readings, typeable, order)
        self._enter(field, self._known(field, order) if value is None else value)

    def _set_switch(self, readings: Readings) -> bool:
        for phrase, value in readings:
            state = fits(
                "(on|yes|true|enabled|checked)|off|no|false|disabled|unchecked", value or ""
            )
            if state and phrase and (switch := self.operator.look(phrase, tickable).one):
                self.operator.act("check" if state[1] else "uncheck", switch)
                return True
        radios = (
            self.operator.look(seal(v), lambda e: e.role == "radio").one
            for f, v in readings
            if f and v
        )
        radio = next(filter(None, radios), None)
        if radio and not any(self.operator.look(f, typeable).controls for f, _ in readings if f):
            self.operator.act("check", radio)
            return True
        return False

    def _field(
        self, readings: Readings, suits: Suits, order: Instruction
    ) -> tuple[Element, str | None]:
        operator = self.operator
        named = [each for each in readings if each[0]]
        for phrase, value in named:
            if (match := operator.look(phrase, suits)).controls:
                return operator.sole(match, phrase, suits), value
        alone = next((value for phrase, value in readings if not phrase), None)
        if alone is not None and not any(value is not None for _, value in named):
            return self._at_hand(order), alone
        phrase, value = named[0] if named else (order.rest, None)
        return operator.find(phrase, suits), value

    def _at_hand(self, order: Instruction) -> Element:
        trail = self.operator.trail
        fields = [each for each in trail.view.page.fields if each.editable]
        last = [each for each in fields if trail.focus.last and each.ref == trail.focus.last.ref]
        focused = [each for each in fields if each == trail.view.focused]
        if len(found := focused or last or fields) != 1:
            raise Stuck("undecided", f"{as_written(order.text)} names no field: name one")
        return found[0]

    def _known(self, field: Element, order: Instruction) -> str:
        """The account's own name and password need not be spelt out."""
        is_own = not has("invalid|wrong|incorrect|new|another|different|random", order.rest)
        if is_own and field.input_type == "password":
            if not self.operator.trail.session.browser.access.password:
                raise Stuck("undecided", "the step gives no password: set RLBDD_PASSWORD")
            return PASSWORD
        asks = any(each.input_type == "password" for each in self.operator.trail.view.page.fields)
        if is_own and asks and self.user and terms(field.name) & terms("username user email login"):
            return self.user
        raise Stuck("undecided", f'the step gives no value for "{field.name}": quote one')

    def _enter(self, field: Element, value: str) -> None:
        value = with_stand_ins(value)
        if field.role == "select":
            self.operator.act("choose", field, offered(field, value) or value)
        elif field.picks and field.readonly:
            self.operator.act("choose", field, value)
        else:
            picks = bool(value) and not self.awaits_list and not is_for_searching(field)
            self.operator.act("fill", field, value, pick=picks)

    def adjust(self, order: Instruction) -> None:
        """For "Increase the quantity by one", and "to 3"."""
        found = fits(rf"(.+?)(?: from \S+)?(?: (by|to) ({COUNT}|{FIGURE}|QUOTE))?", order.rest)
        if not found:
            raise Stuck("undecided", f"{order.verb} names no field: name one")
        field, given = self.operator.find(found[1], typeable), unsealed(found[3] or "1")
        size = count_of(given) if fits(COUNT, given) else number(given)
        start = 0 if found[2] == "to" else number(field.value)
        if size is None or start is None:
            raise Stuck("undecided", f'"{field.name}" holds no figure to {order.verb.lower()}')
        is_down = found[2] != "to" and fits("decre.*|reduce|lower", order.verb)
        self._enter(field, f"{start - size if is_down else start + size:.10g}")

    def append(self, order: Instruction) -> None:
        field, value = self._field(entries(order, self.data), typeable, order)
        self._enter(field, field.value + (self._known(field, order) if value is None else value))

    def clear(self, order: Instruction) -> None:
        phrase = without(
            "(?:the )?(?:existing |current )?(?:contents?|text|value)(?: of| in| from)?", order.rest
        )
        if not phrase:
            self.operator.act("fill", self._at_hand(order), "")
        elif not self.operator.look(phrase, typeable).controls and (
            button := self.operator.look(order.text).one
        ):
            self.operator.click(button)
        else:
            self.operator.act("fill", self.operator.find(phrase, typeable), "")

    def choose(self, order: Instruction) -> None:
        if not self.choose_if_listed(order):
            self._choose_control(order)

    def choose_if_listed(self, order: Instruction) -> bool:
        """Whether the order names an option of a field, which is then chosen."""
        operator = self.operator
        rest = without("(?:the )?options?(?! (?:menu|dropdown))", order.rest)
        readings = [each for each in entries(Instruction("choose", "", rest), self.data) if each[1]]
        for phrase, value in readings:
            assert value is not None
            is_vague = not without(f"the|a|{MENU}|list|select|options", phrase)
            option = operator.look(
                seal(value), lambda each: each.ref in operator.trail.focus.fresh
            ).one
            field = self._offering(value) if is_vague else self._list_named(phrase, value)
            last = operator.trail.focus.last
            is_open = last and (is_vague or (field and field.ref == last.ref)) and last.takes_value
            if option and is_open and not (field and field.role == "select"):
                operator.click(option)
            elif field and (order.kind == "choose" or field.picks):
                is_plain = field.input_type not in ("", "text", "search")  # a date, or a number
                operator.act(
                    "fill" if is_plain else "choose", field, offered(field, value) or value
                )
            else:
                continue
            return True
        return False

    def _list_named(self, phrase: str, value: str) -> Element | None:
        """A native list that has the option comes before a field that only has the name."""
        look = self.operator.look
        phrase = without("(?-i:list(?: ?box)?)$", phrase)
        return look(phrase, lambda e: bool(offered(e, value))).one or look(phrase, typeable).one

    def _offering(self, value: str) -> Element | None:
        """The native list that has this option, unless a control has that name."""
        trail = self.operator.trail
        last = trail.focus.last
        lists = [each for each in trail.view.page.fields if offered(each, value)]
        if at_hand := [each for each in lists if last and each.ref == last.ref]:
            return at_hand[0]
        is_control = self.operator.look(seal(value)).controls
        return lists[0] if len(lists) == 1 and not is_control else None

    def _choose_control(self, order: Instruction) -> None:
        """A radio button, a row's checkbox, or an entry of a menu."""
        operator = self.operator
        readings = [(field, seal(value)) for field, value in entries(order, self.data) if value]
        phrases = [order.rest, *(f"{value} in {field}" for field, value in readings if field)]
        fresh = operator.trail.focus.fresh
        kinds: list[Suits] = [lambda each: each.ref in fresh and not each.takes_value, tickable]
        for suits in (*kinds, lambda each: anything(each) and not each.takes_value):
            for phrase in phrases:
                if (match := operator.look(phrase, suits)).controls:
                    return self._take(operator.sole(match, phrase))
        for field, value in readings:
            if field and (opener := operator.look(field).one):
                operator.click(opener)
                return self._take(operator.find(value, lambda e: e.ref != opener.ref))
            if radio := operator.look(value, lambda each: each.role == "radio").one:
                return self._take(radio)
        empty = [each for each in operator.trail.view.page.fields if not each.value]
        unopened = [each for each in empty if each.role == "combobox"]
        just_shown = [e for e in empty if e.ref in fresh and (e in unopened or e.line)]
        if just_shown and readings and not any(field for field, _ in readings):
            return operator.act(
                "choose", just_shown[0], unsealed(readings[0][1])
            )  # a new line's item
        named = next(
            (field for field, _ in readings if field and not fits(f"(the )?({MENU})", field)), ""
        )
        match = operator.seek(named, typeable) if named else operator.seek(order.rest)
        if named and match.one and self.choose_if_listed(order):
            return None
        if unopened and not (named or match.controls):
            raise Stuck("undecided", f"{as_written(order.rest)} is not in sight: name its field")
        return self._take(operator.sole(match, named or order.rest))

    def _take(self, control: Element) -> None:
        if control.toggles:
            self.operator.act("check", control)
        else:
            self.operator.click(control)

    def search(self, order: Instruction, is_submitted_later: bool) -> None:
        operator = self.operator
        rest = re.sub(r"(?i)^(?:.*? )??(?:for|by) ", "", order.rest)
        if has("filter", order.verb) and self.choose_if_listed(Instruction("choose", "", rest)):
            return
        where = fits(r"(.+?) (?:in|using|with|from|on) (.*(?:box|field|bar|search|filter).*)", rest)
        quoted = quotes_in(where[1] if where else rest)
        text = quoted[-1] if quoted else self.data or unsealed(where[1] if where else rest)
        if not text or (not quoted and not self.data and fits("(?:an?|the|some|any) .*", text)):
            raise Stuck("undecided", "the step does not say what to search for: quote it")
        field = operator.look(where[2], typeable).one if where else None
        field = field or self._search_box(order)
        operator.act("fill", field, text)
        again = [each for each in operator.trail.view.page.fields if each.ref == field.ref]
        if again and not is_submitted_later:
            operator.act("hit", again[0], "Enter")

    def _search_box(self, order: Instruction) -> Element:
        operator = self.operator
        fields = [each for each in operator.trail.view.page.fields if is_for_searching(each)]
        if not fields:
            return operator.find("the search field", typeable)
        fields = [each for each in fields if each.region != "nav"] or fields
        fields = [each for each in fields if label(order.verb) in label(each.name)] or fields
        return operator.sole(Match(fields), "the search field")

    def attach(self, order: Instruction) -> None:
        operator = self.operator

        def suits(control: Element) -> bool:
            return control.role == "file"

        words = [*quotes_in(order.rest), *unsealed(order.rest).split(), self.data]
        name = next((each for each in words if re.fullmatch(r".+\.\w{2,4}", each)), "")
        where = fits(r".*? (?:to|in|into|as|for|using|via|with) (.+)", order.rest)
        fields = [each for each in operator.trail.view.page.elements if suits(each)]
        is_named = where and (len(fields) != 1 or quotes_in(where[1]))
        if where and is_named and quotes_in(where[1]) != [name]:
            field = operator.find(where[1], suits)
        else:
            field = operator.sole(Match(fields), "the field for a file")
        if name and (self.folder / name).is_file():
            name = (
                f"./{self.folder / name}"
                if not self.folder.is_absolute()
                else str(self.folder / name)
            )
        elif "/" in name:
            raise Stuck("undecided", f"there is no file {self.folder / name}: correct the step")
        operator.act("attach", field, name or sample_name(field.accept, field.name))
