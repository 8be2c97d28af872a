"""The text of a cell that an export holds as HTML."""

import re
from html.parser import HTMLParser

_BLOCK = re.compile(r"(?i)<(?:p|ol|ul|div)[ >]")
_BREAK = re.compile(r'(?i)"[^"\n]*+"|(<br ?/?>)')


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._lists: list[int | None] = []  # how far each open list has counted, if it counts

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("ol", "ul"):
            self._lists.append(0 if tag == "ol" else None)
        elif tag == "li" and len(self._lists) == 1 and (count := self._lists[0]) is not None:
            self._lists[0] = count + 1
            self.pieces.append(f"\n{count + 1}. ")
        elif tag in ("li", "br", "p", "div", "tr", "td"):
            self.pieces.append(" " if tag == "td" else "\n")
        elif tag not in (
            "b",
            "strong",
            "i",
            "em",
            "u",
            "span",
            "a",
            "code",
            "pre",
            "table",
            "tbody",
        ):
            self.pieces.append(self.get_starttag_text() or "")  # a picture, or a <placeholder>

    def handle_endtag(self, tag: str) -> None:
        if tag in ("ol", "ul"):
            del self._lists[-1:]
        if tag in ("ol", "ul", "p", "div"):
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        self.pieces.append(data.replace("\xa0", " "))


def without_markup(cell: str) -> str:
    """A cell that merely speaks of a tag, as in `Type <b>x</b>`, stays as it is."""
    if not (_BLOCK.match(cell) or any(_BREAK.findall(cell))):
        return cell
    parser = _Text()
    parser.feed(re.sub(r"<(?!/?[A-Za-z][^<>]*+>)", "&lt;", cell))
    parser.close()
    return "\n".join(filter(None, map(str.strip, "".join(parser.pieces).split("\n"))))
