"""What it takes to get into a site, and which of that is secret."""

import base64
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rlbdd.browser import totp
from rlbdd.browser.saved import SavedSession
from rlbdd.browser.urls import origin
from rlbdd.core import privacy
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import Secret, is_plain_word, looks_random, tokens_in
from rlbdd.language.words import mentions

# Every site has these, as a word or a figure.
_EVERYWHERE = re.compile(r".{1,2}|\d{3}|true|false|null|yes", re.IGNORECASE | re.DOTALL)


def all_headers(given: Mapping[str, str]) -> dict[str, str]:
    """Those of RLBDD_HEADERS, which no list of processes shows, with these laid over them."""
    headers = {}
    for line in filter(str.strip, os.environ.get("RLBDD_HEADERS", "").splitlines()):
        if not (found := re.fullmatch(r"([\w-]+) *:([ -~]*)", line.strip(), re.ASCII)):
            raise UsageError(
                "RLBDD_HEADERS cannot be read: write NAME: VALUE on each line, in ASCII."
            )
        headers[found[1]] = found[2].strip()
    replaced = set(map(str.lower, given))
    return {name: it for name, it in headers.items() if name.lower() not in replaced} | dict(given)


def _is_a_key(text: str) -> bool:
    """Unlike a header's value such as "acme-corp", which addresses may well hold."""
    return looks_random(text) or bool(re.fullmatch(r"(?=.*\d|.{24})[\w.~+-]{12,}", text))


@dataclass(frozen=True)
class Access:
    url: str = field(default="", repr=False)
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    insecure: bool = False  # accept self-signed certificates
    saved: SavedSession | None = field(default=None, repr=False)
    others: tuple[str, ...] = field(default=(), repr=False)  # further passwords
    starts: tuple[str, ...] = field(default=(), repr=False)  # further start addresses
    public: str = field(default="", repr=False)  # what the user has said openly, such as a goal
    totp_secret: str = field(default_factory=lambda: os.environ.get(totp.VARIABLE, ""), repr=False)
    # The secrets that pages have shown to be the site's own words too.
    site_words: set[str] = field(default_factory=set, repr=False, compare=False)

    def __post_init__(self) -> None:
        privacy.keep_out(self.secrets)

    def is_ours(self, url: str) -> bool:
        """Headers and HTTP credentials go to the site alone, also if it moves to HTTPS."""
        return origin(url) in (origin(self.url), origin(self.url).replace("http:", "https:"))

    def hide(self, text: str) -> str:
        """A secret that is also a word of the site, like "admin", is hidden only as a value."""
        return privacy.hidden(text, self.patterns)

    @property
    def patterns(self) -> list[re.Pattern[str]]:
        worded = [each.anywhere for each in self.secrets if not self.is_a_site_word(each)]
        return worded + [each.as_a_value for each in self.secrets if each.is_plain]

    def note_said(self, text: str) -> bool:
        """A step that looks for a word takes it for the site's. Whether that is news."""
        words = (each for each in self.secrets if each.is_plain and each.text not in self.others)
        said = {each.text for each in words if mentions(text, each.text)} - self.site_words
        self.site_words.update(said)
        return bool(said)

    def is_a_site_word(self, secret: Secret) -> bool:
        return secret.is_plain and (secret.text in self.site_words or secret.text in self._open)

    @cached_property
    def secrets(self) -> list[Secret]:
        """The longest first, since one may hold another."""
        found = [token for each in (self.url, *self.starts) for token in tokens_in(each)]
        said = privacy.hidden(f"{self.user} {self.url}", (each.anywhere for each in found))
        for password in filter(None, (self.password, *self.others)):
            found.append(Secret(password, is_plain_word(password) or password in said, key=""))
        found += map(Secret, totp.spellings(self.totp_secret))
        if self.user and self.password:  # as HTTP authentication sends them
            pair = f"{self.user}:{self.password}".encode(errors="replace")
            found.append(Secret(base64.b64encode(pair).decode()))
        for value in filter(None, self.headers.values()):
            found.append(Secret(value, not _is_a_key(value) or value in said))
            for part in re.split(r"[\s;,=]", value):  # "Bearer KEY", and a cookie's values
                is_key = _is_a_key(part) or value.partition(" ")[2] == part != ""
                found += [Secret(part, not _is_a_key(part))] * (is_key and part not in said)
        cookies = [each.value for each in self.saved.cookies if each.httpOnly] if self.saved else []
        found += [Secret(value) for value in cookies if looks_random(value)]
        return sorted(dict.fromkeys(found), key=lambda each: -len(each.text))

    @cached_property
    def _open(self) -> set[str]:
        """The plain secrets that stand in what is recorded anyway."""
        said = f"{self.user or ''} {self.url.partition('?')[0].partition('#')[0]} {self.public}"
        return {
            each.text
            for each in self.secrets
            if _EVERYWHERE.fullmatch(each.text)
            or re.search(rf"(?<![^\W_]){re.escape(each.text)}(?![^\W_])", said, re.IGNORECASE)
        }
