"""checkpoint.npz: an agent's weights, and all that a killed run needs to go on."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rlbdd.core.errors import UsageError
from rlbdd.core.packing import packed, unpacked

FORMAT = 1
CHECKPOINT = "checkpoint.npz"
PRETRAINED = Path(__file__).parents[1] / "agents" / "pretrained.npz"
Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class Checkpoint:
    about: Mapping[str, Any]  # the sites that it was `trained_on`; its run's task, agent and so on
    weights: Arrays
    memory: Arrays  # the rest of the agent, such as its replay buffer
    progress: Mapping[str, Any]  # the run's findings and its graph

    def as_bytes(self) -> bytes:
        arrays: dict[str, Any] = {
            "about": packed({"format": FORMAT, **self.about}),
            "progress": packed(self.progress),
            **{f"weights/{name}": each for name, each in self.weights.items()},
            **{f"memory/{name}": each for name, each in self.memory.items()},
        }
        content = io.BytesIO()
        np.savez_compressed(content, **arrays)
        return content.getvalue()


def read_checkpoint(path: Path) -> Checkpoint:
    """From the file, or from a run folder. It holds arrays and JSON, never pickled code."""
    path = path / CHECKPOINT if path.is_dir() else path
    try:
        with np.load(path, allow_pickle=False) as stored:
            about = unpacked(stored["about"])
            if about["format"] > FORMAT:
                raise UsageError(
                    f"{path} is of format {about['format']}, from a later rlbdd: upgrade."
                )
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
