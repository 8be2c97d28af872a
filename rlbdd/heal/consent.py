"""Asks before healing explores a host that is not this machine."""

import sys
from contextlib import suppress
from urllib.parse import urlsplit

from rlbdd.console import say
from rlbdd.errors import UsageError
from rlbdd.run.preflight import is_loopback


def ask_consent(url: str, agreed: bool) -> None:
    if is_loopback(url):
        return
    host, answer = urlsplit(url).hostname, ""
    warning = f"{host} is not this machine, and healing will create and change data there"
    if agreed:
        say(f"{warning}.", "yellow")
        return
    with suppress(EOFError):
        answer = input(f"{warning}. Go on? [y/N] ") if sys.stdin.isatty() else ""
    if answer.strip().lower() not in ("y", "yes"):
        raise UsageError(f"{warning}: agree with --yes, or use a test instance.")
