"""Whole commands, as a user runs them."""

import json
import signal

import pytest
from mlflow import MlflowClient

from rlbdd.core.errors import UsageError
from rlbdd.llm.bugs import Bugs
from rlbdd.suite.sites import read_sites
from tests.commands import (
    Command,
    analyze_without_figures,
    behave,
    finishing,
    ordering,
    read_json,
    rlbdd,
)
from tests.llm.fake import DONE, REFUSAL, act, error
from tests.shop import PASSWORD

_MENU = '<nav><a href="/">Home</a> <a href="/course">Course</a></nav>'
PAGES = {
    "/": f"{_MENU}<h1>Home</h1><p>Welcome to my pages.</p>",
    "/course": f"""{_MENU}<h1>Course</h1><p>Spring syllabus. Week 9: fall break.</p>
        <p style="color: #fafafa">Office hours are on Monday</p><a href="/paper">My paper</a>""",
}
BRIEFING = [{"site_kind": "personal", "checks": ["Read the syllabus"]}]


def report(prompt):
    steps = prompt.split("Step ")[1:]
    step = next((n for n, each in enumerate(steps, 1) if "Spring syllabus" in each), None)
    bugs = [
        {"kind": "content", "quote": "fall break", "summary": "<b>A fall break</b> in spring"},
        {"kind": "unreadable", "summary": "The hours are too pale"},
        {"kind": "broken link", "control": "My paper", "summary": "The paper is gone"},
        {"kind": "leaked value", "quote": "undefined", "summary": "It shows undefined"},
    ]
    return {"bugs": [each | {"step": step} for each in bugs] if step else []}


@pytest.mark.browser
def test_a_goal_run_is_recorded_keeps_its_secrets_and_repeats_with_no_model(
    shop, fake, tmp_path, monkeypatch
):
    monkeypatch.setenv("RLBDD_MODEL_KEY", "sk-key-0042")
    shop.pages["/"] = f"<h1>The shop</h1><p>Your password is {PASSWORD}, and your key sk-key-0042"
    route = [act('"Products"'), act("Add to basket.*Teapot"), act('"Basket"')]
    fake.script = {
        "orchestrator": [{"steps": [{"action": "Order it"}], "instruction": "Order it"}],
        "actor": [*route, act('type.*"City"', "Leeds"), act('"Place order"')],
    }
    arguments = ordering(shop, "agent=pinata", *fake.settings)
    done = rlbdd(tmp_path, *arguments)
    assert done.status == 0, done.err
    usage = read_json(tmp_path / "out")["model"]
    assert (usage["calls"], usage["tokens"]) == (len(fake.requests), 110 * len(fake.requests))
    assert [len(each) for each in fake.images("actor")] == [0, 1, 1, 1, 1]
    (recorded,) = MlflowClient(f"sqlite:///{tmp_path}/mlflow.db").search_runs(["1"])
    assert recorded.data.metrics["model/tokens"] == usage["tokens"]
    assert "model/seconds" in recorded.data.metrics
    kept = b"".join(each.read_bytes() for each in tmp_path.rglob("*") if each.is_file())
    for secret in ("w0rd", "sk-key"):
        assert secret.encode() not in kept and secret not in f"{fake.requests}{done.out}"

    fake.script = {"orchestrator": [error(500)], "actor": [error(500)]}
    assert behave(tmp_path / "out", shop.url).status == 0
    shop.reset()
    again = rlbdd(tmp_path, *arguments, "model.cache=out/replies", "mlflow.enabled=false")
    assert again.status == 0, again.err
    assert read_json(tmp_path / "out")["model"]["cached"] == usage["calls"] == len(fake.requests)
    assert analyze_without_figures(tmp_path, "out/earlier/1", "--out", "tables").status == 0
    assert f",{usage['calls']},{usage['tokens']}," in next(tmp_path.rglob("runs.csv")).read_text()


@pytest.mark.browser
def test_webprober_takes_a_list_confirms_what_it_can_and_learns_from_it(serve, fake, tmp_path):
    first, second, down = serve(PAGES), serve(PAGES), serve()
    down.stop()
    (tmp_path / "sites.txt").write_text(f"{first.url}\n{down.url}\n{second.url}\n")
    fake.script = {
        "briefing": BRIEFING,
        "interaction": ["?", error(429), act('"Course"'), DONE, act('"Course"'), REFUSAL],
        "report": [{"bugs": [{"step": 9, "kind": "other", "summary": "?"}]}, report],
    }
    arguments = ("sites.txt", "agent=webprober", "mlflow.enabled=false", *fake.settings)
    done = rlbdd(tmp_path, "explore", *arguments, "--out", "out")
    down.start()
    assert done.status == 2 and f"1 site could not be explored: {down.url}" in done.err
    rows = read_json(tmp_path / "out", "sites")["sites"]
    assert [(each["defects"], each["opinions"]) for each in rows] == [(2, 2), (None, None), (2, 2)]

    folder = tmp_path / "out" / rows[0]["folder"]
    found = read_json(folder, "defects")
    assert {each["kind"]: each["suspected"] for each in found["defects"]} == {
        "unreadable_text": ["The hours are too pale"],
        "broken_link": ["The paper is gone"],
    }
    assert [(each["quote"], each["quote_is_shown"]) for each in found["opinions"]] == [
        ("fall break", True),
        ("undefined", False),
    ]
    assert "did not bear it out" in found["opinions"][1]["doubt"]
    assert (folder / found["opinions"][0]["screenshot"]).exists()
    assert "&lt;b&gt;A fall break" in (folder / "report.html").read_text()
    assert "Read the syllabus" in fake.prompts("interaction")[0]
    assert len(fake.images("report")[0]) == 2
    learned = ["Office hours are on Monday" in each for each in fake.prompts("briefing")]
    assert learned == [False, False, False, True]
    assert len(json.loads((tmp_path / "bugs.json").read_text())["bugs"]) == 4


