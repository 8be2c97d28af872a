import base64
import json
import subprocess
from dataclasses import replace

import pytest

from rlbdd.browser.access import Access
from rlbdd.browser.saved import read_session, write_session
from rlbdd.browser.session import Session
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import HIDDEN
from rlbdd.defects.panel import Panel
from tests.exploring import explore, maze_of, scenarios, walk
from tests.servers import Answer
from tests.shop import GOAL, PASSWORD, PLACED, USER

INSIDE = "<h1>Inside</h1><button onclick='done()'>Go</button>"
USER_FIELD, PASSWORD_FIELD = (
    '<input name="login" placeholder="Email">',
    '<input type="password" name="pw">',
)


@pytest.fixture(autouse=True)
def _password(monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)


def judge(asked):
    given = asked.form or asked.query
    return INSIDE if given.get("pw") == PASSWORD else '<p class="error">Wrong</p>' + ONE_STEP


def form(action, *fields, button="Sign in", method="post"):
    content = f"{''.join(fields)}<button>{button}</button>"
    return f'<form method="{method}" action="{action}">{content}</form>'


ONE_STEP = form("/check", USER_FIELD, PASSWORD_FIELD)
DOORS = {
    "one step": {"/": ONE_STEP},
    "two steps": {
        "/": "<h1>Log in</h1>" + form("/second", USER_FIELD, button="Next"),
        "/second": form("/check", PASSWORD_FIELD),
    },
    "behind a link": {"/": '<input placeholder="Search"><a href="/in">Log in</a>', "/in": ONE_STEP},
    "in a dialog": {
        "/": f'<button onclick="box.showModal()">Log in</button><dialog id="box">{ONE_STEP}'
    },
    "beside a sign-up form": {
        "/": form(
            "/no",
            USER_FIELD,
            '<input type="password" autocomplete="new-password">',
            button="Register",
        )
        + ONE_STEP
    },
    "in another language": {
        "/": '<a href="/in">Anmelden</a>',
        "/in": form("/check", USER_FIELD, PASSWORD_FIELD, button="Los"),
    },
}


@pytest.mark.parametrize("door", DOORS)
def test_the_form_is_found_unaided(door, browser, serve):
    site = serve({"/check": judge, **DOORS[door]})
    assert maze_of(browser, site.url, user=USER).entrance.enter(None).shows("Inside")
    assert any(USER in each.form.values() for each in site.asked)


