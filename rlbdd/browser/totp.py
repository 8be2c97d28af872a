"""The codes of an authenticator app (RFC 6238), from the secret as people paste it."""

import base64
import hmac
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlsplit

from rlbdd.core.errors import UsageError

VARIABLE = "RLBDD_TOTP_SECRET"
_ALGORITHMS = ("sha1", "sha256", "sha512")
_SHORTEST_SECRET = 10  # letters
_LONGEST_PERIOD = 600


@dataclass(frozen=True)
class Totp:
    key: bytes = field(repr=False)
    digits: int = 6
    period: int = 30
    algorithm: str = "sha1"

    def step_at(self, seconds: float) -> int:
        return int(seconds // self.period)

    def code(self, step: int) -> str:
        digest = hmac.digest(self.key, step.to_bytes(8), self.algorithm)
        start = digest[-1] & 0xF
        number = int.from_bytes(digest[start : start + 4]) & 0x7FFFFFFF
        return f"{number % 10**self.digits:0{self.digits}}"


def _settings(pasted: str) -> dict[str, str]:
    if not pasted.strip().lower().startswith("otpauth://"):
        return {"secret": pasted}
    return {key.lower(): text for key, text in parse_qsl(pasted.strip().partition("?")[2])}


def _letters(secret: str) -> str:
    return re.sub(r"[\s=-]", "", secret).upper()


def spellings(pasted: str) -> list[str]:
    """As it was given, and as a site's page would show it."""
    secret = _settings(pasted).get("secret", "").strip()
    letters = _letters(secret)
    grouped = " ".join(re.findall(".{1,4}", letters))
    return [secret, letters, grouped] if len(letters) >= _SHORTEST_SECRET else []


def read_totp(pasted: str) -> Totp:
    stated = _settings(pasted)
    letters = _letters(stated.get("secret", ""))
    try:
        totp = Totp(
            base64.b32decode(letters + "=" * (-len(letters) % 8)),
            int(stated.get("digits", 6)),
            int(stated.get("period", 30)),
            stated.get("algorithm", "sha1").lower().replace("-", ""),
        )
        is_by_time = urlsplit(pasted.strip()).netloc.lower() in ("", "totp")
        is_usual = 4 <= totp.digits <= 10 and 0 < totp.period <= _LONGEST_PERIOD
        if is_by_time and is_usual and totp.algorithm in _ALGORITHMS and spellings(pasted):
            return totp
    except ValueError:  # its message may quote the secret
        pass
    raise UsageError(
        f"{VARIABLE} cannot be read: give the key that the site shows for an authenticator app "
        "(letters, and the digits 2 to 7), or its otpauth://totp/ address."
    )
