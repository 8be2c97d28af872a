"""Signing in with the codes of an authenticator app."""

import base64
import json
import time
from itertools import count

import pytest

from rlbdd.bdd.phrases import read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.access import Access
from rlbdd.browser.session import Session
from rlbdd.browser.totp import read_totp
from rlbdd.core.errors import UsageError
from tests.exploring import maze_of
from tests.servers import Server, redirect
from tests.shop import PASSWORD, USER

SECRET = "jbsw y3dp ehpk 3pxp"
RFC_6238 = {
    59: ("94287082", "46119246", "90693936"),
    1111111109: ("07081804", "68084774", "25091201"),
    1111111111: ("14050471", "67062674", "99943326"),
    1234567890: ("89005924", "91819424", "93441116"),
    2000000000: ("69279037", "90698825", "38618901"),
    20000000000: ("65353130", "77737706", "47863826"),
}
DOOR = """<form method=post action=/password><input name=login><input type=password name=pw>{}
<button>Sign in</button></form>"""
ONE_BOX = "<label>Bestätigungscode <input name=code required></label>"
BOXES = (
    "<input maxlength=1>" * 6
    + """<p id=said role=alert></p><script>
const boxes = [...document.querySelectorAll("input")];
onkeyup = async () => {
  const code = boxes.map((each) => each.value).join("");
  if (code.length < 6) return;
  const answer = await fetch("/step", {method: "POST", body: JSON.stringify({code: [...code]})});
  if (answer.url.endsWith("/")) location = "/"; else said.textContent = "Nein";
};</script>"""
)
LATER_PAGES = {
    "one box": f"<form method=post action=/step>{ONE_BOX}<button>Weiter</button></form>",
    "masked": "<form method=post action=/step><input type=password name=code maxlength=6>"
    "<button>Go</button></form>",
    "boxes that send themselves": BOXES,
    "beside the password": "",
}


class Vault(Server):
    """Takes each code once, and those of the next period too."""

    def __init__(self, later_page, secret=SECRET):
        super().__init__()
        self.later_page, self.totp = later_page, read_totp(secret)
        self.sessions, self.used, self.codes, self.ids = set(), -1, [], count()

    def answer(self, asked):
        if asked.path == "/password" and asked.form.get("pw") != PASSWORD:
            return redirect("/door")
        if asked.path == "/password" and self.later_page:
            return redirect("/second")
        if asked.method == "POST":
            return self.judge(asked.form.get("code") or "".join(json.loads(asked.body)["code"]))
        if asked.path == "/second":
            return self.later_page
        if self.sessions & set(asked.headers.get("cookie", "").split("; ")):
            return "<h1>Inside</h1><button onclick=done()>Go</button>"
        return DOOR.format(ONE_BOX * (not self.later_page))

    def judge(self, code):
        now = self.totp.step_at(time.time())
        self.codes.append(code)
        for step in (now - 1, now, now + 1):
            if step > self.used and code == self.totp.code(step):
                self.used = step
                self.sessions.add(cookie := f"sid={next(self.ids)}")
                return redirect("/", **{"Set-Cookie": cookie})
        return redirect("/second" if self.later_page else "/door")


@pytest.fixture(autouse=True)
def _secrets(monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)
    monkeypatch.setenv("RLBDD_TOTP_SECRET", SECRET)


@pytest.mark.parametrize(
    ("at", "algorithm", "size"), [(0, "SHA1", 20), (1, "SHA256", 32), (2, "SHA512", 64)]
)
def test_the_codes_are_those_of_the_standard(at, algorithm, size):
    key = base64.b32encode((b"1234567890" * 7)[:size]).decode().rstrip("=")
    totp = read_totp(f"otpauth://totp/Shop:ada?secret={key}&digits=8&algorithm={algorithm}")
    assert {time: totp.code(totp.step_at(time)) for time in RFC_6238} == {
        time: codes[at] for time, codes in RFC_6238.items()
    }


@pytest.mark.parametrize(
    "pasted",
    ["123456", "JBSWY3DP1HPK3PXP", "otpauth://hotp/a?secret=JBSWY3DPEHPK3PXP", "otpauth://totp/a"],
)
def test_what_is_no_secret_is_refused_without_being_quoted(pasted):
    with pytest.raises(UsageError, match="RLBDD_TOTP_SECRET cannot be read") as refusal:
        read_totp(pasted)
    assert pasted not in str(refusal.value)


def test_the_secret_is_hidden_however_it_is_spelt(monkeypatch):
    monkeypatch.setenv("RLBDD_TOTP_SECRET", "otpauth://totp/a?secret=JBSWY3DPEHPK3PXP&period=60")
    assert Access().hide(f"{SECRET} or JBSWY3DPEHPK3PXP") == "******** or ********"


