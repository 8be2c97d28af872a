"""Takes the secrets out of what a browser reports, before anything else sees it."""

import io
import json
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from rlbdd.browser.access import Access
from rlbdd.browser.page import Happenings, Request, Thrown
from rlbdd.browser.urls import path_of
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import (
    HIDDEN,
    NAMES_A_SECRET,
    PARAMETER,
    Secret,
    hidden,
    spans_of,
    tokens_in,
)

Patterns = list[re.Pattern[str]]
_OUR_WORDS = frozenset(
    {"role", "input_type", "region", "autocomplete", "cause"}
)  # keys of a reading
_LABELS = frozenset({
    "name", "lead", "shown", "icons", "beside", "unfolds", "hint", "test_id", "column", "section",
    "title", "subject",
})  # fmt: skip
_NAMED_ROLES = ("link", "button", "tab", "menuitem", "option", "checkbox", "radio", "switch")
_ADDRESSES = frozenset({"url", "href", "anchor", "sends_to", "frame"})
_SHORTEST_CUT, _SHORTEST_START = 39, 4  # the page script cuts no text shorter than that
_ADDRESSES_KEPT = 20_000


class Hider:
    """One browser's. `script` calls a function of its page script."""

    def __init__(self, script: Callable[..., Any]) -> None:
        self.access = Access()
        self._script = script
        self._shown: dict[Secret, re.Pattern[str]] = {}  # those that the last page showed
        self._captions: set[str] = set()  # what this site calls its password fields
        self._addresses: dict[str, str] = {}  # by their hidden form

    def page(self, answer: str) -> dict[str, Any]:
        """A reading of the page. Few show a secret, and only those pay for hiding it."""
        read: dict[str, Any] = json.loads(answer)
        fields = (each for each in read["elements"] if each.get("input_type") == "password")
        self._captions |= {each["name"].strip(" :*") for each in fields} - {""}
        self._shown = {}
        found = [each for each in self.access.secrets if each.anywhere.search(answer)]
        for secret in (each for each in found if spans_of(each.anywhere, answer)):
            if pattern := self._pattern_on(read, secret):
                self._shown[secret] = pattern
        if self._shown or self.access.hide(answer) != answer:
            read = self._without_secrets(read, "")
        return read

    def _pattern_on(self, read: dict[str, Any], secret: Secret) -> re.Pattern[str] | None:
        """A word of the site is hidden only on a page that gives it as a password or key."""
        if not secret.is_plain:
            return secret.anywhere
        # The others may be named by any text that is near.
        controls = [each["name"] for each in read["elements"] if each["role"] in _NAMED_ROLES]
        hints = (each.get(key, "") for each in read["elements"] for key in ("hint", "test_id"))
        labels = "\n".join([*read["subject"], *controls, *hints, *self._captions])
        fields = "\n".join(each.get("value", "") for each in read["elements"])
        shown = f"{read['text']}\n{labels}\n{fields}"
        is_told = self._names_a_secret(shown) and bool(self._told_spots(secret))
        figure = rf"^\W*{re.escape(secret.text)}\W*$"  # sums and comparisons need it
        is_a_figure = secret.text.isdecimal() and re.search(figure, read["clues"]["lines"], re.M)
        if not is_told and (is_a_figure or spans_of(secret.anywhere, labels)):
            self.access.site_words.add(secret.text)
        return secret.anywhere if is_told or not self.access.is_a_site_word(secret) else None

    def _names_a_secret(self, text: str) -> bool:
        return bool(NAMES_A_SECRET.search(text)) or any(each in text for each in self._captions)

    def _spots(self, patterns: Patterns) -> list[dict[str, Any]]:
        text = self._script("shownText") or ""
        spans = [span for each in patterns for span in spans_of(each, text)]
        return list(self._script("spotsAt", spans) or ()) if spans else []

    def _told_spots(self, secret: Secret) -> list[dict[str, Any]]:
        return [
            spot
            for spot in self._spots([secret.anywhere])
            if self._names_a_secret(spot["caption"])
            or self._names_a_secret(" ".join(spot["before"].split()[-2:]))
        ]

    def data(self, answer: str) -> Any:
        """Whatever else a script has read from the last page."""
        data = json.loads(answer)
        is_clean = not self._shown and self.access.hide(answer) == answer
        return data if is_clean else self._without_secrets(data, "")

    def _without_secrets(self, value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {name: self._without_secrets(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [self._without_secrets(each, key) for each in value]
        if not isinstance(value, str) or key in _OUR_WORDS:
            return value
        if key in _ADDRESSES or re.fullmatch(r"https?://\S+", value):
            return self.address(value)
        distinctive = [each.anywhere for each in self.access.secrets if not each.is_plain]
        return self._uncut(hidden(self.as_shown(value, key in _LABELS), distinctive))

    def as_shown(self, text: str, is_label: bool = False) -> str:
        """The text as a reading of the last page would have it, so that steps compare rightly."""
        stays = self.access.is_a_site_word if is_label else lambda _: False
        shown = self._shown.items()
        return hidden(text, (each.as_a_value if stays(each) else it for each, it in shown))

    def _uncut(self, text: str) -> str:
        """A long text may have been cut in the middle of a secret."""
        for secret in self._shown if len(text) >= _SHORTEST_CUT else ():
            for length in () if secret.is_plain else range(len(secret.text), _SHORTEST_START, -1):
                if text.endswith(secret.text[:length]):
                    return text[:-length] + HIDDEN
        return text

    def address(self, url: str) -> str:
        if (without := self.access.hide(url)) != url:
            if len(self._addresses) > _ADDRESSES_KEPT:
                self._addresses.clear()
            self._addresses[without] = url
        return without

    def restored(self, url: str) -> str:
        """The address that a hidden one stands for: one that was met, or else a start address's.

        A query's value that neither has is left out.
        """
        if HIDDEN not in url or url in self._addresses:
            return self._addresses.get(url, url)
        if not self.access.is_ours(url):
            return url
        for start in (self.access.url, *self.access.starts):
            for found in PARAMETER.finditer(start):
                for mark in "?&#;":
                    url = url.replace(f"{mark}{found[1]}={HIDDEN}", mark + found[0][1:])
            for token in (each.text for each in tokens_in(start) if each.key is None):
                before = self.access.hide(path_of(start).partition(token)[0])
                url = url.replace(before + HIDDEN, before + token)
        parts = urlsplit(url)
        if HIDDEN in parts.path:
            raise UsageError(
                f"{parts.path} had a token, which was not recorded: "
                "give the whole start address as the site's."
            )
        kept = [pair for pair in parts.query.split("&") if not pair.endswith(f"={HIDDEN}")]
        return parts._replace(query="&".join(kept)).geturl()

    def happenings(self, raw: Happenings) -> Happenings:
        hide = self.access.hide

        def request(sent: Request, with_body: bool = False) -> Request:
            body = hide(sent.body) if with_body else ""
            # A refusal may quote the token that it refuses.
            tokens = (it for it in tokens_in(sent.url) if it.key and not it.is_plain)
            error = sent.error and hidden(hide(sent.error), (it.anywhere for it in tokens))
            return replace(sent, url=self.address(sent.url), body=body, error=error)

        return Happenings(
            tuple(request(each, with_body=True) for each in raw.requests),
            tuple(Thrown(hide(each.message), hide(each.script_url)) for each in raw.exceptions),
            tuple(map(hide, raw.dialogs)),
            tuple(map(request, raw.blocked)),
            tuple(request(each, with_body=True) for each in raw.failed),
            tuple(replace(it, name=hide(it.name), text=hide(it.text)) for it in raw.downloads),
        )

    def screenshot(self, take: Callable[[], bytes]) -> bytes:
        """With each secret painted over, also if the page moves it while the picture is taken."""
        boxes = self._boxes()
        picture = take()
        if not (boxes := boxes + self._boxes()):
            return picture
        from PIL import Image, ImageDraw  # few runs need it

        image = Image.open(io.BytesIO(picture)).convert("RGB")
        width, height = image.size
        for left, top, right, bottom in boxes:
            edges = (left * width - 2, top * height - 2, right * width + 2, bottom * height + 2)
            ImageDraw.Draw(image).rectangle(edges, fill="#444")
        image.save(painted := io.BytesIO(), "JPEG", quality=55)
        return painted.getvalue()

    def _boxes(self) -> list[list[float]]:
        if not (access := self.access).secrets:
            return []
        spots = self._spots(access.patterns)
        for secret in filter(access.is_a_site_word, access.secrets):
            spots += self._told_spots(secret)
        return [box for spot in spots for box in spot["boxes"]]
