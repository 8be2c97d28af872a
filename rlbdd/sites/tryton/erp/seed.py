"""A company with a chart of accounts, customers, services and one draft invoice."""

import os
import secrets
import subprocess
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from proteus import Model, config

from . import DATABASE, NAME, USER

CUSTOMERS = ["Acme", "Fabrikam", "Northwind"]
SERVICES = {"Consulting": "120", "Hosting": "30"}


def seed(data: Path) -> None:
    create_tables(data)
    session = config.set_trytond(f"sqlite:///{NAME}")
    accounts = open_books()
    customers = {name: saved("party.party", name=name) for name in CUSTOMERS}
    services = add_services(accounts)
    invoice = Model.get("account.invoice")(type="out", party=customers["Northwind"])
    invoice.lines.new(product=services["Hosting"], quantity=12, unit_price=Decimal(30))
    invoice.save()
    skip_welcome(session.context)


def saved(model: str, **values: object) -> Any:
    record = Model.get(model)(**values)
    record.save()
    return record


def create_tables(data: Path) -> None:
    (data / DATABASE).touch()
    password = data / "password"  # replaced when the server starts
    password.write_text(secrets.token_hex())
    admin = [sys.executable, "-E", "-s", str(Path(sys.executable).with_name("trytond-admin"))]
    options = f"--database {NAME} --update account_invoice --activate-dependencies --password"
    subprocess.run(
        [*admin, *options.split(), "--email", f"{USER}@example.com"],
        env={**os.environ, "TRYTONPASSFILE": str(password)},
        check=True,
    )
    password.unlink()


def open_books() -> Any:
    # Tryton's modules can be imported only once it is connected.
    from trytond.modules.account.tests import tools as account
    from trytond.modules.account_invoice.tests.tools import set_fiscalyear_invoice_sequences
    from trytond.modules.company.tests.tools import create_company

    create_company(party=saved("party.party", name="Demo Company"))
    year = date.today().year  # and the next, for a run that passes New Year
    books = account.create_fiscalyear(today=(date(year, 1, 1), date(year + 1, 12, 31)))
    set_fiscalyear_invoice_sequences(books).click("create_period")
    account.create_chart()
    return account.get_accounts()


def add_services(accounts: Any) -> dict[str, Any]:
    category = saved(
        "product.category",
        name="Services",
        accounting=True,
        account_revenue=accounts["revenue"],
        account_expense=accounts["expense"],
    )
    (unit,) = Model.get("product.uom").find([("name", "=", "Unit")])
    shared = {"type": "service", "default_uom": unit, "account_category": category}
    return {
        name: saved("product.template", name=name, list_price=Decimal(price), **shared).products[0]
        for name, price in SERVICES.items()
    }


def skip_welcome(context: dict[str, Any]) -> None:
    """A new database greets its administrator with set-up wizards."""
    steps = Model.get("ir.module.config_wizard.item")
    steps.write([step.id for step in steps.find([])], {"state": "done"}, context)
    (user,) = Model.get("res.user").find([("login", "=", USER)])
    while user.actions:
        user.actions.pop()
    user.save()
