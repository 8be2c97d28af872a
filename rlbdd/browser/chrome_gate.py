"""Chrome's requests wait here, whoever sends them: each is let through, stopped or answered."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from rlbdd.browser.base import BLANK_PATH
from rlbdd.browser.body_errors import error_in_body, is_worth_reading
from rlbdd.browser.devtools import DevTools, Message
from rlbdd.browser.method_override import methods_meant
from rlbdd.browser.page import Request
from rlbdd.browser.traffic import Traffic
from rlbdd.browser.urls import origin
from rlbdd.browser.windows import Windows

_TYPES_THAT_WRITE = ("Document", "XHR", "Fetch", "Ping", "Other")


def _decoded(text: str) -> str:
    return base64.b64decode(text).decode(errors="replace")


def body_of(sent: Message) -> str:
    """A form with a file in it may come in parts only."""
    parts = (_decoded(each.get("bytes", "")) for each in sent.get("postDataEntries", ()))
    return sent.get("postData") or "".join(parts)


def _request_of(event: Message) -> Request:
    sent = event["request"]
    body = body_of(sent)
    meant = methods_meant(sent["url"], sent["headers"], body)
    kind = "ping" if event["resourceType"] == "Ping" else "fetch"
    return Request(sent["method"], sent["url"], 0, body, kind=kind, meant=meant)


@dataclass
class ChromeGate:
    socket: DevTools
    traffic: Traffic
    windows: Windows
    admits: Callable[[Request, bool, bool], bool]
    extra_headers: Callable[[str], Mapping[str, str]]
    credentials: Callable[[str, bool], tuple[str, str] | None]
    _origins: set[str] = field(default_factory=set)
    _challenged: set[str] = field(default_factory=set)

    def begin(self, everything: bool) -> None:
        patterns = [{}] if everything else [{"resourceType": it} for it in _TYPES_THAT_WRITE]
        patterns += [] if everything else [{"urlPattern": "*_method=*"}]  # even an image's
        self.socket.call("Fetch.enable", patterns=patterns, handleAuthRequests=True)

    def forget(self) -> set[str]:
        """Gives the origins that have been visited."""
        visited, self._origins = self._origins, set()
        self._challenged.clear()
        return visited

    def handle(self, method: str, event: Message) -> None:
        if method == "Fetch.authRequired":
            self._authenticate(event)
        elif method != "Fetch.requestPaused":
            return
        elif "responseStatusCode" in event or "responseErrorReason" in event:
            self._answered(event)
        else:
            self._screen(event)

    def _screen(self, event: Message) -> None:
        request, paused = _request_of(event), {"requestId": event["requestId"]}
        is_document = event["resourceType"] == "Document"
        if is_document:
            self._origins.add(origin(request.url))
        if request.url.endswith(BLANK_PATH):
            html = [{"name": "Content-Type", "value": "text/html"}]
            self.socket.send(
                "Fetch.fulfillRequest", **paused, responseCode=200, responseHeaders=html, body=""
            )
        elif not self.admits(request, is_document, event["frameId"] in self.windows.open):
            # "Aborted" leaves the page where it is, with no error page.
            self.socket.send("Fetch.failRequest", **paused, errorReason="Aborted")
        else:
            if extra := self.extra_headers(request.url):
                both = event["request"]["headers"] | extra
                merged = {name.lower(): text for name, text in both.items()}
                paused["headers"] = [{"name": name, "value": it} for name, it in merged.items()]
            is_heard = request.writes and not is_document
            self.socket.send("Fetch.continueRequest", **paused, interceptResponse=is_heard)

    def _answered(self, event: Message) -> None:
        """A write's answer is read here, since its page may never read it, or be gone by then."""
        status, paused = event.get("responseStatusCode", 0), {"requestId": event["requestId"]}
        failure = event.get("responseErrorReason", "").upper()
        write = replace(_request_of(event), status=status, failure=failure)

        def hand_on(answer: Message) -> None:
            read = answer.get("result", {})
            body = _decoded(read["body"]) if read.get("base64Encoded") else read.get("body", "")
            self.traffic.note_write(
                event.get("networkId"), replace(write, error=error_in_body(body))
            )
            self.socket.send("Fetch.continueRequest", **paused)

        headers = {each["name"].lower(): each["value"] for each in event.get("responseHeaders", ())}
        if is_worth_reading(status, headers):
            self.socket.send_then(hand_on, "Fetch.getResponseBody", **paused)
        else:
            hand_on({})

    def _authenticate(self, event: Message) -> None:
        request = event["requestId"]
        answer = {"response": "CancelAuth"}
        if known := self.credentials(event["request"]["url"], request in self._challenged):
            answer = {"response": "ProvideCredentials", "username": known[0], "password": known[1]}
        self._challenged.add(request)
        self.socket.send("Fetch.continueWithAuth", requestId=request, authChallengeResponse=answer)
