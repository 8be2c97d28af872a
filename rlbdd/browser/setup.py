"""A session from plain settings, for behave and the commands that do without Hydra."""

import argparse
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from rlbdd.browser.access import Access, all_headers
from rlbdd.browser.base import Browser
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.firefox import Firefox
from rlbdd.browser.pace import Pace
from rlbdd.browser.remote import Remote
from rlbdd.browser.saved import read_session
from rlbdd.browser.session import Session
from rlbdd.core.flags import given_headers


@dataclass(frozen=True)
class Setup:
    url: str = field(repr=False)
    browser: Literal["chrome", "firefox", "edge"] = "chrome"  # Edge is for a Grid alone
    remote: bool = False
    grid: str | None = None
    capabilities: Mapping[str, Any] = field(default_factory=dict, repr=False)
    headless: bool = True
    binary: str | None = None
    driver: str | None = None
    timeout: float = 10.0
    rate: float | None = None
    saved_session: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    insecure: bool = False

    @classmethod
    def from_flags(cls, url: str, options: argparse.Namespace) -> "Setup":
        return cls(
            url=url,
            browser=options.browser,
            remote=bool(options.grid),
            grid=options.grid,
            headless=not options.visible,
            timeout=options.timeout,
            rate=options.rate,
            saved_session=options.session,
            headers=given_headers(options),
            insecure=options.insecure,
        )

    def session(self, guarded: bool = True) -> Session:
        """The caller closes its browser."""
        saved = read_session(Path(self.saved_session)) if self.saved_session else None
        browser = self._browser()
        browser.may_be_guarded = guarded
        password = os.environ.get("RLBDD_PASSWORD")
        headers = all_headers(self.headers)
        browser.access = Access(self.url, None, password, headers, self.insecure, saved)
        return Session(browser, Pace(self.rate))

    def _browser(self) -> Browser:
        if self.remote:
            wanted = dict(self.capabilities)
            return Remote(
                self.grid, self.browser, self.headless, timeout=self.timeout, capabilities=wanted
            )
        local = Chrome if self.browser == "chrome" else Firefox
        return local(self.headless, self.binary, self.driver, timeout=self.timeout)
