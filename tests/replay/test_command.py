import signal
import subprocess
import sys
import threading
import time
from xml.etree import ElementTree

import pytest
from PIL import Image

from rlbdd.cli.main import main
from tests.commands import Command
from tests.servers import Answer
from tests.shop import PASSWORD, PLACED, USER, Shop
from tests.traces import TracePage, without_pictures

ORDER = f"""Feature: Orders
  Background:
    Given I am signed in as "{USER}"

  @smoke
  Scenario Outline: Order
    When I follow "Products"
    And I press "Add to basket" in the row "<product>"
    And I follow "Basket"
    And I fill in "City" with "Leeds"
    And I press "Place order"
    Then I see "{PLACED}"
    Examples:
      | product |
      | Kettle  |
      | Teapot  |

  Scenario: Ambiguous <&> \x1b[31m
    When I follow "Products"
    And I press "Add to basket"

  Scenario: Missing
    When I follow "Product list"
"""


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(text, url, *flags):
        (tmp_path / "a.feature").write_text(text, encoding="utf-8")
        status = main(["replay", "a.feature", "--url", url, "--junit", "out/j.xml", *flags])
        return status, *capsys.readouterr()

    return run


def verdicts(folder):
    cases = ElementTree.parse(folder / "out/j.xml").iter("testcase")
    return [next((each.tag for each in case), "passed") for case in cases]


def visiting(*paths, tag=""):
    scenarios = (
        f'{tag}\nScenario: {path}\nGiven I am on "{path}"\nThen I see "Hi"\n' for path in paths
    )
    return "Feature: Visits\n" + "".join(scenarios)


