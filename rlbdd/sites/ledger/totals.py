"""Money arithmetic, in decimals so that half a cent always rounds up."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from rlbdd.sites.ledger.store import Record


def exact(value: float) -> Decimal:
    return Decimal(str(value))


def to_cents(value: Decimal) -> float:
    return float(value.quantize(Decimal("0.01"), ROUND_HALF_UP))


def add(amounts: Iterable[float]) -> float:
    return to_cents(sum(map(exact, amounts), Decimal()))


def line_total(line: Record) -> float:
    return to_cents(exact(line["cost"]) * exact(line["quantity"]))


def document_total(document: Record) -> float:
    subtotal = add(map(line_total, document["line_items"]))
    discount = exact(document["discount"])
    if not document["is_amount_discount"]:
        discount *= exact(subtotal) / 100
    return add([subtotal, -to_cents(discount)])
