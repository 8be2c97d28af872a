// What can be dragged, where it can be dropped, and what opens a menu on a right click.

const DRAG_MARKS =
  "[draggable=true],[aria-roledescription=sortable],[aria-roledescription=draggable],[aria-grabbed]," +
  "[data-rbd-drag-handle-draggable-id],[data-rfd-drag-handle-draggable-id],.ui-sortable-handle,.ui-draggable";
const MOST_ZONES = 40;

// React listens for everything at its root, so there only the props tell.
const isReactRoot = (node) => Object.keys(node).some((key) => key.startsWith("_reactListening"));
const listensFor = (node, mark, handler, prop) =>
  Boolean((node[mark] && !isReactRoot(node)) || node[handler] || (node.nodeType === 1 && reactProps(node)?.[prop]));
const takesDrops = (node) => listensFor(node, DROPS, "ondrop", "onDrop");
delete window[MENUS]; // so far only we have listened
const takesRightClick = (node) => listensFor(node, MENUS, "oncontextmenu", "onContextMenu");

// A listener may be anywhere, or decide late. What a written step names is therefore taken at its word.
const pointedOut = new WeakMap();

function pointOut(text, kind) {
  const has = (element) => tidy(element.textContent, MAX_TEXT).toLowerCase() === text.toLowerCase();
  const words = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  for (let node; (node = words.nextNode()); ) {
    if (tidy(node.data) && has(node.parentElement)) pointedOut.set(node.parentElement, kind);
  }
}

// `outer` and `context` are those of the walk, in which one listener may serve all the rows below.
function opensMenu(element, context, outer) {
  if (pointedOut.has(element)) return pointedOut.get(element) === "right-click";
  if (context.menuOwner === element) return !element.querySelector(ITEMS) && textOf(element).length <= 120;
  return Boolean(context.menuOwner) && context.region !== "nav" && !outer.inControl &&
    (element.matches(ITEMS) || (element.parentElement === context.menuOwner && hasTwin(element)));
}

function isDraggable(element, context, outer, isMarked) {
  if (isMarked || pointedOut.get(element) === "drag" || (context.grabs && !outer.grabs)) return true;
  // A sortable list may mark an item only once it is pressed.
  const list = element.parentElement;
  if (!list?.[CLICKS] || isReactRoot(list) || list.matches("body") || element.matches(`${HEADINGS},a,button`)) return false;
  return list[DROPS] ? !list.querySelector("[type=file]") : Object.keys(list).some((key) => /^sortable/i.test(key));
}

const isAlike = (one, other) => one.localName === other.localName && one.classList[0] === other.classList[0];

// A board's columns need no listeners of their own: they are built like one that has cards.
function columnsLike(list) {
  for (let column = list, depth = 0; column.parentElement && depth < 4; column = column.parentElement, depth++) {
    const columns = [...column.parentElement.children].filter((each) => isAlike(each, column));
    const listIn = (each) => (depth ? [...each.querySelectorAll(list.localName)].find((it) => isAlike(it, list)) : each);
    if (columns.length > 1 && !column.matches(`${ITEMS},body>*:not([class],section)`)) return columns.map(listIn).filter(Boolean);
  }
  return [];
}

// Its label, or the first words in or just before it that are no card's.
function zoneName(zone, cards) {
  const label = ariaName(zone) || columnOf(zone);
  if (label) return label;
  for (let box = zone, depth = 0; box && depth < 3; box = box.parentElement, depth++) {
    const words = box.ownerDocument.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    for (let node; (node = words.nextNode()); ) {
      if (cards.some((card) => card.contains(node))) break;
      if (/\p{L}/u.test(node.data) && node.parentElement.checkVisibility()) return tidy(node.data);
    }
    const before = box.previousElementSibling;
    if (before?.matches(HEADINGS)) return textOf(before);
  }
  return "";
}

