"""No secret is in what a browser reports, or in what a run keeps."""

import html
import io
import json
import zipfile
from contextlib import suppress
from urllib.parse import quote, quote_plus

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from rlbdd.bdd.phrases import read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.access import Access, all_headers
from rlbdd.browser.session import Session
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import HIDDEN, without_tokens
from tests.commands import QUICK, Command
from tests.pages import seeded
from tests.servers import Answer, redirect


def shown(browser, site, path="/", **access):
    browser.access = Access(site.url + path, **access)
    session = Session(browser)
    session.clear()
    session.open(site.url + path)
    return session


@seeded(150)
@given(st.text("abcXYZ019 &=%+/\"'<\\é密", min_size=3, max_size=60).map(str.strip).filter(len))
def test_a_password_is_hidden_however_it_is_spelled(password):
    hide = Access(password=password).hide
    for spelled in (quote(password, safe=""), quote_plus(password)):
        assert hide(f"/in?p={spelled}&next=1").endswith(f"?p={HIDDEN}&next=1")
    for spelled in (password, html.escape(password), json.dumps(password)[1:-1]):
        assert hide(f"The password is {spelled} today") == f"The password is {HIDDEN} today"


@pytest.mark.parametrize(
    ("address", "recorded"),
    [
        ("/?token=abc&tab=tokens", "/?token=********&tab=tokens"),
        ("/?t=Zx81kq0PwA7&page=2", "/?t=********&page=2"),
        ("/#access_token=a.b-c&lang=en", "/#access_token=********&lang=en"),
        ("/invite/9f8e7d6c5b4a39281706f5e4d3c2b1a0/team", "/invite/********/team"),
        ("/items/550e8400-e29b-41d4-a716-446655440000?id=ab12cd34ef&assignee=bob", None),
        ("/?authcode=482913&author=ann", "/?authcode=********&author=ann"),
        ("/projects/507f1f77bcf86cd799439011", None),
        ("/blog/10-ways-to-test-in-2030?from=2030-01-01&q=summer", None),
    ],
)
def test_the_tokens_of_an_address(address, recorded):
    assert without_tokens(f"http://a.test{address}") == f"http://a.test{recorded or address}"


def test_a_plain_password_is_hidden_wherever_the_site_repeats_it(chrome, serve):
    page = "<p>Kennwort summer</p><input value='summer'><p>midsummer</p><a href='/a?k=summer'>A</a>"
    session = shown(chrome, serve({"/": page}), password="summer")
    assert session.page.text == f"Kennwort {HIDDEN} midsummer A"
    assert "summer" not in repr(session.page).replace("midsummer", "")


@pytest.mark.parametrize(
    "telling",
    [
        "<dl><dt>Password<dd>admin</dl>",
        "<table><tr><th>Who<th>Password<tr><td>Ann<td>admin</table>",
        "<p>Your new password is <b>admin</b></p>",
        "<label>API key <input value='admin'></label>",
    ],
)
def test_a_password_that_is_a_word_of_the_site_is_hidden_as_a_value(telling, chrome, serve):
    menu = (
        "<nav><a href='/admin/users'>admin</a> <a href='/p'>Change password</a></nav><h1>Admin</h1>"
    )
    site = serve({"/": f"{menu}<p>Welcome, admin", "/told": menu + telling})
    session = shown(chrome, site, password="admin")
    assert HIDDEN not in repr(session.page)
    page = session.open(f"{site.url}/told")
    assert (page.elements[0].name, page.elements[0].href) == ("admin", f"{site.url}/admin/users")
    assert page.subject == ("Admin",)
    values = f"{page.text} {[each.value for each in page.fields]}"
    assert HIDDEN in values and "admin" not in values


