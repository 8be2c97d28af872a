"""The real ERP, changed through the calls that its web client makes."""

import base64

import pytest
import requests

from tests.sites.applications import configured, each_task, is_listening, needs, route_is_verified

pytestmark = pytest.mark.extended


class Client:
    def __init__(self, site):
        self.url, self.session = f"{site.url}/demo/rpc/", requests.Session()
        self.session.trust_env = False
        number, token, *_ = self.call("common.db.login", site.user, {"password": "a secret"})
        proof = base64.b64encode(f"{site.user}:{number}:{token}".encode()).decode()
        self.session.headers["Authorization"] = f"Session {proof}"

    def call(self, method, *params):
        answer = self.session.post(self.url, json={"id": 1, "method": method, "params": params})
        answer.raise_for_status()
        assert "error" not in answer.json()
        return answer.json()["result"]

    def add_party(self, name, city):
        party = {"name": name, "addresses": [["create", [{"city": city}]]]}
        self.call("model.party.party.create", [party], {})

    def first_address(self):
        return self.call("model.party.address.read", [1], ["full_address"], {})[0]["full_address"]


@needs("npm")
def test_the_erp_counts_a_change_and_forgets_it_on_reset(monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", "a secret")
    site, met = configured("tryton")
    with site:
        client = Client(site)
        assert client.session.get(f"{site.url}/node_modules/jquery/dist/jquery.js").ok
        client.add_party("Contoso", "York")
        assert met() == []
        client.add_party("Contoso", "Leeds")
        client.call("model.account.invoice.post", [1], {"company": 1})
        assert met() == ["create_party", "post_invoice"]
        # Tryton keeps the format of addresses in memory as well.
        client.call("model.party.address.format.create", [{"format_": "Changed"}], {})
        assert client.first_address() == "Changed"
        site.reset()
        assert met() == []
        assert Client(site).first_address() != "Changed"
    assert not is_listening(site)


@each_task("tryton")
def test_the_written_route_does_the_task(task, tmp_path):
    assert route_is_verified("tryton", task, tmp_path)
