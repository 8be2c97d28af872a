"""Starts a browser on this machine through Selenium, tied to this process."""

import os
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.service import Service

from rlbdd.browser.discovery import find_chrome, find_firefox
from rlbdd.browser.preferences import FIREFOX_ENVIRONMENT, FIREFOX_PREFERENCES, Preference
from rlbdd.core.errors import UsageError
from rlbdd.core.processes import Tether
from rlbdd.core.proxies import spare_loopback

CHROME_FLAGS = (
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--lang=en-US",
    # The browser calls nobody but the site.
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-breakpad",
    "--no-pings",
    # Two services have no switch, so they get an address that leads nowhere.
    "--component-updater=url-source=data:,",
    '--gaia-config-contents={"urls":{"list_accounts_url":{"url":"data:,"}}}',
    "--disable-features=BackForwardCache,AutofillServerCommunication,OptimizationHints,"
    "NetworkTimeServiceQuerying,Translate,MediaRouter,PasswordLeakDetection,RenderDocument,"
    "IsolateSandboxedIframes",
    # Frames of other sites stay in the tab's process, where our script and guards reach them.
    "--disable-site-isolation-trials",
    # Without a screen, Chrome tells style sheets that there is no mouse.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,"
    "primaryPointerType=4,availablePointerTypes=4",
    # Chrome otherwise delays a page that navigates as often as an agent does.
    "--disable-ipc-flooding-protection",
    "--disable-smooth-scrolling",  # or a click may land on a row that is gliding past
)
CHROME_PREFERENCES = {
    "credentials_enable_service": False,
    "profile.password_manager_leak_detection": False,
    "plugins.always_open_pdf_externally": True,  # a download, as in a headless shell
    "autofill.profile_enabled": False,
    "autofill.credit_card_enabled": False,
}
_PRIVATE = ("RLBDD_", "OPENAI_", "MLFLOW_")  # variables that start so may hold secrets


def launch_chrome(
    binary: str | None, driver: str | None, headless: bool, arguments: Sequence[str]
) -> tuple[str, Tether]:
    """The DevTools address of a new Chrome's tab, and the tether that ends the browser."""
    binary, driver = find_chrome(binary, driver, headless)
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    options.add_experimental_option("prefs", CHROME_PREFERENCES)
    options.unhandled_prompt_behavior = "ignore"
    for flag in (*CHROME_FLAGS, *arguments):
        options.add_argument(flag)
    if headless:
        options.add_argument("--headless")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chrome will not start as root otherwise
    service = _ChromeService(driver)
    with _starting(binary, service, headless):
        session = webdriver.Chrome(options=options, service=service)
        address = session.capabilities["goog:chromeOptions"]["debuggerAddress"]
        return f"ws://{address}/devtools/page/{session.current_window_handle}", service.tether


def launch_firefox(
    binary: str | None,
    driver: str | None,
    headless: bool,
    arguments: Sequence[str],
    preferences: Mapping[str, Preference],
    capabilities: Mapping[str, object],
) -> tuple[str, Tether]:
    """The BiDi address of a new Firefox, and the tether that ends it."""
    binary, driver = find_firefox(binary, driver)
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    for name, capability in capabilities.items():
        options.set_capability(name, capability)
    for name, value in {**FIREFOX_PREFERENCES, **preferences}.items():
        options.set_preference(name, value)
    for flag in (*arguments, *(["-headless"] if headless else [])):
        options.add_argument(flag)
    service = _FirefoxService(driver)
    with _starting(binary, service, headless):
        session = webdriver.Firefox(options=options, service=service)
        return session.capabilities["webSocketUrl"], service.tether


@contextmanager
def _starting(binary: str, service: "_Tethered", headless: bool) -> Iterator[None]:
    try:
        yield
    except (WebDriverException, OSError) as error:
        service.tether.cut()
        cause = selenium_message(error)
        remedy = "name a matching pair with browser.binary=PATH and browser.driver=PATH"
        if not headless and has_no_screen():
            remedy = "a visible browser needs a screen, so set DISPLAY or browser.headless=true"
        raise UsageError(
            f"The browser {binary} did not start ({cause[:300]}): {remedy}."
        ) from error


def selenium_message(error: Exception) -> str:
    """Without the stack trace, or the link to Selenium's manual."""
    return str(getattr(error, "msg", None) or error).split("; For documentation")[0]


def has_no_screen() -> bool:
    return sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)


class _Tethered(Service):
    """The driver leads a process group that holds the browser too; only the tether ends it."""

    def __init__(self, driver: str) -> None:
        spare_loopback()  # a program may have named a proxy since it imported us
        self._scratch = Path(tempfile.mkdtemp(prefix="rlbdd-browser-"))
        self._tether: Tether | None = None
        super().__init__(driver, env=self._environment(), popen_kw={"start_new_session": True})

    def _environment(self) -> dict[str, str]:
        kept = {name: text for name, text in os.environ.items() if not name.startswith(_PRIVATE)}
        return kept | {"TMPDIR": str(self._scratch)}

    @property
    def tether(self) -> Tether:
        self._tether = self._tether or Tether(folder=self._scratch)
        return self._tether

    def _start_process(self, path: str) -> None:
        super()._start_process(path)
        if self.process.stdin:
            self.process.stdin.close()  # Selenium's `stop` would
        self._tether = Tether(self.process, folder=self._scratch)

    def stop(self) -> None:
        """Selenium calls this when its objects are collected, which is too early."""


class _ChromeService(_Tethered, webdriver.ChromeService):
    pass


class _FirefoxService(_Tethered, webdriver.FirefoxService):
    def _environment(self) -> dict[str, str]:
        """Firefox writes in the home folder, whatever its profile, so it gets its own."""
        home = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"), str(self._scratch))
        screen_key = {"XAUTHORITY": str(Path.home() / ".Xauthority")}
        return screen_key | super()._environment() | home | FIREFOX_ENVIRONMENT
