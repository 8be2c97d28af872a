"""The records that the tasks in conf/site/tasks/invoicing.yaml start from."""

from collections import defaultdict
from typing import NamedTuple

from rlbdd.sites.invoiceninja.checks import lifecycle_of
from rlbdd.sites.invoiceninja.client import Client, Record


class Document(NamedTuple):
    entity: str
    number: str  # unlike an automatic number, so that it names no document of a user's
    client: str
    quantities: dict[str, int]
    action: str | None = None


# No task's client or product comes first, by age or by name: the first row is never the answer.
CLIENTS = {
    "Abbey Foods": "Bristol",
    "Globex": "Denver",
    "Acme": "Phoenix",
    "Initech": "Austin",
    "Northwind": "Seattle",
}
PRODUCTS = {
    "Audit": (900, "Yearly review of the accounts"),
    "Hosting": (25, "One server for one month"),
    "Consulting": (150, "One hour of advice"),
    "Design": (400, "One page layout"),
    "Support": (60, "One support ticket"),
}
DOCUMENTS = (
    Document("invoices", "INV-101", "Abbey Foods", {"Audit": 1}, "mark_paid"),
    Document("invoices", "INV-102", "Initech", {"Design": 2}),
    Document("invoices", "INV-103", "Globex", {"Hosting": 12, "Support": 2}, "mark_sent"),
    Document("invoices", "INV-104", "Acme", {"Support": 4}),
    Document("quotes", "QUO-201", "Abbey Foods", {"Design": 1}),
    Document("quotes", "QUO-202", "Globex", {"Audit": 2}, "mark_sent"),
)


class Seeded(NamedTuple):
    added: int
    ids: dict[str, set[str]]  # of all the records that are there now, by entity


def seed(api: Client, *, empty: bool = False) -> Seeded:
    """Add the records that are missing. `empty` skips looking for them."""
    stored: dict[str, list[Record]] = {
        entity: [] if empty else api.all(entity)
        for entity in ("clients", "products", "invoices", "quotes")
    }
    clients = {c["name"]: c for c in stored["clients"] if lifecycle_of(c) == "active"}
    products = {p["product_key"]: p for p in stored["products"] if lifecycle_of(p) == "active"}
    new_clients = [name for name in CLIENTS if name not in clients]
    new_products = [name for name in PRODUCTS if name not in products]
    new_documents = [
        document
        for document in DOCUMENTS
        if all(other["number"] != document.number for other in stored[document.entity])
    ]
    for name in new_clients:
        contact = {"email": f"accounts@{name.split()[0].lower()}.example.com"}
        client = {"name": name, "city": CLIENTS[name], "contacts": [contact]}
        clients[name] = api.create("clients", client)
    for name in new_products:
        price, notes = PRODUCTS[name]
        product = {"product_key": name, "notes": notes, "price": price, "quantity": 1}
        products[name] = api.create("products", product)
    pending: dict[tuple[str, str], list[str]] = defaultdict(list)
    for entity, number, name, quantities, action in new_documents:
        lines = [_line(products[product], quantity) for product, quantity in quantities.items()]
        document = {"client_id": clients[name]["id"], "number": number, "line_items": lines}
        created = api.create(entity, document)
        stored[entity].append(created)
        if action:
            pending[entity, action].append(created["id"])
    for (entity, action), ids in pending.items():
        api.bulk(entity, action, ids)
    stored["clients"] += clients.values()
    stored["products"] += products.values()
    return Seeded(
        len(new_clients) + len(new_products) + len(new_documents),
        {entity: {record["id"] for record in records} for entity, records in stored.items()},
    )


def _line(product: Record, quantity: int) -> Record:
    # Invoice Ninja writes a line's cost and notes back to its product, so they must be its own.
    return {
        "product_key": product["product_key"],
        "notes": product["notes"],
        "cost": product["price"],
        "quantity": quantity,
    }
