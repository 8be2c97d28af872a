// The cells of grids that may open for typing. The grid listens for all of them, so no cell is a
// control of its own. Columns and rows are found by position, since a grid may draw them in parts.

const GRIDS = "table,[role=grid],[role=treegrid],[role=table]";
const MAX_CELLS = 1000;

function hearsDoubleClicks(element) {
  for (let node = element; node; node = node.parentNode) if (listensFor(node, DOUBLES, "ondblclick", "onDoubleClick")) return true;
  return false;
}

function cellsOfGrid(grid, context) {
  const placed = (element) => ({ element, box: element.getBoundingClientRect() });
  const marked = [...grid.querySelectorAll("td,th,[role=gridcell],[role=cell],[role=columnheader],[role=rowheader]")];
  const leaves = marked.length ? marked : [...grid.querySelectorAll("div,span")].filter((each) => !each.firstElementChild);
  const all = leaves.slice(0, MAX_CELLS).map(placed).filter((each) => hasArea(each.box));
  const top = Math.min(...all.map((each) => each.box.top));
  const heads = ({ element, box }) => box.top < top + 4 || element.matches("thead *,[role=columnheader]");
  const titleOf = (header) => tidy(header.innerText.trim().split("\n")[0]);
  const headers = all.filter((each) => heads(each) && titleOf(each.element)).reverse();
  const cells = all.filter((each) => !heads(each)).sort((a, b) => Math.round((a.box.top - b.box.top) / 8) || a.box.left - b.box.left);
  const doubles = cells.length > 0 && hearsDoubleClicks(cells.at(-1).element);
  return runsOf(cells, (one, next) => Math.abs(one.box.top - next.box.top) < 4).flatMap((line) => {
    const row = [...new Set(line.map((each) => tidy(textOf(each.element), 80)).filter(Boolean))];
    return line.flatMap(({ element, box }) => {
      const middle = (box.left + box.right) / 2;
      const header = headers.find((each) => each.box.left <= middle && middle < each.box.right);
      if (!header || element.ariaReadOnly === "true" || element.querySelector(`${FIELDS},a[href]`)) return [];
      elementsByRef.set(refOf(element), element);
      const [name, region] = [titleOf(header.element), context.region === "content" ? "" : context.region];
      const { section } = context;
      return [{ ref: refOf(element), role: "textbox", widget: "cell", name, column: name, value: textOf(element), row, section, region, doubles }];
    });
  });
}

// `seen.grids` has the tables, and the boxes that listen for a double click.
function cellsOf(seen) {
  const mayOpen = ({ element }) => {
    const cell = element.querySelector("tr:last-child>td:last-child,[role=gridcell]") ?? element;
    const takesKeys = listensForKeys(element) && cell.hasAttribute("tabindex");
    return element.ariaReadOnly !== "true" && (/grid/.test(element.role) || takesKeys || hearsDoubleClicks(cell));
  };
  const isPlain = ({ element }) => !element.matches(GRIDS) && (element.closest(GRIDS) || element.querySelector(GRIDS) || isReactRoot(element));
  const shown = seen.grids.filter((each) => !isPlain(each) && mayOpen(each) && (!seen.dialog || each.context.region === "dialog"));
  const outermost = shown.filter((each) => !shown.some((other) => other !== each && other.element.contains(each.element)));
  return outermost.slice(0, 4).flatMap(({ element, context }) => cellsOfGrid(element, context));
}
