"""A back end that shows a generated site, with no browser. A control's place is its ref."""

from typing import TYPE_CHECKING, Any

from rlbdd.browser.page import Happenings, Page
from rlbdd.browser.simulated import SimulatedBrowser
from rlbdd.core.errors import UsageError
from rlbdd.sites.generated.app import Act, App, PageBuilder

if TYPE_CHECKING:
    from rlbdd.sites.generated.site import GeneratedSite


class MemoryBrowser(SimulatedBrowser):
    def __init__(self, site: "GeneratedSite") -> None:
        super().__init__()
        self._site = site
        self._focus = 0
        self._shown: tuple[PageBuilder, Page] | None = None

    @property
    def _app(self) -> App:
        return self._site.app

    @property
    def _canvas(self) -> PageBuilder:
        return self._painted()[0]

    def _painted(self) -> tuple[PageBuilder, Page]:
        if not self._shown:
            canvas = self._app.painted()
            self._shown = canvas, self._app.page_of(canvas)
        return self._shown

    def _do(self, act: Act | None) -> None:
        self._app.open_menu, self._app.notices = 0, []
        if act:
            act()
        self._shown = None

    @property
    def documents(self) -> int:
        return self._app.documents

    def read(self, selector: str | None) -> Page:
        return self._painted()[1]

    def _open(self, url: str) -> None:
        """Every address leads to the site's first page."""
        self._do(self._site.enter)

    def click(self, x: float, y: float, times: int = 1) -> None:
        self._focus, canvas = int(x), self._canvas
        self._do((canvas.clicks if times == 1 else canvas.double_clicks).get(self._focus))

    def hover(self, x: float, y: float) -> None:
        self.click(x, y)

    def type(self, text: str) -> None:
        self._canvas.entries[self._focus](text)
        self._shown = None

    def hit(self, key: str) -> None:
        closes_dialog = key == "Escape" and not self._app.open_menu
        enter = self._canvas.enters.get(self._focus) if key == "Enter" else None
        self._do(self._app.dismiss if closes_dialog else enter)

    def back(self) -> bool:
        if not self._app.history:
            return False
        self._app.screen = self._app.history.pop()
        self._do(self._app.dismiss)
        return True

    def script(self, function: str, *arguments: Any) -> Any:
        if function in ("contentOf", "busy"):
            return None
        if function == "aim":
            return arguments[0], 0
        if function in ("focus", "selectContents", "setValue", "selectOption"):
            self._focus = arguments[0]
        if function == "selectOption":
            field = next(each for each in self._canvas.elements if each.ref == self._focus)
            if arguments[1] not in field.options:
                return 0
        if function in ("setValue", "selectOption"):
            self.type(arguments[1])
        if function == "leaveField" and self._app.open_menu:
            self._do(None)
        return function != "selectContents" or self._focus in self._canvas.entries

    def _screenshot(self) -> bytes:
        raise UsageError("Generated sites have no pixels: train that encoder on other sites.")

    def _drain(self) -> Happenings:
        requests, self._app.requests = self._app.requests, []
        return Happenings(tuple(requests))

    def close(self) -> None:
        self._shown = None

    _forget = close
