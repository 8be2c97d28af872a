"""The two Site classes. A second ledger plays the part of a user's own instance."""

import contextlib
import socket
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from hydra.utils import instantiate

from rlbdd.core.errors import UsageError
from rlbdd.sites.invoiceninja import client
from rlbdd.sites.invoiceninja.site import InvoiceNinja
from rlbdd.sites.ledger.site import Ledger
from tests.sites.invoicing_config import TASKS, site_settings

PASSWORD = "pässwörd ✓ of the owner"


@pytest.fixture(autouse=True)
def password(monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", PASSWORD)


@pytest.fixture(scope="module")
def running():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RLBDD_PASSWORD", PASSWORD)
        site = Ledger()
    with site:
        yield site


@pytest.fixture
def ledger(running):
    running.reset()
    return running


@contextlib.contextmanager
def server_answering(status, body, headers=()):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"


def refusal(site):
    with pytest.raises(UsageError) as caught, site:
        pass
    message = str(caught.value)
    assert "\n" not in message
    assert not site.password or site.password not in message
    return message


def names(site):
    return [record["name"] for record in site.api.all("clients")]


def test_both_sites_have_the_same_tasks_of_3_to_15_actions():
    ledger, ninja = site_settings("ledger"), site_settings("invoiceninja")
    assert ledger["tasks"] == ninja["tasks"]
    assert ledger["default_task"] == ninja["default_task"] == "create_invoice"
    lengths = [sum(1 + ("I choose" in step) for step in task.route) for task in TASKS.values()]
    assert len(lengths) >= 8
    assert (min(lengths), max(lengths)) == (3, 15)


@pytest.mark.parametrize("name", ["ledger", "invoiceninja"])
def test_by_default_the_stand_in_runs_and_leaves_nothing(name, monkeypatch, tmp_path, capsys):
    monkeypatch.delenv("RLBDD_PASSWORD")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    settings = site_settings(name)
    del settings["tasks"], settings["default_task"]
    site = instantiate(settings, _convert_="all")
    assert not any(tmp_path.iterdir())
    with site:
        assert (site.name, site.user, site.password) == (
            "ledger",
            "admin@example.com",
            "ledger-demo",
        )
        assert site.resettable
        assert "Acme" in names(site)[1:]
        assert any(tmp_path.iterdir())
    assert not any(tmp_path.iterdir())
    with pytest.raises(UsageError, match="does not answer"):
        names(site)
    said = capsys.readouterr().out
    announced = all(words in said for words in ("stand-in", "site.url", "site.backend=docker"))
    assert announced == (name == "invoiceninja")


def test_reset_restores_the_records_and_the_settings(ledger):
    seeded, settings = names(ledger), ledger.api.company()["settings"]
    ledger.api.create("clients", {"name": "Extra"})
    ledger.api.update_company({"settings": settings | {"name": "Changed", "city": "Leeds"}})
    ledger.reset()
    assert names(ledger) == seeded
    assert ledger.api.company()["settings"] == settings
    assert settings["name"] != "Untitled Company"


def test_a_users_instance_gains_only_what_is_missing_and_is_never_purged(ledger, capsys):
    ledger.api.purge()
    ledger.api.update_company({"settings": {"name": "Untitled Company"}})
    ledger.api.create("clients", {"name": "Their Customer"})
    ledger.api.create("clients", {"name": "Acme"})
    for added in (15, 0):
        with InvoiceNinja(url=ledger.url + "/") as site:
            assert (site.name, site.resettable) == ("invoiceninja", False)
            assert f"Added {added} missing" in capsys.readouterr().out
            with pytest.raises(UsageError, match="purges"):
                site.reset()
    assert names(ledger) == [
        "Their Customer",
        "Acme",
        "Abbey Foods",
        "Globex",
        "Initech",
        "Northwind",
    ]
    assert ledger.api.company()["settings"]["name"] == "Untitled Company"


def test_a_users_instance_is_purged_when_they_ask_but_keeps_its_settings(ledger):
    ledger.api.create("clients", {"name": "Their Customer"})
    with InvoiceNinja(url=ledger.url, reset=True) as site:
        assert "Their Customer" not in names(site)
        site.api.update_company({"settings": {"name": "Theirs"}})
        site.reset()
        assert site.api.company()["settings"]["name"] == "Theirs"


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"backend": "podman"}, "site.backend"),
        ({"url": "http://127.0.0.1:1", "backend": "docker"}, "exclude each other"),
        ({"url": "http://127.0.0.1:1", "port": 80}, "exclude each other"),
        ({"url": "http://127.0.0.1:1", "reset": "no"}, "site.reset"),
        ({"url": ""}, "not a web address"),
        ({"url": "ada:s3cret@host/?key=s3cret"}, "^…host/… is not a web address"),
        ({"url": "http://s3cret@127.0.0.1:1"}, "^The address holds a password or key"),
        ({"url": "http://127.0.0.1:1/?key=s3cret"}, "^site.url has a query"),
        ({"company": "Tests"}, "site.company"),
        ({"port": 70000}, "site.port"),
        ({"port": "eighty"}, "site.port"),
        ({"user": None}, "site.user"),
    ],
)
def test_bad_settings_are_refused_before_anything_starts(settings, named):
    with pytest.raises(UsageError, match=named):
        InvoiceNinja(**settings)


