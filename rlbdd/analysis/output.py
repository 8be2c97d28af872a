"""Writes an analysis, over an earlier one and over nothing else."""

import re
from collections.abc import Iterable
from pathlib import Path

from rlbdd.analysis.markup import MARK
from rlbdd.core.errors import UsageError
from rlbdd.core.whole_files import write_whole

_OUR_HEADER = re.compile(rb'(\xef\xbb\xbf)?"?format"?[,;\t]"?(run|site|pool)"?[,;\t]')


class AnalysisFolder:
    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        """Clears `names`, so that nothing stale is left should the analysis be stopped."""
        self.folder = folder
        paths = [folder / name for name in names]
        try:
            for path in paths:
                if (path.exists() or path.is_symlink()) and not _is_ours(path):
                    raise UsageError(
                        f"{path} is not from an analysis: move it, or choose another --out."
                    )
            for path in paths:
                path.parent.mkdir(parents=True, exist_ok=True)
            for path in paths:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise self._unwritable(error) from error

    def write(self, name: str, content: str | bytes) -> None:
        """A file is whole or absent."""
        try:
            write_whole(self.folder / name, content)
        except OSError as error:
            raise self._unwritable(error) from error

    def _unwritable(self, error: OSError) -> UsageError:
        return UsageError(
            f"Cannot write to {self.folder} ({error.strerror}): choose another --out."
        )


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    content = path.read_bytes()
    return bool(_OUR_HEADER.match(content)) if path.suffix == ".csv" else MARK.encode() in content
