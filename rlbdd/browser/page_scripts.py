"""Reads the JavaScript that is run in pages."""

from functools import cache
from pathlib import Path


@cache
def read_script(module_file: str, name: str) -> str:
    """js/NAME.js, from beside the module whose `__file__` is given."""
    return (Path(module_file).with_name("js") / f"{name}.js").read_text(encoding="utf-8")
