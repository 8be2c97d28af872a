"""Controls that do nothing or cannot be clicked, and waits that never end."""

from rlbdd.sites.planted.ledger.changes import Changes, Patch, before, style

_SPINNER = style(
    ".spinner { width: 20px; height: 20px; border: 3px solid var(--line); border-radius: 50%;",
    "  border-top-color: var(--accent); animation: turn 0.8s linear infinite; }",
    "@keyframes turn { to { transform: rotate(360deg); } }",
)

CHANGES: Changes = {
    "white_label_dead": [
        Patch("layout.js", '"Purchase White Label", () =>', '"Purchase White Label", () => () =>')
    ],
    "footer_tab_dead": [
        Patch(
            "pages/bill.js",
            "() => show(field)",
            "() => /notes|terms/.test(field) && show(field)",
        )
    ],
    "quick_product_save_dead": [
        Patch(
            "pages/pickers.js",
            'button("Save", save, "primary")',
            """entity === "products"
        ? button("Create Product", () => save, "primary")
        : button("Save", save, "primary")""",
        )
    ],
    "more_actions_covered": [
        Patch(
            "pages/payment.js",
            'labelledMenu("More Actions", actions)',
            'h("div.anchor", labelledMenu("More Actions", actions), h("div.tip"))',
        ),
        style(".tip { position: absolute; inset: -4px; opacity: 0; background: var(--night); }"),
    ],
    "client_credits_spin": [
        Patch(
            "pages/client.js",
            "      table,\n",
            """      tab !== "credits" ? table
        : h("div.inline", h("span.spinner"), "Loading credits..."),
""",
        ),
        _SPINNER,
    ],
    "archived_quotes_report_spins": [
        before(
            "pages/reports.js",
            "    const records = await",
            """    if (archived && entity === "quotes") {
      fill(result, h("div.inline", { "aria-busy": "true" },
        h("span.spinner"), "Preparing the report"));
      await new Promise((resolve) => result.addEventListener("ready", resolve));
    }
""",
        ),
        _SPINNER,
    ],
}
