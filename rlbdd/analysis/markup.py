"""Markdown and LaTeX in which any text stays text."""

import re
from typing import NamedTuple

from rlbdd.analysis.csv_files import one_line

MARK = "Written by rlbdd analyze"
MARKDOWN_MARK = f"<!-- {MARK} -->"
LATEX_MARK = f"% {MARK}. It needs the package longtable."

# An underscore inside a word is no emphasis, and the < of a p-value is no tag.
_MARKDOWN = re.compile(r"[\\`*\[\]|$&~#]|<(?!0\.001(?:[,)]|$))|(?<![^\W_])_|_(?![^\W_])")
_LATEX = str.maketrans(
    {each: f"\\{each}" for each in "&%$#_{}"}
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "|": r"\textbar{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "`": r"\textasciigrave{}",
        '"': r"\texttt{\char34}",
        # After the \\ that ends a row, these would be read as its options.
        "[": "{[}",
        "*": "{*}",
    }
)


class PrintedTable(NamedTuple):
    headings: list[str]
    numeric: list[bool]
    rows: list[list[str]]


def markdown(text: str) -> str:
    return _MARKDOWN.sub(lambda found: f"\\{found[0]}", one_line(text))


def latex(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", one_line(text).translate(_LATEX))


def markdown_table(table: PrintedTable) -> str:
    lines = [f"| {' | '.join(map(markdown, row))} |" for row in (table.headings, *table.rows)]
    lines.insert(1, "|" + "".join("--:|" if each else "---|" for each in table.numeric))
    return "\n".join(lines)


def latex_table(caption: str, table: PrintedTable) -> str:
    """The last column holds notes. A page is narrow, so they go below the table, by number."""
    notes = list(dict.fromkeys(row[-1] for row in table.rows if row[-1]))

    def line(cells: list[str], last: str) -> str:
        texts = [
            re.sub(r"-(?=\d)", "$-$", latex(cell)) if numeric else latex(cell)
            for cell, numeric in zip(cells[:-1], table.numeric, strict=False)
        ]
        return " & ".join([*texts, last]) + r" \\"

    return "\n".join(
        [
            r"\begingroup\footnotesize\setlength{\tabcolsep}{4pt}",
            rf"\begin{{longtable}}{{{''.join('r' if each else 'l' for each in table.numeric)}}}",
            rf"\caption{{{latex(caption)}}} \\",
            r"\hline",
            line(table.headings, table.headings[-1]),
            r"\hline",
            *(line(row, f"({notes.index(row[-1]) + 1})" if row[-1] else "") for row in table.rows),
            r"\hline",
            r"\end{longtable}",
            *(rf"\noindent({n}) {latex(note)}\par" for n, note in enumerate(notes, 1)),
            r"\endgroup",
        ]
    )
