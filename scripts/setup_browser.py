"""Print the Debian packages that would supply the missing browser or driver, if any.

For a missing geckodriver, which Debian lacks, a second line names the folder to install it in.
The arguments are a run's KEY=VALUE settings. The search is the one that a run makes.
"""

import sys
from pathlib import Path

from rlbdd.browser.discovery import geckodriver_folder, installed_chrome, installed_firefox
from rlbdd.core.errors import UsageError


def report(arguments: list[str]) -> None:
    pairs = (argument.lstrip("+").partition("=") for argument in arguments)
    settings = {key: value.strip("'\"") for key, _, value in pairs if value != "null"}
    kind = settings.get("browser", "chrome")
    if kind == "chrome":
        print(*missing_for_chrome(settings))
    elif kind == "firefox":
        named = settings.get("browser.binary"), settings.get("browser.driver")
        browser, driver = installed_firefox(*named)
        print("" if browser else "firefox-esr fonts-liberation")
        print("" if driver else geckodriver_folder())


def missing_for_chrome(settings: dict[str, str]) -> list[str]:
    browser, driver = installed_chrome(
        settings.get("browser.binary"),
        settings.get("browser.driver"),
        headless=settings.get("browser.headless", "true").lower() != "false",
    )
    if not browser:
        # The driver's package needs the full browser anyway; pages need a font to be laid out.
        return ["chromium", "chromium-headless-shell", "chromium-driver", "fonts-liberation"]
    # Debian's driver fits only Debian's browser: Selenium Manager matches one to any other.
    debian_browser = Path(browser).resolve().parent == Path("/usr/bin") and "chromium" in browser
    return ["chromium-driver"] if debian_browser and not driver else []


if __name__ == "__main__":
    try:
        report(sys.argv[1:])
    except UsageError as error:
        print(f"setup: {error}", file=sys.stderr)
        sys.exit(2)
