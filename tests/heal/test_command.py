"""`rlbdd heal` as a user runs it."""

import json
import subprocess

import pytest

from rlbdd.cli.main import main
from tests.commands import behave, rlbdd
from tests.heal.club import Club

FEATURE = """Feature: Club\r
  @smoke\r
  Scenario: Remove\r
    Given I am on "/"\r
    When I follow "Members"\r
    And I press "Remove" in the row "Bob"\r
    Then I see "Member removed"\r
"""
OWN_STEPS = """import rlbdd.bdd.steps
from behave import step

@step("all is well")
def well(context):
    pass
"""


@pytest.fixture
def features(tmp_path):
    folder = tmp_path / "features"
    (folder / "deep").mkdir(parents=True)
    (folder / "deep/club.feature").write_bytes(FEATURE.encode())
    return folder


@pytest.mark.browser
def test_the_output_runs_under_behave_and_the_diff_applies(serve, features, tmp_path):
    club = serve(["synonyms"], kind=Club)
    (features / "steps").mkdir()
    (features / "steps/own.py").write_text(OWN_STEPS)
    (features / "environment.py").write_text("")
    (features / "own.feature").write_text("Feature: Own\nScenario: Well\nThen all is well\n")
    done = rlbdd(tmp_path, "heal", "features", "--url", club.url, "--out", "out", "--timeout", 1)
    assert (done.status, done.err) == (0, "")
    assert '+ I follow "Roster"' in done.out

    healed = FEATURE.replace('"Members', '"Roster').encode()
    assert (features / "deep/club.feature").read_bytes() == FEATURE.encode()
    assert (tmp_path / "out/features/deep/club.feature").read_bytes() == healed
    assert (tmp_path / "out/features/environment.py").exists()
    report = json.loads((tmp_path / "out/heal.json").read_bytes())
    assert report["format"] == 1
    assert [each["status"] for each in report["scenarios"]] == ["healed", "skipped"]
    replayed = behave(tmp_path / "out", serve(["synonyms"], kind=Club).url)
    assert replayed.status == 0, replayed.out + replayed.err
    subprocess.run(["git", "apply", "../out/heal.diff"], cwd=features, check=True)
    assert (features / "deep/club.feature").read_bytes() == healed


@pytest.mark.browser
def test_a_regression_exits_with_1_and_the_reset_command_is_run(serve, features, tmp_path):
    club, out = serve(["synonyms", "crash"], kind=Club), tmp_path / "out"
    arguments = ["heal", str(features), f"--url={club.url}", f"--out={out}", "--timeout=1"]
    assert main([*arguments, f"--reset=touch {tmp_path / 'was-reset'}"]) == 1
    assert (out / "features/deep/club.feature").read_bytes() == FEATURE.encode()
    assert (out / "heal.diff").read_bytes() == b""
    assert (tmp_path / "was-reset").exists()
    club.stop()
    assert main(arguments) == 2
    club.start()
    assert main(arguments) == 1
    assert (out / "earlier/1/heal.json").exists()


@pytest.mark.parametrize(
    ("out", "more", "said"),
    [
        (".", [], "holds the features to heal"),
        ("features/new", [], "is among the features"),
        ("other", [], "is not from an earlier healing"),
        ("other/features/kept", [], "Cannot write to"),
        ("out", ["--budget=0"], "--budget"),
        ("out", ["--data=x"], "LABEL=VALUE"),
        ("out", ["typo.feature"], "typo.feature:3"),
    ],
)
def test_bad_input_gets_one_line_and_sends_nothing(
    serve, features, tmp_path, monkeypatch, capsys, out, more, said
):
    club = serve(kind=Club)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other/features").mkdir(parents=True)
    (tmp_path / "other/features/kept").write_text("mine")
    (tmp_path / "typo.feature").write_text('Feature: A\nScenario: B\nWhen I pres "C"\n')
    assert main(["heal", "features", *more, "--url", club.url, "--out", out]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line
    assert not club.asked


def test_a_host_that_is_not_loopback_needs_consent(serve, features, tmp_path, monkeypatch, capsys):
    club = serve(kind=Club)
    monkeypatch.setattr("rlbdd.core.consent.is_loopback", lambda url: False)
    assert main(["heal", str(features), f"--url={club.url}", f"--out={tmp_path / 'out'}"]) == 2
    assert "--yes" in capsys.readouterr().err
    assert not club.asked
