"""HTTP requests and responses as plain data, which a planted defect may change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import parse_qsl, urlencode

Headers = tuple[tuple[str, str], ...]
HTML = "text/html; charset=utf-8"


def _header(headers: Headers, name: str) -> str:
    return next((value for key, value in headers if key.lower() == name.lower()), "")


@dataclass(frozen=True)
class HttpRequest:
    method: str
    target: str  # the path and the query
    headers: Headers = ()
    body: bytes = b""

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.target.partition("?")[2], keep_blank_values=True))

    @property
    def form(self) -> dict[str, str]:
        """Empty unless the body is URL-encoded. Of a repeated field, the last value."""
        return dict(self._fields())

    def header(self, name: str) -> str:
        return _header(self.headers, name)

    def with_field(self, name: str, value: str) -> Self:
        """With another value for a field, if the form has that field."""
        if name not in self.form:
            return self
        fields = [(key, value if key == name else old) for key, old in self._fields()]
        return replace(self, body=urlencode(fields).encode())

    def _fields(self) -> list[tuple[str, str]]:
        if not self.header("Content-Type").startswith("application/x-www-form-urlencoded"):
            return []
        return parse_qsl(self.body.decode(errors="replace"), keep_blank_values=True)


@dataclass(frozen=True)
class HttpResponse:
    status: int
    headers: Headers = ()
    body: bytes = b""

    @classmethod
    def of(cls, text: str, status: int = 200, content_type: str = HTML) -> Self:
        return cls(status, (("Content-Type", content_type),), text.encode())

    @classmethod
    def redirect(cls, location: str, status: int = 302) -> Self:
        return cls(status, (("Location", location),))

    def header(self, name: str) -> str:
        return _header(self.headers, name)

    def edited(self, edit: Callable[[str], str]) -> Self:
        text = edit(self.body.decode(errors="surrogateescape"))
        return replace(self, body=text.encode(errors="surrogateescape"))


Responder = Callable[[HttpRequest], HttpResponse]
