"""A screenshot with the place of a defect marked."""

import io

from PIL import Image, ImageDraw

from rlbdd.browser.page import Box

_MARGIN, _WIDTH = 8, 4
MARK = (230, 0, 110)


def marked(jpeg: bytes, box: Box | None) -> bytes:
    """With no box, the whole window is framed."""
    with Image.open(io.BytesIO(jpeg)) as picture:
        width, height = picture.size
        left, top, right, bottom = (min(max(each, 0), 1) for each in box or (0, 0, 1, 1))
        edges = (
            max(left * width - _MARGIN, 0),
            max(top * height - _MARGIN, 0),
            min(right * width + _MARGIN, width - 1),
            min(bottom * height + _MARGIN, height - 1),
        )
        pen = ImageDraw.Draw(picture)
        pen.rectangle(edges, outline="white", width=_WIDTH + 2)
        pen.rectangle(edges, outline=MARK, width=_WIDTH)
        content = io.BytesIO()
        picture.save(content, "JPEG", quality=70)
    return content.getvalue()
