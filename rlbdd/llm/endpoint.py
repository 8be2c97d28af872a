"""One chat completion from an OpenAI-compatible endpoint, through the official SDK."""

import base64
import json
import math
import os
import ssl
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rlbdd.config.model_settings import ModelAddress, ModelSettings
from rlbdd.core.console import warn
from rlbdd.core.errors import ModelDown, UsageError
from rlbdd.core.privacy import Secret, hidden
from rlbdd.core.proxies import needs_no_proxy
from rlbdd.llm.privacy import SHORTEST_KEY
from rlbdd.llm.rejections import SHORTEN, Rejection

_TOO_MANY_IMAGES = "too many images"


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
    is_cut: bool = False  # by `model.reply_tokens`


@dataclass
class _Habits:
    """What requests have shown of one model."""

    refused: set[str] = field(default_factory=set)  # parameters
    images_taken: int = 0
    images_allowed: float = math.inf


class ChatClient:
    def __init__(self, address: ModelAddress, settings: ModelSettings, seed: int) -> None:
        self._address, self._settings, self._seed = address, settings, seed
        self._habits = defaultdict[str, _Habits](_Habits)  # by model
        self._client = _client(address, settings)

    def complete(self, question: Question) -> Completion:
        habits = self._habits[question.model]
        if not habits.images_allowed:
            question = replace(question, images=())
        if len(question.images) > habits.images_allowed:
            return Completion("", _TOO_MANY_IMAGES, 0, 0)
        try:
            reply = self._send(question)
        except Rejection as rejection:
            return self._after(rejection, question)
        habits.images_taken = max(habits.images_taken, len(question.images))
        return reply

    def _after(self, rejection: Rejection, question: Question) -> Completion:
        """Where its words do not tell what is wrong, asking for less does."""
        habits, images = self._habits[question.model], len(question.images)
        if rejection.refusal:
            return Completion("", rejection.refusal, 0, 0)
        if images and rejection.may_be_of_images:
            is_new = images > habits.images_taken
            if images > 1:  # the review then asks about fewer pages at a time
                habits.images_allowed = images - 1 if is_new else habits.images_allowed
                return Completion("", _TOO_MANY_IMAGES, 0, 0)
            reply = self.complete(replace(question, images=()))
            if is_new and not reply.refusal:
                habits.images_allowed = 0
                warn(f"{question.model} takes no images, so it gets the pages' text alone.")
            return reply
        if rejection.is_of_the_request:
            try:
                least = self._send(replace(question, role="Answer in JSON.", text="Be brief."))
            except Rejection:
                pass
            else:
                refusal = f"if it is too long, {SHORTEN}; it said {rejection}"
                return Completion("", refusal, least.prompt_tokens, least.reply_tokens)
        raise self._down(str(rejection), rejection.remedy) from None

    def _send(self, question: Question) -> Completion:
        """Again and again, while the endpoint names a parameter that can be left out."""
        refused = self._habits[question.model].refused
        while True:
            try:
                return self._read(self._post(self._request(question, refused)))
            except Rejection as rejection:
                if rejection.is_of_a_cut_reply:
                    return Completion("", "", 0, self._settings.reply_tokens, is_cut=True)
                sent = [name for name in rejection.parameters if name not in refused]
                if rejection.refusal or not sent:
                    raise
                refused.add(sent[0])

    def _post(self, request: dict[str, Any]) -> Any:
        """The SDK retries time-outs, 429s and 5xx, and honours Retry-After."""
        import openai

        try:
            return self._client.chat.completions.create(**request)
        except openai.APITimeoutError:
            seconds = self._settings.timeout
            raise self._down(f"no answer in {seconds:g} s", "raise model.timeout") from None
        except openai.APIConnectionError:
            raise self._down("no connection", "start it, or correct model.url") from None
        except openai.APIStatusError as error:
            raise Rejection(error.status_code, self._without_key(error.response.text)) from None
        except (openai.OpenAIError, json.JSONDecodeError):
            raise self._foreign() from None

    def _request(self, question: Question, refused: set[str]) -> dict[str, Any]:
        content: Any = question.text
        if question.images:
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

    def _read(self, answer: Any) -> Completion:
        """The SDK hands on whatever came, unchecked."""
        error = getattr(answer, "error", None)  # a router has sent 200 before its provider fails
        if isinstance(error, dict) and isinstance(error.get("code"), int):
            raise Rejection(error["code"], self._without_key(json.dumps(error)))
        try:
            choice = answer.choices[0]
            content, refusal = choice.message.content, choice.message.refusal
        except (AttributeError, IndexError, KeyError, TypeError):
            raise self._foreign() from None
        is_filtered = choice.finish_reason == "content_filter"
        counts = (getattr(answer.usage, f"{each}_tokens", 0) for each in ("prompt", "completion"))
        read, written = (max(each, 0) if isinstance(each, int) else 0 for each in counts)
        return Completion(
            self._without_key(content if isinstance(content, str) else ""),
            self._without_key(str(refusal or "its content filter" * is_filtered)),
            read,
            written,
            is_cut=choice.finish_reason == "length",
        )

    def _without_key(self, text: str) -> str:
        key = self._address.key
        return hidden(text, [Secret(key).anywhere]) if len(key) >= SHORTEST_KEY else text

    def _foreign(self) -> ModelDown:
        return self._down("its answer is no chat completion", "check that model.url ends in /v1")

    def _down(self, cause: str, remedy: str) -> ModelDown:
        return ModelDown(f"The model at {self._address.url} failed ({cause}): {remedy}.")


def _client(address: ModelAddress, settings: ModelSettings) -> Any:
    try:
        import openai
    except ImportError:
        raise UsageError(
            "Asking a model needs the extra `llm`: in the clone, run pip install '.[llm]'."
        ) from None
    key = address.key or "none"  # or the SDK would send OPENAI_API_KEY
    # The SDK sends any endpoint the headers that OpenAI's variables give.
    withheld = [] if address.is_openai else ["OpenAI-Organization", "OpenAI-Project"]
    own = {}
    if not address.takes_openai_variables:
        lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = (line.partition(":")[0].strip() for line in lines)
        withheld += [name for name in names if name.lower() != "authorization"]
        own = {"Authorization": f"Bearer {key}"}
    headers: dict[str, Any] = dict.fromkeys(withheld, openai.Omit()) | own
    direct = None
    # `no_proxy` has no ranges here, and macOS has proxies of its own.
    if needs_no_proxy(address.url):
        direct = openai.DefaultHttpxClient(trust_env=False, verify=ssl.create_default_context())
    try:
        return openai.OpenAI(
            base_url=address.url,
            api_key=key,
            timeout=settings.timeout,
            max_retries=settings.retries,
            default_headers=headers,
            http_client=direct,
        )
    except (ImportError, ValueError):  # its message may quote the proxy's password
        raise UsageError(
            "The model cannot be reached through the proxy in all_proxy, http_proxy or "
            "https_proxy: give it as http://HOST:PORT, or as socks5:// after pip install socksio."
        ) from None


def _image(jpeg: bytes) -> dict[str, Any]:
    url = "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    return {"type": "image_url", "image_url": {"url": url}}
