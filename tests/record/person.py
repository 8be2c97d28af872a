"""Plays a person: the X server's own pointer and keys. DevTools only serves as the eyes."""

import json
import socket
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

from rlbdd.browser.devtools import CommandFailed, DevTools
from rlbdd.core.errors import BrowserFault

_HELPERS = """
var within = (root) => [...root.querySelectorAll("*")].flatMap((each) =>
  [each, ...(each.shadowRoot || each.contentDocument ? within(each.shadowRoot ?? each.contentDocument) : [])]);
var sought = (what) => within(document).findLast((each) => each.checkVisibility() &&
  (what.startsWith("css=") ? each.matches(what.slice(4)) : each.textContent.trim() === what));
var spot = (element) => {
  if (!element || document.readyState !== "complete") return null;
  element.scrollIntoView({ block: "nearest" });
  let { x, y, width, height } = element.getBoundingClientRect();
  for (let frame; (frame = element.ownerDocument.defaultView.frameElement); element = frame) {
    x += frame.getBoundingClientRect().x;
    y += frame.getBoundingClientRect().y;
  }
  const edge = (outerWidth - innerWidth) / 2;
  return [screenX + edge + x + Math.min(width / 2, 25), screenY + outerHeight - innerHeight - edge + y + height / 2];
};
"""  # noqa: E501


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True)
    return done.stdout


def until(condition, what):
    deadline = time.monotonic() + 10
    while not (result := condition()):
        assert time.monotonic() < deadline, f"{what} never came"
        time.sleep(0.05)
    return result


class Person:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.flag = f"--remote-debugging-port={self.port}"

    def _windows(self):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=10)) as connection:
            connection.request("GET", "/json")
            return [it for it in json.load(connection.getresponse()) if it["type"] == "page"]

    def _asked(self, expression):
        """In the window that was last in front."""
        with suppress(BrowserFault, CommandFailed, OSError):
            address = self._windows()[0]["webSocketDebuggerUrl"]
            with closing(DevTools(address, lambda *_: None, 5)) as eyes:
                source = f"(() => {{ {_HELPERS}; return {expression} }})()"
                answer = eyes.call("Runtime.evaluate", expression=source, returnByValue=True)
                return answer["result"].get("value")
        return None

    def sees(self, what):
        """A text, or css=SELECTOR. Gives its place on the screen."""
        asked = f"spot(sought({json.dumps(what)}))"
        return [round(each) for each in until(lambda: self._asked(asked), what)]

    def points(self, what):
        xdotool("mousemove", *self.sees(what))
        return self.pauses()

    def clicks(self, what, *how):
        xdotool("mousemove", *self.sees(what), "sleep", 0.1, "click", *(how or [1]))
        return self.pauses()

    def drags(self, what, onto):
        (x, y), end = self.sees(what), self.sees(onto)
        xdotool("mousemove", x, y, "mousedown", 1)
        for point in (
            (x + 10, y + 10),
            (x + 20, y + 20),
            (end[0] - 3, end[1]),
            (end[0] + 3, end[1]),
            end,
        ):
            xdotool("sleep", 0.15, "mousemove", *point)
        xdotool("sleep", 0.15, "mouseup", 1)
        return self.pauses()

    def types(self, text):
        xdotool("type", "--delay", 15, "--", text)
        return self

    def hits(self, *keys):
        xdotool("key", "--delay", 80, *keys)
        return self.pauses()

    def pauses(self, seconds=0.25):
        """As anyone does between two moves. The browser's own menus and dialogs give no sign."""
        time.sleep(seconds)
        return self
