"""Both exports, run by real Playwright."""

import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from experiments import exported
from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import NoDefect, phrase
from rlbdd.export.project import PRINTERS
from rlbdd.export.steps import DEFECTS
from tests.browser import test_pickers, test_second_factor, test_signin, test_windows
from tests.browser.test_widgets import FOLDER as WIDGETS
from tests.browser.test_widgets import url as widgets_url  # noqa: F401
from tests.browser.widget_pages import header
from tests.commands import rlbdd
from tests.defects.judging import symptoms
from tests.defects.test_oracles import BROKEN, SOUND, site_of
from tests.servers import Answer, Server
from tests.shop import PASSWORD, PLACED, USER

pytestmark = pytest.mark.browser
BOTH = pytest.mark.parametrize("kind", PRINTERS)
DOCUMENTED = Path(__file__).parents[1] / "releases/6f5903a/documented"
SIGN_IN = f'I am signed in as "{USER}"'


@pytest.fixture
def run(tmp_path):
    """Exports scenarios, each a name with its steps, and gives the faults of those that fail."""

    def faults(kind, url, scenarios, *arguments, **variables):
        lines = ["Feature: Exported"]
        for name, steps in scenarios.items():
            lines += [f"Scenario: {name}", *(f"* {each}" for each in steps)]
        (tmp_path / "a.feature").write_text("\n".join(lines))
        done = rlbdd(tmp_path, "export", "a.feature", "--to", kind, "--out", "out")
        assert done.status == 0, done.err
        faults.last = exported.of_export(
            tmp_path / "out", url, *arguments, STEP_TIMEOUT="1", **variables
        )
        assert len(faults.last.faults) == len(scenarios), faults.last.output
        return {it: why for it, why in zip(scenarios, faults.last.faults, strict=True) if why}

    return faults


@BOTH
def test_one_sign_in_serves_all_and_a_broken_site_fails_and_no_file_has_the_password(
    kind, run, shop, tmp_path
):
    shop.faults.add("help fails")
    (stopped := Server()).stop()
    shop.pages[
        "/form"
    ] = """<div><b>Secret</b> <input type=password></div><div>Day <input type=date></div>
        <iframe srcdoc="<label><input type=checkbox hidden>Gift</label>"></iframe>"""
    scenarios = {
        "broken": [SIGN_IN, 'I follow "Help"', 'I am on "/form"', 'I fill in "Secret" with "{password}"', "nothing broke on the way"],
        "down": [f'I am on "{stopped.url}"', 'I do not see "Error 7"'],
        "sound": [
            SIGN_IN, 'I am on "/form"', 'I fill in "Day" with "{today+2}"', 'the form holds "{today+2}"',
            'I check "Gift"', '"Gift" is checked', f'I do not see "{PLACED}"', "nothing broke on the way",
        ],
    }  # fmt: skip
    faults = run(kind, shop.url, scenarios)
    assert list(faults) == ["broken", "down"] and "GET /help answered 500" in faults["broken"]
    assert "does not answer" in faults["down"]
    assert run.last.status == 1 and "nothing broke on the way" in run.last.output
    assert [each.path for each in shop.asked if each.method == "POST"] == ["/login"]
    written = [it.read_bytes() for it in (tmp_path / "out").rglob("*") if it.is_file()]
    for secret in (PASSWORD[:4], *shop.sessions):
        assert secret not in run.last.output and not any(secret.encode() in it for it in written)


@pytest.mark.extended
@BOTH
def test_the_documented_steps_pass(kind, serve, tmp_path):
    site = serve(
        {
            "/": (DOCUMENTED / "steps.html").read_text(),
            "/other": "<a href=/>Home</a>",
            "/end": "End",
        }
    )
    lines = (DOCUMENTED / "steps.feature").read_text().split("\n")
    (tmp_path / "a.feature").write_text("\n".join(it for it in lines if "dead control" not in it))
    assert rlbdd(tmp_path, "export", "a.feature", "--to", kind, "--out", "out").status == 0
    verdicts = exported.of_export(tmp_path / "out", site.url)
    assert verdicts.passed == [True] * 4, verdicts.output


