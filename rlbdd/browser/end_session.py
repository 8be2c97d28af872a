"""Deletes a Grid's session.

Run as a script by a `Tether`; it imports only the standard library. The session's address and
the credentials come from the environment, because every user of the machine can read arguments.
"""

import base64
import os
import urllib.request

CREDENTIALS = "RLBDD_GRID_CREDENTIALS"
SESSION = "RLBDD_GRID_SESSION"  # whoever knows it can drive the signed-in browser
_PATIENCE_SECONDS = 30


def authorization() -> dict[str, str]:
    pair = os.environ.get(CREDENTIALS)
    return {"Authorization": "Basic " + base64.b64encode(pair.encode()).decode()} if pair else {}


def main() -> None:
    request = urllib.request.Request(os.environ[SESSION], headers=authorization(), method="DELETE")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    direct.open(request, timeout=_PATIENCE_SECONDS).close()


if __name__ == "__main__":
    main()
