"""Makes any text drawable as text."""

from functools import cache

from matplotlib import font_manager
from matplotlib.textpath import text_to_path

_MAIN_FONT = "DejaVu Sans"  # it comes with matplotlib
_FALLBACKS = ("Noto Sans CJK JP", "Noto Sans", "Droid Sans Fallback", "Arial Unicode MS")
_POINTS_IN_AN_INCH = 72


@cache
def font_families() -> list[str]:
    installed = set(font_manager.get_font_names())
    return [_MAIN_FONT, *(name for name in _FALLBACKS if name in installed)]


@cache
def _glyphs() -> frozenset[int]:
    fonts = (font_manager.get_font(font_manager.findfont(name)) for name in font_families())
    return frozenset(code for font in fonts for code in font.get_charmap())


@cache
def _em(letter: str) -> float:
    font = font_manager.FontProperties(family=font_families(), size=100)
    width, _, _ = text_to_path.get_text_width_height_descent(f"|{letter}|", font, ismath=False)
    bars, _, _ = text_to_path.get_text_width_height_descent("||", font, ismath=False)
    return float(width - bars) / 100


def _spelled(text: str) -> str:
    """A letter that no font has is given by its code, since empty boxes all look alike."""
    return "".join(each if ord(each) in _glyphs() else f"<{ord(each):04X}>" for each in text)


def inches(text: str, size: float = 8) -> float:
    return sum(map(_em, _spelled(text))) * size / _POINTS_IN_AN_INCH


def label(text: str, room: float = float("inf"), size: float = 8) -> str:
    """Shortened in the middle to `room` inches, since names tend to differ at their ends."""
    shown = text = _spelled(text)
    keep = min(len(text), 200)
    while keep > 2 and inches(shown, size) > room:
        keep -= 1
        shown = f"{text[: keep // 3]}…{text[keep // 3 - keep :]}"
    return shown.replace("$", r"\$")  # or a pair of them would start a formula


def wrapped(text: str, room: float) -> list[str]:
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and inches(longer) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return [label(line, room) for line in lines]
