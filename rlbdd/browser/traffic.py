"""Follows DevTools events: what is still loading, what was requested and what was thrown."""

from dataclasses import replace

from rlbdd.browser.devtools import Message
from rlbdd.browser.journal import Journal
from rlbdd.browser.page import Request, Thrown

# The page's script sees its own fetches; these it cannot see.
_BLOCKING_TYPES = {"Script", "Stylesheet"}


class Traffic(Journal):
    def __init__(self) -> None:
        super().__init__()
        self.documents = 0  # how many have been loaded in the tab
        self.navigations = 0  # the same, with moves within a document
        self.awaits_page = False  # the tab's next document has yet to begin
        self._loading_frames: set[str] = set()
        self._only_requested: set[str] = set()  # frames whose load has yet to start
        self._blocking: set[str] = set()
        self._main_frame = ""
        self._sent: dict[str, Request] = {}
        self._errors: dict[
            str, str
        ] = {}  # read at the gate, of answers that the page has yet to get

    def idle(self) -> bool:
        return not self._loading_frames and not self._blocking

    def give_up(self) -> None:
        """Stop waiting for whatever has stalled."""
        self.awaits_page = False
        self._loading_frames.clear()
        self._blocking.clear()

    def note_write(self, request_id: str | None, write: Request) -> None:
        """Its answer has reached the gate. A worker's has no id, and is not reported otherwise."""
        passed_on = (
            key
            for key, it in self._sent.items()
            if (it.method, it.url) == (write.method, write.url)
        )
        if request_id := request_id or next(passed_on, None):
            if write.error:
                self._errors[request_id] = write.error
        elif write.status:
            self._requests.append(write)
        else:
            self._unanswered(write, write.failure)

    def handle(self, method: str, event: Message) -> None:
        match method:
            case "Page.frameRequestedNavigation" if event["disposition"] == "currentTab":
                if event["url"].startswith("http"):
                    self._loading_frames.add(event["frameId"])
                    self._only_requested.add(event["frameId"])
            case "Page.frameStartedLoading":
                self._loading_frames.add(event["frameId"])
                self._only_requested.discard(event["frameId"])
            case "Page.frameStoppedLoading" | "Page.frameDetached":
                self._loading_frames.discard(event["frameId"])
                self.awaits_page &= event["frameId"] != self._main_frame
            case "Page.navigatedWithinDocument":
                self.navigations += 1
                if event["frameId"] in self._only_requested:
                    self._loading_frames.discard(event["frameId"])
            case "Page.frameNavigated" if "parentId" not in event["frame"]:
                self._main_frame, self.awaits_page = event["frame"]["id"], False
                self.documents += 1
                self.navigations += 1
                self._loading_frames &= {event["frame"]["id"]}
                self._blocking.clear()
            case "Page.javascriptDialogOpening" if event["message"]:
                self._dialogs.append(event["message"])
            case "Network.requestWillBeSent":
                self._sending(event)
            case "Network.responseReceived":
                self._answered(event["requestId"], event["response"])
            case "Network.loadingFinished" | "Network.loadingFailed":
                self._blocking.discard(event["requestId"])
                sent = self._sent.pop(event["requestId"], None)
                if "errorText" in event and not event.get("canceled"):
                    self._unanswered(sent, event["errorText"])
            case "Runtime.exceptionThrown":
                self._thrown(event["exceptionDetails"])

    def _sending(self, event: Message) -> None:
        if "redirectResponse" in event:
            self._answered(event["requestId"], event["redirectResponse"])
        sent, kind = event["request"], event.get("type", "").lower()
        if kind == "document" and event.get("frameId") != self._main_frame:
            kind = "frame"
        self.awaits_page |= kind == "document"
        self._sent[event["requestId"]] = Request(
            sent["method"],
            sent["url"],
            0,
            sent.get("postData", ""),
            kind=kind.replace("xhr", "fetch"),
        )
        # A worker's script has no loader, and its end is reported to the worker alone.
        if event.get("type") in _BLOCKING_TYPES and event.get("loaderId"):
            self._blocking.add(event["requestId"])

    def _answered(self, request_id: str, response: Message) -> None:
        if (sent := self._sent.pop(request_id, None)) and sent.url.startswith("http"):
            headers = {name.lower(): value for name, value in response["headers"].items()}
            wait = headers.get("retry-after", "")
            status, error = response["status"], self._errors.pop(request_id, "")
            self._requests.append(replace(sent, status=status, retry_after=wait, error=error))

    def _thrown(self, details: Message) -> None:
        thrown = details.get("exception", {})
        message = thrown.get("description") or str(thrown.get("value", details["text"]))
        self._exceptions.append(Thrown(message.split("\n")[0], details.get("url", "")))
