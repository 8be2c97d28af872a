"""Reads the files that a user gives, as editors and spreadsheets save them."""

import re
from contextlib import suppress
from pathlib import Path

import chardet

from rlbdd.errors import UsageError

MARK = "\ufeff"
TYPED_BYTES = 5_000_000  # the limit for a file that a person writes
SAVED_BYTES = 200_000_000  # and for one that a run saved
_ENCODINGS = (
    "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251", "cp932",
)  # fmt: skip
# A case is English but for a few labels, and the English around them would outweigh them.
_LABEL = rb"(?<![A-Za-z\x80-\xff])(?:[\x80-\xff][@-~]?){2,}+"
_ENGLISH_AROUND = re.compile(
    rb"(?:^|(?<=[^\t-~][\t-~]))[\t-~]{8,}+(?=%b)|(%b)[\t-~]{8,}" % (_LABEL, _LABEL)
)
_ENGLISH_END = b" on the page"  # and a short file has too little of it to tell é from й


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
    content = read_bytes(path, limit)
    pieces = dict.fromkeys(_ENGLISH_AROUND.split(content.rstrip(b"\x1a") + _ENGLISH_END))
    sample = b"".join(each + b"    " for each in pieces if each)
    found = chardet.detect(
        sample, max_bytes=limit, include_encodings=_ENCODINGS, compat_names=False
    )
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := content.decode(encoding)):
                return text, encoding
    raise UsageError(f"{path}:1: this is not text: save it as UTF-8, without control codes.")


def read_text(path: Path, limit: int = TYPED_BYTES) -> str:
    return plain_text(read_exactly(path, limit)[0])


def plain_text(text: str) -> str:
    """With plain line ends and spaces."""
    text = text.replace(MARK, "").replace("\xa0", " ").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
