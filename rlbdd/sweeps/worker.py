"""A process that does runs one after another. Imports are paid for once, and a crash costs one run.

Orders arrive on standard input as lines of JSON. Each is answered with its error, if any.
"""

import json
import os
import queue
import signal
import subprocess
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rlbdd.config.order import Order
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import hide

LOG = "log.txt"
_RUNS_IN_A_LIFE = 25  # so that no library's caches grow without bound


class RunEnding(NamedTuple):
    error: str = ""
    bad_input: bool = False
    unrecorded: str = ""  # why MLflow does not have the run


def ending_of(error: Exception) -> RunEnding:
    if isinstance(error, UsageError):
        return RunEnding(hide(str(error)), bad_input=True)
    return RunEnding(hide(f"{type(error).__name__}: {error}").splitlines()[0])


class Worker:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._runs = 0

    def do(self, order: Order) -> RunEnding:
        if not self._process or self._process.poll() is not None or self._runs == _RUNS_IN_A_LIFE:
            self._start()
        process = self._process
        assert process and process.stdin and process.stdout
        self._runs += 1
        try:
            with suppress(BrokenPipeError):
                print(order.model_dump_json(), file=process.stdin, flush=True)
            answer = process.stdout.readline()
        except BaseException:
            self.end()
            raise
        if answer:
            return RunEnding(*json.loads(answer))
        status = process.wait()
        how = f"by {signal.Signals(-status).name}" if status < 0 else f"with status {status}"
        return RunEnding(f"Its process ended {how}.")

    def _start(self) -> None:
        self.end()
        self._runs = 0
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            start_new_session=True,  # Ctrl-C is for the sweep to act on
        )

    def end(self) -> None:
        if self._process:
            self._process.kill()  # a run's files are whole at any moment, and it can be resumed
            self._process.communicate()
            self._process = None


def _do(order: Order) -> RunEnding:
    with (Path(order.out) / LOG).open("ab") as log:
        for stream in (sys.stdout, sys.stderr):
            stream.flush()
            os.dup2(log.fileno(), stream.fileno())
    from rlbdd.run.runner import run

    try:
        return RunEnding(unrecorded=run(order).unrecorded)
    except Exception as error:
        told = str(error) if isinstance(error, UsageError) else traceback.format_exc()
        print(hide(told), flush=True)
        return ending_of(error)


def _serve() -> None:
    orders, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # no run may read the orders, or ask a question
    waiting: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        for line in orders:
            waiting.put(line)
        os._exit(0)  # the sweep has gone, perhaps killed

    threading.Thread(target=listen, daemon=True).start()
    while True:
        print(json.dumps(_do(Order.model_validate_json(waiting.get()))), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
