"""What a run is asked to do, as plain data."""

from typing import Any

from rlbdd.core.schemas import Strict


class Order(Strict):
    config: dict[str, Any]  # composed and resolved
    choices: dict[str, str]  # the option taken in each config group
    out: str  # the run folder
    sweep: str | None = None  # the folder of the sweep that it is part of
    launch: str = ""  # tells one start of that sweep from the others
