"""A download's name and text are captured, checked, and taken as evidence."""

import io
import zipfile

import pytest

from rlbdd.bdd.phrases import phrase
from rlbdd.bdd.player import StepFailed
from rlbdd.browser.access import Access
from rlbdd.browser.bidi_downloads import BidiDownloads
from rlbdd.browser.downloads import MOST_DOWNLOADED, TOO_LARGE, Download
from rlbdd.browser.guards import Guards
from rlbdd.browser.remote import Remote
from tests.browser.playing import play, played
from tests.exploring import explore, maze_of, scenarios, walk
from tests.servers import Answer, redirect

CSV = {"Content-Type": "text/csv"}


def file(name, text="month,total\nMay,12\n", **headers):
    return Answer(
        text, headers=CSV | {"Content-Disposition": f"attachment; filename={name}"} | headers
    )


HOME = """<a href="/sales">Link</a> <a href="/moved">Moved</a>
<a href="/plain" download="named.csv">Named</a> <a href="/sales" target="_blank">Tab</a>
<a href="data:text/csv,May%2C12" download="data.csv">Data</a>
<button onclick="location = '/sales'">Script</button>
<button onclick="window.open('/sales')">Popup</button>
<button onclick="frame.src = '/sales'">Frame</button><iframe id="frame" hidden></iframe>
<button onclick="save('blob.csv', 'May,12')">Blob</button>
<button onclick="save('picture.png', new Uint8Array([137, 80, 78, 71, 0, 0, 1]))">Picture</button>
<button onclick="save('large.csv', 'a'.repeat(LIMIT + 1))">Large</button>
<form method="post" action="/sales"><button>Post</button></form>
<script>function save(name, content) {
  const link = document.createElement("a");
  Object.assign(link, {href: URL.createObjectURL(new Blob([content])), download: name});
  setTimeout(() => link.dispatchEvent(new MouseEvent("click")));
}</script>""".replace("LIMIT", str(MOST_DOWNLOADED))
PAGES = {
    "/": HOME,
    "/sales": file("sales.csv"),
    "/moved": redirect("/sales"),
    "/plain": Answer("May,12", headers=CSV),
}


def test_each_way_to_download_belongs_to_its_step(new_browser, serve):
    site = serve(PAGES)
    maze = maze_of(new_browser, site.url, until="Never")
    new_browser.access = Access(site.url, headers={"X-Token": "abc123def"})
    links, buttons = "Link Moved Tab Named Data", "Script Popup Frame Post Blob Picture Large"
    walk(
        maze,
        *(f'I follow "{each}"' for each in links.split()),
        *(f'I press "{each}"' for each in buttons.split()),
    )
    got = [
        [(it.name, it.unread or it.contains("may,12")) for it in each.happenings.downloads]
        for each in maze.walk.outcomes
    ]
    names = ["sales.csv"] * 3 + ["named.csv", "data.csv"] + ["sales.csv"] * 4 + ["blob.csv"]
    odd = [[("picture.png", "is not text")], [("large.csv", TOO_LARGE)]]
    assert got == [[(name, True)] for name in names] + odd
    assert len(new_browser.windows.open) == 1
    bare = {each.path for each in site.asked if "x-token" not in each.headers} - {"/favicon.ico"}
    assert bare == ({"/plain"} if isinstance(new_browser, Remote) else set())  # see browsers.md


def test_a_large_file_that_breaks_off_is_not_whole(chrome, serve):
    cut_short = file("big.csv", **{"Content-Length": 2 * MOST_DOWNLOADED})
    player = played(chrome, serve(PAGES | {"/sales": cut_short}), 'I follow "Link"', patience=0)
    with pytest.raises(StepFailed, match="broke off"):
        play(player, 'I have downloaded "big.csv"')


def test_a_link_to_a_file_passes_the_guards(browser, serve):
    site = serve({"/": '<a href="/notes?_method=delete" download>Notes</a>', "*": file("a.csv")})
    browser.guards = Guards(site.url)
    player = played(browser, site, 'I follow "Notes"')
    assert [each.method for each in player.outcomes[0].happenings.blocked] == ["DELETE"]
    assert site.paths() == ["/"]


