"""Writing that loses nothing: a file is whole or as it was, and a folder has one writer."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from rlbdd.core.errors import UsageError

IN_USE = ".in-use"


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


@contextmanager
def claimed(folder: Path, share: str = "") -> Iterator[None]:
    """Refuses a folder, or that share of it, which another command is writing to.

    The system ends the claim with its process, so a killed run can be resumed.
    """
    mark = folder / f"{IN_USE}{share}"
    lock = FileLock(mark, blocking=False)
    try:
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise UsageError(
            f"{folder} is in use by another run: wait for its end, or choose another folder."
        ) from None
    except OSError as error:
        raise UsageError(
            f"Cannot write to {folder} ({error.strerror}): choose another folder."
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):
            mark.unlink()
        lock.release()
        with suppress(OSError):
            if is_new:
                folder.rmdir()  # a command that saved nothing leaves nothing
