"""The back end for a Selenium Grid, or any other WebDriver server that offers BiDi."""

import json
import logging
import os
import re
import sys
from collections.abc import Iterator, Mapping
from typing import Any, Literal
from urllib.parse import quote, urlsplit

import websocket
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from urllib3.exceptions import HTTPError, ReadTimeoutError

from rlbdd.browser import end_session
from rlbdd.browser.bidi import Bidi
from rlbdd.browser.devtools import DevTools
from rlbdd.browser.end_session import CREDENTIALS, SESSION, authorization
from rlbdd.browser.launch import CHROME_FLAGS, CHROME_PREFERENCES, selenium_message
from rlbdd.browser.preferences import FIREFOX_ENVIRONMENT, FIREFOX_PREFERENCES
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import HIDDEN
from rlbdd.core.processes import Tether

BrowserName = Literal["chrome", "firefox", "edge"]
# The browser's name on a Grid, and the capability that holds its options.
_BROWSERS = {
    "chrome": ("chrome", "goog:chromeOptions"),
    "edge": ("MicrosoftEdge", "ms:edgeOptions"),
    "firefox": ("firefox", "moz:firefoxOptions"),
}


class Remote(Bidi):
    def __init__(
        self,
        url: str | None = None,
        name: BrowserName = "chrome",
        headless: bool = True,
        width: int = 1400,
        height: int = 900,
        timeout: float = 10.0,
        queue_timeout: float = 330.0,
        capabilities: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(width, height, timeout)
        if name not in _BROWSERS:
            raise UsageError(f"A Grid has no browser {name}: choose one of {', '.join(_BROWSERS)}.")
        self._url = _checked(url)
        self._queue_timeout = queue_timeout
        self._given = capabilities or {}
        self._wanted = _merged(_usual_capabilities(name, headless), self._given)

    def _connect(self) -> DevTools:
        if self._read_only and self._wanted["browserName"] == "firefox":
            raise UsageError(
                "Read-only mode cannot be kept in a Grid's Firefox, which sends the requests that "
                "we hold when its session ends: use browser.name=chrome, or browser=firefox."
            )
        session = self._new_session()
        self._tether = Tether(
            command=[sys.executable, "-I", "-S", end_session.__file__],
            variables={SESSION: f"{self._url}/session/{session.session_id}"},
        )
        told = session.capabilities
        chromium = told.get("chrome") or told.get("msedge") or {}
        self._profile = told.get("moz:profile") or chromium.get("userDataDir", "")
        reported = session.capabilities.get("webSocketUrl")
        if not isinstance(reported, str):
            self.close()
            raise UsageError(
                f"The Grid at {self._url} offers no WebDriver BiDi socket: "
                "use Selenium Grid 4 with a current browser and driver."
            )
        for candidate in socket_addresses(self._url, reported):
            is_grid = urlsplit(candidate).netloc == urlsplit(self._url).netloc
            try:
                return self._socket_at(candidate, authorization() if is_grid else None)
            except (OSError, ValueError, websocket.WebSocketException):
                continue
        self.close()
        raise UsageError(
            f"The BiDi socket of the Grid at {self._url} cannot be reached: let web sockets "
            "through any proxy in front of it, or start its nodes with --grid-url."
        )

    def _new_session(self) -> webdriver.Remote:
        # Its debugging lines quote the capabilities.
        logging.getLogger("selenium.webdriver.remote.remote_connection").setLevel(logging.INFO)
        options = ArgOptions()
        for name, capability in (self._wanted | self._capabilities).items():
            options.set_capability(name, capability)
        connection = ClientConfig(
            self._url,
            keep_alive=False,
            proxy=Proxy({"proxyType": ProxyType.DIRECT}),  # as the socket is
            timeout=max(round(self._queue_timeout), 1),
            init_args_for_pool_manager={"init_args_for_pool_manager": {"retries": False}},
        )
        if pair := os.environ.get(CREDENTIALS):
            connection.username, _, connection.password = pair.partition(":")
            if not (connection.username and connection.password):
                raise UsageError(f"{CREDENTIALS} cannot be read: set it to USER:PASSWORD.")
        try:
            session = webdriver.Remote(self._url, options=options, client_config=connection)
        except ReadTimeoutError:
            raise UsageError(
                f"The Grid at {self._url} gave no browser within {self._queue_timeout:.0f} s: "
                "free one of its slots, or raise browser.queue_timeout."
            ) from None
        except (HTTPError, OSError) as error:
            cause = getattr(error.__cause__, "strerror", None) or _cause(error, self._given)
            raise UsageError(
                f"The Grid at {self._url} does not answer ({cause}): "
                "start it, or correct browser.url."
            ) from None
        except WebDriverException as error:
            remedy = "check browser.url, browser.name and browser.capabilities"
            if "Authorization Required" in str(error):
                remedy = f"set {CREDENTIALS} to USER:PASSWORD"
            cause = _cause(error, self._given)
            raise UsageError(
                f"The Grid at {self._url} started no browser ({cause}): {remedy}."
            ) from None
        except (AttributeError, KeyError, TypeError, ValueError):  # Selenium trusts any answer
            session = None
        if not (session and session.session_id and session.capabilities):
            raise UsageError(f"{self._url} does not answer like a Grid: correct browser.url.")
        return session


def socket_addresses(grid: str, reported: str) -> list[str]:
    """Those to try. A Grid behind a proxy or in a container reports one that only it can reach."""
    own, theirs = urlsplit(grid), urlsplit(reported)
    secure = own.scheme == "https"
    prefix = own.path.removesuffix("/wd/hub")
    path = prefix + re.sub(r"^.*?(?=/session/)", "", theirs.path)
    through_grid = theirs._replace(scheme="wss" if secure else "ws", netloc=own.netloc, path=path)
    # The site's password passes over the socket, so HTTPS never falls back on a plain one.
    fallback = [reported] if theirs.scheme == "wss" or not secure else []
    return list(dict.fromkeys([through_grid.geturl(), *fallback]))


def _checked(url: str | None) -> str:
    """No message repeats the address, which may hold a secret."""
    if url and re.search(r"[@?]", url):
        raise UsageError(
            "The Grid's address is recorded, so it must hold no credentials or query: "
            f"remove them, and set {CREDENTIALS} to USER:PASSWORD."
        )
    try:
        parts = urlsplit(url or "")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts._replace(fragment="").geturl().rstrip("/")
    except ValueError:
        pass
    raise UsageError(
        "The Grid's address is missing or malformed: give it as browser.url=http://HOST:4444 "
        "(to behave, as -D grid=URL)."
    )


def _usual_capabilities(name: BrowserName, headless: bool) -> dict[str, Any]:
    options: dict[str, Any]
    if name == "firefox":
        options = {"args": ["-headless"] * headless, "prefs": FIREFOX_PREFERENCES}
        options["env"] = FIREFOX_ENVIRONMENT
    else:
        flags = [*CHROME_FLAGS, "--force-prefers-reduced-motion", *["--headless"] * headless]
        options = {"args": flags, "prefs": CHROME_PREFERENCES}
    browser, key = _BROWSERS[name]
    return {"browserName": browser, key: options}


def _merged(ours: Any, theirs: Any) -> Any:
    """Theirs add to our lists and tables, and replace anything else."""
    if isinstance(ours, Mapping) and isinstance(theirs, Mapping):
        return {**ours, **{key: _merged(ours.get(key), each) for key, each in theirs.items()}}
    return [*ours, *theirs] if isinstance(ours, list) and isinstance(theirs, list) else theirs


def _cause(error: Exception, capabilities: Mapping[str, Any]) -> str:
    """A Grid's error may quote what it was sent, and any capability may be a key."""
    text = selenium_message(error)
    signed = [each.removeprefix("Basic ") for each in authorization().values()]
    secrets = [*signed, *os.environ.get(CREDENTIALS, "").split(":", 1), *_values(capabilities)]
    forms = {
        form
        for each in filter(None, secrets)
        for form in (each, quote(each, safe=""), json.dumps(each)[1:-1], repr(each)[1:-1])
    }
    for form in sorted(forms, key=len, reverse=True):
        text = re.sub(rf"(?<![^\W_]){re.escape(form)}(?![^\W_])", HIDDEN, text)
    return " ".join(text.split())[:200]


def _values(given: object) -> Iterator[str]:
    if isinstance(given, Mapping | list | tuple):
        for each in given.values() if isinstance(given, Mapping) else given:
            yield from _values(each)
    elif not isinstance(given, bool | None):
        yield str(given)
