"""Totals that are not the sum of their lines."""

from rlbdd.sites.planted.ledger.changes import Addition, Changes, Patch, after

CHANGES: Changes = {
    "repeated_item_counted_once": [
        Patch(
            "pages/bill.js",
            "= totalsOf(bill);",
            """= totalsOf({
    ...bill,
    line_items: [...new Map(bill.line_items.map((line) => [line.product_key, line])).values()],
  });""",
        )
    ],
    "report_total_skips_first_row": [
        Addition("pages/reports.js", 'import { money, sum } from "../format.js";'),
        after(
            "pages/reports.js",
            "recordTable(ENTITIES[entity].columns, records)));\n",
            """    if (entity === "invoices") {
      const total = money(sum(records.slice(1).map(({ amount }) => amount)));
      const cells = ["Total", "", "", total, "", "", ""].map((text) => h("td", h("b", text)));
      result.querySelector("table").append(h("tfoot", h("tr", cells)));
    }
""",
        ),
    ],
    "payment_shares_repeat_first": [
        Patch("pages/payment.js", "paymentables[index].amount", "paymentables[0].amount")
    ],
}