def test_a_wrong_or_missing_password_is_named(ledger, monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", "not-the-right-one")
    assert "correct RLBDD_PASSWORD" in refusal(InvoiceNinja(url=ledger.url))
    monkeypatch.delenv("RLBDD_PASSWORD")
    assert "set RLBDD_PASSWORD" in refusal(InvoiceNinja(url=ledger.url))


def test_a_site_that_is_down_and_a_port_that_is_taken_are_named():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        assert "does not answer" in refusal(InvoiceNinja(url=f"http://127.0.0.1:{port}"))
        held.listen()
        assert "choose another site.port" in refusal(Ledger(port=port))


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        ((200, "<html>Welcome</html>"), "not an Invoice Ninja v5 API"),
        ((200, '{"data": []}'), "not an Invoice Ninja v5 API"),
        ((404, '{"detail": "Not Found"}'), "not an Invoice Ninja v5 API"),
        ((502, "Bad Gateway"), "status 502"),
        ((307, "", [("Location", "/moved/api/v1/login")]), "redirects to /moved:"),
        ((401, f'{{"message": "{PASSWORD}\\nis wrong"}}'), "(*** is wrong)"),
    ],
)
def test_some_other_server_is_named(answer, named):
    with server_answering(*answer) as url:
        assert named in refusal(InvoiceNinja(url=url))


def invoice(site, name, *lines):
    client_id = next(c["id"] for c in site.api.all("clients") if c["name"] == name)
    items = [dict(zip(("product_key", "cost", "quantity"), line, strict=True)) for line in lines]
    return site.api.create("invoices", {"client_id": client_id, "line_items": items})


def test_the_default_check_counts_only_the_invoice_that_was_asked_for(ledger, monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 4)
    check = TASKS["create_invoice"].check
    right = ("Consulting", 150, 3)
    invoice(ledger, "Globex", right)
    invoice(ledger, "Acme")
    invoice(ledger, "Acme", ("Consulting", 450, 1))
    invoice(ledger, "Acme", ("Consulting", 0, 3))
    invoice(ledger, "Acme", ("Design", 150, 3))
    invoice(ledger, "Acme", right, ("Support", 0, 1))
    ledger.api.bulk("invoices", "delete", [invoice(ledger, "Acme", right)["id"]])
    assert ledger.count(check) == 0
    invoice(ledger, "Acme", right)
    invoice(ledger, "Acme", ("", 0, 1), right)
    assert ledger.count(check) == 2


@pytest.mark.parametrize(
    "check",
    [
        {"entity": "invoice"},
        {"entity": "invoices", "number": "INV-101"},
        {"entity": "invoices", "where": {"nmber": "INV-101"}},
    ],
)
def test_a_misspelt_check_is_an_error_rather_than_zero(ledger, check):
    with pytest.raises(UsageError, match="check"):
        ledger.count(check)
