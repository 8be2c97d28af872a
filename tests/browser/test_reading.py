"""What controls are called, each rule with a scrap of HTML."""

import pytest

from rlbdd.bdd.phrases import phrase
from rlbdd.browser.actions import Action, Locator
from rlbdd.browser.locate import click_kind, locator_for
from rlbdd.browser.session import Session
from tests.servers import Answer

ROW = '<div style="display: grid; grid-template-columns: repeat(4, 1fr); height: 30px">'
NAMES = {
    'I follow "Issues"': '<a href="/i">Issues <span>3</span></a>',
    'I follow "Checking"': '<a href="/c" style="display: block"><div>Checking</div>2,375.81</a>',
    'I press "Basket"': "<button>Basket (2)</button>",
    'I press "Seat (2)"': "<button>Seat (1)</button><button>Seat (2)</button>",
    'I fill in "Due" with ""': "<dl><dt>Due</dt><dd><div><input></div></dd></dl>",
    'I fill in "Price" with ""': "<table><tr><th>Price<tr><td><input></table>",
    'I fill in "Payee" with ""': f"""<div>{ROW}<b>Date</b><b>Payee</b><b>Notes</b><b>Sum</b></div>
        <div>{ROW}<i></i><input><i></i><i></i></div></div></div>""",
    'I fill in "To" with ""': '<div role="combobox" aria-label="To"><input></div>',
    'I fill in "Phone" in the section "Agent" with ""': """<input aria-label="Phone">
        <form><div><div><div><h3>Agent</h3></div></div></div><input aria-label="Phone"></form>""",
    'I check "Gift wrap"': '<label>Other</label><button role="switch">Gift wrap</button>',
    'I press the control with test id "pin"': '<p data-testid="pin"><button style="height: 20px">',
    'I press "cut \ufffd"': "<button id=b></button><script>b.append('cut \\ud83d')</script>",
}


def read(chrome, serve, html):
    session = Session(chrome)
    session.clear()
    return session.open(serve({"/": html}).url)


@pytest.mark.parametrize("step", NAMES)
def test_the_last_control_is_called(step, chrome, serve):
    page = read(chrome, serve, NAMES[step])
    control = page.elements[-1]
    kind = "fill" if control.takes_value else click_kind(control)
    assert phrase(Action(kind, locator_for(page, kind, control))) == step


def test_a_toast_that_pauses_under_the_pointer_is_no_control(chrome, serve):
    page = read(chrome, serve, '<div onmouseenter="0"><p role="status">Kept</p></div>')
    assert ([notice.text for notice in page.notices], list(page.elements)) == (["Kept"], [])


def test_a_tooltip_in_a_cell_is_no_control(chrome, serve):
    assert not read(chrome, serve, '<table><tr><td><b onmouseenter="0">1 May</b></table>').elements


def test_a_spinner_alone_between_the_menus_is_waited_for(chrome, serve):
    # The end of a long animation is as unseen as the end of an import.
    html = """<nav><a href="/a">Start</a></nav><main><p class="animate-spin" id="wheel"></p></main>
        <script>wheel.animate({}, 1200).onfinish = () => (wheel.outerHTML = "Ready")</script>"""
    assert "Ready" in read(chrome, serve, html).text


def test_a_breadcrumb_is_named_once(chrome, serve):
    html = '<ol class="breadcrumb"><li><a href="/a">Shop</a><li><a href="/b">Hats</a></ol>'
    assert list(read(chrome, serve, html).subject) == ["Shop / Hats"]


@pytest.mark.parametrize(("buttons", "truncated"), [(4000, False), (6000, True)])
def test_a_page_past_the_limits_is_read_in_part_and_says_so(buttons, truncated, chrome, serve):
    page = read(chrome, serve, "".join(f"<button>b{n}</button>" for n in range(buttons)))
    assert (len(page.elements), page.truncated) == (min(buttons, 5000), truncated)


def test_a_module_that_a_click_imports_has_run_when_the_page_is_read(chrome, serve):
    load = "import(`/m.js?${++n}`).then(() => (out.textContent = `Loaded ${n} times`))"
    module = Answer("export default 1", headers={"Content-Type": "text/javascript"})
    page = f'<p id=out></p><button onclick="{load}">Go</button><script>n = 0</script>'
    session = Session(chrome)
    session.clear()
    session.open(serve({"/": page + "<a href=/x>link</a> " * 150, "/m.js": module}).url)
    for count in range(1, 21):
        assert session.perform(Action("press", Locator("Go"))).after.shows(f"Loaded {count} times")
