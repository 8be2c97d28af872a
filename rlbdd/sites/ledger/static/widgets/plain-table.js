// Tables that only show.

import { h } from "../dom.js";

export const emptyRow = (width) => h("tr", h("td.muted", { colspan: width }, "No records found"));

export function plainTable(titles, rows) {
  return h("table",
    h("thead", h("tr", titles.map((title) => h("th", title)))),
    h("tbody", rows.length ? rows.map((cells) => h("tr", cells.map((cell) => h("td", cell)))) : emptyRow(titles.length)));
}

export const recordTable = (columns, records) =>
  plainTable(columns.map(({ title }) => title), records.map((record) => columns.map(({ cell }) => cell(record))));
