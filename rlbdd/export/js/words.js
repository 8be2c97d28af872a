// Comparing words, dates and addresses.

const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
const caseless = (text) => text.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").replaceAll("’", "'");
const plain = (text) => wordsOf(caseless(text.normalize("NFC"))).join(" ");
const spaced = (text) => plain(replaceAll(rules.words.CAMEL_HUMP, text, " ").replaceAll("_", " "));
const capitalized = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);
const timesIn = (text, part) => text.split(part).length - 1;

const stem = (word) =>
  word.replace(/(?<=..)ie[sd]?$/, "y").replace(/(?<=...)(ings?|ed|(?<!s)s)$/, "").replace(/(?<=...)e$/, "").replace(/(?<=..u)s$/, "");
const stems = (text) => findAll(rules.words.WORD, spaced(text)).map(stem);
const hasStemAmong = (text, known) => stems(text).some((each) => known.includes(each));

// Whether the phrase stands in the text as whole words.
function mentions(text, phrase) {
  const [wanted, edge] = [plain(phrase), "[0-9a-z\u00c0-\u052f]"];
  const guard = (mark, kind) => (new RegExp(edge).test(mark) ? `(?${kind}${edge})` : "");
  return Boolean(wanted) && new RegExp(guard(wanted[0], "<!") + literal(wanted) + guard(wanted.at(-1), "!")).test(plain(text));
}

const isDeniedBy = (before) => rules.words.DENIAL.test(caseless(before.slice(-rules.words.CONTEXT)));

// The span, widened to the figures that it cuts; null if a cut changes an amount.
function beyondFigures(text, start, end) {
  for (const { first, last, amount: whole } of figuresIn(text)) {
    const part = text.slice(Math.max(first, start), Math.min(last, end));
    const isCut = (first < start && start < last) || (first < end && end < last);
    if (!isCut || !whole || !/\d/.test(part)) continue;
    if (!amountOf(part) || !fits(amountOf(part), whole)) return null;
    [start, end] = [Math.min(first, start), Math.max(last, end)];
  }
  return [start, end];
}

// How often the phrase stands in the text as itself: "Paid" does not in "Unpaid" or "Not paid".
function occurrences(text, phrase) {
  const wanted = plain(phrase);
  if (!wanted) return 0;
  const lines = text.normalize("NFC").split("\n").map((line) => wordsOf(line).join(" ")).filter(Boolean).join("\n");
  const folded = caseless(lines);
  const cased = lines.length === folded.length ? lines : folded;
  const isALetter = (mark) => written(rules.words.LETTER).test(mark);
  const found = [...folded.matchAll(new RegExp(wordsOf(wanted).map(literal).join("\\s"), "g"))];
  return count(found, ({ index, 0: { length } }) => {
    const [left, right] = [Math.max(index - rules.words.CONTEXT, 0), index + length + rules.words.CONTEXT];
    const edges = beyondFigures(cased.slice(left, right), index - left, index + length - left);
    if (!edges) return false;
    const [start, end] = edges.map((each) => left + each);
    const [before, own, after] = [folded.slice(left, start), folded.slice(start, end), folded.slice(end, right)];
    const isCut =
      (isALetter(own[0]) && rules.words.JOINED_BEFORE.test(before)) ||
      (isALetter(own.at(-1)) && matchAt(rules.words.JOINED_AFTER, own.at(-1) + after, 1)) ||
      [before.slice(-2) + own[0], own.at(-1) + after.slice(0, 2)].some((each) => fullMatch(rules.words.DIGIT_CHAIN, each));
    return !isCut && !(/^\p{L}/u.test(own) && isDeniedBy(before));
  });
}

const stands = (text, phrase) => occurrences(text, phrase) > 0;
const withoutFreshDigits = (text) => replaceAll(rules.words.FRESH_DIGITS, text);
const captionedIn = (line) => fullMatch(rules.words.CAPTIONED, line);
const partsOf = (line) =>
  line.split(rules.words.DIVIDER).map((each) => each?.trim()).filter(Boolean).map((each) => plain(replaceAll(rules.words.ORNAMENT, each)));

