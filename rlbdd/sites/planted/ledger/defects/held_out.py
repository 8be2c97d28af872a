"""The held-out set. `ledger.held_out.yaml` gives the public report behind each defect."""

from dataclasses import replace

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.ledger.listing import LARGEST_PAGE, page_of
from rlbdd.sites.planted.ledger.changes import ApiAnswer, Ask, Changes, Hook, Patch, after, before

_TABLE_QUERY = "per_page: 10, "

# The form shows its own lines only, so the others first appear on the saved invoice.
_CARRY_LINES = """if (id) begun.length = 0;
  else if (entity === "invoices") {
    const earlier = begun.flat().filter((line) => line.product_key);
    begun.push(bill.line_items);
    bill.toJSON = () => ({ ...bill, line_items: [...bill.line_items, ...earlier] });
  }
  """


def _without_new_invoices(request: ApiRequest, ask: Ask) -> ApiAnswer:
    # Seeding and the tasks' checks use this call too, and must see every invoice.
    if request.query.get("view") != "table":
        return ask(request)
    whole = {**request.query, "page": "1", "per_page": str(LARGEST_PAGE)}
    status, body = ask(replace(request, query=whole))
    if status != 200:
        return status, body
    older = [invoice for invoice in body["data"] if not invoice["number"].isdecimal()]
    return status, page_of(older, request.query)


def _without_paid_to_date(request: ApiRequest, ask: Ask) -> ApiAnswer:
    status, body = ask(request)
    if status == 200 and request.body["action"] == "archive":
        for invoice in body["data"]:
            del invoice["paid_to_date"]
    return status, body


def _refuse_relations(request: ApiRequest, ask: Ask) -> ApiAnswer:
    return (400, {"message": "Bad Request"}) if "relations" in request.query else ask(request)


def _with_first_invoice(request: ApiRequest, ask: Ask) -> ApiAnswer:
    status, body = ask(request)
    if status == 200:
        body["data"]["invoice_id"] = body["data"]["paymentables"][0]["invoice_id"]
    return status, body


CHANGES: Changes = {
    "abandoned_lines_come_back": [
        before("pages/bill.js", "async function startingRecord", "const begun = [];\n\n"),
        before("pages/bill.js", 'const totals = h("div.amounts");', _CARRY_LINES),
    ],
    "new_invoice_not_listed": [
        after("widgets/data-table.js", _TABLE_QUERY, 'view: "table", '),
        Hook("GET invoices", _without_new_invoices),
    ],
    "client_dialog_opens_once": [
        before("pages/pickers.js", "function quickCreate", "const submitted = new Set();\n\n"),
        after(
            "pages/pickers.js",
            "return button(title, () => {",
            '\n    if (entity === "clients" && submitted.has(entity)) return;',
        ),
        before("pages/pickers.js", "done(saved);", "submitted.add(entity);\n      "),
    ],
    "chosen_product_not_on_invoice": [
        Patch("actions.js", "/invoices/create?product=", "/invoices/create?product_id="),
    ],
    "archiving_zeroes_paid_to_date": [Hook("POST invoices/bulk", _without_paid_to_date)],
    "payments_list_bad_request": [
        after(
            "widgets/data-table.js",
            _TABLE_QUERY,
            '...(entity === "payments" && !clientId && { relations: "invoice" }), ',
        ),
        Hook("GET payments", _refuse_relations),
    ],
    "payment_without_invoice_500": [Hook("GET payments/[^/]+", _with_first_invoice)],
}
