// Figures as pages write them. An amount has two `readings`, since "1.500" is 1.5 or 1500.

function readingsOf(text, isContinental) {
  const gap = written(rules.amounts.GAP);
  const digits = gap.test(text) ? replaceAll(gap, text).replaceAll(",", ".") : text;
  if (/^0\d/.test(digits)) return null; // a code
  const point = fullMatch(rules.amounts.DECIMAL_POINT, digits) && Number(digits.replaceAll(",", ""));
  const comma = fullMatch(rules.amounts.DECIMAL_COMMA, digits) && Number(digits.replaceAll(".", "").replace(",", "."));
  if (point === null && comma === null) return null;
  if (point === null || comma === null) return [point ?? comma, point ?? comma];
  return isContinental === digits.includes(".") ? Array(2).fill(Math.max(point, comma)) : [point, comma];
}

function amountFound(found) {
  const { open, bound, minus, before, inner, digits, late, after, code, last, scale } = found.groups;
  const readings = readingsOf(digits, ![undefined, "%", "‰"].includes(after));
  if (!readings) return null;
  const units = distinct([before, after, code, scale, bound].filter(Boolean).map((each) => each.trim().replace("US$", "$")));
  let [one, other] = [readings[0], scale || bound ? Infinity : readings[1]];
  let isNegative = Boolean(minus || inner || late || last);
  if (open && !isNegative) {
    // An accountant's minus, or just an aside.
    const isAlone = /^(|: |[^]?\n)$/.test(found.input.slice(Math.max(found.index - 2, 0), found.index));
    const isMoney = (units.length > 0 || /[.,]\d\d$/.test(digits)) && !units.includes("%");
    isNegative = isAlone && isMoney;
    if (isAlone !== isMoney) other = -other;
  }
  const couldBeAVersion = /^\d{1,4}\.\d*[1-9]\d*$/.test(found[0]);
  return { readings: isNegative ? [-one, -other] : [one, other], units, couldBeAVersion, digits };
}

// Of a text that is one figure and nothing else.
function amountOf(text) {
  const found = fullMatch(rules.amounts.FIGURE, wordsOf(text).join(" "));
  return found && amountFound(found);
}

// One that is part of a date or a code has no amount.
const figuresIn = (text) =>
  allMatches(rules.amounts.FIGURE, text).map((found) => {
    const [first, last] = found.indices[0];
    const isGlued = found.indices.groups.digits[0] === first && rules.amounts.GLUED_BEFORE.test(text.slice(Math.max(first - 2, 0), first));
    return { first, last, amount: isGlued || matchAt(rules.amounts.GLUED_AFTER, text, last) ? null : amountFound(found) };
  });

const isExact = ({ readings }) => Number.isFinite(readings[1]);
const isSubset = (some, all) => some.every((each) => all.includes(each));
// A long reference number has more digits than a number keeps.
const longDigitsOf = ({ digits }) => digits.replace(/[.,]0+$/, "").replace(/\D/g, "").replace(/^\d{0,15}$/, "");

// Whether the shown amount is the wanted one. It may have a unit that the wanted one leaves out.
function fits(wanted, shown, isAQuantity = false) {
  const areVersions = wanted.couldBeAVersion && shown.couldBeAVersion && !isAQuantity;
  return (
    wanted.readings.every((each, at) => each === shown.readings[at]) &&
    longDigitsOf(wanted) === longDigitsOf(shown) &&
    isSubset(wanted.units, shown.units) &&
    (isExact(wanted) || wanted.units.length === shown.units.length) &&
    !(areVersions && wanted.digits !== shown.digits)
  );
}
