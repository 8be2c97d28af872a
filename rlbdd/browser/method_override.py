"""The method that a request stands for, where a form or a proxy lets it send only POST."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlsplit

_HEADERS = ("x-http-method-override", "x-http-method", "x-method-override")
_FIELDS = ("_method", "_httpmethod")
_IN_PARTS_OR_JSON = re.compile(r'(?:name="_method"\s+|"_method"\s*:\s*")([a-z]+)', re.IGNORECASE)


def methods_meant(url: str, headers: Mapping[str, str], body: str) -> tuple[str, ...]:
    """All that it names, since servers differ in which one counts."""
    named = [value for name, value in headers.items() if name.lower() in _HEADERS]
    for text in (urlsplit(url).query, body):
        named += [value for name, value in parse_qsl(text) if name.lower() in _FIELDS]
    named += _IN_PARTS_OR_JSON.findall(body)
    return tuple(dict.fromkeys(each.strip().upper() for each in named))
