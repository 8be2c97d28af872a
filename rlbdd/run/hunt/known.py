"""The file of defects that a team knows of already."""

import re
from dataclasses import dataclass
from pathlib import Path

from rlbdd.core.documents import Unreadable, json_value
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import of_known_format
from rlbdd.core.text_files import SAVED_BYTES, read_text
from rlbdd.language.words import plain

_ID = re.compile(r"[0-9a-f]{8}")
# "Order # 5 failed" has no comment: cut short, it would hide every message about an order.
_COMMENT = re.compile(r"^#.*|(?:(?<=^[0-9a-fA-F]{8})\s|\s\s|\t)#(?:\s.*|$)")


@dataclass(frozen=True)
class Known:
    ids: frozenset[str] = frozenset()
    phrases: tuple[str, ...] = ()  # parts of messages, in which * stands for anything

    def has(self, defect_id: str, message: str) -> bool:
        return defect_id in self.ids or any(_fits(each, plain(message)) for each in self.phrases)


def _fits(phrase: str, message: str) -> bool:
    for part in filter(None, phrase.split("*")):
        _, found, message = message.partition(part)
        if not found:
            return False
    return True


def read_known(path: Path) -> Known:
    """An earlier run's defects.json, or lines that each hold an id or a part of a message."""
    if not path.exists():
        raise UsageError(f"There is no {path}: name a file of known defects.")
    text = read_text(path, SAVED_BYTES)
    if path.suffix.lower() == ".json" or text.lstrip().startswith("{"):
        return _from_json(text, path)
    lines = [plain(_COMMENT.sub("", each.strip())) for each in text.splitlines()]
    ids = frozenset(filter(_ID.fullmatch, lines))
    return Known(ids, tuple(each for each in lines if each and each not in ids))


def _from_json(text: str, path: Path) -> Known:
    try:
        stated = of_known_format(json_value(text), path)
        return Known(
            frozenset(each["id"] for each in (*stated["defects"], *stated.get("known", ())))
        )
    except (Unreadable, KeyError, TypeError, AttributeError) as error:
        raise UsageError(
            f"{path} is not a run's defects.json ({type(error).__name__}: {error}): "
            "give such a file, or a text file with an id or a message on each line."
        ) from None
