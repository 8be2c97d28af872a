"""The ledger's planted defects, each seen directly in a browser, by none of our oracles."""

import re
import time
from collections import Counter
from contextlib import nullcontext

import pytest
import requests

from rlbdd.bdd.feature import read_route
from rlbdd.bdd.phrases import SignIn
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.access import Access
from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of
from rlbdd.core.errors import UsageError
from rlbdd.sites.ledger.server import STATIC
from rlbdd.sites.ledger.site import Ledger
from rlbdd.sites.planted.catalogue import catalogue, chosen
from rlbdd.sites.planted.ledger.changes import Patch
from rlbdd.sites.planted.ledger.defects import changes_by_defect
from rlbdd.sites.planted.ledger.server import patched_sources
from tests.sites.invoicing_config import TASKS, site_settings

MAIN = {each.name: each for each in chosen("ledger", "main")}
QUICK = {"greeting_undefined", "billing_redirect_loop", "quote_terms_gone_after_reload"}
FILTER_DELAY = 0.5

MEASURES = """
const all = (css) => [...document.querySelectorAll(css)];
const showing = (text) => all("body *").findLast((each) => each.textContent === text);
const box = (text) => showing(text)?.getBoundingClientRect();
const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) =>
  sum + weight * ((channels(colour)[index] / 255 + 0.055) / 1.055) ** 2.4, 0);
const ground = (element) => {
  const colour = getComputedStyle(element).backgroundColor;
  return channels(colour)[3] === 0 ? ground(element.parentElement) : colour;
};
const faint = (text) => {
  const element = showing(text);
  if (!element) return false;
  const [a, b] = [getComputedStyle(element).color, ground(element)].map(luminance);
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05) < 2;
};
const overlap = (a, b) =>
  a && b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const covered = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
};
const beside = (caption) =>
  all("dt").filter((each) => each.textContent === caption).map((each) => each.nextSibling);
const column = (number) => all(`tbody td:nth-child(${number})`);
const amounts = (elements) =>
  elements.map((each) => Number(each.textContent.split("$")[1].replace(",", "")));
const sum = (elements) => amounts(elements).reduce((a, b) => a + b, 0);
"""


class Walk:
    """A route played from the dashboard on fresh data, and what could be seen along it."""

    def __init__(self, browser, site):
        site.reset()
        browser.access = Access(site.url, site.user, site.password)
        self.browser, self.session = browser, Session(browser)
        self.player = Player(self.session, site.url, patience=2)
        self.player.play(SignIn(site.user))
        self.happened = self.session.happenings()

    def play(self, route):
        for action in read_route(route.splitlines()):
            self.player.play(action)

    def look(self):
        if any(each.element and each.element.name == "Filter" for each in self.player.outcomes):
            time.sleep(FILTER_DELAY)
        self.path = path_of(self.session.read().url)
        self.happened += self.session.happenings()
        for outcome in self.player.outcomes:
            self.happened += outcome.happenings
        return self

    def js(self, expression):
        return self.browser._evaluate(f"(() => {{ {MEASURES} return {expression}; }})()")

    @property
    def text(self):
        return self.js("document.body.innerText")


def js(expression):
    return lambda walk: walk.js(expression)


def shows(text):
    return lambda walk: text in walk.text


def at(path, text=""):
    return lambda walk: re.match(path, walk.path) and text in walk.text


def thrown(text):
    return lambda walk: any(text in each.message for each in walk.happened.exceptions)


def answered(method, path, status):
    return lambda walk: any(
        (each.method, each.status) == (method, status) and re.match(path, path_of(each.url))
        for each in walk.happened.requests
    )


def broken_image(name):
    return js(f"all('img[src$=\"{name}\"]').some((each) => each.complete && !each.naturalWidth)")


def does_nothing(walk):
    last = walk.player.outcomes[-1]
    quiet = not (last.error or last.happenings.requests or last.happenings.exceptions)
    return quiet and (last.before.text, last.before.dialog) == (last.after.text, last.after.dialog)


def spins(walk):
    return not walk.session.wait_for(lambda _: not walk.js("all('.spinner').length"), 2)


def faint_only_in_the_dark(walk):
    faint = "faint('Purged records cannot be brought back.')"
    in_the_light = walk.js(faint)
    walk.browser.prefer_dark(True)
    try:
        return walk.js(faint) and not in_the_light
    finally:
        walk.browser.prefer_dark(False)


def redirects_for_ever(walk):
    return "ERR_TOO_MANY_REDIRECTS" in walk.text or not walk.session.page.loaded


def saved_yet(observe):
    def saved(walk):
        notices = [each.text for done in walk.player.outcomes for each in done.after.notices]
        return any("Successfully" in each for each in notices) and observe(walk)

    return saved


