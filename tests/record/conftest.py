import os
import shutil
import subprocess

import pytest

from tests.record.person import Person


@pytest.fixture(scope="session")
def _screen():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb or xdotool is not installed: scripts/setup --screen installs them")
    reading, writing = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writing),
        "-screen",
        "0",
        "1500x1100x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as screen:
        os.close(writing)
        with os.fdopen(reading) as told:
            number = told.readline().strip()
        yield f":{number}"
        screen.terminate()


@pytest.fixture
def person(_screen, monkeypatch):
    monkeypatch.setenv("DISPLAY", _screen)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    return Person()
