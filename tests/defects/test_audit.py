"""`rlbdd explore` with no goal, as a user runs it."""

import json
from collections import Counter

import pytest
from PIL import Image

from rlbdd.run.hunt.pictures import MARK
from tests.commands import Command, read_json, rlbdd
from tests.defects.notebook import FAULTS, Notebook
from tests.servers import Answer, redirect
from tests.shop import GOAL, PLACED, USER

pytestmark = pytest.mark.browser

QUICK = (
    "mlflow.enabled=false", "agent=heuristic", "oracles.accessibility=null", "writes=0",
    "--disposable", "--out", "out",
)  # fmt: skip


def behave(folder, url, features="defects"):
    arguments = (features, "-D", f"base_url={url}", "-D", "timeout=1", "-f", "json")
    Command(folder, *arguments, "-o", "behave.json", program=("-m", "behave")).finish()
    return Counter(each["status"] for each in json.loads((folder / "behave.json").read_text()))


@pytest.fixture(scope="module")
def audited(tmp_path_factory):
    site, folder = Notebook(), tmp_path_factory.mktemp("audit")
    site.faults = set(FAULTS)
    yield site, folder / "out", rlbdd(folder, "explore", site.url, *QUICK, "--fail-on", "high")
    site.stop()


def test_each_fault_is_one_defect_and_the_run_ends_when_nothing_is_left(audited):
    _, out, command = audited
    defects, summary = read_json(out, "defects")["defects"], read_json(out)
    assert sorted(each["kind"] for each in defects) == sorted(FAULTS.values())
    assert summary["coverage"]["complete"]
    assert summary["actions"] < summary["budget"] / 4
    assert command.status == 1
    assert "Nothing was left to try" in command.out
    everywhere = next(each for each in defects if each["kind"] == "uncaught_exception")
    assert len(everywhere["pages"]) > 5
    assert everywhere["steps"] == ['Given I am on "/"']


def test_steps_are_shrunk_and_the_place_is_marked(audited):
    _, out, _ = audited
    defects = {each["kind"]: each for each in read_json(out, "defects")["defects"]}
    assert defects["dead_control"]["steps"] == ['Given I am on "/"', 'When I press "Export"']
    assert len(defects["lost_write"]["steps"]) == 4
    with Image.open(out / defects["dead_control"]["screenshot"]) as picture:
        bands = zip(picture.split(), MARK, strict=True)
        red, green, _ = (band.point(lambda x, to=to: abs(x - to) < 50) for band, to in bands)
        left, top, right, bottom = Image.composite(
            red, green, green.point(lambda x: x * 255)
        ).getbbox()
    assert right - left < 120 and bottom - top < 60
    report = (out / "report.html").read_text()
    assert report.index("<h2>Defects") < report.index("<h2>Site map")


def test_scenarios_fail_now_and_each_passes_once_its_own_fault_is_fixed(audited):
    site, out, _ = audited
    assert behave(out, site.url) == {"failed": len(FAULTS)}
    site.faults = {"footer", "search", "city lost"}
    assert behave(out, site.url) == {"failed": 3, "passed": len(FAULTS) - 3}
    site.faults = set()
    assert behave(out, site.url) == {"passed": len(FAULTS)}


def test_known_defects_are_silent_and_fail_nothing(audited, serve, tmp_path):
    site, out = serve(kind=Notebook), audited[1]
    site.faults = set(FAULTS)
    known = ("--known", out / "defects.json", "--fail-on", "low")
    assert rlbdd(tmp_path, "explore", site.url, *QUICK, *known, "seed=1").status == 0
    found = read_json(tmp_path / "out", "defects")
    assert (found["defects"], len(found["known"])) == ([], len(FAULTS))


def test_a_sound_site_has_none_with_the_default_agent_and_axe_gives_notes(serve, tmp_path):
    site = serve(kind=Notebook)
    command = rlbdd(
        tmp_path,
        "explore",
        site.url,
        "mlflow.enabled=false",
        "--out",
        "out",
        "--fail-on",
        "low",
        "--disposable",
    )
    found = read_json(tmp_path / "out", "defects")
    assert (command.status, found["defects"]) == (0, [])
    assert any("html-has-lang" in each["message"] for each in found["notes"])
    assert site.settings["name"] == "Corner Shop"
    text = (tmp_path / "out/features/writes.feature").read_text()
    names = sorted(line.strip() for line in text.splitlines() if "Scenario:" in line)
    assert names == ["Scenario: Change City in Settings", "Scenario: Create a note"]
    for _ in range(2):
        assert behave(tmp_path / "out", site.url, "features") == {"passed": 1}
    site.post_notes = lambda *_: redirect("/notes?told=Note+created")
    assert behave(tmp_path / "out", site.url, "features") == {"failed": 1}