// Zones are controls only on a page that has something to drag.
function addZones(seen) {
  const cards = seen.controls.filter((each) => each.drags).map((each) => each.element.closest(`${ITEMS},${DRAG_MARKS}`) ?? each.element);
  if (!cards.length) return;
  const lists = new Set(cards.map((each) => each.parentElement).filter(Boolean));
  const zones = new Set([...seen.dropTargets.keys(), ...[...lists].flatMap(columnsLike)]);
  for (const zone of [...zones].slice(0, MOST_ZONES)) {
    const known = seen.controls.find((each) => each.element === zone);
    const name = known || zone.matches("html,body") ? "" : zoneName(zone, cards);
    const context = seen.dropTargets.get(zone) ?? seen.controls.find((each) => each.drags).context;
    const added = name && addControl(zone, "hoverable", { ...context, section: name }, seen);
    if (added) added.caption = name;
    if (known || added) (known ?? added).receives = true;
  }
}

// Firefox carries a native drag for automation up to the drop, and leaves that out.
let nativeDrag = null;
addEventListener("dragstart", (event) => (nativeDrag = { source: event.composedPath()[0], data: new DataTransfer() }), true);
addEventListener("dragover", (event) => nativeDrag && Object.assign(nativeDrag, { over: event, zone: event.composedPath()[0] }), true);
for (const kind of ["drop", "dragend"]) addEventListener(kind, () => (nativeDrag = null), true);
wrap(DataTransfer.prototype, "setData", (original, transfer, given) => {
  if (nativeDrag) original.apply(nativeDrag.data, given); // it can be read back only in a real drop
  return original.apply(transfer, given);
});

async function finishDrag() {
  await twoFrames();
  const { source, data, over, zone } = nativeDrag ?? {};
  if (!over) return;
  const { clientX, clientY, defaultPrevented: isTaken } = over;
  const send = (target, kind) =>
    target.dispatchEvent(new DragEvent(kind, { clientX, clientY, dataTransfer: data, bubbles: true, cancelable: true, composed: true }));
  send(zone, isTaken ? "drop" : "dragleave");
  send(source, "dragend");
}

// The handle by which alone an item may be dragged: a part with no words, and a cursor or class of its own.
function gripOf(element) {
  const cursorOf = (each) => getComputedStyle(each).cursor;
  const isAGrip = (each) =>
    !/[\p{L}\d]/u.test(each.textContent) && isDrawn(each) && !/resiz/i.test(classesOf(each)) &&
    (/handle|grip/i.test(classesOf(each)) || (/grab|move|scroll|(ns|row)-resize/.test(cursorOf(each)) && cursorOf(each) !== cursorOf(each.parentElement)));
  const item = element.closest(ITEMS) ?? [...outwards(element, 3)].find((each) => each.classList.length && hasTwin(each));
  const grips = [...(item?.querySelectorAll("*") ?? [])].slice(0, 200).filter(isAGrip);
  return grips.every((each) => grips[0].contains(each)) ? grips[0] : null;
}

// Where to take hold, if not of the control itself.
function aimGrip(ref) {
  const element = elementsByRef.get(ref);
  const grip = element && gripOf(element);
  const point = grip && pointInWindow(grip, probe(grip));
  if (point) aimedAt = grip;
  return point;
}

// Where to let go: over a zone's free end, so that the drop is its own and no card's.
async function aimDrop(ref) {
  const point = await aim(ref);
  const zone = aimedAt;
  forgetAim();
  if (!point || !zone || zone.ownerDocument !== document) return point;
  const { left, right, top, bottom } = overlap(zone.getBoundingClientRect(), windowBox(window));
  const end = [(left + right) / 2, bottom - Math.min(12, (bottom - top) / 4)];
  return bottom - top > 100 && isWithin(topmostAt(document, ...end), zone) ? end : point;
}

// Libraries that follow the pointer do so once a frame.
async function twoFrames() {
  await nextFrame();
  await nextFrame();
}

Object.assign(window.__rlbdd, { aimDrop, aimGrip, finishDrag, pointOut, twoFrames });