def test_the_checks_say_what_was_downloaded_instead(chrome, serve):
    player = played(chrome, serve(PAGES), patience=0)

    def fails(line, message):
        with pytest.raises(StepFailed, match=message):
            play(player, line)

    fails('I have downloaded "*"', "nothing has been downloaded")
    play(player, 'I follow "Link"', 'I press "Picture"')
    fails('the download contains "May"', '"picture.png", which is not text')
    fails('I have downloaded "sales"', 'but got "sales.csv" and "picture.png"')
    play(player, 'I have downloaded "s*.csv"', 'the download contains "MAY,12"')
    fails('the download contains "May,1"', 'which begins "month,total')
    assert not list(chrome._download_folder.iterdir())


def test_a_secret_in_a_download_is_hidden(chrome, serve):
    site = serve(PAGES | {"/sales": file("key.txt", "Your password: tulip-77-x")})
    chrome.access = Access(site.url, "ada", "tulip-77-x")
    player = played(chrome, site, 'I follow "Link"', 'the download contains "{password}"')
    assert "tulip" not in repr(player.outcomes[0].happenings.downloads)


def test_text_is_read_in_any_encoding_and_from_office_files():
    assert Download.of("a.csv", "Straße;Köln".encode("utf-16")).contains("Köln")
    assert Download.of("a.csv", b"") == Download("a.csv")
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(
            "xl/sharedStrings.xml", "<si><t>R&amp;</t><t>D</t></si><si><t>May</t></si>"
        )
        archive.writestr("xl/worksheets/sheet1.xml", '<c t="s" r="A1"><v>7</v></c><c><v>12</v></c>')
    assert Download.of("a.xlsx", content.getvalue()).text.split() == ["R&D", "May", "12"]
    assert Download.of("a.zip", b"PK\3\4broken").unread == "is not text"


@pytest.mark.parametrize(
    ("text", "there", "missing"),
    [
        ("Иванов,Not paid,-50,50.99", ["Иванов", "Not paid", "-50"], ["Иван", "Paid", "50"]),
        ("May,12,30,7\nJune,1,500,2", ["12", "May,12", "12,30", "500"], ["3", "May,1"]),
        ("item;price\nbolt;12,50", ["12,50", "bolt"], ["50", "12"]),
        ('7,"1,500"', ["7", "1,500"], ["500"]),
        ("No\tPaid", ["Paid"], []),
    ],
)
def test_a_text_must_stand_in_a_download_as_itself(text, there, missing):
    assert list(filter(Download("a.csv", text).contains, there + missing)) == there


@pytest.mark.parametrize(
    ("part", "markup", "words"),
    [
        ("xl/worksheets/s", '<c><f>B2*C2</f><v>30</v></c><c><f si="0"/><v>8</v></c>', "30 8"),
        ("word/document", '<w:t>a</w:t><w:tab/>b<w:br w:type="page"/>c', "a b c"),
        ("content", "a<text:tab/>b<text:s/>c<text:span>d</text:span>", "a b cd"),
    ],
)
def test_an_office_file_is_read_as_it_is_shown(part, markup, words):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr(f"{part}.xml", markup)
    assert Download.of("a", content.getvalue()).text.split() == words.split()


def test_late_files_are_deleted_from_a_local_profile(tmp_path):
    for name in ("rlbdd-download-1", "storage"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "late.csv").touch()
    BidiDownloads(None, str(tmp_path), is_local=True).delete_late_files()
    assert [each.name for each in tmp_path.iterdir()] == ["storage"]


REPORTS = """<h1>Reports</h1><a href="/stock">Download stock list</a>
<button onclick="location = '/sales'">Export sales</button>"""


@pytest.mark.parametrize("until", [{}, {"download": "sales-*.csv"}])
def test_a_download_is_a_goals_evidence(chrome, serve, until):
    sales = file("sales-2031-03-06.csv", "Made 2031-03-06\nmonth,total\nMay,12\n")
    site = serve({"/": REPORTS, "/stock": file("stock.csv", "item\nbolt"), "/sales": sales})
    maze = maze_of(chrome, site.url, "Download the sales report", until)
    assert not walk(maze, 'I follow "Download stock list"')
    findings = explore(maze, budget=10)
    (scenario,) = scenarios(maze, findings)
    assert list(map(phrase, scenario.steps))[1:4] == [
        'I press "Export sales"',
        'I have downloaded "sales-*.csv"',
        'the download contains "month,total"',
    ]
    assert not scenario.unverified and not findings.suspects.grouped()
