"""A banner or a tour is dismissed if it comes, and is no required step."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.bdd.phrases import phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from tests.browser.widget_pages import NpmServer
from tests.exploring import explore, maze_of, scenarios, walk
from tests.servers import Answer
from tests.shop import PASSWORD, USER

GOAL = 'Subscribe with name "Tam Reed" and city "Leeds"'
FORM = """<h1>Newsletter</h1>
<form onsubmit="fetch('/join', {method: 'POST'}).then(done); return false">
<p><label>Name <input id=who required></label><p><label>City <input required></label>
<p><button>Subscribe</button></form>"""
SHOW = """<script>const show = (inside) => document.body.insertAdjacentHTML("beforeend",
  `<div class=veil style="position: fixed; inset: 0; background: #0008">
  <div style="margin: 20% 30%; background: white">${inside}</div></div>`);
const hide = (button) => button.closest(".veil").remove();
const consent = () => show(`<p>Wir verwenden Kekse. Mehr dazu <a href=/kekse>hier</a>.</p>
  ${window.others ?? ""}  <button onclick=hide(this)>Nur nötige</button>`);</script>"""
TIMES = {
    "at once": "consent()",
    "in the form": "addEventListener('input', () => setTimeout(consent, 50), {once: true})",
    "late": "who.disabled = true; setTimeout(() => consent(who.disabled = false), 900)",
    "never": "",
}
STEP = 'I dismiss "Wir verwenden Kekse" with "Nur nötige" whenever it appears'


def play(browser, url, *steps, patience=3):
    player = Player(session := Session(browser), url, patience)
    for step in steps:
        player.play(*read(step))
    return session.page


def test_a_scenario_passes_whenever_the_banner_comes(browser, serve):
    when = "in the form"
    site = serve({"/": lambda _: f"{FORM}{SHOW}<script>{TIMES[when]}</script>", "*": ""})
    maze = maze_of(browser, site.url, GOAL)
    (scenario,) = scenarios(maze, explore(maze))
    steps = list(map(phrase, scenario.steps))
    assert not scenario.unverified
    assert [each for each in steps if "press" in each or "dismiss" in each] == [
        STEP,
        'I press "Subscribe"',
    ]
    for when in TIMES:
        assert play(browser, site.url, *steps).shows("Done!"), when


@pytest.mark.extended
def test_the_control_is_found_that_does_nothing_else(chrome, serve):
    others = """<button onclick="location = '/mehr'">Mehr</button>
    <button onclick="fetch('/abo', {method: 'POST'}); hide(this)">Abonnieren</button>"""
    site = serve({"*": f"{FORM}{SHOW}<script>window.others = `{others}`; consent()</script>"})
    entrance = maze_of(chrome, site.url).entrance
    assert all(entrance.enter(None).fields for _ in range(3))
    assert list(map(phrase, entrance.dismissals.steps)) == [STEP]
    assert site.paths().count("/abo") == 1


def test_replay_dismisses_only_what_the_scenario_names(chrome, serve):
    others = """<button onclick=consent()>Settings</button><script>
    who.oninput = () => show("<p>Wir verwenden Kekse nicht<p><button onclick=hide(this)>Nur nötige")
    </script>"""
    url = serve({"/": FORM + SHOW + others, "/now": FORM + SHOW + "<script>consent()</script>"}).url
    assert play(chrome, url, STEP, 'I press "Settings"', 'I see "Mehr dazu"').shows("Kekse")
    assert play(chrome, url, STEP, 'I fill in "Name" with "Tam"').shows("Kekse nicht")
    with pytest.raises(StepFailed, match='add `I dismiss "Wir verwenden Kekse" with'):
        play(chrome, url, 'I am on "/now"', 'I press "Subscribe"', patience=0)


@pytest.mark.parametrize(
    ("goal", "page", "pressed"),
    [
        (
            "Archive the list",
            """<button onclick="show('Sure? <button onclick=hide(this)>No</button>'
            + '<button onclick=done()>OK</button>')">Archive</button>""",
            ["Archive", "OK"],
        ),
        (
            "Accept the invitation",
            """<a href=/>Home</a><script>show(`An invitation from Bo
            <button onclick=hide(this)>Later</button><button onclick=done()>Accept`)</script>""",
            ["Accept"],
        ),
    ],
    ids=["a confirmation", "the goal's own"],
)
def test_a_dialog_that_is_a_part_of_the_deed_stays_a_step(goal, page, pressed, chrome, serve):
    maze = maze_of(chrome, serve({"/": SHOW + page}).url, goal)
    route = explore(maze).successes.shortest_first()[0].route
    assert [each.element.name for each in route][-len(pressed) :] == pressed
    assert not maze.entrance.dismissals.steps


