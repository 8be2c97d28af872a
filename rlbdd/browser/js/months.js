// Which month or day a text names, in any language that the browser knows.

const monthNames = new Map(); // by locale
const localesMet = new Set();
let everyLocale;

// For each month: long and short, standing alone and as in a date.
function namesOfMonths(locale) {
  if (!monthNames.has(locale)) {
    const shapes = ["long", "short"].flatMap((month) => [{ month }, { month, day: "numeric" }]);
    const formats = shapes.map((shape) => new Intl.DateTimeFormat(locale, { ...shape, calendar: "gregory" }));
    const nameIn = (format, date) =>
      format.resolvedOptions().day ? format.formatToParts(date).find((part) => part.type === "month").value : format.format(date);
    const namesOf = (_, month) =>
      formats.map((format) => nameIn(format, new Date(2001, month, 15)).toLowerCase().replace(/\.$/, "")).filter((name) => /\p{L}/u.test(name));
    monthNames.set(locale, Array.from({ length: 12 }, namesOf));
  }
  return monthNames.get(locale);
}

// The page's own first. Many a page declares none, or English, whatever it is written in.
function* localesFor(element) {
  const declared = element.closest("[lang]")?.lang.match(/^[a-z]{2,3}\b/i)?.[0];
  yield* Intl.DateTimeFormat.supportedLocalesOf([declared ?? "en", "en", ...localesMet, ...navigator.languages]);
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  yield* (everyLocale ??= Intl.DateTimeFormat.supportedLocalesOf(letters.flatMap((a) => letters.map((b) => a + b))));
}

const YEAR = "(?<!\\d)(?<year>(?:19|2[01])\\d\\d)(?!\\d)";
const monthPatterns = new Map(); // by locale

// "April 2031", "April 20, 2031", "abril de 2031", "2031. április" and "2031年4月".
function patternsOfMonths(locale) {
  if (!monthPatterns.has(locale)) {
    const names = [...new Set(namesOfMonths(locale).flat())].map((name) => name.replace(/[^\p{L}\p{M}\d ]/gu, "."));
    const name = `(?<![\\p{Ll}\\d])(?<name>${names.join("|")})(?!\\p{Ll})`;
    const sources = [`${name}[^\\p{L}]{0,6}(?:\\p{L}{2,3}[^\\p{L}\\d]{1,2})??${YEAR}`, `${YEAR}[^\\p{L}\\d]*(?:\\p{Lo}\\s*)??${name}`];
    monthPatterns.set(locale, sources.map((source) => new RegExp(source, "u")));
  }
  return monthPatterns.get(locale);
}

// From 0, or else -1. A widget may cut a name shorter than the language does.
function monthCalled(label, locale) {
  const name = label.toLowerCase().replace(/\.$/, "");
  const having = (fits) => namesOfMonths(locale).findIndex((names) => names.some(fits));
  const exact = having((each) => each === name);
  return exact < 0 && name.length > 2 ? having((each) => each.startsWith(name)) : exact;
}

// Whether the text is "Tomorrow", "in 3 days" or "Friday" for that day, which must be within a week.
function callsDay(text, iso, element) {
  const day = new Date(`${iso}T12:00`);
  const ahead = Math.round((day - new Date().setHours(12, 0, 0, 0)) / 86_400_000);
  const namesIn = (locale) => [
    new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(ahead, "day"),
    ...["long", "short"].map((weekday) => day.toLocaleDateString(locale, { weekday })),
  ];
  const bare = (name) => name.toLowerCase().replace(/\.$/, "").replace("’", "'");
  return Math.abs(ahead) <= 7 && [...localesFor(element)].some((locale) => namesIn(locale).map(bare).includes(bare(text)));
}

const namesMet = () => namesOfMonths("en").map((_, month) => [...localesMet].flatMap((locale) => namesOfMonths(locale)[month]));

// The month of the text's first year, counted from the year 0. Null if it names none.
function monthIn(text, element) {
  const first = new RegExp(YEAR).exec(text);
  if (!first) return null;
  const sides = [text.slice(0, first.index + 4), text.slice(first.index, first.index + 24)].map((side) => side.toLowerCase());
  const figures = new RegExp(`(?<![\\d/.-])(?<month>\\d\\d?)[-/.]${YEAR}`).exec(sides[0]) ?? new RegExp(`^${YEAR}[-/.](?<month>\\d\\d?)(?!\\d)`).exec(sides[1]);
  if (figures) return first[0] * 12 + (figures.groups.month - 1);
  for (const [at, side] of sides.entries()) {
    for (const locale of /\p{L}/u.test(side) ? localesFor(element) : []) {
      const { name } = patternsOfMonths(locale)[at].exec(side)?.groups ?? {};
      if (name && localesMet.add(locale)) return first[0] * 12 + monthCalled(name, locale);
    }
  }
  return null;
}
