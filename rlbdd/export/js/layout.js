// How a page's text is arranged: which texts share a row, and which stand beside a caption.

const isACell = (block) => rules.layout.CELLS.includes(block.kind);
const isALine = (block) => rules.layout.LINES.includes(block.kind);
const filledOf = (block) => block.parts.filter((each) => each.text);
const descendantsOf = (block) => (block.descendants ??= [block, ...block.parts.flatMap(descendantsOf)]);
const buttonsOf = (block) => descendantsOf(block).filter((each) => each.kind === "button" && each.text);
const piecesOfBlock = (block) => (isACell(block) || !filledOf(block).length ? [block.text] : filledOf(block).flatMap(piecesOfBlock));
const runOf = (parts) => ({ kind: "", text: "", parts, inline: true, raw: "" });
const squeezed = (text) => text.replace(/\s/g, "");
const takeWhile = (items, test) => items.slice(0, [...items, null].findIndex((each) => !each || !test(each)));

// A block's `spacedText` has the spacing that it has among its neighbours.
function blockOf(node, notices, withUnseen) {
  if (typeof node === "string") return { ...runOf([]), text: node.trim(), raw: node, spacedText: node };
  const [kind, inline, ...nodes] = node;
  if (kind === "unseen") return blockOf(withUnseen ? nodes[0] : "", notices, withUnseen);
  const parts = nodes.map((each) => blockOf(each, notices, withUnseen));
  const raw = parts.map((each) => each.spacedText).join("");
  const isANotice = /^(item|card)$/.test(kind) && notices.includes(squeezed(raw));
  return { kind: isANotice ? "aside" : kind, text: wordsOf(raw).join(" "), parts, inline, raw: "", spacedText: inline ? raw : ` ${raw} ` };
}

// The texts in it that stand apart from each other.
function linesOfBlock(block, without = []) {
  const joined = (each) => {
    if (without.includes(each)) return "\n";
    const inner = each.raw + each.parts.map(joined).join("");
    return each.inline ? inner : `\n${inner}\n`;
  };
  return joined(block).split("\n").map((line) => wordsOf(line).join(" ")).filter(Boolean);
}

// What one cell says, or what stands beside a caption. A button's label is no part of it.
function valueIn(block, caption = "", naming = []) {
  const lines = linesOfBlock(block, buttonsOf(block).filter((each) => !naming.includes(each)));
  return { text: lines.join(" "), lines, caption };
}

const valueIs = (value, wanted) => isOneOf(value.lines, wanted, value.caption);
const linesOfTable = (table) => table.parts.flatMap((part) => (isALine(part) || part.kind === "head" ? [part] : part.kind === "table" ? [] : linesOfTable(part)));

// Those that fill a column and differ in every row, as the names of records do.
function namingButtons(table) {
  const lines = linesOfTable(table).filter((each) => each.kind === "line").map((each) => each.parts.filter(isACell));
  const width = lines.length ? Math.min(...lines.map((each) => each.length)) : 0;
  const columns = Array.from({ length: width }, (_, at) => lines.map((each) => each[at])).slice(0, lines.length > 1 ? -1 : 1);
  const isAButton = (cell) => buttonsOf(cell).some((each) => each.text === cell.text);
  return columns.filter((cells) => cells.every(isAButton) && distinct(cells.map((each) => each.text)).length === cells.length).flat().flatMap(buttonsOf);
}

function rowOf(block, inner, headings, naming) {
  const [cells, pieces] = [block.parts.filter(isACell), piecesOfBlock(block).filter(Boolean)];
  const fitsColumns = cells.length > 0 && cells.length === headings.length;
  let [{ text }, values] = [block, cells.map((cell, at) => valueIn(cell, fitsColumns ? headings[at] : "", naming))];
  if (!cells.length) {
    const leftOut = buttonsOf(block).filter((each) => !text.startsWith(each.text));
    // Words in a card's fields make it a form or a filter, and no record.
    for (const field of block.kind === "card" ? descendantsOf(block) : []) {
      if (field.kind !== "field" || !pieces.includes(field.text) || numberOf(field.text) !== null) continue;
      pieces.splice(pieces.indexOf(field.text), 1);
      text = text.replace(field.text, " ");
      leftOut.push(field);
    }
    values = [{ text, lines: linesOfBlock(block, leftOut), caption: "" }];
  }
  const buttons = buttonsOf(block).filter((each) => !naming.includes(each)).map((each) => each.text);
  return { text, cells: pieces, values, inner, buttons, fitsColumns, isFoot: block.kind === "foot", isGuessed: block.kind === "card" };
}

