import csv
from itertools import product
from pathlib import Path

import pytest

from rlbdd.cli.main import main
from rlbdd.config.compose import CONF, composed
from rlbdd.config.order import Order
from rlbdd.run.plan import Plan
from rlbdd.run.preflight import build_agent
from rlbdd.sweeps.benchmark import Benchmark
from rlbdd.sweeps.study import orders, read_study
from tests.commands import Command, read_json, rlbdd
from tests.exploring import explore, maze_of

STUDIES = Path(__file__).parents[2] / "experiments"
GOOD = "sites: {ledger: default}\nseeds: [0]\nvariants: {one: [agent=random]}\n"
BAD = {
    "is no study": "",
    "this is not YAML": "sites: [",
    "one is there twice": GOOD.replace("]}", "], one: []}"),
    "a seed is there twice": GOOD.replace("[0]", "[0, 0]"),
    "There is no setting seed": GOOD + "seed: 1",
    "from a later rlbdd": GOOD + "format: 2",
    "There is no agent rnd": GOOD.replace("random", "rnd"),
    "Variant one on ledger: There is no task fly": GOOD.replace("default", "[fly]"),
    "is reserved for a final study": GOOD.replace("default", "reserved"),
    "has no unreserved tasks": GOOD.replace("ledger: default", "web: unreserved"),
    "Variant two on ledger: agent.gamma=7": GOOD.replace("]}", "], two: [agent.gamma=7]}"),
    "There is no setting browser.widht": GOOD + "settings: [+browser.widht=3]",
    "encoder.size=0 will not do": GOOD + "settings: [encoder=text, encoder.size=0]",
    "the study itself sets seed": GOOD + "settings: [seed=4]",
}


