"""What release 6f5903a's manual, --help and conf/ showed is still there."""

import ast
import inspect
import json
import os
import subprocess
import sys
from functools import cache
from itertools import zip_longest

import pytest
import yaml
from hydra.utils import get_object

from rlbdd.bdd.phrases import is_known
from rlbdd.config.building import target_of
from rlbdd.config.compose import composed
from rlbdd.config.settings import TASK_KEYS
from tests.commands import rlbdd
from tests.docs.command_lines import ROOT, check_command
from tests.releases.release import DOCUMENTED, PROJECT

NAMES = yaml.safe_load((DOCUMENTED / "names.yaml").read_text())
SETTINGS = json.loads((DOCUMENTED / "settings.json").read_text())
GROUPS = SETTINGS["groups"]
COMMANDS = [
    line for line in (DOCUMENTED / "commands.txt").read_text().splitlines() if line[:1].isalpha()
]


@pytest.mark.parametrize(("name", "members"), NAMES["python"].items(), ids=NAMES["python"])
def test_a_python_name_is_there_with_its_members(name, members):
    found = get_object(name)
    annotated = [inspect.get_annotations(each) for each in getattr(found, "__mro__", ())]
    assert set(members) - set(dir(found)).union(*annotated) == set()


@pytest.mark.parametrize("line", COMMANDS, ids=lambda line: line[:40])
def test_a_command_line_is_accepted(line):
    check_command(line, PROJECT / "mine")


def test_run_takes_its_flags_and_prints_its_settings(project):
    flags = ("--config-dir", "mine", "--yes", "--read-only", "site=shop", "--cfg", "job")
    config = yaml.safe_load(rlbdd(project, "run", *flags).out)
    assert config["site"]["default_task"] == "order"
    assert config["guards"].items() >= {"confirmed": True, "read_only": True}.items()


def _keys(config, path=""):
    if isinstance(config, dict | list):
        for key, value in config.items() if isinstance(config, dict) else enumerate(config):
            if isinstance(config, dict) or isinstance(value, dict):
                yield f"{path}{key}"
                yield from _keys(value, f"{path}{key}.")


def _one_of_each_group():
    """Composing is slow, so each composition tries an option of every group."""
    for options in zip_longest(*GROUPS.values()):
        yield {group: option for group, option in zip(GROUPS, options, strict=True) if option}


@pytest.mark.parametrize("chosen", list(_one_of_each_group()), ids=lambda it: "-".join(it.values()))
def test_an_option_of_a_config_group_has_its_keys(chosen):
    resolve, _ = composed([f"{group}={option}" for group, option in chosen.items()], None)
    then = SETTINGS["config"] | {group: GROUPS[group][option] for group, option in chosen.items()}
    assert set(_keys(then)) - set(_keys(resolve({}))) == set()


@pytest.mark.parametrize("agent", SETTINGS["paper"])
def test_the_papers_preset_has_its_keys(agent):
    resolve, _ = composed(["experiment=paper", f"agent={agent}"], None)
    assert set(_keys(SETTINGS["paper"][agent])) - set(_keys(resolve({})["agent"])) == set()


def _with_a_target(config):
    if isinstance(config, dict | list):
        if isinstance(config, dict) and "_target_" in config:
            yield config
        for each in config.values() if isinstance(config, dict) else config:
            yield from _with_a_target(each)


TARGETS = {json.dumps(each): each for each in _with_a_target(SETTINGS)}.values()


@pytest.mark.parametrize("config", TARGETS, ids=lambda config: config["_target_"])
def test_a_copy_of_a_config_file_still_fits_its_target(config):
    stated = {key: value for key, value in config.items() if key not in TASK_KEYS}
    signature = inspect.signature(target_of("copy", stated))
    del stated["_target_"]
    signature.bind(*[None] * ("brief" in signature.parameters), **stated)


@cache
def _strings_in_the_source():
    wanted = [name.encode() for name in (*NAMES["environment"], "grid_browser")]
    sources = (file.read_bytes() for file in (ROOT / "rlbdd").rglob("*.py"))
    trees = (ast.parse(each) for each in sources if any(name in each for name in wanted))
    return {node.value for tree in trees for node in ast.walk(tree) if type(node) is ast.Constant}


@pytest.mark.parametrize("kind", ["environment", "behave"])
def test_the_source_asks_for_each_variable_by_its_name(kind):
    """What each one does is tested with the part that reads it."""
    assert set(NAMES[kind]) - _strings_in_the_source() == set()


def test_importing_the_package_turns_telemetry_off():
    program = "import json, os, rlbdd; print(json.dumps(dict(os.environ)))"
    bare = {name: value for name, value in os.environ.items() if name not in NAMES["telemetry"]}
    after = json.loads(subprocess.check_output([sys.executable, "-c", program], env=bare, cwd=ROOT))
    assert {name: after.get(name) for name in NAMES["telemetry"]} == NAMES["telemetry"]


def test_each_kind_of_defect_has_its_step():
    steps = [f'there is no {kind.replace("_", " ")} like "this"' for kind in NAMES["defects"]]
    assert [step for step in steps if not is_known(step)] == []
