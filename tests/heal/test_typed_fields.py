"""Steps that fill a field, after it has become a grid's cell or a row of boxes."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site

SAVE = """<p id=out role=status></p><script>const save = (what) =>
fetch("/save", {method: "POST", body: what}).then(() => (out.textContent = "Saved"))</script>"""
GRID = """<table id=grid><tr><th>Product<th>{}<tr><td>Mug<td>4<tr><td>{}<td>9</table><script>
grid.ondblclick = ({{ target: cell }}) => {{
  cell.innerHTML = "<input>";
  cell.firstChild.onblur = ({{ target }}) =>
    save(`${{cell.previousSibling.textContent}} ${{(cell.textContent = target.value)}}`);
}};
</script>"""
BOXES = f"""<form onsubmit="save([...this].map((it) => it.value).join('')); return false">
<label>Your code</label> {"<input maxlength=1 size=1>" * 4}<button>Send</button></form>"""
PRICE = 'I fill in "Price" in the row "Kettle" with "12"'


@pytest.mark.parametrize(
    ("steps", "html", "saved"),
    [
        (PRICE, GRID.format("Unit price", "Kettle"), "Kettle 12"),
        (PRICE, GRID.format("Stock", "Kettle"), None),
        (PRICE, GRID.format("Unit price", "Steel Kettle"), None),
        ('I fill in "Code" with "4938"\nAnd I press "Send"', BOXES, "4938"),
    ],
    ids=["column", "no column", "no row", "to boxes"],
)
def test_the_same_value_is_saved_or_none(steps, html, saved, chrome, serve, tmp_path, monkeypatch):
    monkeypatch.setattr(chrome, "timeout", 3 if saved else 0.5)
    writes = set()
    server = serve({"/": html + SAVE, "/save": lambda asked: writes.add(asked.body) or ""})
    path = tmp_path / "a.feature"
    path.write_text(f'Feature: A\nScenario: B\nGiven I am on "/"\nWhen {steps}\nThen I see "Saved"')
    stage = HealingSite(Session(chrome), Site("web", server.url), 30)
    list(FileHealing(stage, PastRepairs(), *read_features([path])))
    assert writes == ({saved} if saved else set())
