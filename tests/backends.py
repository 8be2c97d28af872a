"""The browser back ends that the contract tests run on."""

import os
import subprocess
import tempfile
from contextlib import closing, contextmanager

import pytest

from rlbdd.browser.chrome import Chrome
from rlbdd.browser.discovery import find_chrome, installed_firefox
from rlbdd.browser.firefox import Firefox
from rlbdd.browser.remote import Remote
from rlbdd.core.processes import Tether, free_port

BACKENDS = ("chrome", pytest.param("firefox", marks=pytest.mark.extended), "remote")


def need_firefox():
    if not all(installed_firefox()):
        pytest.skip("Firefox or geckodriver is not installed: see docs/install.md")


@contextmanager
def grid():
    """A standalone chromedriver stands in for a Grid. Yields the settings that reach it."""
    binary, driver = find_chrome(None, None, headless=True)
    port, scratch = free_port(), tempfile.mkdtemp(prefix="rlbdd-grid-")
    with subprocess.Popen(
        [driver, f"--port={port}"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        env=os.environ | {"TMPDIR": scratch},
    ) as process:
        tether = Tether(process, folder=scratch)
        try:
            assert any(b"started successfully" in line for line in process.stdout)
            options = {"binary": binary, "args": ["--no-sandbox"] * (os.geteuid() == 0)}
            yield {
                "url": f"http://127.0.0.1:{port}",
                "capabilities": {"goog:chromeOptions": options},
            }
        finally:
            tether.cut()


@contextmanager
def started(backend, **settings):
    if backend == "remote":
        with grid() as reaching, closing(Remote(**reaching, **settings)) as browser:
            yield browser
        return
    if backend == "firefox":
        need_firefox()
    with closing({"chrome": Chrome, "firefox": Firefox}[backend](**settings)) as browser:
        yield browser
