// What the create and edit pages of every entity have in common.

import { pageActions } from "../actions.js";
import { saveRecord } from "../api.js";
import { fill, h } from "../dom.js";
import { ENTITIES, listCrumb, pathOf } from "../entities.js";
import { badge } from "../format.js";
import { navigate } from "../router.js";
import { row } from "../widgets/form.js";
import { redrawOpenMenu } from "../widgets/menu.js";

/** The parts of a page for `form`, and `status`, a row for the page to place. */
export function recordPage(entity, form, landingQuery = "") {
  const { record } = form;
  const { title, create } = ENTITIES[entity];
  const status = h("div");
  const showStatus = () => fill(status, record.id && row("Status", badge(entity, record)));
  showStatus();
  return {
    status,
    title: record.id ? `Edit ${title.slice(0, -1)}` : create,
    crumbs: [listCrumb(entity)],
    actions: record.id && pageActions(entity, record, () => {
      showStatus();
      redrawOpenMenu();
      form.onChange();
    }),
    async save() {
      const saved = await saveRecord(entity, form);
      if (saved) await navigate(pathOf(entity, saved) + landingQuery);
    },
  };
}
