"""A click lands on its own control, though that is moving."""

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.browser.session import Session

GLIDES = {
    "asked for": '<button onclick="window.scrollTo({top: 9000, behavior: `smooth`})">Down</button>',
    "by style": '<style>html { scroll-behavior: smooth }</style><a href="#end">Down</a>',
    "by script": """<button onclick="const move = () => { window.scrollBy(0, 120);
        if (scrollY < 9000) requestAnimationFrame(move) }; move()">Down</button>""",
}
ROWS = "".join(
    f"""<tr><td>Order {number}<td><button style="height: 116px; width: 200px"
        onclick="document.title = {number}">Pay</button>"""
    for number in range(90)
)


@pytest.mark.parametrize("glide", GLIDES)
def test_the_named_row_is_clicked(glide, browser, serve):
    site = serve({"/": f'{GLIDES[glide]}<table>{ROWS}</table><p id="end">The end'})
    session = Session(browser)
    for number in (3, 40, 70):
        session.clear()
        session.open(site.url)
        for action in read_route(['I click "Down"', f'I press "Pay" in the row "Order {number}"']):
            assert not session.perform(action, strictly=True).error
            if glide != "by script" and action.target.text == "Down":
                assert session.browser.evaluate("scrollY") >= 9000
        assert session.page.title == str(number)


SIDEBAR = """<style>h2 { display: none; height: 40px; margin: 0 } nav:hover h2 { display: block }
    nav { position: fixed; right: 0; top: 200px }
    nav > :not(h2) { display: block; height: 40px }</style>
    <label>Note <input></label><nav><h2>Shop</h2>
    <button onclick="document.title += ' Orders'">Orders</button>
    <button onclick="document.title += ' Stock'" ondblclick="document.title += '!'">Stock</button>
    <input aria-label="Filter"></nav>"""


@pytest.mark.parametrize(
    ("step", "title", "values"),
    [
        ('I press "Stock"', "Stock", ["kept", ""]),
        ('I double-click "Stock"', "Stock Stock!", ["kept", ""]),
        ('I fill in "Filter" with "tea"', "", ["kept", "tea"]),
    ],
)
def test_a_control_that_the_pointers_arrival_moves_is_the_one_used(
    step, title, values, browser, serve
):
    session = Session(browser)
    session.clear()
    session.open(serve({"/": SIDEBAR}).url)
    session.browser.evaluate("document.title = ''")
    for action in read_route(['I fill in "Note" with "kept"', step]):
        assert not session.perform(action, strictly=True).error
    assert (session.page.title, [each.value for each in session.page.fields]) == (title, values)


def test_a_control_that_always_flees_is_an_error_and_nothing_else_is_clicked(chrome, serve):
    page = """<body onclick="document.title = 'hit'"><button style="position: relative"
        onmouseover="style.top = offsetTop + 80 + 'px'">Pay</button><p style="height: 800px">"""
    session = Session(chrome)
    session.clear()
    session.open(serve({"/": page}).url)
    (press,) = read_route(['I press "Pay"'])
    assert session.perform(press).error == '"Pay" keeps moving from under the pointer'
    assert session.page.title != "hit"
