"""`rlbdd analyze`."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rlbdd.analysis.figures import FIGURES, FILE_TYPES, rendered
from rlbdd.analysis.output import analysis_folder
from rlbdd.analysis.report import markdown_report, summary
from rlbdd.analysis.sheets import SHEETS
from rlbdd.analysis.study import Study
from rlbdd.core.console import say
from rlbdd.core.output import OutputFolder

_DERIVED = (
    "report.md",
    *(f"statistics/{name}.{kind}" for name in SHEETS for kind in ("csv", "md", "tex")),
    *(f"figures/{name}.{kind}" for name in FIGURES for kind in FILE_TYPES),
)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Nearly all that is made is kept, and searching it for cycles takes a tenth of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_garbage_collection()
def analyze(folder: Path, out: Path | None = None, baselines: Sequence[str] = ()) -> Path:
    """Writes the tables, statistics, figures and report, and returns the folder that has them."""
    study = Study(folder, baselines)
    out = out or folder / "analysis"
    reads_out = study.tables.read_from is not None and out.resolve() == folder.resolve()
    tables = {} if reads_out else study.tables.as_files()
    with analysis_folder(out, [*tables, *_DERIVED]) as output:
        for name, text in tables.items():
            output.write(name, text)
        for line in summary(study):
            say(line)
        _write_derived(study, output)
    say(f"Report: {out / 'report.md'}")
    return out


def _write_derived(study: Study, output: OutputFolder) -> None:
    for name, sheet in SHEETS.items():
        rows = study.statistics[name]
        output.write(f"statistics/{name}.csv", sheet.csv(rows))
        output.write(f"statistics/{name}.md", sheet.markdown(rows))
        output.write(f"statistics/{name}.tex", sheet.latex(rows))
    for name in FIGURES:
        figure = study.figure(name)
        for kind in FILE_TYPES:
            output.write(f"figures/{name}.{kind}", rendered(figure, kind))
    output.write("report.md", markdown_report(study))
