"""`rlbdd record`, from its window to a scenario that passes."""

import gzip
import signal
import subprocess

import pytest

from rlbdd.bdd.files import read_features
from tests.commands import Command, behave, read_json, rlbdd
from tests.office import Office
from tests.run.test_after import after, replayed
from tests.run.test_keeping import feature, fetching
from tests.servers import Answer, redirect
from tests.shop import PASSWORD, USER, Shop

pytestmark = pytest.mark.browser


@pytest.fixture
def office(serve):
    return serve(kind=Office)


@pytest.fixture
def record(person, tmp_path):
    """Gives the finished command. `deed` is done once the window has been handed over."""

    def run(site, deed, *flags, ending="Enter"):
        settings = ("mlflow.enabled=false", f"browser.arguments=['{person.flag}']")
        arguments = ("record", site.url, "--out", "out", *flags, *settings)
        command, said = Command(tmp_path, *arguments, stdin=subprocess.PIPE), ""
        try:
            while "in the window." not in said and (line := command.process.stdout.readline()):
                said += line
            assert "in the window." in said, said + command.process.stderr.read()
            deed()
            if ending == "Enter":
                command.process.stdin.write("\n")
            elif ending == "Ctrl-C":
                command.process.send_signal(signal.SIGINT)
            else:
                person.hits("ctrl+shift+w")
            command.finish()
        finally:
            command.process.kill()
        command.out = said + command.out
        print(command.out, command.err)
        assert command.leaves_nothing_running()
        return command

    return run


def lines_of(folder):
    (file,) = read_features([folder / "out"])
    (scenario,) = file.scenarios
    return [each.text for each in scenario.steps]


def test_a_deed_with_no_sentence_is_shrunk_asserted_and_remembered(
    person, record, office, tmp_path
):
    def deed():
        person.clicks("Invoices").clicks("Settings").clicks("Contacts").clicks("New contact")
        person.clicks("css=[name=Name]").types("Carol Diaz\t555 0142\n").sees("Contact saved")
        person.clicks("Invoices")

    done = record(office, deed, "--memory", "memory", ending="close")
    assert (done.status, office.writes) == (0, ["/contacts"] * 3)
    assert lines_of(tmp_path)[:3] == [
        'I am on "/"',
        'I follow "Contacts"',
        'I follow "New contact"',
    ]
    assert "Scenario: Create a contact" in feature(tmp_path)
    assert "@unverified" not in feature(tmp_path)
    assert 'I follow "Settings"' in (tmp_path / "out" / "recorded" / "steps.feature").read_text()
    assert b"/contacts/new" in gzip.decompress((tmp_path / "memory/site-map.json.gz").read_bytes())
    assert read_json(tmp_path / "out")["changes"][0]["times"] == 3
    office.reset()
    assert replayed(tmp_path, office) == 0
    office.reset()
    office.faults.add("drops values")
    assert replayed(tmp_path, office) == 1


@pytest.mark.extended
@pytest.mark.parametrize(
    ("place", "control", "write", "proof"),
    [
        ("Contacts", "/contacts/2/x", "/contacts/2/x", 'I see no row with "Bob Ray"'),
        ("Invoices", "/invoices/2/pay", "/invoices/2/pay", 'I see a row with "Acme" and "Paid"'),
    ],
)
def test_a_deed_that_works_once_is_not_sent_again(
    place, control, write, proof, person, record, office, tmp_path
):
    def deed():
        person.clicks("Settings").clicks(place).clicks(f'css=[action="{control}"] button')

    done = record(office, deed, ending="Ctrl-C")
    assert (done.status, office.writes) == (0, [write])
    assert not read_json(tmp_path / "out")["interrupted"]
    assert proof in lines_of(tmp_path)
    assert "@once" in feature(tmp_path)
    assert "Settings" not in feature(tmp_path)
    office.reset()
    assert behave(tmp_path / "out", office.url).status == 0


@pytest.mark.extended
def test_signing_in_becomes_the_background_and_no_password_is_kept(
    person, record, serve, monkeypatch, tmp_path
):
    monkeypatch.delenv("RLBDD_PASSWORD", raising=False)
    shop, wrong = serve(kind=Shop), "Other5ecret99"

    def deed():
        for password in (wrong, PASSWORD):
            person.clicks("css=[name=email]").types(f"{USER}\t{password}\n").pauses()
        person.clicks("Products").clicks('css=[action$="Teapot"] button').clicks("Basket")
        person.clicks("css=[name=city]").types("Leeds").clicks("Place order").sees("Thanks")
        person.clicks("Log out")

    reset = ("--reset", fetching(f"{shop.url}/reset"))
    done = record(shop, deed, *reset, "--memory", "memory")
    assert done.status == 0
    assert lines_of(tmp_path)[0] == f'I am signed in as "{USER}"'
    assert 'I see "Your order has been placed"' in lines_of(tmp_path)
    assert not {"Log", "@unverified"} & set(feature(tmp_path).replace('"', " ").split())
    files = [each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()]
    files.append(gzip.decompress((tmp_path / "memory/site-map.json.gz").read_bytes()))
    for content in (*files, (done.out + done.err).encode()):
        assert b"w0rd" not in content
        assert wrong.encode() not in content
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)
    assert replayed(tmp_path, shop) == 0


