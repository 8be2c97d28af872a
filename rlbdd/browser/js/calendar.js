// Reads the calendar that a field has opened (`rlbdd.browser.calendars.Sheet`).

const OFF_CLASS = /(^|[\s_-])(disabled|unavailable|unselectable|blocked|locked|notallowed)($|[\s_-])/i;
const DAY_ATTRIBUTES = ["data-date", "data-day", "data-value", "datetime", "title", "aria-label"];
// From the surest sign of an arrow's way to the least sure.
const ARROW_SIGNS = [[/prev|backward/i, /next|forward/i], [/[<‹«←◀◄❮⟨]|&lt;/, /[>›»→▶►❯⟩]|&gt;/], [/left/i, /right/i]];

const isDrawn = (element) => element.checkVisibility({ visibilityProperty: true });

function* textNodesIn(root) {
  const walker = (root.ownerDocument ?? root).createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.shadowRoot) yield* textNodesIn(node.shadowRoot);
    else if (node.nodeType === 3 && node.parentElement) yield node;
  }
}

function ancestorOfBoth(one, other) {
  while (!isWithin(other, one)) one = parentOf(one);
  return one;
}

// A month is the numbers from 1 to at least 28, seven to a line, whatever the markup. The days of
// the months beside it, week numbers and prices are no part of that run.
function monthGrids(root) {
  const runs = [];
  let last = 0;
  for (const { data, parentElement: cell } of textNodesIn(root)) {
    const number = data.length < 80 && Number(/^\s*(\d\d?)\s*$/.exec(data)?.[1]);
    if (!number || !isDrawn(cell)) continue;
    const run = runs.at(-1);
    const isBesideItsWeek = number === last && run?.length === number && !isWithin(cell, run.at(-1).closest("td,button,[role=gridcell]"));
    if (number === 1) runs.push([cell]);
    else if (isBesideItsWeek) run[number - 1] = cell;
    else runs.findLast((each) => each.length === number - 1)?.push(cell);
    last = number;
  }
  const isInWeeks = (cells) => {
    const [one, beside, below] = [cells[9], cells[10], cells[16]].map((cell) => cell.getBoundingClientRect());
    return below.top > one.top && Math.abs(below.left - one.left) < Math.abs(beside.left - one.left) / 2;
  };
  return runs
    .filter((cells) => cells.length >= 28 && isInWeeks(cells) && [cells[16], cells[19]].some(isSeen))
    .map((cells) => ({ cells, grid: ancestorOfBoth(cells[0], cells[27]) }));
}

// The day's number and what holds it alone, from the inside out.
function layersOfDay(cells, index) {
  const layers = [];
  const holdsAnother = (node) => isWithin(cells[index - 1], node) || isWithin(cells[index + 1], node);
  for (let node = cells[index]; !holdsAnother(node) && !node.matches("tr,[role=row]"); node = parentOf(node)) layers.push(node);
  return layers;
}

const isOff = (element) => element.matches(":disabled,[aria-disabled=true]") || OFF_CLASS.test(classesOf(element));

// The words around the days, with what their selects and inputs hold.
function wordsAroundDays(node, grids) {
  if (node.nodeType !== 1) return node.nodeType === 3 ? node.data : "";
  if (!isDrawn(node) && getComputedStyle(node).display !== "contents") return "";
  if (node.matches("select,input")) return node.selectedOptions?.[0]?.label ?? (/^\d{4}$/.test(node.value) ? node.value : "");
  if (grids.some(({ cells }) => cells.includes(node))) return "";
  return [...childrenOf(node)].map((child) => wordsAroundDays(child, grids)).join(" ");
}

// By the label of a day that cannot be taken for a month, or else by the heading.
function monthOfGrid({ cells, grid }, grids, box) {
  const labels = layersOfDay(cells, 19).flatMap((node) => DAY_ATTRIBUTES.map((name) => node.getAttribute(name) ?? ""));
  for (const label of labels.filter((each) => /(?<!\d)20(?!\d)/.test(each))) {
    const found = monthIn(label.replace(/(?<=20)(th|st)\b/, ""), grid);
    if (found) return found;
  }
  for (let node = grid; isWithin(node, box); node = parentOf(node)) {
    const found = monthIn(tidy(wordsAroundDays(node, grids), 2000), grid);
    const place = grids.filter((each) => isWithin(each.grid, node)).findIndex((each) => each.cells === cells);
    if (found) return found + place;
  }
  return null;
}

// All that has opened with the days: what floats, or else what stands apart from the field.
function boxOfCalendar(grid, field) {
  let [box, floating] = [grid, null];
  for (let node = grid; node && !node.matches("body") && !isWithin(field, node); node = parentOf(node)) {
    box = node;
    if (node.matches("dialog,[role=dialog]") || /absolute|fixed/.test(getComputedStyle(node).position)) floating = node;
  }
  return floating ?? box;
}

function pressablesIn(box, grids) {
  const points = (element) => getComputedStyle(element).cursor === "pointer";
  const isPressable = (each) =>
    each.matches("button,a,[role=button],[class*=prev i],[class*=next i]") || each[CLICKS] || each.onclick ||
    (points(each) && !points(parentOf(each)));
  const found = [...box.querySelectorAll(":not(svg *,select,option,input)")].filter(
    (each) => isPressable(each) && isDrawn(each) && each.getBoundingClientRect().width > 2 && !each.querySelector("button,select,input") &&
      !/^\d\d?(?!\d)/.test(each.textContent.trim()) && !grids.some(({ grid }) => isWithin(grid, each)),
  );
  const inside = (outer) => found.filter((each) => each !== outer && outer.contains(each));
  const own = found.filter((each) => each.matches("button,a") || inside(each).length < 2); // and no bar that listens for them
  return own.filter((each) => !own.some((outer) => outer !== each && outer.contains(each)));
}