def test_only_an_accepted_write_is_taken_for_the_banner_s(chrome, serve):
    page = """<script>consent();
    onclick = async () => {
      for (const path of ["/consent", "/save"]) await fetch(path, {method: "POST"});
      alert("Not saved");
    }</script>"""
    site = serve({"/": FORM + SHOW + page, "/consent": "", "/save": Answer(status=500)})
    (session := Session(chrome)).open(site.url)
    session.overlays.allow(*read(STEP))
    happened = session.happenings()
    assert [it.in_words for it in happened.requests if it.writes] == ["POST /save answered 500"]
    assert happened.dialogs == ("Not saved",)


def test_a_late_write_stays_the_step_s_and_the_banner_s_is_listed(chrome, serve):
    page = """<script>const post = (path, body) => fetch(path, {method: "POST", body});
    who.oninput = () => document.querySelector(".veil") ?? consent();
    onclick = ({target}) => target.isConnected || post("/save", who.value) && post("/consent");
    </script>"""
    maze = maze_of(chrome, serve({"/": FORM + SHOW + page, "*": ""}).url, GOAL)
    walk(maze, 'I fill in "Name" with "Tam Reed"')
    assert {it.operation for it in maze.walk.outcomes[0].writes} == {"/save"}
    said = '"Nur nötige" to dismiss "Wir verwenden Kekse" (POST /consent)'
    assert said in maze.steward.changes.made


def test_a_question_that_a_link_leads_to_is_not_answered(chrome, serve):
    question = """<a href=/>Home</a><script>show(`Abschreiben?
    <button onclick="fetch('/write-off', {method: 'POST'}); hide(this)">Ja</button>`)</script>"""
    site = serve({"/": "<a href=/debt>Debt</a>", "*": SHOW + question})
    walk(maze := maze_of(chrome, site.url), 'I follow "Debt"')
    assert [each.name for each in maze.view.page.elements] == ["Ja"]
    assert site.methods() == {"GET"} and not maze.entrance.dismissals.steps


@pytest.mark.extended
def test_a_bar_is_dismissed_once_it_covers_what_is_needed(chrome, serve):
    bar = """<button style="position: absolute; bottom: 9px" onclick=done()>Finish</button>
    <div style="position: fixed; inset: auto 0 0; height: 90px; background: grey">
    Nous utilisons des témoins <button onclick=parentNode.remove()>Entendu</button></div>
    <a href=/a>A</a> <a href=/b>B</a> <a href=/c>C</a>"""
    url = serve({"*": bar}).url
    maze = maze_of(chrome, url)
    assert maze.entrance.enter(None).shows("témoins")
    assert explore(maze, budget=3).successes.shortest_first()
    assert [each.overlay for each in maze.entrance.dismissals.steps] == [
        "Nous utilisons des témoins"
    ]


def test_signing_in_gets_past_a_banner_and_exploring_past_the_tour(chrome, serve, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)
    door = """<form method=post action=/in><input name=login><input type=password name=pw>
    <button>Sign in</button></form><script>consent()</script>"""
    tour = """<button onclick=done()>Finish</button><script>
    const stage = (n) => show(`<h2>Tipp ${n}</h2>
      <button onclick="hide(this); ${n} < 2 && stage(2)">Weiter`);
    stage(1)</script>"""
    site = serve({"/": SHOW + door, "/in": SHOW + tour, "*": ""})
    maze = maze_of(chrome, site.url, user=USER)
    assert [each.name for each in maze.entrance.enter(None).elements] == ["Finish"]
    titles = [each.overlay for each in maze.entrance.dismissals.steps]
    assert titles == ["Wir verwenden Kekse", "Tipp 1", "Tipp 2"]
    assert play(chrome, site.url, f'I am signed in as "{USER}"').shows("Tipp 1")


