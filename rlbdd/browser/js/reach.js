// Whether a pointer can reach an element, and where.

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

// A styled checkbox is often hidden, and operated through its label.
// A hidden file input is there for as long as what surrounds it is.
function surfaceOf(element) {
  if (element.type === "file") {
    const stands = [element === chooser?.input ? chooser.opener : element, ...element.labels];
    return stands.find((each) => each.getBoundingClientRect().width > 2) ?? parentOf(element) ?? element;
  }
  if (element.localName !== "input" || !/^(checkbox|radio)$/.test(element.type)) return element;
  const box = element.getBoundingClientRect();
  const shown = box.width > 2 && element.checkVisibility({ visibilityProperty: true });
  const seeThrough = !element.checkVisibility({ opacityProperty: true });
  return shown && !seeThrough ? element : (element.labels[0] ?? element);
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

// Drops the controls under a modal or an open list. A fixed bar can be scrolled away from.
function uncovered(found) {
  const veil = [[innerWidth / 2, innerHeight / 2], [2, 2]]
    .map(([x, y]) => pinnedLayer(topmostAt(document, x, y)))
    .find((layer) => layer && fillsWindow(layer));
  const modal = document.querySelector("dialog:modal");
  const layerOf = ({ element, context }) => context.layer ?? context.floating ?? element;
  const layersOnTop = new Set([veil]);
  for (const each of found.filter((one) => one.onScreen)) {
    const { x, cover } = probe(each.surface);
    if (x !== undefined) layersOnTop.add(layerOf(each));
    const bar = cover && pinnedLayer(cover);
    const scrollsClear = bar && bar !== each.context.layer && !each.context.layer && !veil;
    each.covered = x === undefined && !scrollsClear;
    const frame = each.context.frame;
    if (frame && probe(frame).cover && veil && !isWithin(frame, veil)) each.covered = true;
  }
  return found.filter((each) => {
    if (modal && !isWithin(each.context.frame ?? each.element, modal)) return false;
    return each.onScreen ? !each.covered : !veil || layersOnTop.has(layerOf(each));
  });
}
