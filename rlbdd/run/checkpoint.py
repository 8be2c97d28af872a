"""checkpoint.npz: an agent's weights, and all that a killed run needs to go on."""

import json
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rlbdd.core.errors import UsageError
from rlbdd.core.packing import Arrays, npz_bytes, packed, read_npz, unpacked
from rlbdd.core.privacy import without_query_tokens

CHECKPOINT = "checkpoint.npz"
PRETRAINED = Path(__file__).parents[1] / "agents" / "pretrained.npz"


@dataclass(frozen=True)
class Checkpoint:
    about: Mapping[str, Any]  # the sites that it was `trained_on`; its run's task, agent and so on
    weights: Arrays
    memory: Arrays  # the rest of the agent, such as its replay buffer
    progress: Mapping[str, Any]  # the run's findings and its graph

    def as_bytes(self) -> bytes:
        arrays = {
            "progress": packed(json.loads(without_query_tokens(json.dumps(self.progress)))),
            **{f"weights/{name}": each for name, each in self.weights.items()},
            **{f"memory/{name}": each for name, each in self.memory.items()},
        }
        return npz_bytes(self.about, arrays)


def read_checkpoint(path: Path) -> Checkpoint:
    """From the file, or from a run folder. It holds arrays and JSON, never pickled code."""
    path = path / CHECKPOINT if path.is_dir() else path
    try:
        about, stored = read_npz(path)
        weights, memory = (
            {name.removeprefix(part): stored[name] for name in stored if name.startswith(part)}
            for part in ("weights/", "memory/")
        )
        return Checkpoint(about, weights, memory, unpacked(stored["progress"]))
    except (
        OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile, zlib.error,
    ) as error:  # fmt: skip
        raise UsageError(
            f"{path} is not a checkpoint: name a run folder or its {CHECKPOINT}."
        ) from error
