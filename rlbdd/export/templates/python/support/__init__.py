"""What the tests import: `App`, `expect` and `step`."""

from contextlib import contextmanager

from playwright.sync_api import expect as expect_of_playwright

from support.app import App

__all__ = ["App", "expect", "step"]


@contextmanager
def step(line):
    """Names the lines within it in the test's output, and in their failure."""
    __tracebackhide__ = True
    print(line)
    try:
        yield
    except Exception as error:
        error.add_note(f"in the step: {line}")
        raise


def expect(subject):
    """Playwright's own, with further assertions for an `App`."""
    return AppAssertions(subject) if isinstance(subject, App) else expect_of_playwright(subject)


def _assertion(check):
    def holds(self, *given):
        __tracebackhide__ = True
        self.app.play("check", check, *given)

    return holds


class AppAssertions:
    """Each retries until it holds. A `not_` waits for a quiet page, and fails on a near match."""

    def __init__(self, app):
        self.app = app

    to_show_text, not_to_show_text = _assertion("text"), _assertion("no_text")
    to_show_one_more = _assertion("more")
    to_show_row, not_to_show_row = _assertion("row"), _assertion("no_row")
    to_show_one_more_row = _assertion("more_row")
    to_show_next_to = _assertion("beside")
    to_show_control, not_to_show_control = _assertion("control"), _assertion("no_control")
    to_show_element = _assertion("element")
    to_show_dialog, not_to_show_dialog = _assertion("dialog"), _assertion("no_dialog")
    to_show_error, not_to_show_error = _assertion("error"), _assertion("no_error")
    to_have_field_value = _assertion("field")
    to_have_form_values = _assertion("fields")
    to_have_address = _assertion("url")
    to_have_in_title = _assertion("title")
    to_have_nothing_left_to_do = _assertion("dead_end")
    to_have_downloaded = _assertion("download")
    to_have_in_download = _assertion("in_download")
    to_satisfy = _assertion("formula")
    to_have_no_server_error = _assertion("no_5xx")
    to_have_nothing_broken = _assertion("sound")
    to_have_no_defect = _assertion("defect")