@pytest.mark.browser
def test_the_review_reads_another_agents_pages_and_a_failing_model_loses_nothing(
    serve, fake, tmp_path
):
    arguments = ("explore", serve(PAGES).url, "--review", "agent=crawler", "mlflow.enabled=false")
    fake.script = {"briefing": [REFUSAL], "report": [error(400, "context length"), report]}
    assert rlbdd(tmp_path, *arguments, *fake.settings, "--out", "a").status == 0
    assert "fall break" in [it["quote"] for it in read_json(tmp_path / "a", "defects")["opinions"]]
    assert read_json(tmp_path / "a")["reviewed"] == 3

    fake.script = {"briefing": [error(401)]}
    done = rlbdd(tmp_path, *arguments, *fake.settings, "--out", "b")
    assert done.status == 2 and "RLBDD_MODEL_KEY" in done.err
    assert read_json(tmp_path / "b")["defects"] == read_json(tmp_path / "a")["defects"] == 2


@pytest.mark.browser
def test_a_run_that_was_killed_in_its_report_still_reviews(serve, fake, tmp_path):
    hang = [lambda _: fake.stopping.wait(280) and "", report]
    fake.script = {"briefing": BRIEFING, "interaction": [act('"Course"'), DONE], "report": hang}
    arguments = ("explore", serve(PAGES).url, "agent=webprober", "mlflow.enabled=false", "out=out")
    command = Command(tmp_path, *arguments, *fake.settings)
    command.wait_until(lambda: "report" in fake.stages)
    command.process.kill()
    assert rlbdd(tmp_path, *arguments, *fake.settings).status == 0
    summary = read_json(tmp_path / "out")
    assert (summary["reviewed"], summary["model"]["cached"]) == (2, 4)


@pytest.mark.browser
def test_ctrl_c_does_not_wait_for_the_model(serve, fake, tmp_path):
    fake.script = {"orchestrator": [lambda _: fake.stopping.wait(280) and ""]}
    arguments = finishing(serve, "agent=pinata", "mlflow.enabled=false", "model.timeout=999")
    command = Command(tmp_path, *arguments, *fake.settings)
    command.wait_until(lambda: fake.requests)
    command.process.send_signal(signal.SIGINT)
    command.wait_until(lambda: command.process.poll() is not None)
    assert read_json(tmp_path / "out")["interrupted"] and command.finish().status == 1


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (["agent=webprober"], "RLBDD_MODEL_URL"),
        (["agent=lavague"], "needs a goal"),
        (["agent=random", "--user", "ada"], "Every listed site would get the password"),
        (["agent=random", "--data", "Code={password}"], "Every listed site would get"),
    ],
)
def test_bad_input_stops_a_list_before_it_begins(serve, tmp_path, monkeypatch, more, said):
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)
    sites = [serve(PAGES), serve(PAGES)]
    (tmp_path / "sites.txt").write_text("\n".join(each.url for each in sites))
    done = rlbdd(tmp_path, "explore", "sites.txt", *more)
    assert done.status == 2 and said in done.err
    assert not any(each.asked for each in sites)


@pytest.mark.browser
def test_the_rest_works_without_the_sdk(serve, tmp_path):
    code = "import sys; sys.modules['openai'] = None; import rlbdd.__main__"
    arguments = finishing(serve, "agent=heuristic", "mlflow.enabled=false")
    assert Command(tmp_path, *arguments, program=("-c", code)).finish().status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_people_save_them(tmp_path, encoding):
    (file := tmp_path / "a").write_bytes('# Ours\r\n"http://a/",\r\n\r\nhttp://a/'.encode(encoding))
    assert read_sites(file) == ["http://a/"]
    file.write_bytes("http://a/\nb.example".encode(encoding))
    with pytest.raises(UsageError, match="a:2: "):
        read_sites(file)
    with pytest.raises(UsageError, match="no bug database"):
        Bugs(file)
    stored = {"format": 1, "bugs": [{"site_kind": "shop", "message": "Café", "mine": 1}]}
    file.write_bytes(json.dumps(stored, ensure_ascii=False).encode(encoding))
    Bugs(file).add("shop", "b", [{"kind": "blank_page", "message": "Blank"}])
    assert [each.message for each in Bugs(file).of("shop")] == ["Blank", "Café"]
    assert json.loads(file.read_text())["bugs"][0]["mine"] == 1
