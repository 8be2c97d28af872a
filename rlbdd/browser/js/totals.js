// Finds what is labelled as a total, with the amounts that stand before it.

const TOTAL_LABEL =
  /^(?:(?:grand|order|cart|basket|bag|invoice|quote|items?|estimated|your|net|sub)[ -]?)?total(?: (?:due|amount|price|cost|hours|to pay))?(?: ?\([^)]{1,30}\))?\s*:?\s*(?=$|[-−(]?\D{0,4}\d)/i;
const FIGURE =
  /(?<![\p{L}\d#/:.,-])(?:\([$€£¥₹]?\d[\d,]*\.\d\d\)|[-−]?(?:[$€£¥₹] ?)?[-−]?(?:\d{1,3}(?:\s\d{3})+,\d\d|\d(?:[\d.,]*\d)?)(?:\s?[€£%])?)(?![\p{L}\d/:-])/gu;
const MONEY = /[$€£¥₹]|\d[.,]\d\d\)?$/;
const LINES = "tr,li,[role=row],[class*=item],[class*=line]";
const ADJUSTS =
  /total|\btax|\bvat\b|\bgst\b|shipping|delivery|postage|discount|coupon|voucher|promo|saving|\bfees?\b|\btip\b|service|handling|deposit|credit|paid|rounding|surcharge|gift/i;
const MAX_FIGURES = 3000;

// Texts and field values under `root`, in order.
function* piecesIn(root) {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node; (node = walker.nextNode()); ) {
    const isField = node.nodeType === 1 && /^(input|select)$/.test(node.localName);
    const [text, element] = isField ? [node.value, node] : [node.data, node.parentElement];
    if (text && /\S/.test(text) && element?.checkVisibility() && !element.matches("option,textarea")) {
      yield { node, element, text };
    }
  }
}

// The smallest box that holds the label and, after it, a figure.
function totalRow(label, element) {
  const row = element.closest("tr");
  const next = element.closest("dt")?.nextElementSibling;
  if (next) return [element.closest("dt"), next.innerText];
  for (let box = row ?? element, depth = 0; box && depth < 3; box = box.parentElement, depth++) {
    const text = tidy(box.innerText, 200);
    const rest = text.slice(text.toLowerCase().indexOf(label.toLowerCase()) + label.length);
    if (rest.match(FIGURE)) return rest.length < 60 ? [box, rest] : [];
    if (row) break;
  }
  return [];
}

function linesBefore(row, root) {
  const lines = new Map();
  let count = 0;
  for (const { node, element, text } of piecesIn(root)) {
    if (row.contains(node)) break;
    if (++count > MAX_FIGURES) return [];
    const figures = text.match(FIGURE);
    if (!figures || element.closest("s,del")) continue;
    const line = element.closest("tr") ?? element.closest(LINES);
    const isLine = Boolean(line) && root.contains(line) && !line.contains(row);
    const box = isLine ? line : blockOf(element);
    if (!lines.has(box)) lines.set(box, { box, isLine, figures: [] });
    lines.get(box).figures.push(...figures);
  }
  return [...lines.values()];
}

function describeLine({ box, isLine, figures }, groups) {
  const own = tidy(box.innerText);
  const text = /\p{L}{3}/u.test(own) ? own : `${textOf(box.previousElementSibling)} ${own}`.trim();
  if (!groups.includes(box.parentElement)) groups.push(box.parentElement);
  const adjusts = ADJUSTS.test(text.slice(0, 30)) && figures.length <= 2;
  return { text, figures, is_item: isLine && !adjusts, group: groups.indexOf(box.parentElement) };
}

// A catalogue above a basket is not its lines.
function isOtherList(last, row) {
  if (/\b(add to|buy)\b/i.test(last.box.innerText)) return true;
  const between = row.ownerDocument.createRange();
  between.setStartAfter(last.box);
  between.setEndBefore(row);
  const headings = [...between.commonAncestorContainer.querySelectorAll(HEADINGS)];
  const passed = headings.filter((each) => between.intersectsNode(each) && !each.contains(row));
  return passed.length > 0 && !passed.some((each) => /total|summary/i.test(each.innerText));
}

function totalOf({ node, element }) {
  const label = tidy(node.data).match(TOTAL_LABEL)?.[0].replace(/[\s:]+$/, "");
  const [row, rest] = label ? totalRow(label, element) : [];
  const amount = rest?.match(FIGURE)?.at(element.closest("tr") ? -1 : 0);
  if (!amount) return null;
  const isMoney = MONEY.test(amount);
  const total = { label, amount, rest: tidy(rest), lines: [], ref: spotOf(row) };
  for (let root = row.parentElement, depth = 0; root && depth < 6; root = root.parentElement, depth++) {
    const found = linesBefore(row, root).filter((line) =>
      line.figures.some((figure) => MONEY.test(figure)) || (line.isLine && root.closest("table")));
    const groups = [];
    const lines = found.map((line) => describeLine(line, groups));
    const last = found[lines.findLastIndex((line) => line.is_item)];
    if (last && !root.closest("table") && isOtherList(last, row)) break;
    total.lines = lines.filter((line) => last || ADJUSTS.test(line.text));
    if (last || root.matches("body,main") || (!isMoney && root.matches("table"))) break;
    if (!isMoney && !root.closest("table")) return null;
  }
  return total.lines.length ? total : null;
}

const totalsOf = (notes) =>
  notes.filter(({ node, context }) => context.region !== "nav" && /total/i.test(node.data))
    .slice(0, 12).map(totalOf).filter(Boolean);
