"""Values that were never meant to be shown."""

import re

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.planted.ledger.changes import (
    Addition,
    ApiAnswer,
    Ask,
    Changes,
    Hook,
    Patch,
    after,
    before,
)


def _nest_errors_of_further_contacts(request: ApiRequest, ask: Ask) -> ApiAnswer:
    status, answer = ask(request)
    for field, messages in answer.get("errors", {}).items():
        if re.match(r"contacts\.[1-9]", field):
            messages[:] = [{"message": message} for message in messages]
    return status, answer


_SIGNS = "$, £ or €".encode().decode("cp1252")

CHANGES: Changes = {
    "greeting_undefined": [
        Addition("pages/dashboard.js", 'import { session } from "../api.js";'),
        Patch(
            "pages/dashboard.js",
            '"Welcome! Here is how the business stands."',
            "`Welcome, ${session.user.first_name}! Here is how the business stands.`",
        ),
    ],
    "quote_expiry_null": [
        before(
            "pages/sending.js",
            '        h("p.padded.muted"',
            '        entity === "quotes" && row("Expires", `${day(bill.due_date) || null}`),\n',
        )
    ],
    "unapplied_amount_nan": [
        before(
            "pages/payment.js",
            '      row("Invoices", combobox(',
            """      next.length > 0 && row("Left to Apply",
        money(payment.amount - sum(next.map(({ amount }) => Number(amount))))),
""",
        )
    ],
    "contact_error_object": [
        Hook(r"POST clients|PUT clients/\w+", _nest_errors_of_further_contacts)
    ],
    "salutation_template_mark": [
        before(
            "pages/sending.js",
            '        h("p.padded.muted"',
            """        entity === "invoices" && row("Salutation",
          "Dear {{ client.name }},".replace("{{client.name}}", bill.client.display_name)),
""",
        )
    ],
    "currency_signs_garbled": [
        after(
            "pages/settings.js",
            'form.choice("settings.currency_id", CURRENCIES)),\n',
            f'      h("p.padded.muted", "Amounts are shown with {_SIGNS}."),\n',
        )
    ],
}
