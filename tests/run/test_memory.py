"""`--memory`: what one goal has taught of a site serves the next."""

import gzip
from functools import partial

import pytest

from rlbdd.core.errors import UsageError
from rlbdd.run.checkpoint import PRETRAINED, read_checkpoint
from rlbdd.run.memory import MAP, WEIGHTS, read_memory
from tests.commands import read_json, rlbdd

HALLS = "Alder", "Birch", "Cedar", "Larch"


def halls(opened):
    """The third hall to be opened has the links, whichever that is."""

    def links(*names):
        return " ".join(f'<a href="/{each}">{each}</a>' for each in names)

    def hall(name, _):
        opened.setdefault(name, len(opened))
        return links(*HALLS, *["Invoices", "Receipts"] * (opened[name] == 2))

    ends = {f"/{each}": f"<h1>{each}</h1>{links(*HALLS)}" for each in ("Invoices", "Receipts")}
    return {"/": links(*HALLS), **{f"/{each}": partial(hall, each) for each in HALLS}, **ends}


def actions_to(name, site, folder, *more):
    goal = "--goal", f"Open the {name.lower()}", "--until-url", f"*/{name}"
    quick = "--first", "--out", name, "routes=0", "evaluate=false", "mlflow.enabled=false"
    assert rlbdd(folder, "explore", site.url, *goal, *quick, *more).status == 0
    return read_json(folder / name)["actions_to_goal"]


@pytest.mark.browser
@pytest.mark.parametrize("agent", ["dqn", "heuristic"])
def test_a_second_goal_goes_straight_there_though_the_port_is_another(agent, serve, tmp_path):
    opened = {}
    more = f"agent={agent}", "--memory", "known"
    first = actions_to("Invoices", serve(halls(opened)), tmp_path, *more)
    second = actions_to("Receipts", serve(halls(opened)), tmp_path, *more)
    assert second == 3 and first >= 5
    if agent == "dqn":
        kept, shipped = (
            read_checkpoint(it).weights for it in (tmp_path / "known" / WEIGHTS, PRETRAINED)
        )
        assert 0 < max(abs(kept[name] - shipped[name]).max() for name in shipped) < 0.05


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"text", "is damaged"),
        (gzip.compress(b"[]", mtime=0), "is damaged"),
        (gzip.compress(b'{"format": 2}', mtime=0), "later rlbdd"),
    ],
)
def test_a_map_that_cannot_be_read_is_named(content, complaint, tmp_path):
    (tmp_path / MAP).write_bytes(content)
    with pytest.raises(UsageError, match=complaint):
        read_memory(tmp_path, "http://site.test")
