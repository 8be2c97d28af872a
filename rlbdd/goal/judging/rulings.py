"""What the judge says of each requirement."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

from rlbdd.effects.way import Field
from rlbdd.ground.values import Value

# Beside its values, a part asks for its deed, its kind of record, and that nothing else is changed.
Matter = Value | Literal["deed", "kind", "record", "nothing else"]


class State(Enum):
    MET = "met"
    UNKNOWN = "unknown"
    CONTRADICTED = "contradicted"


class Ruling(NamedTuple):
    matter: Matter
    state: State
    why: str
    fields: tuple[Field, ...] = ()  # those that meet it
    is_of_wording: bool = False  # only a label speaks against it, which the whole may outweigh

    @property
    def in_words(self) -> str:
        matter = self.matter.in_words if isinstance(self.matter, Value) else self.matter
        return f"{matter}: {self.why}"


def doubt(matter: Matter, why: str, fields: tuple[Field, ...] = ()) -> Ruling:
    return Ruling(matter, State.UNKNOWN, why, fields, is_of_wording=True)


@dataclass(frozen=True)
class Judgement:
    rulings: tuple[Ruling, ...] = ()

    def having(self, state: State) -> list[Ruling]:
        return [each for each in self.rulings if each.state is state]

    def of(self, matter: Matter) -> State:
        return next((it.state for it in self.rulings if it.matter == matter), State.MET)

    @property
    def is_met(self) -> bool:
        return all(each.state is State.MET for each in self.rulings)

    @property
    def is_contradicted(self) -> bool:
        return bool(self.having(State.CONTRADICTED))

    @property
    def is_only_unsure(self) -> bool:
        """Nothing is contradicted, and each text of the sentence is where it should be."""
        lacks = any(isinstance(it.matter, Value) and it.matter.is_literal for it in self.faults)
        return not (lacks or self.is_contradicted)

    def vouched_for(self) -> "Judgement":
        """With the user's word for the deed and its kind, where they were unknown."""
        unknown = [it for it in self.having(State.UNKNOWN) if it.matter in ("deed", "kind")]
        return self.overruling(unknown, "the endpoint holds")

    def overruling(self, faults: Sequence[Ruling], why: str) -> "Judgement":
        met = {each: each._replace(state=State.MET, why=why) for each in faults}
        return Judgement(tuple(met.get(each, each) for each in self.rulings))

    @property
    def faults(self) -> list[Ruling]:
        """The gravest first."""
        return [*self.having(State.CONTRADICTED), *self.having(State.UNKNOWN)]
