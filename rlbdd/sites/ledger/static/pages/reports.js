import { getAll, report } from "../api.js";
import { button, card, fill, h } from "../dom.js";
import { ENTITIES, KEPT } from "../entities.js";
import { Form, row } from "../widgets/form.js";
import { recordTable } from "../widgets/plain-table.js";

export function reports() {
  const form = new Form({ entity: "clients", archived: false });
  const result = h("div");

  async function preview() {
    const { entity, archived } = form.record;
    form.showErrors(entity ? {} : { entity: ["Choose a report."] });
    if (!entity) return;
    const records = await getAll(entity, { status: archived ? "active,archived" : "active" });
    fill(result, card(ENTITIES[entity].title, recordTable(ENTITIES[entity].columns, records)));
  }

  return {
    title: "Reports",
    buttons: button("Preview", () => preview().catch(report), "primary"),
    body: [
      h("div.slim", card(null,
        row("Report", form.choice("entity", KEPT.map((entity) => [entity, ENTITIES[entity].title]))),
        row("Include Archived", form.toggle("archived")))),
      result,
    ],
  };
}