def test_read_only_audits_without_writing_and_outside_links_are_opt_in(serve, tmp_path):
    robots = Answer("User-agent: *\nDisallow: /private", headers={"Content-Type": "text/plain"})
    other = serve({"/robots.txt": robots, "/fine": "Hello"})
    links = "".join(f'<a href="{other.url}/{it}">{it}</a> ' for it in ("fine", "gone", "private"))
    form = '<form method="post"><input name="a" aria-label="Name"><button>Save</button></form>'
    site = serve({"/": f'{links}<a href="/lost">Lost</a>{form}'})
    arguments = ("explore", site.url, *QUICK, "--read-only", "--header", "X-Token: abc")
    assert rlbdd(tmp_path, *arguments).status == 0
    assert (site.methods(), other.asked) == ({"GET"}, [])
    rlbdd(tmp_path, *arguments, "--outside-links")
    defects = read_json(tmp_path / "out", "defects")["defects"]
    assert {(it["kind"], it["url"]) for it in defects} == {
        ("broken_link", f"{site.url}/lost"),
        ("broken_outside_link", f"{other.url}/gone"),
    }
    assert "/private" not in other.paths()
    assert all(
        "rlbdd" in it.headers["user-agent"] and "x-token" not in it.headers for it in other.asked
    )


def test_a_one_off_and_another_hosts_failure_are_notes(serve, tmp_path):
    other, answers = serve({"*": Answer("", 502)}), iter([Answer("<a href=/>Home</a>", 503)])
    home = f'<a href="/flaky">Flaky</a><iframe src="{other.url}/advert"></iframe>'
    site = serve({"/": home, "/flaky": lambda _: next(answers, "<a href=/>Home</a>")})
    rlbdd(tmp_path, "explore", site.url, *QUICK)
    found = read_json(tmp_path / "out", "defects")
    assert not found["defects"]
    assert {each["doubt"] for each in found["notes"]} == {
        "It comes from another host.",
        "It did not happen again in a fresh session.",
    }


def test_with_a_goal_the_audit_finds_more_and_the_feature_stays_green(shop, tmp_path):
    shop.faults |= {"help fails"}
    shop.pages["/"] = '<h1>The shop</h1><p style="color: #eee">Terms apply'
    goal = ("--user", USER, "--goal", GOAL, "--until", PLACED, "--first", "--audit")
    assert rlbdd(tmp_path, "explore", shop.url, *QUICK, *goal).status == 0
    defects = read_json(tmp_path / "out", "defects")["defects"]
    assert {each["kind"] for each in defects} == {"server_error", "unreadable_text"}
    assert behave(tmp_path / "out", shop.url, "features") == {"passed": 1}


def test_an_oracle_of_ones_own_is_confirmed_and_replayed(serve, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(
        "from rlbdd.defects.base import Oracle, Symptom\n"
        "class Filler(Oracle):\n"
        "    kinds = ('filler',)\n"
        "    def watch(self, route):\n"
        "        if route[-1].after.shows('lorem ipsum'):\n"
        "            yield Symptom('filler', 'lorem', 'low', 'Filler text is shown')\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    site = serve({"/": '<a href="/a">About</a>', "/a": '<a href="/">Home</a> Lorem ipsum'})
    rlbdd(tmp_path, "explore", site.url, *QUICK, "+oracles.filler._target_=mine.Filler")
    assert behave(tmp_path / "out", site.url) == {"failed": 1}
    site.pages["/a"] = '<a href="/">Home</a>'
    assert behave(tmp_path / "out", site.url) == {"passed": 1}


def test_a_killed_run_resumes_with_its_suspects_and_opens_the_links_that_were_left(serve, tmp_path):
    site = serve(kind=Notebook)
    site.faults = {"export", "one link"}
    arguments = ("explore", site.url, *QUICK, "episode.limit=6")
    first = Command(tmp_path, *arguments)
    first.wait_until(lambda: (tmp_path / "out/episodes.csv").exists() and has_an_episode(tmp_path))
    first.process.kill()
    first.finish()
    assert "Resuming" in rlbdd(tmp_path, *arguments).out
    defects = read_json(tmp_path / "out", "defects")["defects"]
    assert {each["kind"] for each in defects} == {"dead_control", "broken_link"}


def has_an_episode(folder):
    return len((folder / "out/episodes.csv").read_text().splitlines()) > 1


def test_a_reset_that_fails_while_confirming_loses_nothing(serve, tmp_path):
    site = serve({"/": "<p>Hello<script>missing()</script>"})
    assert rlbdd(tmp_path, "explore", site.url, *QUICK, "site.reset_command=mkdir once").status == 0
    (defect,) = read_json(tmp_path / "out", "defects")["defects"]
    assert "missing" in defect["message"]
