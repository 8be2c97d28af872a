// From a control as a person would point it out, { by, text, row, section, nth }, to that control.
// `kind` is what is to be done to it. It never guesses.

const KINDS_BY_ROLE = { link: "follow", button: "press" };
const clickKindOf = (it) => (it.toggles ? (it.checked ? "uncheck" : "check") : (KINDS_BY_ROLE[it.role] ?? "click"));

// Of a control as a test names it.
function targetOf({ role, unnamed = role, nextTo = "", row, section, position: nth, ...handles }) {
  const bys = { name: "name", label: "name", icon: "icon", testId: "test_id", href: "href", after: "after", ref: "ref" };
  const handle = Object.keys(bys).find((each) => each in handles);
  return { by: bys[handle] ?? unnamed, text: String(handles[handle] ?? nextTo), row, section, nth };
}

function suits(element, kind) {
  if (/^(fill|choose|hit)$/.test(kind)) return element.takesValue && element.role !== "file";
  if (/^(un)?check$/.test(kind)) return element.toggles;
  const role = { attach: "file", follow: "link", press: "button" }[kind];
  return role ? element.role === role : element.role !== "file";
}

const withoutCounter = (name) => name.replace(rules.locate.COUNTER, "");
const nameKey = (name) => plain(withoutCounter(name) || name);

// Whether a number in brackets may be part of its name, as in a second "Acme (2)".
function namesARecord(element, page) {
  const { href, region, role } = element;
  if (element.column || placeOf(href).endsWith("*") || rules.locate.ID.test(href)) return true;
  const [first = "", ...rest] = wordsOf(withoutCounter(element.name));
  const isAFellow = (each) => each.role === role && each !== element && each.name.startsWith(`${first} `);
  if ((!rest.length || /^\p{Lu}/u.test(rest.at(-1))) && region !== "nav" && page.elements.some(isAFellow)) return true;
  if (!element.row.length || region === "nav" || /^(tab|menuitem)$/.test(role)) return false;
  if (href && /^\/[^/?\d]*$/.test(placeOf(href)) && !href.includes("?")) return false; // a part of the site
  const names = page.elements.filter((each) => each.row.length && each.role === role).map((each) => each.name);
  const counted = distinct(names.filter((each) => rules.locate.COUNTER.test(each)).map(nameKey));
  return counted.length < 2 || !isSubset(names.map(nameKey), counted);
}

function nounOf(element) {
  return element.takesValue ? "field" : (rules.actions.NOUNS.find((each) => each.split(" ")[0] === element.role) ?? "control");
}

function calledSo(page, suited, kind, { by, text, row }, asShown, loosely) {
  const wanted = plain(text);
  const isCalledBy = (part) => (each) => {
    const name = (asShown && each.shown?.length ? each.shown : [each.name, each.lead])[part];
    if (part && !name) return false;
    return plain(name) === wanted || (nameKey(name) === wanted && (loosely || row || !namesARecord(each, page)));
  };
  const among = by === "icon" ? suited.filter((each) => each.shown?.length && !asShown) : suited;
  const found = firstFilled(among.filter(isCalledBy(0)), () => among.filter(isCalledBy(1)));
  if (/^(drag|right-click)$/.test(kind)) return firstFilled(found.filter((each) => each.drags || each.receives || each.has_menu), found);
  // A click is for what is neither link, button nor field, but it takes those too.
  const others = kind === "click" ? found.filter((each) => clickKindOf(each) === kind && !each.takesValue) : [];
  return firstFilled(others.filter((each) => each.role !== "hoverable" || !each.receives), others, found);
}

