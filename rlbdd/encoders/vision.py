"""Pixels: the screenshot in small, and each candidate's patch of it, for a CNN to learn from."""

import io
from typing import TYPE_CHECKING, Annotated

import numpy as np
from PIL import Image
from pydantic import Field, PositiveInt

from rlbdd.browser.page import Box
from rlbdd.encoders.base import KINDS, Floats, feature_kind
from rlbdd.maze.view import View

if TYPE_CHECKING:
    from rlbdd.encoders.cnn import Cnn
    from rlbdd.encoders.layers import Layers

Side = Annotated[int, Field(ge=8)]  # what the two convolutions span
_PLACE = 5  # whether it is in the window, and its four edges


def _pixels(image: Image.Image, size: tuple[int, int], box: Box = (0, 0, 1, 1)) -> Floats:
    left, top, right, bottom = box
    region = (left * image.width, top * image.height, right * image.width, bottom * image.height)
    small = image.resize(size, Image.Resampling.BOX, region)
    return (np.asarray(small, np.float32).ravel() / 127.5 - 1).astype(np.float32)


class VisionEncoder:
    """A candidate is its patch, its place and its kind: no word or role of the page is read."""

    def __init__(
        self, width: Side = 96, height: Side = 64, patch: Side = 16, channels: PositiveInt = 16
    ) -> None:
        self._size, self._patch, self._channels = (width, height), patch, channels
        self.page_size = width * height * 3
        self.candidate_size = patch * patch * 3 + _PLACE + len(KINDS)

    def encode(self, view: View) -> tuple[Floats, Floats]:
        screen = view.screen()
        image = Image.open(io.BytesIO(screen.jpeg)).convert("RGB")
        rows = np.zeros((len(view.candidates), self.candidate_size), np.float32)
        for row, candidate in zip(rows, view.candidates, strict=True):
            row[KINDS.index(feature_kind(candidate)) - len(KINDS)] = 1
            if candidate.element and (box := screen.boxes.get(candidate.element.ref)):
                row[: -len(KINDS)] = np.append(_pixels(image, (self._patch,) * 2, box), (1, *box))
        return _pixels(image, self._size), rows

    def network(self, layers: "Layers") -> "Cnn":
        from rlbdd.encoders.cnn import Cnn

        return Cnn(self._size, self._patch, _PLACE + len(KINDS), self._channels, layers)
