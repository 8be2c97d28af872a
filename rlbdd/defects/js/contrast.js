// Text whose colour is next to that behind it.

const LEAST_RATIO = 2;
const LEAST_RATIO_OF_HUES = 1.5; // colours far apart stay legible at a lower ratio
const NOTHING = /^\D{0,2}0([.,]0+)?\D{0,2}$/; // ledgers fade their zeros on purpose
const DIMMED = ":disabled,[aria-disabled=true],[class*=disabled],[class*=placeholder],[class*=spoiler],[class*=skeleton]";

const over = (top, alpha, below) => below.map((value, index) => top[index] * alpha + value * (1 - alpha));
const hex = (colour) => `#${colour.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;

function luminance(colour) {
  const [red, green, blue] = colour.map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function canvasColour() {
  const scheme = styleOf(document.documentElement).colorScheme.replace("normal", "") ||
    document.querySelector("meta[name=color-scheme]")?.content || "";
  const isDark = /dark/.test(scheme) && (!/light/.test(scheme) || matchMedia("(prefers-color-scheme: dark)").matches);
  return isDark ? [18, 18, 18] : [255, 255, 255];
}

// Null if a picture lies behind it.
function coloursOf(element, canvas) {
  let [ground, opacity] = [canvas, 1];
  const body = styleOf(document.body);
  if (!rgba(styleOf(document.documentElement).backgroundColor)[3]) {
    ground = over(rgba(body.backgroundColor), rgba(body.backgroundColor)[3], ground); // it fills the window
  }
  for (const each of [...lineage(element)].reverse()) {
    const style = styleOf(each);
    const paint = rgba(style.backgroundColor);
    opacity *= Number(style.opacity);
    if (style.mixBlendMode !== "normal" || style.filter !== "none") return null;
    if (style.backgroundImage !== "none") ground = null;
    else if (ground || paint[3] * opacity === 1) ground = over(paint, paint[3] * opacity, ground ?? canvas);
  }
  const ink = rgba(styleOf(element).webkitTextFillColor);
  return ground && ink[3] * opacity > 0.05 ? [over(ink, ink[3] * opacity, ground), ground] : null;
}

// Whether it is seen at all, and against nothing but what its ancestors paint.
function liesOnItsAncestors({ node, element }) {
  const family = [...lineage(element)];
  const painted = family.findIndex(hasGround);
  const near = painted < 0 ? family : family.slice(0, painted + 1);
  const isDecorated = near.some((each) => ["::before", "::after"].some((part) => {
    const style = getComputedStyle(each, part);
    return style.content !== "none" && style.position === "absolute" &&
      (style.backgroundImage !== "none" || rgba(style.backgroundColor)[3] > 0.3) && parseFloat(style.height) > 12;
  }));
  if (isDecorated) return false;
  const stack = withInSight(element, () => stackAt(node));
  const ground = stack.indexOf(family[painted]);
  const inFront = ground < 0 ? stack : stack.slice(0, ground);
  return (stack.includes(element) || styleOf(element).pointerEvents === "none") &&
    (ground >= 0 || painted < 0 || family[painted].matches("html,body")) &&
    !inFront.some((each) => !family.includes(each) && hasGround(each));
}

function contrast() {
  const found = new Map();
  const canvas = document.body && canvasColour();
  for (const shown of drawnTexts()) {
    const { element, text } = shown;
    const style = styleOf(element);
    if (NOTHING.test(text)) continue;
    if (style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) || element.closest(DIMMED)) continue;
    const [ink, ground] = coloursOf(element, canvas) ?? [];
    if (!ink) continue;
    const [dark, light] = [luminance(ink), luminance(ground)].sort((a, b) => a - b);
    const ratio = (light + 0.05) / (dark + 0.05);
    const distance = Math.max(...ink.map((value, index) => Math.abs(value - ground[index])));
    const known = found.get(hex(ink) + hex(ground));
    if (ratio >= (distance > 130 ? LEAST_RATIO_OF_HUES : LEAST_RATIO) || known?.more.length >= 4) continue;
    if (!liesOnItsAncestors(shown)) continue;
    if (known) known.more.push(text);
    else found.set(hex(ink) + hex(ground), { text, ratio, ink: hex(ink), ground: hex(ground), more: [], ref: spotOf(element) });
  }
  return [...found.values()];
}
