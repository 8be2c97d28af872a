"""Checks a command line as far as that can be done without running it."""

import argparse
import os
import re
import shlex
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from hydra.core.override_parser.overrides_parser import OverridesParser

from rlbdd.cli.main import main
from rlbdd.config.compose import composed
from rlbdd.config.order import Order
from rlbdd.run.plan import Plan
from tests.commands import modules_from

ROOT = Path(__file__).parents[2]
# Settings are refused without these. No request is sent.
_ENVIRONMENT = {
    "RLBDD_PASSWORD": "made-up-4-tests",
    "RLBDD_MODEL_URL": "http://127.0.0.1:9/v1",
    "RLBDD_MODEL": "none",
}
_RUN = argparse.ArgumentParser("rlbdd run")  # Hydra reads its arguments, so it has no parser
_RUN.add_argument("settings", nargs="*")
_RUN.add_argument("--config-dir")
_RUN.add_argument("--cfg", choices=["job"])
for _flag in ("-m", "--yes", "--read-only"):
    _RUN.add_argument(_flag, action="store_true")


class _Help(Exception):
    pass


@cache
def parser_of(command):
    """The one that answers `rlbdd COMMAND --help`, or with None `rlbdd --help`."""

    def hand_over(parser, *_):
        raise _Help(parser)

    if command in ("run", "serve"):
        return _RUN
    with patch("argparse.ArgumentParser.print_help", hand_over), pytest.raises(_Help) as raised:
        main([command, "--help"] if command else ["--help"])
    return raised.value.args[0]


def check_command(line, config_dir):
    """`config_dir` stands for whichever folder the line gives to --config-dir."""
    _, command, *words = shlex.split(re.sub(r"^python run\.py", "rlbdd run", line))
    parser = parser_of(command)
    with patch.object(parser, "allow_abbrev", False):
        options = parser.parse_intermixed_args(words)
    for word in words:
        assert not word.startswith("experiments/") or (ROOT / word).exists(), word
    if settings := getattr(options, "settings", None):
        config_dir = str(config_dir) if getattr(options, "config_dir", None) else None
        site = [] if parser is _RUN or " site=" in line else ["site=web"]
        for overrides in _samples(settings) if "-m" in words else [settings]:
            _check_settings((*site, *overrides), config_dir, is_run=parser is _RUN)


def _samples(settings):
    """A few runs of a sweep, which have each of its values between them."""
    values = [
        [f"{each.get_key_element()}={value}" for value in each.sweep_string_iterator()]
        if each.is_sweep_override()
        else [each.input_line]
        for each in OverridesParser.create().parse_overrides(settings)
    ]
    return [[each[n % len(each)] for each in values] for n in range(max(map(len, values)))]


@cache
def _check_settings(overrides, config_dir, is_run):
    with patch.dict(os.environ, _ENVIRONMENT), modules_from(config_dir or ROOT / "conf"):
        resolve, choices = composed(overrides, config_dir)
        if is_run:  # the other commands add settings of their own first
            Plan.of(Order(config=resolve({}), choices=choices, out="")).check_parts()
