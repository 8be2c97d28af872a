"""What a failed step leaves behind, under `rlbdd replay` and under behave alike."""

import hashlib
import re
from pathlib import Path

from rlbdd.browser.session import Session
from rlbdd.core.errors import BrowserFault

SCREENSHOTS = Path("replay-failures")


def saved_screenshot(session: Session, folder: Path, feature: Path, line: int) -> Path | None:
    """Of the scenario at that line. None if the browser has gone, or the folder takes no file."""
    stem = re.sub(r"\W+", "-", feature.stem)[:40]
    # Files of one name may lie in different folders.
    mark = hashlib.sha256(bytes(feature.resolve())).hexdigest()[:4]
    path = folder / f"{stem}-{mark}-{line}.jpg"
    try:
        picture = session.browser.screenshot()
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture)
    except (BrowserFault, OSError):
        return None
    return path


def failure_text(where: str, step: str, cause: str, screenshot: Path | None) -> str:
    return f"{where}: {step}\n  {cause}\n  screenshot: {screenshot or 'none could be saved'}"
