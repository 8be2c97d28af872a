// What a person would call a control, and what surrounds it.

const FIELDS =
  "input:not([type=hidden],[type=submit],[type=button]),select,textarea,[role=switch]," +
  "[role=combobox],[role=checkbox],[contenteditable=true],iframe";
const HEADINGS = "h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]";
const ROWS = "tr,li,article,[role=row],[role=listitem]";
const ITEMS = `${ROWS},[role=treeitem]`;
const TEST_IDS = ["data-testid", "data-cy", "data-test", "data-test-id", "data-qa"];
const TEST_IDS_SELECTOR = TEST_IDS.map((name) => `[${name}]`).join();

const tidy = (text, limit = 120) =>
  text ? text.replace(/[\s\u200b\ue000-\uf8ff]+/g, " ").trim().slice(0, limit).toWellFormed().trim() : "";
const classesOf = (element) => element.getAttribute("class") ?? "";

const texts = new Map(); // for one reading of the page

// The visible text, in the letter case of the markup and not of the style sheet.
function textOf(element) {
  if (!element) return "";
  if (!texts.has(element)) {
    const shown = tidy(element.innerText ?? element.textContent);
    const written = tidy(element.textContent);
    texts.set(element, shown.toLowerCase() === written.toLowerCase() ? written : shown);
  }
  return texts.get(element);
}

function labelText(label) {
  if (!label.querySelector("select,textarea")) return textOf(label);
  const copy = label.cloneNode(true);
  for (const field of copy.querySelectorAll("select,textarea")) field.remove();
  return tidy(copy.textContent);
}

function ariaName(element) {
  if (!element.hasAttribute("aria-labelledby")) return tidy(element.getAttribute("aria-label"));
  const root = element.getRootNode();
  const ids = element.getAttribute("aria-labelledby").split(/\s+/).filter(Boolean);
  const named = ids.map((id) => root.getElementById(id)).filter((each) => each !== element);
  return tidy(named.map(textOf).join(" ")) || tidy(element.getAttribute("aria-label"));
}

function columnOf(element) {
  const cell = element.closest("td");
  const header = cell?.closest("table")?.querySelector("tr:has(>th):not(:has(>td)),thead>tr");
  return header && header !== cell.parentElement ? textOf(header.cells[cell.cellIndex]) : "";
}

// Text that stands before the field with no link to it: a label, a term or a neighbouring cell.
function nearbyCaption(field, accepted) {
  let node = field;
  for (let depth = 0; depth < 7 && node.parentElement; depth++, node = node.parentElement) {
    if (node.querySelectorAll(FIELDS).length > 3 || node.matches("form,body,tr")) break;
    for (let before = node.previousSibling; before; before = before.previousSibling) {
      const isElement = before.nodeType === 1;
      if (isElement && (before.matches(FIELDS) || before.querySelector(FIELDS))) {
        if (before.matches("select,input")) continue; // one caption over a pair of fields
        return "";
      }
      const text = isElement ? textOf(before) : before.nodeType === 3 ? tidy(before.data) : "";
      if (!/\p{L}/u.test(text)) continue;
      const caption = accepted(isElement ? before : null, text);
      if (caption) return caption;
      break;
    }
  }
  return "";
}

const markedCaption = (element) => {
  const caption = element?.matches("label,dt,th") ? element : element?.querySelector("label,dt");
  return caption ? tidy((caption.innerText ?? "").trim().split("\n")[0]) : "";
};
const plainCaption = (element, text) =>
  text.length <= 50 && !element?.matches(`${HEADINGS},a,button`) && !element?.innerText?.trim().includes("\n")
    ? text
    : "";

function fieldName(field, toggles) {
  const following = field.nextSibling?.data?.trim() ? field.nextSibling : field.nextElementSibling;
  return (
    ariaName(field) ||
    ariaName(field.closest("[role=combobox]") ?? field) ||
    [...(field.labels ?? [])].map(labelText).find(Boolean) ||
    (toggles && textOf(field)) ||
    columnOf(field) ||
    nearbyCaption(field, markedCaption) ||
    (toggles && tidy(following?.textContent)) ||
    tidy(field.getAttribute("placeholder") ?? field.getAttribute("title")) ||
    gridColumnOf(field) ||
    nearbyCaption(field, plainCaption) ||
    outerFieldName(field) ||
    (!field.matches("input,select,textarea,[contenteditable]") && textOf(field)) ||
    tidy(field.getAttribute("name")).replace(/.*\d.*/, "") // digits may differ at the next load
  );
}

