"""The customers of an imaginary supplier of kitchen equipment.

Ids begin at 100 for organisations, 200 for contacts, 300 for opportunities, 400 for tickets and
500 for products.
"""

from typing import Any

from creme.assistants.bricks import TodosBrick
from creme.assistants.models import ToDo
from creme.creme_core.models import (
    BrickHomeLocation,
    CremeUser,
    NotificationChannel,
    NotificationChannelConfigItem,
    Relation,
)
from creme.opportunities.models import Opportunity, SalesPhase
from creme.persons import constants as ties
from creme.persons.models import Contact, Organisation, Sector
from creme.products.models import Category, Product, SubCategory
from creme.tickets.models import Criticity, Priority, Status, Ticket
from django.core.management import call_command
from django.db import transaction

from . import ADMIN

COLLEAGUES = ("Priya Nair", "Tomas Weber", "Amara Okafor", "Tomas Webb")
ORGANISATIONS = """
Acorn Nursery, Alder Street Kitchen, Beacon College, Birchwood School, Blue Door Bistro,
Canal Side Brewery, Cedar Care Home, Dockyard Diner, Elm Park Hospital, Fennel Catering,
Foxglove Inn, Granary Foods, Granary Farm Shop, Harbour Bakery, Harbour Bakery Ltd,
Hilltop Golf Club, Ivy Tea Rooms, Juniper Hotel, Juniper Hostel, Kestrel Airways,
Lantern Theatre, Lantern Tavern, Meadow Dairy, Northgate Market, Orchard Juice Bar,
Pinewood Cafe, Pinewood Campsite, Quayside Fish Bar, Riverside Stadium, Sorrel Restaurant,
Thistle Distillery, Willow Garden Centre
"""
CONTACTS = """
Alice Abbott, Bruno Almeida, Chloe Baptiste, Dev Bhatt, Edith Carver, Felix Castillo, Greta Dahl,
Hugo Dupont, Imogen Ellis, Jonas Falk, Keiko Fujita, Leon Garnier, Maya Goldberg, Nils Hagen,
Olive Ingram, Pavel Jansky, Quinn Keller, Rosa Lombardi, Samir Mansour, Tessa Novak, Umar Osman,
Vera Petrova, Wendy Quill, Xavier Roche, Yara Saleh, Zach Sutton, Anna Thorne, Ben Ueda,
Cora Vance, Dylan Voss, Elsa Wren, Finn Xu, Walter Yardley, Walter Yates, Wilma Yardley, Gia Zanetti
"""
# Beside these managers, the nth contact works for the nth organisation.
MANAGERS = {
    "Juniper Hotel": "Dylan Voss",
    "Juniper Hostel": "Cora Vance",
    "Foxglove Inn": "Ben Ueda",
}
OPPORTUNITIES = (
    ("Canteen refit", "Beacon College", "Amara Okafor", "In progress", 42000),
    ("Canteen refit", "Elm Park Hospital", "Priya Nair", "In progress", 67000),
    ("Walk-in cold room", "Meadow Dairy", "Tomas Weber", "Under negotiation", 18500),
    ("Walk-in cold room servicing", "Northgate Market", "Tomas Weber", "Forthcoming", 2400),
    ("Second bread oven", "Harbour Bakery", "Priya Nair", "Won", 9800),
    ("Glass washers", "Foxglove Inn", "Amara Okafor", "Lost", 3100),
    ("Breakfast buffet counters", "Juniper Hotel", "Tomas Webb", "In progress", 12700),
    ("Kiosk fryers", "Riverside Stadium", "Priya Nair", "Forthcoming", 15300),
    ("Galley trolleys", "Kestrel Airways", "Amara Okafor", "Under negotiation", 54000),
    ("Espresso corner", "Willow Garden Centre", "Tomas Webb", "Abandoned", 5200),
)
TICKETS = (
    ("Oven timer runs slow", "Open", "Normal", "Minor"),
    ("Mixer bowl arrived dented", "Closed", "Low", "Minor"),
    ("Dishwasher leaks at the hinge", "Open", "Urgent", "Major"),
    ("Extractor fan rattles", "Open", "High", "Minor"),
    ("Gas hob will not light", "Open", "Blocking", "Critical"),
    ("Gas hob knob is loose", "Open", "Low", "Minor"),
    ("Ice maker is noisy at night", "Open", "Normal", "Minor"),
    ("Wrong shelves delivered", "Closed", "High", "Error"),
    ("Fryer thermostat cuts out", "Open", "Urgent", "Critical"),
)
GOODS = """
Bain-marie, Blast chiller, Bread slicer, Chest freezer, Combi oven, Dough mixer, Fryer, Griddle,
Hot cupboard, Ice maker, Prep table, Salamander grill, Soup kettle, Vacuum sealer, Water boiler
"""
TODOS = (
    ("Send the spring price list", "Fennel Catering"),
    ("Send the spare parts list", "Dockyard Diner"),
    ("Book a site visit", "Beacon College"),
    ("Chase the signed contract", "Kestrel Airways"),
)


