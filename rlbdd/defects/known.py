"""The file of defects that a team knows of already."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from rlbdd.errors import UsageError
from rlbdd.words import plain

FORMAT = 1
_ID = re.compile(r"[0-9a-f]{8}")


@dataclass(frozen=True)
class Known:
    ids: frozenset[str] = frozenset()
    phrases: tuple[str, ...] = ()  # parts of messages, in which * stands for anything

    def has(self, defect_id: str, message: str) -> bool:
        patterns = (".*".join(map(re.escape, each.split("*"))) for each in self.phrases)
        return defect_id in self.ids or any(re.search(each, plain(message)) for each in patterns)


def read_known(path: Path) -> Known:
    """An earlier run's defects.json, or lines that each hold an id or a part of a message."""
    try:
        content = path.read_bytes()
        text = content.decode(json.detect_encoding(content))
    except OSError as error:
        raise UsageError(
            f"Cannot read {path} ({error.strerror}): name a file of known defects."
        ) from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not in UTF-8 or UTF-16: save it as UTF-8.") from None
    if path.suffix.lower() == ".json" or text.lstrip().startswith("{"):
        return _from_json(text, path)
    lines = [plain(re.sub(r"(^|\s)#(\s.*|$)|^\s*#.*", "", each)) for each in text.splitlines()]
    ids = frozenset(filter(_ID.fullmatch, lines))
    return Known(ids, tuple(each for each in lines if each and each not in ids))


def _from_json(text: str, path: Path) -> Known:
    try:
        stated = json.loads(text)
        if stated.get("format", FORMAT) > FORMAT:
            raise UsageError(
                f"{path} is of format {stated['format']}, from a later rlbdd: upgrade."
            )
        return Known(
            frozenset(each["id"] for each in (*stated["defects"], *stated.get("known", ())))
        )
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UsageError(
            f"{path} is not a run's defects.json ({type(error).__name__}: {error}): "
            "give such a file, or a text file with an id or a message on each line."
        ) from None
