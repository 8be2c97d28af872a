"""What the report and a replay's trace are drawn with. Jinja escapes all that comes from the site.

The pages have no script, so that they also work where a CI server forbids them.
"""

import base64
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from rlbdd.core.console import counted


def template(name: str, *folders: Path) -> Template:
    """Those in `folders` may use the ones beside this file."""
    templates = Environment(
        loader=FileSystemLoader([*folders, Path(__file__).parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"base64": lambda it: base64.b64encode(it).decode(), "counted": counted}
    return templates.get_template(f"{name}.html.jinja")
