// The form of an invoice or a quote.

import { getAll, getOne } from "../api.js";
import { button, card, fill, h } from "../dom.js";
import { money, today, totalsOf } from "../format.js";
import { editor } from "../widgets/editor.js";
import { Form, row } from "../widgets/form.js";
import { paper } from "../widgets/paper.js";
import { lineFor, lineItems } from "./line-items.js";
import { clientPicker } from "./pickers.js";
import { recordPage } from "./record-page.js";

const NOTES = { public_notes: "Public Notes", private_notes: "Private Notes", terms: "Terms", footer: "Footer" };
const DISCOUNT_KINDS = [[true, "Amount"], [false, "Percent"]];

async function startingRecord(entity, id, query) {
  if (id) return getOne(entity, id);
  const fresh = { id: undefined, number: "", date: today(), due_date: "", paid_to_date: 0 };
  if (query.clone) return { ...(await getOne(entity, query.clone)), ...fresh };
  const line_items = query.product ? [lineFor(await getOne("products", query.product))] : [];
  return { ...fresh, client_id: query.client, is_amount_discount: true, line_items };
}

function notesCard(form) {
  const holder = h("div");
  const show = (shown) => fill(holder,
    h("nav.tabs", Object.entries(NOTES).map(([field, title]) =>
      button(title, () => show(field), field === shown ? "current" : "other"))),
    h("div.padded", form.noted(shown, editor(form.get(shown), (html) => form.set(shown, html)))));
  return card(null, show("public_notes"));
}

function totalRows(bill) {
  const { subtotal, discount, total, paid, balance } = totalsOf(bill);
  return [
    row("Subtotal", money(subtotal)),
    discount > 0 && row("Discount", money(discount)),
    row("Total", money(total)),
    row("Paid to Date", money(paid)),
    row("Balance Due", money(balance)),
  ];
}

export async function billForm(entity, { id, query }) {
  const noun = entity === "invoices" ? "Invoice" : "Quote";
  const [bill, clients, products] = await Promise.all([
    startingRecord(entity, id, query),
    getAll("clients", { sort: "display_name|asc" }),
    getAll("products", { sort: "product_key|asc" }),
  ]);
  // The client may have been archived since.
  if (bill.client && !clients.some((client) => client.id === bill.client_id)) clients.push(bill.client);

  const totals = h("div.amounts");
  const preview = h("div");
  const form = new Form(bill, () => {
    lines.showTotals();
    fill(totals, totalRows(bill));
    const client = clients.find((candidate) => candidate.id === bill.client_id);
    fill(preview, client && paper(noun, bill, client));
  });
  const lines = lineItems(form, products);
  const picker = clientPicker(form, clients);
  const page = recordPage(entity, form, "?table=products");
  form.onChange();

  const onPick = (isAmount) => form.set("is_amount_discount", Boolean(isAmount));
  const body = [
    form.otherErrors,
    h("div.columns.three.level",
      card(null, page.status, h("div.padded", form.stacked("Client", picker))),
      card(null,
        row(`${noun} Date`, form.date("date")),
        row(noun === "Invoice" ? "Due Date" : "Valid Until", form.date("due_date")),
        row("Partial/Deposit", form.text("partial"))),
      card(null,
        row(`${noun} #`, form.text("number", { id: "number" })),
        row("PO #", form.text("po_number", { id: "po_number" })),
        row("Discount", form.text("discount"), form.choice("is_amount_discount", DISCOUNT_KINDS, { onPick })))),
    lines.element,
    h("div.columns.uneven", notesCard(form), card(null, totals)),
    preview,
  ];
  return { ...page, body, shown: () => bill.client_id || picker.querySelector(".picker").open() };
}
