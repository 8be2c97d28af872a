// What the inspections share: the text that is drawn, and what lies behind it.

const { spotOf, finishAnimations } = window.__rlbdd ?? {};
const MAX_TEXTS = 4000;
const styles = new Map();

function styleOf(element) {
  if (!styles.has(element)) styles.set(element, getComputedStyle(element));
  return styles.get(element);
}

const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host ?? null;
const brief = (text) => text.replace(/\s+/g, " ").trim().replace(/(?<=^.{70}).{2,}/u, "…");

function* lineage(element) {
  for (; element; element = parentOf(element)) yield element;
}

// Such as "h2.card-title", without the classes that a build has numbered.
const styleName = (element) =>
  [element.localName, ...[...element.classList].filter((each) => !/\d{3}/.test(each)).slice(0, 2)].join(".");

const isDrawn = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

const isTuckedAway = (style) =>
  (style.clip !== "auto" && style.position === "absolute") || style.clipPath !== "none" ||
  parseFloat(style.textIndent) < -99 || parseFloat(style.fontSize) < 4;

function* textNodes(root) {
  for (const child of root.shadowRoot?.childNodes ?? root.childNodes) {
    if (child.nodeType === 3) yield child;
    else if (child.nodeType === 1 && !child.matches("script,style,svg,select,textarea,[aria-hidden=true],[inert]")) {
      if (styleOf(child).display !== "none" && !isTuckedAway(styleOf(child))) yield* textNodes(child);
    }
  }
}

// Each text with letters or digits, with the boxes of its lines.
function drawnTexts() {
  const texts = [];
  const range = document.createRange();
  finishAnimations?.();
  for (const node of document.body && spotOf ? textNodes(document.body) : []) {
    const element = parentOf(node);
    if (!/[\p{L}\p{N}]/u.test(node.data) || !isDrawn(element)) continue;
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter((box) => box.width > 2 && box.height > 2);
    const isOnPage = lines.some((box) => box.right + scrollX > 0 && box.bottom + scrollY > 0);
    if (isOnPage && texts.push({ node, element, lines, text: brief(node.data) }) >= MAX_TEXTS) break;
  }
  return texts;
}

const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
const colours = new Map();

// Any CSS colour as red, green, blue (0 to 255) and opacity (0 to 1).
function rgba(colour) {
  if (!colours.has(colour)) {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    colours.set(colour, [red, green, blue, alpha / 255]);
  }
  return colours.get(colour);
}

const hasGround = (element) =>
  styleOf(element).backgroundImage !== "none" || rgba(styleOf(element).backgroundColor)[3] > 0.3 ||
  element.matches("img,video,canvas,svg,iframe,input,select,textarea");

// Runs `look` with the element in sight, and scrolls back.
function withInSight(element, look) {
  const places = [...lineage(element)].map((each) => [each, each.scrollLeft, each.scrollTop]);
  element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
  try {
    return look();
  } finally {
    for (const [each, left, top] of places) {
      if (each.scrollLeft !== left || each.scrollTop !== top) each.scrollTo({ left, top, behavior: "instant" });
    }
  }
}

// What lies at the middle of a text's first line, topmost first.
function stackAt(node) {
  const range = document.createRange();
  range.selectNodeContents(node);
  const [box] = [...range.getClientRects()].filter((each) => each.width > 2);
  return box ? node.getRootNode().elementsFromPoint(box.left + box.width / 2, box.top + box.height / 2) : [];
}