def test_an_address_that_was_hidden_can_be_opened(chrome, serve):
    site = serve({"*": "<a href='/feed?key=Hdr5ecret991'>Feed</a>"})
    session = shown(chrome, site, "/?token=Url5ecret55", headers={"X-Token": "Hdr5ecret991"})
    assert session.page.url == f"{site.url}/?token={HIDDEN}"
    for path in ("/feed?key=", "/other?a=1&token=", "/unknown?a=1&b="):
        session.open(site.url + path + HIDDEN)
    asked = [each.query for each in site.asked if each.path != "/favicon.ico"]
    assert asked[1:] == [{"key": "Hdr5ecret991"}, {"a": "1", "token": "Url5ecret55"}, {"a": "1"}]


@pytest.mark.parametrize(
    ("password", "text"),
    [
        ("summer", "cannot reach postgres://ada:{}@db/main"),
        ("admin", "cannot reach https://admin:{}@site.test/"),
        ("秘密123", "合言葉は{}です"),
        ("summer", "Summer sale, for ada / {}"),
    ],
)
def test_a_plain_password_among_other_marks(password, text):
    hide = Access("http://site.test", "admin", password).hide
    assert hide(text.format(password)) == text.format(HIDDEN)


def test_hiding_changes_no_verdict(chrome, serve):
    site = serve({"/": """<table><tr><th>Item<th>Qty<th>Who<th>State
      <tr><td>Bolts<td>1234<td>north<td>Due<tr><td>Nuts<td>6<td>viewer<td>Paid</table>
      <p>Key of Plum-Orchard-41"""})  # fmt: skip

    def holds(step, password="1234"):
        headers = {"X-Tenant": "north", "X-Role": "viewer"}
        chrome.access = Access(site.url, None, password, headers)
        player = Player(Session(chrome), site.url, 0)
        with suppress(StepFailed):
            return not any(map(player.play, [*read('I am on "/"'), *read(step)]))
        return False

    assert holds('the sum of the column "Qty" equals "1240"')
    assert holds('I see a row with "north" and "Due"')
    assert not holds('I see a row with "north" and "Paid"')
    assert not holds('I see no row with "1,234"')
    assert not holds('I do not see "{password}"', "Plum-Orchard-41")


@pytest.mark.browser
def test_a_sweep_saves_no_secret_of_a_site_file(serve, tmp_path):
    site = serve({"*": "<a href='/a'>On</a>"})
    (tmp_path / "mine/site").mkdir(parents=True)
    (tmp_path / "mine/site/own.yaml").write_text(f"""# @package _global_
site: {{url: "{site.url}/?token=Url5ecret55"}}
access: {{headers: {{X-Token: summer}}}}""")
    settings = ("site=own", "budget=2", "oracles=none", "out=out", *QUICK)
    assert Command(tmp_path, "run", "-m", "--config-dir", "mine", *settings).finish().status == 0
    assert site.asked[0].query == {"token": "Url5ecret55"}
    assert site.asked[0].headers["x-token"] == "summer"
    kept = b"".join(each.read_bytes() for each in (tmp_path / "out").rglob("*") if each.is_file())
    assert b"X-Token" in kept and b"summer" not in kept and b"Url5ecret55" not in kept


SHOWING = """<style>* { color: red; font: 30px monospace } body { color: black }
input { width: 600px; border: 0 } iframe { width: 600px; border: 0 }</style>
<p style="color: blue">𝐀𝐀𝐀 Kept</p><p><b>SECRET</b></p>
<p>HEAD<i>TAIL</i></p><input value="SECRET"><div id="host"></div>
<iframe src="/frame"></iframe><iframe src="OTHER/frame"></iframe>

<script>host.attachShadow({mode: "open"}).innerHTML = "SECRET"</script>"""


@pytest.mark.parametrize("secret", ["summer", "Plum-Orchard-41"])
def test_a_screenshot_has_secrets_painted_over(secret, browser, serve):
    frame = {"/frame": f"<p style='color: red; font-size: 30px'>{secret}"}
    page = SHOWING.replace("OTHER", serve(frame, host="localhost").url).replace("SECRET", secret)
    site = serve({"/": page.replace("HEAD", secret[:3]).replace("TAIL", secret[3:])} | frame)

    def colours(**access):
        picture = Image.open(io.BytesIO(shown(browser, site, **access).browser.screenshot()))
        pixels = picture.getcolors(1 << 24)
        red = sum(n for n, (r, g, b) in pixels if r > 170 and g < 90 and b < 90)
        return red, sum(n for n, (r, g, b) in pixels if b > 170 and g < 90 and r < 90)

    assert min(colours()) > 50
    red, blue = colours(password=secret)
    assert red == 0 and blue > 50


