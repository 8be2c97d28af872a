"""Passes requests on to an application on another loopback port."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from rlbdd.sites.planted.messages import HttpRequest, HttpResponse
from rlbdd.sites.planted.serving import FRAMING

# A compressed answer could not be edited.
_WITHHELD = FRAMING | {"accept-encoding", "expect"}
_PATIENCE_SECONDS = 120


def forward(port: int, request: HttpRequest) -> HttpResponse:
    """Host and Origin stay the browser's, so that redirects and CSRF checks fit the proxy.

    Each request has its own connection: a write on one that had gone stale could not be retried.
    """
    with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as connection:
        headers = {name: value for name, value in request.headers if name.lower() not in _WITHHELD}
        try:
            connection.request(request.method, request.target, request.body or None, headers)
            response = connection.getresponse()
            return HttpResponse(response.status, tuple(response.getheaders()), response.read())
        except (OSError, HTTPException):
            return HttpResponse.of("Bad Gateway", 502, "text/plain")
