// Whether an eye can see an element, and whether a pointer can reach it.

function parentOf(node) {
  return node.assignedSlot ?? node.parentElement ?? node.getRootNode().host ?? null;
}

function isWithin(node, ancestor) {
  while (node && node !== ancestor) node = parentOf(node);
  return Boolean(node);
}

function topmostAt(owner, x, y) {
  let hit = owner.elementFromPoint(x, y);
  for (let inner; (inner = hit?.shadowRoot?.elementFromPoint(x, y)) && inner !== hit; ) hit = inner;
  return hit;
}

function isPutAway(input, box) {
  const style = getComputedStyle(input);
  const isPlaced = /absolute|fixed/.test(style.position);
  return style.pointerEvents === "none" || isWipedOut(input, style, isPlaced) ||
    (isPlaced && (box.right + scrollX <= 0 || box.bottom + scrollY <= 0 || box.left >= innerWidth));
}

// A styled checkbox is often hidden, and operated through its label.
// A hidden file input is there for as long as what surrounds it is.
function surfaceOf(element) {
  if (element.type === "file") {
    const stands = [element === chooser?.input ? chooser.opener : element, ...element.labels];
    return stands.find((each) => each.getBoundingClientRect().width > 2) ?? parentOf(element) ?? element;
  }
  // A drawn select keeps a speck of an input, for the focus.
  if (element.role === "combobox" && element.localName === "input" && element.offsetWidth <= 2 && element.checkVisibility()) return parentOf(element);
  if (element.localName !== "input" || !/^(checkbox|radio)$/.test(element.type)) return element;
  const box = element.getBoundingClientRect();
  const shown = box.width > 2 && element.checkVisibility({ visibilityProperty: true });
  if (shown && element.checkVisibility({ opacityProperty: true }) && !isPutAway(element, box)) return element;
  return [...element.labels].find((label) => label.checkVisibility()) ?? element;
}

// A point of the element that a click would hit, else whatever lies over it.
function probe(element) {
  const boxes = [...element.getClientRects()].filter((box) => box.width && box.height);
  const inner = element.firstElementChild?.getBoundingClientRect();
  let cover = null;
  for (const box of [...boxes.slice(0, 2), ...(inner?.width ? [inner] : [])]) {
    for (const share of [0.5, 0.1, 0.9]) {
      const x = box.left + box.width * share;
      const y = box.top + box.height / 2;
      const hit = topmostAt(element.ownerDocument, x, y);
      if (isWithin(hit, element) || hit?.closest("label")?.control === element || isWithin(hit, element.control)) {
        return { x, y };
      }
      // Custom pickers lay their placeholder over the input.
      if (hit && element.matches("input") && isWithin(hit, element.parentElement?.parentElement)) {
        if (element.matches("[role=combobox]")) return { x, y };
      }
      cover ??= hit;
    }
  }
  return { cover };
}

function pinnedLayer(element) {
  for (let node = element; node; node = parentOf(node)) {
    if (/fixed|sticky/.test(getComputedStyle(node).position)) return node;
  }
  return null;
}

function fillsWindow(element) {
  const box = element.getBoundingClientRect();
  return box.width >= innerWidth * 0.95 && box.height >= innerHeight * 0.95;
}

// A sidebar that the pointer rests on may have widened over the page, and narrows when it leaves.
function hoveredSidebar() {
  return [...document.querySelectorAll(":hover")].find((each) => {
    const { left, right, width, height } = each.getBoundingClientRect();
    return height > innerHeight * 0.6 && width < innerWidth / 3 && (left <= 0 || right >= innerWidth - 20);
  });
}

// Where the pointer can go to leave such a sidebar; null if it is on none.
const pointOffSidebar = () => (hoveredSidebar() ? [innerWidth / 2, 1] : null);