def test_a_wrong_password_is_tried_once(chrome, serve, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", "mistaken")
    site = serve({"/": ONE_STEP, "/check": judge})
    with pytest.raises(UsageError, match=r"refused to sign in.*RLBDD_PASSWORD"):
        maze_of(chrome, site.url, user=USER).entrance.enter(None)
    assert site.paths().count("/check") == 1


WARNING = '<p class="alert alert-danger">15 talks are unconfirmed</p>'


@pytest.mark.parametrize(
    ("answer", "is_inside"),
    [
        (f'{WARNING}{INSIDE}<a href="/out">Log out</a>', True),
        (WARNING + INSIDE + '<a href="/talks">Talks</a>' * 9, True),
        (f"{INSIDE}<script>fetch('/stats', {{method: 'POST'}})</script>", True),
        (
            f"<p role=status>Welcome</p>{ONE_STEP}"
            "<script>setTimeout(() => location = '/inside', 1200)</script>",
            True,
        ),
        ('<p class="error">No such account</p><a href="/">Back</a>', False),
    ],
    ids=["a warning", "a warning on a full page", "a failed write", "a late redirect", "a refusal"],
)
def test_only_the_answer_to_the_password_is_a_refusal(answer, is_inside, chrome, serve):
    site = serve({"/": ONE_STEP, "/check": answer, "/inside": INSIDE, "/stats": Answer(status=403)})
    entrance = maze_of(chrome, site.url, user=USER).entrance
    if is_inside:
        assert entrance.enter(None).shows("Inside")
    else:
        with pytest.raises(UsageError, match="refused to sign in"):
            entrance.enter(None)


def test_a_redirect_between_two_looks_at_the_page_is_no_refusal(chrome, serve):
    # The page leaves just as it is asked whether it is busy, as may happen on a slow machine.
    welcome = f"""<p role=status>Welcome</p>{ONE_STEP}<script>
    __rlbdd.busy = () => void (location = "/inside")</script>"""
    site = serve({"/": ONE_STEP, "/check": welcome, "/inside": INSIDE})
    assert maze_of(chrome, site.url, user=USER).entrance.enter(None).shows("Inside")


def basic(asked):
    right = "Basic " + base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()
    challenge = Answer("Who?", 401, {"WWW-Authenticate": 'Basic realm="test"'})
    return INSIDE if asked.headers.get("authorization") == right else challenge


def test_http_basic_lets_in_every_episode_and_the_replay(browser, serve):
    maze = maze_of(browser, serve({"/": basic}).url, user=USER)
    maze.reset()
    (scenario,) = scenarios(maze, explore(maze))
    assert not scenario.unverified


@pytest.mark.parametrize(("user", "remedy"), [(USER, "refused to sign in"), (None, "--user")])
def test_http_basic_says_what_is_wrong(user, remedy, browser, serve, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", "mistaken")
    with pytest.raises(UsageError, match=remedy):
        maze_of(browser, serve({"/": basic}).url, user=user).entrance.enter(None)


def test_credentials_and_headers_go_to_the_site_alone(new_browser, serve):
    other = serve({"*": basic}, host="localhost")
    site = serve({"/": f'<img src="/logo"><iframe src="{other.url}/frame"></iframe>'})
    new_browser.access = Access(site.url, USER, PASSWORD, {"X-Token": "abc"})
    session = Session(new_browser)
    session.clear()
    session.open(site.url)
    assert {each.path for each in site.asked if each.headers.get("x-token")} >= {"/", "/logo"}
    assert other.paths() == ["/frame"]
    assert not {"x-token", "authorization"} & set(other.asked[0].headers)


def test_a_saved_session_stands_in_for_signing_in(browser, serve, tmp_path):
    app = """<script>document.write(localStorage.token + sessionStorage.tab === "12"
        ? "<button onclick='done()'>Go</button>" : "No token")</script>"""
    site = serve(
        {
            "/": lambda asked: app if "sso=yes" in asked.headers.get("cookie", "") else ONE_STEP,
            "/sso": Answer(
                "<script>localStorage.token = 1; sessionStorage.tab = 2</script>",
                headers={"Set-Cookie": "sso=yes; HttpOnly"},
            ),
        }
    )
    session = Session(browser)
    session.clear()
    session.open(site.url + "/sso")
    write_session(file := tmp_path / "session.json", browser.saved_session())
    assert file.stat().st_mode & 0o077 == 0

    maze = maze_of(browser, site.url)
    assert maze.entrance.enter(None).fields
    browser.access = replace(browser.access, saved=read_session(file))
    assert walk(maze, 'I press "Go"') == walk(maze, 'I press "Go"') == "goal"
    site.pages["/"] = ONE_STEP
    with pytest.raises(UsageError, match="may have expired"):
        maze.reset()


@pytest.mark.parametrize(
    "content",
    ["", "[]", "{}", '{"cookies": [{"name": 1}]}', '{"format": 2, "origins": [{"origin": "x"}]}'],
)
def test_a_file_that_is_no_saved_session_is_refused(content, tmp_path):
    (file := tmp_path / "session.json").write_text(content)
    with pytest.raises(UsageError, match=r"rlbdd sign-in|upgrade"):
        read_session(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_playwrights_storage_state_is_read(encoding, tmp_path):
    cookie = {
        "name": "a",
        "value": "b",
        "domain": "x",
        "path": "/",
        "expires": -1,
        "sameSite": "Lax",
    }
    (file := tmp_path / "state.json").write_text(
        json.dumps({"cookies": [cookie], "origins": []}), encoding
    )
    assert read_session(file).cookies[0].value == "b"


def test_a_lost_session_is_restored_within_the_episode(chrome, shop):
    maze = maze_of(chrome, shop.url, GOAL, PLACED, user=USER)
    walk(maze, 'I follow "Products"')
    shop.sessions.clear()
    adding = next(i for i, each in enumerate(maze.view.candidates) if each.value)
    _, _, ended, _, info = maze.step(adding)
    assert not ended
    assert "restored" in info["error"]
    assert maze.view.page.url == shop.url + "/products"
    maze.step(adding)
    assert shop.basket == ["Teapot"]


def test_a_self_signed_certificate_needs_the_setting(new_browser, serve, tmp_path):
    pem = tmp_path / "site.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    maze = maze_of(new_browser, serve({"/": INSIDE}, certificate=pem).url)
    with pytest.raises(UsageError, match="--insecure"):
        maze.reset()
    new_browser.close()
    new_browser.access = replace(new_browser.access, insecure=True)
    assert walk(maze, 'I press "Go"') == "goal"


def test_a_password_that_the_site_echoes_is_hidden(chrome, serve):
    def echo(asked):
        told = json.dumps(asked.query["pw"])
        return f"<p id=p></p><script>p.append({told}); throw Error({told})</script>{INSIDE}"

    site = serve({"/": form("/check", USER_FIELD, PASSWORD_FIELD, method="get"), "/check": echo})
    maze = maze_of(chrome, site.url, user=USER)
    maze.reset()
    assert HIDDEN in maze.view.page.text
    assert maze.walk.route[0].happenings.exceptions
    assert "w0rd" not in repr(
        (maze.walk.start, maze.view.page, maze.walk.route, Panel().watch(maze.walk.route))
    )


def test_a_password_that_is_a_plain_word_spoils_no_label():
    hide = Access("http://site.test", "admin", "admin").hide
    assert hide("Go to /admin as admin") == "Go to /admin as admin"
    assert hide("/in?pw=admin&next=1") == f"/in?pw={HIDDEN}&next=1"
