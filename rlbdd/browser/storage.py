"""Reads and fills the storage of the origin that a tab shows, IndexedDB included."""

import json
from collections.abc import Callable
from typing import Any

from rlbdd.browser.page_scripts import read_script
from rlbdd.browser.saved import Storage
from rlbdd.core.errors import UsageError

Evaluate = Callable[[str], Any]


def _call(evaluate: Evaluate, function: str, given: object) -> dict[str, Any]:
    arguments = json.dumps([function, json.dumps(given)])
    answer = evaluate(f"(\n{read_script(__file__, 'storage')})(...{arguments})")
    return dict(json.loads(answer)) if answer else {"error": "the page went away"}


def read_storage(evaluate: Evaluate, with_databases: bool) -> Storage:
    read = _call(evaluate, "read", with_databases)
    if "error" in read:
        raise UsageError(f"The site's storage cannot be read ({read['error']}): try again.")
    return Storage.model_validate(read)


def write_storage(evaluate: Evaluate, storage: Storage) -> None:
    if error := _call(evaluate, "write", storage.model_dump()).get("error"):
        raise UsageError(
            f"The saved storage of {storage.origin} cannot be restored ({error}): "
            "save a new session with `rlbdd sign-in URL --save FILE`."
        )
