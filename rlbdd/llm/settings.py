"""The `model` and `review` settings. conf/config.yaml says what each key is for."""

import os
from pathlib import Path
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from rlbdd.errors import UsageError
from rlbdd.goal.task import Strict

Stage = Literal[
    "world", "navigation", "computing",
    "concretise", "predict", "choose",
    "orchestrator", "actor", "assertor",
    "briefing", "interaction", "report",
    "judge",
]  # fmt: skip


class Address(NamedTuple):
    url: str
    name: str
    key: str


class ModelSettings(Strict):
    url: str | None
    name: str | None
    stages: dict[Stage, str | None]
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

    def address(self) -> Address:
        """OPENAI_API_KEY goes only to the endpoint that it is meant for."""
        theirs = os.environ.get("OPENAI_BASE_URL", "")
        url = self.url or os.environ.get("RLBDD_MODEL_URL") or theirs
        name = self.name or os.environ.get("RLBDD_MODEL")
        if not url:
            raise UsageError(
                "No model endpoint is set: give model.url=URL and model.name=NAME, or set "
                "RLBDD_MODEL_URL and RLBDD_MODEL. Any OpenAI-compatible one will do, such as "
                "http://localhost:8080/v1; its key comes from RLBDD_MODEL_KEY."
            )
        _refuse_secrets_in(url)
        if not url.startswith(("http://", "https://")):
            raise UsageError(f"{url} is no model endpoint: write it as http://HOST:PORT/v1.")
        if not name:
            raise UsageError("No model is named: give model.name=NAME, or set RLBDD_MODEL.")
        is_theirs = url.rstrip("/") == (theirs or "https://api.openai.com/v1").rstrip("/")
        their_key = os.environ.get("OPENAI_API_KEY", "") if is_theirs else ""
        key = (os.environ.get("RLBDD_MODEL_KEY") or their_key).strip()
        if not (key.isascii() and key.isprintable()):
            raise UsageError("The model's key has a character that cannot be sent: set it again.")
        return Address(url, name, key)


def _refuse_secrets_in(url: str) -> None:
    try:
        parts = urlsplit(url)
    except ValueError:
        raise UsageError("model.url cannot be read: write it as http://HOST:PORT/v1.") from None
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
