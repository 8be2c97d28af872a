"""What the body of an answer says went wrong, where its status says that all is well."""

import json
import re
from collections.abc import Mapping
from typing import Any

MOST_BYTES = 1_000_000
_SHORT_BYTES = 4096  # some servers call their JSON text or HTML
_WHOLE_JSON = re.compile(
    r"(?<!connect)(?<!grpc)(?<!grpc-web)[/+]json(-rpc)?\s*(;|$)", re.IGNORECASE
)
_LONGEST_MESSAGE = 200


def is_worth_reading(status: int, headers: Mapping[str, str]) -> bool:
    """A stream must not be waited for. The headers' names are in lower case."""
    length = headers.get("content-length", "")
    if status not in (200, 202) or (length and not length.isdecimal()):
        return False
    if _WHOLE_JSON.search(headers.get("content-type", "")):
        return int(length or 0) <= MOST_BYTES
    return 0 < int(length or 0) <= _SHORT_BYTES


def error_in_body(body: str) -> str:
    """Of GraphQL, JSON-RPC and their like, alone or in a batch. Empty if there is none."""
    try:
        answer = json.loads(body.lstrip("\ufeff"))
        errors = map(_error_of, answer if isinstance(answer, list) else [answer])
        error = next(filter(None, errors), None)
        return " ".join(_message(error).split())[:_LONGEST_MESSAGE] if error else ""
    except (ValueError, RecursionError):
        return ""


def _error_of(answer: Any) -> Any:
    if not isinstance(answer, dict):
        return None
    # A stored record may have a field of such a name, as a job has, but it has an id too.
    is_a_record = (
        "id" in answer and "jsonrpc" not in answer and answer.keys() - {"id", "result", "error"}
    )
    # A mutation may give its errors in its own result.
    data = answer.get("data")
    results = [it for it in data.values() if isinstance(it, dict)] if isinstance(data, dict) else []
    own = [_told(answer, ("errors", "error"))] * (not is_a_record)
    return next(
        filter(None, [*own, *(_told(it, ("userErrors", "errors")) for it in results)]), None
    )


def _told(answer: dict[str, Any], keys: tuple[str, ...]) -> Any:
    error = next((answer[key] for key in keys if _says_something(answer.get(key))), None)
    verdict = answer.get("success", answer.get("ok"))
    if verdict is False:
        return error or answer.get("message") or "no success"
    return None if verdict else error


def _says_something(error: Any) -> bool:
    """Some servers always send the field, with nothing in it."""
    if isinstance(error, dict):
        return error.get("code") != 0 and any(map(_says_something, error.values()))
    return bool(error) and str(error).lower() not in ("0", "false", "none")


def _message(error: Any) -> str:
    if isinstance(error, list) and error:
        return _message(error[0])
    if isinstance(error, dict) and error.get("message"):
        return _message(error["message"])
    return (
        error if isinstance(error, str) and error.strip() else json.dumps(error, ensure_ascii=False)
    )
