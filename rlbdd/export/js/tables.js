// A total that is not the sum of its lines, numbers that are sorted as text, and a filter that lists
// the rows of another choice.

const figureAsNumber = (figure) => numberOf(figure.replace(/[\s%)]/g, "").replace(/[−(]/g, "-"));
const numbersOfLine = (line) => line.figures.map(figureAsNumber).filter((each) => each !== null);
const pairsOf = (items) => items.flatMap((one, at) => items.slice(at + 1).map((other) => [one, other]));

// Of each column, counted from either side, and of each product of two.
function sumsOf(lines) {
  const rows = lines.map(numbersOfLine).filter((each) => each.length);
  const fromTheLeft = Array.from({ length: rows.length && Math.min(...rows.map((each) => each.length)) }, (_, at) => at);
  return [fromTheLeft.map((at) => -at - 1), fromTheLeft].flatMap((columns) => [
    ...columns.map((at) => sum(rows.map((row) => row.at(at)))),
    ...pairsOf(columns.slice(0, 4)).map(([one, other]) => sum(rows.map((row) => row.at(one) * row.at(other)))),
  ]);
}

// Where each line has a total of its own, a unit price or a quantity is no excuse.
function sumsOfMoney(lines) {
  const rows = lines.map(numbersOfLine);
  const hasOwnTotal = (row) => pairsOf(row.slice(0, -1)).some(([one, other]) => Math.abs(one * other - row.at(-1)) < 0.011);
  return rows.every(hasOwnTotal) ? [sum(rows.map((row) => row.at(-1)))] : sumsOf(lines);
}

// Tax may be included already, but a listed discount or delivery charge must count.
function leavesOutACharge(label, others) {
  const isDue = (line) => hasStemAmong(line.text, stems("discount shipping delivery")) && !hasStemAmong(line.text, stems("total incl included free saved"));
  const cancelsOut = count(others.slice(1), (line) => numbersOfLine(line).some(Boolean)) > 1;
  const followsSubtotal = others.length && matchAt(rules.totals.SUBTOTAL, others[0].text);
  return !/sub/i.test(label) && followsSubtotal && !cancelsOut && others.slice(-3).some((line) => isDue(line) && numbersOfLine(line).at(-1));
}

function addsUp({ label, amount, rest, lines }) {
  const [stated, subtotal] = [figureAsNumber(amount), lines.findLastIndex((each) => matchAt(rules.totals.SUBTOTAL, each.text))];
  const items = lines.filter((each, at) => each.is_item && (subtotal < 0 || at < subtotal)); // whatever follows a subtotal adjusts it
  const others = lines.filter((each) => !items.includes(each));
  if (stated === null || others.length > rules.totals.MOST_ADJUSTMENTS || hasStemAmong(`${label} ${rest}`, rules.totals.UNSTATED)) return true;
  const [isMoney, lastGroup] = [/[$€£¥₹.,]/.test(amount), items.filter((each) => each.group === items.at(-1).group)];
  const groups = [items, lastGroup, lastGroup.filter((each) => !rules.totals.STRUCK.test(each.text))].filter((each) => each.length);
  const bases = [...others.filter((each) => /total/i.test(each.text)).flatMap(numbersOfLine), ...groups.flatMap((each) => (isMoney ? sumsOfMoney(each) : [...sumsOf(each), each.length]))];
  const slack = isMoney && amount.replace(/\D/g, "") === Math.abs(stated).toFixed(0) ? 1 : 0.011 * Math.max(lines.length, 1);
  const isStated = (result) => Math.abs(result - stated) <= slack;
  const adjusted = (base) => others.reduce((results, { figures }) => {
    const change = (figureAsNumber(figures.at(-1)) ?? 0) * (figures.at(-1).endsWith("%") ? base / 100 : 1);
    return results.flatMap((each) => [each, each + change, each - change]);
  }, [base]);
  const base = bases.find((each) => adjusted(each).some(isStated));
  return !bases.length || (base !== undefined && !(isStated(base) && leavesOutACharge(label, others)));
}

function* wrongTotals(route) {
  const [last, page] = [route.at(-1), route.at(-1).after];
  if (!page.clues.totals.length || isPaged(page)) return;
  // Until a form is sent, its totals may lag behind its fields.
  const isAnEntry = (outcome) => rules.actions.ENTRIES.includes(outcome.action.kind);
  const latest = !isNewPage(last) && visitOf(route).findLast((each) => isAnEntry(each) || writesOf(each).length);
  const mayLag = ({ lines }) => latest && isAnEntry(latest) && lines.some((each) => each.is_item && numbersOfLine(each).length < 3);
  const { label, amount } = page.clues.totals.find((each) => !mayLag(each) && !addsUp(each)) ?? {};
  const section = viewOf(page.url).split("/", page.url.includes("#/") ? 3 : 2).join("/");
  if (amount) yield symptom("wrong_total", `${quoted(label)} is ${amount} on ${pathOf(page.url)}, which is not the sum of its lines`, `${label} in ${section}`);
}

function columnCalled({ clues }, name) {
  const bare = (text) => plain(replaceAll(rules.tables.ARROWS, text));
  const [column, another] = clues.columns.filter((each) => bare(each.header) === bare(name));
  return !another && column;
}

const isInOrder = (keys) => [(a, b) => a <= b, (a, b) => a >= b].some((follows) => keys.slice(1).every((each, at) => follows(keys[at], each)));

function* wrongTables(route) {
  const [last, { element: control, before, after, action }] = [route.at(-1), route.at(-1)];
  if (!control || writesOf(last).length) return;
  const [place, sorted] = [placeOf(after.url), !control.takesValue && columnCalled(after, control.name)];
  const cells = sorted ? sorted.cells.filter(Boolean) : [];
  const isOfNumbers = cells.length >= 3 && !cells.map(numberOf).includes(null);
  if (isOfNumbers && !isInOrder(cells.map(numberOf)) && isInOrder(cells.map((each) => each.replaceAll(",", ""))) && after.text !== before.text) {
    return yield symptom("wrong_order", `${quoted(sorted.header)} sorts its numbers as text`, `${sorted.header} on ${place}`);
  }
  const opener = route.length > 2 && control.role === "option" && route.at(-2).element;
  const [field, chosen, options] = control.role === "select" ? [control, action.text, control.options]
    : [opener?.role === "combobox" && opener, control.name, before.elements.filter((each) => each.role === "option").map((each) => each.name)];
  const column = field && !field.column && last.requests.length && columnCalled(after, field.name);
  const [shown, another] = column && !before.clues.columns.some((each) => areEqual([each.header, each.cells], [column.header, column.cells])) ? distinct(column.cells) : [];
  // A choice such as "All" or "Unpaid" stands for several others.
  if (!shown || another !== undefined || /^(all|any|every|not|un|non|open|active|over|past)/.test(plain(chosen))) return;
  if (mentions(shown, chosen) || !options.map(plain).includes(plain(shown))) return;
  const message = `the filter ${quoted(field.name)} lists only ${quoted(shown)} rows for ${quoted(chosen)}`;
  yield symptom("wrong_filter", message, `${field.name} on ${place}`, `${field.name} of ${place.split("/").at(-1)}`);
}
