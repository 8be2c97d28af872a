"""The records that a task's `check` may count, as queries over the shopper's rows."""

from rlbdd.sites.oscar.shop import SHOPPER_USERNAME

_SHOPPER = f"(SELECT id FROM auth_user WHERE username = '{SHOPPER_USERNAME}')"
_PRODUCTS = """(
    SELECT product.id AS product_id, product.title AS product, category.name AS category
    FROM catalogue_product product
    JOIN catalogue_productcategory filed ON filed.product_id = product.id
    JOIN catalogue_category category ON category.id = filed.category_id
)"""

RECORDS = {
    "order": f"""
        SELECT placed.id, product, category, line.quantity, address.line4 AS city
        FROM order_order placed
        JOIN order_line line ON line.order_id = placed.id
        JOIN {_PRODUCTS} USING (product_id)
        LEFT JOIN order_shippingaddress address ON address.id = placed.shipping_address_id
        WHERE placed.user_id = {_SHOPPER} AND placed.total_incl_tax <=
            (SELECT SUM(amount_debited) FROM payment_source WHERE order_id = placed.id)
    """,
    "review": f"""
        SELECT id, product, category
        FROM reviews_productreview JOIN {_PRODUCTS} USING (product_id)
        WHERE user_id = {_SHOPPER}
    """,
    "wish": f"""
        SELECT line.id, product, category
        FROM wishlists_line line JOIN {_PRODUCTS} USING (product_id)
        JOIN wishlists_wishlist list ON list.id = line.wishlist_id
        WHERE list.owner_id = {_SHOPPER}
    """,
    "address": f"""
        SELECT id, line1 AS street, line4 AS city, postcode
        FROM address_useraddress WHERE user_id = {_SHOPPER}
    """,
    "profile": f"SELECT id, first_name, last_name FROM auth_user WHERE id = {_SHOPPER}",
    "alert": f"""
        SELECT id, product, category
        FROM customer_productalert JOIN {_PRODUCTS} USING (product_id)
        WHERE user_id = {_SHOPPER} AND status = 'Active'
    """,
}
