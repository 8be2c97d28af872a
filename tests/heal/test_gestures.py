"""Drags, context menus and long lists after a redesign."""

import pytest

from rlbdd.bdd.files import read_features
from rlbdd.browser.session import Session
from rlbdd.heal.script import PastRepairs
from rlbdd.heal.suite import FileHealing
from rlbdd.heal.walker import HealingSite
from rlbdd.sites import Site

SAVE = """<p id=out role=status></p><script>const save = (what) =>
fetch("/save", {method: "POST", body: what}).then(() => (out.textContent = "Saved"))</script>"""
MENU = """<div id=menu role=menu hidden style="position:fixed;top:200px">
<button role=menuitem onclick="save(file)">Star</button></div>
<script>let file;
const show = (name) => { file = name; menu.hidden = false; return false }</script>"""
STAR_BY_MENU = 'I right-click "Plan"\nAnd I click "Star"'


def board(cards, columns):
    cards = "".join(f"<p draggable=true ondragstart='held = this'>{it}</p>" for it in cards)
    zones = "".join(
        f"""<section style="height:120px" ondragover="return false"
        ondrop="save(held.textContent + ' > {name}')"><h2>{name}</h2>{cards * (not at)}</section>"""
        for at, name in enumerate(columns)
    )
    return {"/": zones + SAVE}


def files(item, names=("Costs", "Plan")):
    return {"/": f"<ul>{''.join(item.format(it) for it in names)}</ul>{MENU}{SAVE}"}


WITH_BUTTON = "<li><a href=/{0}>{0}</a> <button onclick=\"show('{0}')\">More</button>"
WITH_MENU = "<li oncontextmenu=\"return show('{0}')\"><b>{0}</b> <i>text</i>"
ROW = "<li><b>{0}</b> <button onclick=\"save('{0}')\">Star</button>"
PAGED = {
    "/": files(ROW, ["Costs", "Staff"])["/"] + "<a rel=next href=/more>Weiter</a>",
    "/more": files(ROW, ["Notes", "Plan"])["/"],
}


@pytest.mark.parametrize(
    ("steps", "pages", "saved"),
    [
        ('I drag "Plan" onto "Archive"', board(["Plan"], ["Open", "Archived"]), "Plan > Archived"),
        ('I drag "Plan" onto "Done"', board(["Plan"], ["Open", "Not done", "Blocked"]), None),
        ('I drag "Plan" onto "Done"', board(["Plan B"], ["Open", "Done"]), None),
        (STAR_BY_MENU, files(WITH_BUTTON), "Plan"),
        (STAR_BY_MENU, files(WITH_MENU, ["Costs", "Plan B"]), None),
        ('I press "Star" in the row "Plan"', files(WITH_MENU), "Plan"),
        ('I press "Star" in the row "Plan"', PAGED, "Plan"),
    ],
    ids=["column", "no column", "no card", "to button", "no file", "to menu", "next page"],
)
def test_the_same_deed_is_done_or_none(steps, pages, saved, chrome, serve, tmp_path, monkeypatch):
    monkeypatch.setattr(chrome, "timeout", 0.5)
    writes = set()
    server = serve(pages | {"/save": lambda asked: writes.add(asked.body) or ""})
    path = tmp_path / "a.feature"
    path.write_text(f'Feature: A\nScenario: B\nGiven I am on "/"\nWhen {steps}\nThen I see "Saved"')
    stage = HealingSite(Session(chrome), Site("web", server.url), 30)
    list(FileHealing(stage, PastRepairs(), *read_features([path])))
    assert writes == ({saved} if saved else set())
