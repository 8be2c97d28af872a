"""Adds parties, products and invoices to the database that is named.

It runs in Tryton's environment, where rlbdd is not installed.
"""

import sys
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from proteus import Model, config

PARTIES = """
Alder Joinery, Amber Optics, Anchor Print, Aspen Travel, Beacon Insurance, Birch Nursery,
Bluebell School, Bramble Farm, Canal Cycles, Cedar Clinic, Cedar Clinic North, Clover Dairy,
Copper Kettle, Dune Surf Club, Elm Street Garage, Ember Ceramics, Falcon Couriers, Fern Yoga,
Flint Roofing, Garnet Jewellers, Glen Brewery, Granite Law, Harbour Books, Harbour Books Ltd,
Hazel Opticians, Heron Hotel, Heron Hotel Group, Indigo Textiles, Ivy Theatre, Juniper Dental,
Juniper Dental Lab, Kestrel Logistic, Kestrel Logistics, Lantern Films, Larch Timber,
Linden Pharmacy, Maple Bakery, Maple Bakery Supplies, Meadow Vets, Moss Architects, Nettle Tea,
Oak Removals, Orchard Cafe, Orchard Care Home, Pebble Toys, Pine Lodge, Quill Stationers,
Reed Music, Rowan Estates, Saffron Kitchen, Slate Design, Spruce Cleaning, Thistle Tours,
Tidewater Marine, Tidewater Marina, Umber Gallery, Vale Radio, Willow Florist, Wren Accountants,
Yarrow Herbs
"""
TOWNS = ["Bristol", "York", "Norwich", "Exeter", "Derby", "Carlisle", "Bath"]
CATEGORIES = ["Charity", "Retail", "Wholesale", "Wholesale Export"]
SERVICES = """
Backup Plan, Backup Plan Plus, Cabling, Consulting Remote, Data Migration, Domain Renewal,
Hosting Premium, Laptop Repair, Network Audit, Printer Repair, Security Review, Site Survey,
Site Survey Extended, Staff Training, Support Contract, Website Design
"""
GOODS = """
Barcode Scanner, Cable Tray, Desk Lamp, Docking Station, Ethernet Cable 2m, Ethernet Cable 5m,
Headset, Keyboard, Keyboard Wireless, Label Printer, Laptop 13, Laptop 15, Monitor 24, Monitor 27,
Mouse, Network Switch, Paper A3, Paper A4, Power Strip, Projector, Router, Server Rack,
Toner Black, Toner Black XL, Toner Cyan, Toner Magenta, Webcam, Whiteboard
"""
# The party, its reference, the product, the quantity and the price.
DRAFTS = [
    ("Harbour Books", "PO-7713", "Paper A4", 20, 6),
    ("Harbour Books Ltd", "PO-7720", "Label Printer", 2, 85),
    ("Orchard Cafe", "PO-7724", "Cabling", 6, 70),
    ("Orchard Cafe", "PO-7725", "Router", 4, 120),
    ("Orchard Cafe", "PO-7726", "Webcam", 1, 48),
    ("Orchard Care Home", "PO-7728", "Monitor 24", 3, 160),
    ("Heron Hotel", "PO-7731", "Projector", 1, 540),
    ("Heron Hotel", "PO-7737", "Projector", 1, 540),
    ("Vale Radio", "PO-7740", "Headset", 5, 35),
]


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def saved(model: str, **values: object) -> Any:
    record = Model.get(model)(**values)
    record.save()
    return record


def named(model: str, name: str) -> Any:
    return Model.get(model).find([("name", "=", name)])[0]


def created(context: Any, model: str, records: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """In one call, which is many times faster than saving each."""
    kind = Model.get(model)
    ids = kind.create([{"name": name, **values} for name, values in records.items()], context)
    return dict(zip(records, map(kind, ids), strict=True))


def add_parties(context: Any) -> dict[str, Any]:
    groups = [saved("party.category", name=name).id for name in CATEGORIES]
    records = {}
    for at, name in enumerate(names(PARTIES)):
        address = {"street": f"{at + 3} Sample Road", "city": TOWNS[at % len(TOWNS)]}
        email = {"type": "email", "value": f"{name.lower().replace(' ', '.')}@example.com"}
        records[name] = {
            "addresses": [("create", [address])],
            "contact_mechanisms": [("create", [email])],
            "categories": [("add", [groups[at % len(groups)]] if at % 5 == 0 else [])],
        }
    return created(context, "party.party", records)


def add_products(context: Any) -> dict[str, Any]:
    services = named("product.category", "Services")
    supplies = saved(
        "product.category",
        name="Supplies",
        accounting=True,
        account_revenue=services.account_revenue,
        account_expense=services.account_expense,
    )
    unit = named("product.uom", "Unit")
    kinds = [("service", services, SERVICES), ("goods", supplies, GOODS)]
    records = {
        name: {
            "type": kind,
            "default_uom": unit.id,
            "account_category": category.id,
            "list_price": Decimal(15 + at * 35 % 190),
            "products": [("create", [{}])],
        }
        for kind, category, listed in kinds
        for at, name in enumerate(names(listed))
    }
    return created(context, "product.template", records)


def add_invoices(context: Any, parties: dict[str, Any], products: dict[str, Any]) -> None:
    invoices, today = Model.get("account.invoice"), date.today()
    (model,) = invoices.find([])

    def bill(party: str, reference: str, product: str, quantity: int, price: int) -> dict[str, Any]:
        line = {
            "product": products[product].products[0].id,
            "account": model.lines[0].account.id,
            "unit": model.lines[0].unit.id,
            "quantity": quantity,
            "unit_price": Decimal(price),
        }
        return {
            "type": "out",
            "journal": model.journal.id,
            "account": model.account.id,
            "party": parties[party].id,
            "invoice_address": parties[party].addresses[0].id,
            "reference": reference,
            "lines": [("create", [line])],
        }

    buyers, sold = [name for name in parties if "Kestrel" not in name], list(products)
    issued = [
        bill(buyers[at * 7 % 58], f"PO-{4402 + at * 6}", sold[at], 1 + at % 4, 25 + at * 5)
        # Only this year's books are open.
        | {"invoice_date": max(today - timedelta(120 - at * 3), date(today.year, 1, 1))}
        for at in range(36)
    ]
    invoices.click([invoices(each) for each in invoices.create(issued, context)], "post")
    invoices.create([bill(*each) for each in DRAFTS], context)


if __name__ == "__main__":
    session = config.set_trytond(f"sqlite:///{sys.argv[1]}")
    add_invoices(session.context, add_parties(session.context), add_products(session.context))