// Adds the tables that it passes to `tables`, and the innermost one's lines to `table.rows`.
function rowsIn(block, tables, table = { headings: [], naming: [], rows: [] }) {
  if (/^(aside|head)$/.test(block.kind)) return [];
  if (block.kind === "table") {
    const head = linesOfTable(block).find((each) => each.kind === "head");
    table = { headings: head?.parts.filter(isACell).map((each) => each.text) ?? [], naming: namingButtons(block), rows: [] };
  }
  const within = block.parts.flatMap((part) => rowsIn(part, tables, table));
  if (block.kind === "table") tables.push(table);
  if (!rules.layout.ROWS.includes(block.kind) || !block.text) return within;
  // What holds several whole rows is a list, and their texts do not belong together.
  const areOnlyGuessed = () => block.kind !== "card" && !descendantsOf(block).slice(1).some((each) => isALine(each) || each.kind === "item");
  if (count(within, (each) => each.cells.length > 1) > 1 && !((isALine(block) && table.headings.length) || areOnlyGuessed())) return within;
  const inner = within.filter((each) => !isSubset(each.cells, each.buttons) || block.text.startsWith(each.text));
  const row = rowOf(block, inner, table.headings, table.naming);
  if (isALine(block)) table.rows.push(row);
  return [...inner, row];
}

function rowHas(row, texts) {
  const lines = row.values.flatMap((each) => each.lines);
  return texts.every((text) =>
    isOneOf(lines, text) || row.values.some((each) => valueIs(each, text)) || (texts.length > 1 && makingUp(lines, texts).includes(text)));
}

function valueAfter(block, caption, following) {
  if (following.inline) return valueIn(runOf(takeWhile(block.parts.slice(block.parts.indexOf(following)), (each) => each.inline)), caption.text);
  // Of a long part, or one with several tables, only the start is beside what comes before.
  const isLarge = (it) => it.text.length > rules.layout.LONGEST_VALUE || count(descendantsOf(it), (each) => each.kind === "table") > 1;
  while (filledOf(following).length && isLarge(following)) [following] = filledOf(following);
  return valueIn(following, caption.text);
}

function* captionedValuesIn(block) {
  const parts = block.parts.filter((each) => each.text || each.kind === "value");
  for (const line of block.inline ? [] : linesOfBlock(block, block.parts.filter((each) => !each.inline))) {
    const found = fullMatch(rules.layout.INLINE_CAPTION, line);
    if (found) yield { text: found[2] ?? found[4], lines: [found[2] ?? found[4]], caption: found[1] ?? found[3] };
  }
  if (isALine(block)) {
    for (const [at, cell] of parts.entries()) {
      yield* takeWhile(parts.slice(at + 1), (each) => cell.kind !== "term" || each.kind !== "term").map((each) => valueIn(each, cell.text));
    }
  } else if (!/^(head|table)$/.test(block.kind)) {
    for (const [at, part] of parts.slice(0, -1).entries()) {
      const rest = !at && parts.length > 2 && block.text.slice(block.text.startsWith(part.text) ? part.text.length : 0).trim();
      if (rest && amountOf(rest)) yield { text: rest, lines: [rest], caption: part.text };
      else if (part.kind !== "value") yield valueAfter(block, part, parts[at + 1]);
    }
    if (parts.length === 2 && amountOf(parts[0].text)) yield valueIn(parts[0], parts[1].text); // a figure over its caption
  }
}

class Layout {
  constructor(read, notices, withUnseen = false) {
    Object.assign(this, { read, notices, isWhole: Boolean(read?.is_whole), tables: [] });
    this.root = blockOf(read?.tree || "", notices.map(squeezed), withUnseen);
    this.rows = rowsIn(this.root, this.tables);
  }

  // Of rows within rows, the innermost.
  rowsWith(texts) {
    return this.rows.filter((row) => rowHas(row, texts) && !row.inner.some((each) => rowHas(each, texts)));
  }

  // Also those that have the texts in longer ones, in buttons, or where they are unseen.
  rowsLike(texts) {
    const mightHave = (row) => texts.every((text) => rowHas(row, [text]) || [...row.cells, row.text].some((each) => mightSay(each, text)));
    return firstFilled(this.rowsWith(texts), () => new Layout(this.read, this.notices, true).rows.filter(mightHave));
  }

  // The rows that a person would count: not the lines of a card, nor stray paragraphs.
  get records() {
    const isWhole = (row) => row.cells.length > 1 || !row.isGuessed;
    const whole = this.rows.filter((row) => isWhole(row) && !row.inner.some(isWhole));
    const isAList = whole.length === 1 && whole[0].isGuessed && whole[0].inner.length === whole[0].cells.length;
    return isAList ? whole[0].inner : firstFilled(whole, () => this.rowsWith([]));
  }

  valuesBeside(caption) {
    const bare = (text) => text.replace(/^[ :*]+|[ :*]+$/g, "");
    // A column's heading is the caption of its cell only where the table has a single row.
    const single = this.tables.map(({ rows }) => rows.filter((each) => each.fitsColumns || !each.isFoot)).filter((rows) => rows.length === 1);
    return [...descendantsOf(this.root).flatMap((each) => [...captionedValuesIn(each)]), ...single.flatMap(([row]) => row.values)]
      .filter((each) => each.caption && each.caption.length <= 80 && plain(bare(each.caption)) === plain(bare(caption)))
      .map((each) => ({ ...each, caption: bare(each.caption) }));
  }
}
