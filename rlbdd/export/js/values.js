// Reads values from a page, each given as { source, name, row }, and compares them.

const ARITHMETIC = { plus: (a, b) => a + b, minus: (a, b) => a - b, times: (a, b) => a * b };

// Also of "3 items", whose unit is its one word.
function quantityOf(text) {
  const [{ first, last, amount } = {}, another] = figuresIn(text);
  const words = wordsOf(plain(`${text.slice(0, first)} ${text.slice(last)}`));
  return amount && !another && words.length <= 1 && isExact(amount) ? { ...amount, units: distinct([...amount.units, ...words]) } : null;
}

function figureOf(text) {
  if (!quantityOf(text)) throw new Fault(`${quoted(text)} is no figure`);
  return quantityOf(text);
}

const doubtAbout = (texts) => new Fault(`${quoted(texts.find((each) => distinct(figureOf(each).readings).length > 1))} can be read in two ways`);
const areOfOneUnit = (...amounts) => arrangements(amounts.map(({ units }) => units.map(plain)), 2).some((pair) => isSubset(...pair));

function unitOf(texts) {
  const [first, ...others] = texts.flatMap(figuresIn).map((each) => each.amount).filter((each) => each?.units.length);
  if (!others.every((each) => areOfOneUnit(first, each))) throw new Fault(`${quoted(...texts)} are not in one unit`);
  return first?.units.toSorted((one, other) => one.length - other.length).join(" ") ?? "";
}

// A result that rests on a figure such as "1.500" is written so that it is as doubtful.
function calculated(work, texts, unit) {
  const [one, other] = [0, 1].map((way) => Number(work(...texts.map((each) => figureOf(each).readings[way])).toFixed(4)));
  const result = one === other ? String(one).replace(/\.\d{3}$/, "$&0") : one.toFixed(3);
  if (one !== other && !areEqual(amountOf(result)?.readings, [one, other])) throw doubtAbout(texts);
  const [symbol, ...code] = unit.split(" ");
  return (/^(\p{L}*|[%‰])$/u.test(symbol) ? `${result} ${unit}` : `${symbol}${result} ${code.join(" ")}`).trim();
}

function only(texts, what) {
  const meanings = distinct(texts.map((each) => (quantityOf(each) ? `${quantityOf(each).readings} ${quantityOf(each).units.sort()}` : plain(each))));
  if (meanings.length !== 1) throw new Fault(`there is ${texts.length ? "more than one" : "no"} ${what}`);
  return texts[0];
}

const columnIn = (rows, name) => rows.flatMap((row) => row.values).filter((each) => plain(each.caption) === plain(name)).map((each) => each.text);
// Those with headings; or else the page's lists and cards, as one.
const tablesOf = (layout) => firstFilled(layout.tables.filter((each) => each.headings.length), [{ headings: [], rows: layout.records }]);
// Without totals, and lines such as "No results" that span the table.
const recordsOf = ({ headings, rows }) =>
  rows.filter((row) => !row.isFoot && !(headings.length && row.values.length === 1 && !row.fitsColumns) &&
    !row.cells.some((each) => /^(sub-?|grand )?totals?:?$/.test(plain(each))));

function sumOfColumn(layout, name) {
  const tables = tablesOf(layout).filter((each) => each.headings.map(plain).includes(plain(name)));
  if (tables.length !== 1) throw new Fault(`there is ${tables.length ? "more than one" : "no"} column ${quoted(name)}`);
  const rows = recordsOf(tables[0]);
  const stray = rows.find((each) => !each.fitsColumns);
  if (stray) throw new Fault(`the row ${quoted(stray.text)} does not fit the columns`);
  const cells = columnIn(rows, name).filter(Boolean);
  return calculated((...all) => sum(all), cells, unitOf(cells));
}

function numberOfRows({ clues }, layout, name) {
  const texts = name ? [name] : [];
  const tables = name && !tablesOf(layout)[0].headings.length ? [firstFilled(layout.rowsWith(texts), layout.rows)] : tablesOf(layout).map(recordsOf);
  const counts = tables.map((rows) => count(rows, (each) => rowHas(each, texts))).filter(Boolean);
  if (counts.length > 1) throw new Fault(`${counts.length} tables have such rows`);
  if (counts.length) return counts[0];
  const longer = name && tables.flat().flatMap((row) => row.values).flatMap((each) => each.lines).find((line) => says(line, name));
  if (longer) throw new Fault(`no row has ${quoted(name)}, only ${quoted(longer)}, which is longer`);
  if (clues.framed && (!name || mightSay(clues.framed, name))) throw new Fault("rows are not read in a frame of another origin");
  return 0;
}

