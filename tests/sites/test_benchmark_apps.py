"""The benchmark's table is true of its applications. No failure shows anything of a sealed one."""

import csv
import subprocess
import sys

import pytest

from experiments.apps.verify import TABLE
from rlbdd.bdd.feature import read_route
from rlbdd.config.compose import APPS
from rlbdd.core.yaml_nodes import value_of, yaml_document
from rlbdd.goal.task import Task
from rlbdd.sites.wanted import WantedChanges

FILES = sorted(APPS.glob("*/site/*.yaml"))
each_application = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


def listed():
    return list(csv.DictReader(TABLE.read_text(encoding="utf-8").splitlines()))


def agrees_with_the_table(file):
    site = value_of(yaml_document(file.read_text(encoding="utf-8"), lambda keys: False))
    tasks = {name: Task(until={}, **each) for name, each in site["tasks"].items()}
    for task in tasks.values():
        WantedChanges(**task.check)
        read_route(task.route)
    rows = {
        (each["task"], each["split"], each["kind"], each["goal"], each["route_verified"])
        for each in listed()
        if each["site"] == file.stem
    }
    own = {(name, file.parents[1].name, it.kind, it.goal, "1") for name, it in tasks.items()}
    gets_no_hint = not any(it.start or it.data or it.cues for it in tasks.values())
    return rows == own and gets_no_hint and site["name"] == file.stem


@each_application
def test_each_task_is_listed_as_verified_and_gives_the_sentence_alone(file):
    try:
        agrees = agrees_with_the_table(file)
    except Exception:
        if file.parents[1].name != "sealed":
            raise
        agrees = False
    assert agrees


def test_the_table_lists_no_other_application():
    sites = {each["site"] for each in listed()}
    assert sites == {file.stem for file in FILES}


@pytest.mark.extended
@each_application
def test_each_route_does_its_deed_and_no_other(file):
    command = [sys.executable, "-m", "experiments.apps.verify", file.stem]
    is_sealed = file.parents[1].name == "sealed"
    status = subprocess.run(command, cwd=APPS.parents[1], capture_output=is_sealed).returncode
    assert status == 0
