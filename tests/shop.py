"""A small shop with a sign-in, a basket on the server, and faults that a test can switch on."""

from html import escape
from random import Random

from tests.servers import Answer, Server, redirect

USER, PASSWORD = "ada@example.com", 'pa55 "w0rd"&x'
PRODUCTS = ("Kettle", "Teapot", "Toaster")
GOAL, PLACED = "Place an order for a Teapot", "Your order has been placed"

_SIGN_IN = """<h1>Sign in</h1>{}<form method="post" action="/login">
<label>Email <input name="email"></label>
<label>Password <input name="password" type="password"></label><button>Sign in</button></form>"""
_MENU = """<nav><a href="/">Home</a> <a href="/products">Products</a> <a href="/basket">Basket</a>
<a href="/help">Help</a> <a href="/logout">Log out</a></nav>"""


class Shop(Server):
    def __init__(self, pages=None):
        super().__init__(pages)
        self.faults = set()
        self.sessions, self._dice = set(), Random(0)  # the same on every run, for recordings
        self.reset()

    def reset(self):
        self.basket, self.orders = [], []

    def answer(self, asked):
        if asked.path == "/reset":
            return self.reset() or "reset"
        if asked.path == "/login":
            return self._sign_in(asked)
        if asked.headers.get("cookie", "").removeprefix("session=") not in self.sessions:
            return redirect("/login")
        if asked.path in self.pages:
            page = super().answer(asked)
        else:
            serve = getattr(self, f"{asked.method.lower()}_{asked.path[1:] or 'home'}", None)
            page = serve(asked) if serve else Answer("Not found", 404)
        return _MENU + page if isinstance(page, str) else page

    def _sign_in(self, asked):
        if asked.method == "GET":
            return _SIGN_IN.format("")
        if (asked.form.get("email"), asked.form.get("password")) != (USER, PASSWORD):
            return _SIGN_IN.format('<p class="error">Wrong password</p>')
        self.sessions.add(session := self._dice.randbytes(8).hex())
        return redirect("/", **{"Set-Cookie": f"session={session}; HttpOnly"})

    def get_home(self, _):
        return "<h1>The shop</h1>"

    def get_logout(self, _):
        self.sessions.clear()
        return redirect("/login")

    def get_help(self, _):
        if "help fails" in self.faults:
            return Answer(_MENU + "Internal error", 500)
        return "<h1>Help</h1><p>Place an order for a Teapot from the basket."

    def get_products(self, asked):
        rows = "".join(
            f'<tr><td>{name}<td><form method="post" action="/add?product={name}">'
            "<button>Add to basket</button></form>"
            for name in PRODUCTS
        )
        added = (
            f'<p role="status">{escape(asked.query["added"])} was added</p>' if asked.query else ""
        )
        throws = "<script>stock.count()</script>" * ("products throws" in self.faults)
        return f"<h1>Products</h1>{added}<table>{rows}</table>{throws}"

    def post_add(self, asked):
        if "adding does nothing" not in self.faults:
            self.basket.append(asked.query["product"])
        return redirect(f"/products?added={asked.query['product']}")

    def get_basket(self, _):
        if not self.basket:
            return "<h1>Basket</h1><p>It is empty."
        return f"""<h1>Basket</h1><p>{", ".join(self.basket)}<form method="post" action="/orders">
        <label>City <input name="city" required></label><button>Place order</button></form>"""

    def post_orders(self, _):
        if "ordering fails" in self.faults:
            return Answer(_MENU + "Internal error", 500)
        if "one order only" in self.faults and self.orders:
            return '<p class="error">You have ordered already</p>'
        self.orders.append(list(self.basket))
        self.basket = self.basket if "basket stays full" in self.faults else []
        status = 500 if "thanks with a 500" in self.faults else 200
        return Answer(f'{_MENU}<h1>Thanks</h1><p role="status">{PLACED}</p>', status)
