"""What any command that asks a language model leaves behind and tells of it."""

from collections.abc import Mapping
from typing import Any

from rlbdd.core.console import counted

CALLS, REPLIES = "model.json", "replies"  # in the command's output folder


def usage_in_words(usage: Mapping[str, Any]) -> str:
    rest = "({cached} cached, {unusable} unusable), {tokens:,} tokens, {seconds:.0f} s"
    return f"{counted(usage['calls'], 'call')} {rest.format(**usage)}"
