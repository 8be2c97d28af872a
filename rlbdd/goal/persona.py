"""An invented person whose details fit together: a postcode of their own country, and so on."""

import re
from collections.abc import Iterable
from functools import cache

from faker import Faker

from rlbdd.browser.actions import UNIQUE
from rlbdd.browser.relative_dates import relative
from rlbdd.goal.invented_dates import CARD_LIFE

COUNTRIES = {
    "en_US": ("United States", "USA", "US"),
    "en_GB": ("United Kingdom", "Great Britain", "UK"),
    "de_DE": ("Germany", "Deutschland"),
    "fr_FR": ("France",),
    "en_CA": ("Canada",),
    "en_AU": ("Australia",),
    "nl_NL": ("Netherlands", "Nederland"),
    "es_ES": ("Spain", "España"),
    "it_IT": ("Italy", "Italia"),
    "en_IN": ("India",),
}

# Those whose form tells their country.
_POSTCODES = {
    "en_GB": r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}",
    "en_CA": r"[A-Z]\d[A-Z] ?\d[A-Z]\d",
    "nl_NL": r"\d{4} [A-Z]{2}",
}


def home_of(texts: Iterable[str]) -> str:
    """The locale that fits the postcode among the texts that a person gave."""
    found = (
        home for text in texts for home, form in _POSTCODES.items() if re.fullmatch(form, text)
    )
    return next(found, "en_US")


@cache
def persona(locale: str, seed: int) -> dict[str, tuple[str, ...]]:
    """For each kind of field, the values to try in turn."""
    fake = Faker(locale)
    fake.seed_instance(seed)
    first, last = fake.first_name(), fake.last_name()
    return {
        "first_name": (first,),
        "last_name": (last,),
        "name": (f"{first} {last}", first),
        "card_name": (f"{first} {last}",),
        "company": (f"{last} Trading",),
        "username": (f"user{UNIQUE}",),
        "email": (f"test{UNIQUE}@example.com",),
        "password": ("Trial-run-4821!", "Trialrun4821"),
        # Ranges that are set aside for fiction.
        "phone": ("+12025550143", "+442079460123", "2025550143", "202-555-0143"),
        "url": ("https://example.com",),
        "street": (fake.street_address().replace("\n", ", "),),
        "city": (fake.city(),),
        "state": (fake.administrative_unit() if hasattr(fake, "administrative_unit") else last,),
        "postcode": (fake.postcode(),),
        "country": COUNTRIES[locale],
        # The test numbers that payment providers publish.
        "card_number": ("4111111111111111", "4242424242424242", "5555555555554444"),
        "card_code": ("123", "1234"),
        "expiry": (*(relative("today", CARD_LIFE, it) for it in ("%m/%y", "%m/%Y", "%Y")), "12"),
        "colour": ("#336699",),
        "quantity": ("1", "2", "10"),
        "amount": ("10", "1", "100"),
        "rating": ("5", "3"),
        "number": ("1", "30", "100"),
        "code": (UNIQUE, "1234", "123456"),
        "title": ("A short test",),
        "prose": ("This text was entered by an automated test.",),
        "search": ("test",),
        "": ("Test", "1", f"test{UNIQUE}"),
    }