@pytest.mark.parametrize("complaint", BAD)
def test_a_bad_study_is_refused_before_any_run(complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("bad.yaml").write_text(BAD[complaint])
    assert main(["study", "bad.yaml"]) == 2
    assert complaint in capsys.readouterr().err and not Path("runs").exists()


def last_cell(study):
    """Its last variant on its last site, with two seeds at most."""
    last = {key: dict([*getattr(study, key).items()][-1:]) for key in ("sites", "variants")}
    return study.model_copy(update=last | {"seeds": study.seeds[:2]})


@pytest.mark.parametrize(
    "part", [last_cell, pytest.param(lambda study: study, id="whole", marks=pytest.mark.extended)]
)
@pytest.mark.parametrize("file", sorted(STUDIES.glob("*.yaml")), ids=lambda file: file.stem)
def test_each_shipped_study_gives_every_variant_the_same_tasks_and_seeds(
    file, part, tmp_path, monkeypatch
):
    monkeypatch.setenv("RLBDD_MODEL_URL", "http://localhost/v1")  # planning sends nothing
    monkeypatch.setenv("RLBDD_MODEL", "any")
    study = read_study(file)
    if study.benchmark:
        study = study.model_copy(
            update={"sites": Benchmark(STUDIES / study.benchmark, "dev").sites}
        )
    study = part(study)
    config_dir = study.config_dir and str(STUDIES / study.config_dir)
    planned = list(orders(study, file.stem, tmp_path, [], config_dir))
    cells = {(each.choices["site"], each.config["task"], each.config["seed"]) for each in planned}
    assert len({each.out for each in planned}) == len(cells) * len(study.variants) == len(planned)


@pytest.mark.browser
@pytest.mark.parametrize(
    ("part", "runs"), [(["--seeds", "0"], 3), pytest.param([], 6, marks=pytest.mark.extended)]
)
def test_the_smoke_study_runs_and_is_analysed(part, runs, tmp_path):
    arguments = ("study", STUDIES / "smoke.yaml", *part, "--jobs", "2", "replays=1")
    result = Command(tmp_path, *arguments).finish()
    assert result.status == 0 and f"{runs} runs done" in result.out
    summary = read_json(tmp_path / "runs/smoke/ledger-create_product-dqn-0")
    assert (summary["study"], summary["variant"], summary["replays_passed"]) == ("smoke", "dqn", 1)
    other = rlbdd(tmp_path, "study", STUDIES / "smoke.yaml", "budget=5")
    assert other.status == 2 and "was run with other settings" in other.err
    assert rlbdd(tmp_path, "analyze", "runs/smoke").status == 0
    with (tmp_path / "runs/smoke/analysis/runs.csv").open() as table:
        assert len(list(csv.DictReader(table))) == runs
    assert len(list(tmp_path.glob("runs/smoke/analysis/figures/*.pdf"))) >= 8


def test_a_study_can_be_run_in_parts_and_name_a_file_for_each_site(tmp_path):
    (tmp_path / "two.yaml").write_text(
        "sites: {ledger: default, oscar: default}\nseeds: [0, 1, 2]\n"
        "variants: {one: ['checkpoint=without-{site}.npz']}"
    )
    study = read_study(tmp_path / "two.yaml")
    planned = [each.config for each in orders(study.only("2"), "two", tmp_path, [], None)]
    assert [(each["seed"], each["checkpoint"]) for each in planned] == [
        (2, "without-ledger.npz"),
        (2, "without-oscar.npz"),
    ]
    assert main(["study", str(tmp_path / "two.yaml"), "--seeds", "1,7"]) == 2


def test_a_study_hands_submitit_no_secret(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("keys.yaml").write_text(GOOD.replace("]}", "], two: [agent=random, +access.headers.X=y]}"))
    assert main(["study", "keys.yaml", "hydra/launcher=submitit_local"]) == 2
    assert "submitit would save" in capsys.readouterr().err and not Path("runs").exists()


def options(group):
    return sorted(each.stem for each in (CONF / group).glob("*.yaml"))


LEARNERS = ("dqn", "reinforce", "actor_critic")
ASKING = ("lavague", "naviqate", "pinata", "webprober")  # these need an endpoint: see tests/llm
BASELINES = sorted(set(options("agent")) - {*LEARNERS, *ASKING, "scripted"})
REWARDS = sorted(set(options("reward")) - {"raw"})  # alone, it needs a site that gives scores
COMBINATIONS = [
    *([f"agent={one}", f"encoder={other}"] for one, other in product(LEARNERS, options("encoder"))),
    *([f"agent={agent}", "encoder=multimodal"] for agent in BASELINES),
    *([f"agent={agent}", "experiment=paper"] for agent in LEARNERS),
    *([f"reward={reward}"] for reward in [*REWARDS, "[shaped,raw,cues,curiosity,defects]"]),
]


@pytest.mark.parametrize("settings", COMBINATIONS, ids=" ".join)
def test_agents_encoders_and_rewards_compose(settings, chrome, serve):
    resolve, choices = composed(["site=ledger", *settings], None)
    plan = Plan.of(Order(config=resolve({}), choices=choices, out=""))
    agent, encoder = build_agent(plan)
    site = serve({"/": '<a href="/done">Finish</a>', "/done": "Done!"})
    maze = maze_of(chrome, site.url, encoder=encoder, cues=[{"url": "/done"}])
    maze.reward, untrained = plan.reward, agent.weights()
    first, _ = explore(maze, 4, first=False, agent=lambda _: agent).rows
    assert first["success"] and first["reward_goal"] == 1
    assert {f"reward_{name}" for name in plan.reward.terms} <= first.keys()
    changed = [(each != agent.weights()[name]).any() for name, each in untrained.items()]
    assert any(changed) == (choices["agent"] in LEARNERS) == bool(encoder.page_size)
    assert plan.names["hints"] == ("cues" in plan.names["reward"]) == ("reward_cues" in first)


def test_the_papers_preset_is_its_algorithm_for_each_learner():
    for learner in LEARNERS:
        resolve, choices = composed(["experiment=paper", f"agent={learner}"], None)
        agent = resolve({})["agent"]
        assert (choices["encoder"], choices["reward"]) == ("multimodal", "cues")
        assert (agent["update_on"], agent["backtrack"]) == ("success", "latest")
        assert agent["temperature"] is None
        assert not any(map(agent.get, ("double", "dueling", "prioritised", "margin_weight")))
