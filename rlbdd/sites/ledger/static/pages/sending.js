// An invoice or quote on its way to the client: printed, e-mailed, or in the portal.

import { bulk } from "../actions.js";
import { getAll, getOne, session } from "../api.js";
import { button, card, h } from "../dom.js";
import { ENTITIES, listCrumb, pathOf } from "../entities.js";
import { badge, day, money } from "../format.js";
import { navigate } from "../router.js";
import { row } from "../widgets/form.js";
import { downloadPaper, paper } from "../widgets/paper.js";
import { plainTable } from "../widgets/plain-table.js";

const nounOf = (entity) => ENTITIES[entity].title.slice(0, -1);
const crumbsTo = (entity, bill) => [listCrumb(entity), [bill.number, pathOf(entity, bill)]];

export async function paperPage(entity, { id }) {
  const bill = await getOne(entity, id);
  return {
    title: "View PDF",
    crumbs: crumbsTo(entity, bill),
    buttons: button("Download", () => downloadPaper(nounOf(entity), bill)),
    body: paper(nounOf(entity), bill),
  };
}

export async function emailPage(entity, { id }) {
  const bill = await getOne(entity, id);
  const noun = nounOf(entity);
  const recipients = bill.client.contacts.map(({ email }) => email).filter(Boolean).join(", ");
  const send = async () => (await bulk(entity, "email", [bill])) && navigate(`/${entity}`);
  return {
    title: `Email ${noun}`,
    crumbs: crumbsTo(entity, bill),
    buttons: Object.assign(button("Send Email", send, "primary"), { disabled: !recipients }),
    body: h("div.columns",
      card("Message",
        row("To", recipients || "The client has no email address."),
        row("Subject", `${noun} ${bill.number} from ${session.company.settings.name}`),
        h("p.padded.muted", `Ledger delivers no mail. Sending marks the ${noun.toLowerCase()} as sent.`)),
      paper(noun, bill)),
  };
}

export async function portal({ id }) {
  const [client, invoices] = await Promise.all([getOne("clients", id), getAll("invoices", { client_id: id })]);
  const rows = invoices
    .filter(({ status_id }) => status_id !== "1")
    .map((invoice) => [invoice.number, day(invoice.date), money(invoice.amount), money(invoice.balance), badge("invoices", invoice)]);
  const table = plainTable(["Number", "Date", "Amount", "Balance", "Status"], rows);
  return {
    title: "Client Portal",
    bare: true,
    body: h("div.entrance.broad", h("div.brand", session.company.settings.name), card(`Invoices for ${client.display_name}`, table)),
  };
}
