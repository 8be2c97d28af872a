// The sections of the sidebar. Those without columns are listed, but not kept by the ledger.

import { PAYMENT_TYPES, labelOf } from "./choices.js";
import { link } from "./dom.js";
import { badge, day, money } from "./format.js";

export const pathOf = (entity, { id }) => `/${entity}/${id}${entity === "clients" ? "" : "/edit"}`;

const column = (title, field, show = (value) => String(value ?? "")) =>
  ({ title, field, cell: (record) => show(record[field], record) });

const opener = (entity, title, field) =>
  column(title, field, (value, record) => link(pathOf(entity, record), value));

const billColumns = (entity) => [
  column("Status", "status_id", (_, record) => badge(entity, record)),
  opener(entity, "Number", "number"),
  column("Client", "client_id", (_, { client }) => link(pathOf("clients", client), client.display_name)),
  column("Amount", "amount", money),
];

export const ENTITIES = {
  clients: {
    title: "Clients", create: "New Client", icon: "person",
    columns: [
      column("Number", "number"),
      opener("clients", "Name", "display_name"),
      column("Contact Email", "contact_email", (_, client) => client.contacts[0].email),
      column("City", "city"),
      column("Balance", "balance", money),
      column("Paid to Date", "paid_to_date", money),
    ],
  },
  products: {
    title: "Products", create: "New Product", icon: "box",
    columns: [
      opener("products", "Product", "product_key"),
      column("Notes", "notes"),
      column("Price", "price", money),
      column("Default Quantity", "quantity"),
    ],
  },
  invoices: {
    title: "Invoices", create: "New Invoice", icon: "sheet",
    columns: [
      ...billColumns("invoices"),
      column("Balance", "balance", money),
      column("Date", "date", day),
      column("Due Date", "due_date", day),
    ],
  },
  recurring_invoices: { title: "Recurring Invoices", create: "New Recurring Invoice", icon: "repeat" },
  payments: {
    title: "Payments", create: "Enter Payment", icon: "card",
    columns: [
      ...billColumns("payments"),
      column("Date", "date", day),
      column("Type", "type_id", (type) => labelOf(PAYMENT_TYPES, type)),
      column("Transaction Reference", "transaction_reference"),
    ],
  },
  quotes: {
    title: "Quotes", create: "New Quote", icon: "sheet",
    columns: [...billColumns("quotes"), column("Date", "date", day), column("Valid Until", "due_date", day)],
  },
  credits: { title: "Credits", create: "Enter Credit", icon: "sheet" },
  projects: { title: "Projects", create: "New Project", icon: "case" },
  tasks: { title: "Tasks", create: "New Task", icon: "clock" },
  vendors: { title: "Vendors", create: "New Vendor", icon: "person" },
  purchase_orders: { title: "Purchase Orders", create: "New Purchase Order", icon: "sheet" },
  expenses: { title: "Expenses", create: "Enter Expense", icon: "card" },
  recurring_expenses: { title: "Recurring Expenses", create: "New Recurring Expense", icon: "repeat" },
  transactions: { title: "Transactions", create: "New Transaction", icon: "card" },
};

export const KEPT = Object.keys(ENTITIES).filter((entity) => ENTITIES[entity].columns);

export const listCrumb = (entity) => [ENTITIES[entity].title, `/${entity}`];
