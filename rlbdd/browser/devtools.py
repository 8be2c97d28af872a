"""A synchronous client for a browser's socket. DevTools and WebDriver BiDi frame messages alike."""

import json
import socket
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any

import websocket

from rlbdd.core.errors import BrowserFault, PageHung

Message = dict[str, Any]


class CommandFailed(Exception):
    """The browser refused a command, typically because the page went away under it."""


def command_error(answer: Message) -> str:
    """Empty if the command succeeded."""
    error = answer.get("error", "")
    if isinstance(error, dict):
        return str(error["message"])
    return f"{error}: {answer.get('message')}" if error else ""


class DevTools:
    """Events are handled, on the caller's thread, whenever the caller waits."""

    def __init__(
        self,
        url: str,
        on_event: Callable[[str, Message], None],
        timeout: float,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self._socket = websocket.create_connection(
            url,
            timeout=timeout,
            header=dict(headers or {}),
            redirect_limit=0,  # the headers may hold credentials
            suppress_origin=True,
            skip_utf8_validation=True,  # done in pure Python, at ten times the cost of a read
            # Never through a proxy. The exceptions are read only if one is named, too.
            http_proxy_host="unused",
            http_no_proxy=["*"],
        )
        self.session: str | None = None  # the target that commands go to, if not the browser
        self.event_session: str | None = None  # the one whose event is being handled
        self._on_event = on_event
        self._timeout = timeout
        self._last_id = 0
        self._followers: dict[int, Callable[[Message], object]] = {}

    def send(self, method: str, /, **params: Any) -> int:
        """Send a command without waiting for its answer."""
        # Only the browser itself is asked about every request, a service worker's too.
        is_the_browsers = method.startswith(("Fetch.", "Target.", "Browser."))
        return self.send_to(None if is_the_browsers else self.session, method, **params)

    def send_to(self, session: str | None, method: str, /, **params: Any) -> int:
        self._last_id += 1
        command = {"id": self._last_id, "method": method, "params": params}
        if session:
            command["sessionId"] = session
        try:
            self._socket.send(json.dumps(command))
        except (OSError, websocket.WebSocketException) as error:
            raise BrowserFault("the browser has gone") from error
        return self._last_id

    def send_then(self, follow: Callable[[Message], None], method: str, **params: Any) -> None:
        """Have the whole answer handled like an event: an event's handler must not wait."""
        self.then(self.send(method, **params), follow)

    def then(self, command: int, follow: Callable[[Message], object]) -> None:
        self._followers[command] = follow

    def call(self, method: str, **params: Any) -> Message:
        wanted = self.send(method, **params)
        deadline = time.monotonic() + self._timeout
        while (message := self._receive(deadline)) is not None:
            if message.get("method") == "Target.detachedFromTarget":
                if message["params"]["sessionId"] == self.session:
                    raise CommandFailed("the window has closed")  # it answers nothing more
            elif message.get("id") == wanted:
                if "error" in message:
                    raise CommandFailed(command_error(message))
                result: Message = message["result"]
                return result
        raise PageHung(f"the page did not answer within {self._timeout:.0f} s")

    def wait_until(self, condition: Callable[[], bool], deadline: float) -> bool:
        while not condition():
            if self._receive(deadline) is None:
                return False
        return True

    def _receive(self, deadline: float) -> Message | None:
        remaining = deadline - time.monotonic()
        if remaining <= 0:
            return None
        try:
            self._socket.settimeout(remaining)
            self._acknowledge_at_once()
            message: Message = json.loads(self._socket.recv())
        except websocket.WebSocketTimeoutException:
            return None
        except (OSError, ValueError, websocket.WebSocketException) as error:
            raise BrowserFault("the browser has gone") from error
        if message.get("method") == "Inspector.targetCrashed":
            raise BrowserFault("the page crashed")
        if "method" in message:
            self.event_session = message.get("sessionId")
            self._on_event(message["method"], message["params"])
        elif follow := self._followers.pop(message.get("id", 0), None):
            follow(message)
        return message

    def _acknowledge_at_once(self) -> None:
        """Drivers hold a message back until the last is acknowledged, which Linux delays 40 ms."""
        if sys.platform == "linux" and self._socket.sock:
            self._socket.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)

    def close(self) -> None:
        self._socket.shutdown()
