"""Asks before a case acts on a host that is not this machine."""

import ipaddress
import sys
from contextlib import suppress
from urllib.parse import urlsplit

from rlbdd.errors import UsageError


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost" or host.endswith(".localhost")


def ask_consent(url: str, agreed: bool) -> None:
    if agreed or is_loopback(url):
        return
    warning = f"{urlsplit(url).hostname} is not this machine, and the case may change data there"
    with suppress(EOFError):
        if sys.stdin.isatty() and input(f"{warning}. Go on? [y/N] ").strip().lower() in (
            "y",
            "yes",
        ):
            return
    raise UsageError(f"{warning}: agree with --yes, or use a test instance.")
