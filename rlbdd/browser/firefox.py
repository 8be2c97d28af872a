"""The Firefox back end."""

from collections.abc import Mapping, Sequence

import websocket

from rlbdd.browser.bidi import Bidi
from rlbdd.browser.devtools import DevTools
from rlbdd.browser.launch import launch_firefox
from rlbdd.browser.preferences import Preference
from rlbdd.core.errors import BrowserFault

_TOOLBARS = 100  # pixels of the window above the page


class Firefox(Bidi):
    _is_local = True

    def __init__(
        self,
        headless: bool = True,
        binary: str | None = None,
        driver: str | None = None,
        width: int = 1400,
        height: int = 900,
        timeout: float = 10.0,
        arguments: Sequence[str] = (),
        preferences: Mapping[str, Preference] | None = None,
    ) -> None:
        super().__init__(width, height, timeout)
        flags = [f"--width={width}", f"--height={height + _TOOLBARS}", *arguments]
        self._launch_settings = (binary, driver, headless, flags, preferences or {})

    def _connect(self) -> DevTools:
        address, self._tether = launch_firefox(*self._launch_settings, self._capabilities)
        self._profile = str(self._tether.folder)
        try:
            return self._socket_at(address)
        except (OSError, websocket.WebSocketException) as error:
            raise BrowserFault("the browser has gone") from error