// `months` is a guess at how far each turns, which the first click puts right.
function arrowsAmong(pressables) {
  const marksOf = (each) => `${each.outerHTML.replace(/style="[^"]*"|[<>]/g, "")} ${each.textContent}`;
  const wayOf = (each) => ARROW_SIGNS.map(([back, on]) => on.test(marksOf(each)) - back.test(marksOf(each))).find(Boolean) ?? 0;
  const short = pressables.filter((each) => !/\d/.test(each.textContent));
  let arrows = short.map((element) => ({ element, way: wayOf(element) })).filter(({ way }) => way);
  if (!arrows.length) {
    const bare = short.filter((each) => !/[\p{L}×✕]/u.test(each.textContent) && !/close/i.test(marksOf(each)));
    arrows = bare.map((element, index) => ({ element, way: index < (bare.length - 1) / 2 ? -1 : 1 }));
  }
  return arrows.map(({ element, way }) => {
    const fellows = arrows.filter((each) => each.way === way).map((each) => each.element);
    const isForYears = fellows.length > 1 && /year|super|double|[«»]/i.test(marksOf(element));
    const key = `${way} ${fellows.indexOf(element)}`;
    return { ref: handOut(element), key, months: way * (isForYears ? 12 : 1), is_off: isOff(element) };
  });
}

// Its selects, and the box for a year: each option's label, by the year or month that it stands for.
function dialsIn(box) {
  const dials = {};
  for (const field of [...box.querySelectorAll("select,input")].filter((each) => isDrawn(each) && !each.disabled && !each.readOnly)) {
    const labels = [...(field.options ?? [])].filter((each) => !each.disabled).map((each) => tidy(each.label));
    const dial = (numberOf) => ({ ref: handOut(field), labels: Object.fromEntries(labels.map((each) => [numberOf(each), each])) });
    if (/^\d{4}\D?$/.test(labels[0] ?? field.value)) dials.years ??= dial(parseInt);
    else if (labels.length && labels.length <= 12) {
      const locale = localesFor(field).find((each) => labels.every((label) => monthCalled(label, each) >= 0));
      if (locale) dials.months ??= dial((each) => monthCalled(each, locale));
    }
  }
  return dials;
}

function headingAmong(pressables) {
  const heading = pressables.find((each) => new RegExp(YEAR).test(each.textContent));
  return heading ? { ref: handOut(heading), name: tidy(heading.textContent) } : null;
}

// What a click on the heading shows in place of the days: the months of a year, or some years.
function readOverview() {
  const { box } = opening;
  const cells = [...textNodesIn(box)].map((node) => node.parentElement).filter((each) => isDrawn(each) && tidy(each.textContent));
  const byNumber = (numberOf) =>
    Object.fromEntries(cells.map((each) => [numberOf(tidy(each.textContent)), each]).filter(([number]) => number >= 0)
      .map(([number, each]) => [number, { ref: handOut(each) }]));
  const isWhole = (found, fewest) => Object.keys(found).length >= fewest;
  const years = byNumber((text) => (/^\d{4}\D?$/.test(text) ? parseInt(text) : -1));
  const months = isWhole(years, 8) ? null : localesFor(box).map((locale) => byNumber((text) => monthCalled(text, locale))).find((each) => isWhole(each, 11));
  const pressables = pressablesIn(box, []);
  const arrows = arrowsAmong(pressables.filter((each) => each.textContent.trim().length < 3));
  return { years: isWhole(years, 8) ? years : {}, months: months ?? {}, heading: headingAmong(pressables), arrows };
}

// The calendar that has come since `noteOpening`. If `mayBeOld`, one that was there will do.
function readCalendar(mayBeOld) {
  const { field, grids: earlier } = opening;
  const all = monthGrids(field.ownerDocument);
  const first = all.find(({ grid }) => !earlier.some((box) => isWithin(grid, box))) ?? (mayBeOld && all[0]);
  if (!first) return null;
  const box = (opening.box = boxOfCalendar(first.grid, field));
  const grids = all.filter(({ grid }) => isWithin(grid, box));
  const months = grids.map((each) => monthOfGrid(each, grids, box));
  if (months.includes(null)) return null;
  const pressables = pressablesIn(box, grids);
  const arrows = arrowsAmong(pressables);
  const dayAt = (cells, index) => {
    const is_off = layersOfDay(cells, index).some(isOff);
    const takesPointer = layersOfDay(cells, index).find((each) => getComputedStyle(each).pointerEvents !== "none");
    return { ref: handOut(takesPointer ?? cells[index]), is_off: is_off || !takesPointer };
  };
  return {
    months: grids.map(({ cells }, at) => ({ month: months[at], days: cells.map((_, index) => dayAt(cells, index)) })),
    names: namesMet(),
    arrows,
    dials: dialsIn(box),
    heading: headingAmong(pressables),
    buttons: pressables
      .filter((each) => /\p{L}{2}/u.test(each.textContent) && !arrows.some(({ ref }) => ref === refOf(each)))
      .filter((each) => each.getBoundingClientRect().top >= first.cells[20].getBoundingClientRect().top && !isOff(each))
      .map((each) => ({ ref: handOut(each), name: tidy(each.textContent) })),
  };
}
