"""Runs a finished feature the way CI would: under plain behave, in a browser of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

from rlbdd.config.settings import Settings
from rlbdd.run.folder import RunFolder
from rlbdd.sites import Site


def replays_passed(folder: RunFolder, site: Site, settings: Settings) -> int:
    access, browser = settings.access, settings.browser
    kind = str(browser["_target_"]).rpartition(".")[2].lower()
    data = {
        "base_url": site.url,
        "browser": kind,
        **{key: browser.get(key) for key in ("binary", "driver", "timeout")},
        "grid": browser.get("url"),
        "grid_browser": kind == "remote" and browser.get("name"),
        "capabilities": browser.get("capabilities") and json.dumps(browser["capabilities"]),
        "insecure": access.insecure,
        "rate": settings.guards.rate,
        "session": access.session and Path(access.session).resolve(),
        **{f"header.{name}": value for name, value in access.headers.items()},
    }
    command = [sys.executable, "-m", "behave", "features"]
    # Not as arguments, which any user of the machine can list.
    given = json.dumps({name: str(value) for name, value in data.items() if value})
    environment = os.environ | {"RLBDD_PASSWORD": site.password or "", "RLBDD_USERDATA": given}
    passed, log = 0, b""
    for _ in range(settings.replays):
        if site.resettable:
            site.reset()
        done = subprocess.run(command, cwd=folder.path, env=environment, capture_output=True)
        passed, log = passed + (done.returncode == 0), log + done.stdout + done.stderr
    folder.write("replays.txt", log)
    return passed
