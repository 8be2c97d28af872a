"""Counts the stored records that satisfy a task's `check`."""

import itertools
from collections.abc import Mapping
from typing import Any

from rlbdd.core.errors import UsageError
from rlbdd.sites.invoiceninja.client import Client, Record

ENTITIES = ("clients", "products", "invoices", "quotes", "payments", "companies")


def count_matches(api: Client, check: Mapping[str, Any], earlier: Mapping[str, set[str]]) -> int:
    """`check` has an `entity` and `where`, the fields that a record must have.

    Besides the API's own fields there are `state` (active, unless `where` says otherwise),
    `new` (its id is not among the `earlier` ones), `client`, and `invoice` in each of a
    payment's `paymentables`.
    """
    entity, where = check.get("entity"), check.get("where", {})
    if entity not in ENTITIES or not isinstance(where, Mapping) or set(check) - {"entity", "where"}:
        raise UsageError(
            f"The task's check is not understood: give it `entity` (one of {', '.join(ENTITIES)}) "
            "and `where` (fields and their values)."
        )
    records = api.all(entity)
    clients = _by_id(api, "clients") if "client" in where else {}
    invoices = _by_id(api, "invoices") if "paymentables" in where else {}
    for record in records:
        record["state"] = lifecycle_of(record)
        record["new"] = record["id"] not in earlier.get(entity, ())
        record["client"] = clients.get(record.get("client_id", ""))
        for share in record.get("paymentables", ()):
            share["invoice"] = invoices.get(share.get("invoice_id"))
        # A row that was added and left empty bills nothing and names nobody.
        _drop_blank(record, "line_items", ("product_key", "notes", "cost"))
        _drop_blank(record, "contacts", ("first_name", "last_name", "email", "phone"))
    if records and (unknown := set(where).difference(*records)):
        raise UsageError(f"Stored {entity} have no `{min(unknown)}`: correct the task's check.")
    return sum(satisfies({"state": "active", **where}, record) for record in records)


def satisfies(wanted: object, stored: object) -> bool:
    """A mapping names some of the fields; a list names all of the items, in any order."""
    if isinstance(wanted, Mapping):
        return isinstance(stored, Mapping) and all(
            key in stored and satisfies(value, stored[key]) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return (
            isinstance(stored, list)
            and len(stored) == len(wanted)
            and any(all(map(satisfies, wanted, order)) for order in itertools.permutations(stored))
        )
    if isinstance(wanted, int | float) and isinstance(stored, str):
        try:
            return float(stored) == wanted
        except ValueError:
            return False
    return wanted == stored


def lifecycle_of(record: Record) -> str:
    if record.get("is_deleted"):
        return "deleted"
    return "archived" if record.get("archived_at") else "active"


def _by_id(api: Client, entity: str) -> dict[str, Record]:
    return {record["id"]: record for record in api.all(entity)}


def _drop_blank(record: Record, rows: str, fields: tuple[str, ...]) -> None:
    if rows in record:
        record[rows] = [row for row in record[rows] if any(map(row.get, fields))]
