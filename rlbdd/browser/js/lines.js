// Where one text of the page ends and the next begins.

const GAP_PX = 4;
const STRESS = "b,strong,em,u,[class*=highlight i],[class*=match i]";

// Whether a margin or a padding parts an inline element from its neighbours, as it does a badge.
function isSpaced(element, style) {
  if (element.localName === "mark") return false;
  const gap = (side) => parseFloat(style[`margin${side}`]) + parseFloat(style[`padding${side}`]);
  return gap("Left") >= GAP_PX || gap("Right") >= GAP_PX;
}

const PRESSED = "a,button,label,input,select,textarea,[role=button]";
const LATER_CELL = "td+td,th+td,dd";
const isPlainWording = (text) => /^[\p{L}\p{M}\s&'’,.()-]+$/u.test(text) && !/\p{L}\.\p{L}{2}/u.test(text);

// An avatar's initials, a badge or the ligature of an icon is a picture beside the words.
function isAnEmblem(element, style) {
  const isABox = style.display !== "inline" && (alphaOf(style.backgroundColor) || parseFloat(style.borderTopWidth) || parseFloat(style.borderTopLeftRadius));
  const isAnIcon = element.ariaHidden === "true" || /icon|symbols/i.test(`${classesOf(element)} ${style.fontFamily.split(",")[0]}`);
  return isABox ? !element.matches(`mark,${STRESS}`) : isAnIcon && /^\s*[a-z_]+\s*$/.test(element.textContent);
}

// What is next to it on its line, and whether a space lies between; null at the end of the line.
function neighbourOf(element, way) {
  for (let [node, isParted] = [element, false]; ; ) {
    while (!node[way]) {
      node = node.parentElement;
      if (!node || getComputedStyle(node).display !== "inline") return null;
    }
    node = node[way];
    if (node.nodeType === 1 && (node.localName === "br" || getComputedStyle(node).display !== "inline")) return null;
    const text = node.nodeType === 8 ? "" : node.textContent;
    if (text.trim()) return { node, text, isParted };
    isParted ||= Boolean(text);
  }
}

// The style of a node's first letters.
function letteringOf(node) {
  while (node.nodeType === 1) node = [...node.childNodes].find((each) => each.nodeType !== 8 && each.textContent.trim()) ?? { parentElement: node };
  const holder = node.parentElement ?? node.parentNode.host;
  const { fontSize, fontWeight, backgroundColor, display } = getComputedStyle(holder);
  // Every link has a colour of its own, and that sets nothing apart.
  const { color } = getComputedStyle(holder.closest("a")?.parentElement ?? holder);
  const ground = display === "inline" && alphaOf(backgroundColor) ? backgroundColor : "";
  return { look: `${fontSize} ${color} ${ground}`, size: parseFloat(fontSize), weight: Number(fontWeight) };
}

// Whether the words of two nodes read as one text. A name in bold may have a remark after it, but
// a later cell holds one value, as "<b>Partly</b> paid" is.
function readAsOne(left, right) {
  const [before, after] = [left.textContent.trim(), right.textContent.trim()];
  if (!/[\p{L}.,&]$/u.test(before) || !/^[\p{L}&]/u.test(after) || !isPlainWording(after.split(/\s/)[0])) return false;
  if (right.matches?.(PRESSED) || right.querySelector?.(PRESSED) || left.matches?.("button,label")) return false;
  const [one, other] = [letteringOf(left), letteringOf(right)];
  const isStressed = (one.weight > other.weight && !left.parentElement?.closest(LATER_CELL)) || left.matches?.("a");
  return one.look === other.look && !(isStressed && /^\p{Ll}/u.test(after));
}

// Whether the words of an inline element are a text of their own, and not the start or the end of
// a longer name: "<b>Acme</b> owes" and "<b>Pear</b> <i>green</i>", but not "<b>Acme</b> Holdings".
function standsApart(element) {
  if (!element.textContent.trim()) return false;
  if (element.localName === "mark" || (element.matches(STRESS) && element.closest(`[role=option],${SUGGESTION}`))) return false;
  const endsThere = (way, freeText) => {
    const { node, text, isParted } = neighbourOf(element, way) ?? {};
    if (!node) return true;
    if (node.nodeType === 3 ? !freeText.test(text) : !isParted || !/[\p{L}\p{N}]/u.test(text)) return false;
    if (way === "nextSibling") return !readAsOne(element, node);
    const isInProse = node.nodeType === 3 && !(element.closest(LATER_CELL) && /^\s*\p{Ll}/u.test(element.textContent));
    return isInProse || !readAsOne(node, element);
  };
  return endsThere("previousSibling", /(^|\s)\p{Ll}+\s$|[:|·•]\s+$/u) && endsThere("nextSibling", /^\s+[\p{Ll}|·•–—]/u);
}

// A link that is only the start of a name: "<a>Acme</a> Holdings", "<a>Acme</a>, Inc.".
function startsAName(link, style) {
  if (link.localName !== "a" || style.display !== "inline" || /btn|button/.test(classesOf(link))) return false;
  const { node, text, isParted } = neighbourOf(link, "nextSibling") ?? {};
  if (!node || isSpaced(link, style)) return false;
  if (node.nodeType === 3 && /^(,\s+\p{Lu}|-\p{L}|\s+\((\p{Lu}|\d+\)))/u.test(text)) return !link.closest("nav,[role=navigation]");
  const isABadge = node.nodeType === 1 && isSpaced(node, getComputedStyle(node));
  return (isParted || /^\s/.test(text)) && !isABadge && readAsOne(link, node);
}

// The plain words on both sides of a <br>, if they look the same and no more such lines follow.
function wordsAround(br) {
  const sidesOf = (each) => ["previousSibling", "nextSibling"].map((way) => neighbourOf(each, way)?.node);
  const [left, right] = sidesOf(br);
  if (!left || !right || !readAsOne(left, right) || letteringOf(left).weight !== letteringOf(right).weight) return null;
  const halves = [left, right].map((each) => tidy(each.textContent));
  const [first, second] = halves.every(isPlainWording) ? br.parentElement.querySelectorAll("br") : [];
  const third = second && sidesOf(second)[1];
  return first === br && !(third && letteringOf(third).look === letteringOf(left).look) ? halves : null;
}

// The two halves of a text that a <br> only wraps, as in "Acme<br>Holdings"; null if it starts a
// second line. That looks different, is more than words, or is there in other rows too.
function halvesAround(br) {
  const halves = wordsAround(br);
  if (!halves) return null;
  if (!halves[0].includes(" ") && /^\p{Ll}/u.test(halves[1])) return halves;
  const [row, cell] = [br.closest(ROWS), br.closest("td,th")];
  const hasOneToo = (other) => {
    const twin = other !== row && (cell ? other.cells?.[cell.cellIndex] : other)?.querySelector("br");
    return twin && wordsAround(twin);
  };
  const isUsual = [].some.call(row?.parentElement?.children ?? [], hasOneToo);
  return row && !isUsual ? halves : null;
}

// As `innerText` parts it, but for wraps.
function piecesOf(element) {
  const wraps = [...element.querySelectorAll("br")].map(halvesAround).filter(Boolean);
  const pieces = [];
  for (const piece of (element.innerText ?? "").split(/[\t\n]/)) {
    const [last, next] = [tidy(pieces.at(-1), MAX_TEXT), tidy(piece)].map((each) => each.toLowerCase());
    const goesOn = wraps.some(([left, right]) => last.endsWith(left.toLowerCase()) && next.startsWith(right.toLowerCase()));
    pieces.push(goesOn ? `${pieces.pop()} ${piece}` : piece);
  }
  return pieces;
}

// A text node's letters. Small or raised digits after a figure are its cents, or else a footnote.
function lettersOf(node) {
  const holder = node.parentElement;
  const before = /^\d/.test(node.data) && holder?.firstChild === node && holder.previousSibling;
  if (!before || before.nodeType === 8 || !/\d$/.test(before.textContent) || holder.matches("td,th,li,dd,p,div")) return node.data;
  if (letteringOf(node).size >= letteringOf(before).size && getComputedStyle(holder).verticalAlign !== "super") return node.data;
  const point = /\.\d{3}$/.test(before.textContent) ? "," : ".";
  return (/^\d\d(?!\d)/.test(node.data) ? point : "^") + node.data;
}

// A figure or a status that is struck out, with the one that holds now beside it.
function isSuperseded(element, style) {
  if (!style.textDecorationLine.includes("line-through") || element.matches(`${ROWS},td`)) return false;
  const own = element.textContent;
  if (!/\d/.test(own) || /\p{L}{4}/u.test(own)) {
    const { node } = (element.closest(LATER_CELL) && neighbourOf(element, "nextSibling")) || {};
    return Boolean(node) && !node.matches?.(PRESSED) && /^\s*(→\s*)?\p{L}/u.test(node.textContent);
  }
  let box = element.parentElement;
  while (box?.textContent.trim() === own.trim() && !box.matches(`${ROWS},td,dd`)) box = box.parentElement;
  return /\d/.test(box?.textContent.replace(own, "") ?? "");
}

// A badge that opens a menu of other states shows the present one.
const OPENS_A_MENU = "[aria-haspopup]:not([aria-haspopup=false],[aria-haspopup=dialog]),[data-toggle=dropdown],[data-bs-toggle=dropdown]";
const isAStateMenu = (element) =>
  element.matches(OPENS_A_MENU) && /badge|pill|chip|status|\bstate\b/i.test(`${classesOf(element)} ${columnOf(element)}`);