@pytest.mark.extended
def test_the_agent_hands_over_where_it_has_got_to(person, record, serve, tmp_path):
    notes = []

    def form(error=""):
        return f"""<h1>New note</h1>{error}<form method=post action=/notes><label>Title <input
        name=title required></label> <label>Secret word <input name=word required></label>
        <button>Create</button></form>"""

    def create(asked):
        if asked.form.get("word") != "sesame":
            return Answer(form("<p class=error>The note could not be saved</p>"), 422)
        return notes.append(asked.form["title"]) or redirect("/")

    def listed(_):
        rows = "".join(f"<tr><td>{each}<td>Saved" for each in notes)
        return f"<h1>Notes</h1><a href=/new>New note</a><table>{rows}</table>"

    def deed():
        person.clicks("css=[name=word]").hits("ctrl+a").types("sesame\n").sees("Notes")

    site, goal = (
        serve({"/": listed, "/new": form(), "/notes": create}),
        'Create the note "Shopping"',
    )
    done = record(site, deed, "--goal", goal, "--budget", 12, "agent=heuristic")
    assert "The agent came as far as /new." in done.out
    assert (done.status, notes) == (0, ["Shopping"] * 3)
    assert f"Scenario: {goal}" in feature(tmp_path)
    assert feature(tmp_path).partition("Scenario")[2].count("Secret word") == 1
    assert replayed(tmp_path, site) == 0


@pytest.mark.extended
def test_a_recording_begins_after_its_set_up(person, record, office, tmp_path):
    earlier = office.data
    deed = lambda: person.clicks('css=[action="/contacts/4/x"] button')  # noqa: E731
    assert record(office, deed, *after(tmp_path)).status == 0
    assert 'I press "Delete" in the row "Carol Diaz {unique}"' in lines_of(tmp_path)
    assert not {"@once", "@unverified"} & set(feature(tmp_path).split())
    assert (len(office.writes), office.data) == (6, earlier)
    assert replayed(tmp_path, office) == 0


@pytest.mark.extended
def test_a_mended_form_is_sent_once_and_a_taken_name_is_made_new(person, record, serve, tmp_path):
    codes = ["Old"]

    def form(error="", code=""):
        return f"""<h1>New voucher</h1><form method=post action=/vouchers><p><label>Name
        <input name=code value="{code}"></label>{error}</p><button>Create</button></form>"""

    def create(asked):
        if (code := asked.form["code"]) in codes:
            return form("<span class=error>That name is taken</span>", code)
        return codes.append(code) or redirect("/list")

    def listed(_):
        return "<h1>Vouchers</h1><a href=/>New</a><ul>" + "".join(f"<li>{it}" for it in codes)

    site = serve({"/": form(), "/vouchers": create, "/list": listed})

    def deed():
        person.clicks("css=input").types("Old\n").sees("That name is taken")
        person.clicks("css=input").hits("ctrl+a").types("Spring\n").sees("Vouchers")

    assert record(site, deed).status == 0
    assert lines_of(tmp_path)[1:3] == ['I fill in "Name" with "Spring{unique}"', 'I press "Create"']
    assert len(codes) == 4
    assert replayed(tmp_path, site) == 0


@pytest.mark.extended
def test_a_recording_that_cannot_be_replayed_is_kept(person, record, office, tmp_path):
    def deed():
        person.clicks("Contacts").clicks("New contact").clicks("css=[name=Name]")
        person.types("Carol Diaz\n").sees("Contact saved")
        person.pauses(0.5)
        office.stop()

    done = record(office, deed, "episode.outage=0")
    office.start()
    assert "@unverified" in done.err
    assert 'I fill in "Name" with "Carol Diaz"' in lines_of(tmp_path)


@pytest.mark.extended
def test_a_window_that_is_only_closed_gives_no_scenario(record, office, tmp_path):
    done = record(office, lambda: None, ending="close")
    assert (done.status, "Nothing was recorded" in done.err) == (1, True)
    assert not list(tmp_path.rglob("*.feature"))


@pytest.mark.parametrize(
    ("setting", "complaint"), [("seed=1", "there is no screen"), ("browser=firefox", "Only Chrome")]
)
def test_it_needs_chrome_and_a_screen(setting, complaint, monkeypatch, tmp_path):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    done = rlbdd(tmp_path, "record", "http://127.0.0.1:9", "--out", "out", setting)
    assert (done.status, complaint in done.err) == (2, True)