// Drops the controls under a modal or an open list. A fixed bar can be scrolled away from.
function uncovered(found) {
  const veil = [[innerWidth / 2, innerHeight / 2], [2, 2]]
    .map(([x, y]) => pinnedLayer(topmostAt(document, x, y)))
    .find((layer) => layer && fillsWindow(layer));
  const modal = document.querySelector("dialog:modal");
  const layerOf = ({ element, context }) => context.layer ?? context.floating ?? element;
  let hovered;
  const layersOnTop = new Set([veil]);
  for (const each of found.filter((one) => one.onScreen)) {
    const { x, cover } = probe(each.surface);
    if (x !== undefined) layersOnTop.add(layerOf(each));
    const bar = cover && pinnedLayer(cover);
    const scrollsClear = bar && bar !== each.context.layer && !each.context.layer && !veil;
    each.covered = x === undefined && !scrollsClear;
    const sidebar = each.covered && cover && !veil && (hovered ??= hoveredSidebar() ?? false);
    if (sidebar && isWithin(cover, sidebar) && !isWithin(each.element, sidebar)) Object.assign(each, { covered: false, implied: true });
    const frame = each.context.frame;
    if (frame && probe(frame).cover && veil && !isWithin(frame, veil)) each.covered = true;
  }
  return found.filter((each) => {
    if (modal && !isWithin(each.context.frame ?? each.element, modal)) return false;
    return each.onScreen ? !each.covered : !veil || layersOnTop.has(layerOf(each));
  });
}

// A panel may lie over a control that could be scrolled clear of it, or is out of view, and have one
// of the same name. `calls` say what each is called.
function markDuplicates(controls, calls) {
  const panelOf = ({ context }) => context.layer ?? context.floating;
  const hides = (panel, { element, surface, onScreen }) => {
    if (isWithin(element, panel)) return false;
    if (onScreen) return isWithin(probe(surface).cover, panel);
    const [own, box] = [surface, panel].map((each) => each.getBoundingClientRect());
    const { left, right, top, bottom } = overlap(box, windowBox(window));
    const isInItsWay = (own.top >= box.top && own.bottom <= box.bottom) || bottom - top >= innerHeight * 0.8;
    return isInItsWay && own.left >= box.left && own.right <= box.right &&
      isWithin(topmostAt(document, (left + right) / 2, (top + bottom) / 2), panel);
  };
  for (const group of Map.groupBy(controls, (_, at) => calls[at]).values()) {
    if (group.length === 1) continue;
    const panels = [...new Set(group.map(panelOf))].filter(Boolean).slice(0, MOST_PANELS);
    const isMuted = ({ element }) => Boolean(element.parentElement?.closest("[aria-hidden=true]"));
    const hasOpenOne = !group.every(isMuted);
    for (const each of group) each.behind = (hasOpenOne && isMuted(each)) || panels.some((panel) => hides(panel, each));
  }
}