def test_headers_from_the_environment(monkeypatch):
    monkeypatch.setenv("RLBDD_HEADERS", "X-One: a: b\r\n\n x-two:c ")
    assert all_headers({"X-Two": "d"}) == {"X-One": "a: b", "X-Two": "d"}
    monkeypatch.setenv("RLBDD_HEADERS", "Bearer hunter2")
    with pytest.raises(UsageError, match=r"^RLBDD_HEADERS cannot be read(?!.*hunter2)"):
        all_headers({})


SECRETS = ("summer", "Hdr5ecret991", "Url5ecret55")


def telltale(asked):
    """Lets in only those with the start address's token, and repeats every secret."""
    token, form = asked.headers.get("x-token"), '<form method="post" action="{}">{}</form>'
    if asked.path == "/login" and asked.method == "POST":
        return redirect("/?token=Url5ecret55", **{"Set-Cookie": "in=1"})
    if "in=1" not in asked.headers.get("cookie", ""):
        fields = '<input name="user"><input type="password" name="p"><button>Sign in</button>'
        is_invited = asked.query.get("token") == "Url5ecret55" and token == "Hdr5ecret991"
        return form.format("/login", fields) if is_invited else Answer("Who?", 404)
    if asked.method == "POST":
        return f'<p role="status">Note created</p><dl><dt>By<dd>summer<dt>Key<dd>{token}</dl>'
    if asked.path == "/debug":
        return Answer(f"<pre>Traceback (most recent call last):\nKeyError: {token} summer", 500)
    note = form.format("/notes", '<input name="title" aria-label="Title"><button>Add note</button>')
    return f"<h1>Notes</h1>{note}<a href='/debug?key={token}'>Reports</a>"


@pytest.mark.browser
def test_a_run_keeps_and_shows_no_secret(serve, tmp_path, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", "summer")
    monkeypatch.setenv("RLBDD_HEADERS", "X-Token: Hdr5ecret991")
    url = serve({"*": telltale}).url + "/?token=Url5ecret55"
    goal = ("--goal", 'Add a note "Milk"', "--until", "Note created", "--audit", "--budget", "12")
    settings = ("agent=heuristic", "replays=1", "routes=1")
    run = Command(tmp_path, "explore", url, "--user", "ada", *goal, "--out", "out", *settings)
    arguments = set()

    def has_ended():
        for child in run.processes():
            with suppress(psutil.Error):
                is_ours = "explore" in (words := child.cmdline())
                arguments.update(() if is_ours else words)
        return run.process.poll() is not None

    run.wait_until(has_ended)
    assert run.finish().status == 0, run.out + run.err
    summary = json.loads((tmp_path / "out/summary.json").read_bytes())
    assert summary["replays_passed"] == 1 and summary["defects"]
    failed = Command(
        tmp_path, "replay", "out/defects", "--url", url, "--junit", "report.xml"
    ).finish()
    assert failed.status == 1 and "500" in failed.out and "behave" in arguments
    kept = {"output": run.out + run.err + failed.out + failed.err, "arguments": str(arguments)}
    for file in (each for each in tmp_path.rglob("*") if each.is_file()):
        kept[str(file)] = file.read_bytes().decode(errors="replace")
    with zipfile.ZipFile(tmp_path / "out/checkpoint.npz") as arrays:
        kept |= {name: str(arrays.read(name)) for name in arrays.namelist()}
    assert "mlflow.db" in str(list(kept))
    leaks = [
        name for name, text in kept.items() if any(it.lower() in text.lower() for it in SECRETS)
    ]
    assert not leaks
