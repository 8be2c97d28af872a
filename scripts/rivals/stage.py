"""The browser that a rival is given: signed in, and able to reach nothing but the site."""

import json
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit

from rlbdd.browser.chrome import Chrome
from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.session import Session
from rlbdd.browser.signin import sign_in
from rlbdd.browser.signin_form import SignInForm
from rlbdd.browser.urls import origin, place
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.core.processes import free_port
from rlbdd.sites import Site

SIGNED_OUT, LEFT, DEAD_END = "signed out", "left the site", "met a dead end"
_GLANCE = """({
  url: location.href,
  password: !!document.querySelector("input[type=password]"),
  controls: document.readyState == "loading" || !!document.querySelector("a[href], button, input"),
  links: [...document.querySelectorAll("a, button")].map((each) => each.textContent.trim()),
})"""


class Stage:
    """rlbdd's own tab only signs in. The rival has another, free of rlbdd's script and guards,
    which shares the cookies and local storage. `browser` is the configuration's group."""

    def __init__(self, site: Site, browser: Message, start: str | None) -> None:
        address = urlsplit(site.url)
        if address.hostname not in ("127.0.0.1", "localhost"):
            raise UsageError(f"{site.url} is not on loopback, and the rivals obey no guards.")
        self.site, self._start = site, start
        self.size = browser["width"], browser["height"]
        self.home = site.url
        self.port = free_port()  # of DevTools
        # Bound but not listening: as a proxy, it refuses whatever is not for the site.
        self._wall = socket.socket()
        self._wall.bind(("127.0.0.1", 0))
        site_port = address.port or (443 if address.scheme == "https" else 80)
        flags = [
            f"--remote-debugging-port={self.port}",
            f"--proxy-server=127.0.0.1:{self._wall.getsockname()[1]}",
            f"--proxy-bypass-list=<-loopback>;{address.hostname}:{site_port}",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
            "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
        ]
        settings = {key: value for key, value in browser.items() if key != "_target_"}
        settings["arguments"] = [*browser["arguments"], *flags]
        self._chrome = Chrome(**settings)
        self.patience = self._chrome.timeout
        self._sign_in_form = SignInForm()
        self._own_tabs: set[str] = set()
        self._targets: DevTools | None = None

    def enter(self) -> None:
        """Sign in as a new visitor, in a new browser if the last was closed. The data stay."""
        site, session = self.site, Session(self._chrome)
        session.clear()
        session.open(site.url)
        if site.user:
            self._sign_in_form = sign_in(session, site.user, site.password, self.patience)
        self.home = urljoin(site.url, self._start) if self._start else session.page.url
        self._chrome.leave()
        if not self._targets:
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=self.patience)) as asking:
                asking.request("GET", "/json/version")
                address = json.load(asking.getresponse())["webSocketDebuggerUrl"]
            self._targets = DevTools(address, lambda *_: None, self.patience)
            self._own_tabs = set(self.tabs())

    @property
    def is_open(self) -> bool:
        return self._targets is not None

    def _ask(self, method: str, **params: object) -> Message:
        if not self._targets:
            raise BrowserFault("the browser is not running")
        return self._targets.call(method, **params)

    def tabs(self) -> list[str]:
        """The rival's tabs, and those that its pages have opened."""
        targets = self._ask("Target.getTargets")["targetInfos"]
        pages = [each["targetId"] for each in targets if each["type"] == "page"]
        return [each for each in pages if each not in self._own_tabs]

    def new_tab(self) -> str:
        return str(self._ask("Target.createTarget", url="about:blank")["targetId"])

    def close_tabs(self, but: str = "") -> None:
        for tab in set(self.tabs()) - {but}:
            with suppress(CommandFailed):  # it has closed itself
                self._ask("Target.closeTarget", targetId=tab)

    def connect(self, tab: str, on_event: Callable[[str, Message], None]) -> DevTools:
        return DevTools(f"ws://127.0.0.1:{self.port}/devtools/page/{tab}", on_event, self.patience)

    def glance(self, tab: DevTools, then: Callable[[str], None]) -> None:
        """Tell `then` what is amiss in the tab, or "". A busy page does not hold up the caller."""

        def judge(answer: Message) -> None:
            if seen := answer.get("result", {}).get("result", {}).get("value"):
                then(self._trouble(seen))

        tab.send_then(judge, "Runtime.evaluate", expression=_GLANCE, returnByValue=True)

    def _trouble(self, seen: Message) -> str:
        if origin(seen["url"]) != origin(self.site.url):
            return LEFT
        at_form = seen["password"] and any(
            place(seen["url"]) == at for at, _ in self._sign_in_form.forms
        )
        if at_form or self._sign_in_form.links & set(seen["links"]):
            return SIGNED_OUT
        return "" if seen["controls"] else DEAD_END

    def close_browser(self) -> None:
        if self._targets:
            self._targets.close()
        self._targets, self._own_tabs = None, set()
        self._chrome.close()

    def close(self) -> None:
        self.close_browser()
        self._wall.close()
