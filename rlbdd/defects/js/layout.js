// Text that is cut off with no sign of it, and text that lies over other text.

const MAX_FINDINGS = 10;
const EXPANDS = /\b(more|expand|show|full|continue)\b|…/i;

// The nearest ancestor that clips the element along this axis.
function clipperOf(element, axis) {
  let escapes = false;
  for (const each of lineage(element)) {
    const style = styleOf(each);
    if (each.matches("html,body")) return null;
    escapes &&= style.position === "static" && style.transform === "none";
    if (!escapes && style[axis] !== "visible" && !/inline$|contents/.test(style.display)) return each;
    if (style.position === "fixed") return null;
    escapes ||= style.position === "absolute";
  }
  return null;
}

// An ellipsis, a fade, a tooltip, a slide show or a "Read more" all say that there is more.
function isCutOnPurpose({ element, node }, clipper) {
  const chain = [...lineage(element)];
  const within = chain.slice(0, chain.indexOf(clipper) + 1);
  const beside = [clipper.nextElementSibling, ...clipper.parentElement.querySelectorAll(":scope>:is(a,button,label),:scope>*>button")];
  return (
    within.some((each) => {
      const style = styleOf(each);
      return style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || style.maskImage !== "none" ||
        (each !== clipper && style.transform !== "none") || each.getAnimations().length > 0 ||
        each.title?.includes(node.data.trim()) || each.getAttribute("aria-expanded") === "false";
    }) ||
    /gradient/.test(getComputedStyle(clipper, "::after").backgroundImage) ||
    Boolean(clipper.closest("[class*=carousel],[class*=slide],[class*=marquee],[class*=ticker],[class*=swiper],[class*=progress]")) ||
    beside.some((each) => each && each.textContent.length < 30 && EXPANDS.test(each.textContent))
  );
}

// Leaves in `lines` only what can be seen, and gives the element that cuts through the text.
function trim(shown) {
  let cutter = null;
  for (const [axis, start, end, least] of [["overflowX", "left", "right", 6], ["overflowY", "top", "bottom", 0]]) {
    for (let clipper = clipperOf(shown.element, axis); clipper; clipper = clipperOf(parentOf(clipper), axis)) {
      const box = clipper.getBoundingClientRect();
      const inside = (line) => Math.min(line[end], box[end]) - Math.max(line[start], box[start]);
      const size = (line) => line[end] - line[start];
      const isSeen = box.width > 8 && box.height > 6 && shown.lines.some((line) => inside(line) > 4);
      const isCut = shown.lines.some((line) => size(line) - inside(line) > (least || size(line) * 0.35));
      const scrolls = /auto|scroll/.test(styleOf(clipper)[axis]);
      if (isSeen && isCut && !scrolls && !shown.scrolls && !isCutOnPurpose(shown, clipper)) cutter ??= clipper;
      shown.scrolls ||= scrolls;
      shown.lines = shown.lines.filter((line) => isSeen && inside(line) > 0).map((line) => ({
        left: line.left, right: line.right, top: line.top, bottom: line.bottom,
        [start]: Math.max(line[start], box[start]), [end]: Math.min(line[end], box[end]),
      }));
      if (isCut && cutter !== clipper) shown.scrolls = true; // what is further out cuts nothing new
    }
  }
  return shown.lines.length ? cutter : null;
}

// One that has a ground of its own, or floats with the window, hides the other on purpose.
function showThrough(one, other) {
  const [mine, theirs] = [[...lineage(one.element)], [...lineage(other.element)]];
  const apart = [...mine.filter((each) => !theirs.includes(each)), ...theirs.filter((each) => !mine.includes(each))];
  const isLayer = (each) => {
    const style = styleOf(each);
    return /fixed|sticky/.test(style.position) || Number(style.opacity) < 0.4 || style.backfaceVisibility === "hidden" ||
      /matrix3d|matrix\([^,]+, (?!0,)/.test(style.transform);
  };
  if (apart.some(isLayer) || [one, other].some((each) => rgba(styleOf(each.element).color)[3] < 0.4)) return false;
  if (!apart.some(hasGround)) return true;
  return withInSight(one.element, () => {
    const range = document.createRange();
    const [a, b] = [one, other].map(({ node }) => (range.selectNodeContents(node), range.getBoundingClientRect()));
    const x = (Math.max(a.left, b.left) + Math.min(a.right, b.right)) / 2;
    const stack = document.elementsFromPoint(x, (Math.max(a.top, b.top) + Math.min(a.bottom, b.bottom)) / 2);
    const depths = [one, other].map(({ element }) => stack.indexOf(element)).sort((m, n) => m - n);
    return depths[0] >= 0 && !stack.slice(0, depths[1]).some(hasGround);
  });
}

function* overlaps(texts) {
  const lines = texts.flatMap((shown) => shown.lines.map(({ left, right, top, bottom }) => ({ left, right, top, bottom, shown })));
  lines.sort((a, b) => a.top - b.top);
  for (const [index, one] of lines.entries()) {
    for (let next = index + 1; next < lines.length && lines[next].top < one.bottom; next++) {
      const other = lines[next];
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - other.top;
      const height = Math.min(one.bottom - one.top, other.bottom - other.top);
      const tallest = Math.max(one.bottom - one.top, other.bottom - other.top);
      // A large letter's box is much taller than the letter.
      if (across < 8 || down < Math.max(0.45 * height, 0.3 * tallest) || height < 6) continue;
      const isItsShadow = one.shown.text === other.shown.text && (one.shown !== other.shown || other.top - one.top < 2);
      if (!isItsShadow && showThrough(one.shown, other.shown)) yield [one.shown, other.shown];
    }
  }
}

function layout() {
  const found = new Map();
  const texts = drawnTexts();
  const note = (key, finding, element) =>
    found.has(key) || found.size >= MAX_FINDINGS || found.set(key, { ...finding, ref: spotOf(element) });
  const isInSight = ({ node, element }) =>
    withInSight(element, () => stackAt(node).find((each) => each === element || hasGround(each))?.contains(element) ?? true);
  for (const shown of texts) {
    const cutter = trim(shown);
    if (cutter && isInSight(shown)) note(styleName(cutter), { text: shown.text, style: styleName(cutter) }, cutter);
  }
  const named = (element) => styleName([...lineage(element)].slice(0, 4).find((each) => each.classList.length) ?? element);
  for (const [one, other] of overlaps(texts)) {
    const style = named(other.element);
    if (isInSight(one) || isInSight(other)) note(`over ${style}`, { text: other.text, other: one.text, style }, other.element);
  }
  return [...found.values()];
}
