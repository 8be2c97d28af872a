"""Exceptions, failed requests, error pages and blank pages."""

from dataclasses import replace

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.ledger.books import PARTIAL
from rlbdd.sites.ledger.server import LedgerResponse
from rlbdd.sites.planted.ledger.changes import (
    Addition,
    Address,
    ApiAnswer,
    Ask,
    Changes,
    Hook,
    Patch,
    after,
    before,
)

_TRACEBACK = b"""<!doctype html><title>Internal Server Error</title>
<h1>Internal Server Error</h1>
<pre>Traceback (most recent call last):
  File "/srv/ledger/server.py", line 88, in respond
    return view(request, **parameters)
  File "/srv/ledger/statements.py", line 31, in statement
    opening = balances[client["currency_id"]]
KeyError: 'currency_id'</pre>
"""


def _failing_action(entity: str, name: str) -> Hook:
    def answer(request: ApiRequest, ask: Ask) -> ApiAnswer:
        if request.body.get("action") == name:
            raise KeyError(name)
        return ask(request)

    return Hook(f"POST {entity}/bulk", answer)


def _pay_the_rest(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if request.body.get("action") == "mark_paid":
        for record_id in request.body.get("ids", ()):
            _, found = ask(replace(request, method="GET", path=["invoices", record_id]))
            if found.get("data", {}).get("status_id") == PARTIAL:
                raise RuntimeError("UNIQUE constraint failed: paymentables.invoice_id")
    return ask(request)


CHANGES: Changes = {
    "remove_contact_throws": [
        Patch("pages/client.js", "() => splice(index, 1)", "() => draw(contacts.removeAt(index))")
    ],
    "payments_report_rejects": [
        before(
            "pages/reports.js",
            "    fill(result, card(",
            """    for (const payment of entity === "payments" ? records : []) {
      payment.covers = payment.invoices.map(({ number }) => number);
    }
""",
        )
    ],
    "quote_download_throws": [
        Patch(
            "pages/sending.js",
            "() => downloadPaper(nounOf(entity), bill)",
            """() => downloadPaper(nounOf(entity),
      entity === "quotes" ? { ...bill, date: bill.date.toISOString() } : bill)""",
        )
    ],
    "restoring_part_paid_rejects": [
        after(
            "actions.js",
            "recordActions(entity, record, ([stored]) => {\n",
            """    const restored = record.archived_at && !stored.archived_at;
    if (restored && entity === "invoices" && stored.status_id === "3") {
      stored.paid_to_date = stored.payments.reduce((paid, { amount }) => paid + amount, 0);
    }
""",
        )
    ],
    "archiving_quote_500": [_failing_action("quotes", "archive")],
    "restoring_product_500": [_failing_action("products", "restore")],
    "paying_the_rest_500": [Hook("POST invoices/bulk", _pay_the_rest)],
    "exchange_rate_404": [
        Addition("pages/payment.js", 'import { request } from "../api.js";'),
        Patch(
            "pages/payment.js",
            '"exchange_currency_id", CURRENCIES)',
            """"exchange_currency_id", CURRENCIES, {
        onPick: (id) => id && request("GET", `exchange_rates/${id}`)
          .then(({ data }) => form.set("exchange_rate", data.rate), () => {}),
      })""",
        ),
    ],
    "report_stylesheet_404": [
        after(
            "pages/reports.js",
            "    body: [\n",
            '      h("link", { rel: "stylesheet", href: "/static/report-tables.css" }),\n',
        )
    ],
    "statement_traceback": [
        after(
            "actions.js",
            "  clients: (_, client) => [\n",
            '    h("a", { href: `/statements/${client.id}`, target: "_self" }, "Statement"),\n',
        ),
        Address(r"/statements/\w+", LedgerResponse(500, "text/html", _TRACEBACK)),
    ],
    "transactions_sql_error": [
        Addition("pages/list.js", 'import { request } from "../api.js";'),
        Patch(
            "pages/list.js",
            "body: await dataTable(entity)",
            """body: [
  entity === "transactions" && h("pre", (await request("GET", "bank_feeds")).summary),
  await dataTable(entity),
]""",
        ),
        Hook(
            "GET bank_feeds",
            lambda *_: (200, {"summary": "sqlite3.OperationalError: no such table: bank_feeds"}),
        ),
    ],
    "client_projects_blank": [
        after(
            "pages/client.js",
            "  if (!TABS.includes(tab)) return notFound();\n",
            """  if (tab === "projects") {
    return { title: "Projects", bare: true, content: await dataTable(tab, id) };
  }
""",
        )
    ],
}
