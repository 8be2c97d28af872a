"""Chrome that writes down what it gave a test, and a stand-in that gives the same with no browser.

A recording is a list of moments. Each begins with an action, such as a click, and holds:
- `answers`: to each question about the page that followed. They may be asked again in any order.
- `happened`: on the network and in the console.
- `asked`: what the test's servers and the guards were asked, with a digest of what they said. The
  stand-in asks them again, so a changed page or ruling is noticed, and a server's data is real.

Pictures and the passing of time are not kept: a page that changes by itself cannot be recorded.
"""

import hashlib
import json
import re
import time
from dataclasses import asdict, replace
from functools import cache, partial, partialmethod
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import rlbdd
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.page import Happenings, Page, Request
from tests.servers import Asked, Server

RECORD_AGAIN = "Record again: scripts/test --record FILE"
POINTING = ("click", "right_click", "hover", "hold", "release")
ACTIONS = (*POINTING, "clear", "open", "type", "strike", "hit", "back", "switch", "prefer_dark")
# Functions of the page script that a wait may repeat. A call of any other is an action.
QUESTIONS = {
    "areCovered", "awaitedRequests", "busy", "contentOf", "isPolling", "isSelector",
    "listScrolling", "optionsWith", "scrollToFaded", "shownText",
}  # fmt: skip
_PAGE, _HAPPENINGS, _REQUEST = map(TypeAdapter, (Page, Happenings, Request))


def digest(text):
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


@cache
def page_scripts():
    package = Path(rlbdd.__file__).parent
    files = sorted(package.glob("*/js/*.js"))
    return {f"{it.parts[-3]}/{it.name}": it.read_text(encoding="utf-8") for it in files}


@cache
def _abridged(expression):
    for name, source in page_scripts().items():
        expression = expression.replace(source, name)
    return " ".join(expression.split())


def _plain(adapter, value):
    return adapter.dump_python(value, mode="json", exclude_defaults=True)


def _is_the_browsers_own(address):
    return address.endswith("/favicon.ico")


class _NamedCalls(Chrome):
    """Names each call. A server goes by its place in `servers`, since its port changes."""

    servers = ()

    def _act(self, method, *arguments, **options):
        # Coordinates depend on the fonts, and the `aim` before them names the control.
        named = [each for each in arguments[2:] if each != 1] if method in POINTING else arguments
        name = self._name(method, *named, *options.values())
        return self._action(name, lambda: getattr(Chrome, method)(self, *arguments, **options))

    def script(self, function, *arguments):
        call = partial(Chrome.script, self, function, *arguments)
        if function == "nextChange":
            return self._wait(arguments[0] / 1000, call)
        if function == "places":
            return self._picture(call)
        take = self._question if function in QUESTIONS else self._action
        return take(self._name(function, *arguments), call)

    def screenshot(self):
        return self._picture(super().screenshot) or b"Recordings keep no pictures."

    def evaluate(self, expression):
        call = partial(Chrome.evaluate, self, expression)
        if expression.startswith("new Promise(requestAnimationFrame)"):  # it gives the time
            return self._wait(0, call)
        return self._question(_abridged(expression), call)

    def read(self, selector):
        name = self._name("read", *filter(None, [selector]))
        page = self._question(name, lambda: _plain(_PAGE, Chrome.read(self, selector)))
        return _PAGE.validate_python(page)

    def _name(self, function, *arguments):
        parts = (json.dumps(each, ensure_ascii=False) for each in self._portable(arguments))
        return " ".join([function, *parts])

    def _portable(self, data):
        text = json.dumps(data)
        for number, server in enumerate(self.servers):
            text = re.sub(rf":{server.port}\b", f":<port {number}>", text)
        return json.loads(text)

    def _local(self, data):
        def port(found):
            return str(self.servers[int(found[1])].port)

        return json.loads(re.sub(r"<port (\d+)>", port, json.dumps(data)))

    def _digest(self, answer):
        return digest(json.dumps(self._portable(answer)))


for _method in ACTIONS:
    setattr(_NamedCalls, _method, partialmethod(_NamedCalls._act, _method))


