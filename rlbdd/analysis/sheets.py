"""The tables of statistics: their columns, and how they read as CSV, Markdown and LaTeX."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rlbdd.analysis import markup
from rlbdd.analysis.across import POOLED
from rlbdd.analysis.csv_files import csv_text
from rlbdd.analysis.estimates import TableRow
from rlbdd.analysis.measures import MEASURES

NOTHING = "Nothing to show; the report says why."
_TEXT_COLUMNS = ("arm", "baseline", "notes")


@dataclass(frozen=True)
class Sheet:
    title: str
    sections: Sequence[str]  # the columns that head a printed table
    columns: Sequence[str]
    printed: dict[str, str]  # column to heading; a `_low` column stands for its interval

    def csv(self, rows: Sequence[TableRow]) -> str:
        rounded = (
            {
                key: float(f"{each:.6g}") if type(each) is float else each
                for key, each in row.items()
            }
            for row in rows
        )
        return csv_text([*self.sections, *self.columns], rounded)

    def markdown(self, rows: Sequence[TableRow]) -> str:
        parts = [
            f"## {markup.markdown(title)}\n\n{markup.markdown_table(table)}"
            for title, table in self._tables(rows)
        ]
        return "\n\n".join([markup.MARKDOWN_MARK, f"# {self.title}", *(parts or [NOTHING])]) + "\n"

    def latex(self, rows: Sequence[TableRow]) -> str:
        parts = [markup.latex_table(f"{self.title}. {a}", b) for a, b in self._tables(rows)]
        return "\n\n".join([markup.LATEX_MARK, *(parts or [NOTHING])]) + "\n"

    def _tables(self, rows: Sequence[TableRow]) -> Iterator[tuple[str, markup.PrintedTable]]:
        for key, group in groupby(rows, lambda row: [row[name] for name in self.sections]):
            *where, last = key
            if self.sections[-1] == "measure":
                last = (POOLED if self.sections[0] == "pool" else MEASURES)[last]
            section = list(group)
            shown = [
                name
                for name in self.printed
                if name != "exact_low" or any(name in row for row in section)
            ]
            yield (
                ": ".join([*where, last]),
                markup.PrintedTable(
                    [self.printed[name] for name in shown],
                    [name not in _TEXT_COLUMNS for name in shown],
                    [[cell(row, name) for name in shown] for row in section],
                ),
            )


def cell(row: TableRow, name: str) -> str:
    value = row.get(name)
    if value is None:
        return "n/a"
    if name.endswith("_low"):
        return f"{figure(value)} to {figure(row[name.removesuffix('_low') + '_high'])}"
    if name.endswith("_holm"):
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    return value if isinstance(value, str) else figure(value)


def figure(value: Any) -> str:
    """Three significant digits, and no exponent."""
    if isinstance(value, int) or value == 0:
        return str(int(value))
    decimals = next((n for n, least in enumerate((99.95, 9.995, 0.9995)) if abs(value) >= least), 3)
    return re.sub(r"^-(?=[0.]+$)", "", f"{value:.{decimals}f}")


_COUNTS = ("arm", "runs", "finished", "reached", "failed", "unfinished", "interrupted", "duplicate")
# fmt: off
SHEETS = {
    "arms": Sheet(
        "What became of the runs",
        ("site", "task"),
        (*_COUNTS, "notes"),
        {name: name.capitalize() for name in (*_COUNTS, "notes")},
    ),
    "estimates": Sheet(
        "Means over runs, with 95% intervals",
        ("site", "task", "measure"),
        (
            "arm", "runs", "mean", "t_low", "t_high", "bootstrap_low", "bootstrap_high",
            "exact_low", "exact_high", "notes",
        ),
        {
            "arm": "Arm", "runs": "Runs", "mean": "Mean", "t_low": "t",
            "bootstrap_low": "Bootstrap", "exact_low": "Exact", "notes": "Notes",
        },
    ),
    "comparisons": Sheet(
        "Arms against baselines, with Holm's correction",
        ("site", "task", "measure"),
        (
            "arm", "baseline", "runs", "baseline_runs", "difference", "difference_low",
            "difference_high", "hedges_g", "welch_t", "welch_df", "welch_p", "welch_p_holm",
            "rank_u", "rank_p", "rank_p_holm", "family", "notes",
        ),
        {
            "arm": "Arm", "baseline": "Baseline", "difference": "Difference",
            "difference_low": "95% interval", "hedges_g": "g", "welch_p_holm": "Welch p",
            "rank_p_holm": "Rank p", "family": "Family", "notes": "Notes",
        },
    ),
    "ratios": Sheet(
        "Restricted mean actions to the goal, across tasks",
        ("pool",),
        (
            "arm", "baseline", "tasks", "mean", "baseline_mean", "ratio", "ratio_low",
            "ratio_high", "p", "p_holm", "family", "notes",
        ),
        {
            "arm": "Arm", "baseline": "Baseline", "tasks": "Tasks", "mean": "Mean",
            "baseline_mean": "Its mean", "ratio": "Ratio", "ratio_low": "95% interval",
            "p_holm": "Corrected p", "family": "Family", "notes": "Notes",
        },
    ),
    "across_tasks": Sheet(
        "Interquartile means across tasks",
        ("pool", "measure"),
        ("arm", "tasks", "runs", "iqm", "iqm_low", "iqm_high", "notes"),
        {
            "arm": "Arm", "tasks": "Tasks", "runs": "Runs", "iqm": "IQM",
            "iqm_low": "95% interval", "notes": "Notes",
        },
    ),
    "across_differences": Sheet(
        "Differences of interquartile means, with uncorrected intervals",
        ("pool", "measure"),
        ("arm", "baseline", "tasks", "difference", "difference_low", "difference_high", "notes"),
        {
            "arm": "Arm", "baseline": "Baseline", "tasks": "Tasks", "difference": "Difference",
            "difference_low": "95% interval", "notes": "Notes",
        },
    ),
}
# fmt: on
