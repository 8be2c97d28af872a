"""What `rlbdd check` needs of a language model, which the command line hands in."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from rlbdd.cases.tester import MakeTester
from rlbdd.core.errors import ModelDown
from rlbdd.core.output import OutputFolder


class _Settings(Protocol):
    def repeats(self, folder: Path) -> bool:
        """Whether the model's replies are taken from those saved in that folder."""


class AskedModel(Protocol):
    down: ModelDown | None  # why its endpoint was given up on

    @property
    def settings(self) -> _Settings: ...

    def usage(self) -> dict[str, Any]: ...

    def save(self, folder: OutputFolder) -> None: ...


# From the KEY=VALUE settings, whether --judge was given, and the folder of results.
ModelPlugin = Callable[[Sequence[str], bool, Path], tuple[AskedModel, MakeTester]]
