"""Cookies, to and from the form that BiDi has for them."""

from typing import Literal

from rlbdd.browser.bidi_gate import as_bytes, text_of
from rlbdd.browser.devtools import Message
from rlbdd.browser.saved import Cookie


def jar_of(visitor: str) -> Message:
    return {"type": "storageKey", "userContext": visitor}


def cookie_from(fields: Message) -> Cookie:
    return Cookie(
        **{name: fields[name] for name in ("name", "domain", "path", "httpOnly", "secure")},
        value=text_of(fields["value"]),
        expires=fields.get("expiry", -1),
        sameSite=_same_site(fields),
    )


def fields_of(cookie: Cookie) -> Message:
    fields = cookie.model_dump(exclude={"expires"})
    fields |= {"value": as_bytes(cookie.value), "sameSite": cookie.sameSite.lower()}
    return fields | ({"expiry": int(cookie.expires)} if cookie.expires >= 0 else {})


def _same_site(cookie: Message) -> Literal["Strict", "Lax", "None"]:
    """A cookie with no such setting is reported as "none", which only a secure one may be."""
    if cookie["sameSite"] == "strict":
        return "Strict"
    return "None" if cookie["sameSite"] == "none" and cookie["secure"] else "Lax"
