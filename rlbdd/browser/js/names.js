// What a person would call a control.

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

function ariaName(element, read = AS_SHOWN) {
  if (!element.hasAttribute("aria-labelledby")) return tidy(element.getAttribute("aria-label"));
  const root = element.getRootNode();
  const ids = element.getAttribute("aria-labelledby").split(/\s+/).filter(Boolean);
  const named = ids.map((id) => root.getElementById(id)).filter((each) => each !== element);
  return tidy(named.map((each) => each && read.part(each, element)).join(" ")) || tidy(element.getAttribute("aria-label"));
}

function columnOf(element) {
  const cell = element.closest("td");
  const header = cell?.closest("table")?.querySelector("tr:has(>th):not(:has(>td)),thead>tr");
  return header && header !== cell.parentElement ? textOf(header.cells[cell.cellIndex]) : "";
}

// Text that stands before the field with no link to it: a label, a term or a neighbouring cell.
function nearbyCaption(field, accepted, read = AS_SHOWN) {
  let node = field;
  for (let depth = 0; depth < 7 && node.parentElement; depth++, node = node.parentElement) {
    if (node.querySelectorAll(FIELDS).length > 3 || node.matches("form,body,tr")) break;
    for (let before = node.previousSibling; before; before = before.previousSibling) {
      const isElement = before.nodeType === 1;
      if (isElement && (before.matches(FIELDS) || before.querySelector(FIELDS))) {
        if (before.matches("select,input")) continue; // one caption over a pair of fields
        return "";
      }
      if (isElement && read.passes(before, field)) continue;
      const text = isElement ? textOf(before) : before.nodeType === 3 ? tidy(before.data) : "";
      if (!/\p{L}/u.test(text)) continue;
      const caption = accepted(isElement ? before : null, text, (caption, shown) => read.nearby(caption, field, shown));
      if (caption) return caption;
      break;
    }
  }
  return "";
}

const markedCaption = (element, _, read) => {
  const caption = element?.matches("label,dt,th") ? element : element?.querySelector("label,dt");
  return caption ? read(caption, tidy((caption.innerText ?? "").trim().split("\n")[0])) : "";
};
const plainCaption = (element, text, read) =>
  text.length <= 50 && !element?.matches(`${HEADINGS},a,button`) && !element?.innerText?.trim().includes("\n")
    ? read(element, text)
    : "";

function fieldName(field, toggles, read = AS_SHOWN) {
  const following = field.nextSibling?.data?.trim() ? field.nextSibling : field.nextElementSibling;
  return (
    ariaName(field, read) ||
    ariaName(field.closest("[role=combobox]") ?? field, read) ||
    [...(field.labels ?? [])].map((label) => read.label(label, field)).find(Boolean) ||
    (toggles && textOf(field)) ||
    columnOf(field) ||
    nearbyCaption(field, markedCaption, read) ||
    (toggles && tidy(following?.textContent)) ||
    tidy(field.getAttribute("placeholder") ?? field.getAttribute("title")) ||
    gridColumnOf(field) ||
    nearbyCaption(field, plainCaption, read) ||
    outerFieldName(field, read) ||
    (!field.matches("input,select,textarea,[contenteditable]") && read.own(field)) ||
    tidy(field.getAttribute("name")).replace(/.*\d.*/, "") // digits may differ at the next load
  );
}

// A field inside a custom element or an editor's frame is captioned from outside.
function outerFieldName(field, read) {
  const host =
    field.getRootNode().host ?? (field.isContentEditable && field.ownerDocument.defaultView.frameElement);
  return host ? tidy(host.getAttribute("label")) || fieldName(host, false, read) : "";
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
function leadOf(element, name, written) {
  if (!element.firstElementChild || !name) return "";
  const lines = written || piecesOf(element).map((line) => tidy(line));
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
