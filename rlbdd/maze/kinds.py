"""Kinds of page: which parts of an address name a record."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator

from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import origin, place

_LIST_LENGTH = 4  # this many links under one path are records, whatever their names
_SHARED_PAGES = 4  # two names with this many of the same pages under them are records too
_NO_RECORDS = frozenset({"new", "create", "add", "edit", "search", "import", "export", "settings"})


def folder_of(link: Element) -> str:
    return place(link.href).rpartition("/")[0] if link.region != "nav" else ""


def lists_on(page: Page) -> set[str]:
    """The paths under which the page links to records, such as /posts for /posts/a-title."""
    # By the last part of the path, or /posts/1/edit to /posts/4/edit would make a list of "edit".
    links = {
        (folder_of(each), each.href.partition("?")[0].rstrip("/").rpartition("/")[2])
        for each in page.elements
        if each.href and folder_of(each)
    }
    counts = Counter(folder for folder, _ in links)
    return {folder for folder, count in counts.items() if count >= _LIST_LENGTH}


def kind_of_page(url: str, lists: Container[str]) -> str:
    """Its place, with the names of records folded away too."""
    *folders, last = place(url).split("/")
    folder = ""
    for name in folders[1:]:
        folder += (
            "/*" if owners_of_pages(folder) in lists and name not in _NO_RECORDS else f"/{name}"
        )
    is_listed = folder in lists or owners_of_pages(folder) in lists
    return f"{folder}/{'*' if is_listed and last not in _NO_RECORDS else last}"


def owners_of_pages(folder: str) -> str:
    """Among the lists, this stands for a folder of records that have pages under their names."""
    return f"{folder}/*/"


def refolded(text: str, folder: str) -> str:
    """With the names under the folder folded away, in every place that the text holds."""
    kept = "|".join(sorted(_NO_RECORDS))
    return re.sub(rf"(?<![^ |]){re.escape(folder)}/(?!(?:{kept})\b)[^/\s|?]+", f"{folder}/*", text)


class Siblings:
    """Finds that /team/shop and /team/blog are records, since each has /issues, /wiki and more."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._pages: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))

    def folders_on(self, page: Page) -> Iterator[str]:
        """The folders of such records that the page's links give away."""
        ours = (each.href for each in page.elements if origin(each.href) == origin(page.url))
        new = set(map(place, ours)) - self._seen
        self._seen |= new
        for path in sorted(new):
            parts = path.partition("?")[0].split("/")
            for end in range(2, len(parts) - 1):
                folder, name, own = "/".join(parts[:end]), parts[end], parts[end + 1]
                if not {name, own} & {"*", *_NO_RECORDS}:
                    records = self._pages[folder]
                    records[name].add(own)
                    shared = (records[name] & it for other, it in records.items() if other != name)
                    if any(len(each) >= _SHARED_PAGES for each in shared):
                        yield folder
