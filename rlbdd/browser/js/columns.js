// The cells of the page's tables by column, once something may have sorted or filtered them.

const ARRANGERS = "th,[role=columnheader],select,[role=combobox],[role=option],[role=listbox]";
const MAX_ROWS = 100;

let mayBeArranged = false;
for (const kind of ["pointerdown", "input"]) {
  addEventListener(kind, (event) => {
    mayBeArranged = Boolean(event.composedPath()[0].closest?.(ARRANGERS));
  }, true);
}

function columnsOfTable(table) {
  const rows = [...table.querySelectorAll("tr,[role=row]")].filter((row) => !row.closest("tfoot"));
  const [head, ...body] = rows.map((row) => [...row.children]);
  if (!head || body.length > MAX_ROWS || !head.some((cell) => cell.matches("th,[role=columnheader]"))) return [];
  const whole = body.filter((cells) => cells.length === head.length && cells[0].checkVisibility());
  return head.map((cell, index) => ({
    header: tidy(cell.innerText),
    cells: whole.map((cells) => tidy(cells[index].innerText)),
    ref: spotOf(cell),
  })).filter((column) => column.header);
}

function columnsOf() {
  if (!mayBeArranged && !/sort|order|filter|status/i.test(location.search)) return [];
  const tables = [...document.querySelectorAll("table,[role=table],[role=grid]")];
  return tables.filter((table) => table.checkVisibility()).slice(0, 3).flatMap(columnsOfTable);
}
