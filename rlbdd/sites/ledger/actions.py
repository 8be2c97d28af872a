"""What `POST /api/v1/{entity}/bulk` can do. A record that an action does not fit is skipped."""

import time
from collections.abc import Callable

from rlbdd.sites.ledger import totals
from rlbdd.sites.ledger.books import APPROVED, CONVERTED, DRAFT, SENT, Books
from rlbdd.sites.ledger.store import Record

BulkAction = Callable[[Books, str, Record], None]


def _store(books: Books, entity: str, record: Record) -> None:
    if entity == "invoices":
        books.settle(record)
        return
    books.store.save(entity, record)
    if entity == "payments":
        books.settle_invoices_of(record)


def archive(books: Books, entity: str, record: Record) -> None:
    books.store.save(entity, record | {"archived_at": record["archived_at"] or int(time.time())})


def delete(books: Books, entity: str, record: Record) -> None:
    _store(books, entity, record | {"archived_at": int(time.time()), "is_deleted": True})


def restore(books: Books, entity: str, record: Record) -> None:
    record = books.store.save(entity, record | {"archived_at": 0, "is_deleted": False})
    if entity == "payments":
        books.settle_invoices_of(record)


def mark_sent(books: Books, entity: str, document: Record) -> None:
    if document["status_id"] == DRAFT and not document["is_deleted"]:
        _store(books, entity, document | {"status_id": SENT})


def mark_paid(books: Books, _entity: str, invoice: Record) -> None:
    owed = totals.add([invoice["amount"], -invoice["paid_to_date"]])
    if owed and not invoice["is_deleted"]:
        share = {"invoice_id": invoice["id"], "amount": owed}
        books.save("payments", {"client_id": invoice["client_id"], "invoices": [share]})


def approve(books: Books, entity: str, quote: Record) -> None:
    if quote["status_id"] in (DRAFT, SENT) and not quote["is_deleted"]:
        books.store.save(entity, quote | {"status_id": APPROVED})


def convert_to_invoice(books: Books, entity: str, quote: Record) -> None:
    if quote["status_id"] == CONVERTED or quote["is_deleted"]:
        return
    invoice = books.save("invoices", quote | dict.fromkeys(("number", "date", "due_date"), ""))
    quote = books.store.save(entity, quote | {"status_id": CONVERTED, "invoice_id": invoice["id"]})
    if books.company["settings"]["auto_archive_quote"]:
        archive(books, entity, quote)


_COMMON: dict[str, BulkAction] = {"archive": archive, "delete": delete, "restore": restore}
# No mail leaves the ledger: e-mailing a document only marks it as sent.
_DOCUMENT = _COMMON | {"mark_sent": mark_sent, "email": mark_sent}

ACTIONS: dict[str, dict[str, BulkAction]] = {
    "clients": _COMMON,
    "products": _COMMON,
    "payments": _COMMON,
    "invoices": _DOCUMENT | {"mark_paid": mark_paid},
    "quotes": _DOCUMENT | {"approve": approve, "convert_to_invoice": convert_to_invoice},
}