class Recorder(_NamedCalls):
    _is_within_a_call = False  # Chrome calls its own methods too

    def begin(self, servers, monkeypatch):
        self.moments, self.servers, self.unsteady = [], servers, set()
        respond = Server.respond

        def witnessed(server, asked):
            answer = respond(server, asked)
            if server in servers and not _is_the_browsers_own(asked.path):
                cookie = {name: it for name, it in asked.headers.items() if name == "cookie"}
                question = asdict(replace(asked, headers=cookie)).values()
                self._note("server", [servers.index(server), *question], asdict(answer))
            return answer

        monkeypatch.setattr(Server, "respond", witnessed)

    def happenings(self):
        happened = super().happenings()
        if not self._is_within_a_call:
            moment = self.moments[-1]
            whole = _HAPPENINGS.validate_python(moment.get("happened", {})) + happened
            requests = tuple(it for it in whole.requests if not _is_the_browsers_own(it.url))
            if kept := _plain(_HAPPENINGS, replace(whole, requests=requests)):
                moment["happened"] = self._portable(kept)
        return happened

    def _live(self, call):
        if self._is_within_a_call:
            return call()
        self._is_within_a_call, before = True, self.documents
        try:
            return call()
        finally:
            self._is_within_a_call, moment = False, self.moments[-1]
            if self.documents > before and moment["action"] != "clear":  # it may start the browser
                moment["documents"] = moment.get("documents", 0) + self.documents - before

    def _wait(self, _, call):
        return self._live(call)

    def _picture(self, call):
        return self._live(call)

    def _action(self, name, call):
        if self._is_within_a_call:
            return call()
        self.moments.append(moment := {"action": name})
        if (result := self._live(call)) is not None:
            moment["result"] = [0, 0] if name.startswith("aim") else self._portable(result)
        return result

    def _question(self, name, call):
        if self._is_within_a_call:
            return call()
        kept = self._portable(answer := self._live(call))
        if self.moments[-1].setdefault("answers", {}).setdefault(name, kept) != kept:
            self.unsteady.add(f"{name}, after {self.moments[-1]['action']}")
        return answer

    def _note(self, who, question, answer):
        noted = [who, *self._portable(question), self._digest(answer)]
        if len(self.moments) > 1:  # during the first `clear`, it is the last test's page that asks
            self.moments[-1].setdefault("asked", []).append(noted)
        return answer

    def _admits(self, request, *where):
        ruling = super()._admits(request, *where)
        if self.guards and not _is_the_browsers_own(request.url):
            self._note("gate", [_plain(_REQUEST, request), *where], ruling)
        return ruling

    def _accepts_dialog(self, *dialog):
        return self._note("dialog", dialog, super()._accepts_dialog(*dialog))


class Recorded(_NamedCalls):
    """Waiting for a change takes no time: it only moves the clock."""

    documents = 0

    def begin(self, servers, monkeypatch, moments):
        self._moments, self.servers = iter(moments), servers
        self._happened, self._waited, monotonic = Happenings(), 0.0, time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: monotonic() + self._waited)

    def happenings(self):
        happened, self._happened = self._happened, Happenings()
        return happened

    def _wait(self, seconds, _):
        self._waited += seconds

    def _picture(self, _):
        return None

    def _action(self, name, _):
        self._moment = moment = next(self._moments, {"action": "nothing more"})
        if moment["action"] != name:
            pytest.fail(f"The test does `{name}` where it did `{moment['action']}`. {RECORD_AGAIN}")
        for who, *question, answer in moment.get("asked", ()):
            if self._digest(self._ask_again(who, *self._local(question))) != answer:
                pytest.fail(f"The {who} now answers {question} otherwise. {RECORD_AGAIN}")
        self.documents += moment.get("documents", 0) + (name == "clear")
        self._happened = Happenings() if name == "clear" else self._happened
        self._happened += _HAPPENINGS.validate_python(self._local(moment.get("happened", {})))
        return self._local(moment.get("result"))

    def _ask_again(self, who, first, *more):
        if who == "server":
            return asdict(self.servers[first].respond(Asked(*more)))
        if who == "gate":
            return self._admits(_REQUEST.validate_python(first), *more)
        return self._accepts_dialog(first, *more)

    def _question(self, name, _):
        if name not in (answers := self._moment.get("answers", {})):
            pytest.fail(f"`{name}` was not asked after `{self._moment['action']}`. {RECORD_AGAIN}")
        return self._local(answers[name])
