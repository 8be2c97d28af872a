"""Lets a person sign in, however the site does that, and saves the session."""

import sys
import threading
from contextlib import closing
from pathlib import Path

from rlbdd.browser.base import Browser, LoadFailed
from rlbdd.browser.saved import write_session
from rlbdd.browser.urls import origin
from rlbdd.core.console import say, warn
from rlbdd.core.errors import BrowserFault, UsageError


def _origins_visited(browser: Browser) -> list[str]:
    pages = (each for each in browser.happenings().requests if each.kind in ("document", "frame"))
    return list(dict.fromkeys(origin(each.url) for each in pages if each.url.startswith("http")))


def save_session(browser: Browser, url: str, path: Path) -> None:
    waiting = threading.Thread(target=sys.stdin.readline, daemon=True)
    with closing(browser):
        try:
            browser.clear()
            browser.open(url)
            say("Sign in in the browser window. When you are back on the site, press Enter here.")
            waiting.start()
            while waiting.is_alive():  # the browser's requests wait for our leave
                browser.script("nextChange", 100)
            browser.read(None)
            saved = browser.saved_session(also=_origins_visited(browser))
        except LoadFailed as error:
            raise UsageError(f"{url} does not answer ({error}): correct the address.") from None
        except BrowserFault:
            raise UsageError(
                "The browser was closed: leave it open until you press Enter."
            ) from None
    write_session(path, saved)
    for storage in (each for each in saved.origins if each.lostKeys):
        warn(f"{storage.origin} keeps a key that cannot be saved, so it may refuse this session.")
    say(f"Saved. Use it with --session {path}, and keep it as you would a password.")
