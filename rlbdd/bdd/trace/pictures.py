"""Screenshots for a trace. Each costs as much as a quick action, so like pages share one."""

import hashlib
import io

from rlbdd.browser.base import Browser
from rlbdd.browser.page import Page
from rlbdd.core.errors import BrowserFault, UsageError

_WIDTH, _QUALITY = 980, 45  # the least at which a field's text can be read
_MOST_FAULTS = 2  # each may have taken the browser's whole time-out


def looks_of(page: Page) -> str:
    """The same for two readings that would give much the same picture."""
    controls = [(it.name, it.value, it.checked, it.disabled, it.on_screen) for it in page.elements]
    shown = page.url, page.lines, page.more_above, page.more_below, page.clues.ground, controls
    return hashlib.blake2b(ascii(shown).encode(), digest_size=8).hexdigest()


class Camera:
    """A picture that cannot be taken is done without: the next action meets the fault itself."""

    def __init__(self) -> None:
        self._faults = 0

    def picture(self, browser: Browser) -> bytes:
        if self._faults < _MOST_FAULTS:
            try:
                return browser.screenshot()
            except (BrowserFault, UsageError):  # a recording has no pixels
                self._faults += 1
        return b""


def small(jpeg: bytes) -> bytes:
    """Empty for what is no picture."""
    from PIL import Image  # a replay that passes does without it

    try:
        with Image.open(io.BytesIO(jpeg)) as picture:
            picture.thumbnail((_WIDTH, _WIDTH), Image.Resampling.HAMMING)
            picture.save(content := io.BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
    except OSError:
        return b""
    return content.getvalue()
