"""A test file's recordings are one YAML file in tests/recordings.

What occurs twice is written once, under an anchor. An anchor is named for the place of its first
use and not for its content, so a change shows in a diff only where it is.
"""

import json
from functools import cache
from pathlib import Path

import yaml

from tests.recorded_browser import digest, page_scripts

TESTS = Path(__file__).parent
_WORTH_AN_ANCHOR = 50  # characters
_LONGEST_LINE = 300


def file_for(module):
    return TESTS / "recordings" / module.relative_to(TESTS).with_suffix(".yaml")


@cache
def _heading():
    scripts = digest("".join(page_scripts().values()))
    return f"# Written by `scripts/test --record`, with page scripts {scripts}.\n"


@cache
def has_todays_scripts(file):
    return file.exists() and file.read_text(encoding="utf-8").startswith(_heading())


@cache
def load(file):
    return yaml.load(file.read_bytes(), yaml.CSafeLoader) if file.exists() else {}


def save(file, tests):
    tree = _node(dict(sorted(tests.items())), "", {})
    text = yaml.serialize(tree, Dumper=_Dumper, allow_unicode=True, width=float("inf"))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(_heading() + text, encoding="utf-8")


class _Dumper(yaml.SafeDumper):
    def generate_anchor(self, node):
        return digest(node.place)


def _node(value, place, written):
    """Its `width` is about what it would take on one line."""
    text = json.dumps(value)
    if node := written.get(text):
        node.width = 10
        return node
    if isinstance(value, dict | list):
        keys = list(value) if isinstance(value, dict) else range(len(value))
        parts, width = [], 0
        for key in keys:
            parts.append(_node(value[key], f"{place}/{key}", written))
            width += parts[-1].width + len(str(key)) + 2
        if isinstance(value, dict):
            pairs = list(zip(map(_scalar, keys), parts, strict=True))
            node = yaml.MappingNode("tag:yaml.org,2002:map", pairs)
        else:
            node = yaml.SequenceNode("tag:yaml.org,2002:seq", parts)
        node.width, node.flow_style = width, width <= _LONGEST_LINE
    else:
        node = _scalar(value)
        node.width = len(text)
    node.place = place
    if len(text) >= _WORTH_AN_ANCHOR:
        written[text] = node
    return node


def _scalar(value):
    style = '"' if isinstance(value, str) and "\n" in value else None
    return yaml.representer.SafeRepresenter(default_style=style).represent_data(value)
