"""Has release 6f5903a write its files into project/, and its settings into documented/.

Copy this folder to a place whose path may be published, remove what an earlier run wrote, and run

    PYTHONPATH=CLONE_OF_THE_RELEASE python make.py [PART...]

Written by hand, or taken from the release's manual: the rest of documented/, and in project/ the
folders mine/ and own-steps/, case.md, goals.txt, study.yaml and training.yaml. No stored file is
edited afterwards. A test that fails on one has found a break: mend the product, not the file.
"""

import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

import hydra
from omegaconf import OmegaConf

from rlbdd.run.checkpoint import read_checkpoint
from tests.llm.fake import DONE, Fake, act

os.chdir(Path(__file__).parent / "project")
os.environ |= {"RLBDD_PASSWORD": "made-up-4-tests", "PYTHONDONTWRITEBYTECODE": "1"}
sys.path.append("mine")
OWN = "run --config-dir mine mlflow.enabled=false"
BOARD = f"{OWN} site=board"
HUNT = f"{BOARD} site.faulty=true task=none reward=[curiosity,defects] agent=heuristic"
HUNT += " +oracles.filler._target_=mine.Filler"
SMALL = "agent.hidden=4 routes=1 evaluate=false"


def start(line, **options):
    print("rlbdd", line, flush=True)
    return subprocess.Popen([sys.executable, "-m", "rlbdd", *shlex.split(line)], **options)


def rlbdd(line):
    assert start(line).wait() == 0


def killed(line, out, is_ripe):
    """Kills the run once its checkpoint holds the findings that `is_ripe` asks for."""
    process, checkpoint = start(f"{line} out={out}"), Path(out, "checkpoint.npz")
    while not (checkpoint.exists() and is_ripe(read_checkpoint(checkpoint).progress["findings"])):
        assert process.poll() is None
        time.sleep(0.02)
    process.kill()
    assert process.wait() and not Path(out, "summary.json").exists()


def runs():
    rlbdd("run site=ledger agent=scripted mlflow.enabled=false out=ledger")
    rlbdd(f"{BOARD} agent=reinforce {SMALL} budget=30 out=reinforce")
    rlbdd(f"{OWN} site=guestbook agent=actor_critic encoder=lengths {SMALL} budget=20 out=critic")
    rlbdd(f"{HUNT} budget=60 out=hunt")
    first = json.loads(Path("hunt/defects.json").read_text())["defects"][0]
    Path("known.txt").write_text(f"{first['id']}  # accepted\nFiller * shown\n")


def killed_runs():
    learner = f"{BOARD} agent=dqn {SMALL} enough=null"
    killed(learner, "killed-dqn", lambda it: sum(row["success"] for row in it["rows"]) > 1)
    killed(HUNT, "killed-hunt", lambda it: len(it["rows"]) > 1 and it["deeds"] and it["suspects"])


def many_runs():
    rlbdd("study study.yaml --out study")
    rewards = "reward=[sparse,effort]"
    rlbdd(f"{OWN} site=guestbook agent=wordy {rewards} budget=10 routes=0 seed=0,1 out=sweep -m")
    rlbdd(f"{BOARD} agent=heuristic first=true routes=1 goals=goals.txt out=suite")
    rlbdd("analyze study --out tables")


def training():
    rlbdd("train training.yaml --out training")


def with_a_model():
    fake = Fake()
    route = ['"Notices"'], ['"New notice"'], ['type.*"Title"', "Concert"], ["Event"], ['"Save"']
    fake.script = {
        "orchestrator": [{"steps": [{"action": "Post it"}], "instruction": "Post it"}],
        "actor": [act(*each) for each in route],
        "briefing": [{"site_kind": "institution", "checks": ["Read the About page"]}],
        "interaction": [act('"About"'), DONE],
        "report": [{"bugs": [{"step": 2, "kind": "content", "summary": "No hours are given"}]}],
    }
    model = f"{' '.join(fake.settings)} model.images=false"
    rlbdd(f"{BOARD} agent=pinata routes=1 {model} out=pinata")
    rlbdd(f"{BOARD} site.faulty=true task=none agent=webprober {model} out=webprober")


def on_a_running_site():
    from board import Board

    with Board(new_label="Add notice") as board:
        rlbdd(f"heal reinforce/features --url {board.url} --out healed")
    with Board() as board:
        rlbdd(f"check case.md --url {board.url} --user {board.user} --out checked")
        Path("sites.txt").write_text(f"{board.url}\n")
        settings = "agent=heuristic mlflow.enabled=false"
        rlbdd(f"explore sites.txt --user {board.user} --budget 5 --out sites {settings} writes=0")
        line = f"sign-in {board.url}grant --save session.json browser.headless=true"
        signing_in = start(line, stdin=subprocess.PIPE)
        board.granted.wait()
        signing_in.communicate(b"\n")


def settings():
    """All of conf/, composed. Of a site's tasks only the names are kept."""

    def config(*overrides):
        return OmegaConf.to_container(hydra.compose("config", list(overrides)), resolve=False)

    conf = Path(sys.modules["rlbdd"].__file__).parents[1] / "conf"
    names = "agent", "encoder", "reward", "site", "browser", "oracles"
    with hydra.initialize_config_dir(str(conf), version_base="1.3"):
        groups = {
            name: {
                file.stem: config(f"{name}={file.stem}").get(name) or {}
                for file in sorted((conf / name).glob("*.yaml"))
            }
            for name in names
        }
        learners = "dqn", "reinforce", "actor_critic"
        paper = {each: config("experiment=paper", f"agent={each}")["agent"] for each in learners}
        rest = {key: value for key, value in config().items() if key not in names}
    for site in (each for each in groups["site"].values() if "tasks" in each):
        site["tasks"] = dict.fromkeys(site["tasks"])
    text = json.dumps({"config": rest, "groups": groups, "paper": paper}, indent=1)
    Path("../documented/settings.json").write_text(text + "\n")


def prune():
    """What is large and that no command reads, and Hydra's own notes, which hold local paths."""
    kept = Path("suite/report.html"), Path("webprober/report.html")
    for pattern in ("**/report.html", "**/multirun.yaml", "**/*.lock", "tables/figures/*"):
        for file in set(Path().glob(pattern)) - set(kept):
            file.unlink()


PARTS = settings, runs, killed_runs, many_runs, training, with_a_model, on_a_running_site, prune
for part in PARTS:
    if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
        part()
