"""A page as a model gets it: in words, and as a screenshot with numbered marks."""

import io
import json
import re
from collections.abc import Mapping

from PIL import Image, ImageDraw, ImageFont

from rlbdd.browser.outcome import Outcome
from rlbdd.browser.page import Box, Element, Page
from rlbdd.browser.urls import path_of
from rlbdd.defects.base import short
from rlbdd.run.hunt.pictures import MARK

_OPTIONS_TOLD, _NOTICES_TOLD = 20, 4
_MARK_SIZE = 14


def quoted(text: str) -> str:
    return json.dumps(short(" ".join(text.split())), ensure_ascii=False)


def fenced(text: str) -> str:
    """The site's text cannot close the fence."""
    inner = re.sub(r"<(?=\s*/?\s*page)", "‹", text, flags=re.IGNORECASE)
    return f"<page>\n{inner}\n</page>"


def page_in_words(page: Page, letters: int) -> str:
    lines = [f"Address: {short(path_of(page.url), 200)}", f"Title: {short(page.title)}"]
    lines += [f"Notice: {short(each.text, 200)}" for each in page.notices[:_NOTICES_TOLD]]
    lines += [f"Dialog: {short(page.dialog, letters)}"] * bool(page.dialog)
    return fenced("\n".join([*lines, short(page.text, letters)]))


def control_in_words(control: Element) -> str:
    parts = [control.role, quoted(control.name or control.hint)]
    if control.href:
        parts.append(f"to {short(path_of(control.href))}")
    if row := [each for each in control.row[:3] if each != control.name]:
        parts.append(f"in the row {quoted(' | '.join(row))}")
    if control.region == "dialog":
        parts.append("in the dialog")
    if control.toggles:
        parts.append("(checked)" if control.checked else "(unchecked)")
    if control.value:
        held = "a value" if control.input_type == "password" else quoted(control.value)
        parts.append(f"holding {held}")
    parts += ["(required)"] * control.required
    if control.error:
        parts.append(f"with the error {quoted(control.error)}")
    if control.options:
        parts.append("with the options " + ", ".join(map(quoted, control.options[:_OPTIONS_TOLD])))
    return " ".join(parts)


def result_in_words(outcome: Outcome) -> str:
    if outcome.error:
        return f"FAILED: {short(outcome.error, 200)}"
    parts = [f"now on {short(path_of(outcome.after.url))}"] * outcome.moved
    parts += [f"a notice says {quoted(each.text)}" for each in outcome.new_notices[:_NOTICES_TOLD]]
    parts += ["the guards stopped its request"] * bool(outcome.happenings.blocked)
    failed = (each for each in outcome.happenings.requests if each.status >= 400)
    parts += [f"{it.method} answered {it.status}" for it in failed if it.kind == "document"][:1]
    is_still = outcome.before == outcome.after and not outcome.happenings.requests
    return "; ".join(parts) or ("nothing changed" if is_still else "done")


def with_marks(jpeg: bytes, boxes: Mapping[int, Box]) -> bytes:
    """Each box gets a frame, with its number at the corner."""
    with Image.open(io.BytesIO(jpeg)) as picture:
        pen, font = ImageDraw.Draw(picture), ImageFont.load_default(_MARK_SIZE)
        for number, box in boxes.items():
            edges = [share * size for share, size in zip(box, picture.size * 2, strict=True)]
            pen.rectangle(edges, outline=MARK, width=2)
            start = edges[0] - pen.textlength(str(number), font) - 2  # clear of a link's words
            corner = (max(start, 2), max(edges[1] - _MARK_SIZE / 2, 0))
            left, top, right, bottom = pen.textbbox(corner, str(number), font)
            pen.rectangle((left - 2, top - 2, right + 2, bottom + 2), fill=MARK)
            pen.text(corner, str(number), "white", font)
        content = io.BytesIO()
        picture.save(content, "JPEG", quality=70)
    return content.getvalue()
