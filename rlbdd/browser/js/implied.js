// Controls that nothing on themselves gives away. They are added after the walk, and change no other.

const LISTS = "table,tbody,ul,ol,[role=grid],[role=treegrid],[role=table],[role=rowgroup],[role=list]";
const MAY_BE_IMPLIED = new Set(["a", "label", "tr", "li"]);

const takesClicks = (element) => listensFor(element, CLICKS, "onclick", "onClick");

// The list, or a wrapper with nothing else in it, that listens for clicks on behalf of its rows.
function listenerFor(row) {
  for (let box = row.parentElement, depth = 0; box && depth < 4; box = box.parentElement, depth++) {
    if (box.matches("body") || !(depth === 0 || box.matches(LISTS) || box.childElementCount === 1)) break;
    if (takesClicks(box)) return box;
  }
  return null;
}

// The parts of a card that takes a click as a whole are no rows.
function isOneOfMany(element, { pointer }) {
  const { firstElementChild, lastElementChild, childElementCount } = element.parentElement;
  return element.matches("div,article,section") && hasTwin(element) && isAlike(firstElementChild.nextElementSibling, lastElementChild) &&
    (!pointer || (childElementCount > 2 && element.classList.length > 0));
}

// In the walk: `first` is the number of controls before the element.
function noteImplied(element, context, seen, first) {
  const isARow = element.getAttribute("role") === "row" || (element.parentElement?.[CLICKS] && isOneOfMany(element, context));
  if (!context.inControl && (isARow || MAY_BE_IMPLIED.has(element.localName))) {
    seen.implied.push({ element, context, first, within: seen.controls.slice(first) });
  }
}

// Where a click on the row is the row's own: on its first cell that has words and no control.
function partToClick(row, within) {
  if (row.closest("thead") || within.some((each) => each.role === "clickable")) return null;
  if (!row.matches("tr,[role=row]")) return !within.length && textOf(row) ? row : null;
  const cells = [...row.children].filter((cell) => !cell.matches("th:not([scope=row]),[role=columnheader]") && !within.some((each) => cell.contains(each.element)));
  return cells.find((cell) => /\p{L}/u.test(textOf(cell))) ?? cells.find(textOf);
}

function impliedBy({ element, context, within }, known) {
  if (element.localName === "label") {
    // Its radio button or checkbox is in a part of the page that is not shown.
    return /^(radio|checkbox)$/.test(element.control?.type) ? [element.control, roleOf(element.control)] : [];
  }
  if (element.localName === "a") {
    const isADestination = element.hasAttribute("name") || element.closest(HEADINGS);
    return within.length || isADestination || element.ariaCurrent ? [] : [element, "clickable"];
  }
  const listener = listenerFor(element);
  if (!(listener || element.matches("[aria-selected],[data-href]")) || (context.region === "nav" && element.querySelector("a"))) return [];
  const part = partToClick(element, within);
  // A click in the middle of the whole list would take any of its rows.
  const whole = part && known.get(listener);
  if (whole?.role === "clickable" && !context.pointer) Object.assign(whole, { role: "hoverable", caption: controlName(listener) });
  return [part, "clickable"];
}

function addImplied(seen) {
  const known = new Map(seen.controls.map((each) => [each.element, each]));
  const isPartOfOne = (element) => {
    for (let node = element; node; node = node.parentElement) {
      if (known.has(node) && known.get(node).role !== "hoverable" && textOf(node) === textOf(element)) return true;
    }
    return false;
  };
  const places = new Map(seen.controls.map((each, at) => [each, at]));
  for (const noted of seen.implied) {
    const [element, role] = impliedBy(noted, known);
    if (!element || (role === "clickable" ? isPartOfOne(element) : known.has(element))) continue;
    const control = known.get(element) ?? addControl(element, role, noted.context, seen);
    if (!control) continue;
    control.role = role;
    if (known.has(element)) continue;
    known.set(element, Object.assign(control, { implied: true }));
    places.set(control, noted.first - 0.5);
  }
  seen.controls.sort((one, other) => places.get(one) - places.get(other));
}
