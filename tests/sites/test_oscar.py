"""The real shop, used over HTTP the way its pages ask."""

import re
import socket
import tempfile
from datetime import date

import pytest
import requests
from hydra.utils import instantiate

from rlbdd.core.errors import UsageError
from rlbdd.core.processes import free_port
from rlbdd.sites.oscar import OscarSite
from tests.sites.applications import each_task, route_is_verified, site_file

SETTINGS, TASKS = site_file("oscar")
ADDRESS = {
    "first_name": "Ada",
    "last_name": "Lovelace",
    "line1": "1 High Street",
    "line4": "London",
    "postcode": "N1 9GU",
    "country": "GB",
}
CARD = {
    "number": "4111111111111111",
    "ccv": "123",
    "expiry_month_0": "12",
    "expiry_month_1": date.today().year + 1,
}


class Shopper:
    def __init__(self, site):
        self.site, self.session = site, requests.Session()
        self.session.trust_env = False

    def get(self, path):
        response = self.session.get(self.site.url + path)
        response.raise_for_status()
        return response.text

    def post(self, path, **fields):
        token = {"csrfmiddlewaretoken": self.session.cookies["csrftoken"]}
        response = self.session.post(self.site.url + path, {**token, **fields})
        response.raise_for_status()
        return response.text

    def sign_in(self, password):
        self.get("/accounts/login/")
        fields = {"login-username": self.site.user, "login-password": password}
        return "Logout" in self.post("/accounts/login/", login_submit="Log In", **fields)

    def find(self, title):
        """A product's path and number."""
        link = rf'href="(/catalogue/[\w-]+_(\d+)/)" title="{title}"'
        return re.search(link, self.get("/catalogue/")).groups()

    def reach_payment(self, title):
        self.post(f"/basket/add/{self.find(title)[1]}/", quantity=1)
        return self.post("/checkout/shipping-address/", **ADDRESS)

    def order(self, title):
        self.reach_payment(title)
        assert "will be charged to" in self.post("/checkout/preview/", **CARD)
        return self.post("/checkout/preview/", action="place_order", **CARD)


@pytest.fixture(scope="module")
def shop():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("RLBDD_PASSWORD", raising=False)
        site = instantiate(SETTINGS, _convert_="all")
    with site:
        yield site


@pytest.fixture
def shopper(shop):
    shop.reset()
    shopper = Shopper(shop)
    assert shopper.sign_in("oscar-demo")
    return shopper


@pytest.mark.extended
def test_only_an_order_in_electronics_counts(shop, shopper):
    task = TASKS["order"]
    assert task.until.text in shopper.order("Pepper Mill")
    assert (shop.count(task.check), shop.count({"record": "order"})) == (0, 1)
    assert task.until.text in shopper.order("Wireless Headphones")
    assert shop.count(task.check) == 1


@pytest.mark.extended
def test_checkout_refuses_bad_cards_and_cannot_skip_payment(shop, shopper):
    assert "Card number" in shopper.reach_payment("Travel Charger")
    assert "Please enter your card details" in shopper.get("/checkout/preview/")
    for change, complaint in [
        ({"number": "4111111111111112"}, "valid credit card number"),
        ({"number": "0"}, "at least 12 characters"),
        ({"number": ""}, "This field is required"),
        ({"ccv": "12"}, "Please enter a 3 or 4 digit number"),
        ({"expiry_month_1": 2020}, "Select a valid choice"),
    ]:
        for action in ("", "place_order"):
            assert complaint in shopper.post("/checkout/preview/", action=action, **CARD | change)
    assert shop.count({"record": "order"}) == 0


@pytest.mark.extended
def test_reviews_and_wishes_count_only_for_the_named_product(shop, shopper):
    review, wish = TASKS["review"], TASKS["wishlist"]
    for title, counts in [("Enamel Teapot", (1, 0)), ("Rain Jacket", (1, 1))]:
        path, number = shopper.find(title)
        assert review.until.text in shopper.post(
            f"{path}reviews/add/", title="Good", score=4, body="It works."
        )
        assert wish.until.text in shopper.post(f"/accounts/wishlists/add/{number}/")
        assert (shop.count(review.check), shop.count(wish.check)) == counts


