"""Every request of a BiDi browser waits here: it is let through, stopped or answered."""

import base64
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import quote, unquote

from rlbdd.browser.base import BLANK_PATH
from rlbdd.browser.bidi_traffic import BidiTraffic, headers_of
from rlbdd.browser.body_errors import error_in_body
from rlbdd.browser.chrome_gate import body_of
from rlbdd.browser.devtools import DevTools, Message
from rlbdd.browser.method_override import methods_meant
from rlbdd.browser.page import Request
from rlbdd.browser.page_scripts import read_script

# A navigation to this path leaves the page where it is.
NO_CONTENT_PATH = "/rlbdd-no-content"
CHROME_PAUSED = "goog:cdp.Fetch.requestPaused"
_HELD = re.compile(r"\??&rlbdd-held=([^#]+)")  # how js/orphans.js tells of a write
_MAY_DOWNLOAD = re.compile(r"^[^?]*/rlbdd-may-download\?(.*)")  # as js/openers.js asks
# How js/workers.js and js/services.js start a worker.
_WORKER = re.compile(r"\??&rlbdd-worker=(service-)?(classic|module)")


def _worker_script(address: str, is_a_service: bool, kind: str) -> str:
    first = f"{{{read_script(__file__, 'service_host')}}}" if is_a_service else "delete self.Worker"
    if kind == "classic":
        return f"{first}; importScripts({json.dumps(address)});"
    return f'import "data:text/javascript,{quote(first)}"; import {json.dumps(address)};'


def as_bytes(text: str) -> Message:
    return {"type": "string", "value": text}


def text_of(content: Message) -> str:
    text: str = content["value"]
    return text if content["type"] == "string" else base64.b64decode(text).decode(errors="replace")


@dataclass
class BidiGate:
    session: DevTools
    traffic: BidiTraffic
    admits: Callable[[Request, bool, bool], bool]
    headers_for: Callable[[str, dict[str, str]], dict[str, str]]
    credentials: Callable[[str, bool], tuple[str, str] | None]
    note_held: Callable[[Request], None]
    _challenged: set[str] = field(default_factory=set)
    _paused_in_chrome: dict[str, Message] = field(default_factory=dict)

    def handle(self, method: str, event: Message) -> None:
        if method == "network.beforeRequestSent":
            self._sending(event)
        elif method == "network.authRequired" and event["isBlocked"]:
            self._authenticate(event["request"])
        elif method == CHROME_PAUSED and "networkId" in event["params"]:
            self._paused_in_chrome[event["params"]["networkId"]] = event
        elif method in ("network.responseCompleted", "network.fetchError"):
            request = event["request"]["request"]
            self._paused_in_chrome.pop(request, None)
            if request in self.traffic.unread:
                follow = partial(self._read_answer, request)
                self.session.send_then(
                    follow, "network.getData", dataType="response", request=request
                )

    def _read_answer(self, request: str, answer: Message) -> None:
        body = answer.get("result", {}).get("bytes")
        self.traffic.note_answer(request, error_in_body(text_of(body)) if body else "")

    def _sending(self, event: Message) -> None:
        sent = event["request"]
        # Asked for the body of a navigation, Chrome answers only once that is over.
        is_chrome_navigation = event["navigation"] and "goog:resourceType" in sent
        if paused := self._paused_in_chrome.get(sent["request"]):
            self._screen(event, body_of(paused["params"]["request"]))
        elif "goog:postData" in sent or is_chrome_navigation or sent["method"] in ("GET", "HEAD"):
            self._screen(event, sent.get("goog:postData", ""))
        else:
            follow = partial(self._screen_with_body, event)
            asked = {"dataType": "request", "request": sent["request"]}
            self.session.send_then(follow, "network.getData", **asked)

    def _screen_with_body(self, event: Message, answer: Message) -> None:
        if event["request"]["request"] in self._paused_in_chrome:  # by now; its body is the surer
            return self._sending(event)
        body = answer.get("result", {}).get("bytes")
        return self._screen(event, text_of(body) if body else "")

    def _screen(self, event: Message, body: str) -> None:
        sent = event["request"]
        meant = methods_meant(sent["url"], headers_of(sent), body)
        kind = "ping" * (sent.get("initiatorType") in ("beacon", "ping"))
        request = Request(sent["method"], sent["url"], 0, body, kind=kind, meant=meant)
        paused = sent["request"]
        is_document = bool(event["navigation"])
        if not request.url.startswith("http"):  # it does not pass over the network
            if event["isBlocked"]:
                self.session.send("network.continueRequest", request=paused)
        elif not event["isBlocked"]:  # from a cache
            self.traffic.let_through(event, request)
        elif request.url.endswith((BLANK_PATH, NO_CONTENT_PATH)):
            self._answer(paused, 200 if request.url.endswith(BLANK_PATH) else 204)
        elif held := _HELD.search(request.url):
            self.note_held(Request(held[1], request.url[: held.start()], 0))
            self._fail(paused)
        elif link := _MAY_DOWNLOAD.search(request.url):
            url = unquote(link[1])
            file = Request("GET", url, 0, meant=methods_meant(url, {}, ""))
            self._answer(paused, 204 if self.admits(file, False, True) else 403)
        elif worker := _WORKER.search(request.url):
            script = _worker_script(request.url[: worker.start()], bool(worker[1]), worker[2])
            self._answer(paused, 200, "text/javascript", script)
        elif self.admits(request, is_document, not self.traffic.is_a_frame(event["context"])):
            self.traffic.let_through(event, request)
            self._continue(sent)
        elif is_document:
            self._answer(paused, 204)  # a failure would show Chrome's error page
        else:
            self._fail(paused)

    def _continue(self, sent: Message) -> None:
        present = headers_of(sent)
        wanted = self.headers_for(sent["url"], present)
        headers = [{"name": name, "value": as_bytes(text)} for name, text in wanted.items()]
        changes = {} if wanted == present else {"headers": headers}
        plain = [{"name": name, "value": text} for name, text in wanted.items()]
        self._rule("continueRequest", sent["request"], changes, changes and {"headers": plain})

    def _fail(self, request: str) -> None:
        self._rule("failRequest", request, {}, {"errorReason": "Failed"})

    def _rule(self, ruling: str, request: str, in_bidi: Message, in_devtools: Message) -> None:
        """Chromedriver often sends the ruling on a worker's request to the wrong place."""

        def repeat_if_lost(answer: Message) -> None:
            if "error" in answer and (paused := self._paused_in_chrome.pop(request, None)):
                self.session.send(
                    "goog:cdp.sendCommand",
                    method=f"Fetch.{ruling}",
                    session=paused["session"],
                    params={"requestId": paused["params"]["requestId"], **in_devtools},
                )

        self.session.send_then(repeat_if_lost, f"network.{ruling}", request=request, **in_bidi)

    def _answer(self, request: str, status: int, kind: str = "text/html", body: str = "") -> None:
        self.session.send(
            "network.provideResponse",
            request=request,
            statusCode=status,
            headers=[{"name": "Content-Type", "value": as_bytes(kind)}],
            body=as_bytes(body),
        )

    def _authenticate(self, sent: Message) -> None:
        request = sent["request"]
        answer: Message = {"action": "cancel"}
        if known := self.credentials(sent["url"], request in self._challenged):
            credentials = {"type": "password", "username": known[0], "password": known[1]}
            answer = {"action": "provideCredentials", "credentials": credentials}
        self._challenged.add(request)
        self.session.send("network.continueWithAuth", request=request, **answer)
