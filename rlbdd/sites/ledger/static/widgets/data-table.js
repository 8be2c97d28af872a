// The list of an entity, with filters, sorting, paging and actions.
// Its headers and cells react to clicks without being buttons or links.

import { bulkActions, recordActions } from "../actions.js";
import { report, request } from "../api.js";
import { STATUSES } from "../choices.js";
import { button, fill, h, icon, link } from "../dom.js";
import { ENTITIES, pathOf } from "../entities.js";
import { navigate } from "../router.js";
import { combobox } from "./combobox.js";
import { closeMenu, labelledMenu } from "./menu.js";
import { emptyRow } from "./plain-table.js";

const DEBOUNCE_MS = 300;
const LIFECYCLES = [["active", "Active"], ["archived", "Archived"], ["deleted", "Deleted"]];
const NOTHING = { data: [], meta: { pagination: { total: 0, total_pages: 1 } } };
const UNKEPT_COLUMNS = ["Status", "Number", "Amount", "Date"].map((title) => ({ title, field: title }));

export async function dataTable(entity, clientId = "") {
  const { columns = UNKEPT_COLUMNS, create } = ENTITIES[entity];
  const query = { status: "active", page: 1, per_page: 10, client_id: clientId };
  const ticked = new Set();
  const body = h("tbody");
  const pager = h("div.inline");
  let records = [];
  let latest = 0;

  async function load() {
    const turn = ++latest;
    const answer = columns === UNKEPT_COLUMNS ? NOTHING : await request("GET", `${entity}?${new URLSearchParams(query)}`);
    if (turn !== latest) return;
    const { total, total_pages: pages } = answer.meta.pagination;
    if (query.page > pages) return show({ page: pages });
    records = answer.data;
    tickEvery(false);
    drawPager(total, pages);
  }

  function show(changes) {
    Object.assign(query, changes);
    return load().catch(report);
  }

  const narrow = (changes) => show({ ...changes, page: 1 });
  const reload = () => {
    closeMenu();
    return show({});
  };

  function tickEvery(on) {
    ticked.clear();
    if (on) records.forEach((record) => ticked.add(record));
    tickAll.checked = on;
    fill(body, records.length ? records.map(tableRow) : emptyRow(columns.length + 2));
    enableBulkMenu();
  }

  function enableBulkMenu() {
    bulkMenu.querySelector("button").disabled = !ticked.size;
  }

  function tableRow(record) {
    const onchange = (event) => {
      ticked[event.target.checked ? "add" : "delete"](record);
      enableBulkMenu();
    };
    const onclick = (event) => event.target.closest("a") || navigate(pathOf(entity, record));
    const entries = () => [link(`/${entity}/${record.id}/edit`, "Edit"), recordActions(entity, record, reload)];
    return h("tr",
      h("td.tight", h("input", { type: "checkbox", checked: ticked.has(record), onchange })),
      columns.map(({ cell }) => h("td.pointer", { onclick }, cell(record))),
      h("td.tight", labelledMenu("Actions", entries)));
  }

  function drawPager(total, pages) {
    const turnTo = (iconName, page) => Object.assign(button(icon(iconName), () => show({ page })),
      { disabled: page < 1 || page > pages || page === query.page });
    fill(pager,
      h("span.muted", `Page ${query.page} of ${pages}. Total results: ${total}`),
      turnTo("first", 1), turnTo("left", query.page - 1), turnTo("right", query.page + 1), turnTo("last", pages));
  }

  let debounce;
  const filter = h("input", { type: "text", placeholder: "Filter", oninput: () => {
    clearTimeout(debounce);
    debounce = setTimeout(() => narrow({ filter: filter.value }), DEBOUNCE_MS);
  } });
  const sortBy = (field) => narrow({ sort: `${field}|${query.sort === `${field}|asc` ? "desc" : "asc"}` });
  const tickAll = h("input", { type: "checkbox", onchange: () => tickEvery(tickAll.checked) });
  const bulkMenu = labelledMenu("Actions", () => bulkActions(entity, [...ticked], reload));
  const pageSize = h("select", { onchange: () => narrow({ per_page: pageSize.value }) },
    ["10", "50", "100"].map((size) => h("option", size)));

  await load();
  return h("div.stack",
    h("div.spread",
      h("div.inline",
        bulkMenu,
        combobox({ choices: LIFECYCLES, value: "active", placeholder: "Lifecycle", onPick: (status) => narrow({ status }) }),
        STATUSES[entity] && combobox({ choices: STATUSES[entity], placeholder: "Status", onPick: (id) => narrow({ status_id: id }) })),
      h("div.inline", filter, h("a.primary", { href: `/${entity}/create${clientId && `?client=${clientId}`}` }, create))),
    h("div.card", h("table",
      h("thead", h("tr",
        h("th.tight", tickAll),
        columns.map(({ title, field }) => h("th.pointer", { onclick: () => sortBy(field) }, title, icon("sort"))),
        h("th"))),
      body)),
    h("div.spread", h("div.inline", pageSize, h("label.muted", "rows")), pager));
}
