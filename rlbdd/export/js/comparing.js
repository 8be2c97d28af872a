// Whether what a page shows is what a step expects. A check for something is exact, and a check
// against something fails on a near thing too.

function kindOfWords(text) {
  const words = spaced(text.replaceAll("#", " number"));
  return Object.entries(rules.fields.PATTERNS).find(([, each]) => each.test(words))?.[0] ?? "";
}

function kindOfField({ name, hint, input_type: type, autocomplete, picks }) {
  const said = rules.fields.BY_AUTOCOMPLETE[autocomplete.split(" ").at(-1)] || rules.fields.BY_TYPE[type] || kindOfWords(name);
  if (!said && type === "textarea") return "prose";
  const kind = said || (picks && name ? "" : kindOfWords(hint));
  return /^(number|range)$/.test(type) && /^(|name|title|prose)$/.test(kind) ? "number" : kind;
}

// Whether a figure under this caption is a quantity, so that "7.5" is "7.50".
const measures = (caption) => rules.fields.NUMERIC_KINDS.includes(kindOfWords(caption)) || rules.comparing.OF_MONEY.test(plain(caption));

// Whether `wanted` stands in `shown` as itself or as a figure.
function says(shown, wanted, caption = "") {
  const figure = amountOf(wanted);
  if (figure) {
    const isWrittenSo = stems(wanted).length ? stands(shown, wanted) : plain(shown) === plain(wanted);
    return isWrittenSo || figuresIn(shown).some(({ amount }) => amount && fits(figure, amount, measures(caption)));
  }
  return wanted.trim() ? stands(shown, wanted) || stands(withoutFreshDigits(shown), wanted) : !shown.trim();
}

// A currency may have a box of its own, before its figure or else after it.
const withTheirUnits = (lines) =>
  lines.flatMap((line, at) =>
    (fullMatch(rules.comparing.UNIT, line) ? [at, Math.max(at - 1, 0)] : [])
      .map((start) => lines.slice(start, start + 2).join(" ")).filter(amountOf).slice(0, 1));

// Whether `wanted` is one of the texts, whole, or a figure in one.
function isOneOf(lines, wanted, caption = "") {
  const figure = amountOf(wanted);
  if (figure && stems(wanted).length) return isNamed(lines, wanted) || lines.map(amountOf).some((each) => each && fits(figure, each));
  if (figure || !wanted.trim()) return firstFilled([...lines, ...withTheirUnits(lines)], [""]).some((each) => says(each, wanted, caption));
  return isNamed(lines, wanted) || isNamed(lines.map(withoutFreshDigits), wanted);
}

const arrangements = (items, length) =>
  length ? items.flatMap((item, at) => arrangements(items.toSpliced(at, 1), length - 1).map((rest) => [item, ...rest])) : [[]];

// Those of the texts that together are one of the lines, as "Ada" and "Lovelace" may be.
const makingUp = (lines, texts) =>
  lines.flatMap((line) => {
    const parts = texts.filter((each) => each.trim() && says(line, each));
    const groups = Array.from({ length: rules.comparing.MOST_PARTS - 1 }, (_, at) => arrangements(parts, at + 2)).flat();
    return groups.filter((group) => {
      const found = new RegExp(group.map((each) => `${literal(plain(each))}(?: ?\\d{8})?`).join(",? ")).exec(plain(line));
      return found && isNamed(lines, found[0]);
    }).flat();
  });

// Also as part of a longer name, after a "not", or as a figure that can be read so.
function mightSay(shown, wanted) {
  if (says(shown, wanted, "amount")) return true;
  if (numberOf(wanted) === null || /^0\d/.test(wanted)) return mentions(shown, wanted) || mentions(withoutFreshDigits(shown), wanted);
  const numbers = findAll(rules.comparing.ANY_FIGURE, shown.replaceAll("−", "-")).map(numberOf);
  return isSubset([...wanted.replace(/[\d\s.,-]/g, "")], shown) && numbers.includes(numberOf(wanted));
}

function holds(field, text) {
  const [content, wanted] = [field.value, amountOf(text)];
  if ([content, withoutFreshDigits(content)].map(plain).includes(plain(text))) return true;
  if (!wanted) return Boolean(dayOf(text)) && dayOf(text) === dayOf(content);
  const isANumber = /^(number|range)$/.test(field.input_type); // whose value always has a decimal point
  if (isANumber && !wanted.units.length && wanted.readings[0] === amountOf(content)?.readings[0]) return true;
  const [{ first, last, amount } = {}] = figuresIn(content);
  const isAQuantity = rules.fields.NUMERIC_KINDS.includes(kindOfField(field)) || measures(field.name);
  return Boolean(amount) && !first && !/\d/.test(content.slice(last)) && fits(wanted, amount, isAQuantity);
}

// A mask may add spaces, brackets and a unit, but never change an amount or drop a letter.
function hasTaken(content, text, isAnEditor = false) {
  const areSame = (without) => plain(replaceAll(without, plain(content))) === plain(replaceAll(without, plain(text)));
  if (areSame(re`\u200b`)) return true;
  if (!text.trim()) return !re`[^\W_0]`.test(content);
  if (isAnEditor) return areSame(rules.typed_values.MARKUP);
  const twice = /([./:-])\1/.exec(content);
  if (twice && !text.includes(twice[0])) return false;
  const [typed, shown, day] = [amountOf(text), figuresIn(content).map((each) => each.amount), dayOf(text)];
  if (typed && shown.length === 1 && shown[0] && !content.includes("(")) {
    const isOneUnit = isSubset(typed.units, shown[0].units) || !shown[0].units.length;
    return isOneUnit && longDigitsOf(typed) === longDigitsOf(shown[0]) && typed.readings.some((each) => shown[0].readings.includes(each));
  }
  const hasItsNumbers = day && areEqual((content.match(/\d+/g) ?? []).map(Number).sort(), numbersOfDay(day).sort());
  if (day) return dayOf(content) === day || (hasItsNumbers && !dayOf(content));
  if (!/\d/.test(text) || (typed && !/^\+*[\d ]+$/.test(text))) return false;
  const [bare, wanted] = [content, text].map((each) => replaceAll(rules.typed_values.SEPARATORS, plain(each)));
  return new RegExp(`^${wanted.startsWith("+") ? "" : "(\\+\\d{0,3})?"}${literal(wanted)}$`).test(bare);
}
