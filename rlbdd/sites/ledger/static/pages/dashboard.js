import { getAll } from "../api.js";
import { button, card, fill, h } from "../dom.js";
import { ENTITIES } from "../entities.js";
import { money, sum, today } from "../format.js";
import { recordTable } from "../widgets/plain-table.js";

const PERIODS = { Day: 1, Week: 7, Month: 30, Year: 365 };
const ROWS = 5;

function latest(title, entity, records) {
  const columns = ENTITIES[entity].columns.filter(({ field }) => ["number", "client_id", "amount", "date"].includes(field));
  return card(title, recordTable(columns, records.slice(-ROWS).reverse()));
}

export async function dashboard() {
  const [invoices, payments, quotes] = await Promise.all(
    ["invoices", "payments", "quotes"].map((entity) => getAll(entity, { status: "active,archived" })));
  const figures = h("div.stack");

  function showPeriod(period) {
    const total = (records, field) => money(sum(records
      .filter(({ date }) => Date.parse(today()) - Date.parse(date) < PERIODS[period] * 86_400_000)
      .map((record) => record[field])));
    const figure = (caption, amount) => h("div.card.padded", h("span.muted", caption), h("span.figure", amount));
    fill(figures,
      h("div.spread", h("span", "Welcome! Here is how the business stands."),
        h("div.inline", Object.keys(PERIODS).map((name) =>
          button(name, () => showPeriod(name), name === period ? "primary" : "plain")))),
      h("div.columns.three",
        figure("Invoiced", total(invoices.filter(({ status_id }) => status_id !== "1"), "amount")),
        figure("Received", total(payments, "amount")),
        figure("Outstanding", total(invoices, "balance"))));
  }

  showPeriod("Month");
  const unpaid = invoices.filter(({ balance }) => balance > 0);
  const isLate = ({ due_date }) => due_date && due_date < today();
  return {
    title: "Dashboard",
    body: [figures, h("div.columns",
      latest("Recent Payments", "payments", payments),
      latest("Upcoming Invoices", "invoices", unpaid.filter((invoice) => !isLate(invoice))),
      latest("Past Due Invoices", "invoices", unpaid.filter(isLate)),
      latest("Upcoming Quotes", "quotes", quotes.filter(({ status_id }) => status_id === "2")))],
  };
}
