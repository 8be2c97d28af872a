// Where a piece of the page's text is drawn (`rlbdd.browser.hiding`). No secret is sent here:
// the text goes out, and places in it come back.

let stretches = []; // of the text last given: each with its node, and where it starts and ends

async function shownText() {
  const found = [];
  const add = (node, text) => text && found.push({ node, text });
  const visit = (element) => {
    const { display } = getComputedStyle(element);
    if (UNSEEN.has(element.localName) || display === "none") return;
    const gap = display === "inline" && !element.matches("br,a,label") ? "" : " ";
    add(null, gap);
    if (element.matches("input:not([type=password]),textarea")) add(element, element.value || element.placeholder);
    else if (element.localName === "select") add(element, [...element.selectedOptions].map((each) => each.label).join(" "));
    else if (element.contentDocument?.body) visit(element.contentDocument.body);
    else if (element.contentWindow) add(element, ask(element, "shownText"));
    else for (const child of childrenOf(element)) {
      if (child.nodeType === 1) visit(child);
      else if (child.nodeType === 3) add(child, child.data);
    }
    add(null, gap);
  };
  if (document.body) visit(document.body);
  let whole = "";
  let length = 0; // in code points, as Python counts
  stretches = [];
  for (const { node, text } of found) {
    const letters = ((typeof text === "string" ? text : await text) ?? "").toWellFormed();
    const start = length;
    length += [...letters].length;
    whole += letters;
    if (node) stretches.push({ node, letters, start, end: length });
  }
  return whole;
}

const stretchesIn = (from, to) => stretches.filter(({ start, end }) => start < to && end > from);

function rangeOf({ node, letters, start }, from, to) {
  const offset = (at) => Math.min([...letters].slice(0, Math.max(at - start, 0)).join("").length, node.length);
  const range = node.ownerDocument.createRange();
  range.setStart(node, offset(from));
  range.setEnd(node, offset(to));
  return range;
}

function boxesOfStretch(stretch, from, to) {
  const { node } = stretch;
  const drawn = node.nodeType === 3 ? rangeOf(stretch, from, to) : node;
  return [...drawn.getClientRects()].map((box) => {
    for (let view = node.ownerDocument.defaultView; view && view !== window; view = view.parent) {
      box = inFrame(view.frameElement, box);
    }
    return [box.left / innerWidth, box.top / innerHeight, box.right / innerWidth, box.bottom / innerHeight];
  }).filter(([left, top, right, bottom]) => right > left && bottom > top);
}

// For each span of that text: its boxes as shares of the window, its caption, and the words before it.
function spotsAt(spans) {
  return spans.map(([from, to]) => {
    const within = stretchesIn(from, to);
    const boxes = within.flatMap((each) => boxesOfStretch(each, from, to));
    const { node, letters, start } = within[0] ?? {};
    if (!node?.isConnected) return { boxes, caption: "", before: "" };
    const own = [...letters].slice(0, Math.max(from - start, 0)).join("").slice(-60).toWellFormed();
    if (node.nodeType === 1) {
      return { boxes, caption: `${node.labels?.[0]?.textContent ?? ""} ${node.ariaLabel ?? ""} ${node.name ?? ""}`, before: own };
    }
    const element = node.parentElement ?? node.parentNode.host;
    if (element.closest("nav,label,th,dt")) return { boxes, caption: "", before: "" };
    const block = blockOf(element);
    const earlier = stretches.filter((each) => each.end <= start && each.letters.trim()).slice(-3)
      .filter((each) => block.contains(each.node) && !each.node.parentElement?.closest(PRESSABLE));
    const isBesideAControl = block.previousElementSibling?.querySelector(PRESSABLE) || block.previousElementSibling?.matches(PRESSABLE);
    return {
      boxes,
      caption: isBesideAControl && !block.closest("td") ? "" : captionOf(block),
      before: [...earlier.map((each) => each.letters), own].join(" "),
    };
  });
}

Object.assign(window.__rlbdd, { shownText, spotsAt });
