"""What a failed step leaves behind, under `rlbdd replay` and under behave alike."""

import hashlib
import re
from pathlib import Path

from rlbdd.browser.session import Session
from rlbdd.core.errors import BrowserFault

SCREENSHOTS = Path("replay-failures")


def screenshot_path(folder: Path, feature: Path, line: int) -> Path:
    """For the scenario at that line. Its trace differs only in the suffix."""
    stem = re.sub(r"\W+", "-", feature.stem)[:40]
    # Files of one name may lie in different folders.
    mark = hashlib.sha256(bytes(feature.resolve())).hexdigest()[:4]
    return folder / f"{stem}-{mark}-{line}.jpg"


def saved_screenshot(session: Session, path: Path) -> Path | None:
    """None if the browser has gone, or the folder takes no file."""
    try:
        picture = session.browser.screenshot()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture)
    except (BrowserFault, OSError):
        return None
    return path


def failure_text(
    where: str, step: str, cause: str, screenshot: Path | None, trace: Path | None
) -> str:
    text = f"{where}: {step}\n  {cause}\n  screenshot: {screenshot or 'none could be saved'}"
    return f"{text}\n  trace: {trace}" if trace else text