def terms_last_until_the_reload(walk):
    reload = walk.player.outcomes[-1]
    before, after = (
        {each.name: each.value for each in page.fields} for page in (reload.before, reload.after)
    )
    return (before["Quote Terms"], after["Quote Terms"]) == ("Valid for 30 days", "")


SIGNS = {
    "remove_contact_throws": thrown("removeAt is not a function"),
    "payments_report_rejects": thrown("reading 'map'"),
    "quote_download_throws": thrown("toISOString is not a function"),
    "restoring_part_paid_rejects": thrown("reading 'reduce'"),
    "archiving_quote_500": answered("POST", "/api/v1/quotes/bulk", 500),
    "restoring_product_500": answered("POST", "/api/v1/products/bulk", 500),
    "paying_the_rest_500": answered("POST", "/api/v1/invoices/bulk", 500),
    "exchange_rate_404": answered("GET", "/api/v1/exchange_rates/3", 404),
    "report_stylesheet_404": answered("GET", "/static/report-tables.css", 404),
    "statement_traceback": shows("Traceback (most recent call last)"),
    "transactions_sql_error": shows("OperationalError"),
    "client_projects_blank": lambda walk: walk.path.endswith("/projects") and not walk.text,
    "report_guide_404": answered("GET", "/static/help/reporting.html", 404),
    "archiving_anchor_missing": js("location.hash && !document.querySelector(location.hash)"),
    "clone_quote_soft_404": at("/quote/create", "Page not found"),
    "view_client_wrong_id": at("/not_found", "Page not found"),
    "billing_redirect_loop": redirects_for_ever,
    "all_quotes_opens_invoices": at("/invoices"),
    "new_quote_opens_invoice": at("/invoices/create"),
    "invoice_sent_dead_end": js("document.body.innerText && !all('a, button, input').length"),
    "white_label_dead": does_nothing,
    "footer_tab_dead": js("all('.tabs .current')[0].textContent !== 'Footer'"),
    "quick_product_save_dead": does_nothing,
    "more_actions_covered": js("covered(showing('More Actions'))"),
    "client_credits_spin": spins,
    "archived_quotes_report_spins": spins,
    "dashboard_picture_404": broken_image("first-steps.png"),
    "paid_stamp_not_an_image": broken_image("stamp-paid.png"),
    "product_hint_pale": js("faint('Leave this empty if there is no limit.')"),
    "partial_badge_pale": js("faint('Partial')"),
    "purge_warning_dark_on_dark": faint_only_in_the_dark,
    "recurring_button_clipped": js("all('a.primary').some((a) => a.scrollWidth > a.offsetWidth)"),
    "contact_caption_overlaps": js("overlap(box('Additional contact'), box('First Name'))"),
    "greeting_undefined": shows("undefined"),
    "quote_expiry_null": shows("null"),
    "unapplied_amount_nan": shows("$NaN"),
    "contact_error_object": shows("[object Object]"),
    "salutation_template_mark": shows("{{ client.name }}"),
    "currency_signs_garbled": shows("Â£"),
    "client_filter_apostrophe_500": answered("GET", r"/api/v1/clients\?", 500),
    "invoice_filter_space_finds_nothing": shows("No records found"),
    "product_accent_500": answered("POST", "/api/v1/products$", 500),
    "long_company_name_500": answered("PUT", "/api/v1/companies/", 500),
    "last_name_apostrophe_refused": shows("The last name format is invalid."),
    "quote_terms_gone_after_reload": saved_yet(terms_last_until_the_reload),
    "price_loses_cents": saved_yet(js("beside('Price')[0].querySelector('input').value === '19'")),
    "second_contact_phone_lost": saved_yet(lambda walk: "555 0100" not in walk.text),
    "repeated_item_counted_once": js(
        "sum(beside('Subtotal')) !== sum(all('.lines td:nth-child(5)'))"
    ),
    "report_total_skips_first_row": js(
        "all('tfoot').length && sum(all('tfoot td:nth-child(4)')) !== sum(column(4))"
    ),
    "payment_shares_repeat_first": js("sum(beside('Amount')) !== sum(beside('Applied to'))"),
    "prices_sorted_as_text": js("amounts(column(4)).join() !== '25,60,150,400,900'"),
    "quote_status_filter_off_by_one": js("column(2)[0].textContent === 'Sent'"),
    "client_balance_counts_drafts": js("sum(column(6)) !== 420"),
    "emailing_quote_approves_it": js("column(2)[0].textContent === 'Approved'"),
}

# Their routes end on a control that only the defect adds.
NOT_ON_THE_CLEAN_SITE = {
    "statement_traceback",
    "report_guide_404",
    "archiving_anchor_missing",
    "billing_redirect_loop",
    "all_quotes_opens_invoices",
    "quick_product_save_dead",
}

