"""The shop's tables, products, shopper and search index."""

import shutil
from decimal import Decimal
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.staticfiles.finders import find
from django.core.management import call_command
from oscar.apps.address.models import Country
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.catalogue.models import Product, ProductClass
from oscar.apps.partner.models import Partner, StockRecord

from . import SHOPPER_EMAIL, SHOPPER_USERNAME

# Enough that a run without resets never sells out.
PLENTY = 100_000
CATALOGUE = {
    "Books": [
        ("A Field Guide to Moss", "11.50", PLENTY),
        ("Night Trains of Europe", "16.00", PLENTY),
        ("The Lighthouse Ledger", "8.99", PLENTY),
    ],
    "Clothing": [
        ("Canvas Cap", "12.00", PLENTY),
        ("Merino Scarf", "29.00", PLENTY),
        ("Rain Jacket", "74.50", PLENTY),
    ],
    "Electronics": [
        ("Mechanical Keyboard", "64.00", PLENTY),
        ("Pocket Radio", "22.50", 0),
        ("Travel Charger", "18.99", PLENTY),
        ("Wireless Headphones", "89.00", PLENTY),
    ],
    "Kitchen": [
        ("Cast Iron Pan", "34.00", PLENTY),
        ("Enamel Teapot", "24.95", PLENTY),
        ("Pepper Mill", "15.25", PLENTY),
    ],
}
COUNTRIES = [("GB", "GBR", "826", "United Kingdom"), ("US", "USA", "840", "United States")]


def seed() -> None:
    call_command("migrate", verbosity=0)
    add_countries()
    add_products()
    add_placeholder_image()
    # The password is set when the server starts.
    User.objects.create_user(SHOPPER_USERNAME, SHOPPER_EMAIL)
    call_command("rebuild_index", interactive=False, verbosity=0)


def add_countries() -> None:
    for two_letters, three_letters, number, name in COUNTRIES:
        Country.objects.create(
            iso_3166_1_a2=two_letters,
            iso_3166_1_a3=three_letters,
            iso_3166_1_numeric=number,
            name=name,
            printable_name=name,
            is_shipping_country=True,
        )


def add_products() -> None:
    goods = ProductClass.objects.create(name="Item")
    warehouse = Partner.objects.create(name="Warehouse")
    for category_name, products in CATALOGUE.items():
        category = create_from_breadcrumbs(category_name)
        for title, price, stock in products:
            code = str(1001 + Product.objects.count())
            product = Product.objects.create(
                product_class=goods,
                title=title,
                upc=code,
                description=f"{title}, sent from our warehouse within two days.",
            )
            product.categories.add(category)
            StockRecord.objects.create(
                product=product,
                partner=warehouse,
                partner_sku=code,
                price=Decimal(price),
                num_in_stock=stock,
            )


def add_placeholder_image() -> None:
    """Oscar shows it for products without a picture, and looks for it among the media."""
    media = Path(settings.MEDIA_ROOT)
    media.mkdir(exist_ok=True)
    name = settings.OSCAR_MISSING_IMAGE_URL
    shutil.copyfile(find(f"oscar/img/{name}"), media / name)
