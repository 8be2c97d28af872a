// The table row, list item or card that a control belongs to.

function hasTwin(element) {
  const alike = (other) =>
    other?.localName === element.localName && classesOf(other) === classesOf(element);
  return alike(element.previousElementSibling) || alike(element.nextElementSibling);
}

// A link on a line of its own, above or below others, is an item of a list in all but markup.
function itemAround(link) {
  if (link.localName !== "a" || link.closest("nav,aside,header,footer,[role=navigation],[role=menu],.navbar,.sidebar")) return null;
  const item = link.parentElement?.childElementCount === 1 && textOf(link.parentElement) === textOf(link) ? link.parentElement : link;
  const isAlike = (other) =>
    other?.localName === item.localName && classesOf(other) === classesOf(item) && other.offsetTop !== item.offsetTop &&
    textOf(other) && textOf(other) === textOf(item === link ? other : other.querySelector("a"));
  const isStacked = isAlike(item.previousElementSibling) || isAlike(item.nextElementSibling);
  return isStacked && getComputedStyle(item).display !== "inline" ? item : null;
}

function rowAround(control) {
  let row = control.closest(ROWS);
  for (let node = control.parentElement, depth = 0; !row && node && depth < 9; depth++) {
    // A grid nests its cells deeply, but its rows are low.
    if (depth >= 4 && node.offsetHeight > 70) break;
    const isRow = hasTwin(node) || node.getAttribute("data-testid") === "row";
    if (isRow && textOf(node) !== textOf(control)) row = node;
    node = node.parentElement;
  }
  return row ?? itemAround(control);
}

// The short texts of a row: its cells, and then what stands apart within them. `linesIn` gives an
// element's visible lines.
function textsOfRow(row, cache, linesIn) {
  if (!row) return [];
  if (!cache.has(row)) {
    const unchosen = [...row.querySelectorAll("option:not(:checked)")].map((each) => tidy(each.label));
    const pieces = [textOf(row.querySelector(HEADINGS)), ...piecesOf(row)];
    const short = (all) => [...new Set(all.map((each) => tidy(each, 80)).filter(Boolean))];
    // A value stays with its caption, since "Parent: Acme" is not the row of Acme.
    const lines = short(linesIn(row).join("\n").replace(/(?<=\n.*:)\n/g, " ").split("\n"));
    const isChosen = (text) => lines.includes(text) || !unchosen.includes(text);
    const cells = short(pieces).length > 1 || !lines.length ? short(pieces).filter(isChosen) : lines;
    const labels = [...row.querySelectorAll("button,[role=button]")].map(textOf);
    const inner = lines.filter((each) => !labels.includes(each));
    cache.set(row, [...new Set([...cells.slice(0, 8), ...inner])].slice(0, 24));
  }
  return cache.get(row);
}

const MOST_DEPTH = 9;

function lineageOf(element) {
  const line = [];
  for (let node = element.parentElement; node && line.length < MOST_DEPTH && !node.matches("body,main"); node = node.parentElement) line.push(node);
  return line;
}

// Posts and cards need not be marked up as such. Where a control repeats, the record of each is the
// largest box that holds no other of them, or else holds them only in boxes like itself, as replies.
function recordsAround(namesakes) {
  const lines = namesakes.map(lineageOf);
  const holders = new Map(); // each box, with the number of them that it holds
  for (const box of lines.flat()) holders.set(box, (holders.get(box) ?? 0) + 1);
  // Records are built alike: they have the control at one depth, and are siblings or share a class.
  const kindsOf = (box, depth) => [
    `${box.localName} ${depth} in ${box.parentElement && refOf(box.parentElement)}`,
    ...(box.classList[0] || box.matches(ROWS) ? [`${box.localName} ${depth} .${box.classList[0]}`] : []),
  ];
  const boxesOfKind = new Map();
  for (const line of lines) {
    line.forEach((box, depth) => kindsOf(box, depth).forEach((kind) => boxesOfKind.set(kind, (boxesOfKind.get(kind) ?? new Set()).add(box))));
  }
  return lines.map((line) => {
    const depth = line.filter((box) => holders.get(box) === 1).length;
    const likeIt = line[depth] && boxesOfKind.get(kindsOf(line[depth], depth)[1]);
    if (likeIt && [...likeIt].some((box) => box !== line[depth] && line[depth].contains(box))) return line[depth];
    return line.slice(0, depth).findLast((box, steps) => kindsOf(box, steps).some((kind) => boxesOfKind.get(kind).size > 1));
  });
}

// A row's actions are often a list of their own, side by side or in a menu.
function rowOfActions({ element, context }, item) {
  const other = item?.nextElementSibling ?? item?.previousElementSibling;
  if (!item?.matches("li") || textOf(item) !== textOf(element)) return null;
  return context.floating || other?.offsetTop === item.offsetTop ? item.parentElement.closest(ROWS) : null;
}

// The texts of each control's row. `calls` say what each is called: those that are called alike are namesakes.
function rowsOf(controls, calls, linesIn) {
  const cache = new Map();
  const boxes = controls.map(({ element }) => rowAround(element));
  const rows = boxes.map((box) => textsOfRow(box, cache, linesIn));
  const groups = Map.groupBy(controls.keys(), (at) => calls[at]);
  const repeated = [...groups.values()].filter((group) => group.length > 1);
  const labels = new Set(repeated.map(([at]) => textOf(controls[at].element)));
  const isTelling = (at) => rows[at].some((text) => !labels.has(text) && text.split(/\s*[|·•]\s*|\s+/).some((word) => hasWords(word) && !labels.has(word)));
  const widen = (at, box) => {
    const texts = textsOfRow(box, cache, linesIn);
    if (texts.length) [boxes[at], rows[at]] = [box, texts];
  };
  for (const group of groups.values()) {
    const [first, last] = [group[0], group.at(-1)].map((at) => controls[at]);
    if (ENTRY_ROLES.has(first.role) || first.role === "option" || first.element.closest("nav,aside,[role=navigation]")) continue;
    if (group.length === 1) widen(group[0], rowOfActions(first, boxes[group[0]]));
    if (group.length === 1 || (first.element.hash === "" && first.element.href === last.element.href)) continue;
    const records = group.every(isTelling) ? [] : recordsAround(group.map((at) => controls[at].element));
    records.forEach((record, place) => {
      const at = group[place];
      if (!isTelling(at) && (!boxes[at] || record?.contains(boxes[at]))) widen(at, record);
    });
    leaveOutNestedRows(group, boxes, rows, linesIn);
  }
  return rows;
}

// The text of a row that has this control too is not that of the row around it.
function leaveOutNestedRows(group, boxes, rows, linesIn) {
  const placeOf = new Map(group.map((at) => [boxes[at], at]));
  const inner = Map.groupBy(placeOf.keys(), (box) => box && lineageOf(box).find((each) => placeOf.has(each)));
  for (const [outer, nested] of inner) {
    if (!outer) continue;
    const [own, theirs] = [linesIn(outer), nested.flatMap(linesIn)];
    for (const line of theirs) if (own.includes(line)) own.splice(own.indexOf(line), 1);
    const texts = new Set(nested.flatMap((box) => rows[placeOf.get(box)]).concat(theirs));
    for (const at of group.filter((each) => boxes[each] === outer)) {
      const isOwn = (text) => own.includes(text);
      rows[at] = [...rows[at].filter(isOwn), ...rows[at].filter((text) => !isOwn(text) && !texts.has(text))];
    }
  }
}
