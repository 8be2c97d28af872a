"""Controls that stay where they were, under another name or in another form."""

from rlbdd.sites.planted.ledger.changes import Addition, Changes, Patch, after, before, style

_SELECT = """
function quantitySelect(form, path) {
  const counts = Array.from({ length: 20 }, (_, index) => index + 1);
  return h("select", { onchange: (event) => form.set(path, event.target.value) },
    counts.map((count) => h("option", { selected: count == form.get(path) }, String(count))));
}"""

CHANGES: Changes = {
    "buttons_renamed": [
        Patch("layout.js", 'button("Save",', 'button("Store Record",'),
        Patch("actions.js", 'invoices: [["Mark Sent"', 'invoices: [["Flag as Dispatched"'),
        Patch("actions.js", '["Archive",', '["Mothball",'),
        Patch("actions.js", '${bill.client_id}`, "Enter Payment"', '${bill.client_id}`, "Settle"'),
        Patch("pages/line-items.js", '"Add Item"', '"Another Line"'),
    ],
    "sections_renamed": [
        Patch("entities.js", 'title: "Clients"', 'title: "Customers"'),
        Patch("entities.js", 'title: "Products"', 'title: "Wares"'),
        Patch("entities.js", 'title: "Invoices"', 'title: "Bills"'),
    ],
    "fields_renamed": [
        Patch("pages/product.js", 'row(["Item",', 'row(["Product Name",'),
        Patch("pages/product.js", '"Price"', '"Rate"'),
        Patch("pages/client.js", 'row("Name",', 'row("Organisation",'),
        Patch("pages/client.js", 'row("Email",', 'row("E-mail Address",'),
        Patch("pages/bill.js", '"PO #"', '"Purchase Order"'),
        Patch("pages/bill.js", '"Partial/Deposit"', '"Down Payment"'),
        Patch("pages/payment.js", '"Payment Type"', '"Paid By"'),
    ],
    "icons_for_words": [
        Patch(
            "widgets/data-table.js",
            'labelledMenu("Actions", entries)',
            'menu(button(icon("sliders"), null, "bare"), entries)',
        ),
        Addition("widgets/data-table.js", 'import { menu } from "./menu.js";'),
    ],
    "links_become_buttons": [
        Patch(
            "layout.js",
            'link(path, icon(iconName), h("span", title))',
            'button([icon(iconName), h("span", title)], () => navigate(path), "entry")',
        ),
        style("aside .entry { flex: 1; gap: 12px; justify-content: start; padding: 7px 18px; }"),
    ],
    "quantity_is_a_select": [
        before(
            "pages/line-items.js",
            'field === "notes" ? ',
            'field === "quantity" ? quantitySelect(form, path(field)) : ',
        ),
        Addition("pages/line-items.js", _SELECT),
    ],
    # A form for feedback stands above every record's own, and uses the same words.
    "twins": [
        before("layout.js", "page.body),", "page.save && feedback(),\n      "),
        after("layout.js", "import { button, ", "card, "),
        Addition(
            "layout.js",
            """import { toast } from "./widgets/toast.js";
const feedback = () => card("Tell us what you think", h("div.inline.padded",
  ["Name", "Email"].map((caption) => h("label", caption, h("input", { type: "text" }))),
  button("Save", () => toast("Thank you for your feedback", "green"))));""",
        ),
    ],
}
