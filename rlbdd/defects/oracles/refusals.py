"""A form that refuses a person's name for its apostrophe or its accents."""

import re
from collections.abc import Iterator

from rlbdd.browser.outcome import Route
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Oracle, Symptom
from rlbdd.goal.constraints import TAKEN
from rlbdd.ground.field_kinds import kind_of

_NAME = re.compile(r"[^\W\d_]+(['’ -][^\W\d_]+){0,3}")
_FOR_ITS_LENGTH = re.compile(r"\d|long|short", re.IGNORECASE)


class Refusals(Oracle):
    kinds = ("refused_name",)

    def watch(self, route: Route) -> Iterator[Symptom]:
        page = route[-1].after
        for field in page.fields:
            name, error = field.value, field.error
            if not error or not _NAME.fullmatch(name) or (name.isascii() and "'" not in name):
                continue
            # Until the form is sent again, the error may be that of an earlier value.
            was_sent = route[-1].action.kind in ("press", "click", "hit")
            is_a_person = (
                kind_of(field) in ("first_name", "last_name") or "full name" in field.name.lower()
            )
            if (
                was_sent
                and is_a_person
                and not (TAKEN.search(error) or _FOR_ITS_LENGTH.search(error))
            ):
                message = f'"{field.name}" refuses "{name}" on {path_of(page.url)}'
                evidence, cause = (f'It says "{error}".',), f"{field.name} on {place(page.url)}"
                family = "a person's name"  # forms tend to share the rule
                yield Symptom(
                    "refused_name", cause, "medium", message, evidence, ref=field.ref, family=family
                )
