// Regular expressions as Python writes them, where \w and \b know the letters of every script.

const LETTERS = "\\p{L}\\p{N}_";
const ESCAPES = {
  w: `[${LETTERS}]`,
  W: `[^${LETTERS}]`,
  b: `(?:(?<=[${LETTERS}])(?![${LETTERS}])|(?<![${LETTERS}])(?=[${LETTERS}]))`,
  Z: "(?![^])",
};
const literal = (text) => text.replace(/[\^$\\.*+?()[\]{}|]/g, "\\$&");
const escapeOf = (mark) => (/\w/.test(mark) ? `\\${mark}` : literal(mark));

function translatedSet(negation, written) {
  const members = written.replace(/\\(.)/g, (_, mark) => ({ w: LETTERS, W: "", "-": "\\-" })[mark] ?? escapeOf(mark));
  if (!written.includes("\\W")) return `[${negation}${members}]`;
  return negation ? `(?:(?![${members}])${ESCAPES.w})` : `(?:[${members}]|${ESCAPES.W})`;
}

function pattern(source, flags = "") {
  const translated = source
    .replace(/\[(\^?)((?:\\.|[^\]\\])+)\]|\\(.)/g, (_, negation, set, mark) =>
      set ? translatedSet(negation, set) : (ESCAPES[mark] ?? escapeOf(mark)))
    .replaceAll("(?P<", "(?<")
    // "If that group has matched": only a reference to one that has not fits everywhere.
    .replace(/\(\?\((\w+)\)/g, "(?:(?<=\\k<$1>)|(?<!\\k<$1>)");
  return new RegExp(translated, `du${flags}`);
}

function remembering(work) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key);
}

const written = remembering((source) => pattern(source.replace("(?i)", ""), source.startsWith("(?i)") ? "i" : ""));
const re = (...template) => written(String.raw(...template));
const everywhere = remembering((it) => new RegExp(it, `${it.flags}g`));
const anchored = remembering((it) => new RegExp(it, `${it.flags}y`));
const toTheEnd = remembering((it) => new RegExp(`(?:${it.source})(?![^])`, it.flags));

const matchAt = (it, text, at = 0) => Object.assign(anchored(it), { lastIndex: at }).exec(text);
const fullMatch = (it, text) => matchAt(toTheEnd(it), text);
const allMatches = (it, text) => [...text.matchAll(everywhere(it))];
const findAll = (it, text) => allMatches(it, text).map(([found]) => found);
const replaceAll = (it, text, by = "") => text.replace(everywhere(it), by);

const distinct = (items) => [...new Set(items)];
const count = (items, test) => items.filter(test).length;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const hasEqual = (items, item) => items.some((each) => each.ref === item.ref && areEqual(each, item));
const leastBy = (items, cost) => items.toSorted((one, other) => cost(one) - cost(other))[0];
const quoted = (...texts) => texts.map((text) => JSON.stringify(text.slice(0, 160))).join(", ");

// The first of the lists that is not empty. A function is called only if its turn comes.
function firstFilled(...lists) {
  for (const each of lists) {
    const list = typeof each === "function" ? each() : each;
    if (list.length) return list;
  }
  return [];
}

// The site did not do what the step says.
class Fault extends Error {}
