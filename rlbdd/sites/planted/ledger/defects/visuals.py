"""Broken images, and text that cannot be read."""

from rlbdd.sites.planted.ledger.changes import Changes, Patch, after, before, style

CHANGES: Changes = {
    "dashboard_picture_404": [
        after(
            "pages/dashboard.js",
            "body: [figures, ",
            """h("div.inline",
      h("img", { src: "/static/img/first-steps.png", alt: "First steps", width: 120, height: 40 }),
      "New to Ledger? Add a client, then send an invoice."), """,
        )
    ],
    "paid_stamp_not_an_image": [
        Patch(
            "pages/sending.js",
            "body: paper(nounOf(entity), bill)",
            """body: [
      entity === "invoices" && bill.status_id === "4"
        && h("img", { src: "/images/stamp-paid.png", alt: "Paid stamp", width: 120, height: 48 }),
      paper(nounOf(entity), bill),
    ]""",
        )
    ],
    "product_hint_pale": [
        after(
            "pages/product.js",
            'row("Max Quantity", form.text("max_quantity")),\n',
            '    h("p.padded.hint", "Leave this empty if there is no limit."),\n',
        ),
        style(".hint { font-size: 13px; color: var(--line); }"),
    ],
    "partial_badge_pale": [
        before(
            "format.js",
            "  const label = labelOf(",
            """  if (entity === "invoices" && record.status_id === "3") {
    return h("span.badge.yellow", "Partial");
  }
""",
        ),
        style(".badge.yellow { color: #fff; background: #fde68a; }"),
    ],
    "purge_warning_dark_on_dark": [
        Patch(
            "pages/settings.js",
            'h("div.padded", button("Purge Data"',
            'h("div.padded",\n        h("p.caution", "Purged records cannot be brought back."), '
            'button("Purge Data"',
        ),
        style(
            ".caution { margin-bottom: 10px; padding: 8px; color: #7f1d1d; background: #fef2f2; }",
            "@media (prefers-color-scheme: dark) { .caution { background: #5c1414; } }",
        ),
    ],
    "recurring_button_clipped": [
        Patch(
            "widgets/data-table.js",
            'filter, h("a.primary",',
            'filter, h(entity === "recurring_invoices" ? "a.primary.compact" : "a.primary",',
        ),
        style("a.compact { width: 112px; justify-content: start; overflow: hidden; }"),
    ],
    "contact_caption_overlaps": [
        after(
            "pages/client.js",
            'return h("div.group",\n',
            '      index > 0 && h("span.legend", "Additional contact"),\n',
        ),
        style(".legend { position: absolute; margin: 10px 16px; font-weight: 600; }"),
    ],
}
