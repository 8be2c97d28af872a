"""What it takes to get into a site, and keeping those secrets out of all that is recorded."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote, quote_plus

from rlbdd.browser.saved import SavedSession
from rlbdd.browser.urls import origin

HIDDEN = "********"
_DISTINCTIVE_LENGTH = 6


@dataclass(frozen=True)
class Access:
    url: str = ""
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    insecure: bool = False  # accept self-signed certificates
    saved: SavedSession | None = field(default=None, repr=False)

    def is_ours(self, url: str) -> bool:
        """Headers and HTTP credentials go to the site alone, also if it moves to HTTPS."""
        return origin(url) in (origin(self.url), origin(self.url).replace("http:", "https:"))

    def hide(self, text: str) -> str:
        return self._secret.sub(HIDDEN, text) if self._secret else text

    @cached_property
    def _secret(self) -> re.Pattern[str] | None:
        """A password that is a plain word, like "admin", is hidden only as a query's value."""
        if not (password := self.password):
            return None
        forms = {password, quote(password, safe=""), quote_plus(password), quote(password)}
        forms.add(json.dumps(password, ensure_ascii=False)[1:-1])
        either = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
        is_word = password.isalpha() and password[1:].islower()
        public = password in f"{self.user} {self.url}"
        if len(password) < _DISTINCTIVE_LENGTH or is_word or public:
            return re.compile(rf"(?<=[?&\w]=)(?:{either})(?=[&#\"\\]|$)")
        return re.compile(either)
