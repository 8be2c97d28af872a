"""What the body of an answer says went wrong, where its status says that all is well."""

import json
import re
from collections.abc import Mapping
from typing import Any

MOST_BYTES = 1_000_000
_SHORT_BYTES = 4096  # some servers call their JSON text or HTML
_LONGEST_MESSAGE = 200


def is_worth_reading(status: int, headers: Mapping[str, str]) -> bool:
    """A stream must not be waited for. The headers' names are in lower case."""
    length = headers.get("content-length", "")
    if not 200 <= status < 300 or status == 204 or (length and not length.isdecimal()):
        return False
    if re.search(r"[/+]json(-rpc)?\s*(;|$)", headers.get("content-type", ""), re.IGNORECASE):
        return int(length or 0) <= MOST_BYTES
    return 0 < int(length or 0) <= _SHORT_BYTES


def error_in(body: str) -> str:
    """Of GraphQL, JSON-RPC and their like, alone or in a batch. Empty if there is none."""
    try:
        answer = json.loads(body)
        errors = map(_error_of, answer if isinstance(answer, list) else [answer])
        error = next(filter(None, errors), None)
        return " ".join(_message(error).split())[:_LONGEST_MESSAGE] if error else ""
    except (ValueError, RecursionError):
        return ""


def _error_of(answer: Any) -> Any:
    if not isinstance(answer, dict):
        return None
    verdict = answer.get("success", answer.get("ok"))
    if verdict is False:
        return answer.get("errors") or answer.get("error") or answer.get("message") or "no success"
    # A stored record may have a field of such a name, as a job has, but so has an id or more.
    is_an_envelope = not verdict and (
        "id" not in answer or answer.keys() <= {"id", "jsonrpc", "result", "error"}
    )
    if error := is_an_envelope and (answer.get("errors") or answer.get("error")):
        return None if isinstance(error, str) and error.lower() in ("0", "false", "none") else error
    # A mutation may give its errors in its own result.
    data = answer.get("data")
    results = data.values() if isinstance(data, dict) else ()
    told = (
        it.get(key) for it in results if isinstance(it, dict) for key in ("userErrors", "errors")
    )
    return next((each for each in told if each and isinstance(each, list)), None)


def _message(error: Any) -> str:
    if isinstance(error, list) and error:
        return _message(error[0])
    if isinstance(error, dict) and error.get("message"):
        return _message(error["message"])
    return (
        error if isinstance(error, str) and error.strip() else json.dumps(error, ensure_ascii=False)
    )
