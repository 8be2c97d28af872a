"""More products, and the shopper's addresses, orders, lists and alerts. Runs without rlbdd."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal
from itertools import product

from django.contrib.auth.models import User
from django.core.management import call_command
from oscar.apps.address.models import UserAddress
from oscar.apps.basket.models import Basket
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.catalogue.models import Product
from oscar.apps.checkout.calculators import OrderTotalCalculator
from oscar.apps.customer.models import ProductAlert
from oscar.apps.order.models import ShippingAddress
from oscar.apps.order.utils import OrderCreator
from oscar.apps.partner.models import StockRecord
from oscar.apps.partner.strategy import Default
from oscar.apps.shipping.methods import Free
from oscar.apps.wishlists.models import WishList
from shop import SHOPPER_USERNAME
from shop.seed import PLENTY

# Each of a category's things comes in each of its sorts.
RANGES = {
    "Books": (["Birds of", "Cooking in", "Walks in"], ["Cornwall", "Norfolk", "Suffolk", "Wales"]),
    "Clothing": (["Cotton", "Linen", "Wool"], ["Apron", "Cardigan", "Gloves", "Shirt", "Socks"]),
    "Electronics": (["Compact", "Solar"], ["Alarm Clock", "Desk Lamp", "Power Bank", "Speaker"]),
    "Home": (
        ["Large Cotton", "Large Wool", "Small Cotton", "Small Wool"],
        ["Blanket", "Cushion", "Doormat", "Rug", "Throw"],
    ),
    "Kitchen": (
        ["Copper", "Mini Copper", "Steel"],
        ["Colander", "Jug", "Kettle", "Ladle", "Saucepan", "Sieve", "Tray", "Whisk"],
    ),
    "Outdoors": (
        ["Junior", "Summit", "Trail"],
        ["Compass", "Flask", "Hand Torch", "Head Torch", "Rucksack", "Stove", "Tent"],
    ),
}
SOLD_OUT = ["Copper Kettle", "Mini Copper Kettle", "Solar Speaker", "Summit Tent", "Wool Gloves"]
FIRST_NAMES = ["Edith", "Jonas", "Rosa", "Rose", "Theo"]
LAST_NAMES = ["Adler", "Brennan", "Castle", "Dunn", "Marsh", "Osei", "Whitfield", "Whitford", "Yu"]
STREETS = [
    "Abbey", "Birch", "Bridge", "Canal", "Chapel", "Dock", "Ferry", "Forge", "Glebe", "Kiln",
    "Meadow", "Quarry", "Station", "Tannery", "Willow",
]  # fmt: skip
TOWNS = [("Leeds", "LS1"), ("Bristol", "BS5"), ("York", "YO1"), ("Derby", "DE1")]
WISHES = {
    "Birthday 2023": ["Canvas Cap", "Walks in Wales"],
    "Birthday 2024": ["Merino Scarf", "Birds of Norfolk"],
    "Housewarming": ["Steel Tray"],
    "Kitchen ideas": ["Cotton Apron", "Linen Apron", "Copper Jug", "Pepper Mill"],
    "Wedding": ["Enamel Teapot"],
    "Wedding anniversary": ["Small Wool Rug"],
}


def seed() -> None:
    shopper = User.objects.get(username=SHOPPER_USERNAME)
    add_products()
    add_addresses(shopper)
    add_orders(shopper)
    for number, (name, titles) in enumerate(WISHES.items(), 1):
        wishes = WishList.objects.create(owner=shopper, name=name)
        wishes.key = f"list{number:02}"  # in place of a random one
        wishes.save()
        for title in titles:
            wishes.add(Product.objects.get(title=title))
    for title in SOLD_OUT:
        ProductAlert.objects.create(user=shopper, product=Product.objects.get(title=title))
    # The first page would otherwise make it.
    Basket.objects.create(owner=shopper)
    call_command("rebuild_index", interactive=False, verbosity=0)


def add_products() -> None:
    model = StockRecord.objects.earliest("id")
    for name, (sorts, things) in RANGES.items():
        category = create_from_breadcrumbs(name)
        for thing, sort in product(things, sorts):
            title, code = f"{sort} {thing}", 1001 + Product.objects.count()
            made = Product.objects.create(
                product_class=model.product.product_class,
                title=title,
                upc=str(code),
                description=f"{title}, sent from our warehouse within two days.",
            )
            made.categories.add(category)
            made.stockrecords.create(
                partner=model.partner,
                partner_sku=str(code),
                price=Decimal("6.50") + code * 7 % 53,
                num_in_stock=0 if title in SOLD_OUT else PLENTY,
            )


def add_addresses(shopper: User) -> None:
    people = product(LAST_NAMES, FIRST_NAMES)
    streets = product(["Lane", "Street", "Road"], STREETS)
    for number, ((last, first), (sort, street)) in enumerate(zip(people, streets, strict=True)):
        town, district = TOWNS[number % len(TOWNS)]
        UserAddress.objects.create(
            user=shopper,
            first_name=first,
            last_name=last,
            line1=f"{number * 7 % 60 + 1} {street} {sort}",
            line4=town,
            postcode=f"{district} {number % 9 + 1}AB",
            country_id="GB",
        )


def add_orders(shopper: User) -> None:
    goods = list(Product.objects.filter(stockrecords__num_in_stock=PLENTY).order_by("id"))
    for number, saved in enumerate(shopper.addresses.order_by("id")):
        basket = Basket.objects.create(owner=shopper)
        basket.strategy = Default()
        for line in range(1 + number % 3):
            basket.add_product(goods[(number * 11 + line * 29) % len(goods)])
        address = ShippingAddress()
        saved.populate_alternative_model(address)
        address.save()
        charge = Free().calculate(basket)
        OrderCreator().place_order(
            basket,
            OrderTotalCalculator().calculate(basket, charge),
            Free(),
            charge,
            user=shopper,
            shipping_address=address,
            status="Complete",
            date_placed=datetime(2023, 6, 1, 12, tzinfo=UTC) + timedelta(days=17 * number),
        )
        basket.submit()