@pytest.mark.extended
def test_an_address_counts_only_in_the_named_city(shop, shopper):
    wanted = ADDRESS | {"line1": "12 Park Row", "postcode": "LS1 5HD"}
    for city, count in [("York", 0), ("Leeds", 1)]:
        shopper.post("/accounts/addresses/add/", **wanted | {"line4": city})
        assert shop.count(TASKS["add_address"].check) == count


@pytest.mark.extended
def test_no_task_is_done_in_the_seeded_shop(shop, shopper):
    assert not any(shop.count(task.check) for task in TASKS.values())


@pytest.mark.extended
def test_reset_forgets_orders_addresses_and_the_basket_but_not_the_sign_in(shop, shopper):
    shopper.order("Travel Charger")
    shopper.reach_payment("Canvas Cap")
    assert "High Street" in shopper.get("/accounts/addresses/")
    shop.reset()
    assert shop.count({"record": "order"}) == 0
    assert "no addresses" in shopper.get("/accounts/addresses/")
    assert "Your basket is empty" in shopper.get("/basket/")


@pytest.mark.extended
def test_a_category_lists_its_own_products_and_one_is_out_of_stock(shopper):
    page = shopper.get(re.search(r"/catalogue/category/electronics_\d+/", shopper.get("/"))[0])
    assert "Pocket Radio" in page and "Rain Jacket" not in page
    assert page.count("Unavailable") == 1


@pytest.mark.extended
def test_pages_load_only_cacheable_files_from_the_shop_itself(shop, shopper):
    pages = shopper.get("/") + shopper.reach_payment("Canvas Cap") + shopper.get("/basket/")
    files = set(re.findall(r'(?:src|<link [^>]*href)="([^"]+)"', pages))
    assert {path.split("/")[1] for path in files} == {"static", "media"}
    for path in files:
        assert "max-age=86400" in shopper.session.get(shop.url + path).headers["Cache-Control"]


@pytest.mark.extended
@pytest.mark.parametrize(
    ("check", "known"),
    [
        ({}, "order, review, wish"),
        ({"record": "refund"}, "order, review, wish"),
        ({"record": "order", "colour": "red"}, "product, category"),
    ],
)
def test_an_unknown_check_lists_the_known_ones(shop, check, known):
    with pytest.raises(UsageError, match=known):
        shop.count(check)


@pytest.mark.extended
def test_a_run_has_its_own_data_port_and_password_and_leaves_nothing(
    shopper, tmp_path, monkeypatch
):
    shopper.order("Canvas Cap")
    monkeypatch.setenv("RLBDD_PASSWORD", "a secret")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    port = free_port()
    with OscarSite(port=port) as site:
        assert site.url == f"http://127.0.0.1:{port}"
        assert site.count({"record": "order"}) == 0
        site.reset()
        assert not Shopper(site).sign_in("oscar-demo")
        assert Shopper(site).sign_in("a secret")
        assert list(tmp_path.iterdir())
    assert not list(tmp_path.iterdir())
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


@pytest.mark.extended
def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        site = OscarSite(port=taken.getsockname()[1])
        with pytest.raises(UsageError, match=r"already in use.*site\.port"), site:
            pass


@pytest.mark.parametrize("setting", [{"port": 70000}, {"port": "eighty"}, {"reset": "maybe"}])
def test_bad_settings_are_named(setting):
    with pytest.raises(UsageError, match=rf"^site\.{next(iter(setting))}="):
        OscarSite(**setting)


def test_reset_can_be_switched_off():
    assert OscarSite().resettable
    assert not OscarSite(reset=False).resettable


@pytest.mark.extended
@each_task("oscar")
def test_the_written_route_does_the_task(task, tmp_path):
    assert route_is_verified("oscar", task, tmp_path)
