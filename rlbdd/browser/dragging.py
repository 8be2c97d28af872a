"""Drags a control onto another, in the small moves that pages wait for."""

from collections.abc import Callable

from rlbdd.browser.base import Browser

Point = tuple[float, float]
_LIFT_PX = 8  # past the distance under which a press is a click
_SHARES_OF_THE_WAY = (
    0.5,
    0.9,
    1.0,
    1.0,
)  # a zone is entered by one move, and hovered over by the next


def drag(browser: Browser, start: Point, aim_at_end: Callable[[], Point | None]) -> bool:
    """The end is aimed at under way, since it may take scrolling. False if it has gone."""

    def move(x: float, y: float) -> None:
        browser.hover(x, y)
        browser.script("twoFrames")

    (x, y), end = start, None
    browser.hold(x, y)
    try:
        for step in (1, 2):
            move(x + step * _LIFT_PX / 2, y + step * _LIFT_PX / 2)
        end = aim_at_end()
        to_x, to_y = end or start
        for share in _SHARES_OF_THE_WAY:
            move(x + share * (to_x - x), y + share * (to_y - y))
    finally:
        browser.release(*(end or start))
    browser.script("finishDrag")
    return end is not None
