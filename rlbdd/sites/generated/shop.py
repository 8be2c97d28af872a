"""A shop: departments, goods, a basket and a checkout of several steps."""

from functools import partial

from rlbdd.sites.generated import lexicon
from rlbdd.sites.generated.app import App, GeneratedPage, MenuItem, PageBuilder, slug
from rlbdd.sites.generated.design import Design
from rlbdd.sites.generated.distractors import asides
from rlbdd.sites.generated.forms import GeneratedForm
from rlbdd.sites.generated.lexicon import Field

_CHECKOUT_FIELDS = (
    (Field("Full name"), Field("Street"), Field("City"), Field("Postcode")),
    (Field("Delivery", "choice", ("Standard", "Express")), Field("Email", "email")),
    (Field("Card number"), Field("Security code")),
)


def stock(design: Design) -> dict[str, list[str]]:
    departments, goods = (
        design.words("departments", 7, least=3),
        design.words("goods", 30, least=16),
    )
    return {name: goods[index :: len(departments)] for index, name in enumerate(departments)}


def product_deeds(design: Design) -> list[list[str]]:
    """Each is a label, a sentence that asks for it, and a notice."""
    return design.some("product deeds", lexicon.labels_by_slot()["product_deeds"], 2, 5)


class Shop:
    def __init__(self, app: App) -> None:
        self.app, self.design = app, app.design

    def departments(self) -> list[MenuItem]:
        def listing(title: str, goods: list[str]) -> MenuItem:
            screen = partial(GeneratedPage, "", title, partial(self.draw_goods, goods))
            return self.app.link(title, f"/{slug(title)}", screen)

        shelves = stock(self.design)
        everything = sorted(name for goods in shelves.values() for name in goods)
        return [
            listing(self.design.word("catalogue"), everything),
            *map(listing, *zip(*shelves.items(), strict=True)),
        ]

    def basket(self) -> MenuItem:
        label = self.design.word("basket")
        return self.app.link(label, f"/{slug(label)}", self._basket)

    def draw_goods(self, goods: list[str], canvas: PageBuilder) -> None:
        for index, name in enumerate(goods):
            with canvas.within(row=(name, f"${len(name)}.00")):
                path = f"/products/{slug(name)}-{len(name)}"
                canvas.put(self.app.link(name, path, partial(self._product, name)), "clickable")
                if self.design.has("buying from lists", 0.5):
                    canvas.put(self._adding(name), submits=True, form=20 + index)

    def _adding(self, name: str) -> MenuItem:
        def offer(canvas: PageBuilder) -> None:
            canvas.put(self.basket())
            canvas.put(self._checkout())
            canvas.add("button", self.design.word("cancel"), app.dismiss)

        def add() -> None:
            app.basket.append(name)
            after = self.design.pick("after adding", "", "basket", "offer")
            if after == "basket":
                self.basket().act()
            elif after:
                app.ask("Added", offer)
            app.write("POST", "/cart/add", f"{name} was added", did="add", goods=name)

        app = self.app
        return MenuItem(self.design.word("add_to_basket"), add)

    def _product(self, name: str) -> GeneratedPage:
        def draw(canvas: PageBuilder) -> None:
            canvas.put(self._adding(name), submits=True, form=2)
            for label, _, notice in product_deeds(self.design):
                path, notice = f"/{slug(label)}", notice.format(name=name)
                write = partial(self.app.write, "POST", path, notice, did=label, goods=name)
                canvas.add("button", label, write)
            self.draw_goods(self.design.words("goods", 30, least=16)[:3], canvas)

        department = next(each for each, goods in stock(self.design).items() if name in goods)
        return GeneratedPage("", name, draw, (department,))

    def _basket(self) -> GeneratedPage:
        def draw(canvas: PageBuilder) -> None:
            canvas.texts += self.app.basket
            for each in asides(self.app, "basket_tools", 5) + [self._checkout()] * bool(
                self.app.basket
            ):
                canvas.put(each)

        return GeneratedPage("", self.design.word("basket").removeprefix("icon:"), draw)

    def _checkout(self) -> MenuItem:
        return self.app.link(
            self.design.word("checkout"), "/checkout/step1", partial(self._step, 0)
        )

    def _step(self, index: int) -> GeneratedPage:
        app, design = self.app, self.design
        steps = design.some("checkout fields", _CHECKOUT_FIELDS, 1, 3)
        path, is_last = f"/checkout/step{index + 1}", index + 1 == len(steps)

        def send(_: object) -> None:
            if not is_last:
                app.go(self._step(index + 1))
                app.write("POST", path, "")
                return
            app.go(GeneratedPage("/checkout/done", "Thank you", lambda canvas: None))
            app.write("POST", path, design.word("ordered"), did="order", goods=app.basket[:])
            app.basket.clear()

        label = design.word("place_order" if is_last else "next")
        form = GeneratedForm(app, path, steps[index], {}, label, send, self.basket().act)
        title = design.words("checkout_steps", 3, least=3)[index]
        return GeneratedPage(path, title, form.draw, bare=design.has("a bare checkout", 0.5))
