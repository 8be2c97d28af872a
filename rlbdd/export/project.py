"""The files of a Playwright project, and writing them where an earlier export may be."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from rlbdd.core.errors import UsageError
from rlbdd.core.output import OutputFolder, claimed, writing_to
from rlbdd.export import python, scripts, typescript
from rlbdd.export.suites import Translation

PRINTERS = {"playwright-ts": typescript, "playwright-python": python}
TEMPLATES = Path(__file__).with_name("templates")
RECORD = ".rlbdd-export.json"  # what was written, by which a later export knows what is its own


def project_of(translation: Translation, kind: str) -> dict[str, bytes]:
    """Each file's content, by its path."""
    printer = PRINTERS[kind]
    template, texts = TEMPLATES / printer.TEMPLATE, printer.files_of(translation.suites)
    said = "\n".join(texts.values())
    texts["support/page.js"] = scripts.page_script(said)
    texts["support/player.js"] = scripts.player_script(said, is_for_node=printer is typescript)
    for path in sorted(template.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            name = path.relative_to(template).as_posix().replace("gitignore", ".gitignore")
            texts[name] = path.read_text(encoding="utf-8")
    return {name: text.encode() for name, text in texts.items()} | translation.attached


def _digest(content: bytes) -> str:
    """Git may have changed a file's line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _digest_at(path: Path) -> str | None:
    return _digest(path.read_bytes()) if path.is_file() else "" if os.path.lexists(path) else None


def _recorded(folder: OutputFolder) -> dict[str, str]:
    stated = folder.read_json(RECORD).get("files")
    within = folder.path.resolve()
    files = stated.items() if isinstance(stated, dict) else ()
    return {name: it for name, it in files if (within / name).resolve().is_relative_to(within)}


def write_project(files: Mapping[str, bytes], path: Path) -> list[str]:
    """Gives the files that a person has edited, and that stay since there is nothing new for them.

    It writes nothing if any other edit, or a file that is not ours, would be lost.
    """
    with claimed(path), writing_to(path):
        folder = OutputFolder(path, (), "an export", bool)
        earlier, digests = _recorded(folder), {name: _digest(it) for name, it in files.items()}
        present = {name: _digest_at(path / name) for name in earlier | digests}
        edited = [it for it in files if present[it] not in (None, digests[it], earlier.get(it))]
        for name in edited:
            if digests[name] != earlier.get(name):
                whose = "has been edited" if name in earlier else "is not from an export"
                raise UsageError(f"{path / name} {whose}: move it, or choose another --out.")
        for parent in {each for name in files for each in (path / name).parents}:
            if os.path.lexists(parent) and not parent.is_dir():
                raise UsageError(f"{parent} is not a folder: move it, or choose another --out.")
        for name in files.keys() - edited:
            folder.write(name, files[name])
        for name in earlier.keys() - files.keys():
            if present[name] == earlier[name]:
                (path / name).unlink()
        folder.write_json(RECORD, {"files": digests})
    return edited
