"""Asks before data is changed on a host that is not this machine."""

import ipaddress
import sys
from contextlib import suppress
from urllib.parse import urlsplit

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost" or host.endswith(".localhost")


def ask_consent(url: str, agreed: bool, doer: str, other_way: str = "a test instance") -> None:
    if is_loopback(url):
        return
    host, answer = urlsplit(url).hostname, ""
    warning = f"{host} is not this machine, and {doer} will create and change data there"
    if agreed:
        say(f"{warning}.", "yellow")
        return
    if not sys.stdin.isatty():
        raise UsageError(f"{warning}: agree with --yes, or use {other_way}.")
    with suppress(EOFError):
        answer = input(f"{warning}. Go on? [y/N] ")
    if answer.strip().lower() not in ("y", "yes"):
        raise UsageError(f"Nothing was sent to {host}: use {other_way}.")
