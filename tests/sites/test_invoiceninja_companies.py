"""An account with two companies, and the lock on bulk actions, as Invoice Ninja has them."""

import json
import time

import pytest
import requests

from rlbdd.browser.saved import SavedSession
from rlbdd.core.errors import UsageError
from rlbdd.sites.invoiceninja import client
from rlbdd.sites.invoiceninja.site import InvoiceNinja
from rlbdd.sites.ledger.site import Ledger
from tests.servers import Answer, Server

JSON = {"Content-Type": "application/json"}
LOCK_SECONDS = 0.1


class Account(Server):
    """Each company is a ledger, which its token leads to."""

    def __init__(self, ledgers):
        super().__init__()
        self.ledgers, self.default = ledgers, ledgers[-1].api.company_id
        self.locked_until, self.lock_status, self.refusals = {}, 400, 0

    def answer(self, asked):
        if asked.path.endswith("/login"):
            account = {"default_company_id": self.default}
            seats = [
                {"account": account, "company": it.api.company(), "token": {"token": it.api.token}}
                for it in self.ledgers
            ]
            return Answer(json.dumps({"data": seats}), headers=JSON)
        if asked.path.endswith("/invoices/bulk"):
            action = json.loads(asked.body)["action"]
            if self.refusals or self.is_locked(action):
                self.refusals -= bool(self.refusals)
                return Answer('{"message": "Duplicate request"}', self.lock_status, JSON)
            self.locked_until[action] = time.monotonic() + LOCK_SECONDS
        ledger = next(it for it in self.ledgers if it.api.token == asked.headers["x-api-token"])
        headers = {name: text for name, text in asked.headers.items() if name != "host"}
        answer = requests.request(
            asked.method, ledger.url + asked.path, params=asked.query, data=asked.body,
            headers=headers, timeout=30,
        )  # fmt: skip
        return Answer(answer.text, answer.status_code, JSON)

    def is_locked(self, action):
        return time.monotonic() < self.locked_until.get(action, 0)

    def untouched(self):
        return [[it["name"] for it in each.api.all("clients")] == ["Own"] for each in self.ledgers]


@pytest.fixture(scope="module")
def ledgers():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RLBDD_PASSWORD", "the owner's")
        with Ledger() as first, Ledger() as second:
            yield [first, second]


@pytest.fixture
def account(ledgers, serve, monkeypatch):
    monkeypatch.setattr(client, "LOCK_SECONDS", LOCK_SECONDS)
    for ledger, name in zip(ledgers, ("Real", "Tests"), strict=True):
        ledger.api.purge()
        ledger.api.update_company({"settings": {"name": name}})
        ledger.api.create("clients", {"name": "Own"})
    return serve(ledgers, kind=Account)


def test_only_the_company_that_a_browser_opens_is_purged_and_counted(account):
    with InvoiceNinja(account.url, reset=True, company="Tests") as site:
        assert site.count({"entity": "clients", "where": {"name": "Acme"}}) == 1
    assert account.untouched() == [True, False]


def test_without_a_seat_in_the_default_company_a_browser_opens_the_first(account):
    account.default = "another"
    with InvoiceNinja(account.url, reset=True, company="Real"):
        assert account.untouched() == [False, True]


@pytest.mark.parametrize("reset", [True, False])
@pytest.mark.parametrize(
    ("first", "company", "said"),
    [
        ("Real", None, "several companies .*opens 'Tests'.*site.company"),
        ("Real", "Real", "opens the company 'Tests' .*not 'Real'"),
        ("Real", "Test", "exactly one company .*'Real', 'Tests'"),
        ("Real", "", "exactly one"),
        ("Tests", "Tests", "exactly one"),
    ],
)
def test_a_company_in_doubt_is_not_written_to(account, first, company, said, reset):
    account.ledgers[0].api.update_company({"settings": {"name": first}})
    with (
        pytest.raises(UsageError, match=said),
        InvoiceNinja(account.url, reset=reset, company=company),
    ):
        pass
    assert account.paths() == ["/api/v1/login"]


def test_a_name_is_held_against_a_single_company_too(account):
    account.ledgers = account.ledgers[:1]
    with (
        pytest.raises(UsageError, match="exactly one"),
        InvoiceNinja(account.url, reset=True, company="Tests"),
    ):
        pass
    assert account.untouched() == [True]


def test_the_company_may_be_renamed_during_a_run_but_must_stay_the_default(account):
    with InvoiceNinja(account.url, reset=True, company="Tests") as site:
        site.api.update_company({"settings": {"name": "Real"}})
        site.reset()
        account.default = account.ledgers[0].api.company_id
        with pytest.raises(UsageError, match=r"default company .*has changed"):
            site.reset()
    assert account.untouched() == [True, False]


def test_a_saved_session_must_be_in_the_same_company(account):
    def saved(token, index):
        held = {"X-NINJA-TOKEN": token, "X-CURRENT-INDEX": index, "theme": "dark"}
        items = [{"name": name, "value": value} for name, value in held.items() if value]
        return SavedSession(origins=[{"origin": account.url, "localStorage": items}])

    theirs, ours = (each.api.token for each in account.ledgers)
    with InvoiceNinja(account.url, company="Tests") as site:
        site.check_session(saved(ours, None))
        site.check_session(saved(ours, "1"))
        for other in (saved(theirs, None), saved(ours, "0")):
            with pytest.raises(UsageError, match="saved session"):
                site.check_session(other)


@pytest.mark.parametrize("status", [400, 429])
def test_a_locked_bulk_action_is_tried_again_and_no_lock_is_left_to_the_browser(account, status):
    account.lock_status, account.refusals = status, 2
    with InvoiceNinja(account.url, reset=True, company="Tests") as site:
        assert not any(map(account.is_locked, ("mark_sent", "mark_paid")))
        assert site.count({"entity": "invoices", "where": {"number": "INV-101", "balance": 0}}) == 1
        assert not account.refusals
        account.refusals = 100
        with pytest.raises(UsageError, match=r"Duplicate request|limits the rate"):
            site.reset()