@pytest.mark.parametrize(
    ("when", "button"),
    [("at once", "Subscribe"), pytest.param("in the form", "Sign up", marks=pytest.mark.extended)],
)
def test_healing_adds_the_step_for_a_new_banner(
    when, button, browser, serve, tmp_path, monkeypatch
):
    monkeypatch.setattr(browser, "timeout", 1)
    old = """Feature: News
  Scenario: Subscribe
    Given I am on "/"
    When I fill in "Name" with "Tam"
    And I fill in "City" with "Leeds"
    And I press "Subscribe"
    Then I see "Done!"
"""
    (path := tmp_path / "news.feature").write_text(old, encoding="utf-8")
    site = serve({"*": f"{FORM.replace('Subscribe', button)}{SHOW}<script>{TIMES[when]}</script>"})
    stage = HealingSite(Session(browser), Site("web", site.url), 40)
    healing = FileHealing(stage, PastRepairs(), *read_features([path]))
    assert [healing.results[number].status for number in healing] == ["healed"]
    new = old.replace("Given", f"Given {STEP}\n    Given").replace('"Subscribe"', f'"{button}"')
    assert healing.file.text == new


def test_a_banner_in_a_frame_of_another_origin_is_dismissed(browser, serve):
    other = serve(
        {"/": "<p>Privacy<p><button onclick=\"top.postMessage(1, '*')\">Fine"}, host="localhost"
    )
    banner = f"""<iframe id=cmp src={other.url} style="position: fixed; inset: 0; width: 100%;
    height: 100%"></iframe><script>onmessage = () => cmp.remove()</script>"""
    entrance = maze_of(browser, serve({"/": FORM + banner}).url).entrance
    assert entrance.enter(None).fields
    assert list(map(phrase, entrance.dismissals.steps)) == [
        'I dismiss "Privacy" with "Fine" whenever it appears'
    ]


@pytest.mark.extended
def test_a_timer_that_ends_during_a_press_is_not_taken_for_its_answer(chrome, serve):
    page = """<button onclick="fetch('/slow?ms=1200')">Wait</button>
    <button onclick=done()>Finish</button>
    <script>setTimeout(consent, 1000)</script>"""
    url = serve({"/": SHOW + page}).url
    assert play(chrome, url, STEP, 'I press "Wait"', 'I press "Finish"').shows("Done!")


COOKIE_CONSENT = """<link rel=stylesheet
  href=/node_modules/vanilla-cookieconsent/dist/cookieconsent.css>
<script src=/node_modules/vanilla-cookieconsent/dist/cookieconsent.umd.js></script><script>
const come = () => CookieConsent.run({hideFromBots: false, disablePageInteraction: true,
  categories: {necessary: {readOnly: true}, analytics: {}},
  language: {default: "de", translations: {de: {
    consentModal: {title: "Kekse", description: "Wir nutzen sie.", acceptAllBtn: "Alle annehmen",
      acceptNecessaryBtn: "Ablehnen", showPreferencesBtn: "Einstellungen"},
    preferencesModal: {title: "Auswahl", savePreferencesBtn: "Speichern", sections: []}}}}});
</script>"""
TOUR = """<link rel=stylesheet href=/node_modules/driver.js/dist/driver.css>
<script src=/node_modules/driver.js/dist/driver.js.iife.js></script><script>
const come = () => driver.js.driver({showProgress: true, allowClose: true, steps: [
  {element: "#who", popover: {title: "Welcome", description: "Your name goes here."}},
  {element: "button", popover: {title: "At last", description: "Press this to subscribe."}},
]}).drive();</script>"""
WIDGETS = {
    "cookieconsent": COOKIE_CONSENT,
    "cookieconsent that covers nothing": COOKIE_CONSENT.replace(
        "Interaction: true", "Interaction: false"
    ),
    "driver": TOUR,
    "driver that cannot be closed": TOUR.replace("allowClose: true", "allowClose: false"),
}


@pytest.mark.extended
@pytest.mark.parametrize("widget", WIDGETS)
def test_a_real_banner_or_tour_is_no_required_step(widget, browser, serve):
    def page(_):
        return f"{FORM}{WIDGETS[widget]}<script>{TIMES[when].replace('consent', 'come')}</script>"

    when, site = "at once", serve({"/": page, "/join": ""}, NpmServer)
    maze = maze_of(browser, site.url, GOAL)
    (scenario,) = scenarios(maze, explore(maze))
    steps = list(map(phrase, scenario.steps))
    assert "dismiss" in steps[0] and not scenario.unverified
    for when in TIMES:
        assert play(browser, site.url, *steps).shows("Done!"), when
