"""What the two distributions declare, held against what their modules import."""

import shutil
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import rlbdd
from tests.commands import Command

ROOT = Path(__file__).parents[2]
FULL = tomllib.loads((ROOT / "pyproject.toml").read_text())
REPLAY = tomllib.loads((ROOT / "packaging/replay/pyproject.toml").read_text())
PARTS = REPLAY["tool"]["hatch"]["build"]["hooks"]["custom"]["parts"]
# These run in environments of their own.
APPLICATIONS = ("rlbdd.sites.oscar.shop", "rlbdd.sites.tryton.erp", "rlbdd.sites.wagtail.cms")


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph(
        "rlbdd", include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )


def is_ours(module):
    return module.partition(".")[0] == "rlbdd"


def names(requirements):
    return {canonicalize_name(Requirement(each).name) for each in requirements}


def distributions_imported_by(modules, graph):
    imported = {each for name in modules for each in graph.find_modules_directly_imported_by(name)}
    outside = {each for each in imported if not is_ours(each)} - sys.stdlib_module_names
    owners = packages_distributions()
    # The shortest, since mlflow-skinny and others share a package with the one that brings them.
    return {canonicalize_name(min(owners.get(each, [each]), key=len)) for each in outside}


def reached_by_replay(graph):
    """Imports within functions count, and so do the packages that a module lies in."""
    commands = graph.find_descendants("rlbdd.replay") | graph.find_descendants("rlbdd.export")
    waiting = {"rlbdd.bdd.steps", *commands}
    reached = set()
    while waiting:
        reached.add(module := waiting.pop())
        needed = {module.rpartition(".")[0], *graph.find_modules_directly_imported_by(module)}
        waiting |= set(filter(is_ours, needed)) - reached
    return reached


def test_the_full_package_declares_all_that_it_imports(graph):
    modules = {
        each for each in graph.modules if is_ours(each) and not each.startswith(APPLICATIONS)
    }
    optional = {each for each in modules if each.startswith("rlbdd.llm")}
    declared = names(FULL["project"]["dependencies"])
    extra = names(FULL["project"]["optional-dependencies"]["llm"])
    assert distributions_imported_by(modules - optional, graph) - declared == set()
    assert distributions_imported_by(optional, graph) - declared == extra


def test_replay_declares_what_it_imports_and_no_more(graph):
    imported = distributions_imported_by(reached_by_replay(graph), graph)
    assert imported == names(REPLAY["project"]["dependencies"])


def test_replay_ships_the_packages_that_it_imports(graph):
    shipped = {each.removesuffix(".py").removesuffix("/__init__") for each in PARTS}
    whole = {each for each in PARTS if not each.endswith(".py")}
    needed = {"/".join(each.split(".")[1:]) for each in reached_by_replay(graph) - {"rlbdd"}}
    assert {each for each in needed - shipped if each.partition("/")[0] not in whole} == set()


def test_the_two_agree_on_versions():
    full, replay = FULL["project"], REPLAY["project"]
    assert full["version"] == replay["version"] == rlbdd.__version__
    assert full["requires-python"] == replay["requires-python"]
    assert full["scripts"] == replay["scripts"]
    assert set(replay["dependencies"]) - set(full["dependencies"]) == set()


@pytest.fixture(scope="module")
def replay_only(tmp_path_factory):
    """A folder in which `python -m rlbdd` finds only what rlbdd-replay ships."""
    package = tmp_path_factory.mktemp("replay") / "rlbdd"
    package.mkdir()
    for part in PARTS:
        source = ROOT / "rlbdd" / part
        (package / part).parent.mkdir(exist_ok=True)
        (shutil.copytree if source.is_dir() else shutil.copy)(source, package / part)
    return package.parent


@pytest.mark.parametrize(
    "arguments", [["explore", "http://localhost"], ["heal", "--help"], ["run"]]
)
def test_another_command_says_what_to_install(arguments, replay_only):
    done = Command(replay_only, *arguments).finish()
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert f"`rlbdd {arguments[0]}`" in done.err and "pip install git+URL" in done.err


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["replay", "--help"]])
def test_help_and_version_need_only_replay(arguments, replay_only):
    done = Command(replay_only, *arguments).finish()
    assert (done.status, done.err) == (0, "")
    assert "rlbdd" in done.out


@pytest.mark.parametrize("kind", ["playwright-ts", "playwright-python"])
def test_an_export_needs_only_replay(kind, replay_only, tmp_path):
    (tmp_path / "a.feature").write_text('Feature: A\nScenario: B\nGiven I am on "/"')
    done = Command(
        replay_only, "export", tmp_path, "--to", kind, "--out", tmp_path / "out"
    ).finish()
    assert (done.status, done.err) == (0, "")
    assert (tmp_path / "out/support/player.js").exists()


def test_a_broken_dependency_of_the_full_package_is_not_blamed_on_replay(tmp_path):
    (tmp_path / "hydra.py").write_text("import a_missing_library")
    done = Command(tmp_path, "run").finish()
    assert "No module named 'a_missing_library'" in done.err
    assert "rlbdd-replay" not in done.err
