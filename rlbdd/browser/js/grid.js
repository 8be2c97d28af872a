// Tables made of plain boxes say nothing of their columns, so the headings are found by position.

let gridHeadings = new Map(); // by row, for one reading of the page

function isGridRow(element) {
  if (element.childElementCount < 4 || element.childElementCount > 30) return false;
  const box = element.getBoundingClientRect();
  return box.width > 400 && box.height < 70;
}

// The topmost row of captions, as wide as this row, that stands before it or its containers.
function headingsAbove(row) {
  const { left, right } = row.getBoundingClientRect();
  const heads = (each) => {
    if (!isGridRow(each) || each.querySelector("input:not([type=checkbox]),select,a[href]")) return false;
    const box = each.getBoundingClientRect();
    const captions = [...each.children].map(textOf).filter((text) => /\p{L}/u.test(text));
    const aligned = Math.abs(box.left - left) < 20 && Math.abs(box.right - right) < 30;
    return aligned && captions.length >= 3 && !/\d/.test(captions.join(""));
  };
  for (let node = row, depth = 0; node.parentElement && depth < 10; node = node.parentElement, depth++) {
    const first = node.parentElement.firstElementChild;
    const found = first !== node && [first, ...first.children].find(heads);
    if (found) return [...found.children];
  }
  return [];
}

function gridColumnOf(element) {
  let cell = element;
  for (let depth = 0; cell.parentElement && !isGridRow(cell.parentElement); cell = cell.parentElement) {
    if (++depth > 4) return "";
  }
  const row = cell.parentElement;
  if (!row) return "";
  if (!gridHeadings.has(row)) gridHeadings.set(row, headingsAbove(row));
  const box = cell.getBoundingClientRect();
  const above = gridHeadings.get(row).find((each) => {
    const heading = each.getBoundingClientRect();
    return Math.abs(heading.left - box.left) < 12 && Math.abs(heading.width - box.width) < 12;
  });
  return textOf(above);
}