@pytest.mark.browser
def test_failures_name_their_line_and_what_is_near_and_leave_a_picture(replay, shop, tmp_path):
    status, out, _ = replay(ORDER, shop.url, "--timeout", "1.5")
    assert (status, shop.orders) == (1, [["Kettle"], ["Teapot"]])
    assert 'a.feature:20: And I press "Add to basket"' in out
    assert 'fits 3 controls on /products, in the rows "Kettle", "Teapot", "Toaster"' in out
    assert 'a.feature:23: When I follow "Product list"' in out
    assert 'nearest: "Products"' in out
    assert "2 passed, 2 failed" in out
    assert "\x1b[31m" not in out
    assert verdicts(tmp_path) == ["passed", "passed", "failure", "failure"]
    report = ElementTree.parse(tmp_path / "out/j.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("4", "2")
    assert [each.get("name") for each in report.iter("testcase")][:2] == ["Order (1)", "Order (2)"]
    pictures = sorted(tmp_path.glob("replay-failures/*.jpg"))
    assert [Image.open(each).size for each in pictures] == [(1400, 900)] * 2
    assert all(each.name in out for each in pictures)
    traces = sorted(tmp_path.glob("replay-failures/*.html"))
    assert traces == [each.with_suffix(".html") for each in pictures]
    assert all(f"trace: replay-failures/{each.name}" in out for each in traces)


@pytest.mark.browser
def test_a_password_that_the_page_shows_reaches_no_output(replay, shop, tmp_path):
    shop.pages["/me"] = f"<h1>Yours is {PASSWORD.replace('&', '&amp;')}</h1>"
    text = f'Feature: F\nScenario: S\nGiven I am signed in as "{USER}"\nAnd I am on "/me"\n'
    status, out, _ = replay(text + 'Then I see "Mine is {password}"', shop.url, "--timeout", "1")
    assert status == 1
    assert "Yours is" in out
    assert "w0rd" not in out + (tmp_path / "out/j.xml").read_text()
    (trace,) = (each.read_text() for each in tmp_path.glob("replay-failures/*.html"))
    assert "Yours is" in trace and "w0rd" not in without_pictures(trace)


@pytest.mark.browser
def test_a_failure_s_trace_opens_at_its_step_and_has_what_led_there(replay, shop, tmp_path, chrome):
    shop.faults.add("ordering fails")
    text = ORDER.replace("    Examples:", '    And I see "<b>Never</b>"\n    Examples:')
    assert replay(text, shop.url, "--timeout", "1", "--name", "order (1")[0] == 1
    page = TracePage(chrome, *tmp_path.glob("replay-failures/*.html"))
    assert f'Then I see "{PLACED}"' in page.step and "on /orders: expected" in page.step
    assert page.steps[-1] == '13 And I see "<b>Never</b>"'
    page.hit("Tab", "ArrowUp")
    assert 'And I press "Place order"' in page.step and "POST /orders 500" in page.step
    assert page.has_a_picture
    page.hit(*["ArrowUp"] * 5)
    assert "I am signed in" in page.step and "GET / 200" in page.step
    page.hit("ArrowDown")
    assert "GET /products 200" in page.step and "GET / 200" not in page.step


@pytest.mark.browser
def test_a_replay_can_do_without_its_trace(replay, serve, tmp_path):
    assert replay(visiting("/"), serve({"/": "Bye"}).url, "--timeout", "0.3", "--no-trace")[0] == 1
    assert [each.suffix for each in tmp_path.glob("replay-failures/*")] == [".jpg"]


@pytest.mark.browser
def test_a_server_that_takes_seconds_still_passes(replay, serve, shop):
    class SlowShop(Shop):
        def answer(self, asked):
            time.sleep(1.2 if asked.method == "POST" else 0.1)
            return super().answer(asked)

    slow = serve(kind=SlowShop)
    assert replay(ORDER, slow.url, "--tags", "@Smoke and not @slow", "--name", "order (2")[0] == 0
    assert slow.orders == [["Teapot"]]


@pytest.mark.browser
def test_jobs_run_side_by_side_and_serial_scenarios_last(replay, serve):
    meeting = threading.Barrier(2, timeout=9)
    site = serve({"/meet": lambda _: f"Hi {meeting.wait()}", "/alone": "Hi"})
    text = visiting("/alone", tag="@serial") + visiting("/meet", "/meet").partition("\n")[2]
    assert replay(text, site.url, "--jobs", "2")[0] == 0
    assert site.paths() == ["/meet", "/meet", "/alone"]


@pytest.mark.browser
def test_a_dead_browser_costs_one_scenario(serve, tmp_path):
    def kill(_):
        for process in command.processes():
            if "chrom" in process.info["name"]:
                process.kill()
        return "Hi"

    site = serve({"/": "Hi", "/kill": kill})
    (tmp_path / "a.feature").write_text(visiting("/", "/kill", "/"))
    command = Command(tmp_path, "replay", ".", "--url", site.url, "--junit", "out/j.xml")
    assert command.finish().status == 1
    assert verdicts(tmp_path) == ["passed", "error", "passed"]
    assert command.leaves_nothing_running()


@pytest.mark.browser
def test_a_cancelled_run_keeps_its_results(serve, tmp_path):
    site = serve({"/": "Hi", "/never": "Bye"})
    (tmp_path / "a.feature").write_text(visiting("/", "/never", "/"))
    command = Command(tmp_path, "replay", ".", "--url", site.url, "--junit", "out/j.xml")
    command.wait_until(lambda: "/never" in site.paths())
    command.process.send_signal(signal.SIGTERM)
    assert (command.finish().status, command.err) == (130, "")
    assert verdicts(tmp_path) == ["passed", "skipped", "skipped"]
    assert command.leaves_nothing_running()


@pytest.mark.browser
@pytest.mark.parametrize("gateway", [False, True])
def test_a_site_that_is_not_there_is_no_failed_test(replay, serve, tmp_path, gateway):
    site = serve({"*": Answer("Bad gateway", 502)})
    if not gateway:
        site.stop()
    status, _, err = replay(visiting("/", "/"), site.url, "--timeout", "1")
    assert (status, err.count("\n")) == (2, 1)
    assert "does not answer" in err
    assert verdicts(tmp_path) == ["error", "error"]


@pytest.mark.browser
def test_one_page_that_does_not_load_is_a_failed_test(replay, serve, tmp_path):
    site = serve({"/": "Hi", "/loop": Answer(status=302, headers={"Location": "/loop"})})
    assert replay(visiting("/loop", "/"), site.url)[0] == 1
    assert verdicts(tmp_path) == ["failure", "passed"]


@pytest.mark.parametrize(
    ("text", "flags", "remedy"),
    [
        (ORDER, ["--tags", "@none"], "No scenario is selected"),
        (ORDER, ["--tags", "@a and"], "cannot be read"),
        (ORDER, ["--name", "refund"], "No scenario is selected"),
        (ORDER, [], "a.feature:3 needs a password"),
        (ORDER, ["--jobs", "0"], "1 or more"),
        (ORDER, ["--url", "localhost"], "not a web address"),
        (ORDER, ["gone"], "There is no gone"),
        ("Feature: Empty", [], "no scenario in a.feature"),
        (visiting("/"), ["--junit", "a.feature"], "would overwrite"),
        (visiting("/"), ["--junit", "."], "cannot be written"),
        (visiting("/") + "And the ledger balances", [], "behave -D base_url"),
    ],
)
def test_bad_input_gets_one_line_and_sends_nothing(replay, serve, monkeypatch, text, flags, remedy):
    monkeypatch.delenv("RLBDD_PASSWORD", raising=False)
    site = serve()
    status, _, err = replay(text, site.url, *flags)
    assert (status, err.count("\n"), site.asked) == (2, 1, [])
    assert remedy in err


def test_replay_imports_nothing_heavy():
    heavy = "{'jax', 'mlflow', 'hydra', 'numpy', 'pandas', 'faker'} & set(sys.modules)"
    code = f"import sys, rlbdd.replay.command; sys.exit(str({heavy} or '') or 0)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
