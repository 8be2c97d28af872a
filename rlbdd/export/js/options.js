// What a combobox or a picker offers, and which of it is meant.

// Real options if there are any, else the list items that appeared.
function suggestions(before, after) {
  const known = before.elements.filter((each) => !each.floating).map((each) => each.ref);
  const isAnItem = (each) => rules.suggestions.SUGGESTION_ROLES.includes(each.role) || !hasEqual(before.elements, each);
  return firstFilled(
    after.elements.filter((each) => each.role === "option"),
    () => after.elements.filter((each) => each.floating && each.name && !each.takesValue && !known.includes(each.ref) && isAnItem(each)),
  );
}

// Those called so, or else whose first line or element is. "Acme" is not "Acme, Inc.".
function fittingOptions(options, text, inPart = false) {
  const [usable, wanted] = [options.filter((each) => !each.disabled), plain(text)];
  if (!text) return usable.filter((each) => !matchAt(rules.suggestions.NO_OPTION, plain(each.name))).slice(0, 1);
  return firstFilled(...[
    (each) => plain(each.name) === wanted,
    (each) => [each.name, each.lead, ...each.row.slice(0, 1)].some((name) => isNamed([name], text)),
    (each) => inPart && each.name.split(rules.suggestions.DETAIL).map(plain).includes(wanted),
    (each) => inPart && stands(each.name, text),
  ].map((test) => () => usable.filter(test)));
}

// As "C-4", "12 kg" and "4 May" are. "Studio 54" and "7-Eleven" are names.
function isAnIdOrFigure(cell) {
  if (!/\d/.test(cell)) return false;
  if (rules.suggestions.MOMENT.test(cell) || dayOf(`${cell} 2000`) || dayOf(`1 ${cell}`)) return true;
  if (findAll(re`[^\W\d_]{3,}`, cell).some((each) => /^\p{Lu}\p{Ll}+$/u.test(each))) return false;
  return !(/^\p{L}/u.test(cell) && wordsOf(cell).some((each) => /^\p{L}+$/u.test(each) && !/^\p{Lu}{1,3}$/u.test(each)));
}

const nameInRow = (row) => row.find((each) => stems(each).length && !isAnIdOrFigure(each)) ?? "";
const saysChoose = (control) => matchAt(rules.suggestions.CHOOSES, plain(control.name));
const harmsIn = (text) => rules.guards.GROUPS.map((group) => group.test(spaced(text).replaceAll("-", " ")));
const isHarmless = ({ name, label, hint, test_id: id, address }) => !harmsIn([name, label, hint, id, address && pathOf(address)].join(" / ")).includes(true);

function nameOfRecord(control) {
  const isInARow = control.column || (control.row.length && !control.row.includes(control.name));
  return ((control.role === "option" || !(isInARow || saysChoose(control))) && control.name) || nameInRow(control.row) || control.name;
}

// Among what a picker shows: for each record of that name, the control that chooses it.
function recordsAmong(shown, text, inPart) {
  const usable = shown.filter((each) => !each.takesValue && !each.disabled);
  const options = usable.filter((each) => each.role === "option");
  if (options.length || !text) return fittingOptions(options, text, inPart);
  const named = fittingOptions(usable, text, inPart).filter((each) => !each.column);
  const controls = usable.filter((each) => isCalled([nameInRow(each.row)], text) || named.includes(each));
  // A row may also have buttons that do other things to its record.
  return firstFilled(...[
    (each) => each.toggles,
    (each) => /^(button|link)$/.test(each.role) && saysChoose(each),
    (each) => each.name && fittingOptions([{ ...each, row: [] }], text, true).length,
    (each) => each.role === "clickable",
    (each) => count(controls, (it) => areEqual(it.row, each.row)) === 1 && isHarmless(each),
  ].map((test) => controls.filter(test)));
}

const isAmong = (name, offered) => offered.some((each) => plain(nameOfRecord(each)) === plain(name));

// Whether a field's value tells of a record that is not the option's. An id may be this one in another form.
function isAnotherRecord(held, option, offered) {
  const own = [option.name, option.lead, ...option.row];
  if (own.map(plain).includes(plain(held))) return false;
  const isAName = fullMatch(rules.suggestions.NAME, held) && ![held.toLowerCase(), held.toUpperCase()].includes(held);
  const isAlike = (word) => stems(own.join(" ")).some((each) => each.length > 1 && (each.includes(word) || word.includes(each)));
  return isAmong(held, offered) || (isAName && !stems(held).some(isAlike));
}

// The button that makes a picker hand over what has been marked in it.
function confirming(shown, isNeeded) {
  const apart = shown.filter((each) => /^(button|clickable)$/.test(each.role) && !each.disabled && count(shown, (it) => it.name === each.name) === 1);
  const last = apart.at(-1);
  return apart.findLast((each) => matchAt(rules.suggestions.CONFIRMS, plain(each.name))) ?? (isNeeded && last && !last.column && isHarmless(last) && last);
}
