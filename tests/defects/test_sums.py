import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.browser.clues import Line, Total
from rlbdd.defects.oracles.totals import adds_up
from tests.pages import seeded

ITEMS = st.lists(st.tuples(st.integers(1, 9), st.integers(100, 200_000)), min_size=1, max_size=6)
NOTATIONS = st.sampled_from(
    [
        lambda cents: f"${cents / 100:,.2f}",
        lambda cents: f"{cents / 100:,.2f} €".translate(str.maketrans(",.", ".,")),
    ]
)


@seeded(150)
@given(ITEMS, NOTATIONS, st.integers(0, 2000))
def test_a_right_total_adds_up_and_one_too_high_does_not(items, money, shipping):
    lines = [Line("", [str(n), money(price), money(n * price)], True, 0) for n, price in items]
    lines.append(Line("Shipping", [money(shipping)], False, 1))
    right = sum(n * price for n, price in items) + shipping
    assert adds_up(Total("Total", money(right), "", tuple(lines), 1))
    assert not adds_up(Total("Total", money(right + 50), "", tuple(lines), 1))


@pytest.mark.parametrize(
    ("line", "total", "is_right"),
    [
        ("$95.50", "$96.00", False),
        ("95,50 €", "96,00 €", False),
        ("1.195,50 €", "1.196,00 €", False),
        ("$95.500", "$96.000", False),
        ("$1,195.50", "$1,196", True),
        ("-$95.50", "-$96", True),
        ("95,50 €", "96 €", True),
        ("1.200.195,50 €", "1.200.196 €", True),
    ],
)
def test_only_a_total_that_shows_no_cents_may_be_rounded(line, total, is_right):
    assert adds_up(Total("Total", total, "", (Line("", [line], True, 0),), 1)) == is_right
