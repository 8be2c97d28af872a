// The lines of an invoice or quote. Only the column headers say what the inputs are.

import { button, fill, h, icon } from "../dom.js";
import { lineTotal, money } from "../format.js";
import { combobox } from "../widgets/combobox.js";
import { newProductButton } from "./pickers.js";

const TITLES = ["Item", "Description", "Unit Cost", "Quantity", "Line Total", ""];

export const lineFor = ({ product_key, notes, price, quantity }) =>
  ({ product_key, notes, cost: price, quantity: quantity || 1 });

export function lineItems(form, products) {
  const lines = form.record.line_items;
  const body = h("tbody");
  let totalCells = [];

  function lineRow(line, index) {
    const path = (field) => `line_items.${index}.${field}`;
    const cells = { notes: h("td"), cost: h("td.short"), quantity: h("td.short") };
    const drawInputs = () => Object.entries(cells).forEach(([field, cell]) =>
      fill(cell, field === "notes" ? form.area(path(field), 1) : form.text(path(field))));
    const use = (product) => {
      Object.assign(line, product ? lineFor(product) : { product_key: "" });
      drawInputs();
      form.onChange();
    };
    const picker = combobox({
      kind: "roleless",
      text: line.product_key,
      choices: () => products.map(({ id, product_key }) => [id, product_key]),
      onPick: (id) => use(products.find((product) => product.id === id)),
      // A name that is only typed is kept, but brings no price with it.
      onText: (text) => form.set(path("product_key"), text),
      extra: newProductButton((product) => {
        products.push(product);
        use(product);
        draw();
      }),
    });
    drawInputs();
    return h("tr",
      h("td", form.noted(path("product_key"), picker)),
      Object.values(cells),
      totalCells[index],
      h("td.tight", button(icon("trash"), () => splice(index, 1), "bare")));
  }

  function draw() {
    totalCells = lines.map(() => h("td.short"));
    fill(body, lines.map(lineRow));
    showTotals();
  }

  function splice(...edit) {
    document.activeElement.blur(); // commit to the line's present position
    lines.splice(...edit);
    draw();
    form.onChange();
  }

  const showTotals = () => totalCells.forEach((cell, index) => fill(cell, money(lineTotal(lines[index]))));
  const add = () => splice(lines.length, 0, { product_key: "", notes: "", cost: 0, quantity: 1 });
  draw();
  const element = h("div.card",
    h("table.lines", h("thead", h("tr", TITLES.map((title) => h("th", title)))), body),
    button([icon("plus"), "Add Item"], add, "wide"));
  return { element, showTotals };
}
