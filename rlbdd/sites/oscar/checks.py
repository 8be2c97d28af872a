"""A task's `check` as a count of the shopper's rows in Oscar's tables."""

import sqlite3
from collections.abc import Mapping
from typing import Any

from rlbdd.errors import UsageError
from rlbdd.sites.oscar.shop import SHOPPER_USERNAME

# Each gives (id, user_id, product_id) for the records of one kind.
RECORDS = {
    "order": """
        SELECT placed.id, placed.user_id, line.product_id
        FROM order_order placed JOIN order_line line ON line.order_id = placed.id
        WHERE placed.total_incl_tax <=
            (SELECT SUM(amount_debited) FROM payment_source WHERE order_id = placed.id)
    """,
    "review": "SELECT id, user_id, product_id FROM reviews_productreview",
    "wish": """
        SELECT line.id, list.owner_id AS user_id, line.product_id
        FROM wishlists_line line JOIN wishlists_wishlist list ON list.id = line.wishlist_id
    """,
}
COUNT = """
    SELECT COUNT(DISTINCT record.id)
    FROM ({records}) record
    JOIN auth_user account ON account.id = record.user_id
    JOIN catalogue_product product ON product.id = record.product_id
    JOIN catalogue_productcategory filed ON filed.product_id = product.id
    JOIN catalogue_category category ON category.id = filed.category_id
    WHERE account.username = :username
        AND (:product IS NULL OR product.title = :product)
        AND (:category IS NULL OR category.name = :category)
"""


def count_records(database: sqlite3.Connection, check: Mapping[str, Any]) -> int:
    record = str(check.get("record"))
    if record not in RECORDS or set(check) - {"record", "product", "category"}:
        raise UsageError(
            f"Oscar cannot check {dict(check)}: give `record` ({', '.join(RECORDS)}), "
            "and at most `product` and `category`."
        )
    filters = {key: str(check[key]) if check.get(key) else None for key in ("product", "category")}
    query = COUNT.format(records=RECORDS[record])
    return int(database.execute(query, {"username": SHOPPER_USERNAME, **filters}).fetchone()[0])
