"""Print the Debian packages that would supply the missing browser or driver, if any.

The arguments are a run's KEY=VALUE settings. The search is the one that a run makes.
"""

import sys
from pathlib import Path

from rlbdd.browser.discovery import installed_chrome
from rlbdd.errors import UsageError


def missing_packages(arguments: list[str]) -> list[str]:
    pairs = (argument.lstrip("+").partition("=") for argument in arguments)
    settings = {key: value.strip("'\"") for key, _, value in pairs if value != "null"}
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
        print(*missing_packages(sys.argv[1:]))
    except UsageError as error:
        print(f"setup: {error}", file=sys.stderr)
        sys.exit(2)
