// Signing in, and the dialog that greets a company without a name.

import { report, request, saveCompany, session, signIn } from "../api.js";
import { CURRENCIES, LANGUAGES } from "../choices.js";
import { button, h } from "../dom.js";
import { navigate, refresh } from "../router.js";
import { dialog } from "../widgets/dialog.js";
import { Form } from "../widgets/form.js";

const WELCOMED_KEY = "COMPANY-EDIT-OPENED";

export function login() {
  const form = new Form({});
  const field = (caption, name, type, placeholder) => form.stacked(caption, form.text(name, { name, type, placeholder }));

  async function onsubmit(event) {
    event.preventDefault();
    try {
      signIn(await request("POST", "login", Object.fromEntries(new FormData(event.target))));
    } catch (error) {
      if (error.status !== 401 && error.status !== 422) return report(error);
      return form.showErrors(error.errors ?? { credentials: [error.message] });
    }
    navigate("/dashboard");
  }

  const body = h("div.entrance",
    h("div.brand", h("span.logo"), "Ledger"),
    h("form.card.padded", { novalidate: true, onsubmit },
      h("h2", "Login"),
      field("Email address", "email", "email"),
      field("Password", "password", "password"),
      field("2FA - One Time Password", "one_time_password", "text", "(optional)"),
      field("Secret", "secret", "password", "(optional)"),
      form.otherErrors,
      h("button.primary", { type: "submit" }, "Login")));
  return { title: "Login", bare: true, body };
}

export function welcome() {
  const { settings } = session.company;
  if (settings.name !== "Untitled Company" || localStorage.getItem(WELCOMED_KEY) === "true") return;
  localStorage.setItem(WELCOMED_KEY, "true");
  const form = new Form({ settings: { ...settings, name: "" } });
  dialog("Welcome to Ledger",
    form.stacked("Company Name", form.text("settings.name")),
    form.stacked("Language", form.choice("settings.language_id", LANGUAGES)),
    form.stacked("Currency", form.choice("settings.currency_id", CURRENCIES)),
    button("Save", async () => (await saveCompany(form)) && refresh(), "primary"));
}
