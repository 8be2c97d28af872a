"""A click lands on its own control, though the page is still scrolling."""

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
