import pytest
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.browser.urls import origin, path_of, place
from tests.pages import SITE, seeded


@pytest.mark.parametrize(
    ("path", "folded"),
    [
        ("", "/"),
        ("/invoices/", "/invoices"),
        ("/invoices/42/edit?sort=date", "/invoices/*/edit"),
        ("/invoices/VolejRejNm/edit", "/invoices/*/edit"),
        ("/catalogue/blue-kettle_7/", "/catalogue/*"),
        ("/talks/WJNMCQ/FAQ", "/talks/*/FAQ"),
        ("/api/v1/step2", "/api/v1/step2"),
        ("/userSettings", "/userSettings"),
        ("/help#returns", "/help"),
        ("/#/clients/7?tab=1", "/#/clients/*"),
        ("/#!/clients/", "/#!/clients"),
        ("/index.php?token=abc&route=cart&action=edit", "/index.php?action=edit&route=cart"),
        ("/list?page=2", "/list"),
        ("/wizard?step=2", "/wizard?step=2"),
    ],
)
def test_a_place_keeps_what_names_a_page_and_folds_what_names_a_record(path, folded):
    assert place(SITE + path) == folded


@seeded(50)
@given(st.integers(0) | st.uuids() | st.dates())
def test_all_records_of_a_kind_are_one_place(record):
    assert place(f"{SITE}/orders/{record}/edit?id={record}") == "/orders/*/edit"


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("HTTP://Site.Test:80/a", "http://site.test"),
        ("https://site.test:443", "https://site.test"),
        ("https://site.test:80", "https://site.test:80"),
        ("http://site.test:8080/?a#b", "http://site.test:8080"),
    ],
)
def test_an_origin_drops_only_letter_case_and_the_default_port(url, wanted):
    assert origin(url) == wanted


@pytest.mark.parametrize(("tail", "path"), [("", "/"), ("/a/1?b=2#c", "/a/1?b=2#c")])
def test_a_path_is_all_that_follows_the_origin(tail, path):
    assert path_of(SITE + tail) == path
