"""One chat completion from an OpenAI-compatible endpoint, through the official SDK."""

import base64
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rlbdd.browser.access import HIDDEN
from rlbdd.console import warn
from rlbdd.errors import UsageError
from rlbdd.llm.errors import ModelDown
from rlbdd.llm.privacy import SHORTEST_KEY
from rlbdd.llm.settings import Address, ModelSettings

# Endpoints differ in what they take. What one complains of is left out from then on.
_OPTIONAL = {
    "response_format": r"response.format|json.schema|structured output",
    "max_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "seed": r"\bseed\b",
    "images": r"image|vision|multimodal",
}
_TOO_LONG = re.compile(r"context.(length|size|window)|too (long|large|many tokens)", re.IGNORECASE)
_REMEDIES = {
    401: "check RLBDD_MODEL_KEY",
    403: "check RLBDD_MODEL_KEY",
    404: "check model.name, and that model.url ends as its /v1 does",
    429: "try later, or raise model.retries",
}


@dataclass(frozen=True)
class Question:
    model: str
    role: str  # our instructions
    text: str
    images: Sequence[bytes]
    schema: Mapping[str, Any]


@dataclass(frozen=True)
class Completion:
    content: str
    refusal: str
    prompt_tokens: int  # 0 where the endpoint does not count
    reply_tokens: int


class Endpoint:
    def __init__(self, address: Address, settings: ModelSettings, seed: int) -> None:
        try:
            import openai
        except ImportError:
            raise UsageError(
                "Asking a model needs the extra `llm`: in the clone, run pip install '.[llm]'."
            ) from None
        self._address, self._settings, self._seed = address, settings, seed
        self._refused = defaultdict[str, set[str]](set)  # by model
        self._client = openai.OpenAI(
            base_url=address.url,
            api_key=address.key or "none",  # or the SDK would send OPENAI_API_KEY
            timeout=settings.timeout,
            max_retries=settings.retries,
        )

    def complete(self, question: Question) -> Completion:
        """The SDK retries time-outs, 429s and 5xx, and honours Retry-After."""
        import openai

        while True:
            try:
                return self._read(self._client.chat.completions.create(**self._request(question)))
            except openai.APITimeoutError:
                seconds = self._settings.timeout
                raise self._down(f"no answer in {seconds:g} s", "raise model.timeout") from None
            except openai.APIConnectionError:
                raise self._down("no connection", "start it, or correct model.url") from None
            except openai.APIStatusError as error:
                said = self._without_key(error.response.text)
                if refusal := _refusal_in(question, error.status_code, said):
                    return Completion("", refusal, 0, 0)
                self._adapt(question, error.status_code, said)
            except (openai.OpenAIError, json.JSONDecodeError):
                raise self._foreign() from None

    def _request(self, question: Question) -> dict[str, Any]:
        refused = self._refused[question.model]
        content: Any = question.text
        if question.images and "images" not in refused:
            content = [*map(_image, question.images), {"type": "text", "text": question.text}]
        shape = {"name": "reply", "schema": question.schema, "strict": True}
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        request = {
            "model": question.model,
            "messages": [
                {"role": "system", "content": question.role},
                {"role": "user", "content": content},
            ],
            "response_format": {"type": "json_schema", "json_schema": shape},
            "temperature": self._settings.temperature,
            "seed": self._seed,
            limit: self._settings.reply_tokens,
        }
        return {key: value for key, value in request.items() if key not in refused}

    def _adapt(self, question: Question, status: int, said: str) -> None:
        """Returns only if the next request will differ."""
        refused = self._refused[question.model]
        for name, complaint in _OPTIONAL.items() if status in (400, 422, 500) else ():
            is_sent = name not in refused and (name != "images" or question.images)
            if is_sent and re.search(complaint, said, re.IGNORECASE):
                refused.add(name)
                if name == "images":
                    warn(f"{question.model} takes no images, so it gets the pages' text alone.")
                return
        remedy = _REMEDIES.get(status, "see its log")
        raise self._down(f"{status}: {' '.join(said.split())[:200]}", remedy)

    def _read(self, answer: Any) -> Completion:
        """The SDK hands on whatever came, unchecked."""
        try:
            choice = answer.choices[0]
            content, refusal = choice.message.content, choice.message.refusal
        except (AttributeError, IndexError, KeyError, TypeError):
            raise self._foreign() from None
        is_filtered = choice.finish_reason == "content_filter"
        counts = (getattr(answer.usage, f"{each}_tokens", 0) for each in ("prompt", "completion"))
        return Completion(
            self._without_key(content if isinstance(content, str) else ""),
            self._without_key(str(refusal or "its content filter" * is_filtered)),
            *(max(each, 0) if isinstance(each, int) else 0 for each in counts),
        )

    def _without_key(self, text: str) -> str:
        key = self._address.key
        return text.replace(key, HIDDEN) if len(key) >= SHORTEST_KEY else text

    def _foreign(self) -> ModelDown:
        return self._down("its answer is no chat completion", "check that model.url ends in /v1")

    def _down(self, cause: str, remedy: str) -> ModelDown:
        return ModelDown(f"The model at {self._address.url} failed ({cause}): {remedy}.")


def _refusal_in(question: Question, status: int, said: str) -> str:
    """Why the endpoint will not take this one question, though it may take others."""
    if status == 413 or (status in (400, 500) and _TOO_LONG.search(said)):
        return "it is too long: lower model.page_letters or model.reply_tokens"
    if status == 400 and re.search(r"content.(filter|policy)", said):
        return "its content filter"
    is_a_limit = status in (400, 422) and re.search(r"(?i)at most|too many|maximum|limit", said)
    return "too many images" if is_a_limit and "image" in said and question.images[1:] else ""


def _image(jpeg: bytes) -> dict[str, Any]:
    url = "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    return {"type": "image_url", "image_url": {"url": url}}
