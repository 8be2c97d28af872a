"""A page that keeps asking its server may be waiting for a job, or may never stop."""

from rlbdd.browser.session import Session

_LEAST_SECONDS = 5.0


def wait_out_polls(session: Session, patience: float) -> bool:
    """Until each has ended, or has gone on so long that it is a habit. Whether there was any."""
    longest = max(patience, _LEAST_SECONDS)

    def is_polling() -> bool:
        return bool(session.browser.script("isPolling", 1000 * longest))

    if not is_polling():
        return False
    session.wait_for(lambda _: not is_polling(), longest)
    session.read()
    return True
