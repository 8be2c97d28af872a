"""Build the paper. Each of its numbers, tables and figures is drawn from results/.

usage: python -m paper.build [--results DIR] [--out FILE] [--markdown]
"""

import argparse
import hashlib
import json
import shutil
import tempfile
from pathlib import Path

import typst

from paper.facts import facts_of
from paper.figures import draw_all
from paper.sources import Sources
from paper.tables import MAKERS, Table, as_markdown
from paper.targets import targets

HERE = Path(__file__).parent
_WRITTEN = [HERE / name for name in ("paper.typ", "layout.typ", "references.yaml")]


def tables_of(sources: Sources) -> dict[str, Table]:
    return {make.__name__: make(sources) for make in (targets, *MAKERS)}


def inputs_of(sources: Sources) -> dict[str, str]:
    """With their `checksum` and the text's, by which a PDF is known to be up to date."""
    inputs = {"facts": json.dumps(facts_of(sources)), "tables": json.dumps(tables_of(sources))}
    text = "".join([*inputs.values(), *(file.read_text("utf-8") for file in _WRITTEN)])
    return inputs | {"checksum": hashlib.sha256(text.encode()).hexdigest()[:16]}


def build(sources: Sources, out: Path) -> None:
    """`out` is a PDF, or the PNG of each page if its name has {p} in it."""
    inputs = inputs_of(sources)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        draw_all(sources, folder)
        for file in _WRITTEN:
            shutil.copy(file, folder)
        # Typst's own fonts, and no date, so that the same tables give the same file.
        typst.compile(
            str(folder / "paper.typ"), str(out), sys_inputs=inputs, ignore_system_fonts=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--results", type=Path, default=HERE.parent / "results", metavar="DIR")
    parser.add_argument("--out", type=Path, default=HERE / "paper.pdf", metavar="FILE")
    parser.add_argument("--markdown", action="store_true", help="print the tables as Markdown")
    options = parser.parse_args()
    sources = Sources(options.results)
    if options.markdown:
        print(*map(as_markdown, tables_of(sources).values()), sep="\n\n")
    else:
        build(sources, options.out)
        print(options.out)


if __name__ == "__main__":
    main()
