// Modal dialogs.

import { change, request } from "../api.js";
import { button, h, icon } from "../dom.js";
import { Form } from "./form.js";

export function closeDialogs() {
  for (const backdrop of document.querySelectorAll(".backdrop")) backdrop.remove();
  document.getElementById("root").inert = false;
}

export function dialog(title, ...body) {
  closeDialogs();
  const panel = h("div.panel", { role: "dialog", "aria-modal": "true", tabindex: -1 },
    h("div.spread", h("h3", title), button(icon("close"), closeDialogs, "bare")),
    body);
  document.body.append(h("div.backdrop", {
    onmousedown: (event) => event.target === event.currentTarget && closeDialogs(),
    onkeydown: (event) => event.key === "Escape" && closeDialogs(),
  }, panel));
  document.getElementById("root").inert = true;
  panel.focus();
}

/** Ask for the password before a POST that cannot be undone. */
export function confirmWithPassword({ title, warning, path, message, done }) {
  const form = new Form({ password: "" });
  const send = async () => {
    const encoded = btoa(String.fromCharCode(...new TextEncoder().encode(form.record.password)));
    try {
      return await request("POST", path, {}, { "X-API-PASSWORD-BASE64": encoded });
    } catch (error) {
      if (error.status === 412) error.errors = { password: ["The password is not correct."] };
      throw error;
    }
  };
  dialog(title,
    h("p", warning),
    form.stacked("Current Password", form.text("password", { type: "password" })),
    button("Continue", async () => (await change(send, message, form)) && done(), "primary"));
}
