// The entries of the action menus, for one record or for the ticked rows of a list.

import { change, request } from "./api.js";
import { button, h, link } from "./dom.js";
import { navigate } from "./router.js";
import { confirmWithPassword } from "./widgets/dialog.js";
import { downloadPaper } from "./widgets/paper.js";

const MESSAGES = {
  invoices: {
    mark_sent: "Successfully marked invoices sent",
    mark_paid: "Successfully marked invoices as paid",
  },
  quotes: {
    mark_sent: "Successfully marked quote as sent",
    approve: "Successfully approved quote",
    convert_to_invoice: "Successfully converted quote",
  },
};
const PAST = { archive: "archived", delete: "deleted", restore: "restored", email: "emailed" };

const isDraft = (record) => record.status_id === "1";
const isOpen = (record) => record.status_id !== "4";

// [label, action, which records it fits]
const STATUS_CHANGES = {
  invoices: [["Mark Sent", "mark_sent", isDraft], ["Mark Paid", "mark_paid", isOpen]],
  quotes: [
    ["Mark Sent", "mark_sent", isDraft],
    ["Approve", "approve", (quote) => quote.status_id < "3"],
    ["Convert to Invoice", "convert_to_invoice", isOpen],
  ],
};
const LIFECYCLE = [
  ["Archive", "archive", (record) => !record.archived_at],
  ["Restore", "restore", (record) => record.archived_at],
  ["Delete", "delete", (record) => !record.is_deleted],
];

export function bulk(entity, action, records) {
  const send = () => request("POST", `${entity}/bulk`, { action, ids: records.map(({ id }) => id) });
  const message = MESSAGES[entity]?.[action] ?? `Successfully ${PAST[action]} ${entity.slice(0, -1)}`;
  return change(send, message);
}

function changeButtons(changes, entity, records, done) {
  return changes.filter(([, , fits]) => records.every(fits)).map(([label, action]) =>
    button(label, async () => {
      const answer = await bulk(entity, action, records);
      if (answer) done(answer.data);
    }));
}

function statusButtons(entity, records, done) {
  if (records.some((record) => record.is_deleted)) return [];
  return changeButtons(STATUS_CHANGES[entity] ?? [], entity, records, done);
}

const portalLink = (clientId) => h("a", { href: `/client/${clientId}`, target: "_blank" }, "Client Portal");

function purgeClient(client) {
  confirmWithPassword({
    title: "Purge Client",
    warning: "This removes the client with all of their invoices, quotes and payments, for good.",
    path: `clients/${client.id}/purge`,
    message: "Successfully purged client",
    done: () => navigate("/clients"),
  });
}

function billEntries(entity, bill, done) {
  const noun = entity === "invoices" ? "Invoice" : "Quote";
  const payable = entity === "invoices" && isOpen(bill) && !bill.is_deleted;
  return [
    link(`/${entity}/${bill.id}/email`, `Email ${noun}`),
    link(`/${entity}/${bill.id}/pdf`, "View PDF"),
    button("Download", () => downloadPaper(noun, bill)),
    statusButtons(entity, [bill], done),
    payable && link(`/payments/create?invoice=${bill.id}&client=${bill.client_id}`, "Enter Payment"),
    portalLink(bill.client_id),
    link(`/${entity}/create?clone=${bill.id}`, `Clone to ${noun}`),
  ];
}

const OWN_ENTRIES = {
  clients: (_, client) => [
    link(`/invoices/create?client=${client.id}`, "New Invoice"),
    link(`/payments/create?client=${client.id}`, "Enter Payment"),
    link(`/quotes/create?client=${client.id}`, "New Quote"),
    portalLink(client.id),
  ],
  products: (_, product) => [
    link(`/invoices/create?product=${product.id}`, "New Invoice"),
    link(`/products/create?clone=${product.id}`, "Clone"),
  ],
  payments: (_, payment) => [link(`/clients/${payment.client_id}`, "View Client")],
  invoices: billEntries,
  quotes: billEntries,
};

/** `done` receives the changed records. */
export const recordActions = (entity, record, done) => [
  OWN_ENTRIES[entity](entity, record, done),
  h("hr"),
  changeButtons(LIFECYCLE, entity, [record], done),
  entity === "clients" && button("Purge", () => purgeClient(record)),
];

export const bulkActions = (entity, records, done) => [
  statusButtons(entity, records, done),
  changeButtons(LIFECYCLE, entity, records, done),
];

/** The menu of a record's own page. Acting on the record keeps the edits that are not saved yet. */
export function pageActions(entity, record, changed) {
  return () => recordActions(entity, record, ([stored]) => {
    for (const field of ["status_id", "archived_at", "is_deleted", "paid_to_date", "balance"]) {
      record[field] = stored[field];
    }
    changed();
  });
}
