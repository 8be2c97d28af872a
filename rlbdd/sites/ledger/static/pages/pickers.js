// Choosing a client or product, or making one without leaving the form.

import { saveRecord } from "../api.js";
import { button, fill, h } from "../dom.js";
import { closeDialogs, dialog } from "../widgets/dialog.js";
import { Form } from "../widgets/form.js";

function quickCreate(title, entity, blank, fields, done) {
  return button(title, () => {
    const form = new Form(structuredClone(blank));
    const save = async () => {
      const saved = await saveRecord(entity, form);
      if (!saved) return;
      closeDialogs();
      done(saved);
    };
    dialog(title,
      Object.entries(fields).map(([caption, path]) => form.stacked(caption, form.text(path))),
      form.otherErrors,
      button("Save", save, "primary"));
  });
}

export const newProductButton = (done) =>
  quickCreate("New Product", "products", { quantity: 1 }, { Item: "product_key", Description: "notes", Price: "price" }, done);

export function clientPicker(form, clients, onPick = () => {}) {
  const holder = h("div.grow");
  const fields = {
    Name: "name", "First Name": "contacts.0.first_name", "Last Name": "contacts.0.last_name", Email: "contacts.0.email",
  };
  const extra = quickCreate("New Client", "clients", { contacts: [{ send_email: true }] }, fields, (client) => {
    clients.push(client);
    form.set("client_id", client.id);
    draw();
    onPick();
  });
  const choices = () => clients.map(({ id, display_name }) => [id, display_name]);
  const draw = () => fill(holder, form.choice("client_id", choices, { kind: "record", extra, onPick }));
  return draw();
}
