import json
import shlex

import pytest

from rlbdd.browser import discovery
from rlbdd.browser.discovery import find_chrome, find_firefox
from rlbdd.core.errors import UsageError


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Makes programs on an otherwise empty PATH, on a machine with no Selenium Manager."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("SE_MANAGER_PATH", str(tmp_path / "manager"))
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("RLBDD_CACHE", str(tmp_path / "cache"))
    for variable in ("BROWSER", "DRIVER", "FIREFOX", "GECKODRIVER"):
        monkeypatch.delenv(f"RLBDD_{variable}", raising=False)
    monkeypatch.setattr(discovery, "FIREFOXES", ("firefox", "firefox-esr"))
    off_path = [name for name in discovery.BROWSERS if name.startswith("/")]
    monkeypatch.setattr(
        discovery, "BROWSERS", tuple(name for name in discovery.BROWSERS if name not in off_path)
    )

    def make(name, script=""):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return str(path)

    return make


def manager(program, status=0, logs=(), **result):
    answer = shlex.quote(json.dumps({"logs": logs, "result": result}))
    program("manager", f'echo "$@" > "$0.arguments"; printf %s {answer}; exit {status}')


def test_the_headless_shell_is_preferred_only_when_no_window_is_wanted(program):
    shell, full, driver = map(program, ["chromium-headless-shell", "chromium", "chromedriver"])
    assert find_chrome(None, None, headless=True) == (shell, driver)
    assert find_chrome(None, None, headless=False) == (full, driver)


def test_settings_beat_variables_which_beat_path(program, monkeypatch):
    program("chromium"), program("chromedriver")
    variables = program("browser-a"), program("driver-a")
    settings = program("browser-b"), program("driver-b")
    monkeypatch.setenv("RLBDD_BROWSER", variables[0])
    monkeypatch.setenv("RLBDD_DRIVER", "driver-a")
    assert find_chrome(None, None, True) == variables
    assert find_chrome(*settings, True) == settings


def test_a_wrong_name_is_an_error_that_says_where_it_was_set(program, monkeypatch):
    program("chromium"), program("chromedriver")
    with pytest.raises(UsageError, match=r"browser\.binary=/nowhere/chrome is not a program"):
        find_chrome("/nowhere/chrome", None, True)
    monkeypatch.setenv("RLBDD_DRIVER", "/nowhere/driver")
    with pytest.raises(UsageError, match="RLBDD_DRIVER=/nowhere/driver is not a program"):
        find_chrome(None, None, True)


def test_firefox_has_its_own_variables_and_the_driver_that_setup_installs(program, monkeypatch):
    monkeypatch.setenv("RLBDD_BROWSER", program("chromium"))
    (discovery.geckodriver_folder() / "bin").mkdir(parents=True)
    installed = program("firefox-esr"), program("cache/geckodriver/bin/geckodriver")
    assert find_firefox(None, None) == installed
    monkeypatch.setenv("RLBDD_FIREFOX", nightly := program("nightly"))
    on_path = program("geckodriver")
    assert find_firefox(None, None) == (nightly, on_path)


def test_selenium_manager_is_asked_for_firefox(program, tmp_path):
    browser, driver = program("firefox"), program("fetched-driver")
    with pytest.raises(UsageError, match=r"^No geckodriver .*install Firefox"):
        find_firefox(None, None)
    manager(program, browser_path="", driver_path=driver)
    assert find_firefox(None, None) == (browser, driver)
    assert "--browser firefox" in (tmp_path / "manager.arguments").read_text()


def test_a_stub_for_a_missing_snap_is_passed_over(program):
    program("chromium-browser", 'exec /snap/bin/never-installed "$@"')
    expected = program("google-chrome"), program("chromedriver")
    assert find_chrome(None, None, True) == expected


def test_selenium_manager_supplies_both_and_the_user_is_told(program, capsys):
    browser, driver = program("fetched-browser"), program("fetched-driver")
    manager(program, browser_path=browser, driver_path=driver)
    assert find_chrome(None, None, True) == (browser, driver)
    assert "may download" in capsys.readouterr().err


def test_selenium_manager_matches_a_driver_to_the_installed_browser(program, tmp_path):
    browser, driver = program("chromium"), program("fetched-driver")
    manager(program, browser_path="", driver_path=driver)
    assert find_chrome(None, None, True) == (browser, driver)
    assert f"--browser-path {browser}" in (tmp_path / "manager.arguments").read_text()


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"status": 69, "message": "no\nnetwork"}, "network"),
        ({"browser_path": "", "driver_path": ""}, "no such file"),
        ({"logs": [{"level": "WARN", "message": "offline mode"}]}, "offline mode"),
        (None, "SE_MANAGER_PATH"),
    ],
)
def test_no_browser_is_one_line_with_cause_and_remedy(program, answer, cause):
    if answer:
        manager(program, **answer)
    with pytest.raises(UsageError, match=rf"^No Chrome or Chromium .*{cause}.*install .*\.$"):
        find_chrome(None, None, True)