// Whether the name is one of a record's texts, whole: "Acme" is not "Acme Holdings".
function isNamed(lines, name) {
  const wanted = plain(name);
  if (!wanted || !plain(lines.join(" ")).includes(wanted)) return false;
  const captioned = lines.map(captionedIn);
  return lines.some((line, at) => {
    if (at && isDeniedBy(`${lines[at - 1]}\n`)) return false;
    const runs = Array.from({ length: rules.words.LONGEST_RUN - 1 }, (_, more) => plain(lines.slice(at, at + more + 1).join(" ")));
    const values = captioned[at] && (at || captioned.slice(1).some(Boolean)) ? partsOf(captioned[at][1]) : [];
    return [...runs, ...partsOf(line), ...values].includes(wanted);
  });
}

// Whether the name may choose the record for an action, where a mistake costs more.
function isCalled(lines, name) {
  if (!isNamed(lines, name)) return false;
  const whole = (line, at) => replaceAll(rules.words.BAR_BETWEEN_WORDS, line, "$1").replaceAll(": ", at ? ":" : ": ");
  const kept = lines.map(whole);
  const first = lines.slice(1).some(captionedIn) && captionedIn(kept[0]);
  return isNamed(kept, whole(name, 0)) || isNamed(kept, whole(name, 1)) || Boolean(first && isNamed([first[1]], name));
}

// The amount in "3", "$1,200.50" or "1.200,50 €"; null for any other text.
function numberOf(text) {
  const [, before, within, digits] = fullMatch(rules.words.NUMBER, text.trim()) ?? [];
  if (!digits) return null;
  if (fullMatch(rules.words.DECIMAL_POINT, digits)) return Number((before || within) + digits.replaceAll(",", ""));
  if (!fullMatch(rules.words.DECIMAL_COMMA, digits)) return null;
  return Number((before || within) + digits.replaceAll(".", "").replace(",", "."));
}

const splitUrl = (url) => /^(?:([a-z][a-z\d+.-]*):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is.exec(url).slice(1).map((each) => each ?? "");

function originOf(url) {
  const [scheme, host] = splitUrl(url.toLowerCase());
  return `${scheme}://${host}`.replace(/^(http:.*):80$|^(https:.*):443$/, "$1$2");
}

function pathOf(url) {
  const [, , path, query, fragment] = splitUrl(url);
  return path + (query && `?${query}`) + (fragment && `#${fragment}`) || "/";
}

const unquoted = (text) => new URLSearchParams(`_=${text.replaceAll("&", "%26")}`).get("_");

// "/invoices/42/edit?sort=date" as "/invoices/*/edit".
function placeOf(url) {
  const [, , path, query, fragment] = splitUrl(url);
  const isAnId = (text) => fullMatch(rules.urls.RECORD_ID, text);
  const route = /^!|\//.test(fragment) ? `#${fragment.split(/[?;&]/)[0].replace(/\/+$/, "")}` : "";
  const parts = ((path.replace(/\/+$/, "") || "/") + route).split("/");
  const routing = [...new URLSearchParams(query)]
    .filter(([key, value]) => value && rules.urls.ROUTING_KEYS.includes(key) && (key === "step" || !isAnId(value)))
    .map((pair) => pair.join("=")).sort().join("&");
  return parts.map((each) => (isAnId(unquoted(each)) ? "*" : each)).join("/") + (routing && `?${routing}`);
}

// The glob may cover the whole address or its path, with or without query and fragment.
function urlMatches(url, glob) {
  const translated = (text) => text.replace(/\[(!?)([^\]]+)\]|[^]/g, (mark, negation, set) =>
    set ? `[${negation && "^"}${set.replace(/[\\^]/g, "\\$&")}]` : mark === "*" ? ".*" : literal(mark));
  const isLike = (form, text) => new RegExp(`^${translated(text)}$`).test(form);
  const bare = (text) => text.replace(/\/+$/, "");
  const forms = [url, pathOf(url)].flatMap((form) => [form, ...[/#/, /\?/, /[?#]/].map((mark) => form.split(mark)[0])]);
  return forms.some((form) => isLike(bare(form), bare(glob)) || isLike(form, glob));
}
