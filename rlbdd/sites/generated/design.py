"""All that is drawn for one generated site: its manner, its wording and its first records."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from rlbdd.sites.generated import lexicon
from rlbdd.sites.generated.lexicon import Field, RecordKind

Drawn = TypeVar("Drawn")
_SYLLABLES = (
    "bar", "cor", "dan", "el", "fen", "gal", "har", "is", "jor", "kel", "lin", "mor", "nor", "ol",
    "per", "ros", "sil", "tam", "ul", "ver", "win",
)  # fmt: skip
_TRADES = ("Ltd", "Group", "Works", "Partners", "Supplies", "")


@dataclass
class GeneratedRecord:
    id: int
    name: str  # that it began with
    values: dict[str, str]  # by label
    parent: "GeneratedRecord | None" = None
    states: set[str] = field(default_factory=set)


def made_up_name(named: str, dice: Random) -> str:
    first, last = ("".join(dice.sample(_SYLLABLES, 2)).title() for _ in range(2))
    if named == "code":
        return f"{first[:3].upper()}-{dice.randint(100, 999)}"
    ending = dice.choice(lexicon.labels_by_slot()["goods"]).split()[-1]
    ending = {"person": last, "company": dice.choice(_TRADES)}.get(named, ending)
    return f"{first} {ending}".strip()


def _made_up_value(of: Field, dice: Random) -> str:
    word, count = made_up_name("person", dice).split()[0], dice.randint(11, 900)
    return {
        "number": str(count),
        "money": str(count),
        "date": f"2031-{dice.randint(10, 12)}-{dice.randint(13, 28)}",
        "email": f"{word.lower()}@example.com",
        "phone": f"01632 960{count:03}",
        "url": f"https://{word.lower()}.example.com",
        "flag": "",
    }.get(of.holds, word)


class Design:
    """Each choice is drawn when it is first asked for, from the seed and the choice's name."""

    def __init__(self, seed: int, themes: Sequence[str]) -> None:
        self._seed = seed
        self._drawn: dict[object, Any] = {}
        self.kinds = lexicon.themes()[self.pick("theme", *themes)]
        self.is_shop = self.has("a shop", 0.12)
        self.preferences = self.some("preferences", lexicon.preferences(), 5, 14)

    def drawn(self, name: object, draw: Callable[[Random], Drawn]) -> Drawn:
        if name not in self._drawn:
            self._drawn[name] = draw(Random(f"{self._seed} {name}"))
        drawn: Drawn = self._drawn[name]
        return drawn

    def has(self, name: str, chance: float) -> bool:
        return self.drawn(("has", name), lambda dice: dice.random() < chance)

    def pick(self, name: str, *options: Drawn) -> Drawn:
        return self.drawn(("pick", name), lambda dice: dice.choice(options))

    def some(self, name: str, options: Sequence[Drawn], least: int, most: int) -> list[Drawn]:
        def draw(dice: Random) -> list[Drawn]:
            return dice.sample(options, min(dice.randint(least, most), len(options)))

        return self.drawn(("some", name), draw)

    def word(self, slot: str, kind: RecordKind | None = None, state: str = "") -> str:
        """The site's label for a slot of wording.yaml."""
        labels = lexicon.labels_by_slot()[slot]
        weights = [1 / (rank + 2) for rank in range(len(labels))]
        label: str = self.drawn(("word", slot), lambda dice: dice.choices(labels, weights)[0])
        return self._worded(label, kind, state)

    def words(
        self, slot: str, most: int, kind: RecordKind | None = None, least: int = 0
    ) -> list[str]:
        labels = self.some(f"some {slot}", lexicon.labels_by_slot()[slot], least, most)
        return [self._worded(label, kind) for label in labels]

    def _worded(self, label: str, kind: RecordKind | None, state: str = "") -> str:
        if "{" not in label:
            return label
        thing, things = (kind.noun, kind.plural) if kind else ("item", "items")
        return label.format(
            thing=thing,
            things=things,
            Thing=thing.capitalize(),
            Things=things.capitalize(),
            state=state,
        )

    def _names(self, kind: RecordKind) -> tuple[str, ...]:
        def draw(dice: Random) -> tuple[str, ...]:
            count = dice.choice([3, 4, 6, 9, 14])
            return tuple(sorted({made_up_name(kind.named, dice) for _ in range(count)}))

        return self.drawn(("names", kind.noun), draw)

    def records(self, kind: RecordKind) -> list[GeneratedRecord]:
        def draw(dice: Random) -> list[GeneratedRecord]:
            parents = self.records(self.kinds[kind.parent])[:3] if kind.parent else [None]
            return [
                GeneratedRecord(index + 1, name, values(name, dice), parents[index % len(parents)])
                for index, name in enumerate(self._names(kind))
            ]

        def values(name: str, dice: Random) -> dict[str, str]:
            held = {
                each.label: self.value_for(each, dice)
                for each in kind.fields
                if self.requires(kind.noun, each) or dice.random() < 0.6
            }
            return held | {kind.fields[0].label: name}

        return self.drawn(("records", kind.noun), draw)

    def options(self, of: Field) -> tuple[str, ...]:
        return self._names(self.kinds[of.label.lower()]) if of.holds == "link" else of.options

    def value_for(self, of: Field, dice: Random) -> str:
        options = self.options(of)
        return dice.choice(options) if options else _made_up_value(of, dice)

    def beside(self, kind: RecordKind) -> str:
        """The kind whose list links to this one's. Inside a record too, one may lead to another."""
        inner = [it.noun for it in self.kinds.values() if it.parent and it.parent == kind.parent]
        is_tucked = kind.noun in inner[1:] and self.has(f"{kind.noun} tucked away", 0.5)
        return inner[0] if is_tucked else kind.beside

    def edit_label(self, kind: RecordKind) -> str:
        """A record that holds others is often changed in its settings."""
        holds_others = any(each.parent == kind.noun for each in self.kinds.values())
        has_settings = holds_others and self.has("settings of records", 0.5)
        return self.word("settings" if has_settings else "edit", kind)

    def requires(self, form: str, of: Field) -> bool:
        chance = {"link": 0.5, "flag": 0.0, "long": 0.1}.get(of.holds, 0.2)
        return self.has(f"{form} requires {of.label}", chance)
