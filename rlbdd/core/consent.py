"""Asks before data is changed on a host that is not this machine."""

import sys
from contextlib import suppress
from urllib.parse import urlsplit

from rlbdd.core.console import say
from rlbdd.core.errors import UsageError
from rlbdd.core.loopback import is_loopback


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
