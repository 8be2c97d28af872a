"""Measure a browser step: plain Selenium, the bare DevTools floor, and rlbdd's whole step.

usage: python scripts/speed.py [--steps N]      Run it on an idle machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from selenium import webdriver

from rlbdd.agents.base import Brief
from rlbdd.agents.dqn import DQN
from rlbdd.browser.chrome import Chrome
from rlbdd.browser.devtools import DevTools
from rlbdd.browser.discovery import find_chrome
from rlbdd.browser.guards import Guards
from rlbdd.browser.launch import launch_chrome
from rlbdd.browser.session import Session
from rlbdd.core.processes import Tether, free_port
from rlbdd.defects.panel import Panel
from rlbdd.defects.trails import Trails
from rlbdd.encoders.base import Joined
from rlbdd.encoders.dom import DomEncoder
from rlbdd.encoders.text import TextEncoder
from rlbdd.goal.task import Endpoint, Task
from rlbdd.maze.entrance import Entrance
from rlbdd.maze.env import Maze
from rlbdd.maze.rewards import GoalReward, Reward
from rlbdd.run.hunt.watcher import Watcher
from rlbdd.run.loop import Stepped
from rlbdd.sites import Site

Click = Callable[[str], None]
CASES = {"Count": "click in place", "Onward": "page load"}
ROUNDS = 5
READ = """[...document.querySelectorAll("a,button,input")].map((each) => {
  const box = each.getBoundingClientRect();
  return [each.innerText || each.name, box.x + box.width / 2, box.y + box.height / 2];
})"""


def page(onward: str) -> str:
    """63 controls, and no pending work."""
    names = [f"{one} {two}" for one in ("Red", "Blue", "Old", "New", "Big") for two in "abcd"]
    links = "".join(f'<a href="/{name[0]}{name[-1]}x">{name} list</a> ' for name in names)
    rows = "".join(f"<tr><td>{name}<td><button>Open</button>" for name in names)
    fields = "".join(f'<label>{name} <input name="{name}"></label>' for name in names)
    return f"""<!doctype html><link rel="icon" href="data:,"><title>Speed</title>
    <button onclick="tally.textContent++">Count</button> <a href="{onward}">Onward</a>
    <span id="tally">0</span><nav>{links}</nav><table>{rows}</table>
    <form>{fields}<button>Send</button></form>"""


@contextmanager
def served() -> Iterator[str]:
    """By another process, so that it does not share this one's interpreter lock."""
    folder, port = Path(tempfile.mkdtemp()), free_port()
    (folder / "index.html").write_text(page("other.html"))
    (folder / "other.html").write_text(page("index.html"))
    command = [sys.executable, "-m", "http.server", str(port), "-b", "127.0.0.1", "-d", folder]
    quiet = subprocess.DEVNULL
    server = subprocess.Popen(command, stdout=quiet, stderr=quiet, start_new_session=True)
    tether = Tether(server, folder=folder)
    try:
        time.sleep(1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        tether.cut()


@contextmanager
def plain_selenium(url: str) -> Iterator[Click]:
    binary, driver = find_chrome(None, None, True)
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    flags = ["--headless", "--disable-gpu", "--window-size=1400,900"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    for flag in flags + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    service = webdriver.ChromeService(driver, popen_kw={"start_new_session": True})
    with ExitStack() as stack:
        browser = webdriver.Chrome(options, service)
        stack.callback(Tether(service.process).cut)  # `quit` leaves Debian's headless shell running
        read = f"return [document.querySelector('button'), document.querySelector('a'), {READ}]"
        browser.get(url)
        seen = browser.execute_script(read)

        def click(name: str) -> None:
            seen[name == "Onward"].click()
            seen[:] = browser.execute_script(read)

        yield click


@contextmanager
def floor(url: str) -> Iterator[Click]:
    address, tether = launch_chrome(None, None, True, ["--window-size=1400,900"])
    events: list[str] = []
    tab = DevTools(address, lambda method, _: events.append(method), 10)
    points: dict[str, list[float]] = {}

    def read(loads: bool) -> None:
        if loads:
            tab.wait_until(lambda: "Page.loadEventFired" in events, time.monotonic() + 10)
        controls = tab.call("Runtime.evaluate", expression=READ, returnByValue=True)
        points.update({name: point for name, *point in controls["result"]["value"]})
        events.clear()

    def click(name: str) -> None:
        left = dict(zip("xy", points[name], strict=True)) | {"button": "left", "clickCount": 1}
        tab.send("Input.dispatchMouseEvent", type="mousePressed", **left)
        tab.call("Input.dispatchMouseEvent", type="mouseReleased", **left)
        read(loads=name == "Onward")

    try:
        tab.call("Page.enable")
        tab.call("Page.navigate", url=url)
        read(loads=True)
        yield click
    finally:
        tether.cut()


@contextmanager
def ours(url: str) -> Iterator[Click]:
    """Acting, settling, reading, judging, the oracles, encoding, and a choice by the network."""
    task = Task(goal="Create an invoice for Acme", until=Endpoint(text="Never shown"))
    encoder = Joined([DomEncoder(), TextEncoder()])
    agent = DQN(Brief(encoder, 0))
    with closing(Chrome()) as browser:
        entrance = Entrance(Session(browser), Site("speed", url))
        maze = Maze(entrance, task, encoder, Reward({"goal": GoalReward()}), Guards(url))
        maze.reset(seed=0)
        watcher = Watcher(Panel(), Trails())

        def click(name: str) -> None:
            index = next(i for i, each in enumerate(maze.view.candidates) if each.label == name)
            observation, *_, info = maze.step(index)
            assert not info["error"] and maze.walk.outcomes[-1].moved == (name == "Onward")
            watcher.step(Stepped(maze, 0, 0, maze.change))
            agent.act(observation, greedy=True)

        yield click


def timed(step: Callable[[], None], times: int) -> Iterator[float]:
    for _ in range(times):
        began = time.perf_counter()
        step()
        yield (time.perf_counter() - began) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=30, help="in each of five rounds")
    steps = parser.parse_args().steps
    with served() as url, plain_selenium(url) as plain, floor(url) as bare, ours(url) as whole:
        loops = {"selenium": plain, "floor": bare, "rlbdd": whole}
        for name, case in CASES.items():
            times: dict[str, list[float]] = {loop: [] for loop in loops}
            for _ in range(ROUNDS):  # in turns, so that a busy moment hits all alike
                for loop, click in loops.items():
                    times[loop] += list(timed(partial(click, name), steps + 3))[3:]
            medians = {loop: round(statistics.median(each), 1) for loop, each in times.items()}
            print(json.dumps({"case": case, "median_ms": medians}))


if __name__ == "__main__":
    main()