function readValue({ source, name = "", row = "" }, { page, layout, noted, prefix }) {
  if (/^(sum|rows)$/.test(source) && page.clues.has_undrawn_rows) throw new Fault(rules.checks.UNDRAWN);
  const field = source === "field" && findControl(page, "fill", { by: "name", text: name });
  if (field.input_type === "password") throw new Fault(`${quoted(name)} is a password`);
  const rowsNamed = () => tablesOf(layout).flatMap((each) => each.rows).filter((each) => rowHas(each, [row]));
  return {
    text: () => name,
    noted: () => only(noted.has(name) ? [noted.get(name)] : [], `note ${quoted(name)}`),
    beside: () => only(layout.valuesBeside(name).map((each) => each.text).filter(Boolean), `value next to ${quoted(name)}`),
    field: () => field.value,
    cell: () => only(columnIn(rowsNamed(), name), `${quoted(name)} in a row with ${quoted(row)}`),
    sum: () => sumOfColumn(layout, name),
    rows: () => String(numberOfRows(page, layout, name)),
    page: () => linesOfPage(page),
    heading: () => only(page.subject.slice(0, 1), "heading"),
    address: () => `/${pathOf(page.url).replace(new RegExp(`^(${literal(prefix)})?/?`), "")}`,
  }[source]();
}

function isMore(one, other) {
  unitOf([one, other]);
  const [answer, ...others] = distinct([0, 1].map((way) => figureOf(one).readings[way] > figureOf(other).readings[way]));
  if (others.length) throw doubtAbout([one, other]);
  return answer;
}

const asAValue = (given) => (typeof given === "string" ? { source: "text", name: given } : given);

function faultOfComparison(sheet, firstTerm, relation, secondTerm, operator, thirdTerm) {
  const [left, right, operand] = [firstTerm, secondTerm, thirdTerm].map(asAValue);
  // Steps are English, so in a calculation their "1.075" has a decimal point.
  const asMeant = (text, { source }) => (source === "text" ? text.replace(/^-?\d+\.\d{3}$/, "$&0") : text);
  let [one, other] = [left, right].map((each) => readValue(each, sheet));
  if (operator) {
    const terms = [asMeant(other, right), asMeant(readValue(operand, sheet), operand)];
    other = calculated(ARITHMETIC[operator], terms, operator === "times" ? "" : unitOf(terms));
  }
  const [first, second] = [one, other].map(quantityOf);
  const areNear = (a, b) => Math.abs(a - b) < (operator === "times" ? 0.005 - 1e-9 : 1e-9);
  const areComparable = first && second && areOfOneUnit(first, second) && longDigitsOf(first) === longDigitsOf(second);
  const isAQuantity = operator || [left, right].some(({ source, name }) => source === "sum" || (source !== "text" && measures(name ?? "")));
  const areVersions = areComparable && first.couldBeAVersion && second.couldBeAVersion && !isAQuantity;
  const { unseen, has_undrawn_rows: hasUndrawnRows } = left.source === "page" ? sheet.page.clues : {};
  if (hasUndrawnRows && relation === "does not contain") return rules.checks.UNDRAWN;
  const isTrue = {
    "equals": () => plain(one) === plain(other) || (areComparable && !areVersions && first.readings.every((each, way) => areNear(each, second.readings[way]))),
    "differs from": () => (areComparable ? !first.readings.some((a) => second.readings.some((b) => areNear(a, b))) : plain(one) !== plain(other)),
    "contains": () => says(one, other, left.name),
    "does not contain": () => !mightSay(one, other) && !(unseen && mightSay(unseen, other)),
    "is more than": () => isMore(asMeant(one, left), asMeant(other, right)),
    "is less than": () => isMore(asMeant(other, right), asMeant(one, left)),
  }[relation]();
  return isTrue ? "" : `it is false that ${quoted(one)} ${relation} ${quoted(other)}`;
}
