"""Flows that have gained a step, lost one, or changed their order."""

from rlbdd.sites.planted.ledger.changes import Addition, Changes, Patch, after, before

_ASK = """
export const confirmed = (question) => new Promise((resolve) => {
  const answer = (value) => () => {
    closeDialogs();
    resolve(value);
  };
  dialog(question, h("div.inline",
    button("Not Now", answer(false)), button("Go Ahead", answer(true))));
});"""

_NEWS = """
function news() {
  if (localStorage.getItem("news-read")) return;
  const read = () => {
    localStorage.setItem("news-read", "yes");
    closeDialogs();
  };
  dialog("What is new", h("p", "Ledger has a fresh look."),
    h("div.inline", link("/reports", "Take the Tour"), button("Maybe Later", read)));
}"""

# The first page has the client and the dates, the second the lines.
_WIZARD = """
function wizard([errors, first, ...second]) {
  const holder = h("div.stack");
  const show = (onFirst) => fill(holder, onFirst
    ? [first, h("div", button("Next", () => show(false), "primary"))]
    : [h("div", button("Back", () => show(true))), second]);
  return [errors, show(true)];
}"""

_COST_CENTRE = """
function costCentre(form) {
  const field = card("Accounting", row("Cost Centre", form.text("cost_centre")));
  const refuses = () => {
    const missing = !form.record.cost_centre;
    form.showErrors(missing ? { cost_centre: ["The cost centre is required."] } : {});
    return missing;
  };
  return { field, refuses };
}"""

CHANGES: Changes = {
    "confirmation": [
        Addition("widgets/dialog.js", _ASK),
        Addition("actions.js", 'import { confirmed } from "./widgets/dialog.js";'),
        before(
            "actions.js",
            "      const answer = await bulk(",
            '      if (!(await confirmed("Change this record?"))) return;\n',
        ),
        Addition("pages/record-page.js", 'import { confirmed } from "../widgets/dialog.js";'),
        before(
            "pages/record-page.js",
            "      const saved = await",
            '      if (record.id && !(await confirmed("Overwrite the record?"))) return;\n',
        ),
    ],
    "interstitial": [
        after("main.js", "  if (!page.bare) welcome();\n", "  if (!page.bare) news();\n"),
        Addition("main.js", 'import { button, h, link } from "./dom.js";'),
        Addition("main.js", 'import { dialog } from "./widgets/dialog.js";'),
        Addition("main.js", _NEWS),
    ],
    "wizard": [
        Patch("pages/bill.js", "...page, body,", "...page, body: id ? body : wizard(body),"),
        Addition("pages/bill.js", _WIZARD),
    ],
    # There is always an empty line to fill, and no button that adds one.
    "lines_add_themselves": [
        before(
            "pages/line-items.js",
            "      drawInputs();\n      form.onChange();",
            "      if (product && index === lines.length - 1) setTimeout(add);\n",
        ),
        Patch(
            "pages/line-items.js",
            "  draw();\n  const element",
            """  if (!lines.length) lines.push({ product_key: "", cost: 0, quantity: 1 });
  draw();
  const element""",
        ),
        after("pages/line-items.js", 'add, "wide"));', "\n  element.lastChild.remove();"),
    ],
    # A product's name is asked for once it has a price.
    "price_comes_first": [
        Patch(
            "pages/product.js",
            "  return { ...page, body };",
            """  const [name, , price] = [...body.querySelectorAll("dl")].slice(id ? 1 : 0);
  name.before(price);
  form.onChange = () => (name.style.display = form.record.price ? "" : "none");
  form.onChange();
  return { ...page, body };""",
        ),
    ],
    "required_field": [
        Addition("pages/record-page.js", 'import { card } from "../dom.js";'),
        after(
            "pages/record-page.js",
            "  showStatus();\n  return {\n",
            "    aside: record.id ? null : (centre = costCentre(form)).field,\n",
        ),
        before("pages/record-page.js", "  const status =", "  let centre;\n"),
        after(
            "pages/record-page.js",
            "    async save() {\n",
            "      if (centre?.refuses()) return;\n",
        ),
        Addition("pages/record-page.js", _COST_CENTRE),
        Patch("layout.js", "page.body)", "page.body, page.aside)"),
    ],
}
