"""`I find` brings a record of a long list onto the page."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.phrases import Visit, phrase, read
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.actions import Action
from rlbdd.browser.finding import _way_to
from rlbdd.browser.session import Session
from tests.exploring import explore, maze_of, scenarios
from tests.pages import seeded

NAMES = ["Ines Holm-Berg", *(f"Member {n}" for n in range(1, 34)), "Ines Holm", "Omar Reyes"]


def row(name):
    press = "done()" if name == "Ines Holm" else "fetch('/wrong', {method: 'POST'})"
    return f'<tr><td>{name}<td><button onclick="{press}">Invite</button>'


def table(names):
    return f"<h1>Members</h1><table><tr><th>Name<th>{''.join(map(row, names))}</table>"


def paged(pager, search="", matches=lambda name, query: True):
    def answer(asked):
        at, query = int(asked.query.get("p", 1)), asked.query.get("q", "")
        names = [each for each in NAMES if not query or matches(each, query)]
        return search + table(names[at * 10 - 10 : at * 10]) + pager(at, at * 10 < len(names))

    return answer


def numbers(at, _):
    links = (f"<b>{n}</b>" if n == at else f"<a href=?p={n}>{n}</a>" for n in range(1, 5))
    return f"<p>{' '.join(links)}"


def in_german(at, has_more):
    return f"<a rel=next href=?p={at + 1}>Weiter</a>" * has_more


def virtual(names):
    return f"""<h1>Members</h1><div id=pane style="height:300px;overflow:auto">
    <div id=list style="position:relative;height:{len(names) * 30}px"></div></div><script>
    const names = {names!r};
    const row = (n) => `<div style="position:absolute;top:${{n * 30}}px"><span>${{names[n]}}</span>
      <button onclick="names[${{n}}] === 'Ines Holm' && done()">Invite</button></div>`;
    (pane.onscroll = () => {{
      const shown = [...Array(11).keys()].map((n) => Math.floor(pane.scrollTop / 30) + n);
      list.innerHTML = shown.filter((n) => names[n]).map(row).join("");
    }})();</script>"""


def growing(markup, script):
    """The script may call `show`."""
    return f"""{table(NAMES[:10])}{markup}<script>
    let shown = 10;
    const rows = {[row(each) for each in NAMES]!r};
    const show = (some) => (document.querySelector("tbody").innerHTML = some.join(""));
    {script}</script>"""


def in_place(bar):
    """`bar` draws the pager for the page `at`, and its buttons call `turn`."""
    turn = f"at = to; show(rows.slice(at * 10, at * 10 + 10)); bar.innerHTML = {bar}"
    return growing("<div id=bar></div>", f"let at; function turn(to) {{ {turn} }} turn(0)")


COUNTED = """`<button onclick=turn(at-1) ${at ? "" : "disabled"}>Zurück</button>
  Seite ${at + 1} von 4 <button onclick=turn(at+1)>Weiter</button>`"""
NUMBERED = """[0, 1, 2, 3].map((n) =>
  `<button class=${n === at ? "blue" : "grey"} onclick=turn(${n})>${n + 1}</button>`).join("")"""
SEARCH = "<form><input name=q aria-label=Suche></form>"
FILTER = "q.oninput = () => setTimeout(() => show(rows.filter((it) => it.includes(q.value))), 700)"
MORE = "show(rows.slice(0, shown += 10))"
AT_THE_END = "scrollY + innerHeight > document.body.offsetHeight - 50"
SHUFFLED = [f"Member {n * 37 % 80}" for n in range(80)]
WORDS = ["".join(each) for each in product("ADKMZ", *["aeiou"] * 4)]
# Each with the moves that it takes.
LISTS = {
    "numbered pages": (paged(numbers), 3),
    "pages in another language": (paged(in_german), 3),
    "pages by their address": (paged(lambda at, _: f"<a href=?p={at + 1}>Suivant</a>"), 3),
    "buttons by a counter": (in_place(COUNTED), 3),
    "numbered buttons": (in_place(NUMBERED), 3),
    "a filter in another language": (
        growing("", FILTER).replace("<table>", "<input id=q placeholder=Chercher><table>", 1),
        1,
    ),
    "a search": (paged(in_german, SEARCH, lambda name, query: query in name), 2),
    "a search of surnames": (paged(in_german, SEARCH, lambda name, it: name.endswith(f" {it}")), 4),
    "a search of another column": (paged(in_german, SEARCH, lambda *_: False), 8),
    "a late filter": (growing("<input type=search id=q>", FILTER), 1),
    "more on request": (growing(f'<button onclick="{MORE}">Load more</button>', ""), 3),
    "more on scrolling": (
        growing("<style>td { height: 100px }</style>", f"onscroll = () => {AT_THE_END} && {MORE}"),
        3,
    ),
    "virtual": (virtual([*SHUFFLED[:60], "Ines Holm", *SHUFFLED[60:]]), 6),
    "virtual and sorted": (virtual(sorted([*WORDS, "Ines Holm"])), 7),
}


def player_on(browser, serve, kind):
    player = Player(Session(browser), serve({"/": LISTS[kind][0]}).url, patience=0)
    player.play(Visit("/"))
    return player


@pytest.mark.parametrize("kind", LISTS)
def test_the_record_is_found_and_each_move_is_counted(kind, browser, serve):
    player = player_on(browser, serve, kind)
    for line in ('I find "Ines Holm"', 'I press "Invite" in the row "Ines Holm"', 'I see "Done!"'):
        player.play(*read(line))
    assert player.outcomes[0].cost == LISTS[kind][1]


def test_finding_adds_no_record_and_acts_on_no_selection(chrome, serve):
    write = "fetch('/wrong', {method: 'POST'})"
    page = f"""<input placeholder="Neu" onchange="{write}">{table(NAMES[:6])}
    <div>1 von 6 <button disabled>Vereinen</button><button onclick="{write}">Weg</button></div>"""
    site = serve({"/": page.replace("<td>", "<td><input type=checkbox checked>", 1)})
    player = Player(Session(chrome), site.url, patience=0)
    with pytest.raises(StepFailed, match='the list has no "Omar"'):
        player.play(Action("find", text="Omar"))
    assert site.methods() == {"GET"}


@pytest.mark.parametrize("kind", ["numbered pages", "a search"])
def test_a_longer_name_is_not_the_record(kind, chrome, serve):
    with pytest.raises(StepFailed, match='the list has no "Omar", only "Omar Reyes"'):
        player_on(chrome, serve, kind).play(Action("find", text="Omar"))


def test_an_explorer_takes_a_searchs_only_result_and_keeps_to_its_allowance(chrome, serve):
    session = Session(chrome)
    session.clear()
    session.open(serve({"/": LISTS["a search"][0]}).url)
    assert session.perform(Action("find", text="Reyes")).action.text == "Omar Reyes"
    session.open(serve({"/": LISTS["virtual"][0]}).url)
    outcome = session.perform(Action("find", text="Ines Holm"), allowance=3)
    assert (outcome.cost, outcome.error) == (
        3,
        '"Ines Holm" was not found in 3 moves: filter its list',
    )


@pytest.mark.parametrize("kind", ["pages in another language", "virtual"])
def test_exploring_finds_it_in_one_decision_and_touches_no_other(kind, chrome, serve):
    server = serve({"/": LISTS[kind][0]})
    maze = maze_of(chrome, server.url, 'Invite the member "Ines Holm"')
    (scenario,) = scenarios(maze, explore(maze, budget=12))
    steps = [phrase(each) for each in scenario.steps if isinstance(each, Action)]
    assert steps[:2] == ['I find "Ines Holm"', 'I press "Invite" in the row "Ines Holm"']
    assert "/wrong" not in server.paths()


@seeded()
@given(st.integers(0, 500), st.integers(0, 500), st.booleans())
def test_the_way_to_a_name_follows_the_order_of_the_rows(first, wanted, is_descending):
    shown = range(first, first + 8)[:: -1 if is_descending else 1]
    onward = (wanted > max(shown)) - (wanted < min(shown))
    rows = [("Open", f"AB-{n}") for n in shown]
    assert _way_to(f"AB-{wanted}", rows) == (-onward if is_descending else onward)
