// Days, each kept as in "2031-03-05".

const DAY_MS = 86_400_000;
const isoOf = (date) => date.toISOString().slice(0, 10);
const daysAfter = (day, days) => isoOf(new Date(Math.min(Date.parse(day) + days * DAY_MS, Date.parse("9999-12-31"))));
const daysBetween = (first, last) => (Date.parse(last) - Date.parse(first)) / DAY_MS;
const today = () => isoOf(new Date(Date.now() - new Date().getTimezoneOffset() * 60_000));
const padded = (number, length = 2) => String(number).padStart(length, "0");
const nameOfDay = (day, options) => new Date(day).toLocaleString("en-US", { timeZone: "UTC", ...options });
const monthNames = remembering((month) => Array.from({ length: 12 }, (_, at) => nameOfDay(`2001-${padded(at + 1)}-01`, { month }).toLowerCase()));

function dayIn(text, form) {
  const pieces = { Y: "(?<year>\\d{4})", m: "(?<month>\\d\\d?)", d: "(?<day>\\d\\d?)", B: "(?<long>[a-z]+)", b: "(?<short>[a-z]+)" };
  const source = literal(form).replace(/%(.)/g, (_, letter) => pieces[letter]).replaceAll(" ", "\\s+");
  const { year, month, day, long, short } = new RegExp(`^${source}$`).exec(text)?.groups ?? {};
  if (!year) return null;
  const iso = `${year}-${padded(month ?? monthNames(long ? "long" : "short").indexOf(long ?? short) + 1)}-${padded(day)}`;
  return Number.isFinite(Date.parse(iso)) && isoOf(new Date(iso)) === iso ? iso : null;
}

// Null for 01/02/2030, which could be either.
function dayOf(text) {
  const bare = text.trim().replace(/(?<=\d)(st|nd|rd|th)\b|,/g, "").toLowerCase();
  const days = distinct(rules.words.DATE_FORMS.map((form) => dayIn(bare, form)).filter(Boolean));
  return days.length === 1 ? days[0] : null;
}

// One day, or the two of a range.
function daysOf(text) {
  const days = text.split(rules.days.BETWEEN).map(dayOf);
  return days.every(Boolean) && days.length <= 2 ? days : [];
}

const numbersOfDay = (day) => day.split("-").map(Number);

// Whether a field's content can be read as having these days. `names` are its calendar's for the months.
function showsDays(content, days, names) {
  if (daysOf(content).length) return isSubset(days, daysOf(content));
  const figures = replaceAll(rules.days.TIME, content).match(/\d+/g) ?? [];
  const numbers = figures.map(Number);
  const hasAll = (wanted) => wanted.every((it) => count(wanted, (each) => each === it) <= count(numbers, (each) => each === it));
  const words = findAll(re`[^\W\d]{3,}`, plain(content));
  const named = monthNames("long").flatMap((english, at) =>
    [english, ...(names[at] ?? [])].some((name) => words.some((word) => name.startsWith(word))) ? [at + 1] : []);
  const [years, months, ofMonth] = [0, 1, 2].map((at) => days.map((day) => numbersOfDay(day)[at]));
  const hasYears = years.every((year) => numbers.includes(year) || numbers.includes(year % 100));
  if ((!hasYears && figures.some((each) => each.length === 4)) || !hasAll(ofMonth)) return false;
  return named.length ? isSubset(months, named) : hasAll([...distinct(months), ...ofMonth]);
}

function strftime(day, form) {
  const [year, month, ofMonth] = day.split("-");
  const weekday = new Date(day).getUTCDay() || 7;
  const thursday = daysAfter(day, 4 - weekday);
  const ofYear = (it) => daysBetween(`${it.slice(0, 4)}-01-01`, it) + 1;
  const parts = {
    Y: year, y: year.slice(2), m: month, d: ofMonth, e: ofMonth.replace(/^0/, " "), j: padded(ofYear(day), 3), F: day,
    B: nameOfDay(day, { month: "long" }), b: nameOfDay(day, { month: "short" }),
    A: nameOfDay(day, { weekday: "long" }), a: nameOfDay(day, { weekday: "short" }),
    G: thursday.slice(0, 4), V: padded(Math.ceil(ofYear(thursday) / 7)), u: weekday, H: "00", M: "00", S: "00", "%": "%",
  };
  return form.replace(/%(-?)([a-zA-Z%])/g, (_, isBare, letter) => String(parts[letter]).replace(isBare ? /^0/ : "", ""));
}

// "earliest" and "latest" depend on the field's limits, so a mark stands for them until it is known.
const LATE_DAY = /\ue002(earliest|latest) (-?\d+) ([^}]*)\}/g;
const relativeDay = (anchor, days, form) =>
  anchor === "today" ? strftime(daysAfter(today(), days), form || "%F") : `\ue002${anchor} ${days} ${form}}`;
const hasLateDay = (text) => text.includes("\ue002");

function withLateDays(text, { minimum, maximum }) {
  const [first, last] = [minimum, maximum].map((limit) => dayIn(limit.slice(0, 10), "%Y-%m-%d") ?? dayIn(`${limit}-01`, "%Y-%m-%d") ?? today());
  const anchors = { earliest: first > today() ? first : today(), latest: last };
  return text.replace(LATE_DAY, (_, anchor, days, form) => strftime(daysAfter(anchors[anchor], Number(days)), form || "%F"));
}
