"""The fields of each kind of record, and what they accept."""

import datetime
import math
import re
from collections.abc import Callable, Mapping
from typing import Any

from rlbdd.sites.ledger.store import Record

# A rule returns the value to store. It raises ValueError with the end of a sentence.
Validator = Callable[[Any], Any]
Validators = Mapping[str, Validator]

LARGEST_NUMBER = 999_999_999
_NUMBER = re.compile(r"-?((\d+|\d{1,3}(,\d{3})+)(\.\d*)?|\.\d+)", re.ASCII)
_CAPTIONS = {"product_key": "item", "cost": "unit cost", "partial": "deposit"}


class Invalid(Exception):
    """Answered with status 422. Keys are dotted paths such as `contacts.0.email`."""

    def __init__(self, errors: Mapping[str, str]) -> None:
        super().__init__(errors)
        self.errors = errors


def clean(shape: Validators, given: Mapping[str, Any]) -> Record:
    """Every field of `shape` and no other, or `Invalid` with all that is wrong."""
    record: Record = {}
    errors: dict[str, str] = {}
    for field, rule in shape.items():
        try:
            record[field] = rule(given.get(field))
        except Invalid as inner:
            errors |= {f"{field}.{path}": message for path, message in inner.errors.items()}
        except ValueError as reason:
            caption = _CAPTIONS.get(field, field.removesuffix("_id").replace("_", " "))
            errors[field] = f"The {caption} {reason}."
    if errors:
        raise Invalid(errors)
    return record


def text(value: Any, longest: int = 255) -> str:
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("must be text")
    words = str(value).strip()
    if len(words) > longest:
        raise ValueError(f"may not be longer than {longest} characters")
    # Half a surrogate pair is valid JSON, but cannot be stored.
    return words.encode(errors="replace").decode()


def long_text(value: Any) -> str:
    return text(value, longest=20_000)


def required(value: Any) -> str:
    if words := text(value):
        return words
    raise ValueError("field is required")


def number(value: Any) -> float:
    if isinstance(value, str):
        if value.strip() and not _NUMBER.fullmatch(value.strip()):
            raise ValueError("must be a number")
        value = float(value.strip().replace(",", "") or 0)
    if value is None:
        return 0.0
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("must be a number")
    if value < 0:
        raise ValueError("may not be negative")
    if value > LARGEST_NUMBER or math.isnan(value):
        raise ValueError(f"may not be greater than {LARGEST_NUMBER:,}")
    return float(value)


def flag(value: Any) -> bool:
    if value not in (None, True, False):
        raise ValueError("must be true or false")
    return bool(value)


def date(value: Any) -> str:
    words = text(value)
    try:
        return words and datetime.date.fromisoformat(words).isoformat()
    except ValueError:
        raise ValueError("is not a valid date") from None


def matching(pattern: str, description: str) -> Validator:
    def rule(value: Any) -> str:
        words = text(value)
        if words and not re.fullmatch(pattern, words):
            raise ValueError(f"must be {description}")
        return words

    return rule


def nested(shape: Validators) -> Validator:
    def rule(value: Any) -> Record:
        if not isinstance(value, dict | None):
            raise ValueError("must be an object")
        return clean(shape, value or {})

    return rule


def each(item: Validator) -> Validator:
    def rule(value: Any) -> list[Any]:
        if not isinstance(value, list | None):
            raise ValueError("must be a list")
        items = {str(index): given for index, given in enumerate(value or [])}
        return list(clean(dict.fromkeys(items, item), items).values())

    return rule


email = matching(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+", "a valid email address")
web_address = matching(r"(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?", "a valid web address")
choice = matching(r"[0-9]+", "one of the choices")

ADDRESS: Validators = {
    **dict.fromkeys(("address1", "address2", "city", "state", "postal_code"), text),
    "country_id": choice,
}
CONTACT: Validators = {
    **dict.fromkeys(("first_name", "last_name", "phone"), text),
    "email": email,
    "send_email": flag,
}
CLIENT: Validators = {
    **dict.fromkeys(("name", "number", "id_number", "vat_number", "phone", "routing_id"), text),
    **dict.fromkeys(("group_settings_id", "assigned_user_id", "classification"), text),
    **ADDRESS,
    "website": web_address,
    **dict.fromkeys(("has_valid_vat_number", "is_tax_exempt"), flag),
    "contacts": each(nested(CONTACT)),
}
PRODUCT: Validators = {
    "product_key": required,
    "notes": long_text,
    **dict.fromkeys(("price", "quantity", "max_quantity"), number),
    "tax_id": choice,
    "product_image": web_address,
}
LINE_ITEM: Validators = {
    "product_key": text,
    "notes": long_text,
    "cost": number,
    "quantity": number,
}
DOCUMENT: Validators = {
    "client_id": required,
    **dict.fromkeys(("number", "po_number"), text),
    **dict.fromkeys(("date", "due_date"), date),
    **dict.fromkeys(("partial", "discount"), number),
    **dict.fromkeys(("public_notes", "private_notes", "terms", "footer"), long_text),
    "is_amount_discount": flag,
    "line_items": each(nested(LINE_ITEM)),
}
PAYMENT_DETAILS: Validators = {
    **dict.fromkeys(("number", "transaction_reference"), text),
    **dict.fromkeys(("type_id", "exchange_currency_id"), choice),
    "date": date,
    "private_notes": long_text,
    "exchange_rate": number,
}
NEW_PAYMENT: Validators = {
    **PAYMENT_DETAILS,
    "client_id": required,
    "amount": number,
    "email_receipt": flag,
    "invoices": each(nested({"invoice_id": required, "amount": number})),
}
SETTINGS: Validators = {
    "name": required,
    **dict.fromkeys(("id_number", "vat_number", "phone", "classification"), text),
    **dict.fromkeys(("currency_id", "language_id"), choice),
    **dict.fromkeys(("invoice_terms", "quote_terms"), long_text),
    **dict.fromkeys(("auto_archive_invoice", "auto_archive_quote"), flag),
    **ADDRESS,
    "website": web_address,
    "email": email,
}
BULK: Validators = {"action": required, "ids": each(required)}
LOGIN: Validators = {"email": required, "password": required}