const MOST_PANELS = 3;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const FAINT = 0.02;
const FAR_OFF_PX = 2000;
const NO_AREA = /^(inset\((50|[5-9]\d|100)%|circle\(0(px|%)?[ )]|polygon\((0(px|%) 0(px|%),? ?)+\))/;

// A `sight` is what an element hands down about being seen; null where nothing can be.
// `bounds` is where its content can be brought into view, `anchored` the same for what is placed
// absolutely, and `ground` the colour behind it, if that is certain.
function sightOfDocument({ defaultView: view, documentElement: root, body }) {
  const [outer, inner] = [getComputedStyle(root), getComputedStyle(body)];
  const isShut = /hidden|clip/.test(outer.overflowX + inner.overflowX);
  const bounds = { ...EVERYWHERE, top: -view.scrollY - body.scrollTop };
  if (isShut || inner.direction === "ltr") bounds.left = -view.scrollX - body.scrollLeft;
  if (isShut || inner.direction === "rtl") bounds.right = view.innerWidth - view.scrollX;
  const ground = view === top && !/dark/.test(outer.colorScheme) ? "rgb(255, 255, 255)" : "";
  return { bounds, anchored: bounds, ground: groundOf(outer, ground) };
}

const alphaOf = (colour) => Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
const hasArea = (box) => box.right - box.left > 1 && box.bottom - box.top > 1;
const isAnimated = (element) => element.getAnimations().some((each) => each.playState === "running");

function groundOf({ backgroundColor, backgroundImage, position }, outer) {
  if (backgroundImage !== "none") return "";
  const alpha = alphaOf(backgroundColor);
  if (alpha) return alpha === 1 ? backgroundColor : "";
  return position === "static" ? outer : ""; // it may lie over a picture
}

function isWipedOut(element, style, isPlaced) {
  if (style.opacity < FAINT || style.filter.includes("opacity(0)") || NO_AREA.test(style.clipPath)) return true;
  if (style.contentVisibility === "hidden") return true;
  if (!isPlaced) return false;
  const [top, right, bottom, left] = style.clip.match(/-?[\d.]+/g) ?? [];
  if (left !== undefined && !hasArea({ top, right, bottom, left })) return true;
  const holder = element.offsetParent;
  return Boolean(holder) && element.offsetLeft > Math.max(holder.offsetWidth, innerWidth) + FAR_OFF_PX;
}

function sightWithin(element, style, outer) {
  if (!outer) return null;
  const { position, overflowX, overflowY, display } = style;
  const isPlaced = position === "absolute" || position === "fixed";
  if (isWipedOut(element, style, isPlaced) && !isAnimated(element)) return null; // else it fades in
  let { bounds } = outer;
  if (isPlaced) bounds = position === "fixed" ? windowBox(element.ownerDocument.defaultView) : outer.anchored;
  if (overflowX + overflowY !== "visiblevisible" && !/^(inline|contents)$/.test(display) && !element.matches("body")) {
    const shown = overlap(bounds, element.getBoundingClientRect());
    const scrolls = /auto|scroll/.test(overflowX + overflowY) && hasArea(shown);
    const across = overflowX === "visible" ? bounds : shown;
    const down = overflowY === "visible" ? bounds : shown;
    bounds = scrolls ? EVERYWHERE : { left: across.left, right: across.right, top: down.top, bottom: down.bottom };
  }
  return {
    bounds,
    anchored: bounds === outer.anchored || position !== "static" || style.transform !== "none" ? bounds : outer.anchored,
    ground: groundOf(style, outer.ground),
  };
}

const isInBounds = (box, sight) => Boolean(sight) && hasArea(overlap(box, sight.bounds));
// A background may fill the letters, as in a heading with a gradient.
const isPainted = (element) => Boolean(element) && (getComputedStyle(element).backgroundClip === "text" || isPainted(parentOf(element)));
const measure = document.createRange();

// For a text node, with the style and the sight of its element.
function isLegible(node, style, sight) {
  if (!sight) return false;
  const ink = style.webkitTextFillColor;
  if ((alphaOf(ink) < FAINT || ink === sight.ground) && !node.parentNode.ownerSVGElement && !isPainted(parentOf(node))) {
    if (style.textShadow === "none" && !parseFloat(style.webkitTextStrokeWidth)) return false;
  }
  measure.selectNodeContents(node);
  const box = measure.getBoundingClientRect();
  return box.height > 3 && isInBounds(box, sight);
}

// For an element on its own, where no walk has handed a sight down.
function isSeen(element) {
  const sightOf = (node) =>
    node === node.ownerDocument.documentElement
      ? sightOfDocument(node.ownerDocument)
      : sightWithin(node, getComputedStyle(node), sightOf(parentOf(node)));
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const sight = sightOf(element);
  return [element, ...element.children].some((each) => isInBounds(each.getBoundingClientRect(), sight));
}

let faded = []; // the outermost elements that the last reading could not see into

// Many pages fade a part in only once it has been scrolled to.
function scrollToFaded(text) {
  const isAway = (each) => each.getBoundingClientRect().top > innerHeight * 0.6;
  const part = faded.find((each) => isAway(each) && tidy(each.textContent, MAX_TEXT).toLowerCase().includes(text));
  if (part && getComputedStyle(part).opacity < FAINT) part.scrollIntoView({ block: "center", behavior: "instant" });
}
