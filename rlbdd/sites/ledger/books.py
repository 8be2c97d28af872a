"""The rules of the books: what saving a record checks, and what else it changes."""

import datetime
import itertools
import time
from collections.abc import Callable

from rlbdd.sites.ledger import totals, validation
from rlbdd.sites.ledger.store import Record, Store
from rlbdd.sites.ledger.validation import Invalid, clean

ENTITIES = ("clients", "products", "invoices", "quotes", "payments")

DRAFT, SENT = "1", "2"
PARTIAL, PAID = "3", "4"  # invoices
APPROVED, CONVERTED = "3", "4"  # quotes
COMPLETED = "4"  # payments

NEW_COMPANY = {"name": "Untitled Company", "currency_id": "1", "language_id": "1"}


class Books:
    def __init__(self, store: Store) -> None:
        self.store = store
        with store.transaction():
            if not store.all("companies"):
                store.save("companies", {"settings": clean(validation.SETTINGS, NEW_COMPANY)})

    @property
    def company(self) -> Record:
        return self.store.all("companies")[0]

    def save(self, entity: str, given: Record, stored: Record | None = None) -> Record:
        """Create a record, or change `stored`; fields that are not given keep their values."""
        savers: dict[str, Callable[[str, Record, Record], Record]] = {
            "clients": self._save_client,
            "products": self._save_product,
            "invoices": self._save_document,
            "quotes": self._save_document,
            "payments": self._save_payment,
        }
        stored = stored or {}
        return savers[entity](entity, stored | given, stored)

    def save_company(self, given: Record) -> Record:
        shape = {"settings": validation.nested(validation.SETTINGS)}
        return self.store.save("companies", self.company | clean(shape, self.company | given))

    def purge(self) -> None:
        """Remove every record. The settings stay."""
        for entity in ENTITIES:
            self.store.clear(entity)

    def purge_client(self, client: Record) -> None:
        for entity in ("invoices", "quotes", "payments"):
            for record in self.store.all(entity):
                if record["client_id"] == client["id"]:
                    self.store.remove(record["id"])
        self.store.remove(client["id"])

    def live(self, entity: str) -> list[Record]:
        return [record for record in self.store.all(entity) if not record["is_deleted"]]

    def settle(self, invoice: Record) -> Record:
        """Store an invoice with the balance and status that its payments imply."""
        paid = totals.add(
            share["amount"]
            for payment in self.live("payments")
            for share in payment["paymentables"]
            if share["invoice_id"] == invoice.get("id")
        )
        owed = totals.add([invoice["amount"], -paid])
        if owed < 0:
            raise Invalid({"amount": "The total may not be less than what has been paid."})
        if paid:
            invoice["status_id"] = PARTIAL if owed else PAID
        elif invoice["status_id"] != DRAFT:
            invoice["status_id"] = SENT
        # Nothing is owed on a draft.
        invoice.update(paid_to_date=paid, balance=0.0 if invoice["status_id"] == DRAFT else owed)
        if invoice["status_id"] == PAID and self.company["settings"]["auto_archive_invoice"]:
            invoice["archived_at"] = int(time.time())
        return self.store.save("invoices", invoice)

    def settle_invoices_of(self, payment: Record) -> None:
        for share in payment["paymentables"]:
            if invoice := self.store.find("invoices", share["invoice_id"]):
                self.settle(invoice)

    def _save_client(self, entity: str, given: Record, stored: Record) -> Record:
        client = stored | clean(validation.CLIENT, given)
        contacts = client["contacts"] = client["contacts"] or [clean(validation.CONTACT, {})]
        contact_name = f"{contacts[0]['first_name']} {contacts[0]['last_name']}".strip()
        client["display_name"] = client["name"] or contact_name
        if not client["display_name"]:
            raise Invalid({"name": "Please enter a client or contact name."})
        self._number(entity, client)
        return self.store.save(entity, client)

    def _save_product(self, entity: str, given: Record, stored: Record) -> Record:
        product = stored | clean(validation.PRODUCT, given)
        if 0 < product["max_quantity"] < product["quantity"]:
            raise Invalid({"quantity": "The default quantity may not exceed the max quantity."})
        return self.store.save(entity, product)

    def _save_document(self, entity: str, given: Record, stored: Record) -> Record:
        document: Record = {"status_id": DRAFT} | stored | clean(validation.DOCUMENT, given)
        self._require_client(document, stored)
        self._number(entity, document)
        document["date"] = document["date"] or datetime.date.today().isoformat()
        if not stored and not document["terms"]:
            document["terms"] = self.company["settings"][f"{entity.removesuffix('s')}_terms"]
        for line in document["line_items"]:
            line["line_total"] = totals.line_total(line)
        if not document["is_amount_discount"] and document["discount"] > 100:
            raise Invalid({"discount": "The discount may not be more than 100%."})
        document["amount"] = totals.document_total(document)
        if document["amount"] < 0:
            raise Invalid({"discount": "The discount may not be more than the subtotal."})
        if document["partial"] > document["amount"]:
            raise Invalid({"partial": "The deposit may not be more than the total."})
        if document["due_date"] and document["due_date"] < document["date"]:
            raise Invalid({"due_date": "The due date may not be before the date of issue."})
        return self.settle(document) if entity == "invoices" else self.store.save(entity, document)

    def _save_payment(self, entity: str, given: Record, stored: Record) -> Record:
        # Once money is received, only its description can change.
        details = clean(validation.PAYMENT_DETAILS if stored else validation.NEW_PAYMENT, given)
        payment = stored | details
        if not stored:
            self._require_client(payment, stored)
            self._apportion(payment)
        self._number(entity, payment)
        payment["date"] = payment["date"] or datetime.date.today().isoformat()
        self.store.save(entity, payment)
        self.settle_invoices_of(payment)
        return payment

    def _apportion(self, payment: Record) -> None:
        shares = payment["paymentables"] = payment.pop("invoices")
        payable = {
            invoice["id"]: totals.add([invoice["amount"], -invoice["paid_to_date"]])
            for invoice in self.live("invoices")
            if invoice["client_id"] == payment["client_id"]
        }
        for index, share in enumerate(shares):
            owed = payable.pop(share["invoice_id"], None)
            if owed is None:
                message = "Choose each invoice once, from those of this client."
                raise Invalid({f"invoices.{index}.invoice_id": message})
            share["amount"] = totals.add([share["amount"]])
            if not 0 < share["amount"] <= owed:
                message = f"The amount must be more than 0 and at most {owed:,.2f}."
                raise Invalid({f"invoices.{index}.amount": message})
        applied = totals.add(share["amount"] for share in shares)
        amount = totals.add([payment["amount"]]) or applied
        if not amount:
            raise Invalid({"amount": "Enter an amount or choose an invoice."})
        if amount < applied:
            raise Invalid({"amount": "The amount may not be less than the sum for the invoices."})
        payment.update(amount=amount, applied=applied, status_id=COMPLETED)

    def _require_client(self, record: Record, stored: Record) -> None:
        if record["client_id"] == stored.get("client_id"):
            return
        if stored.get("paid_to_date"):
            raise Invalid({"client_id": "The client cannot change after a payment."})
        client = self.store.find("clients", record["client_id"])
        if not client or client["is_deleted"]:
            raise Invalid({"client_id": "The selected client is invalid."})

    def _number(self, entity: str, record: Record) -> None:
        """Refuse a number that is taken; give a record without one the first that is free."""
        others = (other for other in self.store.all(entity) if other["id"] != record.get("id"))
        taken = {other["number"] for other in others}
        if record["number"] in taken:
            raise Invalid({"number": "The number has already been taken."})
        numbers = (f"{count:04}" for count in itertools.count(1))
        record["number"] = record["number"] or next(n for n in numbers if n not in taken)
