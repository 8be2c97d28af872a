"""The folder that a command writes to: it has one writer, and nothing that was there is lost."""

import csv
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from filelock import FileLock, Timeout

from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, read_stored_json
from rlbdd.core.whole_files import write_whole

IN_USE = ".in-use"
_REMEDY = "choose another output folder"
_LONGEST_NAME = 60


def file_name_for(text: str, otherwise: str = "goal") -> str:
    return "_".join(re.findall(r"\w+", text.lower()))[:_LONGEST_NAME].strip("_") or otherwise


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Turns the system's refusal into an error with a remedy."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot write to {folder} ({error.strerror}): {_REMEDY}.") from None


@contextmanager
def claimed(folder: Path, share: str = "", wait: bool = False) -> Iterator[None]:
    """Refuses, or waits for, a folder or that share of it which another command is writing to.

    The system ends the claim with its process, so a killed run can be resumed.
    """
    mark = folder / f"{IN_USE}{share}"
    lock = FileLock(mark, blocking=wait)
    with writing_to(folder):
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise UsageError(
                f"{folder} is in use by another run: wait for its end, or {_REMEDY}."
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


def beside(mark: str) -> Callable[[Path], bool]:
    """Takes a file for ours if the folder also has `mark`, which only our command writes."""
    return lambda file: file.with_name(mark).exists()


class OutputFolder:
    def __init__(
        self, path: Path, names: Iterable[str], maker: str, is_ours: Callable[[Path], bool]
    ) -> None:
        """Fails now, and not after the work, if the results could not be saved.

        `names` are what the command will write. One that is there already must pass `is_ours`,
        or it is refused as not from `maker`, such as "a run".
        """
        self.path, self._names = path, tuple(names)
        with writing_to(path):
            path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path).close()
            for file in self._present():
                if not is_ours(file):
                    raise UsageError(
                        f"{file} is not from {maker}: move it, or {_REMEDY} (--out, or out=)."
                    )

    def _present(self) -> list[Path]:
        """An empty folder holds nothing that could be lost."""
        files = filter(os.path.lexists, (self.path / name for name in self._names))
        return [each for each in files if not each.is_dir() or any(each.iterdir())]

    def set_earlier_run_aside(self, *but: str) -> None:
        """Moves its files to the first free `earlier/N`."""
        if files := [each for each in self._present() if each.name not in but]:
            asides = (self.path / "earlier" / str(number) for number in count(1))
            aside = next(each for each in asides if not each.exists())
            aside.mkdir(parents=True)
            for file in files:
                file.rename(aside / file.name)

    def read_json(self, name: str) -> dict[str, Any]:
        """Empty if the file is absent or damaged."""
        return read_stored_json(self.path / name)

    def write(self, name: str | Path, content: str | bytes) -> Path:
        """A file is whole or absent, whenever the command ends."""
        return write_whole(self.path / name, content)

    def write_json(self, name: str, content: Mapping[str, Any]) -> None:
        text = json.dumps({"format": FORMAT, **content}, indent=1, ensure_ascii=False)
        self.write(name, text + "\n")

    def write_csv(self, name: str, rows: Sequence[Mapping[str, Any]]) -> Path:
        text = io.StringIO()
        columns = dict.fromkeys(["format", *(key for row in rows for key in row)])
        writer = csv.DictWriter(text, list(columns), lineterminator="\n")
        writer.writeheader()
        writer.writerows({"format": FORMAT, **row} for row in rows)
        return self.write(name, text.getvalue())
