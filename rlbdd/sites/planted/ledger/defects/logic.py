"""Wrong results that only knowledge of the business would reveal."""

from dataclasses import replace

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.ledger.books import DRAFT
from rlbdd.sites.ledger.listing import LARGEST_PAGE
from rlbdd.sites.planted.ledger.changes import ApiAnswer, Ask, Changes, Hook


def _sort_prices_as_text(request: ApiRequest, ask: Ask) -> ApiAnswer:
    status, answer = ask(request)
    field, _, direction = request.query.get("sort", "").partition("|")
    if status == 200 and field == "price":
        answer["data"].sort(key=lambda product: str(product["price"]), reverse=direction == "desc")
    return status, answer


def _next_status(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if (wanted := request.query.get("status_id", "")).isdecimal():
        request = replace(request, query={**request.query, "status_id": str(int(wanted) + 1)})
    return ask(request)


def _owe_drafts(request: ApiRequest, ask: Ask) -> ApiAnswer:
    status, answer = ask(request)
    query = {"status": "active,archived", "status_id": DRAFT, "per_page": str(LARGEST_PAGE)}
    drafts = ask(replace(request, path=["invoices"], query=query))[1].get("data", ())
    for client in answer.get("data", ()):
        client["balance"] += sum(
            draft["amount"] for draft in drafts if draft["client_id"] == client["id"]
        )
    return status, answer


def _approve_on_email(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if request.body.get("action") == "email":
        request = replace(request, body=request.body | {"action": "approve"})
    return ask(request)


CHANGES: Changes = {
    "prices_sorted_as_text": [Hook("GET products", _sort_prices_as_text)],
    "quote_status_filter_off_by_one": [Hook("GET quotes", _next_status)],
    "client_balance_counts_drafts": [Hook("GET clients", _owe_drafts)],
    "emailing_quote_approves_it": [Hook("POST quotes/bulk", _approve_on_email)],
}
