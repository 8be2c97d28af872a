import subprocess
import sys
from pathlib import Path

TESTS = """
import subprocess, sys
import pytest

def start(module, name):
    program = f"from rlbdd.browser.{module} import {name}; {name}().clear()"
    subprocess.run([sys.executable, "-c", program])

def test_unmarked():
    start("chrome", "Chrome")

@pytest.mark.browser
def test_marked_for_chrome():
    start("firefox", "Firefox")

def test_innocent():
    pass

@pytest.fixture
def _chrome():
    pass

def test_with_a_fixture(_chrome, request):
    assert request.node.get_closest_marker("browser")
"""


def test_a_test_that_starts_a_browser_outside_its_tier_fails_and_is_told_the_marker(tmp_path):
    (tmp_path / "test_them.py").write_text(TESTS)
    settings = Path(__file__).parents[1] / "pytest.ini"
    plugins = ("--disable-plugin-autoload", "-p", "tests.tiers", "-p", "no:cacheprovider")
    command = (sys.executable, "-m", "pytest", "-c", settings, "-o", "addopts=", *plugins, tmp_path)
    out = subprocess.run(command, capture_output=True, text=True).stdout
    assert "This test starts Chrome: give it @pytest.mark.browser." in out
    assert "This test starts Firefox: give it @pytest.mark.extended." in out
    assert "2 failed, 2 passed" in out
