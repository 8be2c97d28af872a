"""A proxy that the environment names is for other machines: it never gets what is for this one."""

import os
from urllib.parse import urlsplit

from rlbdd.core.loopback import is_loopback

_PROXIES = {"http_proxy", "https_proxy", "all_proxy"}
# Clients differ in the forms that they understand, so these overlap.
_LOOPBACK = ("localhost", ".localhost", "127.0.0.1", "127.0.0.0/8", "0.0.0.0", "::1")


def spare_loopback() -> None:
    """Add loopback to `no_proxy`, which every HTTP client and child process reads."""
    if not _PROXIES & set(map(str.lower, os.environ)):
        return  # on macOS, a `no_proxy` alone would switch off the system's own proxy
    for name, twin in (("no_proxy", "NO_PROXY"), ("NO_PROXY", "no_proxy")):
        own = os.environ.get(name) or os.environ.get(twin, "")
        hosts = own.replace(",", " ").split()
        os.environ[name] = "*" if "*" in hosts else ",".join(dict.fromkeys([*hosts, *_LOOPBACK]))


def needs_no_proxy(url: str) -> bool:
    """A server may print its address as 0.0.0.0, which also leads to this machine."""
    return is_loopback(url) or urlsplit(url).hostname in ("0.0.0.0", "::")
