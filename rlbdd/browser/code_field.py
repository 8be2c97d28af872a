"""Finds where a page asks for a one-time code. A box for each digit is read as one field."""

import re

from rlbdd.browser.guards import signs_out
from rlbdd.browser.page import Element, Page
from rlbdd.browser.urls import path_of
from rlbdd.language.words import spaced

_ONE_TIME = re.compile(
    r"\b(t?otp|2fa|mfa)|(two|2).?(factor|step)|one.?time.?(pass|code|pin|token)|authenticator"
)
_A_CODE = re.compile(r"c[oó]d(e|igo|ice)|kod|код|token|verif")
_CONTROLS_OF_A_GATE = 12  # a page with more may be the site itself


def code_field(page: Page, digits: int, password: Element | None = None) -> Element | None:
    """`digits` is 0 if no code is expected, and the page must then leave no doubt.

    On a page with the `password`, the code's place is in the same form.
    """
    is_full = len(page.elements) > _CONTROLS_OF_A_GATE
    if is_full and not (password or digits):
        return None
    fields = [
        each
        for each in page.fields
        if each.role == "textbox" and each.editable and each.input_type not in ("search", "email")
        if not password or (each.form == password.form and each.ref != password.ref)
    ]
    if marked := next(filter(_is_marked, fields), None):
        return marked
    if password:
        fields = [it for it in fields if page.fields.index(it) > page.fields.index(password)]
    if len(fields) != 1:
        return None
    (field,) = fields
    is_named = field.widget == "boxes" or _A_CODE.search(_words(field))
    is_told = _ONE_TIME.search(spaced(" ".join([path_of(page.url), *page.subject])))
    if not (password or is_told) and (is_full or any(map(signs_out, page.elements))):
        return None
    if not digits:
        return field if is_named and (is_told or field.widget == "boxes") else None
    is_as_long = field.max_length in (digits, digits + 1) or f"{{{digits}}}" in field.pattern
    return field if is_named or is_told or is_as_long or str(digits) in field.name else None


def _is_marked(field: Element) -> bool:
    return field.autocomplete == "one-time-code" or bool(_ONE_TIME.search(_words(field)))


def _words(field: Element) -> str:
    return spaced(f"{field.name} {field.hint}")
