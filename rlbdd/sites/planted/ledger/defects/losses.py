"""Values that are said to be saved, and are not."""

import re
from dataclasses import replace

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.planted.ledger.changes import ApiAnswer, Ask, Changes, Hook, Patch


def _echo_quote_terms(request: ApiRequest, ask: Ask) -> ApiAnswer:
    settings = dict(request.body.get("settings", {}))
    terms = settings.pop("quote_terms", "")
    status, answer = ask(replace(request, body=request.body | {"settings": settings}))
    if status == 200:
        answer["data"]["settings"]["quote_terms"] = terms
    return status, answer


def _whole_price(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if isinstance(price := request.body.get("price"), str):
        request.body["price"] = re.sub(r"\.\d*$", "", price)
    return ask(request)


def _only_first_phone(request: ApiRequest, ask: Ask) -> ApiAnswer:
    for contact in request.body.get("contacts", [])[1:]:
        contact.pop("phone", None)
    return ask(request)


CHANGES: Changes = {
    "quote_terms_gone_after_reload": [
        Hook(r"PUT companies/\w+", _echo_quote_terms),
        # The form then trusts the answer to the save, until the page is loaded again.
        Patch(
            "pages/settings.js",
            'await getOne("companies", session.company.id)',
            "structuredClone(session.company)",
        ),
    ],
    "price_loses_cents": [Hook(r"POST products|PUT products/\w+", _whole_price)],
    "second_contact_phone_lost": [Hook(r"POST clients|PUT clients/\w+", _only_first_phone)],
}
