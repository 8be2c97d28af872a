"""Measure flakes of generated scenarios on a site that is never reset, and replay's start-up.

usage: python scripts/flakes.py [SITE] [--replays N] [--starts N] [--jobs N] [--task NAME]...

`agent=scripted` writes a scenario for each unreserved task. Those not tagged @once are then run in
rounds by `rlbdd replay`, a new process for each round. Start-up is the time from starting that
command to the first step's request. Run it on an idle machine.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.etree import ElementTree

from bite import SITES, generate, tasks_of

from rlbdd.bdd.files import read_features


def replay(folder: Path, *arguments: object) -> None:
    command = [sys.executable, "-m", "rlbdd", "replay", *map(str, arguments)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr)


def start_ups(folder: Path, count: int) -> list[float]:
    arrivals: list[float] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            arrivals.append(time.monotonic())
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"Hello")

        def log_message(self, *_: object) -> None:
            pass

    (folder / "start.feature").write_text('Feature: Start\nScenario: Start\nGiven I am on "/"\n')
    seconds = []
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for _ in range(count):
            arrivals.clear()
            began = time.monotonic()
            replay(folder, "start.feature", "--url", f"http://127.0.0.1:{server.server_port}")
            seconds.append(arrivals[0] - began)
        server.shutdown()
    return seconds


def count_flakes(folder: Path, options: argparse.Namespace) -> None:
    tasks = options.task or list(tasks_of(options.site))
    for task in tasks:
        generate(options.site, task, folder / task)
    runs, failures = Counter[str](), Counter[str]()
    with SITES[options.site](reset=False) as site:
        while runs.total() < options.replays:
            flags = ("--tags", "not @once", "--jobs", options.jobs, "--junit", "round.xml")
            replay(folder, *tasks, "--url", site.url, *flags)
            for case in ElementTree.parse(folder / "round.xml").iter("testcase"):
                task = Path(case.attrib["file"]).stem
                runs[task] += 1
                for fault in (each for each in case if each.tag != "system-out"):
                    failures[task] += 1
                    print(f"{task}, replay {runs[task]}: {fault.get('message')}", flush=True)
    for task in tasks:
        tags = read_features([folder / task])[0].scenarios[0].tags
        print(f"{task}: {failures[task]} of {runs[task]} failed", *(f"@{tag}" for tag in tags))
    print(f"{options.site}: {failures.total()} of {runs.total()} replays failed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", choices=list(SITES), default="ledger")
    parser.add_argument("--replays", type=int, default=200)
    parser.add_argument("--starts", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--task", action="append")
    options = parser.parse_args()
    os.environ["RLBDD_PASSWORD"] = "flake-benchmark"
    with tempfile.TemporaryDirectory() as folder:
        if seconds := start_ups(Path(folder), options.starts):
            print(
                f"first step: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"
            )
        if options.replays:
            count_flakes(Path(folder), options)


if __name__ == "__main__":
    main()
