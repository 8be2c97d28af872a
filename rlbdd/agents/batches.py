"""Observations as learners keep them, and as batches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rlbdd.agents.base import Observation

_BUCKET = 64


class Features(NamedTuple):
    """An observation without its padding, at half precision."""

    page: NDArray[np.float16]  # [P]
    candidates: NDArray[np.float16]  # [n, C]
    prior: NDArray[np.float16]  # [n]

    @classmethod
    def of(cls, observation: Observation) -> "Features":
        count = int(observation["mask"].sum())
        return cls(
            observation["page"].astype(np.float16),
            observation["candidates"][:count].astype(np.float16),
            observation["prior"][:count].astype(np.float16),
        )


class PageBatch(NamedTuple):
    page: Any  # [B, P]
    candidates: Any  # [B, N, C]
    mask: Any  # [B, N]
    prior: Any  # [B, N]


def padded(pages: Sequence[Features], width: int) -> PageBatch:
    candidates = np.zeros((len(pages), width, pages[0].candidates.shape[1]), np.float16)
    mask = np.zeros((len(pages), width), bool)
    prior = np.zeros((len(pages), width), np.float32)
    for row, seen in enumerate(pages):
        prior[row, : len(seen.prior)] = seen.prior
        candidates[row, : len(seen.candidates)] = seen.candidates
        mask[row, : len(seen.candidates)] = True
    return PageBatch(np.stack([seen.page for seen in pages]), candidates, mask, prior)


def alone(observation: Observation) -> PageBatch:
    return padded([Features.of(observation)], len(observation["mask"]))


def bucket(count: int) -> int:
    """Each width of padding is compiled anew, so there are few."""
    return max(-(-count // _BUCKET), 1) * _BUCKET
