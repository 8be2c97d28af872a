// Where the pointer must go to click a control, and whether the control was still there.

// A point of the element's document as a point of this one; null if it is covered there.
function pointInWindow(element, { x, y }) {
  if (x === undefined) return null;
  for (let frame, view = element.ownerDocument.defaultView; view !== window; view = view.parent) {
    frame = view.frameElement;
    const box = frame.getBoundingClientRect();
    x += box.left + frame.clientLeft;
    y += box.top + frame.clientTop;
    if (topmostAt(frame.ownerDocument, x, y) !== frame) return null;
  }
  return [x, y];
}

// A script may still be scrolling, and would bring another row under the pointer.
const LONGEST_GLIDE_MS = 3000;
let hasScrolled = false;
addEventListener("scroll", () => (hasScrolled = true), true);

async function comeToRest(element) {
  const deadline = performance.now() + LONGEST_GLIDE_MS;
  for (let calm = 0, last; calm < 2 && performance.now() < deadline; await nextFrame()) {
    const { x, y } = element.getBoundingClientRect();
    calm = last === (last = `${x} ${y}`) ? calm + 1 : 0;
  }
  hasScrolled = false;
}

// Where to click, after scrolling if need be; null if the element is gone or covered.
// A click that `isAside` dismisses an overlay, and leaves the last action to run its course.
async function aim(ref, isAside) {
  if (isAside) beginActionOnLayers(true);
  else beginAction();
  if (foreignRefs.has(ref)) return aimInFrame(foreignRefs.get(ref));
  const element = elementsByRef.get(ref);
  if (element && hasScrolled) await comeToRest(element);
  if (!element?.isConnected) return null;
  const surface = (aimedAt = surfaceOf(element));
  for (const block of ["center", "start", "end"]) {
    const point = pointInWindow(surface, probe(surface));
    if (point) return point;
    surface.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  }
  const last = probe(surface);
  obstacle = pinnedLayer(last.cover);
  return pointInWindow(surface, last);
}

async function aimInFrame({ frame, ref }) {
  for (const block of ["center", "start", "end", null]) {
    const inner = await ask(frame, "aim", ref);
    if (!inner) return null;
    const box = frame.getBoundingClientRect();
    const [x, y] = [inner[0] + box.left + frame.clientLeft, inner[1] + box.top + frame.clientTop];
    const point = topmostAt(frame.ownerDocument, x, y) === frame && pointInWindow(frame, { x, y });
    if (point) return point;
    if (block) frame.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    await nextFrame(); // input reaches a frame where it was last drawn
    await nextFrame();
  }
  return null;
}

// The pointer's arrival may move the control, as when a sidebar opens. Such a click is swallowed.
let aimedAt = null;
let missedClick = false;

function hasLeft(element, event) {
  if (element?.ownerDocument !== document || event.composedPath().includes(element)) return false;
  const boxes = [element, element.firstElementChild].flatMap((each) => [...(each?.getClientRects() ?? [])]);
  const holdsThePoint = ({ left, right, top, bottom }) =>
    event.x >= left - 1 && event.x <= right + 1 && event.y >= top - 1 && event.y <= bottom + 1;
  return boxes.length > 0 && !boxes.some(holdsThePoint);
}

for (const kind of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "contextmenu"]) {
  addEventListener(kind, (event) => {
    if (!event.isTrusted || isPressAside) return;
    if (kind === "pointerdown") [missedClick, aimedAt] = [missedClick || hasLeft(aimedAt, event) || hasComeBetween(aimedAt, event), null];
    if (!missedClick) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
}

function forgetAim() {
  aimedAt = null;
  missedClick = false;
}
