"""Writes an analysis, over an earlier one and over nothing else."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rlbdd.analysis.markup import MARK
from rlbdd.core.output import OutputFolder, claimed, writing_to

_OUR_HEADER = re.compile(rb'(\xef\xbb\xbf)?"?format"?[,;\t]"?(run|site|pool)"?[,;\t]')


@contextmanager
def analysis_folder(path: Path, names: Sequence[str]) -> Iterator[OutputFolder]:
    """Clears `names`, so that nothing stale is left should the analysis be stopped."""
    with claimed(path), writing_to(path):
        folder = OutputFolder(path, names, "an analysis", _is_ours)
        for name in names:
            (path / name).parent.mkdir(exist_ok=True)
        for name in names:
            (path / name).unlink(missing_ok=True)
        yield folder


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    content = path.read_bytes()
    return bool(_OUR_HEADER.match(content)) if path.suffix == ".csv" else MARK.encode() in content
