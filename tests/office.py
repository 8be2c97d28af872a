"""A small application with contacts, invoices and transfers, which lists the writes it gets."""

from html import escape

from tests.servers import Server, redirect

_MENU = """<nav><a href="/contacts">Contacts</a> <a href="/invoices">Invoices</a>
<a href="/transfers/new">New transfer</a> <a href="/settings">Settings</a></nav>"""


def _button(action, label):
    return f'<form method="post" action="{action}"><button>{label}</button></form>'


def _field(label, value="", more=""):
    return f'<p><label>{label} <input name="{label}" value="{escape(value)}" {more}></label>'


def _form(action, *fields):
    return f'<form method="post" action="{action}">{"".join(fields)}<button>Save</button></form>'


def _table(headings, rows):
    head = "".join(f"<th>{each}" for each in headings)
    body = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table><thead><tr>{head}<tbody>{body}</table>"


class Office(Server):
    def __init__(self, pages=None):
        super().__init__(pages)
        self.faults, self.writes, self._notice = set(), [], ""
        self.reset()

    def reset(self):
        people = (("Ann Lee-Smith", "111"), ("Bob Ray", "222"), ("Ann Lee", "333"))
        self.contacts = {
            at: {"Name": name, "Phone": phone, "Fax": ""}
            for at, (name, phone) in enumerate(people, 1)
        }
        bills = (("Acme Holdings", "Open"), ("Acme", "Open"), ("Globex", "Declined"))
        self.invoices = {at: list(each) for at, each in enumerate(bills, 1)}
        self.transfers = []
        self.settings = {"Your name": "Ada", "Weekly digest": "on"}

    @property
    def data(self):
        return repr((self.contacts, self.invoices, self.transfers, self.settings))

    def answer(self, asked):
        kind, number, deed = [*asked.path.strip("/").split("/"), "", ""][:3]
        if kind == "reset":
            return self.reset() or "reset"
        if asked.method == "POST":
            self.writes.append(asked.path)
            kept = {} if "drops values" in self.faults else asked.form
            self._notice = getattr(self, f"_post_{kind}")(int(number or 0), deed, kept)
            return redirect("/" if kind == "transfers" else f"/{kind}")
        heading, body = getattr(self, f"_get_{kind or 'home'}")(number)
        notice, self._notice = self._notice and f'<p role="status">{self._notice}</p>', ""
        return f"{_MENU}<main><h1>{heading}</h1>{notice}{body}</main>"

    def _get_home(self, _):
        return "Office", _table(("From", "To", "Amount"), self.transfers)

    def _get_contacts(self, number):
        if number == "new":
            fields = _field("Name", more="required"), _field("Phone"), _field("Fax")
            return "New contact", _form("/contacts", *fields)
        if number:
            fields = (_field(*each) for each in self.contacts[int(number)].items())
            return "Edit contact", _form(f"/contacts/{number}", *fields)
        rows = [
            (
                it["Name"],
                it["Phone"],
                f'<a href="/contacts/{at}/edit">Edit</a>',
                _button(f"/contacts/{at}/x", "Delete"),
            )
            for at, it in self.contacts.items()
        ]
        return "Contacts", '<a href="/contacts/new">New contact</a>' + _table(
            ("Name", "Phone", "Change", "Remove"), rows
        )

    def _post_contacts(self, number, deed, form):
        if deed:
            del self.contacts[number]
            return ""  # the row just goes
        blank = {"Name": "", "Phone": "", "Fax": ""}
        self.contacts.setdefault(number or max(self.contacts) + 1, blank).update(form)
        return "Contact saved"

    def _get_invoices(self, _):
        deeds = (("pay", "Mark paid"), ("off", "Write off"), ("x", "Delete"))
        rows = [
            (*each, "".join(_button(f"/invoices/{at}/{deed}", label) for deed, label in deeds))
            for at, each in self.invoices.items()
        ]
        return "Invoices", _table(("Client", "Status", "Actions"), rows)

    def _post_invoices(self, number, deed, _):
        if deed == "x":
            del self.invoices[number]
        elif "drops values" not in self.faults:
            self.invoices[number][1] = {"pay": "Paid", "off": "Written off"}[deed]
        return "Invoice updated"

    def _get_transfers(self, _):
        options = "<option><option>Savings<option>Checking<option>Holiday"
        ends = (
            f'<p><label>{it} <select name="{it}" required>{options}</select></label>'
            for it in ("To", "From")
        )
        return "New transfer", _form("/transfers", *ends, _field("Amount", more="required"))

    def _post_transfers(self, _, __, form):
        self.transfers.append([form.get(each, "") for each in ("From", "To", "Amount")])
        return "Transfer sent"

    def _get_settings(self, _):
        boxes = (
            _field(it, "on", "type=checkbox" + " checked" * (it in self.settings))
            for it in ("Weekly digest", "Close my account")
        )
        return "Settings", _form(
            "/settings", _field("Your name", self.settings["Your name"]), *boxes
        )

    def _post_settings(self, _, __, form):
        self.settings = form or self.settings
        return "Settings saved"
