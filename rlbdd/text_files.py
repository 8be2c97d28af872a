"""Text files as editors and spreadsheets save them."""

from contextlib import suppress
from pathlib import Path

from rlbdd.errors import UsageError

MARK = "\ufeff"
_MARKED = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def read_exactly(path: Path) -> tuple[str, str]:
    """Its text, byte order mark and all, and the encoding that gives the same bytes again."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"{path} cannot be read ({error.strerror}): check the path.") from None
    encodings = [name for name in _MARKED if content.startswith(MARK.encode(name))][:1]
    if not encodings and b"\0" in content:
        encodings = ["utf-16-le" if content.index(b"\0") % 2 else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp1252"):
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := content.decode(encoding)):
                return text, encoding
    raise UsageError(f"{path}:1: this is not text: save it as UTF-8.")


def read_text(path: Path) -> str:
    """With plain line ends and spaces."""
    text = read_exactly(path)[0].replace(MARK, "").replace("\xa0", " ").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")
