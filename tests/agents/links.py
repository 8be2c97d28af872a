"""A site of nothing but links, and a back end that shows it with no browser."""

from urllib.parse import urlsplit

from rlbdd.browser.page import Happenings
from rlbdd.browser.simulated import SimulatedBrowser
from tests.pages import SITE, link, page


class LinkBrowser(SimulatedBrowser):
    """`links_on` gives a path's links, as paths by their names. A link's place is its ref."""

    url = SITE

    def __init__(self, links_on):
        super().__init__()
        self._links_on, self._history = links_on, []
        self.paths = []  # all that it has loaded

    @property
    def documents(self):
        return len(self.paths)

    def read(self, selector):
        path = self._history[-1]
        links = self._links_on(path)
        shown = (link(name, to, on_screen=True) for name, to in links.items())
        return page(*shown, path=path, text="\n".join(links))

    def _open(self, url):
        self._history.append(urlsplit(url).path or "/")
        self.paths.append(self._history[-1])

    def click(self, x, y, times=1):
        self._open(self.read(None).elements[x - 1].href)

    def back(self):
        if has_earlier := len(self._history) > 1:
            self._history.pop()
            self.paths.append(self._history[-1])
        return has_earlier

    def script(self, function, *arguments):
        return (arguments[0], 0) if function == "aim" else None

    def _forget(self):
        self._history = []

    def _drain(self):
        return Happenings()

    def _nothing(self, *_):
        pass

    close = hover = type = hit = _screenshot = _nothing