function byHandle(page, kind, target, asShown, loosely) {
  const suited = page.elements.filter((each) => suits(each, kind) && !(asShown && each.implied));
  const [{ by, text }, wanted] = [target, nameKey(target.text)];
  if (by === "name" || by === "icon") return calledSo(page, suited, kind, target, asShown, loosely);
  if (by === "ref") return suited.filter((each) => String(each.ref) === text || String(each.button) === text);
  if (by === "test_id") return suited.filter((each) => each.test_id === text);
  if (by === "href") {
    const path = new RegExp(`^${text.split("********").map(literal).join("[^&#;]+")}$`); // a hidden token is any
    return suited.filter((each) => each.address && path.test(pathOf(each.address)));
  }
  if (by === "after") {
    const labelBefore = (it) => page.elements.slice(0, page.elements.indexOf(it)).findLast((each) => each.label && !each.implied)?.label ?? "";
    return suited.filter((each) => !each.label && !each.implied && nameKey(labelBefore(each)) === wanted);
  }
  const mayHaveAName = !asShown && !/^(button|link|control)$/.test(by);
  return page.elements.filter((each) =>
    nounOf(each) === by && suits(each, kind) && (mayHaveAName || !each.name) && (!wanted || nameKey(each.beside || each.name) === wanted));
}

function inTheRow(page, found, text) {
  const wanted = plain(text);
  // There the text is an unchosen option, or a button among the row's actions.
  const offers = page.elements.filter((each) =>
    each.row.length > 1 && plain(each.label) === wanted && plain(each.row[0]) !== wanted &&
    ((each.role === "radio" && !each.checked) || (each.role === "button" && found.some((it) => it.column === each.column))));
  const own = found.filter((each) => !offers.some((it) => areEqual(it.row, each.row)));
  return firstFilled(own.filter((each) => each.row.map(plain).includes(wanted)), () => own.filter((each) => isCalled(each.row, text)));
}

function fittingControls(page, kind, target, asShown, loosely = false) {
  const { row, section } = target;
  let found = byHandle(page, kind, target, asShown, loosely);
  if (row) found = loosely ? found.filter((each) => mentions(each.row.join(" "), row)) : inTheRow(page, found, row);
  return found.filter((each) => !section || plain(each.section) === plain(section));
}

// Every control that fits, before `nth` is applied. Failing that, a field's part or a cell.
function matches(page, kind, target) {
  const least = target.nth || 1;
  const among = (elements) => {
    const shown = fittingControls({ elements }, kind, target, true);
    return shown.length >= least ? shown : distinct([...shown, ...fittingControls({ elements }, kind, target, false)]);
  };
  const whole = among(page.elements);
  const found = whole.length < least ? firstFilled(among(page.unjoined), whole) : whole;
  return !found.length && target.row && /^(fill|choose|double-click)$/.test(kind) ? among(page.cells) : found;
}

// Also those of a record with a longer name: for saying so, and never for choosing one.
const mightMatch = (page, kind, target) =>
  firstFilled(matches(page, kind, target), ...[true, false].map((asShown) => () => fittingControls(page, kind, target, asShown, true)));

// None, the one that is meant, or the several that it could be. Links to one address are one.
function meant(page, kind, target) {
  const all = matches(page, kind, target);
  if (target.nth) return all.slice(target.nth - 1, target.nth);
  const found = firstFilled(all.filter((each) => !each.behind), all);
  const areOne = (key) => distinct(found.map(key)).length === 1;
  return areOne((each) => each.href || each.ref) || areOne((each) => each.anchor || each.ref) ? found.slice(0, 1) : found;
}

function nearest(text, candidates) {
  const pairs = plain(text).match(/..?/g) ?? [];
  const likeness = (each) => count(pairs, (pair) => plain(each).includes(pair)) / (each.length + text.length);
  const best = distinct(candidates).filter(Boolean).sort((one, other) => likeness(other) - likeness(one)).slice(0, 3);
  return best.length ? `; nearest: ${quoted(...best)}` : "";
}

function findControl(page, kind, target) {
  const [found, { by, text, row, section }] = [meant(page, kind, target), target];
  if (found.length === 1) return found[0];
  const said = (text ? quoted(text) : `the ${by}`) + (row ? ` in the row ${quoted(row)}` : "") + (section ? ` in ${quoted(section)}` : "");
  if (found.length) throw new Fault(`${said} fits ${found.length} controls`);
  const suited = page.elements.filter((each) => suits(each, kind));
  const namesakes = row ? mightMatch(page, kind, { by, text }).flatMap((each) => each.row) : [];
  throw new Fault(`${said} is not there${namesakes.length ? nearest(row, namesakes) : nearest(text, suited.map((each) => each.name))}`);
}
