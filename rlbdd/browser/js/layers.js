// What floats over the page, and what has brought it there (`rlbdd.browser.clues.Layer`).

const LAYER_DIALOGS = "dialog,[role=dialog],[role=alertdialog],[aria-modal=true]";
const MOST_CONTROLS_OF_A_LAYER = 60;
let layerCause = "load"; // of a layer that comes now
let knownLayers = new Map(); // of each that is shown: its cause, and its number of controls
let pressedAt = ""; // the address
let isPressAside = false; // it dismisses a layer, and so asks for nothing
let obstacle = null; // the layer that kept the pointer from a control, however the page was scrolled

const causeNow = () => (layerCause === "press" && location.href !== pressedAt ? "move" : layerCause);
const isOnShow = (root) =>
  root?.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
  hasArea(overlap(root.getBoundingClientRect(), windowBox(window)));

// What has come since the last reading is put down to the cause that ends here.
function changeLayerCause(next) {
  if (next !== layerCause && document.body) {
    const middle = pinnedLayer(topmostAt(document, innerWidth / 2, innerHeight / 2));
    for (const root of [middle, ...document.querySelectorAll(LAYER_DIALOGS)]) {
      if (!knownLayers.has(root) && isOnShow(root)) knownLayers.set(root, { cause: causeNow() });
    }
  }
  layerCause = next;
}

function beginActionOnLayers(isAside) {
  isPressAside = isAside;
  const isAnswerDue = layerCause === "press" && busy(10_000);
  changeLayerCause(!isAside ? "entry" : isAnswerDue ? "press" : "timer");
}

// A timer or a request has ended. `isOwn`: the last action started it, or the page's loading.
function noteWorkOnLayers(isOwn, delay) {
  const isLate = delay > SHORT_TIMER_MS;
  if (isOwn && (!isLate || causeNow() === "press")) return;
  if (isLate && (isOwn || !busy(SHORT_TIMER_MS))) changeLayerCause("timer");
  else if (causeNow() === "press") changeLayerCause("unknown");
}

for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, (event) => {
    const target = event.composedPath()[0];
    const isAField = target.isContentEditable || (target.closest?.("label")?.control ?? target).matches?.(FIELDS);
    const commands = event.button || /^(Enter|Escape|Control|Meta|Alt)$/.test(event.key);
    if (!event.isTrusted || isPressAside || (isAField && !target.readOnly && !commands)) return;
    if (layerCause === "timer") changeLayerCause("press");
    [layerCause, pressedAt] = ["press", location.href];
  }, true);
}

function layerRootOf({ element, context }) {
  let root = context.region === "nav" ? null : (context.layer ?? context.floating);
  if (context.region !== "dialog") return root;
  for (let node = element; node; node = parentOf(node)) if (node.matches(LAYER_DIALOGS)) root = node;
  return root;
}

// `controls` are those of `seen` that are not covered.
function layersOf(seen, controls, linesIn) {
  const groups = new Map();
  for (const control of controls) {
    const root = layerRootOf(control);
    if (root) groups.get(root)?.push(control) ?? groups.set(root, [control]);
  }
  const free = new Set(groups.size && seen.controls.length > controls.length ? controls : []);
  const covered = free.size ? seen.controls.filter((each) => !free.has(each)) : [];
  const known = new Map([...knownLayers].filter(([root]) => root.matches(LAYER_DIALOGS) && isOnShow(root)));
  const layers = [];
  for (const [root, own] of groups) {
    const isADialog = own[0].context.region === "dialog";
    const leaves = controls.length - own.length;
    if (own.length > MOST_CONTROLS_OF_A_LAYER || (!isADialog && leaves && root !== own[0].context.layer)) continue;
    if (!isADialog && root.querySelector("main,nav,[role=main]")) continue; // the frame of the whole site
    const { cause = causeNow(), size = own.length } = knownLayers.get(root) ?? {};
    known.set(root, { cause: size === own.length ? cause : causeNow(), size: own.length });
    const isModal = isADialog && Boolean(document.querySelector("[inert]"));
    const beneath = covered.filter((each) => !isWithin(each.element, root)).length + isModal;
    const labels = (root.getAttribute("aria-labelledby") ?? "").split(" ").map((id) => textOf(root.getRootNode().getElementById(id)));
    layers.push({
      ref: refOf(root),
      label: tidy(labels.join(" ")) || tidy(root.ariaLabel) || textOf(root.querySelector(HEADINGS)),
      lines: linesIn(root).slice(0, 40).map((each) => tidy(each, 400)),
      controls: own.map((each) => refOf(each.element)),
      cause: known.get(root).cause,
      // A tour leaves the control free that it points at.
      covers: isADialog ? beneath + leaves > 0 : beneath > 0 && leaves <= (seen.dialog ? 0 : Math.min(beneath, 2)),
      is_alone: !leaves,
      is_in_the_way: Boolean(obstacle) && isWithin(root, obstacle),
      is_an_error: ERROR_CLASS.test(classesOf(root)) || seen.complaints.some((each) => isWithin(each, root)),
    });
  }
  [knownLayers, obstacle] = [known, null];
  // Once a press has run its course, what comes may be its answer over a socket, or anything else.
  if (layerCause === "press" && !busy(10_000)) layerCause = causeNow() === "move" ? "move" : "unknown";
  return layers;
}

// Whether a layer has come over the control since the pointer was aimed at it.
function hasComeBetween(element, event) {
  if (element?.ownerDocument !== document || event.composedPath().includes(element)) return false;
  const layer = pinnedLayer(event.composedPath()[0]);
  return layerCause === "timer" && Boolean(layer) && !isWithin(element, layer);
}

window.__rlbdd.noteArrival = () => {
  knownLayers.clear();
  layerCause = "load";
};
