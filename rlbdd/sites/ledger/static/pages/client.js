import { recordActions } from "../actions.js";
import { getOne, session } from "../api.js";
import { CLASSIFICATIONS, COUNTRIES, labelOf } from "../choices.js";
import { button, card, fill, h, linkBar } from "../dom.js";
import { ENTITIES, listCrumb } from "../entities.js";
import { badge, money } from "../format.js";
import { refresh } from "../router.js";
import { dataTable } from "../widgets/data-table.js";
import { Form, row } from "../widgets/form.js";
import { notFound } from "./list.js";
import { recordPage } from "./record-page.js";

const TABS = ["invoices", "quotes", "payments", "recurring_invoices", "credits", "projects", "tasks", "expenses"];

function contactsCard(form) {
  const { contacts } = form.record;
  const list = h("div");
  const splice = (...edit) => {
    contacts.splice(...edit);
    draw();
  };
  const draw = () => fill(list, contacts.map((_, index) => {
    const text = (field) => form.text(`contacts.${index}.${field}`, { id: `${field}_${index}` });
    return h("div.group",
      row("First Name", text("first_name")),
      row("Last Name", text("last_name")),
      row("Email", text("email")),
      row("Phone", text("phone")),
      row("Add to Invoices", form.toggle(`contacts.${index}.send_email`)),
      contacts.length > 1 && h("div.padded", button("Remove Contact", () => splice(index, 1))));
  }));
  draw();
  const add = button("Add contact", () => splice(contacts.length, 0, { send_email: true }));
  return card("Contacts", list, h("div.padded", add));
}

export async function clientForm({ id }) {
  const form = new Form(id ? await getOne("clients", id) : { contacts: [{ send_email: true }] });
  const page = recordPage("clients", form);
  const details = card("Company Details",
    page.status,
    row("Name", form.text("name")),
    row("Number", form.text("number")),
    row("Group", form.choice("group_settings_id", [])),
    row("User", form.choice("assigned_user_id", [[session.user.id, session.user.email]])),
    row("ID Number", form.text("id_number")),
    row("VAT Number", form.text("vat_number")),
    row("Website", form.text("website")),
    row("Phone", form.text("phone")),
    row("Routing ID", form.text("routing_id")),
    row("Valid VAT Number", form.toggle("has_valid_vat_number")),
    row("Tax Exempt", form.toggle("is_tax_exempt")),
    row("Classification", form.choice("classification", CLASSIFICATIONS)));
  const address = card("Address", form.address("", "Billing Street"));
  return { ...page, body: [form.otherErrors, h("div.columns", details, h("div.stack", contactsCard(form), address))] };
}

export async function clientView({ id, tab = "invoices" }) {
  if (!TABS.includes(tab)) return notFound();
  const [client, table] = await Promise.all([getOne("clients", id), dataTable(tab, id)]);
  const lines = (texts) => h("div.padded", texts.filter(Boolean).map((text) => h("div", text)));
  const { address1, address2, city, state, postal_code, country_id } = client;
  return {
    title: client.display_name,
    crumbs: [listCrumb("clients")],
    buttons: h("a.primary", { href: `/clients/${id}/edit` }, "Edit"),
    actions: () => recordActions("clients", client, refresh),
    body: [
      h("div.columns.four",
        card("Details", row("Status", badge("clients", client)), row("Number", client.number),
          lines([client.website, client.phone, client.vat_number])),
        card("Address", lines([address1, address2, city, state, postal_code, labelOf(COUNTRIES, country_id)])),
        card("Contacts", client.contacts.map((contact) =>
          lines([`${contact.first_name} ${contact.last_name}`.trim(), contact.email, contact.phone]))),
        card("Standing", row("Paid to Date", money(client.paid_to_date)), row("Balance", money(client.balance)))),
      linkBar("tabs", TABS.map((entity) => [ENTITIES[entity].title, `/clients/${id}${entity === "invoices" ? "" : `/${entity}`}`])),
      table,
    ],
  };
}
