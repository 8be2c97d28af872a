"""Deletes a Grid's session, whose address is the argument.

Run as a script by a `Tether`; it imports only the standard library. Credentials come from the
environment, because arguments are visible to every user of the machine.
"""

import base64
import os
import sys
import urllib.request

CREDENTIALS = "RLBDD_GRID_CREDENTIALS"
_PATIENCE_SECONDS = 30


def authorization() -> dict[str, str]:
    pair = os.environ.get(CREDENTIALS)
    return {"Authorization": "Basic " + base64.b64encode(pair.encode()).decode()} if pair else {}


def main() -> None:
    request = urllib.request.Request(sys.argv[1], headers=authorization(), method="DELETE")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    direct.open(request, timeout=_PATIENCE_SECONDS).close()


if __name__ == "__main__":
    main()
