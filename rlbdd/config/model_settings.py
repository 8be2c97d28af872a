"""The `model` and `review` settings. conf/config.yaml says what each key is for."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from rlbdd.core.errors import UsageError
from rlbdd.core.schemas import Strict

ModelStage = Literal[
    "world", "navigation", "computing",
    "concretise", "predict", "choose",
    "orchestrator", "actor", "assertor",
    "briefing", "interaction", "report",
    "judge",
]  # fmt: skip


@dataclass(frozen=True)
class ModelAddress:
    url: str
    name: str

    @property
    def is_openai(self) -> bool:
        parts = urlsplit(self.url)
        return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")

    @property
    def takes_openai_variables(self) -> bool:
        """They are for the endpoint in OPENAI_BASE_URL, or without that for OpenAI's own."""
        theirs = os.environ.get("OPENAI_BASE_URL")
        return self.url.rstrip("/") == theirs.rstrip("/") if theirs else self.is_openai

    @property
    def key(self) -> str:
        theirs = os.environ.get("OPENAI_API_KEY", "") if self.takes_openai_variables else ""
        return (os.environ.get("RLBDD_MODEL_KEY") or theirs).strip()


class ModelSettings(Strict):
    url: str | None
    name: str | None
    stages: dict[ModelStage, str | None]
    images: bool
    temperature: NonNegativeFloat
    timeout: PositiveFloat
    retries: NonNegativeInt
    tokens: PositiveInt
    reply_tokens: PositiveInt
    page_letters: PositiveInt
    cache: str | None

    def recorded(self) -> dict[str, Any]:
        """Without how the model is reached, which may change while a study runs."""
        stated = self.model_dump(exclude={"url", "timeout", "retries", "cache"})
        stages = {stage: name for stage, name in self.stages.items() if name}
        return stated | {"name": self.name or os.environ.get("RLBDD_MODEL"), "stages": stages}

    def repeats(self, folder: Path) -> bool:
        """Whether the cache is that run folder's own."""
        return bool(self.cache) and Path(str(self.cache)).resolve().parent == folder.resolve()

    def address(self) -> ModelAddress:
        url = self.url or os.environ.get("RLBDD_MODEL_URL") or os.environ.get("OPENAI_BASE_URL")
        name = self.name or os.environ.get("RLBDD_MODEL")
        if not url:
            raise UsageError(
                "No model endpoint is set: give model.url=URL and model.name=NAME, or set "
                "RLBDD_MODEL_URL and RLBDD_MODEL. Any OpenAI-compatible one will do, such as "
                "http://localhost:8080/v1; its key comes from RLBDD_MODEL_KEY."
            )
        _check(url)
        if not name:
            raise UsageError("No model is named: give model.name=NAME, or set RLBDD_MODEL.")
        address = ModelAddress(url, name)
        if not (address.key.isascii() and address.key.isprintable()):
            raise UsageError("The model's key has a character that cannot be sent: set it again.")
        return address


def _check(url: str) -> None:
    """No message repeats the address, which may hold a secret."""
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise UsageError("model.url is no model endpoint: write it as http://HOST:PORT/v1.")
    if "@" in parts.netloc or parts.query:
        raise UsageError(
            "The model's address has a password or a query, which would be recorded: "
            "leave that out, and put the key in RLBDD_MODEL_KEY."
        )


class ReviewSettings(Strict):
    enabled: bool
    pages: PositiveInt
    together: PositiveInt
    bugs: str | None