@pytest.mark.parametrize(
    "page",
    [pytest.param(it, marks=[pytest.mark.extended] * (it != "one box")) for it in LATER_PAGES],
)
def test_one_code_serves_for_as_long_as_its_session_lasts(page, browser, serve):
    site = serve(LATER_PAGES[page], Vault)
    entrance = maze_of(browser, site.url, user=USER, guards={"read_only": True}).entrance
    assert all(entrance.enter(None).shows("Inside") for _ in range(2))
    assert len(site.codes) == 1
    site.sessions.clear()
    assert entrance.enter(None).shows("Inside")
    assert len(site.codes) == 2


@pytest.mark.parametrize("page", ["boxes that send themselves", "beside the password"])
def test_a_code_that_another_process_has_used_is_followed_by_the_next(page, chrome, serve):
    site = serve(LATER_PAGES[page], Vault)
    site.used = site.totp.step_at(time.time())
    assert maze_of(chrome, site.url, user=USER).entrance.enter(None).shows("Inside")


def test_a_wrong_secret_is_given_up_after_four_codes(chrome, serve, monkeypatch):
    monkeypatch.setenv("RLBDD_TOTP_SECRET", "otpauth://totp/a?secret=AAAABBBBCCCCDDDD&period=1")
    site = serve(LATER_PAGES["one box"], Vault)
    for _ in range(2):
        with pytest.raises(UsageError, match=r"refused the one-time code.*RLBDD_TOTP_SECRET"):
            maze_of(chrome, site.url, user=USER).entrance.enter(None)
    assert len(site.codes) == 4


def test_without_a_secret_only_a_scenario_that_types_the_code_goes_on(chrome, serve, monkeypatch):
    monkeypatch.delenv("RLBDD_TOTP_SECRET")
    site = serve(
        LATER_PAGES["one box"].replace("name=code", "name=code autocomplete=one-time-code"), Vault
    )
    with pytest.raises(UsageError, match="set RLBDD_TOTP_SECRET"):
        maze_of(chrome, site.url, user=USER).entrance.enter(None)
    player = Player(Session(chrome), site.url, 1)
    for path in ("/orders", "/second?again"):  # the sign-in form, and the code's
        player.play(*read(f'I am signed in as "{USER}"'))
        with pytest.raises(StepFailed, match="set RLBDD_TOTP_SECRET"):
            player.play(*read(f'I am on "{path}"'))
    code = site.totp.code(site.totp.step_at(time.time()))
    for step in (
        f'I fill in "Bestätigungscode" with "{code}"',
        'I press "Weiter"',
        'I see "Inside"',
    ):
        player.play(*read(step))


def test_without_a_secret_a_visit_leaves_what_only_looks_like_a_code(chrome, serve, monkeypatch):
    monkeypatch.delenv("RLBDD_TOTP_SECRET")
    chrome.access = Access(password=PASSWORD)
    gift = "<label>One-time code of a gift card <input></label>"
    pages = {"/password": f"<h1>Home</h1>{gift}", "/orders": f"<h1>Orders</h1>{gift}"}
    player = Player(session := Session(chrome), serve({"/": DOOR.format(""), **pages}).url, 1)
    for step in (f'I am signed in as "{USER}"', 'I am on "/orders"', 'I do not see "Home"'):
        player.play(*read(step))
    assert session.page.shows("Orders")


@pytest.mark.parametrize(
    ("box", "rest"),
    [
        ("<label>Promo code <input name=promo></label>", "<a href=/out>Log out</a>"),
        ("<input name=room maxlength=6>", "<a href=/talks>Talks</a>" * 12),
        ("<label>One-time donation <input></label>", ""),
    ],
    ids=["a way out", "a full page", "a donation"],
)
def test_no_code_is_typed_into_the_site_itself(box, rest, chrome, serve):
    home = f"<h1>Inside</h1><form method=post action=/use>{box}<button>Apply</button></form>{rest}"
    site = serve({"/": DOOR.format(""), "/password": home, "/use": home})
    page = maze_of(chrome, site.url, user=USER).entrance.enter(None)
    assert [each.value for each in page.fields] == [""]
    assert "/use" not in site.paths()


class VaultWithAPublicHome(Vault):
    def answer(self, asked):
        answer = super().answer(asked)
        if asked.path != "/":
            return answer
        shown = answer if "Inside" in answer else "<a href=/login>Log in</a>"
        return f"{shown}<a href=/help>Login help</a>"


def test_a_session_that_has_ended_is_noticed_on_a_public_page(chrome, serve):
    site = serve(LATER_PAGES["one box"], VaultWithAPublicHome)
    entrance = maze_of(chrome, f"{site.url}/login", user=USER).entrance
    assert all(entrance.enter(None).shows("Inside") for _ in range(2))
    assert len(site.codes) == 1
    site.sessions.clear()
    assert entrance.enter(None).shows("Inside")
