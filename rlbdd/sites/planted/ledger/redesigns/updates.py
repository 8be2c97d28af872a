"""A later release: a shorter sidebar, and two new questions."""

from rlbdd.sites.planted.ledger.changes import Addition, Changes, Patch, before, style

_GROUPS = """
const GROUPS = {
  Sales: ["clients", "products", "invoices", "recurring_invoices", "payments", "quotes", "credits"],
  Work: ["projects", "tasks"],
  Spending: ["vendors", "purchase_orders", "expenses", "recurring_expenses", "transactions"],
};

function grouped(rows) {
  const keys = Object.keys(ENTITIES);
  return Object.entries(GROUPS).map(([title, members]) => {
    const list = h("div.members", members.map((key) => rows[keys.indexOf(key)]));
    const head = button([title, icon("down")], () => show(list.hidden), "heading");
    const show = (open) => {
      list.hidden = !open;
      head.setAttribute("aria-expanded", String(open));
    };
    show(members.includes(location.pathname.split("/")[1]));
    return h("div", head, list);
  });
}"""

_CLIENT_KIND = """
import { navigate } from "../router.js";

function clientKindPage() {
  const note = h("div.red-note");
  const option = (value, caption) =>
    h("label.inline", h("input", { type: "radio", name: "kind", value }), caption);
  const options = h("div.stack",
    option("business", "A business or organisation"), option("individual", "A private person"));
  const proceed = () => {
    const kind = options.querySelector(":checked")?.value;
    if (kind) navigate(`${location.pathname}?kind=${kind}`);
    else fill(note, "Select one to continue.");
  };
  return {
    title: ENTITIES.clients.create,
    crumbs: [listCrumb("clients")],
    body: h("div.slim", card("Who will you be billing?",
      h("div.stack.padded", options, note, h("div", button("Continue", proceed, "primary"))))),
  };
}"""

_PRICE_REASON = """
import { toNumber } from "../format.js";

function askWhyRepriced(page, price) {
  const stored = toNumber(price.value);
  const why = new Form({});
  const field = row(["Reason for Change", h("span.star", "*")], why.text("reason"));
  const changed = () => toNumber(price.value) !== stored;
  price.addEventListener("input", () =>
    changed() ? price.closest("dl").after(field) : field.remove());
  const { save } = page;
  page.save = async () => {
    const missing = changed() && !why.record.reason?.trim();
    why.showErrors(missing ? { reason: ["Give a reason for the new price."] } : {});
    if (!missing) await save();
  };
}"""

CHANGES: Changes = {
    # Only the group of the current page starts open.
    "sidebar_groups": [
        before("layout.js", "Object.entries(ENTITIES).map(([key, entity]) => sidebar", "grouped("),
        before("layout.js", ',\n      sidebarRow("Reports"', ")"),
        Addition("layout.js", _GROUPS),
        style(
            "aside .heading { width: 100%; justify-content: space-between; padding: 7px 18px; }",
            "aside .members { padding-left: 8px; }",
        ),
    ],
    # The answer fills in the form's Classification.
    "client_kind_first": [
        Patch(
            "pages/client.js",
            "clientForm({ id }) {\n",
            "clientForm({ id, query }) {\n  if (!id && !query.kind) return clientKindPage();\n",
        ),
        before(
            "pages/client.js",
            '  const page = recordPage("clients"',
            "  if (!id) form.record.classification = query.kind;\n",
        ),
        Addition("pages/client.js", _CLIENT_KIND),
        style("label.inline > input[type=radio] { width: auto; min-height: 0; }"),
    ],
    # The field appears once the price differs from the stored one.
    "price_change_reason": [
        Patch("pages/product.js", 'form.text("price")', '(priceField = form.text("price"))'),
        before("pages/product.js", "  const source =", "  let priceField;\n"),
        before(
            "pages/product.js",
            "  return { ...page, body };",
            '  if (id) askWhyRepriced(page, priceField.querySelector("input"));\n',
        ),
        Addition("pages/product.js", _PRICE_REASON),
    ],
}
