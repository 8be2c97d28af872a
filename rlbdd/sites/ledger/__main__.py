"""Serve the ledger on loopback: `python -m rlbdd.sites.ledger --port 8000`."""

import argparse
import contextlib
import os
import sys
from collections.abc import Callable, Sequence

from rlbdd.sites.ledger.api import DEMO_PASSWORD, DEMO_USER, Api
from rlbdd.sites.ledger.server import LedgerServer
from rlbdd.sites.ledger.store import Store


def main(
    arguments: Sequence[str] | None = None,
    server_for: Callable[[int, Api], LedgerServer] = LedgerServer,
) -> None:
    parser = argparse.ArgumentParser(prog="python -m rlbdd.sites.ledger", description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="default: any free port")
    parser.add_argument("--database", default=":memory:", help="SQLite file; default: in memory")
    parser.add_argument("--user", default=DEMO_USER, help="e-mail address of the account")
    options = parser.parse_args(arguments)
    api = Api(Store(options.database), options.user, os.getenv("RLBDD_PASSWORD") or DEMO_PASSWORD)
    try:
        server = server_for(options.port, api)
    except (OSError, OverflowError) as error:
        sys.exit(f"cannot listen on port {options.port}: {error}")
    # The launcher waits for this line.
    print(f"http://127.0.0.1:{server.server_address[1]}", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
