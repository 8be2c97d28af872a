"""The site under test."""

import base64
import json
import os
import re
import secrets
from pathlib import Path

from playwright.sync_api import Error, Locator, Page

from support.driver import SUPPORT, Driver

__tracebackhide__ = True


class App:
    """Its locators are Playwright's, but also find a control by a caption that is not linked to it
    or by its icon, and in any frame. Its actions wait for the requests that they cause, follow
    popups, and take Playwright's own locators too.
    """

    def __init__(self, page: Page, player_page: Page, base_url: str, timeout_ms: float) -> None:
        self.unique = str(10_000_000 + secrets.randbelow(90_000_000))  # fresh in each test
        self._driver, self._player_page = Driver(page), player_page
        self._controls: dict[Locator, dict] = {}
        saved = os.environ.get("STORAGE_STATE")
        settings = {
            "baseUrl": base_url,
            "timeout": timeout_ms,
            "password": os.environ.get("RLBDD_PASSWORD"),
            "totpSecret": os.environ.get("RLBDD_TOTP_SECRET", ""),
            "savedState": saved and Path(saved).read_text(encoding="utf-8"),
        }
        if fault := self._ask("play", "begin", settings=settings):
            raise AssertionError(fault)

    @property
    def page(self) -> Page:
        """The window that the steps have come to."""
        return self._driver.front

    @property
    def password(self) -> str:
        assert os.environ.get("RLBDD_PASSWORD"), "This test needs a password: set RLBDD_PASSWORD."
        return os.environ["RLBDD_PASSWORD"]

    # Days, in a `strftime` format. The last two go by the limits of the field that they are for.

    def today(self, days: int = 0, form: str = "") -> str:
        return self._ask("day", "today", days, form)

    def earliest(self, days: int = 0, form: str = "") -> str:
        return self._ask("day", "earliest", days, form)

    def latest(self, days: int = 0, form: str = "") -> str:
        return self._ask("day", "latest", days, form)

    # Locators. A name is matched whole, in any letter case. `row`, `section` and `position`, which
    # counts from 1, tell apart controls that are called alike.

    def get_by_role(self, role: str, **which) -> Locator:
        """A "link" or a "button"."""
        return self.get_control(role=role, **which)

    def get_by_label(self, label: str, **scope) -> Locator:
        return self.get_control(label=label, **scope)

    def get_by_text(self, name: str, **scope) -> Locator:
        return self.get_control(name=name, **scope)

    def get_by_test_id(self, test_id: str, **scope) -> Locator:
        return self.get_control(test_id=test_id, **scope)

    def get_control(self, **which) -> Locator:
        """By `name`, `test_id`, `href`, `icon` or `after`, or as `unnamed` and `next_to`."""
        control = {re.sub("_(.)", lambda it: it[1].upper(), key): which[key] for key in which}
        locator = self.page.frame_locator().locator(f"control={json.dumps(control)}")
        self._controls[locator] = control
        return locator

    # Actions.

    def sign_in(self, user: str, at: str = "") -> None:
        """Only the first test fills in the form. Later ones use its session while that lasts."""
        self.play("signIn", user, at)

    def goto(self, path: str) -> None:
        self.play("visit", path)

    def dismiss_whenever_shown(self, overlay: str, control: Locator) -> None:
        self.play("dismiss", overlay, control)

    def click(self, target: Locator) -> None:
        self._act("click", target=target)

    def dblclick(self, target: Locator) -> None:
        self._act("double-click", target=target)

    def right_click(self, target: Locator) -> None:
        self._act("right-click", target=target)

    def hover(self, target: Locator) -> None:
        self._act("hover", target=target)

    def check(self, target: Locator) -> None:
        self._act("check", target=target)

    def uncheck(self, target: Locator) -> None:
        self._act("uncheck", target=target)

    def fill(self, target: Locator, text: str) -> None:
        """Also works masks, editors and calendars. Fails if the field changes the value."""
        self._act("fill", target=target, text=text)

    def select_option(self, target: Locator, text: str, position=0, in_part=False) -> None:
        """From a select, a combobox or a dialog of records."""
        self._act("choose", target=target, text=text, nth=position, inPart=in_part)

    def set_input_files(self, target: Locator, file: str, name="", mime_type="") -> None:
        path = SUPPORT.parent / file
        content = base64.b64encode(path.read_bytes()).decode()
        self._act(
            "attach", target=target, text=name or path.name, mimeType=mime_type, base64=content
        )

    def press(self, key: str, target: Locator | None = None) -> None:
        self._act("hit", target=target, text=key)

    def drag_to(self, target: Locator, onto: Locator) -> None:
        self._act("drag", target=target, onto=onto)

    def find_record(self, name: str) -> None:
        """Brings a record of a long list onto the page."""
        self._act("find", text=name)

    def scroll(self, way: str) -> None:
        self._act("scroll", text=way)

    def go_back(self) -> None:
        self._act("back")

    def reload(self) -> None:
        self._act("reload")

    def switch_to_window(self, title_or_address: str) -> None:
        self._act("switch", text=title_or_address)

    def switch_to_opener(self) -> None:
        self._act("opener")

    def close_window(self) -> None:
        self._act("close")

    # Values, which are read from the page when they are noted or compared.

    def note(self, name: str, value: dict | str) -> None:
        self.play("check", "note", name, value)

    def noted(self, name: str) -> dict:
        return {"source": "noted", "name": name}

    def value_next_to(self, caption: str) -> dict:
        return {"source": "beside", "name": caption}

    def content_of(self, field: str) -> dict:
        return {"source": "field", "name": field}

    def cell(self, column: str, row: str) -> dict:
        return {"source": "cell", "name": column, "row": row}

    def sum_of_column(self, column: str) -> dict:
        return {"source": "sum", "name": column}

    def number_of_rows(self, text: str = "") -> dict:
        return {"source": "rows", "name": text}

    def page_text(self) -> dict:
        return {"source": "page"}

    def heading(self) -> dict:
        return {"source": "heading"}

    def address(self) -> dict:
        return {"source": "address"}

    def play(self, *call) -> None:
        if fault := self._ask("play", *call):
            raise AssertionError(fault)

    def _act(self, kind: str, **details) -> None:
        self.play("act", {"kind": kind, **details})

    def _described(self, locator: Locator) -> dict:
        own = self._controls.get(locator)
        return {"control": own or {"ref": locator.evaluate("(it) => top.__rlbdd.refOf(it)")}}

    def _ask(self, *call, settings=None):
        """Calls the player, and does what that asks of Playwright until it has a result."""
        message = {"call": call, "settings": settings}
        while True:
            sent = json.dumps(message, default=self._described)
            reply = json.loads(self._player_page.evaluate("(message) => relay(message)", sent))
            if "result" in reply:
                return reply["result"]
            method = re.sub("[A-Z]", lambda it: f"_{it[0].lower()}", reply["method"])
            try:
                message = {"answer": getattr(self._driver, method)(*reply["given"])}
            except Error as error:
                message = {"error": error.message}
