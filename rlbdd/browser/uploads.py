"""Files to attach: the user's own, or a small valid one of the type that the name asks for."""

import io
import mimetypes
import zipfile
from pathlib import Path

_TEXTS = {
    "txt": "This file was made by an automated test.\n",
    "md": "# Sample\n\nThis file was made by an automated test.\n",
    "csv": "name,amount\nSample,1\n",
    "json": '{"name": "Sample"}\n',
    "xml": '<?xml version="1.0"?>\n<sample/>\n',
    "html": "<!doctype html><title>Sample</title>\n",
    "svg": '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>\n',
}
_PICTURES = {
    "png": "PNG",
    "jpg": "JPEG",
    "jpeg": "JPEG",
    "gif": "GIF",
    "webp": "WEBP",
    "pdf": "PDF",
}
_MADE = (*_PICTURES, *_TEXTS, "zip")


def sample_name(accept: str, label: str = "") -> str:
    """A file name that satisfies an input's `accept` list, by a type that we can make if any."""
    pictured = any(
        word in label.lower() for word in ("photo", "image", "picture", "avatar", "logo")
    )
    wanted = [each.strip().lower() for each in accept.split(",") if each.strip()]
    if not wanted or "*/*" in wanted:
        return "sample.png" if pictured else "sample.txt"
    for extension in _MADE:
        media = media_type(f"sample.{extension}")
        if {f".{extension}", media, media.partition("/")[0] + "/*"} & set(wanted):
            return f"sample.{extension}"
    first = wanted[0].replace("audio/*", ".wav").replace("video/*", ".mp4")
    return "sample" + (first if first.startswith(".") else mimetypes.guess_extension(first) or "")


def media_type(name: str) -> str:
    known = {".webp": "image/webp", ".md": "text/markdown"}.get(Path(name).suffix.lower())
    return known or mimetypes.guess_type(name)[0] or "application/octet-stream"


def content_of(name: str) -> bytes:
    """A name with a folder in it, like ./photo.png, is a file on disk. Any other is made up."""
    if "/" in name:
        return Path(name).expanduser().read_bytes()
    extension, content = Path(name).suffix.lower().lstrip("."), io.BytesIO()
    if extension in _PICTURES:
        from PIL import Image

        Image.new("RGB", (256, 256), "steelblue").save(content, _PICTURES[extension])
    elif extension == "zip":
        with zipfile.ZipFile(content, "w") as archive:
            archive.writestr("sample.txt", _TEXTS["txt"])
    else:
        content.write(_TEXTS.get(extension, _TEXTS["txt"]).encode())
    return content.getvalue()