// A field inside a custom element or an editor's frame is captioned from outside.
function outerFieldName(field) {
  const host =
    field.getRootNode().host ?? (field.isContentEditable && field.ownerDocument.defaultView.frameElement);
  return host ? tidy(host.getAttribute("label")) || fieldName(host, false) : "";
}

// A hidden file input goes by its caption, or by the button that stands in for it.
function uploadName(input) {
  if (input === chooser?.input) return controlName(chooser.opener.closest("button,a") ?? chooser.opener);
  const labelled = ariaName(input) || [...input.labels].map(labelText).find(Boolean);
  const button = input.checkVisibility() ? null : input.parentElement?.querySelector("button:not([type=submit]),a");
  return labelled || nearbyCaption(input, markedCaption) || (button && controlName(button)) || fieldName(input, false) || "File";
}

function controlName(element) {
  const own =
    ariaName(element) ||
    (element.localName === "input" && tidy(element.value || element.alt || element.type)) ||
    textOf(element);
  if (own) return own;
  const picture = element.querySelector("img[alt],[aria-label],[title],svg title");
  const slotted = element.querySelector("slot")?.assignedNodes({ flatten: true }) ?? [];
  return (
    tidy(slotted.map((node) => node.textContent).join(" ")) ||
    tidy(element.getAttribute("title")) ||
    (picture && (ariaName(picture) || tidy(picture.alt || picture.title || picture.textContent))) ||
    ""
  );
}

// What a control is called without its details: "Issues" before a count, a card's first line.
function leadOf(element, name) {
  if (!element.firstElementChild || !name) return "";
  const lines = piecesOf(element).map((line) => tidy(line));
  const count = textOf(element.lastElementChild);
  const bare = /^\d+\+?$/.test(count) && name.endsWith(count) ? name.slice(0, -count.length).trim() : "";
  const first = lines.find((line) => /\p{L}{2}/u.test(line)) ?? "";
  const start = name.toLowerCase().indexOf(first.toLowerCase());
  const lead = bare || (start < 0 ? "" : name.slice(start, start + first.length));
  return lead === name ? "" : lead;
}

// A test id is often on a wrapper that holds nothing but the control.
function testIdOf(element) {
  for (let node = element, depth = 0; node && depth < 3; node = node.parentElement, depth++) {
    if (depth && node.firstElementChild !== node.lastElementChild) break;
    const marked = node.matches(TEST_IDS_SELECTOR);
    const id = marked && TEST_IDS.map((name) => node.getAttribute(name)).find(Boolean);
    if (id) return id;
  }
  return "";
}

// Words meant for programs, which often say what an unlabelled control is for.
function hintOf(element, named) {
  const own = ["name", "id", "placeholder"].map((key) => element.getAttribute(key));
  const icon = named ? null : element.querySelector("i,svg,span,img");
  const looks = named ? [] : [classesOf(element), icon && classesOf(icon), icon?.dataset.icon];
  return tidy([...own, ...looks].filter(Boolean).join(" "));
}

function hasTwin(element) {
  const alike = (other) =>
    other?.localName === element.localName && classesOf(other) === classesOf(element);
  return alike(element.previousElementSibling) || alike(element.nextElementSibling);
}

const GAP_PX = 4;
const STRESS = "b,strong,em,u,[class*=highlight i],[class*=match i]";

// Whether a margin or a padding parts an inline element from its neighbours, as it does a badge.
function isSpaced(element, style) {
  if (element.localName === "mark") return false;
  const gap = (side) => parseFloat(style[`margin${side}`]) + parseFloat(style[`padding${side}`]);
  return gap("Left") >= GAP_PX || gap("Right") >= GAP_PX;
}

