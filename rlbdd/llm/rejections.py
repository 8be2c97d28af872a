"""What an endpoint means when it turns a request away. Each words that in its own way."""

import re
from dataclasses import dataclass

# Endpoints differ in what they take. What one complains of is left out from then on.
_OPTIONAL = {
    "response_format": r"response.format|json.schema|structured output",
    "max_tokens": r"max_completion_tokens",
    "temperature": r"temperature",
    "seed": r"\bseed\b",
}
_TOO_LONG = r"context.(length|size|window)|too (long|large|many tokens)"
_REMEDIES = {
    401: "check RLBDD_MODEL_KEY",
    403: "check RLBDD_MODEL_KEY",
    404: "check model.name, and that model.url ends as its /v1 does",
    429: "try later, or raise model.retries",
}
SHORTEN = "lower model.page_letters or model.reply_tokens"


@dataclass
class Rejection(Exception):
    status: int
    said: str

    def __str__(self) -> str:
        return f"{self.status}: {' '.join(self.said.split())[:200]}"

    @property
    def remedy(self) -> str:
        return _REMEDIES.get(self.status, "see its log")

    @property
    def is_of_the_request(self) -> bool:
        return self.status in (400, 415, 422)

    @property
    def is_of_a_cut_reply(self) -> bool:
        """An endpoint that checks replies against the schema hands on no half of one."""
        return self._says("tokens reached before", 400)

    @property
    def may_be_of_images(self) -> bool:
        """Many name no image: they want the content as a string, or find no route for it."""
        is_named = self._says("image|vision|multimodal", 500)
        return is_named or self.is_of_the_request or self.status == 404

    @property
    def parameters(self) -> list[str]:
        return [name for name, words in _OPTIONAL.items() if self._says(words, 400, 422, 500)]

    @property
    def refusal(self) -> str:
        """Why the endpoint will not take this one question, if it says that plainly."""
        is_over_a_rate = self._says("too large", 429)  # more than a whole minute's tokens
        if self.status == 413 or is_over_a_rate or self._says(_TOO_LONG, 400, 422, 500):
            return f"it is too long: {SHORTEN}"
        return "its content filter" * self._says(r"content.(filter|policy)", 400)

    def _says(self, words: str, *statuses: int) -> bool:
        return self.status in statuses and bool(re.search(words, self.said, re.IGNORECASE))
