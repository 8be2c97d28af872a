"""A generated site while it runs: what it shows, and what has been done on it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rlbdd.browser.page import Element, Notice, Page, Request
from rlbdd.sites.generated.design import Design, GeneratedRecord
from rlbdd.sites.generated.lexicon import RecordKind

ORIGIN = "http://generated.localhost"
Act = Callable[[], object]


@dataclass(frozen=True)
class GeneratedPage:
    path: str
    title: str
    draw: Callable[["PageBuilder"], None]
    crumbs: tuple[str, ...] = ()
    bare: bool = False  # it lacks the site's menus


class MenuItem(NamedTuple):
    label: str  # "icon:plus" has no name
    act: Act
    path: str = ""  # if it leads to a page


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.removeprefix("icon:").lower()).strip("-")


class App:
    def __init__(self, design: Design, menus: Callable[["PageBuilder"], None]) -> None:
        self.design, self._menus = design, menus
        self.done: list[dict[str, Any]] = []  # what a task's check counts
        self.screen = GeneratedPage("/", "", lambda canvas: None)
        self.history: list[GeneratedPage] = []
        self.dialog: GeneratedPage | None = None
        self.open_menu = 0  # the ref of the control whose choices are shown
        self.unfolded: set[str] = set()  # branches of the site's menu
        self.basket: list[str] = []
        self.notices: list[Notice] = []
        self.requests: list[Request] = []
        self.documents = 0
        self.refs: dict[object, int] = {}
        self._records: dict[str, list[GeneratedRecord]] = {}

    def records(self, kind: RecordKind) -> list[GeneratedRecord]:
        if kind.noun not in self._records:
            self._records[kind.noun] = [
                replace(each, values=dict(each.values), states=set())
                for each in self.design.records(kind)
            ]
        return self._records[kind.noun]

    def address(self, path: str) -> str:
        manner = self.design.pick("addresses", "/", "/", "/", "/admin/", "/#/", "numbers")
        if manner == "numbers":  # only its last word tells anything, or none does
            codes = (
                each if each.isdigit() else "".join(chr(97 + ord(c) * 7 % 26) for c in each[:5])
                for each in path.split("/")
            )
            return ORIGIN + "/".join(codes)
        return ORIGIN + manner + path.removeprefix("/")

    def go(self, screen: GeneratedPage) -> None:
        self.history.append(self.screen)
        self.screen, self.dialog = screen, None
        if self.design.has("page loads", 0.5):
            self.documents += 1

    def link(self, label: str, path: str, screen: Callable[[], GeneratedPage]) -> MenuItem:
        return MenuItem(label, lambda: self.go(replace(screen(), path=path)), path)

    def ask(self, title: str, draw: Callable[["PageBuilder"], None]) -> None:
        self.dialog = GeneratedPage("", title, draw)

    def dismiss(self) -> None:
        self.dialog = None

    def write(self, method: str, path: str, notice: str, **deed: Any) -> None:
        """Call it after going to the page that follows, which shows the notice."""
        method = method if not self.design.has("page loads", 0.5) else "POST"
        self.requests.append(Request(method, self.address(path).replace("/#", "/api"), 200))
        self.notices = [Notice(notice)] if notice else []
        self.done.append(deed)

    def painted(self) -> "PageBuilder":
        canvas = PageBuilder(self)
        if self.dialog:  # it covers the page
            with canvas.within(region="dialog", section=self.dialog.title, form=9, floating=True):
                self.dialog.draw(canvas)
            return canvas
        if not self.screen.bare:
            self._menus(canvas)
        with canvas.within(section=self.screen.title):
            if self.design.has("titles that take clicks", 0.3):  # as a tab, or a breadcrumb
                role = self.design.pick("titles", "clickable", "tab", "button")
                canvas.add(role, self.screen.title, section=self.design.pick("above", "", "Page"))
            self.screen.draw(canvas)
        return canvas

    def page_of(self, canvas: "PageBuilder") -> Page:
        screen, elements = self.screen, tuple(canvas.elements)
        subject = (screen.title, *screen.crumbs) if self.design.has("headings", 0.85) else ()
        texts = [*subject, *canvas.texts, *(each.name for each in elements)]
        return Page(
            url=self.address(screen.path),
            title=screen.title,
            subject=subject,
            text="\n".join(texts),
            elements=elements,
            notices=tuple(self.notices),
            dialog=self.dialog.title if self.dialog else "",
            more_below=len(elements) > 45,
        )


class PageBuilder:
    """Collects the controls of one page, with what each does."""

    def __init__(self, app: App) -> None:
        self.app, self.design = app, app.design
        self.elements: list[Element] = []
        self.texts: list[str] = []
        self.clicks: dict[int, Act] = {}
        self.double_clicks: dict[int, Act] = {}
        self.entries: dict[int, Callable[[str], object]] = {}
        self.enters: dict[int, Act] = {}  # what the Enter key does in a field
        self._shared: dict[str, Any] = {}
        self._twins: Counter[object] = Counter()

    @contextmanager
    def within(self, **shared: Any) -> Iterator[None]:
        earlier, self._shared = self._shared, self._shared | shared
        yield
        self._shared = earlier

    def add(self, role: str, label: str, act: Act | None = None, **own: Any) -> int:
        fields = self._shared | own
        key = (self.app.documents, role, label, fields.get("row"), fields.get("region"))
        self._twins[key] += 1
        ref = self.app.refs.setdefault((key, self._twins[key]), len(self.app.refs) + 1)
        if label.startswith("icon:"):
            label, fields["hint"] = "", label.replace(":", " ")
        self.elements.append(Element(ref, role, label, **fields))
        if act:
            self.clicks[ref] = act
        return ref

    def put(self, item: MenuItem, role: str = "button", **own: Any) -> int:
        """What leads to a page is a link, on a site that has links."""
        if item.path and self.design.has("links", 0.8):
            return self.add("link", item.label, item.act, href=self.app.address(item.path), **own)
        return self.add(role, item.label, item.act, **own)

    def menu(self, label: str, items: Callable[[], Sequence[MenuItem]], **own: Any) -> None:
        app, was_open = self.app, self.app.open_menu

        def toggle() -> None:
            app.open_menu = 0 if was_open == ref else ref

        ref = self.add(self.design.pick("openers", "button", "button", "clickable"), label, **own)
        self.clicks[ref] = toggle
        role = self.design.pick("entries", "menuitem", "menuitem", "button", "clickable")
        for item in items() if was_open == ref else ():
            self.put(item, role, floating=True, **own)
