"""Values for the fields that a form has come to require."""

from collections.abc import Iterator
from dataclasses import replace

from rlbdd.browser.actions import Action
from rlbdd.browser.page import Element, Page
from rlbdd.goal.values import Values
from rlbdd.ground.field_kinds import field_key, kind_of
from rlbdd.heal.faults import ASKS_FOR_MORE, refused_fields
from rlbdd.heal.fields import fit_of
from rlbdd.heal.meaning import ALIKE, covered
from rlbdd.heal.script import Script
from rlbdd.heal.search_tree import RepairMove, SearchNode, Why, is_entry
from rlbdd.maze.forms import generated_entry


def _is_blank(field: Element, page: Page) -> bool:
    if field.role == "radio":
        group = field.hint.partition(" ")[0]
        members = [each for each in page.elements if each.role == "radio"]
        members = [each for each in members if each.hint.partition(" ")[0] == group]
        return field == members[0] and not any(each.checked for each in members)
    if field.toggles:
        return not (field.checked or field.disabled)
    return field.editable and not field.value and kind_of(field) != "search"


class Supplies:
    def __init__(self, script: Script, data: dict[str, str], known: set[str]) -> None:
        """`known` are the keys of the fields that earlier scenarios had to fill."""
        self._script = script
        self._values = Values(data, seed=0)
        self._known = known
        self._asked: set[str] = set()

    def learn(self, node: SearchNode) -> list[Element]:
        """The fields that the node's refusal asks for, if the scenario has entered none."""
        assert node.outcome
        page, fields = node.page, refused_fields(node)
        said = " ".join(each.text for each in node.outcome.new_notices)
        if not fields and ASKS_FOR_MORE.search(said):
            blank = [
                each for each in page.elements if _is_blank(each, page) and each.region != "nav"
            ]
            named = [each for each in blank if covered(each.name, said) >= 0.5]
            fields = (
                named or [each for each in blank if each.required] or blank[:1] * (len(blank) == 1)
            )
        for each in node.path:
            if each.why is Why.SUPPLIES and each.element and each.outcome:
                self._values.supply(page, each.element, each.outcome.action.text)
        self._values.learn(node.outcome)
        if any(self._is_the_scenarios(node, each) for each in fields):
            return []
        self._asked |= {each.name or each.hint for each in fields}
        return fields

    def _is_the_scenarios(self, node: SearchNode, field: Element) -> bool:
        """Whether an old step has filled it, is still to, or was meant for it."""
        script = self._script
        entries = {
            each.move.origin: each
            for each in node.path
            if each.move and each.move.origin is not None and each.enters
        }
        for entry in entries.values():
            assert entry.element
            if (entry.element.name, entry.element.section) == (field.name, field.section):
                return True
        doubtful = [at for at, each in entries.items() if each.why is Why.GUESS]
        return any(
            (fit_of(script.label(at), action, field) or 0) >= (0.4 if at in doubtful else ALIKE)
            for at in (*doubtful, *script.stretch(node.todo))
            if (action := script.action(at)) and is_entry(action)
        )

    def is_asked_for(self, field: Element) -> bool:
        return (field.name or field.hint) in self._asked

    def due(self, node: SearchNode) -> RepairMove | None:
        """For the first field of the page that has been asked for."""
        page = node.page
        for field in page.elements:
            if not _is_blank(field, page) or self._is_the_scenarios(node, field):
                continue
            if self.is_asked_for(field) or field_key(page.url, field) in self._known:
                return self._entry(node, field, 0.05)
        return None

    def enabling(self, node: SearchNode, button: Element) -> Iterator[RepairMove]:
        """For a button that may be waiting for one more field, and does not say which."""
        page = node.page
        last = node.element if node.why is Why.SUPPLIES else None
        names = [each.name for each in page.elements]
        start = names.index(last.name) + 1 if last and last.name in names else 0
        forms = (
            {button.form}
            if button.form
            else {each.element.form for each in node.unsent if each.element}
        )
        for field in page.elements[start:]:
            is_free = field.form in forms and _is_blank(field, page) and not field.column
            if is_free and not self._is_the_scenarios(node, field):
                yield self._entry(node, field, 0.3 if field.required else 3.0 - field.toggles)

    def _entry(self, node: SearchNode, field: Element, cost: float) -> RepairMove:
        if field.toggles:
            step: Action = node.action_on(field, "check")
        else:
            entry = generated_entry(node.page, field, self._values)
            step = replace(node.action_on(field, entry.kind), text=entry.text)
        return RepairMove(step, Why.SUPPLIES, cost, element=field)