# A fair report of each: where it was seen, and what it says.
REPORTS = {
    "remove_contact_throws": ("/clients/create", "TypeError: contacts.removeAt is not a function"),
    "payments_report_rejects": ("/reports", "Cannot read properties of undefined (reading 'map')"),
    "quote_download_throws": ("/quotes/x1/pdf", "bill.date.toISOString is not a function"),
    "restoring_part_paid_rejects": ("/invoices/x1/edit", "of undefined (reading 'reduce')"),
    "archiving_quote_500": ("/quotes", "POST /api/v1/quotes/bulk answered 500"),
    "restoring_product_500": ("/products/x1/edit", "POST /api/v1/products/bulk answered 500"),
    "paying_the_rest_500": ("/invoices", "POST /api/v1/invoices/bulk answered 500"),
    "exchange_rate_404": ("/payments/create", "GET /api/v1/exchange_rates/3 answered 404"),
    "report_stylesheet_404": ("/reports", "Loading /static/report-tables.css failed"),
    "statement_traceback": ("/clients/x1", "GET /statements/x1 answered 500"),
    "transactions_sql_error": ("/transactions", "sqlite3.OperationalError: no such table"),
    "client_projects_blank": ("/clients/x1/projects", "The page is blank"),
    "report_guide_404": ("/reports", "GET /static/help/reporting.html answered 404"),
    "archiving_anchor_missing": ("/settings/workflow_settings", "#about-archiving is missing"),
    "clone_quote_soft_404": ("/quote/create?clone=x1", "Page not found"),
    "view_client_wrong_id": ("/api/v1/clients/x1", "GET /api/v1/clients/x1 answered 404"),
    "billing_redirect_loop": ("/billing", "net::ERR_TOO_MANY_REDIRECTS"),
    "all_quotes_opens_invoices": ("/dashboard", '"All Quotes" leads to /invoices'),
    "new_quote_opens_invoice": ("/clients", '"New Quote" leads to /invoices/create'),
    "invoice_sent_dead_end": ("/invoices/x1/sent", "A dead end"),
    "white_label_dead": ("/reports", '"Purchase White Label" does nothing'),
    "footer_tab_dead": ("/quotes/create", '"Footer" does nothing'),
    "quick_product_save_dead": ("/quotes/create", '"Create Product" does nothing'),
    "more_actions_covered": ("/payments/x1/edit", '"More Actions" cannot be clicked'),
    "client_credits_spin": ("/clients/x1/credits", '"Loading credits..." never ends'),
    "archived_quotes_report_spins": ("/reports", '"Preparing the report" never ends'),
    "dashboard_picture_404": ("/dashboard", "GET /static/img/first-steps.png answered 404"),
    "paid_stamp_not_an_image": ("/invoices/x1/pdf", "/images/stamp-paid.png is broken"),
    "product_hint_pale": ("/products/create", '"Leave this empty if there is no limit." is faint'),
    "partial_badge_pale": ("/invoices", '"Partial" has a contrast of 1.2'),
    "purge_warning_dark_on_dark": ("/settings/account_management/danger_zone", "Purged records"),
    "recurring_button_clipped": ("/recurring_invoices", '"New Recurring Invoice" is cut off'),
    "contact_caption_overlaps": ("/clients/create", '"Additional contact" overlaps "First Name"'),
    "greeting_undefined": ("/dashboard", "Welcome, undefined! Here is how the business stands."),
    "quote_expiry_null": ("/quotes/x1/email", "Expires: null"),
    "unapplied_amount_nan": ("/payments/create?invoice=x1", "Left to Apply: $NaN"),
    "contact_error_object": ("/clients/x1/edit", "Email: [object Object]"),
    "salutation_template_mark": ("/invoices/x1/email", "Dear {{ client.name }},"),
    "currency_signs_garbled": ("/settings/localization", "Amounts are shown with $, Â£ or â‚¬."),
    "client_filter_apostrophe_500": ("/clients", "GET /api/v1/clients answered 500"),
    "invoice_filter_space_finds_nothing": ("/invoices", 'A search for "Abbey Foods" is empty'),
    "product_accent_500": ("/products/x1/edit", "PUT /api/v1/products/x1 answered 500"),
    "long_company_name_500": ("/api/v1/companies/x1", "PUT /api/v1/companies/x1 answered 500"),
    "last_name_apostrophe_refused": ("/clients/create", '"Last Name" does not take "O\'Neil"'),
    "quote_terms_gone_after_reload": ("/settings/company_details/defaults", "Quote Terms is lost"),
    "price_loses_cents": ("/products/x1/edit", '"Price" was saved as 19.99 and holds 19'),
    "second_contact_phone_lost": ("/clients/x1/edit", '"Phone" is lost'),
    "repeated_item_counted_once": ("/invoices/x1/edit", "Subtotal $145.00 is not $445.00"),
    "report_total_skips_first_row": ("/reports", "Total $1,460.00 is not $2,360.00"),
    "payment_shares_repeat_first": ("/payments/x1/edit", "Amount $660.00 is not $840.00"),
    "prices_sorted_as_text": ("/products", "Price is sorted wrongly"),
    "quote_status_filter_off_by_one": ("/quotes", "Choosing Draft lists Sent quotes"),
    "client_balance_counts_drafts": ("/clients", "Balance $240.00 should be $0.00"),
    "emailing_quote_approves_it": ("/quotes", "QUO-201 is Approved"),
}

