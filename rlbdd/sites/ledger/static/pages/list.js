// List pages, and the pages that have nothing to show.

import { card, h, link } from "../dom.js";
import { ENTITIES, listCrumb } from "../entities.js";
import { dataTable } from "../widgets/data-table.js";

export const listPage = async (entity) => ({ title: ENTITIES[entity].title, body: await dataTable(entity) });

export function notKept(entity) {
  const { title, create } = ENTITIES[entity];
  const explanation = h("p.padded", `This edition of Ledger does not keep ${title.toLowerCase()}.`);
  return { title: create, crumbs: [listCrumb(entity)], body: card(create, explanation) };
}

export const notFound = () => ({
  title: "Not Found",
  body: card("Page not found", h("p.padded", link("/dashboard", "Back to the dashboard"))),
});
