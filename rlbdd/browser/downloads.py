"""A file that a page gave to the browser, read into plain data."""

import csv
import html
import io
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from rlbdd.core.text_files import decoded, plain_text
from rlbdd.language.words import stands

MOST_DOWNLOADED = 10_000_000  # bytes; of a larger file only the name is kept
TOO_LARGE = f"is over the limit of {MOST_DOWNLOADED / 1e6:g} MB"
# Where Word, Excel, PowerPoint and OpenDocument keep their text.
_OFFICE_PARTS = re.compile(
    r"(word/document|xl/(sharedStrings|worksheets/\w+)|ppt/slides/\w+|content)\.xml"
)
_OFFICE_BREAKS = re.compile(r"</(?:\w+:)?(?:p|h|si|c)>|<\w+:(?:tab|br|cr|line-break)\b[^<>]*>")
# Formulas, the codes of fields, and deleted text.
_OFFICE_UNSHOWN = re.compile(r"<((?:\w+:)?(?:f|instrText|delText))\b[^<>]*>[^<>]*</\1>")
_LINES_SAMPLED = 50  # for the mark that parts a table's cells


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    text: str = ""
    unread: str = ""  # why it has no text, to follow its name in a sentence
    failed: bool = False  # it did not arrive whole

    @classmethod
    def of(cls, name: str, content: bytes) -> "Download":
        if len(content) > MOST_DOWNLOADED:
            return cls(name, unread=TOO_LARGE)
        if content.startswith(b"PK\3\4"):
            text = _office_text(content)
        else:  # a PDF may pass for text, though what it shows is encoded
            found = None if content.startswith(b"%PDF") else decoded(content)
            text = found and found[0]
        if text is None:
            return cls(name, unread="is not text")
        return cls(name, plain_text(text))

    @classmethod
    def broken(cls, name: str, why: str = "broke off") -> "Download":
        return cls(name, unread=why, failed=True)

    def is_named(self, glob: str) -> bool:
        """Only `*` is special, since names have brackets."""
        pattern = ".*".join(map(re.escape, glob.split("*")))
        return bool(re.fullmatch(pattern, self.name, re.IGNORECASE))

    def contains(self, text: str) -> bool:
        """As on a page. In a table, "12,30" may be two cells and not one figure."""
        if stands(self.text, text):
            return True
        if not self.name.lower().endswith((".csv", ".tsv")):
            return False
        lines = self.text.split("\n", _LINES_SAMPLED)[:_LINES_SAMPLED]
        mark = max("\t;,", key=lambda each: sum(each in line for line in lines))
        try:
            table = "\n".join(map(" | ".join, csv.reader(io.StringIO(self.text), delimiter=mark)))
        except csv.Error:
            return False
        return stands(table, text.replace(mark, " | "))


def take_file(name: str, path: Path) -> Download:
    """Read it, and leave nothing behind."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_DOWNLOADED + 1)
        path.unlink()
    except OSError as error:
        return Download(name, unread=f"cannot be read ({error.strerror})")
    return Download.of(name, content)


def _office_text(content: bytes) -> str | None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = [it for it in archive.infolist() if _OFFICE_PARTS.fullmatch(it.filename)]
            if not parts or sum(it.file_size for it in parts) > 5 * MOST_DOWNLOADED:
                return None
            markup = "\n".join(archive.read(it).decode(errors="replace") for it in parts)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        return None
    markup = re.sub(r"<text:s\b[^<>]*>", " ", _OFFICE_UNSHOWN.sub("", markup))
    # A cell of this type holds only the number of a shared text.
    markup = re.sub(r'(<c [^<>]*t="s"[^<>]*>)<v>\d+</v>', r"\1", markup)
    return html.unescape(re.sub(r"<[^<>]*>", "", _OFFICE_BREAKS.sub("\n", markup)))
