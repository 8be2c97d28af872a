"""Writing that loses nothing: a file is whole, or as it was."""

from contextlib import suppress
from pathlib import Path


def write_whole(target: Path, content: str | bytes, writer: str = "", mode: int = 0o666) -> Path:
    """`writer` keeps apart those who may write the same file at once."""
    partial = target.with_name(f".{target.name}{writer}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode)
        partial.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
        return partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        # The error of a full disk names no file.
        raise OSError(error.errno, error.strerror, str(target)) from None
