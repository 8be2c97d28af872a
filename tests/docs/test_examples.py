"""The manual's commands, scenarios, programs and files are accepted as they stand."""

import re
from contextlib import chdir

import pytest
import yaml
from hydra.utils import get_object

from rlbdd.bdd.files import read_features
from rlbdd.cases.reading.files import read_cases
from rlbdd.suite.goals import read_goals
from rlbdd.sweeps.study import read_study
from rlbdd.training.training_file import read_training_file
from tests.commands import Command
from tests.docs.command_lines import ROOT, check_command, parser_of
from tests.docs.manual import blocks, save_own_files, spans

# A synopsis becomes a command line by these replacements, in this order.
PLACEHOLDERS = {
    r"\[FLAGS\]|\[?KEY=VALUE\.\.\.\]?": "",
    r"\[(-[^\]]*)\]": r"\1",
    r"\.\.\.": "",
    r"\bN\b": "1",
    "site=NAME": "site=ledger",
    r"experiments/NAME\.": "experiments/smoke.",
    r"\bHOST\b": "localhost",
    r"=URL\b": "=http://localhost:8000",
}
BEHAVE_DATA = ("grid", "grid_browser", "capabilities", "headless", "binary", "driver", "header")
COMMAND = r"(?:rlbdd (?:run|[a-z-]+(?= [^-\s]))|python run\.py) .*"


def command_lines():
    for page, text in (*blocks("", "sh", "bash", "yaml"), *spans()):
        for line in re.split(r"\n|&&", text.replace("\\\n", " ")):
            bare = re.sub(r"^\s*(- run: )?(\w+=\S+ )*|\s+# .*|( > .*)? &$", "", line).strip()
            if re.fullmatch(COMMAND, bare):
                yield pytest.param(bare, id=f"{page}: {bare[:50]}")


def examples(*languages, having=""):
    found = [each for each in blocks(*languages) if re.search(having, each.text, re.MULTILINE)]
    assert found, f"No {languages} block has {having!r}: is this test still needed?"
    return pytest.mark.parametrize("text", [pytest.param(text, id=page) for page, text in found])


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    return save_own_files(tmp_path_factory.mktemp("reader"))


@pytest.mark.parametrize("line", list(command_lines()))
def test_a_command_line_is_accepted(line, mine):
    for placeholder, value in PLACEHOLDERS.items():
        line = re.sub(placeholder, value, line)
    check_command(line, mine)


def test_each_option_that_the_prose_names_exists():
    commands = re.findall(r"^    ([a-z-]+)", parser_of(None).format_help(), re.MULTILINE)
    known = " ".join(parser_of(each).format_help() for each in (None, *commands))
    known += " ".join(file.read_text() for file in ROOT.glob("scripts/*") if file.is_file())
    named = {found[0] for _, text in spans() if (found := re.match(r"--[a-z-]+", text))}
    assert named
    assert named - set(re.findall(r"--[a-z-]+", known)) == set()


def test_each_setting_that_the_prose_gives_a_value_exists(mine):
    options = {}  # of each config group, with their keys
    for file in (*ROOT.glob("conf/*/*.yaml"), *mine.glob("*/*.yaml")):
        options.setdefault(file.parent.name, {})[file.stem] = yaml.safe_load(file.read_text()) or {}
    config = yaml.safe_load((ROOT / "conf/config.yaml").read_text())

    def exists(key, inner, value):
        if key not in options:
            return key in config and (not inner or inner in config[key])
        if inner:
            return any(inner in each for each in options[key].values())
        return set(re.findall(r"[a-z_]+", value)) <= options[key].keys()

    setting = r"(?<![^ '])([a-z_]+)(?:\.([a-z_]+)\S*?)?=(\S*)"
    lists = (text for _, text in spans() if re.match(r"'?[a-z_.]+=", text))
    named = {each for text in lists for each in re.findall(setting, text)}
    others = {"hydra", "backtrack", *BEHAVE_DATA}  # the second is an argument in Python
    assert named
    assert [each for each in named if each[0] not in others and not exists(*each)] == []


def test_each_python_name_that_the_prose_names_exists():
    names = {text for _, text in spans() if re.fullmatch(r"rlbdd(\.\w+)+", text)}
    assert names
    for name in names - {"rlbdd.bdd.steps"}:  # importing it would add steps to this process
        get_object(name)


@examples("gherkin")
def test_a_scenario_reads_with_all_its_steps(text, tmp_path):
    titles = ["Feature: Shown"] * ("Feature:" not in text)
    titles += ["Scenario: Shown"] * ("Scenario" not in text)
    (tmp_path / "shown.feature").write_text("\n".join([*titles, text]))
    (file,) = read_features([tmp_path / "shown.feature"])
    read = {step.line for scenario in file.scenarios for step in scenario.steps}
    assert len(read) == len(re.findall(r"^\s*(?:Given|When|Then|And|But) ", text, re.MULTILINE))


@examples("python", having=r"\A(?![\s\S]*behave)")
def test_a_program_runs(text):
    """Those that only define a class are put to work by test_extending.py."""
    with chdir(ROOT):
        exec(text, {"__name__": __name__})


@examples("python", having="behave")
def test_behave_finds_a_step_of_ones_own_beside_ours(text, tmp_path):
    (tmp_path / "features/steps").mkdir(parents=True)
    (tmp_path / "features/steps/own.py").write_text(text)
    step = re.sub(r"\{.*?\}", "2", re.search(r'@\w+\("(.*)"\)', text)[1])
    feature = f'Feature: Own\nScenario: Both\nGiven I am on "/"\nWhen {step}\n'
    (tmp_path / "features/own.feature").write_text(feature)
    behave = Command(tmp_path, "--dry-run", program=("-m", "behave")).finish()
    assert (behave.status, "2 untested" in behave.out) == (0, True), behave.out + behave.err


@examples("yaml", "json")
def test_a_file_is_well_formed(text):
    assert isinstance(yaml.safe_load(text), dict | list)


@pytest.fixture
def saved(text, tmp_path):
    def save(name):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return save


@examples("yaml", having="^variants:")
def test_a_study_file_reads(text, saved):
    assert read_study(saved("study.yaml")).variants == yaml.safe_load(text)["variants"]


@examples("yaml", having="^rounds:")
def test_a_training_file_reads(text, saved):
    assert read_training_file(saved("training.yaml")).rounds == yaml.safe_load(text)["rounds"]


@examples("yaml", having=r"\A- ")
def test_a_file_of_goals_reads(text, saved):
    assert len(read_goals(saved("goals.yaml"), ())) == len(yaml.safe_load(text))


@examples("markdown", having="Expected")
def test_a_written_case_reads(text, saved):
    (case,) = read_cases(saved("case.md"))
    assert len(case.steps) == len(re.findall(r"^\d+\. ", text, re.MULTILINE))
