"""The records that a task's `check` may count, as queries over Tryton's tables."""

# On SQLite, Tryton stores decimals as the bytes of their digits.
RECORDS = {
    "party": """
        SELECT party.id, party.name, address.city, contact.value AS email
        FROM party_party party
        LEFT JOIN party_address address ON address.party = party.id AND address.active
        LEFT JOIN party_contact_mechanism contact
            ON contact.party = party.id AND contact.type = 'email' AND contact.active
        WHERE party.active
    """,
    "product": """
        SELECT template.id, template.name, template.type, CAST(price.list_price AS REAL) AS price
        FROM product_template template
        LEFT JOIN product_list_price price ON price.template = template.id
        WHERE template.active
    """,
    "invoice": """
        SELECT invoice.id, invoice.type, invoice.state, party.name AS party,
            template.name AS product, line.quantity, CAST(line.unit_price AS REAL) AS price,
            (SELECT COUNT(*) FROM account_invoice_line WHERE invoice = invoice.id) AS lines
        FROM account_invoice invoice
        JOIN party_party party ON party.id = invoice.party
        LEFT JOIN account_invoice_line line ON line.invoice = invoice.id
        LEFT JOIN product_product product ON product.id = line.product
        LEFT JOIN product_template template ON template.id = product.template
    """,
}
