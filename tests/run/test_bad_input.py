"""Bad input gets one line that names the cause and the remedy, and exit status 2."""

import io
from functools import partial

import pytest

from rlbdd.cli.main import main
from rlbdd.core.processes import free_port
from tests.commands import QUICK, rlbdd
from tests.shop import PASSWORD, USER

EXPLORE = ["explore", "{url}", *QUICK, "--goal", "Order"]
CASES = {
    "There is no agent dgn: choose one of actor_critic": ["run", "agent=dgn"],
    "There is no site nowhere: choose one of": ["run", "site=nowhere"],
    "There is no task fly: choose one of": ["run", "site=ledger", "task=fly"],
    "There is no setting bugdet: correct": ["run", "bugdet=5"],
    "There is no setting agent.speed: correct": ["run", "agent=random", "+agent.speed=5"],
    "budget=0 will not do": ["run", "budget=0"],
    "quote it twice": ["run", "goal=add milk,pay"],
    "is not a checkpoint: name a run folder": ["run", "checkpoint=nowhere"],
    "agent=random has no weights": ["run", "agent=random", "checkpoint=nowhere"],
    "agent=crawler has no greedy policy": ["run", "agent=crawler", "greedy=true"],
    "would try an untrained network": ["run", "greedy=true", "pretrained=false"],
    "agent.gamma=2 will not do": ["run", "agent=reinforce", "agent.gamma=2"],
    "agent.order='sideways' will not do": ["run", "agent=crawler", "agent.order=sideways"],
    "encoder.patch=2 will not do": ["run", "agent=random", "encoder=vision", "encoder.patch=2"],
    "The model . cannot be loaded": ["run", "agent=similarity", "agent.model=."],
    "must name a subclass": ["run", "agent=scripted", "agent._target_=pathlib.Path"],
    "The reward needs cues": [*EXPLORE, "reward=cues"],
    "may be a secret": ["run", "-m", "seed=0,1", "+access.headers.X-Token=abc"],
    "mlflow.uri may be a secret": ["run", "-m", "seed=0,1", "mlflow.uri=postgresql://u:pw@db/x"],
    "+data.Key may be a secret": ["run", "-m", "seed=0,1", f"+data.Key='{PASSWORD}'"],
    "Cannot read gone.yaml": ["study", "gone.yaml"],
    "is reserved for a final study": ["run", "site=gitea", "agent=random", "task=publish_release"],
    "invalid choice: 'fly'": ["fly"],
    "is not a web address": ["explore", "localhost:80", "--goal", "Order"],
    "The address holds a password": ["explore", "http://ada:secret@127.0.0.1", "--goal", "Order"],
    "cannot hold {unique}": [*EXPLORE, "--goal", "Add ada{{unique}}@example.com"],
    "name a file of known defects": ["explore", "{url}", "--known", "lost.txt", *QUICK],
    "no goal to reach": ["explore", "{url}", "--first", *QUICK],
    "There is no goal": ["explore", "{url}", "--until", "Done", *QUICK],
    "write it as LABEL=VALUE": [*EXPLORE, "--data", "City"],
    "/nowhere": [*EXPLORE, "browser.binary=/nowhere"],
    "no written route": ["explore", "{url}", "agent=scripted", "--goal", "Order"],
    "Cannot read gone.json": [*EXPLORE, "--session", "gone.json"],
    "Cannot write to": [*EXPLORE, "--out", "/dev/null/run"],
    "The goal holds the password": [*EXPLORE, "--goal", 'Enter pa55 "w0rd"&x'],
}  # fmt: skip
FOUND_BY_THE_BROWSER = {
    "does not answer (ERR_CONNECTION_REFUSED): start": ["explore", "{closed}", *EXPLORE[2:]],
    "refused to sign in bob: check": [*EXPLORE, "--user", "bob"],
    "endpoint already holds on the start page": [*EXPLORE, "--user", USER, "--until", "the shop"],
    "is not a CSS selector": [*EXPLORE, "--until-element", "p["],
}
in_a_browser = partial(pytest.param, marks=pytest.mark.browser)


@pytest.mark.parametrize("told", [*CASES, *map(in_a_browser, FOUND_BY_THE_BROWSER)])
def test_one_line_and_nothing_left_behind(told, shop, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    closed = f"http://127.0.0.1:{free_port()}"
    arguments = (CASES | FOUND_BY_THE_BROWSER)[told]
    assert main([each.format(url=shop.url, closed=closed) for each in arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert told in line
    assert not [each for each in tmp_path.rglob("*") if each.is_file()]


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("ledger", "url: http://127.0.0.1", "would be ignored: rename it"),
        ("mine", "url: [", "is not YAML"),
        ("mine", "tasks: {one: {goal: Go, untill: Done}}", "no setting site.tasks.one.untill"),
        *(
            (
                "mine",
                f"tasks:\n  one:\n    data:\n      Field: {text}",
                f"line 4: YAML reads {text}",
            )
            for text in ("01234", "10:30", "1.50", "NO")
        ),
    ],
)
def test_a_site_file_is_never_silently_misread(name, content, told, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "site").mkdir()
    (tmp_path / f"site/{name}.yaml").write_text(content)
    assert main(["run", "--config-dir", ".", f"site={name}"]) == 2
    assert told in capsys.readouterr().err


@pytest.mark.browser
def test_a_missing_password_is_named(shop, tmp_path, monkeypatch):
    monkeypatch.delenv("RLBDD_PASSWORD")
    result = rlbdd(tmp_path, "explore", shop.url, *QUICK, "--goal", "Order", "--user", USER)
    assert (result.status, result.err) == (
        2,
        f"rlbdd: There is no password for {USER}: set RLBDD_PASSWORD.\n",
    )
    assert result.leaves_nothing_running()


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stdin", "flags", "status"),
    [
        (io.StringIO(), [], 2),
        (Terminal("n\n"), [], 2),
        in_a_browser(Terminal("y\n"), [], 1),
        in_a_browser(io.StringIO(), ["--yes"], 1),
        in_a_browser(io.StringIO(), ["--read-only"], 1),
    ],
)
def test_another_host_is_touched_only_with_consent(
    stdin, flags, status, serve, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", stdin)
    site = serve({"/": "<button>Go</button>"}, host="shop.test")
    to_loopback = "browser.arguments=['--host-resolver-rules=MAP * 127.0.0.1','--no-proxy-server']"
    arguments = ["explore", site.url, *QUICK, to_loopback, "--goal", "Order", "--budget", "3"]
    assert main([*arguments, *flags]) == status
    assert bool(site.asked) == (status == 1)
    told = "".join(capsys.readouterr())
    assert ("will create and change data" in told) == ("--read-only" not in flags)
