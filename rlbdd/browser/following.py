"""Takes the steps to a window that opens, and back when it closes."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from rlbdd.browser.urls import path_of, url_matches
from rlbdd.browser.windows import Window
from rlbdd.language.words import plain, stands

if TYPE_CHECKING:
    from rlbdd.browser.base import Browser


def follow_windows(browser: "Browser", deadline: float) -> None:
    windows = browser.windows
    windows.has_news = False
    for window in windows.others:
        if not window.calls and window is not windows.current:
            continue
        _await_page(browser, window, deadline)
        if window.is_closed:
            continue
        if window.has_tried and not window.has_page and window.idle():
            browser.close_window(window)  # its address gave a file, or the guards stopped it
        elif window.calls and (window.has_page or browser.script_in(window, "isWritten")):
            browser.script("takeHandovers")  # this window is what they were
            browser.turn_to(window)
            break
    if windows.current.is_closed:
        browser.turn_to(windows.current.way_back or windows.first)
        browser.script("noteReturn")


def _await_page(browser: "Browser", window: Window, deadline: float) -> None:
    """A window is often opened blank, and gets its address or text once a request has answered."""
    opener = window.way_back
    while opener and window.calls and time.monotonic() < deadline:
        if window.has_tried or window.has_page or window.is_closed:
            break
        if not browser.script_in(opener, "isAtWork", browser.script_in(window, "isWritten")):
            break
    browser.await_load(window, deadline)


def switch_fault(browser: "Browser", name: str) -> str:
    """Go to the window with this title or address, or with no name to the opener.

    Gives the reason if that cannot be done.
    """
    windows = browser.windows
    if not name:
        if not windows.has_returned and (opener := windows.current.way_back):
            browser.turn_to(opener)
        elif not windows.has_returned:
            return "this is the first window, which has no opener: switch to another by its title"
        windows.has_returned = False
        return ""
    shown = {each: _title_and_address(browser, each) for each in list(windows.open.values())}
    rules: list[Callable[[str, str], bool]] = [
        lambda title, url: plain(title) == plain(name) or url_matches(url, name),
        lambda title, _: stands(title, name),
    ]
    found = next(filter(None, ([it for it in shown if rule(*shown[it])] for rule in rules)), [])
    if len(found) == 1:
        browser.turn_to(found[0])
        return ""
    names = ", ".join(f'"{shown[it][0]}" at {path_of(shown[it][1])}' for it in found or shown)
    if found:
        return f'{len(found)} windows fit "{name}": close one, or tell apart {names}'
    return f'no window has the title or address "{name}": there are {names}'


def _title_and_address(browser: "Browser", window: Window) -> tuple[str, str]:
    with browser.windows.addressing(window):
        title, url = browser.evaluate("[document.title, location.href]") or ("", "")
    return title, url