each_defect = pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name in QUICK else pytest.mark.extended) for name in MAIN],
)


@pytest.fixture(scope="module")
def planted():
    with Ledger(defects="main") as site:
        yield site


@pytest.fixture(scope="module")
def clean():
    with Ledger() as site:
        yield site


def served(site):
    page = requests.get(site.url, timeout=5).text
    paths = re.findall(r'"(/static/[^"]+)"', page)
    return page, {path: requests.get(site.url + path, timeout=5).content for path in paths}


@each_defect
def test_the_defect_shows_with_all_on(chrome, planted, name):
    walk = Walk(chrome, planted)
    try:
        walk.play(MAIN[name].route)
    except StepFailed as failure:
        assert (name, str(failure)) == ("billing_redirect_loop", "the next page did not load")
    assert SIGNS[name](walk.look())
    assert len(walk.player.outcomes) + 1 == MAIN[name].depth
    pages = [walk.path, *(path_of(each.before.url) for each in walk.player.outcomes[-1:])]
    assert any(map(MAIN[name].where.search, pages))
    assert all(MAIN[name].says.search(each.message) for each in walk.happened.exceptions)


@each_defect
def test_the_defect_is_absent_from_the_clean_site(chrome, clean, name):
    walk = Walk(chrome, clean)
    with pytest.raises(StepFailed) if name in NOT_ON_THE_CLEAN_SITE else nullcontext():
        walk.play(MAIN[name].route)
    assert not SIGNS[name](walk.look())
    assert not walk.happened.exceptions
    assert all(each.status < 500 for each in walk.happened.requests)


@pytest.mark.extended
@pytest.mark.parametrize("name", TASKS)
def test_the_tasks_can_be_done_with_all_on(chrome, planted, name):
    task = site_settings("ledger")["tasks"][name]
    Walk(chrome, planted).play(task["route"])
    assert planted.count(task["check"]) == 1


def test_depths_agree_with_the_routes_and_spread():
    for each in MAIN.values():
        assert each.depth == len(read_route(each.route.splitlines())) + 1, each.name
    depths = Counter(each.depth for each in MAIN.values())
    assert set(depths) == set(range(1, 11))
    assert sum(count for depth, count in depths.items() if depth >= 5) >= 10


def test_a_report_fits_one_defect_only():
    for name in MAIN:
        path, message = REPORTS[name]
        report = {"url": f"http://127.0.0.1:8000{path}", "message": message}
        assert [other for other in MAIN if MAIN[other].is_reported_by(report)] == [name]


def test_every_defect_applies_by_itself():
    changes = changes_by_defect()
    assert set(changes) == {each.name for each in catalogue("ledger")}
    for each in changes.values():
        patched_sources(each)


def test_a_patch_whose_string_is_gone_fails():
    with pytest.raises(LookupError, match=r"main\.js holds 'no such line' 0 times"):
        patched_sources([Patch("main.js", "no such line", "")])


def test_the_pages_name_no_defect(planted):
    text = str(served(planted))
    assert not [name for name in (*MAIN, "planted", "defect") if name in text]


def test_the_clean_site_serves_its_files_as_they_are(clean):
    for path, body in served(clean)[1].items():
        assert body == (STATIC / path.split("/", 3)[3]).read_bytes()


def test_only_the_listed_defects_are_on():
    with Ledger(defects=["greeting_undefined", "product_accent_500"]) as site:
        text = str(served(site))
        assert "session.user.first_name" in text
        assert "first-steps.png" not in text
        with pytest.raises(UsageError, match="status 500"):
            site.api.create("products", {"product_key": "Café"})
        assert site.api.create("products", {"product_key": "Tea", "price": "1.5"})["price"] == 1.5
    assert site.serve_command.endswith(" site.defects='[greeting_undefined,product_accent_500]'")


def test_the_recorded_name_says_whether_defects_are_on():
    assert site_settings("ledger")["defects"] is None
    names = [Ledger(defects=choice).name for choice in (None, [], "main")]
    assert names == ["ledger", "ledger", "ledger+planted"]


def test_an_unknown_defect_is_refused_before_the_start():
    with pytest.raises(UsageError, match="no planted defect nonesuch"):
        Ledger(defects=["greeting_undefined", "nonesuch"])
