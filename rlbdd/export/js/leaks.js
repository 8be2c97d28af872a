// Values that a program let through to the page, such as NaN, but not prose that speaks of them.

function standsForAValue(token, before, after, caption) {
  const ends = Boolean(matchAt(rules.leaks.ENDS, after));
  const isOfAReference = (text) => fullMatch(rules.leaks.OF_A_REFERENCE, text);
  if (rules.leaks.GREETS.test(before) && ends) return true;
  if (token === "None") return /[$€£]$/.test(before) || /^( None|%)/.test(after); // an ordinary word
  const isShort = wordsOf(`${before} ${after}`).length <= rules.leaks.SHORT;
  if ([...rules.leaks.QUOTES].includes(before.at(-1)) && !isShort) return false;
  const isGlued = /([$€£¥#\d]\s?|[a-z]|(undefined|null|NaN)[ /:-])$/.test(before) || re`^(\s?[%€£]|[a-z]{1,2}\b|[ /:.-](undefined|null|NaN|None)\b)`.test(after);
  if (isGlued && (isShort || (!/(undefined|null|NaN)[ /]$/.test(before) && !after.startsWith("/")))) return true;
  if (!re`[^\W\d]`.test(before + after)) return !isOfAReference(caption.replace(/^[ :]+|[ :]+$/g, ""));
  if (rules.leaks.OF_PROGRAMMING.test(before + after)) return false;
  if (rules.leaks.STATES_A_FIGURE.test(before) && /^\s*($|[.!])/.test(after)) return true;
  if (before.endsWith("(") && after.startsWith(")") && isShort) return !/[\p{L}\p{N}]\($/u.test(before); // not a call
  if (matchAt(rules.leaks.COUNTS, after) && !/\b(the|an?)\s$/i.test(before)) return true;
  if (matchAt(rules.leaks.MENTIONED_BEFORE, after) && !/^\sof \d/.test(after)) return false;
  const label = re`([^\W\d]+):\s$`.exec(before);
  if (label) return ends && !isOfAReference(label[1]) && !rules.leaks.NOTHING.test(after.slice(0, 14));
  if (/[|·•–—]\s$/.test(before) || (!before && /^\s[|·•–—]/.test(after))) return ends;
  if (/\d of $/.test(before)) return true;
  if (rules.leaks.MENTIONED_AFTER.test(before) || rules.leaks.EXPLAINS.test(before + after)) return false;
  if (rules.leaks.LEADS_TO_A_VALUE.test(before)) return ends && wordsOf(before.split(/[.!?]\s/).at(-1)).length <= 2 * rules.leaks.SHORT;
  const isInACitation = /[,.(]\s?$/.test(before) && /^([,.)]|\s\(|$)/.test(after);
  return isInACitation ? distinct(findAll(rules.leaks.NOTHING, before + token + after)).length === 1 : isShort && Boolean(before) && ends;
}

// What has leaked, its text, and the text before it.
function leakIn(text, caption) {
  const all = [...Object.entries(rules.leaks.PATTERNS), ["a missing value", rules.leaks.NOTHING]].flatMap(([what, marks]) =>
    allMatches(marks, text).map(({ 0: token, index }) => ({ what, token, before: text.slice(0, index), after: text.slice(index + token.length) })));
  return all.find(({ what, token, before, after }) => {
    if (what === "a missing value") return standsForAValue(token, before, after, caption);
    const isQuoted = [...rules.leaks.QUOTES].includes(before.at(-1)) && /^[.,]?["'”’»`]/.test(after);
    const isInAWord = what === "garbled text" && /\p{L}$/u.test(before) && !/encod|garbled|mojibake|utf-?8|escap/i.test(text);
    return !isQuoted && (isInAWord || !(wordsOf(text).length > rules.leaks.SHORT && rules.leaks.EXPLAINS.test(text)));
  });
}

function* leakedValues(route) {
  const { clues, title, fields, subject, url } = route.at(-1).after;
  const typed = route.filter((each) => each.action.kind === "fill").map((each) => each.action.text);
  const isAGlossary = count(["undefined", "null", "NaN"], (word) => clues.passages.some((each) => !each.caption && each.text === word)) > 1;
  const inFields = fields.filter((each) => each.input_type !== "textarea").flatMap(({ name, value, options }) =>
    [value, ...options.slice(0, 30)].filter((text) => !text.includes("{") && text !== "None").map((text) => ({ own: text, text, caption: name })));
  for (const { own, text, caption } of [...clues.passages.filter((each) => !each.quoted), { own: title, text: title, caption: "the page's title" }, ...inFields]) {
    const { what, token, before } = leakIn(text, caption) ?? {};
    if (!token || !own.includes(token) || typed.some((each) => each.includes(token))) continue;
    if (text === token && (isAGlossary || subject.some((each) => each.toLowerCase().includes(token.toLowerCase()) && !leakIn(each, "")))) continue;
    const name = what !== "garbled text" ? token : /^[&\\]/.test(token) ? "escaped text" : "a wrong encoding";
    const label = caption || findAll(re`[^\W\d]+`, before).at(-1);
    const cause = what === "a template mark" ? token : what !== "garbled text" && label && `${token} after ${label}`;
    yield symptom("leaked_value", `${pathOf(url)} shows ${what}: ${quoted(text.slice(Math.max(before.length - 40, 0)))}`, cause, `${name} on ${placeOf(url)}`);
  }
}
