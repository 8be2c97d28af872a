"""The records that a task's `check` may count, as queries over a budget's tables."""

# Amounts are stored in cents, and a payment is negative. Deleted rows stay, with a tombstone.
RECORDS = {
    "account": """
        SELECT id, name, offbudget, closed,
            (SELECT TOTAL(amount) FROM v_transactions WHERE account = accounts.id AND NOT is_parent)
                / 100 AS balance
        FROM accounts WHERE NOT tombstone
    """,
    "transaction": """
        SELECT entry.id, account.name AS account, payee.name AS payee, category.name AS category,
            entry.amount / 100.0 AS amount, entry.notes, other.name AS transfer
        FROM v_transactions entry
        JOIN accounts account ON account.id = entry.account
        LEFT JOIN payees payee ON payee.id = entry.payee
        LEFT JOIN accounts other ON other.id = payee.transfer_acct
        LEFT JOIN categories category ON category.id = entry.category
    """,
    "category": """
        SELECT category.id, category.name, parent.name AS "group"
        FROM categories category JOIN category_groups parent ON parent.id = category.cat_group
        WHERE NOT category.tombstone
    """,
    "budgeted": """
        SELECT planned.id, category.name AS category, planned.amount / 100.0 AS amount
        FROM zero_budgets planned JOIN categories category ON category.id = planned.category
    """,
}
