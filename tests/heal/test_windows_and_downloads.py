"""Healing steps that lead to a file, or through another window."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site
from tests.browser.test_downloads import file

DOWNLOAD = """When I press "Download sales"
Then I have downloaded "sales.csv"
And the download contains "month,total"
"""
CONNECT = """When I press "Connect"
And I press "Allow"
Then I see "Done!"
"""
READ = """When I follow "Terms"
Then I see "Small print"
When I close the window
And I press "Finish"
Then I see "Done!"
"""
LISTENS = "<script>onmessage = (event) => event.data === 1 && done()</script>"
STOCK = """<button onclick="location = '/stock'">Download stock</button>"""
PAGES = {
    "/sales": file("sales.csv"),
    "/stock": file("stock.csv", "item"),
    "/reports": f"""{STOCK}<button onclick="location = '/sales'">Download sales</button>""",
    "/terms": "Small print",
    "/consent": """<button onclick="window.close()">Deny</button>
      <button onclick="opener.postMessage(1); window.close()">Allow access</button>""",
}


@pytest.mark.parametrize(
    ("steps", "home", "new"),
    [
        (DOWNLOAD, f'{STOCK}<a href="/sales">Export CSV</a>', ['I follow "Export CSV"']),
        (DOWNLOAD, '<a href="/reports">Reports</a>', ['I follow "Reports"']),
        (
            CONNECT,
            f"""<button onclick="window.open('/consent')">Connect calendar</button>{LISTENS}""",
            ['I press "Connect calendar"', 'I press "Allow access"'],
        ),
        (
            READ.replace("I close the window", 'I switch to the window "Home"'),
            '<a href="/terms" target="_blank">Terms</a><button onclick=done()>Finish</button>',
            ["I switch to the opener"],
        ),
        (
            READ,
            '<a href="/terms" target="_blank">Our terms</a><button onclick=done()>Finish</button>',
            ['I follow "Our terms"'],
        ),
    ],
    ids=["renamed", "moved", "popup", "title", "tab"],
)
def test_the_new_way_is_found(chrome, serve, tmp_path, monkeypatch, steps, home, new):
    monkeypatch.setattr(chrome, "timeout", 1.5)
    site, path = serve(PAGES | {"/": home}), tmp_path / "a.feature"
    path.write_text(f'Feature: A\nScenario: B\nGiven I am on "/"\n{steps}')
    stage = HealingSite(Session(chrome), Site("web", site.url), 40)
    healing = FileHealing(stage, PastRepairs(), *read_features([path]))
    (result,) = [healing.results[number] for number in healing]
    assert (result.status, [each.new for each in result.changes]) == ("healed", new), result
