"""Ordinary input that breaks a form or a search."""

from dataclasses import replace

from rlbdd.sites.ledger.api import ApiRequest
from rlbdd.sites.planted.ledger.changes import ApiAnswer, Ask, Changes, Hook

_LONGEST_COMPANY_NAME = 40


def _filter_pasted_into_sql(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if "'" in request.query.get("filter", ""):
        raise RuntimeError("unrecognized token")
    return ask(request)


def _filter_left_encoded(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if request.query.get("client_id"):
        return ask(request)
    words = request.query.get("filter", "").strip().replace(" ", "+")
    return ask(replace(request, query={**request.query, "filter": words}))


def _ascii_product_key(request: ApiRequest, ask: Ask) -> ApiAnswer:
    str(request.body.get("product_key")).encode("ascii")
    return ask(request)


def _narrow_name_column(request: ApiRequest, ask: Ask) -> ApiAnswer:
    if len(request.body.get("settings", {}).get("name", "")) > _LONGEST_COMPANY_NAME:
        raise RuntimeError("Data too long for column 'name'")
    return ask(request)


def _strict_last_name(request: ApiRequest, ask: Ask) -> ApiAnswer:
    contact = (request.body.get("contacts") or [{}])[0]
    if "'" in contact.get("last_name", ""):
        errors = {"contacts.0.last_name": ["The last name format is invalid."]}
        return 422, {"message": "The given data was invalid.", "errors": errors}
    return ask(request)


CHANGES: Changes = {
    "client_filter_apostrophe_500": [Hook("GET clients", _filter_pasted_into_sql)],
    "invoice_filter_space_finds_nothing": [Hook("GET invoices", _filter_left_encoded)],
    "product_accent_500": [Hook(r"POST products|PUT products/\w+", _ascii_product_key)],
    "long_company_name_500": [Hook(r"PUT companies/\w+", _narrow_name_column)],
    "last_name_apostrophe_refused": [Hook(r"POST clients|PUT clients/\w+", _strict_last_name)],
}
