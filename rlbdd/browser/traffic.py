"""Follows DevTools events: what is still loading, what was requested and what was thrown."""

from dataclasses import replace

from rlbdd.browser.devtools import Message
from rlbdd.browser.journal import Journal
from rlbdd.browser.page import Request, Thrown
from rlbdd.browser.windows import Window, Windows

# The page's script sees its own fetches; these it cannot see.
_BLOCKING_TYPES = {"Script", "Stylesheet"}


class Traffic(Journal):
    def __init__(self, windows: Windows) -> None:
        super().__init__(windows)
        self._only_requested: set[str] = set()  # frames whose load has yet to start
        self._errors: dict[str, str] = {}  # of answers that are read at the gate, before the page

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

    def handle(self, method: str, event: Message, window: Window) -> None:
        match method:
            case "Page.frameRequestedNavigation" if event["disposition"] == "currentTab":
                if event["url"].startswith("http"):
                    window.loading[event["frameId"]] = None
                    self._only_requested.add(event["frameId"])
                    if event["frameId"] == window.id:
                        self._windows.note_leaving(window, "")
            case "Page.frameStartedLoading":
                window.loading[event["frameId"]] = None
                self._only_requested.discard(event["frameId"])
            case "Page.frameStoppedLoading" | "Page.frameDetached":
                window.loading.pop(event["frameId"], None)
                if event["frameId"] == window.id:
                    window.awaited = ""
            case "Page.documentOpened":  # by a script, which need never close it
                window.loading.pop(event["frame"]["id"], None)
            case "Page.navigatedWithinDocument":
                window.navigations += 1
                if event["frameId"] in self._only_requested:
                    window.loading.pop(event["frameId"], None)
            case "Page.frameNavigated" if "parentId" not in event["frame"]:
                self._windows.note_document(window, event["frame"]["url"])
            case "Browser.downloadWillBegin":
                self._note_download(event["guid"], event["suggestedFilename"])
            case "Page.javascriptDialogOpening" if event["message"]:
                self._dialogs.append(event["message"])
            case "Network.requestWillBeSent":
                self._sending(event, window)
            case "Network.responseReceived":
                self._answered(event["requestId"], event["response"])
            case "Network.loadingFinished" | "Network.loadingFailed":
                window.blocking.discard(event["requestId"])
                sent = self._sent.pop(event["requestId"], None)
                if "errorText" in event and not event.get("canceled"):
                    self._unanswered(sent, event["errorText"])
            case "Runtime.exceptionThrown":
                self._thrown(event["exceptionDetails"])

    def _sending(self, event: Message, window: Window) -> None:
        if "redirectResponse" in event:
            self._answered(event["requestId"], event["redirectResponse"])
        sent, kind = event["request"], event.get("type", "").lower()
        if kind == "document" and event.get("frameId") != window.id:
            kind = "frame"
        if kind == "document":
            window.loading[window.id] = None
            self._windows.note_leaving(window, sent["url"])
        self._sent[event["requestId"]] = Request(
            sent["method"],
            sent["url"],
            0,
            sent.get("postData", ""),
            kind=kind.replace("xhr", "fetch"),
        )
        # A worker's script has no loader, and its end is reported to the worker alone.
        if event.get("type") in _BLOCKING_TYPES and event.get("loaderId"):
            window.block(event["requestId"])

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