def seed() -> None:
    call_command("migrate", run_syncdb=True, verbosity=0)
    with transaction.atomic():
        call_command("creme_populate", verbosity=0)
        admin = CremeUser.objects.get(username=ADMIN)
        admin.first_name, admin.last_name, admin.email = "Robin", "Sample", "robin@example.com"
        admin.save()
        us = Organisation.objects.get(is_managed=True)
        us.name = "Copperleaf Supplies"
        us.save()
        users = {name: _add_user(name) for name in COLLEAGUES}
        organisations = _add_customers(admin, us)
        for number, (name, target, owner, phase, amount) in enumerate(OPPORTUNITIES, 300):
            Opportunity.objects.create(
                id=number,
                user=users[owner],
                name=name,
                emitter=us,
                target=organisations[target],
                sales_phase=SalesPhase.objects.get(name=phase),
                estimated_sales=amount,
            )
        for title, organisation in TODOS:
            ToDo.objects.create(user=admin, title=title, real_entity=organisations[organisation])
        BrickHomeLocation.objects.create(brick_id=TodosBrick.id, order=2)
        _add_tickets(admin)
        _add_products(admin)
        # Else the first look at the user's settings would create these.
        channels = NotificationChannel.objects.all()
        everyone = [admin, *users.values()]
        list(NotificationChannelConfigItem.objects.bulk_get(channels=channels, users=everyone))
    call_command("generatemedia", verbosity=0)


def _names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",")]


def _person(name: str) -> dict[str, str]:
    first, last = name.split()
    return {"first_name": first, "last_name": last, "email": f"{first}.{last}@example.com".lower()}


def _add_user(name: str) -> Any:
    username = name.lower().replace(" ", ".")
    return CremeUser.objects.create(
        username=username, displayed_name=name, is_superuser=True, **_person(name)
    )


def _add_customers(owner: Any, us: Any) -> dict[str, Any]:
    def relate(subject: Any, tie: str, other: Any) -> None:
        Relation.objects.create(
            user=owner, subject_entity=subject, type_id=tie, object_entity=other
        )

    sector = Sector.objects.order_by("id").first()
    organisations = {
        name: Organisation.objects.create(
            id=number, user=owner, name=name, phone=f"0117 496 0{number}", sector=sector
        )
        for number, name in enumerate(_names(ORGANISATIONS), 100)
    }
    contacts = {
        name: Contact.objects.create(
            id=number, user=owner, mobile=f"07700 900{number}", **_person(name)
        )
        for number, name in enumerate(_names(CONTACTS), 200)
    }
    for contact, organisation in zip(contacts.values(), organisations.values(), strict=False):
        if f"{contact.first_name} {contact.last_name}" not in MANAGERS.values():
            relate(contact, ties.REL_SUB_EMPLOYED_BY, organisation)
        relate(organisation, ties.REL_SUB_CUSTOMER_SUPPLIER, us)
    for name, manager in MANAGERS.items():
        relate(contacts[manager], ties.REL_SUB_MANAGES, organisations[name])
    return organisations


def _add_tickets(owner: Any) -> None:
    for number, (title, status, priority, criticity) in enumerate(TICKETS, 400):
        Ticket.objects.create(
            id=number,
            user=owner,
            title=title,
            description="Reported by phone.",
            status=Status.objects.get(name=status),
            priority=Priority.objects.get(name=priority),
            criticity=Criticity.objects.get(name=criticity),
        )


def _add_products(owner: Any) -> None:
    category = Category.objects.create(name="Kitchen")
    equipment = SubCategory.objects.create(name="Equipment", category=category)
    names = (f"{good}, {size}" for good in _names(GOODS) for size in ("large", "small"))
    for place, name in enumerate(names):
        Product.objects.create(
            id=500 + place,
            user=owner,
            name=name,
            code=4120 + 11 * place,
            category=category,
            sub_category=equipment,
            unit_price=900 + 70 * (place // 2) - 400 * (place % 2),
        )
