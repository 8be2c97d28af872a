"""`rlbdd train`, and runs that start from weights or try new instances."""

import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.analysis import Study
from rlbdd.cli.main import main
from rlbdd.goal.task import Instance, Varied
from rlbdd.run.checkpoint import PRETRAINED, read_checkpoint
from rlbdd.training.training_file import read_training_file
from tests.commands import read_json, rlbdd
from tests.pages import seeded

TRAINING_FILES = Path(__file__).parents[2] / "experiments" / "training"
QUICK = ("site=ledger", "task=create_product", "routes=0", "first=true", "mlflow.enabled=false")
BAD = {
    "is no training": "",
    "rounds.0.generated=0 will not do": "rounds: [{generated: 0}]",
    "a round names no site": "rounds: [{}]",
    "There is no site shop": "rounds: [{shop: 1}]",
    "has no unreserved tasks": "rounds: [{wagtail: 1}]",
    "oscar is in no round": "rounds: [{generated: 1}]\nshares: {oscar: 2}",
    "has no network to train": "rounds: [{generated: 1}]\nsettings: [agent=random]",
    "from a later rlbdd": "rounds: [{generated: 1}]\nformat: 2",
}


@pytest.mark.parametrize("complaint", BAD)
def test_a_bad_file_is_refused_before_any_search(complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("bad.yaml").write_text(BAD[complaint])
    assert main(["train", "bad.yaml"]) == 2
    assert complaint in capsys.readouterr().err and not Path("runs").exists()


@pytest.mark.browser
def test_it_trains_resumes_and_leaves_a_site_out(serve, tmp_path):
    shop = serve({"/": '<a href="/a">Help</a> <a href="/done">Next</a>', "/done": "Done!"})
    (tmp_path / "mine/site").mkdir(parents=True)
    task = "{goal: Finish, until: {text: Done!}}"
    (tmp_path / "mine/site/shop.yaml").write_text(f"url: {shop.url}\ntasks: {{finish: {task}}}")
    rounds = "rounds: [{generated: 4}, {shop: 2}]\nsettings: [budget=25]\n"
    (tmp_path / "few.yaml").write_text(rounds + "updates: 20")
    command = ("train", "few.yaml", "--config-dir", "mine")
    assert rlbdd(tmp_path, *command).status == 0
    out = tmp_path / "runs/few"
    assert read_checkpoint(out / "weights.npz").about["trained_on"] == ["generated", "shop"]
    with (out / "searches.csv").open() as table:
        assert [each["site"] for each in csv.DictReader(table)] == ["generated"] * 4 + ["shop"] * 2

    without = rlbdd(tmp_path, *command, "--without", "shop")
    assert without.status == 0 and without.out.count(": 0 instances to search") == 2
    assert read_checkpoint(out / "weights-without-shop.npz").about["trained_on"] == ["generated"]
    (tmp_path / "few.yaml").write_text(rounds + "updates: 30")
    other = rlbdd(tmp_path, *command)
    assert other.status == 2 and "holds another training" in other.err


@pytest.mark.browser
def test_a_run_starts_from_the_shipped_weights_and_the_analysis_flags_the_overlap(tmp_path):
    assert rlbdd(tmp_path, "run", *QUICK, "out=runs/shipped", "instances=2").status == 0
    assert rlbdd(tmp_path, "run", *QUICK, "out=runs/scratch", "pretrained=false").status == 0
    shipped, scratch = (read_json(tmp_path / "runs" / each) for each in ("shipped", "scratch"))
    assert "ledger" in shipped["trained_on"] and scratch["trained_on"] == []
    assert read_checkpoint(tmp_path / "runs/scratch").about["trained_on"] == ["ledger"]
    assert [each["solved"] for each in shipped["instances"]] == [True, True]
    assert all("Training" not in each["goal"] for each in shipped["instances"])
    (overlap,) = Study(tmp_path / "runs").overlaps
    assert "pretrained=true on ledger" in overlap and "false" not in overlap


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        (["task=none", "instances=2"], "has no other instances"),
        (["agent=scripted", "instances=2"], "cannot try new instances"),
        (["greedy=true", "pretrained=false"], "untrained network"),
        (["greedy=true", "encoder=dom"], "untrained network"),
    ],
)
def test_settings_that_make_no_sense(settings, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["run", "site=ledger", *settings]) == 2
    assert complaint in capsys.readouterr().err


def test_the_shipped_weights_are_from_the_sites_of_their_file():
    sites = read_training_file(TRAINING_FILES / "shipped.yaml").sites
    assert read_checkpoint(PRETRAINED).about["trained_on"] == sorted(sites)
    assert "wagtail" not in sites


@pytest.mark.parametrize("file", sorted(TRAINING_FILES.glob("*.yaml")), ids=lambda file: file.stem)
def test_no_shipped_training_has_a_reserved_task(file):
    training_file = read_training_file(file)
    for order in (
        each for site in training_file.sites for each in training_file.orders(site, None)
    ):
        assert not order.config["site"]["tasks"][order.config["task"]].get("reserved")


@seeded(30)
@given(st.lists(st.integers(), min_size=2, max_size=9, unique=True))
def test_unseen_instances_have_values_that_no_other_has(amounts):
    varied = Varied(goals=["Pay {n}"], values={"n": amounts}, check={"lines": [{"paid": "{n}"}]})
    drawn = [[varied.drawn(Instance(seed, flag)) for seed in range(30)] for flag in (False, True)]
    seen, unseen = ({each["check"]["lines"][0]["paid"] for each in part} for part in drawn)
    assert not seen & unseen and seen | unseen <= set(amounts)
    assert {each["goal"] for each in drawn[1]} == {f"Pay {each}" for each in unseen}


def test_a_variation_that_lacks_a_value_is_refused():
    with pytest.raises(ValueError, match="lacks who"):
        Varied(goals=["Pay {who}"], values={})
