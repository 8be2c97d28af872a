"""Records as the API shows them: with derived fields, filtered, sorted and paged."""

import math
from collections.abc import Mapping

from rlbdd.sites.ledger import totals
from rlbdd.sites.ledger.books import Books
from rlbdd.sites.ledger.store import Record

LARGEST_PAGE = 5000
_SEARCHED = ("display_name", "number", "product_key", "notes", "po_number", "transaction_reference")


def present(books: Books, entity: str, records: list[Record]) -> list[Record]:
    if entity == "clients":
        invoices, payments = books.live("invoices"), books.live("payments")
        for client in records:
            client["balance"] = _sum_for(client, invoices, "balance")
            client["paid_to_date"] = _sum_for(client, payments, "amount")
    elif entity != "products":
        clients = {client["id"]: client for client in books.store.all("clients")}
        for record in records:
            record["client"] = clients[record["client_id"]]
    return records


def page_of(records: list[Record], query: Mapping[str, str]) -> Record:
    records = [record for record in records if _wanted(record, query)]
    field, _, direction = query.get("sort", "").partition("|")
    records.sort(key=lambda record: _sort_key(record, field), reverse=direction == "desc")
    size = min(_positive(query.get("per_page", ""), default=20), LARGEST_PAGE)
    page = _positive(query.get("page", ""), default=1)
    pagination = {
        "total": len(records),
        "per_page": size,
        "current_page": page,
        "total_pages": max(1, math.ceil(len(records) / size)),
    }
    return {"data": records[(page - 1) * size : page * size], "meta": {"pagination": pagination}}


def _sum_for(client: Record, records: list[Record], field: str) -> float:
    return totals.add(record[field] for record in records if record["client_id"] == client["id"])


def _wanted(record: Record, query: Mapping[str, str]) -> bool:
    state = "deleted" if record["is_deleted"] else "archived" if record["archived_at"] else "active"
    if "status" in query and state not in query["status"].split(","):
        return False
    if any(key in query and query[key] != record.get(key) for key in ("client_id", "status_id")):
        return False
    words = [record.get(field, "") for field in _SEARCHED]
    words += [contact["email"] for contact in record.get("contacts", ())]
    words.append(record.get("client", {}).get("display_name", ""))
    return query.get("filter", "").strip().casefold() in "\n".join(words).casefold()


def _sort_key(record: Record, field: str) -> tuple[float, str]:
    value = record.get(field)
    if field == "client_id" and "client" in record:
        value = record["client"]["display_name"]
    elif field == "contact_email" and "contacts" in record:
        value = record["contacts"][0]["email"]
    return (value, "") if isinstance(value, int | float) else (0, str(value).casefold())


def _positive(text: str, default: int) -> int:
    return (int(text) if text.isdecimal() and len(text) < 10 else 0) or default
