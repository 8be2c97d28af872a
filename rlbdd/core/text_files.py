"""Reads the files that a user gives, as editors and spreadsheets save them."""

from contextlib import suppress
from pathlib import Path

import chardet

from rlbdd.core.errors import UsageError

MARK = "\ufeff"
TYPED_BYTES = 5_000_000  # the limit for a file that a person writes
SAVED_BYTES = 200_000_000  # and for one that a run saved
_ENCODINGS = (
    "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251", "cp932",
)  # fmt: skip


def read_bytes(path: Path, limit: int = TYPED_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UsageError(f"Cannot read {path} ({error.strerror}): check the path.") from None
    if len(content) > limit:
        raise UsageError(f"{path} is over the limit of {limit / 1e6:g} MB: split it.")
    return content


def read_exactly(path: Path, limit: int = TYPED_BYTES) -> tuple[str, str]:
    """Its text, line ends and all, and the encoding to write it back in."""
    if found := decoded(read_bytes(path, limit)):
        return found
    raise UsageError(f"{path}:1: this is not text: save it as UTF-8, without control codes.")


def decoded(content: bytes) -> tuple[str, str] | None:
    """Its text and encoding. None if it is not text."""
    found = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := content.decode(encoding)):
                return text, encoding
    return None


def read_text(path: Path, limit: int = TYPED_BYTES) -> str:
    return plain_text(read_exactly(path, limit)[0])


def plain_text(text: str) -> str:
    """With plain line ends and spaces."""
    text = text.replace(MARK, "").replace("\xa0", " ").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
