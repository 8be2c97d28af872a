"""Follows BiDi events: what is still loading, what was requested and what was thrown."""

import re
from dataclasses import replace

from rlbdd.browser.body_errors import is_worth_reading
from rlbdd.browser.devtools import Message
from rlbdd.browser.downloads import Download
from rlbdd.browser.journal import Journal
from rlbdd.browser.page import Request, Thrown
from rlbdd.browser.urls import origin
from rlbdd.browser.windows import Window, Windows

EVENTS = (
    "browsingContext",
    "log.entryAdded",
    "network.authRequired",
    "network.beforeRequestSent",
    "network.fetchError",
    "network.responseCompleted",
    "network.responseStarted",
)
# The page's script sees its own fetches; these it cannot see.
_BLOCKING_DESTINATIONS = {"script", "style", "worker"}
_KINDS = {"": "fetch", "style": "stylesheet", "audio": "media", "video": "media"}
_NO_CONTENT = (204, 205)
_NAMES_AN_ERROR = re.compile(r"\w*(Error|Exception)\b|uncaught exception: ")


def headers_of(message: Message) -> dict[str, str]:
    """Those of a request or a response."""
    return {each["name"].lower(): each["value"]["value"] for each in message["headers"]}


class BidiTraffic(Journal):
    def __init__(self, windows: Windows) -> None:
        super().__init__(windows)
        self.begin("")

    def begin(self, visitor: str) -> None:
        self.visitor = visitor
        self._sent.clear()
        self.arriving.clear()
        self.arrived: list[tuple[str, str]] = []  # the name and path of each file yet to be read
        self.unread: dict[str, Request] = {}  # writes whose answer may yet turn out an error

    def window_of(self, context: str | None) -> Window | None:
        windows = self._windows.open.values()
        return next((it for it in windows if context == it.id or context in it.frames), None)

    def is_a_frame(self, context: str | None) -> bool:
        return any(context in each.frames for each in self._windows.open.values())

    def let_through(self, event: Message, request: Request) -> None:
        sent = event["request"]
        kind = sent.get("destination") or ""
        if event["navigation"]:
            kind = "frame" if self.is_a_frame(event["context"]) else "document"
        self._sent[sent["request"]] = replace(request, kind=_KINDS.get(kind, kind))

    def handle(self, method: str, event: Message) -> None:
        context = event.get("context") or event.get("source", {}).get("context")
        window = self.window_of(context)
        if method == "browsingContext.contextCreated":
            self._created(event)
        elif method.startswith("browsingContext.download"):
            self._download(event, window or Window())
        elif method.startswith("network."):
            self._network(method.removeprefix("network."), event, window or Window())
        elif window and method.startswith("browsingContext."):
            self._navigation(method.removeprefix("browsingContext."), event, window)
        elif window and method == "log.entryAdded" and event["type"] == "javascript":
            self._thrown(event)

    def _created(self, event: Message) -> None:
        if window := self.window_of(event.get("parent")):
            window.frames.add(event["context"])
        elif not event.get("parent") and event.get("userContext") == self.visitor:
            self._windows.note_opened(event["context"])

    def _download(self, event: Message, window: Window) -> None:
        key = event.get("download") or event["navigation"] or event["url"]
        if "suggestedFilename" in event:
            self._note_download(key, event["suggestedFilename"])
            self._ended(event, window)
        elif (name := self.arriving.pop(key, None)) is None:
            return
        elif event["status"] == "complete" and event.get("filepath"):
            self.arrived.append((name, event["filepath"]))
        else:
            self.downloads.append(Download.broken(name))

    def _navigation(self, name: str, event: Message, window: Window) -> None:
        is_top = event["context"] == window.id
        match name:
            case "navigationStarted" if event.get("url", "http").startswith("http"):
                window.loading[event["context"]] = event["navigation"]
                if is_top:
                    self._windows.note_leaving(window, event.get("url", ""))
            case "navigationCommitted" if is_top:
                self._windows.note_document(window, event["url"])
                window.url = event["url"]
                if window.url.startswith("http"):
                    window.origins.add(origin(window.url))
            case "fragmentNavigated" | "historyUpdated":
                window.navigations += 1
                self._ended(event, window)
            case "domContentLoaded" if event["url"].startswith("about:"):
                self._ended(event, window)  # Firefox's error page never finishes loading
            case "load" | "navigationFailed" | "navigationAborted":
                self._ended(event, window)
            case "contextDestroyed":
                self._destroyed(event, window)
            case "userPromptOpened" if event["message"] and event["type"] != "beforeunload":
                self._dialogs.append(event["message"])

    def _ended(self, event: Message, window: Window) -> None:
        """The end of an earlier navigation may be reported after the start of the next."""
        if window.loading.get(event["context"], "") == event.get("navigation"):
            del window.loading[event["context"]]
            if event["context"] == window.id:
                window.awaited = ""

    def _destroyed(self, frame: Message, window: Window) -> None:
        window.frames.discard(frame["context"])
        window.loading.pop(frame["context"], None)
        for child in frame.get("children") or ():
            self._destroyed(child, window)

    def _network(self, name: str, event: Message, window: Window) -> None:
        request = event["request"]
        match name:
            case "beforeRequestSent":
                if request.get("destination") in _BLOCKING_DESTINATIONS and event["isBlocked"]:
                    window.block(request["request"])
            case "responseStarted":
                self._answered(event, window)
            case "responseCompleted":
                self._answered(event, window)  # Chrome reports no start for a redirect
                window.blocking.discard(request["request"])
            case "fetchError":
                window.blocking.discard(request["request"])
                self._unanswered(self._sent.pop(request["request"], None), event["errorText"])
                if "ABORT" in event["errorText"]:  # otherwise an error page follows
                    self._ended(event, window)
                elif event["navigation"] and event["context"] == window.id:
                    window.failure = event["errorText"]

    def _answered(self, event: Message, window: Window) -> None:
        response, request_id = event["response"], event["request"]["request"]
        if response["status"] in _NO_CONTENT:
            self._ended(event, window)
        if sent := self._sent.pop(request_id, None):
            status, headers = response["status"], headers_of(response)
            sent = replace(sent, status=status, retry_after=headers.get("retry-after", ""))
            self._requests.append(sent)
            if sent.kind == "fetch" and sent.writes and is_worth_reading(status, headers):
                self.unread[request_id] = sent

    def note_answer(self, request_id: str, error: str) -> None:
        if (sent := self.unread.pop(request_id, None)) and error:
            self._requests = [
                replace(it, error=error) if it is sent else it for it in self._requests
            ]

    def _thrown(self, entry: Message) -> None:
        """Firefox logs its own complaints alike, as of a refused request, but with no stack."""
        text, calls = entry["text"] or "", entry.get("stackTrace", {}).get("callFrames")
        if calls and "&rlbdd-worker=" in calls[0]["url"]:
            return  # our start of a worker whose script is missing
        if entry["level"] == "error" and (calls or _NAMES_AN_ERROR.match(text)):
            message = text.removeprefix("uncaught exception: ").split("\n")[0]
            self._exceptions.append(Thrown(message, calls[0]["url"] if calls else ""))
