"""Bombadil with its default actions and properties, credited with its own violations."""

import json
import platform
import re
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from math import ceil
from pathlib import Path

from finds import Finds
from stage import LEFT, SIGNED_OUT, Stage

from rlbdd.browser.devtools import DevTools, Message
from rlbdd.core.errors import BrowserFault, UsageError
from rlbdd.core.processes import Tether
from rlbdd.sites.environments import last_words

_GLANCE_SECONDS = 0.25
_AWAY_SECONDS = 3.0  # it can go back by itself
_SCRIPT = re.compile(r"(https?://[^\s()]+?):\d+:\d+")


class Bombadil:
    notes = ("Bombadil takes no seed: the seed only labels the run.",)

    def __init__(self, stage: Stage, finds: Finds, modules: Path, seed: int) -> None:
        self.actions = 0
        self._stage, self._finds = stage, finds
        machine = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
        name = f"bombadil-{sys.platform}-{machine}"
        self._program = modules / "@antithesishq/bombadil/binaries" / name
        if not self._program.exists():
            raise UsageError(f"There is no {name}: run it on Linux.")
        self._methods: dict[str, str] = {}  # by address; its violations give only the status
        self._trouble = ""
        self._at_home = 0.0
        self._has_run = False

    def play(self, deadline: float) -> str:
        """Run until the deadline, or say what stopped it sooner."""
        stage, folder = self._stage, Path(tempfile.mkdtemp(prefix="rlbdd-bombadil-"))
        trace, log = folder / "out/trace.jsonl", folder / "log"
        options = {
            "remote-debugger": f"http://127.0.0.1:{stage.port}",
            "output-path": trace.parent,
            "time-limit": f"{ceil(deadline - time.monotonic()) + 1}s",
            "width": stage.size[0],
            "height": stage.size[1],
        }
        flags = ["--create-target", *(f"--{name}={value}" for name, value in options.items())]
        with ExitStack() as stack:
            stack.callback(Tether(folder=folder).cut)
            process = subprocess.Popen(
                [self._program, "browser", "test-external", *flags, stage.home],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=stack.enter_context(log.open("wb")),
                cwd=folder,
                # Its Antithesis SDK writes only where ANTITHESIS_* variables tell it to.
                env={"HOME": str(folder), "TMPDIR": str(folder)},
                start_new_session=True,
            )
            tether = Tether(process)
            try:
                trouble = self._watch(process, trace, deadline)
            except BrowserFault:
                # It closes its tab just before it ends, and then its log says why.
                with suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                if process.poll() is None:
                    raise
            finally:
                ended, stopped = process.poll() is not None, time.time()
                tether.cut()
                self._read(trace, stopped)
            if ended:
                lines = [line for line in log.read_bytes().splitlines() if b" WARN " not in line]
                cause = last_words(b" ".join(lines))
                if not self._has_run:
                    raise UsageError(f"Bombadil did not start ({cause}).")
                trouble = f"ended ({cause})"
        # When it ends by itself it takes every tab with it, and a hung page can hang others.
        if ended or trouble == "stalled":
            stage.close_browser()
        else:
            stage.close_tabs()
        return trouble

    def _watch(self, process: subprocess.Popen[bytes], trace: Path, deadline: float) -> str:
        stage, self._trouble = self._stage, ""
        tab: DevTools | None = None
        size, grown = 0, time.monotonic()
        with ExitStack() as stack:
            while not self._trouble and (now := time.monotonic()) < deadline:
                if process.poll() is not None:
                    return "ended"
                if trace.exists() and trace.stat().st_size > size:
                    size, grown = trace.stat().st_size, now
                if now - grown > stage.patience:
                    return "stalled"
                if tab:
                    stage.glance(tab, self._on_glance)
                    tab.wait_until(lambda: False, min(now + _GLANCE_SECONDS, deadline))
                elif tabs := stage.tabs():
                    tab = stack.enter_context(closing(stage.connect(tabs[0], self._on_event)))
                    tab.send("Network.enable", maxTotalBufferSize=0)
                    self._at_home = now + stage.patience  # its tab starts blank
                else:
                    time.sleep(0.05)
        return self._trouble

    def _on_glance(self, trouble: str) -> None:
        if trouble != LEFT:
            self._at_home = time.monotonic()
        if trouble == SIGNED_OUT or time.monotonic() - self._at_home > _AWAY_SECONDS:
            self._trouble = trouble

    def _on_event(self, method: str, event: Message) -> None:
        if method == "Network.requestWillBeSent" and event.get("type") == "Document":
            self._methods[event["request"]["url"]] = event["request"]["method"]

    def _read(self, trace: Path, stopped: float) -> None:
        if not trace.exists():
            return
        earlier = ""
        with trace.open("rb") as lines:
            for line in lines:
                try:
                    entry = json.loads(line)
                except ValueError:
                    break  # it was stopped in the middle of a line
                if entry["timestamp"] / 1e6 > stopped:
                    break
                self._has_run = True
                self.actions += entry["action"] is not None
                self._credit(entry, earlier)
                earlier = entry["state"]["url"]

    def _credit(self, entry: Message, earlier: str) -> None:
        url, broken = entry["state"]["url"], {each["name"] for each in entry["violations"]}
        seen = {each["name"]: each["value"] for each in entry["snapshots"]}
        pages = [earlier, url]  # where it acted, and where that led
        if "noHttpErrorCodes" in broken:
            method = self._methods.get(url.partition("#")[0], "GET")
            self._finds.answer(method, url, seen["responseStatus"], pages)
        if broken & {"noUncaughtExceptions", "noUnhandledPromiseRejections"}:
            for text in seen["uncaughtExceptions"]:
                script = _SCRIPT.search(text)
                self._finds.error("uncaught_exception", text, script[1] if script else url, pages)
        if "noConsoleErrors" in broken:
            for logged in seen["consoleErrors"]:
                self._finds.error("console_error", " ".join(map(str, logged["args"])), url, pages)
