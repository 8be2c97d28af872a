"""The ledger's server, over HTTP."""

import re

import pytest
import requests
from hypothesis import given
from hypothesis import strategies as st

from rlbdd.sites.ledger.site import Ledger
from tests.pages import seeded


class Http:
    def __init__(self, site):
        self.site = site
        self.session = requests.Session()
        self.session.trust_env = False
        login = self.post("login", {"email": site.user, "password": site.password})
        account = login.json()["data"][0]
        self.session.headers["X-API-TOKEN"] = account["token"]["token"]
        self.company = account["company"]["id"]

    def get(self, path, **options):
        return self.session.get(f"{self.site.url}/api/v1/{path}", **options)

    def post(self, path, body=None, **options):
        return self.session.post(f"{self.site.url}/api/v1/{path}", json=body, **options)

    def put(self, path, body):
        return self.session.put(f"{self.site.url}/api/v1/{path}", json=body)

    def one(self, entity, text):
        (record,) = self.get(entity, params={"filter": text}).json()["data"]
        return record

    def bulk(self, entity, action, record):
        return self.post(f"{entity}/bulk", {"action": action, "ids": [record["id"]]})

    def pay(self, invoice, amount, **fields):
        shares = [{"invoice_id": invoice["id"], "amount": amount}]
        payment = {"client_id": invoice["client_id"], "invoices": shares}
        return self.post("payments", payment | fields)


@pytest.fixture(scope="module")
def running():
    with Ledger() as site:
        yield Http(site)


@pytest.fixture
def api(running):
    running.site.reset()
    return running


def standing(invoice):
    return invoice["status_id"], invoice["balance"], invoice["paid_to_date"]


def test_statuses_are_those_of_invoice_ninja(api):
    purge = f"companies/purge_save_settings/{api.company}"
    assert api.post("login", {"email": api.site.user, "password": "wrong"}).status_code == 401
    assert api.get("clients", headers={"X-API-TOKEN": "wrong"}).status_code == 403
    assert api.get("clients/nobody").status_code == 404
    assert api.post(purge).status_code == 412
    assert api.post(purge, headers={"X-API-PASSWORD": "wrong"}).status_code == 412
    assert api.post("invoices", {}).status_code == 422
    assert api.post("invoices", [1]).status_code == 400
    assert len(api.get("clients").json()["data"]) == 5


def test_purge_removes_records_and_restarts_numbers_but_keeps_settings(api, request):
    request.addfinalizer(api.site.reset)
    api.put(f"companies/{api.company}", {"settings": {"name": "Kept"}})
    password = {"X-API-PASSWORD": api.site.password}
    api.post(f"companies/purge_save_settings/{api.company}", headers=password)
    for entity in ("clients", "products", "invoices", "quotes", "payments"):
        assert api.get(entity).json()["data"] == []
    assert api.get("ping").json()["company_name"] == "Kept"
    assert api.post("clients", {"name": "First"}).json()["data"]["number"] == "0001"


LINE = {"line_items": [{"cost": 10, "quantity": 1}], "is_amount_discount": True}


@pytest.mark.parametrize(
    ("entity", "record", "field"),
    [
        ("clients", {"name": "  "}, "name"),
        ("clients", {"name": "x" * 256}, "name"),
        ("clients", {"name": "A", "number": "0001"}, "number"),
        ("clients", {"name": "A", "website": "not a site"}, "website"),
        ("clients", {"name": "A", "contacts": [{}, {"email": "a@b"}]}, "contacts.1.email"),
        ("products", {}, "product_key"),
        ("products", {"product_key": "A", "price": "ten"}, "price"),
        ("products", {"product_key": "A", "price": "1,5"}, "price"),
        ("products", {"product_key": "A", "price": -1}, "price"),
        ("products", {"product_key": "A", "quantity": 3, "max_quantity": 2}, "quantity"),
        ("invoices", {"client_id": "nobody"}, "client_id"),
        ("invoices", {"number": "INV-101"}, "number"),
        ("invoices", {"date": "2025-02-30"}, "date"),
        ("invoices", {"date": "2025-02-02", "due_date": "2025-02-01"}, "due_date"),
        ("invoices", {"line_items": [{"quantity": "x"}]}, "line_items.0.quantity"),
        ("invoices", LINE | {"discount": 11}, "discount"),
        ("quotes", {"discount": 101}, "discount"),
        ("quotes", LINE | {"partial": 11}, "partial"),
        ("payments", {}, "amount"),
    ],
)
def test_bad_input_is_refused_by_field_and_not_stored(running, entity, record, field):
    before = running.get(entity).json()
    client = running.one("invoices", "INV-104")["client_id"]
    response = running.post(entity, {"client_id": client} | record)
    assert response.status_code == 422
    assert list(response.json()["errors"]) == [field]
    assert running.get(entity).json() == before


