"""Replies by their questions, so that a run can be repeated with no model."""

import hashlib
import io
import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from PIL import Image
from pydantic import BaseModel, Field

from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, Format, read_stored_json
from rlbdd.core.output import writing_to
from rlbdd.core.whole_files import write_whole
from rlbdd.llm.endpoint import Completion, Question

_THUMBNAIL = (48, 30)
_SHADES_OF_A_CARET = 16


class _Stored(BaseModel):
    format: Format
    reply: Completion
    looks: list[Annotated[str, Field(pattern=r"^([0-9a-f]{2})+$")]]


def _read(path: Path) -> _Stored | None:
    try:
        return _Stored.model_validate(read_stored_json(path))
    except ValueError:
        return None  # absent or damaged: it is asked anew


class Cache:
    def __init__(self, own: Path, shared: str | None) -> None:
        """A run keeps its replies in its `own` folder, and also in a `shared` one."""
        self._folders = [own, *([Path(shared)] if shared else [])]
        self._times: Counter[str] = Counter()
        if shared and Path(shared).is_file():
            raise UsageError(f"model.cache={shared} is a file: name a folder.")

    def key_of(self, question: Question, text: str, *settings: object) -> str:
        """A question that is asked again in one run wants a new answer, so the key counts."""
        parts = [question.model, question.role, text, len(question.images), *settings]
        key = hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]
        self._times[key] += 1
        return f"{key}-{self._times[key]}"

    def get(self, key: str, question: Question) -> Completion | None:
        stored = filter(None, (_read(folder / f"{key}.json") for folder in self._folders))
        return next((it.reply for it in stored if _look_alike(it.looks, question.images)), None)

    def put(self, key: str, stage: str, question: Question, reply: Completion) -> None:
        about = {"format": FORMAT, "stage": stage, "model": question.model, "prompt": question.text}
        looks = [_thumbnail(each).hex() for each in question.images]
        content = json.dumps(about | {"reply": asdict(reply), "looks": looks}, indent=1)
        for folder in self._folders:
            if _read(folder / f"{key}.json"):
                continue  # though the page looked different: its own run needs it
            with writing_to(folder):
                write_whole(folder / f"{key}.json", content, writer=f".{os.getpid()}")


def _thumbnail(jpeg: bytes) -> bytes:
    with Image.open(io.BytesIO(jpeg)) as picture:
        return picture.convert("L").resize(_THUMBNAIL, Image.Resampling.BOX).tobytes()


def _look_alike(looks: Sequence[str], images: Sequence[bytes]) -> bool:
    """Screenshots are no part of the key, since a blinking caret would change it."""
    return all(
        abs(then - now) <= _SHADES_OF_A_CARET
        for look, image in zip(looks, images, strict=False)
        for then, now in zip(bytes.fromhex(look), _thumbnail(image), strict=False)
    )
