"""Steps for controls with no name, after a redesign has named or moved them."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site

ICON = '<button {}><svg width="16" height="16"></svg></button>'
FINDS = 'onclick="done()"'
SWITCH = "<input type=checkbox role=switch {}>"
REDESIGNS = {
    "it has got a name": (
        'press the button next to "Search"',
        f"<button>Help</button><input placeholder=Words><button {FINDS}>Search</button>",
        'press "Search"',
    ),
    "its neighbour has a new one": (
        'press the button next to "Search"',
        f"<p>Account {ICON.format('')}<p><input placeholder=Find>{ICON.format(FINDS)}",
        'press the button next to "Find"',
    ),
    "a checkbox has become a switch": (
        'check the checkbox in the row "Acme"',
        f"""<table><tr><td>{SWITCH.format("")}<td>Globex
        <tr><td>{SWITCH.format(FINDS)}<td>Acme</table>""",
        'check the switch in the row "Acme"',
    ),
    "an icon has become a word": (
        'press the icon "Delete"',
        f"<button>Edit</button><button {FINDS}>Remove</button>",
        'press "Remove"',
    ),
}


@pytest.mark.parametrize("redesign", REDESIGNS)
def test_the_step_is_healed(redesign, chrome, serve, tmp_path, monkeypatch):
    monkeypatch.setattr(chrome, "timeout", 1)
    old, html, new = REDESIGNS[redesign]
    path = tmp_path / "nameless.feature"
    path.write_text(f'Feature: F\nScenario: S\nGiven I am on "/"\nWhen I {old}\nThen I see "Done!"')
    stage = HealingSite(Session(chrome), Site("web", serve({"/": html}).url), 40)
    healing = FileHealing(stage, PastRepairs(), *read_features([path]))
    assert [healing.results[number].status for number in healing] == ["healed"]
    assert f"When I {new}\n" in healing.file.text
