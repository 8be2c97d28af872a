import sys

import pytest

from rlbdd.cli.main import main
from tests.commands import behave, read_json, rlbdd
from tests.servers import redirect
from tests.shop import PASSWORD, USER

BUYING = """# Buy a teapot
1. Go to Products => The table lists Teapot
2. Add Teapot to the basket => "Teapot was added" appears
"""


def check(folder, text, url, *more):
    (folder / "case.md").write_text(text, encoding="utf-8")
    return main(
        [
            "check",
            str(folder / "case.md"),
            "--url",
            url,
            "--out",
            str(folder / "out"),
            "--timeout",
            "1",
            *more,
        ]
    )


def feature(folder):
    (path,) = (folder / "out" / "features").glob("*.feature")
    return path.read_text(encoding="utf-8")


@pytest.mark.browser
def test_a_passing_case_becomes_a_feature_that_goes_red_with_the_site(shop, tmp_path):
    (tmp_path / "case.md").write_text(BUYING, encoding="utf-8")
    done = rlbdd(tmp_path, "check", "case.md", "--url", shop.url, "--user", USER, "--out", "out")
    assert (done.status, done.err) == (0, "")
    result = read_json(tmp_path / "out", "check")
    assert (result["format"], result["cases"][0]["verified"]) == (1, True)
    assert 'Then I see "Teapot was added"' in feature(tmp_path)
    assert behave(tmp_path / "out", shop.url).status == 0
    shop.pages["/add"] = redirect("/products")
    assert behave(tmp_path / "out", shop.url).status == 1
    assert done.leaves_nothing_running()


@pytest.mark.browser
def test_the_status_is_that_of_the_worst_case(desk, tmp_path):
    vague = "# Vague\n1. Go to Shop => It feels welcoming\n2. Go to Orders => Acme is listed\n"
    assert check(tmp_path, vague, desk.url) == 3
    wrong = '# Wrong\n1. Click "Sync"\n2. Go to Shop\n'
    assert check(tmp_path, vague + wrong, desk.url) == 1
    cases = read_json(tmp_path / "out", "check")["cases"]
    verdicts = [[step["verdict"] for step in each["steps"]] for each in cases]
    assert verdicts == [["undecided", "pass"], ["fail", "skipped"]]
    picture = tmp_path / "out" / cases[1]["steps"][0]["screenshot"]
    assert picture.read_bytes().startswith(b"\xff\xd8")
    assert not (tmp_path / "out" / "features").exists()
    assert (tmp_path / "out" / "earlier" / "1" / "check.json").exists()


@pytest.mark.browser
@pytest.mark.parametrize("resets", [False, True])
def test_a_case_that_works_once_is_verified_only_with_a_reset(serve, tmp_path, resets):
    mark = tmp_path / "closed"
    form = '<form method="post" action="/close"><button>Close issue</button></form>'
    site = serve({"/": lambda _: "<p>Closed" if mark.exists() else form})
    site.pages["/close"] = lambda _: mark.touch() or redirect("/")
    reset = f"{sys.executable} -c \"import pathlib; pathlib.Path('{mark}').unlink(True)\""
    more = ("--reset", reset) if resets else ()
    assert check(tmp_path, '1. Click "Close issue" => "Closed" appears', site.url, *more) == 0
    assert ("@unverified" not in feature(tmp_path)) == resets


@pytest.mark.browser
def test_a_case_may_sign_in_itself_and_its_password_reaches_no_output(shop, tmp_path, capsys):
    steps = f"""1. Log in as {USER} with password "nope" => An error message is shown
2. Enter the email, type {PASSWORD} in the password field and press Enter => The user is logged in
3. Log out => The login page is shown
4. Sign in => "The shop" is displayed"""
    assert check(tmp_path, steps, shop.url, "--user", USER) == 0
    assert "{password}" in feature(tmp_path) and "@unverified" not in feature(tmp_path)
    files = [each.read_text(encoding="utf-8") for each in (tmp_path / "out").rglob("*.*")]
    assert PASSWORD not in "".join([*capsys.readouterr(), *files])


def test_bad_input_ends_with_2_before_anything_is_sent(desk, tmp_path, capsys, monkeypatch):
    monkeypatch.delenv("RLBDD_PASSWORD", raising=False)
    assert check(tmp_path, "No list here", desk.url) == 2
    assert check(tmp_path, BUYING, desk.url, "--user", USER) == 2
    (tmp_path / "out" / "features").mkdir(parents=True)
    (tmp_path / "out" / "features" / "mine.feature").touch()
    assert check(tmp_path, BUYING, desk.url) == 2
    monkeypatch.setattr("rlbdd.core.consent.is_loopback", lambda _: False)
    assert check(tmp_path, BUYING, desk.url) == 2
    causes = ("case.md:1:", "RLBDD_PASSWORD", "--out", "--yes")
    assert all(a in b for a, b in zip(causes, capsys.readouterr().err.splitlines(), strict=True))
    assert not desk.asked


@pytest.mark.browser
def test_a_site_that_is_down_ends_with_2(desk, tmp_path, capsys):
    desk.stop()
    assert check(tmp_path, BUYING, desk.url) == 2
    assert "does not answer" in capsys.readouterr().err
    desk.start()


@pytest.mark.browser
def test_a_cases_notes_are_shown_without_their_password(desk, tmp_path, capsys):
    text = "# Orders\nNotes: the test account has password: tulip9\n1. Go to Orders\n"
    assert check(tmp_path, text, desk.url, "--no-replay") == 0
    shown = capsys.readouterr().out
    assert "Not checked:" in shown and "test account" in shown and "tulip9" not in shown
