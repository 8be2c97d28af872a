// An invoice or quote as it would be printed. It takes the place of Invoice Ninja's PDF.

import { session } from "../api.js";
import { h } from "../dom.js";
import { day, lineTotal, money, toNumber, totalsOf } from "../format.js";
import { richText } from "./editor.js";
import { plainTable } from "./plain-table.js";

export function paper(noun, bill, client = bill.client) {
  const { subtotal, discount, total } = totalsOf(bill);
  const lines = bill.line_items.map((line) =>
    [line.product_key, line.notes, money(toNumber(line.cost)), String(toNumber(line.quantity)), money(lineTotal(line))]);
  return h("div.paper",
    h("div.spread", h("strong", session.company.settings.name), h("strong", `${noun} ${bill.number ?? ""}`)),
    h("div.spread", h("p", client?.display_name), h("p", day(bill.date))),
    plainTable(["Item", "Description", "Unit Cost", "Quantity", "Line Total"], lines),
    h("p.right", `Subtotal ${money(subtotal)}`),
    discount > 0 && h("p.right", `Discount ${money(discount)}`),
    h("p.right", h("strong", `Total ${money(total)}`)),
    [bill.public_notes, bill.terms, bill.footer].map((notes) => h("div", richText(notes))));
}

export function downloadPaper(noun, bill) {
  const html = `<!doctype html><meta charset="utf-8">${paper(noun, bill).outerHTML}`;
  const href = `data:text/html;charset=utf-8,${encodeURIComponent(html)}`;
  h("a", { href, download: `${noun}_${bill.number}.html` }).click();
}
