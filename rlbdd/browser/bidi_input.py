"""What a person does in a BiDi browser: the pointer, the keys and the Back button."""

import contextlib
import json
import time

from rlbdd.browser.base import BLANK_PATH, Browser
from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.keys import keys_of
from rlbdd.core.errors import BrowserFault

# A key a character is slow, and in a field a tab or a line break must not act as a key.
_INSERT = """((text) => {
  let field = document.activeElement;
  for (let inner; (inner = (field?.shadowRoot ?? field?.contentDocument)?.activeElement); ) {
    field = inner;
  }
  const plain = field?.matches("input,textarea");
  return plain && field.ownerDocument.execCommand("insertText", false, text);
})"""
# Empty if the page before is of another origin or there is none; null if the browser cannot tell.
_EARLIER_URL = """window.navigation?.currentEntry
  ? navigation.entries()[navigation.currentEntry.index - 1]?.url ?? "" : null"""

_POPPED = 'new Promise((then) => addEventListener("popstate", () => then(), {once: true}))'


class BidiInput(Browser):
    """The half of `Bidi` that only sends commands to a session that is running."""

    _socket: DevTools | None = None
    _clicked: tuple[float, float] | None = None

    @property
    def _session(self) -> DevTools:
        if not self._socket:
            raise BrowserFault("the browser is not running")
        return self._socket

    @property
    def _tab(self) -> str:
        return self.windows.addressed.id

    def _call(self, method: str, **params: object) -> Message:
        try:
            return self._session.call(method, **params)
        except CommandFailed as error:
            raise BrowserFault(f"the browser refused {method}: {error}") from error

    def _try(self, method: str, **params: object) -> None:
        with contextlib.suppress(CommandFailed):
            self._session.call(method, **params)

    def _ask(self, expression: str) -> list[Message]:
        """A list that will hold the answer. JSON is simpler than BiDi's own form of a value."""
        answers: list[Message] = []
        self._session.send_then(
            answers.append,
            "script.evaluate",
            expression=f"(async () => JSON.stringify({{value: await ({expression})}}))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        return answers

    def click(self, x: float, y: float, times: int = 1) -> None:
        if self._clicked == (x, y):  # or the two would count as a double click
            self._try("input.releaseActions", context=self._tab)
        self._clicked = (x, y)
        self._point(x, y, *("pointerDown", "pointerUp") * times)

    def right_click(self, x: float, y: float) -> None:
        self._point(x, y, "pointerDown", "pointerUp", button=2)

    def hover(self, x: float, y: float) -> None:
        self._point(x, y)

    def hold(self, x: float, y: float) -> None:
        self._point(x, y, "pointerDown")

    def release(self, x: float, y: float) -> None:
        self._point(x, y, "pointerUp")

    def _point(self, x: float, y: float, *presses: str, button: int = 0) -> None:
        moves = [{"type": kind, "button": button} for kind in presses]
        self._input("pointer", [{"type": "pointerMove", "x": x, "y": y}, *moves])

    def type(self, text: str) -> None:
        keyed = text[-1:] if text[-1:].isascii() and text[-1:].isprintable() else ""
        start = text.removesuffix(keyed)
        if not text:
            self.hit("Delete")
        elif start and self._evaluate(f"{_INSERT}({json.dumps(start)})"):
            self.strike(keyed)
        else:
            self.strike(text.replace("\n", keys_of("Enter")[0].webdriver).replace("\t", " "))

    def hit(self, key: str) -> None:
        keys = [each.webdriver for each in keys_of(key)]
        downs = [{"type": "keyDown", "value": each} for each in keys]
        self._input("key", [*downs, *({"type": "keyUp", "value": it} for it in reversed(keys))])

    def strike(self, text: str) -> None:
        moves = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._input("key", moves)

    def _input(self, device: str, moves: list[Message]) -> None:
        source = {"type": device, "id": device, "actions": moves}
        # The input itself may have ended the page.
        self._try("input.performActions", context=self._tab, actions=[source])

    def back(self) -> bool:
        window, earlier = self.windows.current, self._evaluate(_EARLIER_URL)
        if (earlier == "" and len(window.origins) < 2) or (earlier or "").endswith(BLANK_PATH):
            return False
        if not self._traverse(-1):
            return False
        if window.url == "about:blank" or window.url.endswith(BLANK_PATH):
            self._traverse(1)
            return False
        return True

    def _traverse(self, delta: int) -> bool:
        popped = self._ask(_POPPED)  # Firefox reports no move back within a document
        self.script("beginAction")
        window = self.windows.current
        navigations = window.navigations

        def arrived() -> bool:
            return window.navigations > navigations or any("result" in it for it in popped)

        try:
            self._session.call("browsingContext.traverseHistory", context=self._tab, delta=delta)
        except CommandFailed:
            return False
        deadline = time.monotonic() + self.timeout
        self._session.wait_until(lambda: arrived() or bool(self._blocked), deadline)
        return arrived()
