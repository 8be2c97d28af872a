"""Tasks for a generated site, each in one of the ways that a tester might put it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rlbdd.goal.task import Endpoint, Task
from rlbdd.sites.generated import hints
from rlbdd.sites.generated.design import Design, GeneratedRecord, made_up_name
from rlbdd.sites.generated.lexicon import Field, RecordKind
from rlbdd.sites.generated.shop import product_deeds, stock

_PARTICLES = (
    "for", "of", "in", "to", "from", "on", "at", "by", "under", "into", "as", "about", "up", "out",
    "off",
)  # fmt: skip


def _task(goal: str, notice: str, **check: Any) -> Task:
    return Task(goal=goal, until=Endpoint(text=notice), check=check)


def _quoted(text: str) -> str:
    return text if text.replace("-", "").isdigit() or "@" in text else f'"{text}"'


def _listing(values: dict[str, str]) -> str:
    *others, last = (f"{label.lower()} {_quoted(text)}" for label, text in values.items())
    return f"{', '.join(others)} and {last}" if others else last


class Goals:
    def __init__(self, design: Design, dice: Random) -> None:
        self._design, self._dice = design, dice
        self.hints: hints.Hints = []  # for the task that was drawn last

    def draw(self) -> Task:
        design, dice = self._design, self._dice
        if dice.random() < 0.14:
            return self._preference()
        if design.is_shop:
            return self._shopping()
        kinds = list(design.kinds.values())
        kind = dice.choices(kinds, [7 if each.lines else 1 for each in kinds])[0]
        record, chance = dice.choice(design.records(kind)), dice.random()
        takes_comments = design.has(f"comments on {kind.noun}", 0.4)
        if chance < 0.15 and takes_comments and not design.has("pages that are forms", 0.35):
            return self._comment(kind, record)
        if chance < 0.35 and kind.deeds:
            return self._deed(kind, record)
        edits = chance > (0.9 if kind.lines else 0.75)
        return self._edit(kind, record) if edits else self._creation(kind, record.parent)

    def _noun(self, kind: RecordKind) -> str:
        """A tester does not always use the site's own word."""
        return (
            self._dice.choice(kind.also) if kind.also and self._dice.random() < 0.1 else kind.noun
        )

    def _values(self, fields: Sequence[Field], count: int) -> dict[str, str]:
        dice, usable = self._dice, [each for each in fields if each.holds != "flag"]
        drawn = dice.sample(usable, min(count, len(usable)))
        return {each.label: self._design.value_for(each, dice) for each in drawn}

    def _the(self, kind: RecordKind, record: GeneratedRecord) -> str:
        name = f'"{record.name}"' if self._dice.random() < 0.7 else record.name
        owner = f' in the {kind.parent} "{record.parent.name}"' if record.parent else ""
        return f"the {self._noun(kind)} {name}{owner * (self._dice.random() < 0.8)}"

    def _hint_at(self, kind: RecordKind, record: GeneratedRecord, *labels: str) -> None:
        last = [self._design.word("open_selected"), *labels]
        self.hints = [*hints.to_record(self._design, kind, record), last]

    def _creation(self, kind: RecordKind, parent: GeneratedRecord | None) -> Task:
        dice, noun, main = self._dice, self._noun(kind), kind.fields[0].label
        values = self._values(kind.fields[1:], dice.choice([0, 0, 1, 1, 2, 3, 5]))
        picked = [each for each in kind.fields if each.holds == "link"][:1]
        values |= self._values(picked, int(dice.random() < 0.4))
        said, name = dict(values), made_up_name(kind.named, dice)
        article = "a new" if dice.random() < 0.2 else "an" if noun[0] in "aeiou" else "a"
        goal = f"{dice.choice(['Create', 'Create', 'Add'])} {article} {noun}"
        if kind.fields[0].holds == "text" and dice.random() < (
            0.3 if kind.named == "code" else 0.9
        ):
            values[main] = name
            naming = {"Name": dice.choice(["named", "called"]), "Title": "titled"}.get(main)
            if naming or dice.random() < 0.5:
                goal += f' {naming or "named"} "{name}"'
            else:
                said = {main: name} | said
        links = [it.label for it in kind.fields if it.holds == "link" and it.label in said]
        if links and dice.random() < 0.6:
            goal += f" for {said.pop(links[0])}"
        if parent:
            goal += f' {dice.choice(["in", "for", "to"])} the {kind.parent} "{parent.name}"'
        parts = [_listing(said)] if said else []
        if kind.lines and dice.random() < 0.8:
            line = Field(kind.lines.capitalize(), "link")
            thing, count = dice.choice(self._design.options(line)), str(dice.randint(2, 9))
            values |= {f"{line.label} 0": thing, "Quantity 0": count}
            parts.insert(0, f'{count} units of "{thing}"')
        goal += f" with {', '.join(parts)}" if parts else ""
        self.hints = [*hints.to_list(self._design, kind, parent), [self._design.word("new", kind)]]
        if self._design.has(f"ways to make {kind.noun}", 0.1):
            self.hints.append([self._design.word("by_hand", kind)])
        check = {"did": "create", "kind": kind.noun, "parent": parent.name if parent else ""}
        return _task(goal, self._design.word("created", kind), **check, values=values)

    def _change(self, thing: str, values: dict[str, str]) -> str:
        (label, text), *others = values.items()
        if others or self._dice.random() < 0.5:
            return (
                f"{self._dice.choice(['Update', 'Update', 'Edit'])} {thing} with {_listing(values)}"
            )
        verb = self._dice.choice(["Change", "Set"])
        return f"{verb} the {label.lower()} of {thing} to {_quoted(text)}"

    def _edit(self, kind: RecordKind, record: GeneratedRecord) -> Task:
        values = self._values(kind.fields[1:], self._dice.choice([0, 1, 1, 1, 2]))
        if values:
            goal = self._change(self._the(kind, record), values)
        else:
            values = {kind.fields[0].label: made_up_name(kind.named, self._dice)}
            goal = f'Rename {self._the(kind, record)} to "{values[kind.fields[0].label]}"'
        self._hint_at(kind, record, self._design.edit_label(kind))
        check = {"did": "edit", "kind": kind.noun, "record": record.id}
        return _task(goal, self._design.word("updated", kind), **check, values=values)

    def _deed(self, kind: RecordKind, record: GeneratedRecord) -> Task:
        (label, state), thing = self._dice.choice(kind.deeds), self._the(kind, record)
        verb, _, rest = label.partition(" ")
        if self._dice.random() < 0.15:
            goal = f"Mark {thing} as {state}"
        elif not rest or rest.split()[0] in _PARTICLES:
            goal = f"{verb} {thing} {rest}".strip()
        else:
            goal = f"{label} for {thing}"
        self._hint_at(kind, record, self._design.word("page_menu"), label)
        notice = self._design.word("done", kind, state)
        return _task(goal, notice, did=label, kind=kind.noun, record=record.id)

    def _comment(self, kind: RecordKind, record: GeneratedRecord) -> Task:
        text, design = f"Ask {made_up_name('person', self._dice)} first", self._design
        self._hint_at(kind, record)
        form = self._dice.choice(['Post the comment "{}" on {}', 'Add a comment "{}" to {}'])
        return _task(
            form.format(text, self._the(kind, record)),
            design.word("created", RecordKind("comment", "comments", ())),
            did="comment",
            kind=kind.noun,
            record=record.id,
            values={design.word("comment_field"): text},
        )

    def _preference(self) -> Task:
        wanted = self._dice.choice(self._design.preferences)
        values = self._values(wanted.fields, self._dice.choice([1, 1, 2]))
        self.hints = hints.to_preference(self._design, wanted)
        owner = self._dice.choice(["the", "my"]) if wanted.under == "user" else "the"
        notice = self._design.word("updated", wanted.kind)
        goal = self._change(f"{owner} {wanted.noun}", values)
        return _task(goal, notice, did="edit", kind=wanted.noun, values=values)

    def _shopping(self) -> Task:
        design, dice = self._design, self._dice
        name = dice.choice(dice.choice(list(stock(design).values())))
        self.hints = hints.to_goods(design, name)
        if dice.random() < 0.5:
            self.hints += [
                [design.word("add_to_basket")],
                [design.word("basket"), design.word("checkout")],
            ]
            goal = dice.choice(['Order "{}"', 'Buy "{}"', 'Place an order for "{}"']).format(name)
            return _task(goal, design.word("ordered"), did="order", goods=[name])
        adding = ["add", 'Add "{name}" to the cart', "{name} was added"]
        label, goal, notice = dice.choice([adding, *product_deeds(design)])
        self.hints.append([design.word("add_to_basket") if label == "add" else label])
        goal = goal.replace('"', "").format(name=f'"{name}"')
        return _task(goal, notice.format(name=name), did=label, goods=name)