def test_payments_move_an_invoice_to_partial_then_paid_and_deleting_one_moves_it_back(api):
    invoice = api.one("invoices", "INV-103")
    assert standing(invoice) == ("2", 420, 0)
    payment = api.pay(invoice, "100").json()["data"]
    assert payment["amount"] == 100
    assert standing(api.one("invoices", "INV-103")) == ("3", 320, 100)
    assert list(api.pay(invoice, 320.01).json()["errors"]) == ["invoices.0.amount"]
    api.bulk("invoices", "mark_paid", invoice)
    assert standing(api.one("invoices", "INV-103")) == ("4", 0, 420)
    api.bulk("payments", "delete", payment)
    assert standing(api.one("invoices", "INV-103")) == ("3", 100, 320)
    client = api.one("clients", "Globex")
    assert (client["balance"], client["paid_to_date"]) == (100, 320)


def test_a_payment_cannot_go_to_another_clients_invoice(api):
    response = api.pay(
        api.one("invoices", "INV-103"), 1, client_id=api.one("clients", "Acme")["id"]
    )
    assert list(response.json()["errors"]) == ["invoices.0.invoice_id"]


def test_a_refused_change_is_rolled_back_whole(api):
    invoice = api.one("invoices", "INV-103")
    payment = api.pay(invoice, 420).json()["data"]
    api.bulk("payments", "delete", payment)
    api.bulk("invoices", "mark_paid", invoice)
    assert api.bulk("payments", "restore", payment).status_code == 422
    assert api.get(f"payments/{payment['id']}").json()["data"]["is_deleted"]


def test_a_quote_converts_once(api):
    quote = api.one("quotes", "QUO-202")
    for _ in range(2):
        api.bulk("quotes", "convert_to_invoice", quote)
    invoices = api.get("invoices").json()["data"]
    assert [(i["number"], i["amount"], i["status_id"]) for i in invoices[4:]] == [
        ("0001", 1800, "1")
    ]
    assert api.one("quotes", "QUO-202")["invoice_id"] == invoices[4]["id"]


def test_lists_filter_sort_and_page(api):
    def names(**query):
        return [client["name"] for client in api.get("clients", params=query).json()["data"]]

    api.bulk("clients", "archive", api.one("clients", "Globex"))
    assert names(status="archived") == ["Globex"]
    assert names(status="active", sort="name|desc", per_page=3) == ["Northwind", "Initech", "Acme"]
    assert names(status="active", sort="name|desc", per_page=3, page=2) == ["Abbey Foods"]
    assert names(filter="ACME") == ["Acme"]


def test_any_path_gives_the_page_whose_files_can_be_cached(api):
    page = api.session.get(f"{api.site.url}/invoices/create")
    assert "<title>Ledger</title>" in page.text
    files = re.findall(r'(?:href|src)="([^"]+)"', page.text)
    assert files
    for path in files:
        response = api.session.get(api.site.url + path)
        assert "immutable" in response.headers["Cache-Control"]
    assert api.session.get(f"{api.site.url}/static/missing.js").status_code == 404
    assert api.session.get(f"{api.site.url}/health").json() == {"status": "ok"}


quick = seeded(25)


@quick
@given(
    lines=st.lists(st.tuples(st.integers(0, 10**7), st.integers(0, 10**4)), max_size=5),
    percent=st.integers(0, 100),
)
def test_totals_agree_with_whole_number_arithmetic(running, lines, percent):
    items = [{"cost": f"{c / 100:,.2f}", "quantity": hundredths / 100} for c, hundredths in lines]
    client = running.one("clients", "Acme")["id"]
    body = {"client_id": client, "line_items": items, "discount": percent}
    quote = running.post("quotes", body).json()["data"]
    cents = [(cost * hundredths + 50) // 100 for cost, hundredths in lines]
    assert [line["line_total"] for line in quote["line_items"]] == [c / 100 for c in cents]
    assert quote["amount"] == (sum(cents) - (sum(cents) * percent + 50) // 100) / 100


scalar = st.sampled_from([None, True, -1, 1e300, 10**400, "", "1e5", "٣", "\x00", "\ud800", [], {}])
rows = st.dictionaries(st.sampled_from(["cost", "email", "amount", "invoice_id"]), scalar)
anything = scalar | st.lists(scalar | rows, max_size=2)
FIELDS = ["name", "number", "date", "price", "discount", "contacts", "line_items", "invoices", "id"]


@quick
@given(fields=st.dictionaries(st.sampled_from(FIELDS), anything, max_size=3))
def test_no_input_causes_a_server_error(running, fields):
    client = running.one("invoices", "INV-104")["client_id"]
    for entity in ("clients", "products", "invoices", "payments"):
        record = {"client_id": client, "product_key": "A", "name": "A", "amount": 1} | fields
        assert running.post(entity, record).status_code in (200, 422)
