"""A site of one form, which lists its data."""

from rlbdd.core.errors import UsageError
from rlbdd.sites import Site
from tests.servers import Server

FORM = """<h1>New spice</h1><form method="post" action="/spices">
    <label>Name <input name="name" required></label><button>Save</button></form>"""


class Pantry(Site):
    def __init__(self, broken=False):
        super().__init__("pantry")
        self.resettable, self._broken, self._spices = True, broken, []

    def start(self):
        if self._broken:
            raise UsageError("There is no Saffron.")
        self._server = Server({"/": FORM, "/spices": self._add})
        self.url = self._server.url

    def stop(self):
        if not self._broken:
            self._server.stop()

    def reset(self):
        self._spices.clear()

    def data(self):
        return {"spice": {(at,): {"name": name} for at, name in enumerate(self._spices)}}

    def _add(self, asked):
        name = asked.form["name"]
        self._spices += [name, "Pepper"] if name == "Salt" else [name]
        return f'<h1>Spices</h1><p role="status">Spice {name} was created</p><a href="/">New</a>'
