"""Starts Chrome or Chromium through Selenium, tied to this process."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException

from rlbdd.browser.discovery import find_chrome
from rlbdd.errors import UsageError
from rlbdd.processes import Tether

_FLAGS = (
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
    "--disable-features=BackForwardCache,AutofillServerCommunication,OptimizationHints,"
    "Translate,MediaRouter,PasswordLeakDetection,RenderDocument,IsolateSandboxedIframes",
    # Frames of other sites stay in the tab's process, where our script and guards reach them.
    "--disable-site-isolation-trials",
    # Without a screen, Chrome tells style sheets that there is no mouse.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,"
    "primaryPointerType=4,availablePointerTypes=4",
    # Chrome otherwise delays a page that navigates as often as an agent does.
    "--disable-ipc-flooding-protection",
)
_NO_PASSWORD_MANAGER = {
    "credentials_enable_service": False,
    "profile.password_manager_leak_detection": False,
    "autofill.profile_enabled": False,
    "autofill.credit_card_enabled": False,
}


def launch(
    binary: str | None, driver: str | None, headless: bool, arguments: Sequence[str]
) -> tuple[str, Tether]:
    """The DevTools address of the new browser's tab, and the tether that ends the browser."""
    binary, driver = find_chrome(binary, driver, headless)
    scratch = Path(tempfile.mkdtemp(prefix="rlbdd-browser-"))
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    options.add_experimental_option("prefs", _NO_PASSWORD_MANAGER)
    options.unhandled_prompt_behavior = "ignore"
    for flag in (*_FLAGS, *arguments):
        options.add_argument(flag)
    if headless:
        options.add_argument("--headless")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chrome will not start as root otherwise
    service = _TetheredService(driver, scratch)
    try:
        session = webdriver.Chrome(options=options, service=service)
        address = session.capabilities["goog:chromeOptions"]["debuggerAddress"]
        return f"ws://{address}/devtools/page/{session.current_window_handle}", service.tether
    except (WebDriverException, OSError) as error:
        service.tether.cut()
        cause = str(getattr(error, "msg", None) or error).split("; For documentation")[0]
        raise UsageError(
            f"The browser {binary} did not start ({cause[:300]}): name a matching pair with "
            "browser.binary=PATH and browser.driver=PATH."
        ) from error


class _TetheredService(webdriver.ChromeService):
    """The driver leads a process group that holds the browser too; only the tether ends it."""

    def __init__(self, driver: str, scratch: Path) -> None:
        environment = {**os.environ, "TMPDIR": str(scratch)}
        environment.pop("RLBDD_PASSWORD", None)
        super().__init__(driver, env=environment, popen_kw={"start_new_session": True})
        self._scratch = scratch
        self._tether: Tether | None = None

    @property
    def tether(self) -> Tether:
        self._tether = self._tether or Tether(folder=self._scratch)
        return self._tether

    def _start_process(self, path: str) -> None:
        super()._start_process(path)
        self._tether = Tether(self.process, folder=self._scratch)

    def stop(self) -> None:
        """Selenium calls this when its objects are collected, which is too early."""
