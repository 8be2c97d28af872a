"""A `docker` that logs its calls and, for `compose up`, starts a ledger.

FAKE_DOCKER_FOLDER is where it logs. FAKE_DOCKER_FAULT names the step that fails.
"""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path


def main():
    folder = Path(os.environ["FAKE_DOCKER_FOLDER"])
    fault = os.environ.get("FAKE_DOCKER_FAULT")
    arguments = sys.argv[1:]
    step = next(a for a in arguments if a in ("version", "info", "up", "ps", "logs", "down"))
    settings = {name: value for name, value in os.environ.items() if name.startswith("NINJA_")}
    pid_file = folder / "pid"
    if step == "up" and not fault:
        command = [sys.executable, "-m", "rlbdd.sites.ledger"]
        server = subprocess.Popen(
            [*command, "--port", settings["NINJA_PORT"], "--user", settings["NINJA_USER"]],
            env=os.environ | {"RLBDD_PASSWORD": settings["NINJA_PASSWORD"]},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        pid_file.write_text(str(server.pid))
    elif step == "down" and pid_file.exists():
        os.kill(int(pid_file.read_text()), signal.SIGTERM)
    elif step == "ps" and fault == "app":
        print("app")
    elif step == "logs":
        print(f"app-1 | no account for {settings['NINJA_PASSWORD']}")
    with (folder / "calls").open("a") as calls:
        print(json.dumps({"step": step, "arguments": arguments, "settings": settings}), file=calls)
    if step == fault:
        sys.exit("Pulling\nport is already allocated")


if __name__ == "__main__":
    main()
