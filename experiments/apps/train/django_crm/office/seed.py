"""The sales office of a dealer in warehouse equipment."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from typing import Any

from common.models import Department
from crm import models as crm
from django.conf import settings
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from django.db import transaction
from tasks.models import Memo, Task, TaskStage

from . import USER

# The package's own lists of countries, roles, stages and the like.
LISTS = [
    "country", "currency", "groups", "resolution", "department", "deal_stage", "projectstage",
    "taskstage", "client_type", "closing_reason", "industry", "lead_source", "publicemaildomain",
    "sites", "reminders", "massmailsettings",
]  # fmt: skip
SALES, EURO = 9, 2
BEGINNING, NEXT_STEP = datetime(2024, 1, 8, 9, tzinfo=UTC), date(2040, 3, 5)
STAFF = {
    USER: ("Dana Whitlock", "managers", "department heads"),
    "felix": ("Felix Brandt", "managers"),
    "priya": ("Priya Nair", "managers", "chiefs"),
    "marcus": ("Marcus Bell", "chiefs"),
    "marta": ("Marta Bell", "chiefs"),
}
PLACES = ["Harbour", "Alder", "Quarry", "Beacon", "Cedar", "Dunmore", "Elmfield", "Foxley"]
PLACES += ["Granite", "Ironbridge", "Juniper", "Kestrel", "Larch", "Millbrook"]
TRADES = ["Tools", "Freight", "Bakery", "Textiles", "Plastics", "Timber", "Dairy", "Printing"]
FIRST_NAMES = ["Olivia", "Tomas", "Amira", "Ben", "Chloe", "Dev", "Elena", "Farid"]
LAST_NAMES = ["Hart", "Reyes", "Hartley", "Novak", "Osei", "Lund", "Moreau", "Tanaka"]
LAST_NAMES += ["Walsh", "Idris", "Kovacs", "Silva", "Berg", "Quinn"]
LEADS = [
    "Martin Keane", "Martina Keane", "Ada Fenwick", "Bruno Costa", "Carla Ruiz", "Declan Shaw",
    "Esther Mole", "Goran Petrov", "Hana Sato", "Ivo Marin", "June Abara", "Kurt Weiss",
]  # fmt: skip
PRODUCTS = {"Pallet jack PJ-10": 280, "Hand truck": 95, "Dock ramp": 1450, "Shelving bay": 210}
DEALS = [
    "Loading dock refit", "Conveyor belts", "Cold store shelving", "Conveyor belts, spare parts",
    "Forklift lease", "Cold store shelving", "Mezzanine floor", "Packing benches",
    "Safety barriers", "Cold store shelving", "Weighing scales", "Stretch wrapper",
]  # fmt: skip
TASKS = [
    "Update the price list", "Update the price list for dealers", "Book the trade fair stand",
    "Order business cards", "Review last quarter's losses", "Photograph the showroom",
]  # fmt: skip


def seed() -> None:
    for folder in ("docs", "exported", "pics"):
        (settings.MEDIA_ROOT / folder).mkdir(parents=True)
    call_command("migrate", verbosity=0)
    call_command("loaddata", *(f"{name}.json" for name in LISTS), verbosity=0)
    with transaction.atomic():
        add_staff()
        add_customers()
        add_deals()
        add_tasks()


def ours(number: int) -> dict[str, Any]:
    return {"owner_id": 1, "creation_date": BEGINNING + timedelta(days=number)}


def address(name: str) -> str:
    return f"{name.lower().replace(' ', '.')}@example.com"


def add_staff() -> None:
    home = crm.Country.objects.get(name="Ireland")
    Department.objects.filter(pk=SALES).update(default_country=home, default_currency=EURO)
    for login, (name, *roles) in STAFF.items():
        first, last = name.split()
        user = User.objects.create_user(
            login, address(name), first_name=first, last_name=last, is_staff=True
        )
        user.groups.add(SALES, *Group.objects.filter(name__in=roles))


def add_customers() -> None:
    shared = {"department_id": SALES, "country": crm.Country.objects.get(name="Ireland")}
    names = [f"{place} {trade}" for place, trade in product(PLACES, TRADES)]
    names += ["Harbour Tools Ltd", "Alder Freight Services"]
    for number, name in enumerate(names):
        crm.Company.objects.create(
            full_name=name,
            email=address(name),
            phone=f"+353 20 912 {1000 + number}",
            registration_number=f"IE{402100 + 37 * number}",
            type_id=number % 4 + 1,
            **shared,
            **ours(number),
        )
    for number, (last, first) in enumerate(product(LAST_NAMES, FIRST_NAMES)):
        crm.Contact.objects.create(
            first_name=first,
            last_name=last,
            sex="F" if first[-1] in "ae" else "M",
            email=address(f"{first} {last}"),
            phone=f"+353 20 913 {1000 + number}",
            company_id=number + 1,
            **shared,
            **ours(number),
        )
    for number, name in enumerate(LEADS):
        first, last = name.split()
        crm.Lead.objects.create(
            first_name=first,
            last_name=last,
            email=address(name),
            company_name=f"{last} Logistics",
            **shared,
            **ours(number),
        )
    for name in ("key account", "slow payer"):
        crm.Tag.objects.create(name=name, department_id=SALES, **ours(0))


def add_deals() -> None:
    for name, price in PRODUCTS.items():
        crm.Product.objects.create(name=name, price=price, currency_id=EURO, department_id=SALES)
    stages = crm.Stage.objects.filter(department_id=SALES).order_by("index_number")
    for number, name in enumerate(DEALS):
        contact = crm.Contact.objects.get(pk=4 + 3 * number)
        shared = {
            "contact": contact,
            "company": contact.company,
            "country": contact.country,
            "ticket": f"ticket{number:05}",
            "department_id": SALES,
            **ours(120 + number),
        }
        request = crm.Request.objects.create(
            request_for=name,
            first_name=contact.first_name,
            last_name=contact.last_name,
            email=contact.email,
            company_name=contact.company.full_name,
            receipt_date=shared["creation_date"].date(),
            pending=False,
            **shared,
        )
        request.deal = crm.Deal.objects.create(
            name=name,
            request=request,
            stage=stages[number % 3 + 1],
            amount=2400 + 650 * number,
            currency_id=EURO,
            next_step="Call to follow up",
            next_step_date=NEXT_STEP,
            is_new=False,
            **shared,
        )
        request.save()


def add_tasks() -> None:
    for number, name in enumerate(TASKS):
        task = Task.objects.create(
            name=name,
            stage=TaskStage.objects.get(in_progress=True),
            next_step="Make a start",
            next_step_date=NEXT_STEP,
            **ours(number),
        )
        task.responsible.add(1)
        task.notified_responsible.add(1)
    Memo.objects.create(name="Showroom lighting", to_id=4, notified=True, **ours(0))
