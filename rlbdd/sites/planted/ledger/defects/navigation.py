"""Links that lead nowhere or elsewhere, and a page with no way on."""

from rlbdd.sites.ledger.server import LedgerResponse
from rlbdd.sites.planted.ledger.changes import Addition, Address, Changes, Patch, after, before

CHANGES: Changes = {
    "report_guide_404": [
        before(
            "pages/reports.js",
            "      result,\n",
            """      h("p", h("a", { href: "/static/help/reporting.html", target: "_self" },
        "Reporting guide")),
""",
        )
    ],
    "archiving_anchor_missing": [
        before(
            "pages/settings.js",
            '      row("Auto Archive Paid Invoices"',
            '      h("p.padded", h("a", { href: "#about-archiving" }, "What does this do?")),\n',
        ),
        after(
            "pages/settings.js",
            'form.toggle("settings.auto_archive_quote")),\n',
            """      h("p.padded.muted", { id: "about_archiving" },
        "Archived records leave the lists, and can be restored at any time."),
""",
        ),
    ],
    "clone_quote_soft_404": [
        Patch(
            "actions.js",
            "`/${entity}/create?clone=${bill.id}`",
            '`/${entity === "invoices" ? entity : "quote"}/create?clone=${bill.id}`',
        )
    ],
    "view_client_wrong_id": [
        Patch("actions.js", "`/clients/${payment.client_id}`", "`/clients/${payment.id}`")
    ],
    "billing_redirect_loop": [
        Patch(
            "pages/settings.js",
            'row("Plan", "Free")',
            'row("Plan", "Free", h("a", { href: "/billing", target: "_self" }, "Change plan"))',
        ),
        Address("/billing", LedgerResponse(302, "text/html", b"", location="/billing/")),
        Address("/billing/", LedgerResponse(302, "text/html", b"", location="/billing")),
    ],
    "all_quotes_opens_invoices": [
        Patch(
            "pages/dashboard.js",
            'status_id === "2")))',
            'status_id === "2"))),\n    h("p.right", h("a", { href: "/invoices" }, "All Quotes"))',
        )
    ],
    "new_quote_opens_invoice": [
        Patch("actions.js", "`/quotes/create?client=", "`/invoices/create?client=")
    ],
    "invoice_sent_dead_end": [
        Patch(
            "pages/sending.js",
            "navigate(`/${entity}`)",
            'navigate(entity === "invoices" ? `/invoices/${id}/sent` : `/${entity}`)',
        ),
        Addition("main.js", 'import { card, h } from "./dom.js";'),
        before(
            "main.js",
            "  ...SETTINGS_ROUTES,\n",
            """  "/invoices/:id/sent": () => ({
    title: "Invoice Sent",
    bare: true,
    body: h("div.entrance", card("Invoice Sent", h("p.padded", "Your invoice is on its way."))),
  }),
""",
        ),
    ],
}
