"""Addresses, with the parts that name one record folded away."""

import ipaddress
import re
from fnmatch import fnmatchcase
from functools import lru_cache
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

from rlbdd.core.errors import UsageError

# A digit, a code in capitals, or a hashed id's mixed case; "v1" and "step2" name a place.
_RECORD_ID = re.compile(
    r"(?![a-z]+\d$).*\d.*|[A-Z]{6,}|"
    # Two capitals may be words run together, unless one of those has no vowel.
    r"(?=(?:.*[A-Z]){3}|(?=(?:.+[A-Z]){2}).*[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]*(?![a-z]))"
    r"(?=.*[a-z])[A-Za-z]{8,}"
)
# Query keys that choose the page on sites with a single path.
_ROUTING_KEYS = {
    "page", "view", "action", "route", "module", "controller", "tab", "step", "r", "do",
}  # fmt: skip


def _split(url: str) -> SplitResult:
    try:
        return urlsplit(url)
    except ValueError:  # a page may link to anything
        return urlsplit("invalid:")


@lru_cache(maxsize=20_000)
def origin(url: str) -> str:
    parts = _split(url)
    default_port = {"http": ":80", "https": ":443"}.get(parts.scheme, "")
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(default_port)}"


def is_private(url: str) -> bool:
    """Whether its host, as it is written, is this machine or on a private network."""
    host = _split(url).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal"))


@lru_cache(maxsize=20_000)
def path_of(url: str) -> str:
    """Everything after the origin."""
    return _split(url)._replace(scheme="", netloc="").geturl() or "/"


@lru_cache(maxsize=20_000)
def place(url: str) -> str:
    """`/invoices/42/edit?sort=date` as `/invoices/*/edit`. A hash route is part of the place."""
    parts = _split(url)
    path = parts.path.rstrip("/") or "/"
    if parts.fragment.startswith(("/", "!")) or "/" in parts.fragment:
        path += "#" + re.split(r"[?;&]", parts.fragment)[0].rstrip("/")
    folded = "/".join(
        "*" if _RECORD_ID.fullmatch(unquote(part)) else part for part in path.split("/")
    )
    routing = [
        f"{key}={value}"
        for key, value in sorted(parse_qsl(parts.query))
        if key in _ROUTING_KEYS and (key == "step" or not _RECORD_ID.fullmatch(value))
    ]
    return folded + ("?" + "&".join(routing) if routing else "")


def url_matches(url: str, glob: str) -> bool:
    """The glob may cover the whole address or its path, with or without query and fragment."""
    glob = glob.replace("?", "[?]")  # in an address it starts the query
    forms = [url, path_of(url)]
    forms += [re.split(mark, form)[0] for form in forms for mark in ("#", r"\?", "[?#]")]
    return any(
        fnmatchcase(form.rstrip("/"), glob.rstrip("/")) or fnmatchcase(form, glob) for form in forms
    )


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(str(url))
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        shown = re.sub(r"^.*@|[?#].*", "…", str(url))  # those parts may hold a secret
        raise UsageError(f"{shown} is not a web address: write it as http://HOST:PORT/PATH.")
    if "@" in parts.netloc:
        raise UsageError(
            "The address holds a password or key, which would be recorded: "
            "remove it, and use --user and RLBDD_PASSWORD."
        )
    return url
