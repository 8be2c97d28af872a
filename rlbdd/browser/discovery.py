"""Find a browser and its driver."""

import logging
import os
import re
import shutil
from dataclasses import dataclass
from logging.handlers import BufferingHandler
from pathlib import Path

from rlbdd.core.cache import cache_folder
from rlbdd.core.console import warn
from rlbdd.core.errors import UsageError

# These have no window, start sooner and load pages faster.
HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
DRIVERS = ("chromedriver", "chromium.chromedriver")
FIREFOXES = ("firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox")


@dataclass(frozen=True)
class _Kind:
    name: str  # as Selenium Manager knows it
    title: str
    driver: str
    remedy: str


_CHROME = _Kind(
    "chrome",
    "Chrome or Chromium",
    "chromedriver",
    "install Chromium and its driver (Debian: apt-get install chromium chromium-driver)",
)
_FIREFOX = _Kind(
    "firefox",
    "Firefox",
    "geckodriver",
    "install Firefox (Debian: apt-get install firefox-esr) and geckodriver (conda-forge has it)",
)


def find_chrome(binary: str | None, driver: str | None, headless: bool) -> tuple[str, str]:
    """The paths of a browser and a driver.

    Each comes from its setting, else its environment variable, else PATH, else Selenium Manager.
    """
    binary, driver = installed_chrome(binary, driver, headless)
    if binary and driver:
        return binary, driver
    return _ask_selenium_manager(_CHROME, binary, driver)


def installed_chrome(
    binary: str | None = None, driver: str | None = None, headless: bool = True
) -> tuple[str | None, str | None]:
    """What `find_chrome` finds without Selenium Manager; None for whatever is missing."""
    browsers = (*HEADLESS_SHELLS, *BROWSERS) if headless else BROWSERS
    return (
        _named(binary, "browser.binary", "RLBDD_BROWSER") or _first_on_path(browsers),
        _named(driver, "browser.driver", "RLBDD_DRIVER") or _first_on_path(DRIVERS),
    )


def find_firefox(binary: str | None, driver: str | None) -> tuple[str, str]:
    """As `find_chrome`."""
    binary, driver = installed_firefox(binary, driver)
    if binary and driver:
        return binary, driver
    return _ask_selenium_manager(_FIREFOX, binary, driver)


def installed_firefox(
    binary: str | None = None, driver: str | None = None
) -> tuple[str | None, str | None]:
    drivers = ("geckodriver", str(geckodriver_folder() / "bin" / "geckodriver"))
    return (
        _named(binary, "browser.binary", "RLBDD_FIREFOX") or _first_on_path(FIREFOXES),
        _named(driver, "browser.driver", "RLBDD_GECKODRIVER") or _first_on_path(drivers),
    )


def geckodriver_folder() -> Path:
    """Where `scripts/setup` installs it."""
    return cache_folder() / "geckodriver"


def _named(value: str | None, setting: str, variable: str) -> str | None:
    source, name = (setting, value) if value else (variable, os.environ.get(variable))
    if not name:
        return None
    path = shutil.which(os.path.expanduser(name))  # noqa: PTH111 (Path would drop a leading ./)
    if not path:
        raise UsageError(
            f"{source}={name} is not a program that can be run: correct the path, or unset it."
        )
    return str(Path(path).absolute())


def _first_on_path(names: tuple[str, ...]) -> str | None:
    for name in names:
        path = shutil.which(name)
        if path and not _is_empty_snap_stub(Path(path)):
            return str(Path(path).absolute())
    return None


def _is_empty_snap_stub(program: Path) -> bool:
    """Ubuntu's browser packages hold only scripts that call a snap, which may not be there."""
    try:
        with program.open("rb") as file:
            head = file.read(4096)
    except OSError:
        return False
    snap = head.startswith(b"#!") and re.search(rb"/snap/bin/[\w.-]+", head)
    return bool(snap and not Path(snap.group().decode()).exists())


def _ask_selenium_manager(kind: _Kind, binary: str | None, driver: str | None) -> tuple[str, str]:
    from selenium.common import WebDriverException
    from selenium.webdriver.common.selenium_manager import SeleniumManager

    missing = kind.driver if binary else kind.title
    warn(f"No {missing} on PATH: asking Selenium Manager, which may download one.")
    arguments = ["--browser", kind.name]
    if binary:
        arguments += ["--browser-path", binary]
    elif not driver:
        # Any driver on PATH that was passed over above is a stub.
        arguments.append("--skip-driver-in-path")
    # Some failures come only as a logged warning beside an empty answer.
    log, warnings = logging.getLogger(SeleniumManager.__module__), BufferingHandler(capacity=1000)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    try:
        found = SeleniumManager().binary_paths(arguments)
    except WebDriverException as error:
        raise _not_found(kind, missing, error.msg or "") from error
    finally:
        log.removeHandler(warnings)
    paths = str(binary or found.get("browser_path")), str(driver or found.get("driver_path"))
    if not all(Path(path).is_file() for path in paths):
        said = [record.getMessage() for record in warnings.buffer]
        raise _not_found(kind, missing, said[-1] if said else "it named no such file")
    return paths


def _not_found(kind: _Kind, missing: str, report: str) -> UsageError:
    message = re.search(r"'message': (['\"])(.+?)\1", report)
    reason = " ".join((message.group(2) if message else report).split())[:160]
    return UsageError(
        f"No {missing} was found, and Selenium Manager could not get one ({reason}): "
        f"{kind.remedy}, or set browser.binary and browser.driver."
    )
