import { getOne, saveCompany, session } from "../api.js";
import { CLASSIFICATIONS, CURRENCIES, LANGUAGES } from "../choices.js";
import { button, card, h, linkBar } from "../dom.js";
import { refresh } from "../router.js";
import { confirmWithPassword } from "../widgets/dialog.js";
import { Form, row } from "../widgets/form.js";

const purgeData = () => confirmWithPassword({
  title: "Purge Data",
  warning: "This removes every client, product, invoice, quote and payment, for good.",
  path: `companies/purge_save_settings/${session.company.id}`,
  message: "Successfully purged company data",
  done: refresh,
});

// Each section has tabs: [title, the end of its path, its rows].
const SECTIONS = {
  company_details: {
    title: "Company Details",
    tabs: [
      ["Details", "", (form) => [
        row("Company Name", form.text("settings.name")),
        row("ID Number", form.text("settings.id_number")),
        row("VAT Number", form.text("settings.vat_number")),
        row("Website", form.text("settings.website")),
        row("Email", form.text("settings.email")),
        row("Company Phone", form.text("settings.phone")),
        row("Classification", form.choice("settings.classification", CLASSIFICATIONS)),
      ]],
      ["Address", "/address", (form) => form.address("settings.", "Street")],
      ["Defaults", "/defaults", (form) => [
        row("Invoice Terms", form.area("settings.invoice_terms")),
        row("Quote Terms", form.area("settings.quote_terms")),
      ]],
    ],
  },
  localization: {
    title: "Localization",
    tabs: [["Settings", "", (form) => [
      row("Currency", form.choice("settings.currency_id", CURRENCIES)),
      row("Language", form.choice("settings.language_id", LANGUAGES)),
    ]]],
  },
  workflow_settings: {
    title: "Workflow Settings",
    tabs: [["Archiving", "", (form) => [
      row("Auto Archive Paid Invoices", form.toggle("settings.auto_archive_invoice")),
      row("Auto Archive Converted Quotes", form.toggle("settings.auto_archive_quote")),
    ]]],
  },
  account_management: {
    title: "Account Management",
    tabs: [
      ["Overview", "", () => [row("Owner", session.user.email), row("Plan", "Free")]],
      ["Danger Zone", "/danger_zone", () => h("div.padded", button("Purge Data", purgeData))],
    ],
  },
};

async function settingsPage(key, tabTitle, rows) {
  const { title, tabs } = SECTIONS[key];
  const form = new Form(await getOne("companies", session.company.id));
  const sections = Object.entries(SECTIONS).map(([other, section]) => [section.title, `/settings/${other}`]);
  return {
    title,
    crumbs: [["Settings", "/settings"]],
    save: async () => (await saveCompany(form)) && refresh(),
    body: h("div.columns.sided",
      card("Basic Settings", linkBar("sections", sections)),
      h("div.stack.slim",
        tabs.length > 1 && linkBar("tabs", tabs.map(([text, end]) => [text, `/settings/${key}${end}`])),
        form.otherErrors,
        card(tabTitle, rows(form)))),
  };
}

export const SETTINGS_ROUTES = Object.fromEntries(Object.entries(SECTIONS).flatMap(([key, { tabs }]) =>
  tabs.map(([title, end, rows]) => [`/settings/${key}${end}`, () => settingsPage(key, title, rows)])));
