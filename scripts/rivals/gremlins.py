"""gremlins.js, credited with what its user would see in the browser's console."""

import random
import time
from contextlib import closing
from pathlib import Path

from finds import Finds
from stage import DEAD_END, LEFT, SIGNED_OUT, Stage

from rlbdd.browser.devtools import DevTools, Message
from rlbdd.browser.urls import origin
from rlbdd.core.errors import PageHung

_OWN_SCRIPT = "gremlins.min.js"
_GLANCE_SECONDS = 0.25
_DEAD_END_SECONDS = 2.0  # a page may still be drawing itself


class Gremlins:
    notes = ("Exceptions raised in gremlins.js's own code are left out.",)

    def __init__(self, stage: Stage, finds: Finds, modules: Path, seed: int) -> None:
        self.actions = 0
        self._stage, self._finds, self._random = stage, finds, random.Random(seed)
        self._library = (modules / "gremlins.js/dist" / _OWN_SCRIPT).read_text(encoding="utf-8")
        self._horde = Path(__file__).with_name("horde.js").read_text(encoding="utf-8")
        self._tab: DevTools
        self._page = self._frame = self._trouble = ""
        self._sent: dict[str, tuple[str, str]] = {}  # by request: its method and its page
        self._acted = self._had_controls = 0.0

    def play(self, deadline: float) -> str:
        """Run until the deadline, or say what stopped it sooner."""
        stage, self._page, self._trouble = self._stage, "", ""
        target = stage.new_tab()
        self._tab = stage.connect(target, self._on_event)
        with closing(self._tab) as tab:
            for domain in ("Page", "Runtime", "Inspector", "Network"):
                tab.send(f"{domain}.enable")
            tab.send("Runtime.addBinding", name="gremlinActed")
            tab.send("Page.setInterceptFileChooserDialog", enabled=True)
            tab.send("Emulation.setFocusEmulationEnabled", enabled=True)
            size = dict(zip(("width", "height"), stage.size, strict=True))
            tab.send(
                "Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False
            )
            tab.send("Page.navigate", url=stage.home)
            self._acted = self._had_controls = time.monotonic()
            while not self._trouble and (now := time.monotonic()) < deadline:
                if now - self._acted > stage.patience:
                    raise PageHung("no gremlin acts")
                tab.wait_until(lambda: bool(self._trouble), min(now + _GLANCE_SECONDS, deadline))
                if self._page:
                    stage.glance(tab, self._on_glance)
                stage.close_tabs(but=target)
        stage.close_tabs()
        return self._trouble

    def _on_glance(self, trouble: str) -> None:
        if trouble != DEAD_END:
            self._had_controls = time.monotonic()
        stuck = time.monotonic() - self._had_controls > _DEAD_END_SECONDS
        if trouble in (SIGNED_OUT, LEFT) or stuck:  # gremlins have no Back button
            self._trouble = trouble

    def _on_event(self, method: str, event: Message) -> None:
        if method == "Runtime.bindingCalled":
            self.actions += 1
            self._acted = time.monotonic()
        elif method == "Page.frameNavigated" and "parentId" not in event["frame"]:
            frame = event["frame"]
            if frame["url"] != "about:blank":
                self._page, self._frame = frame["url"] + frame.get("urlFragment", ""), frame["id"]
        elif method == "Page.navigatedWithinDocument" and self._page:
            if event["frameId"] == self._frame:
                self._page = event["url"]
        elif method == "Page.domContentEventFired" and self._is_ours(self._page):
            self._unleash()
        elif method == "Page.javascriptDialogOpening":
            self._tab.send("Page.handleJavaScriptDialog", accept=True)
        elif method == "Network.requestWillBeSent":
            self._sent[event["requestId"]] = event["request"]["method"], self._page
        elif method == "Network.responseReceived":
            verb, page = self._sent.pop(event["requestId"], ("GET", self._page))
            url, status = event["response"]["url"], event["response"]["status"]
            if status >= 400 and self._is_ours(url):
                shown = [url] if event["type"] == "Document" else []
                self._finds.answer(verb, url, status, [page, *shown])
        elif method == "Runtime.exceptionThrown":
            self._on_exception(event["exceptionDetails"])

    def _is_ours(self, url: str) -> bool:
        return origin(url) == origin(self._stage.site.url)

    def _unleash(self) -> None:
        # With one seed for all pages, each visit to a page would leave it by the same link.
        seed = self._random.getrandbits(31)
        # The parameters hide a page's module loader, so that the library becomes a global.
        library = f"(function (define, exports, module) {{{self._library}\n}}).call(window);"
        script = f"{library}\n({self._horde})({seed});\n//# sourceURL={_OWN_SCRIPT}"
        self._tab.send("Runtime.evaluate", expression=script)

    def _on_exception(self, details: Message) -> None:
        frames = details.get("stackTrace", {}).get("callFrames", [])
        url = frames[0]["url"] if frames else details.get("url", "")
        if url == _OWN_SCRIPT:
            return
        thrown = details.get("exception", {})
        told = thrown.get("description", thrown.get("value", ""))
        lines = f"{details['text']} {told}".splitlines()
        text = "\n".join([lines[0], *(line for line in lines[1:] if _OWN_SCRIPT not in line)])
        self._finds.error(
            "uncaught_exception", text, url if self._is_ours(url) else self._page, [self._page]
        )
