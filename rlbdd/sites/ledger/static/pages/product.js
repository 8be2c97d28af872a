import { getOne } from "../api.js";
import { TAX_CATEGORIES } from "../choices.js";
import { card, h } from "../dom.js";
import { Form, row } from "../widgets/form.js";
import { recordPage } from "./record-page.js";

export async function productForm({ id, query }) {
  const source = id ?? query.clone;
  const form = new Form({ ...(source ? await getOne("products", source) : { quantity: 1, tax_id: "1" }), id });
  const page = recordPage("products", form);
  const body = h("div.stack.slim", form.otherErrors, card(page.title,
    page.status,
    row(["Item", h("span.star", "*")], form.text("product_key")),
    row("Description", form.area("notes")),
    row("Price", form.text("price")),
    row("Default Quantity", form.text("quantity")),
    row("Max Quantity", form.text("max_quantity")),
    row("Tax Category", form.choice("tax_id", TAX_CATEGORIES)),
    row("Image URL", form.text("product_image"))));
  return { ...page, body };
}