const PRESSED = "a,button,label,input,select,textarea,[role=button]";
const LATER_CELL = "td+td,th+td,dd";
const isPlainWording = (text) => /^[\p{L}\p{M}\s&'’,.()-]+$/u.test(text) && !/\p{L}\.\p{L}{2}/u.test(text);

// An avatar's initials, a badge or the ligature of an icon is a picture beside the words.
function isAnEmblem(element, style) {
  const isABox = style.display !== "inline" && (alphaOf(style.backgroundColor) || parseFloat(style.borderTopWidth) || parseFloat(style.borderTopLeftRadius));
  const isAnIcon = element.ariaHidden === "true" || /icon|symbols/i.test(`${classesOf(element)} ${style.fontFamily.split(",")[0]}`);
  return isABox ? !element.matches(`mark,${STRESS}`) : isAnIcon && /^\s*[a-z_]+\s*$/.test(element.textContent);
}

// What is next to it on its line, and whether a space lies between; null at the end of the line.
function neighbourOf(element, way) {
  for (let [node, isParted] = [element, false]; ; ) {
    while (!node[way]) {
      node = node.parentElement;
      if (!node || getComputedStyle(node).display !== "inline") return null;
    }
    node = node[way];
    if (node.nodeType === 1 && (node.localName === "br" || getComputedStyle(node).display !== "inline")) return null;
    const text = node.nodeType === 8 ? "" : node.textContent;
    if (text.trim()) return { node, text, isParted };
    isParted ||= Boolean(text);
  }
}

// The style of a node's first letters.
function letteringOf(node) {
  while (node.nodeType === 1) node = [...node.childNodes].find((each) => each.nodeType !== 8 && each.textContent.trim()) ?? { parentElement: node };
  const holder = node.parentElement ?? node.parentNode.host;
  const { fontSize, fontWeight, backgroundColor, display } = getComputedStyle(holder);
  // Every link has a colour of its own, and that sets nothing apart.
  const { color } = getComputedStyle(holder.closest("a")?.parentElement ?? holder);
  const ground = display === "inline" && alphaOf(backgroundColor) ? backgroundColor : "";
  return { look: `${fontSize} ${color} ${ground}`, size: parseFloat(fontSize), weight: Number(fontWeight) };
}

// Whether the words of two nodes read as one text. A name in bold may have a remark after it, but
// a later cell holds one value, as "<b>Partly</b> paid" is.
function readAsOne(left, right) {
  const [before, after] = [left.textContent.trim(), right.textContent.trim()];
  if (!/[\p{L}.,&]$/u.test(before) || !/^[\p{L}&]/u.test(after) || !isPlainWording(after.split(/\s/)[0])) return false;
  if (right.matches?.(PRESSED) || right.querySelector?.(PRESSED) || left.matches?.("button,label")) return false;
  const [one, other] = [letteringOf(left), letteringOf(right)];
  const isStressed = (one.weight > other.weight && !left.parentElement?.closest(LATER_CELL)) || left.matches?.("a");
  return one.look === other.look && !(isStressed && /^\p{Ll}/u.test(after));
}

// Whether the words of an inline element are a text of their own, and not the start or the end of
// a longer name: "<b>Acme</b> owes" and "<b>Pear</b> <i>green</i>", but not "<b>Acme</b> Holdings".
function standsApart(element) {
  if (!element.textContent.trim()) return false;
  if (element.localName === "mark" || (element.matches(STRESS) && element.closest(`[role=option],${SUGGESTION}`))) return false;
  const endsThere = (way, freeText) => {
    const { node, text, isParted } = neighbourOf(element, way) ?? {};
    if (!node) return true;
    if (node.nodeType === 3 ? !freeText.test(text) : !isParted || !/[\p{L}\p{N}]/u.test(text)) return false;
    if (way === "nextSibling") return !readAsOne(element, node);
    const isInProse = node.nodeType === 3 && !(element.closest(LATER_CELL) && /^\s*\p{Ll}/u.test(element.textContent));
    return isInProse || !readAsOne(node, element);
  };
  return endsThere("previousSibling", /(^|\s)\p{Ll}+\s$|[:|·•]\s+$/u) && endsThere("nextSibling", /^\s+[\p{Ll}|·•–—]/u);
}

// A link that is only the start of a name: "<a>Acme</a> Holdings", "<a>Acme</a>, Inc.".
function startsAName(link, style) {
  if (link.localName !== "a" || style.display !== "inline" || /btn|button/.test(classesOf(link))) return false;
  const { node, text, isParted } = neighbourOf(link, "nextSibling") ?? {};
  if (!node || isSpaced(link, style)) return false;
  if (node.nodeType === 3 && /^(,\s+\p{Lu}|-\p{L}|\s+\((\p{Lu}|\d+\)))/u.test(text)) return !link.closest("nav,[role=navigation]");
  const isABadge = node.nodeType === 1 && isSpaced(node, getComputedStyle(node));
  return (isParted || /^\s/.test(text)) && !isABadge && readAsOne(link, node);
}

// The plain words on both sides of a <br>, if they look the same and no more such lines follow.
function wordsAround(br) {
  const sidesOf = (each) => ["previousSibling", "nextSibling"].map((way) => neighbourOf(each, way)?.node);
  const [left, right] = sidesOf(br);
  if (!left || !right || !readAsOne(left, right) || letteringOf(left).weight !== letteringOf(right).weight) return null;
  const halves = [left, right].map((each) => tidy(each.textContent));
  const [first, second] = halves.every(isPlainWording) ? br.parentElement.querySelectorAll("br") : [];
  const third = second && sidesOf(second)[1];
  return first === br && !(third && letteringOf(third).look === letteringOf(left).look) ? halves : null;
}

// The two halves of a text that a <br> only wraps, as in "Acme<br>Holdings"; null if it starts a
// second line. That looks different, is more than words, or is there in other rows too.
function halvesAround(br) {
  const halves = wordsAround(br);
  if (!halves) return null;
  if (!halves[0].includes(" ") && /^\p{Ll}/u.test(halves[1])) return halves;
  const [row, cell] = [br.closest(ROWS), br.closest("td,th")];
  const hasOneToo = (other) => {
    const twin = other !== row && (cell ? other.cells?.[cell.cellIndex] : other)?.querySelector("br");
    return twin && wordsAround(twin);
  };
  const isUsual = [].some.call(row?.parentElement?.children ?? [], hasOneToo);
  return row && !isUsual ? halves : null;
}

// As `innerText` parts it, but for wraps.
function piecesOf(element) {
  const wraps = [...element.querySelectorAll("br")].map(halvesAround).filter(Boolean);
  const pieces = [];
  for (const piece of (element.innerText ?? "").split(/[\t\n]/)) {
    const [last, next] = [tidy(pieces.at(-1), MAX_TEXT), tidy(piece)].map((each) => each.toLowerCase());
    const goesOn = wraps.some(([left, right]) => last.endsWith(left.toLowerCase()) && next.startsWith(right.toLowerCase()));
    pieces.push(goesOn ? `${pieces.pop()} ${piece}` : piece);
  }
  return pieces;
}

// A text node's letters. Small or raised digits after a figure are its cents, or else a footnote.
function lettersOf(node) {
  const holder = node.parentElement;
  const before = /^\d/.test(node.data) && holder?.firstChild === node && holder.previousSibling;
  if (!before || before.nodeType === 8 || !/\d$/.test(before.textContent) || holder.matches("td,th,li,dd,p,div")) return node.data;
  if (letteringOf(node).size >= letteringOf(before).size && getComputedStyle(holder).verticalAlign !== "super") return node.data;
  const point = /\.\d{3}$/.test(before.textContent) ? "," : ".";
  return (/^\d\d(?!\d)/.test(node.data) ? point : "^") + node.data;
}

// A figure or a status that is struck out, with the one that holds now beside it.
function isSuperseded(element, style) {
  if (!style.textDecorationLine.includes("line-through") || element.matches(`${ROWS},td`)) return false;
  const own = element.textContent;
  if (!/\d/.test(own) || /\p{L}{4}/u.test(own)) {
    const { node } = (element.closest(LATER_CELL) && neighbourOf(element, "nextSibling")) || {};
    return Boolean(node) && !node.matches?.(PRESSED) && /^\s*(→\s*)?\p{L}/u.test(node.textContent);
  }
  let box = element.parentElement;
  while (box?.textContent.trim() === own.trim() && !box.matches(`${ROWS},td,dd`)) box = box.parentElement;
  return /\d/.test(box?.textContent.replace(own, "") ?? "");
}

// A badge that opens a menu of other states shows the present one.
const OPENS_A_MENU = "[aria-haspopup]:not([aria-haspopup=false],[aria-haspopup=dialog]),[data-toggle=dropdown],[data-bs-toggle=dropdown]";
const isAStateMenu = (element) =>
  element.matches(OPENS_A_MENU) && /badge|pill|chip|status|\bstate\b/i.test(`${classesOf(element)} ${columnOf(element)}`);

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

// The short texts of the table row, list item or card that the control belongs to: its cells, and
// then what stands apart within them. `linesIn` gives an element's visible lines.
function rowOf(control, cache, linesIn) {
  let row = control.closest(ROWS);
  for (let node = control.parentElement, depth = 0; !row && node && depth < 9; depth++) {
    // A grid nests its cells deeply, but its rows are low.
    if (depth >= 4 && node.offsetHeight > 70) break;
    const isRow = hasTwin(node) || node.getAttribute("data-testid") === "row";
    if (isRow && textOf(node) !== textOf(control)) row = node;
    node = node.parentElement;
  }
  row ??= itemAround(control);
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