def word_file(text):
    with zipfile.ZipFile(content := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<w:p><w:t>{text}</w:t></w:p>")
    return content.getvalue()


def file_named(name, content):
    kind = {"Content-Type": "application/octet-stream"}
    return Answer(content, headers=kind | {"Content-Disposition": f"attachment; filename={name}"})


def listing(asked):
    page = int(asked.query.get("page", 1))
    rows = "".join(f"<li><a href=/done>PX-{page}{row}</a>" for row in range(6))
    return f"<ul>{rows}</ul>" + f"<a href=?page={page + 1}>Next</a>" * (page < 3)


@pytest.mark.extended
@BOTH
def test_windows_downloads_banners_lists_and_refusals_get_the_verdicts_of_a_replay(
    kind, run, serve, tmp_path
):
    site = serve(
        test_windows.PAGES
        | {
            "/files": '<a href="/csv">Table</a> <a href="/docx" target="_blank">Letter</a>',
            "/csv": file_named("sales-7.csv", 'name,sum\n"Acme, Inc.",12,30'),
            "/docx": file_named("letter.docx", word_file("Dear A &amp; B")),
            "/banner": """<button onclick="done()">Go</button><dialog id=box><h2>Cookies</h2>
                <button onclick="box.close()">Accept</button></dialog><script>box.showModal()</script>""",
            "/list": listing,
            "/save": """<button onclick="fetch('/api', {method: 'POST'}).then(() => location = '/done')">Save</button>""",
            "/api": Answer('{"errors": ["Full"]}', headers={"Content-Type": "application/json"}),
            "/done": "<a href=/>Done!</a>",
        }
    )
    files = [
        'I am on "/files"',
        'I follow "Table"',
        'I follow "Letter"',
        'the download contains "Dear A & B"',
    ]
    scenarios = {
        "windows": [
            'I press "Connect"', 'I follow "Terms"', "I go back", 'I press "Allow"', 'I see "Got yes"',
            'I press "Bounce"', 'I follow "Help"', 'I switch to the window "Home"', 'I see "Got bounced"',
        ],
        "downloads": [*files, 'I have downloaded "sales-*.csv"', 'the download contains "30"'],
        "another download's text": [*files, 'the download contains "Acme"'],
        "banner": ['I dismiss "Cookies" with "Accept" whenever it appears', 'I am on "/banner"', 'I press "Go"', 'I see "Done!"'],
        "list": ['I am on "/list"', 'I find "PX-34"', 'I follow "PX-34"', 'I see "Done!"'],
        "an error in a 200": ['I am on "/save"', 'I press "Save"', "nothing broke on the way"],
    }  # fmt: skip
    faults = run(kind, site.url, scenarios)
    assert list(faults) == ["another download's text", "an error in a 200"], faults
    replay = exported.of_replay(tmp_path / "a.feature", site.url, "--timeout", "1")
    assert replay.passed == run.last.passed


@pytest.mark.extended
@BOTH
def test_each_way_in(kind, run, serve, shop, tmp_path, monkeypatch):
    monkeypatch.setenv("RLBDD_TOTP_SECRET", test_second_factor.SECRET)
    pages = test_second_factor.LATER_PAGES
    vaults = {name: serve(page, kind=test_second_factor.Vault) for name, page in pages.items()}
    doors = {
        name: serve({"/check": test_signin.judge, **it}) for name, it in test_signin.DOORS.items()
    }
    challenge = Answer(status=401, headers={"WWW-Authenticate": "Basic"})
    doors["basic"] = serve(
        {"/": lambda it: test_signin.INSIDE if "authorization" in it.headers else challenge}
    )
    scenarios = {
        name: [f'{SIGN_IN} at "{it.url}/"', 'I see "Inside"']
        for name, it in (vaults | doors).items()
    }
    scenarios["one code for two"] = scenarios["one box"]
    scenarios["signing out"] = [SIGN_IN, 'I follow "Log out"', 'I see "Sign in"']
    scenarios["after that"] = [SIGN_IN, 'I see "The shop"']
    scenarios["a stranger"] = ['I am signed in as "eve"']
    faults = run(kind, shop.url, scenarios)
    assert list(faults) == ["a stranger"] and "refused to sign in eve" in faults["a stranger"], (
        faults
    )
    assert len(vaults["one box"].codes) == 1


@pytest.mark.extended
@BOTH
def test_a_saved_session_stands_in_for_signing_in(kind, run, shop, tmp_path):
    shop.sessions.add("abc")
    shop.pages["/own"] = "<script>document.write(localStorage.a, ' ', sessionStorage.b)</script>"
    stored = {
        "localStorage": [{"name": "a", "value": "Kept"}],
        "sessionStorage": [{"name": "b", "value": "too"}],
    }
    cookie = {"name": "session", "value": "abc", "domain": "127.0.0.1", "path": "/", "expires": -1}
    saved = {"format": 1, "cookies": [cookie], "origins": [{"origin": shop.url, **stored}]}
    (file := tmp_path / "session.json").write_text(json.dumps(saved))
    scenarios = {"inside": ['I am on "/own"', 'I see "Kept too"']}
    assert run(kind, shop.url, scenarios, STORAGE_STATE=str(file)) == {}


@pytest.mark.extended
def test_the_written_steps_work_each_widget(run, widgets_url, serve):  # noqa: F811
    sites = {WIDGETS: widgets_url, test_pickers.FOLDER: serve(test_pickers.pages()).url}
    scenarios = {
        page.stem: [
            f'I am on "{url}/{page.name}"',
            *map(phrase, read_route(header(page)[1])),
            'I see "Done!"',
        ]
        for folder, url in sites.items()
        for page in sorted(folder.glob("*.html"))
    }
    assert run("playwright-ts", widgets_url, scenarios) == {}


@pytest.mark.extended
def test_the_oracles_see_each_defect_by_its_cause_and_no_other(run, chrome, serve):
    scenarios = {}
    for name, (pages, steps, kind) in BROKEN.items():
        if kind in DEFECTS:
            site = site_of(serve, pages)
            seen = next(each for each in symptoms(chrome, site, *steps) if each.kind == kind)
            scenarios[name] = [f'I am on "{site.url}"', *steps, phrase(NoDefect(kind, seen.cause))]
    broken = list(scenarios)
    for name, (pages, steps) in SOUND.items():
        opening = f'I am on "{site_of(serve, pages).url}"'
        scenarios[f"sound: {name}"] = [opening, *steps, *(phrase(NoDefect(it)) for it in DEFECTS)]
    faults = run("playwright-python", site.url, scenarios, "--screenshot=off")
    assert {it: faults.get(it) for it in faults.keys() ^ broken} == {}
    assert [it for it in broken if "in the step: * there is no" not in faults[it]] == []
