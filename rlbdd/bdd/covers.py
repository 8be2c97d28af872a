"""Text that is drawn, but under something opaque."""

import re

from rlbdd.browser.session import Session


def is_covered(session: Session, text: str) -> bool:
    """In every place where the window has it."""
    wanted = re.compile(r"\s+".join(map(re.escape, text.split())), re.IGNORECASE)
    spans = [each.span() for each in wanted.finditer(session.browser.script("shownText") or "")]
    return bool(text.strip() and spans and session.browser.script("areCovered", spans))
