"""Follows BiDi events: what is still loading, what was requested and what was thrown."""

import re
from dataclasses import replace

from rlbdd.browser.body_errors import is_worth_reading
from rlbdd.browser.devtools import Message
from rlbdd.browser.journal import Journal
from rlbdd.browser.page import Request, Thrown
from rlbdd.browser.urls import origin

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
    def __init__(self) -> None:
        super().__init__()
        self.documents = 0  # how many have been loaded, in this tab and those before it
        self.navigations = 0  # the same, with moves within a document
        self.follow("")

    def follow(self, tab: str) -> None:
        """Turn to a new tab."""
        self.tab = tab
        self.url = "about:blank"  # for Firefox's error page, that page's own address
        self.failure = ""  # why the tab's last navigation got no answer
        self.awaited = ""  # the address of the tab's next page, until that is shown
        self.origins: set[str] = set()  # of the pages that the tab has shown
        self.frames: set[str] = set()
        self._loading: dict[str, str | None] = {}  # the navigation of each frame
        self._blocking: set[str] = set()
        self._sent: dict[str, Request] = {}
        self.unread: dict[str, Request] = {}  # writes whose answer may yet turn out an error

    def idle(self) -> bool:
        return not self._loading and not self._blocking

    def give_up(self) -> None:
        """Stop waiting for whatever has stalled."""
        self._loading.clear()
        self._blocking.clear()

    def let_through(self, event: Message, request: Request) -> None:
        sent = event["request"]
        kind = sent.get("destination") or ""
        if event["navigation"]:
            kind = "document" if event["context"] == self.tab else "frame"
        self._sent[sent["request"]] = replace(request, kind=_KINDS.get(kind, kind))

    def handle(self, method: str, event: Message) -> None:
        context = event.get("context") or event.get("source", {}).get("context")
        if method == "browsingContext.contextCreated" and self._is_ours(event.get("parent")):
            self.frames.add(event["context"])
        elif method.startswith("network."):
            self._network(method.removeprefix("network."), event)
        elif not self._is_ours(context):
            return
        elif method.startswith("browsingContext."):
            self._navigation(method.removeprefix("browsingContext."), context, event)
        elif method == "log.entryAdded" and event["type"] == "javascript":
            self._thrown(event)

    def _is_ours(self, context: str | None) -> bool:
        return context == self.tab or context in self.frames

    def _navigation(self, name: str, context: str, event: Message) -> None:
        in_tab = context == self.tab
        match name:
            case "navigationStarted" if event.get("url", "http").startswith("http"):
                self._loading[context] = event["navigation"]
                if in_tab:
                    self.awaited = event.get("url", "")
            case "navigationCommitted" if in_tab:
                self.documents += 1
                self.navigations += 1
                self.url, self.awaited = event["url"], ""
                if self.url.startswith("http"):
                    self.origins.add(origin(self.url))
                self._loading = {tab: each for tab, each in self._loading.items() if tab == context}
                self._blocking.clear()
            case "fragmentNavigated" | "historyUpdated":
                self.navigations += 1
                self._ended(event)
            case "domContentLoaded" if event["url"].startswith("about:"):
                self._ended(event)  # Firefox's error page never finishes loading
            case "load" | "navigationFailed" | "navigationAborted" | "downloadWillBegin":
                self._ended(event)
            case "contextDestroyed":
                self._destroyed(event)
            case "userPromptOpened" if event["message"] and event["type"] != "beforeunload":
                self._dialogs.append(event["message"])

    def _ended(self, event: Message) -> None:
        """The end of an earlier navigation may be reported after the start of the next."""
        if self._loading.get(event["context"], "") == event.get("navigation"):
            del self._loading[event["context"]]
            if event["context"] == self.tab:
                self.awaited = ""

    def _destroyed(self, frame: Message) -> None:
        self.frames.discard(frame["context"])
        self._loading.pop(frame["context"], None)
        for child in frame.get("children") or ():
            self._destroyed(child)

    def _network(self, name: str, event: Message) -> None:
        request = event["request"]
        match name:
            case "beforeRequestSent":
                if request.get("destination") in _BLOCKING_DESTINATIONS and event["isBlocked"]:
                    self._blocking.add(request["request"])
            case "responseStarted":
                self._answered(event)
            case "responseCompleted":
                self._answered(event)  # Chrome reports no start for a redirect
                self._blocking.discard(request["request"])
            case "fetchError":
                self._blocking.discard(request["request"])
                self._unanswered(self._sent.pop(request["request"], None), event["errorText"])
                if "ABORT" in event["errorText"]:  # otherwise an error page follows
                    self._ended(event)
                elif event["navigation"] and event["context"] == self.tab:
                    self.failure = event["errorText"]

    def _answered(self, event: Message) -> None:
        response, request_id = event["response"], event["request"]["request"]
        if response["status"] in _NO_CONTENT:
            self._ended(event)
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
