"""The held-out defects, each seen directly in a browser, by none of our oracles."""

import time
from contextlib import ExitStack

import pytest

from rlbdd.bdd.feature import read_route
from rlbdd.sites.campus import CampusSite
from rlbdd.sites.ledger.site import Ledger
from rlbdd.sites.planted.catalogue import catalogue, chosen
from tests.sites.planted_routes import Sign, play

pytestmark = pytest.mark.extended

SITES = {"ledger": Ledger, "campus": CampusSite}


def count(visit, selector):
    return visit.evaluate(f"document.querySelectorAll({selector!r}).length")


def resting_scroll(visit):
    time.sleep(0.5)
    return visit.evaluate("scrollY")


SIGNS = {
    "ledger": {
        "abandoned_lines_come_back": Sign(
            lambda visit: "/edit" in visit.path and count(visit, ".lines tbody tr") == 1,
            "/invoices/a1/edit?table=products",
            'The saved invoice has a line "Design" that was not entered',
        ),
        "new_invoice_not_listed": Sign(
            lambda visit: visit.shows("Total results: 4") and not visit.shows("0001"),
            "/invoices",
            "Invoice 0001 is missing from the list",
        ),
        "client_dialog_opens_once": Sign(
            lambda visit: not count(visit, "[role=dialog]"),
            "/invoices/create",
            '"New Client" does nothing',
        ),
        "chosen_product_not_on_invoice": Sign(
            lambda visit: visit.shows("Add Item") and not count(visit, ".lines tbody tr"),
            "/invoices/create",
            '"New Invoice" opens a form with no lines',
        ),
        "archiving_zeroes_paid_to_date": Sign(
            lambda visit: visit.of(".amounts", "it.textContent.includes('Paid to Date$0.00')"),
            "/invoices/a1/edit",
            '"Paid to Date" fell from $900.00 to $0.00',
        ),
        "payments_list_bad_request": Sign(
            lambda visit: visit.answered(400) and not visit.shows("Total results"),
            "/payments",
            "GET /api/v1/payments answered 400",
        ),
        "payment_without_invoice_500": Sign(
            lambda visit: visit.answered(500) and not visit.shows("Edit Payment"),
            "/payments/a1/edit",
            "GET /api/v1/payments/a1 answered 500",
        ),
    },
    "campus": {
        "story_titles_lead_to_top": Sign(
            lambda visit: visit.of("h1", "it.innerText") == "News",
            "/news",
            '"A new survey boat" does nothing',
        ),
        "wrong_address_for_story": Sign(
            lambda visit: visit.answered(404) and visit.shows("Page not found"),
            "/posts/warm-summer",
            "GET /posts/warm-summer answered 404",
        ),
        "guide_scrolls_back_up": Sign(
            lambda visit: resting_scroll(visit) == 0,
            "/handbook/fieldwork",
            '"Claiming expenses" does not bring its section into view',
        ),
    },
}
each_defect = pytest.mark.parametrize(
    ("site", "name"), [(site, name) for site, signs in SIGNS.items() for name in signs]
)


@pytest.fixture(scope="module")
def running():
    with ExitStack() as stack:
        yield {
            (site, defects): stack.enter_context(start(defects=defects))
            for site, start in SITES.items()
            for defects in (None, "held_out")
        }


def visit_to(name, browser, site, running, defects):
    served = running[site, defects]
    served.reset()
    (defect,) = chosen(site, name)
    visit = play(browser, served, defect.route)
    assert not visit.error, visit.error
    return visit


@each_defect
def test_the_defect_shows_with_the_whole_set_on(chrome, running, site, name):
    visit = visit_to(name, chrome, site, running, "held_out")
    assert SIGNS[site][name].is_seen(visit)
    assert chosen(site, name)[0].where.search(visit.path)


@each_defect
def test_the_defect_is_absent_from_the_clean_site(chrome, running, site, name):
    assert not SIGNS[site][name].is_seen(visit_to(name, chrome, site, running, None))


@each_defect
def test_a_fair_report_is_credited_to_its_own_defect_alone(site, name):
    sign = SIGNS[site][name]
    report = {"url": f"http://127.0.0.1{sign.path}", "message": sign.message}
    assert [each.name for each in chosen(site, "held_out") if each.is_reported_by(report)] == [name]


def test_the_catalogues_are_consistent():
    defects = [each for site in SITES for each in chosen(site, "held_out")]
    assert [each.name for each in defects] == [name for site in SITES for name in SIGNS[site]]
    for each in defects:
        assert each.depth == len(read_route(each.route.splitlines())) + 1, each.name
    assert len({each.source for each in defects}) == 10
    assert len({tuple(each.source.split("/")[3:5]) for each in defects}) >= 6
    for site in SITES:
        assert len({each.name for each in catalogue(site)}) == len(catalogue(site))
