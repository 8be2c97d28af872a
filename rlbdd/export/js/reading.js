// A page as the page script has read it, with its defaults filled in and its icons named.

const ELEMENT = {
  name: "", lead: "", hint: "", href: "", anchor: "", test_id: "", row: [], column: "", section: "", region: "", form: 0,
  input_type: "", widget: "", autocomplete: "", value: "", error: "", options: [], minimum: "", maximum: "", pattern: "", beside: "",
};

const iconWords = (name) => findAll(rules.icons.WORD, name).map((each) => each.toLowerCase()).filter((each) => !fullMatch(rules.icons.STYLE, each));
const iconMeaning = (words) => (Object.hasOwn(rules.icons.MEANINGS, words) ? rules.icons.MEANINGS[words] : "");

function meaningOfWords(words) {
  const lengths = words.map((_, at) => words.length - at);
  const runs = lengths.flatMap((length) => words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" ")));
  const sign = runs.find((run) => /^(Add|Edit)$/.test(iconMeaning(run)));
  if (sign) return [iconMeaning(sign), ...words.filter((each) => ![...sign.split(" "), ...rules.icons.FRAMES].includes(each))].join(" ");
  const drawn = `${words.filter((each) => !/^(circle|square)$/.test(each)).join(" ")} `;
  return runs.filter((run) => drawn.startsWith(`${run} `)).map(iconMeaning).find(Boolean);
}

function meaningOfIcons(icons) {
  let own = "";
  for (const icon of icons) {
    const name = icon.replace(/^\?(?=.)/, "");
    let known;
    if (name !== icon && !matchAt(rules.icons.SETS, name.replaceAll(":", " "))) {
      known = [0, 1].map((start) => iconWords(name).slice(start).join(" ")).filter((each) => each.length > 1).map(iconMeaning).find(Boolean);
    } else if (/[A-Za-z]/.test(name)) {
      const words = iconWords(replaceAll(rules.icons.SETS, name));
      [known, own] = [meaningOfWords(words), own || capitalized(words.join(" "))];
    } else if (name === "..." || !/^[ -~]{2,}$/.test(name)) {
      const [symbol] = name === "..." ? "…" : name;
      known = SYMBOL_NAMES[symbol] ?? (/(?!\p{RI})\p{So}/u.test(symbol) && symbol);
    }
    if (known) return known;
  }
  return own;
}

function elementFrom({ icons = [], ...read }) {
  const element = { ...ELEMENT, ...read };
  let meaning = meaningOfIcons(icons);
  if (meaning) {
    if ((element.folded || element.unfolded || element.column) && /^(Next|Previous)$/.test(meaning)) meaning = "More";
    const counter = /\d.*/.exec(element.name);
    element.shown ??= [element.name, element.lead];
    Object.assign(element, { lead: "", name: counter ? `${meaning} (${counter[0]})` : meaning });
  }
  return Object.assign(element, {
    label: element.shown?.[0] ?? element.name,
    address: element.href || element.anchor,
    takesValue: rules.page.ENTRY_ROLES.includes(element.role),
    toggles: rules.page.TOGGLE_ROLES.includes(element.role),
    picks: Boolean(element.opens) || /^(combobox|select)$/.test(element.role),
  });
}

function pageFrom(read) {
  const all = read.elements.map(elementFrom);
  const elements = all.filter((each) => !/^(part|cell)$/.test(each.widget));
  const gridCells = all.filter((each) => each.widget === "cell");
  const asACell = (each) =>
    elementFrom({ ...each, role: "textbox", widget: "cell", name: each.column, lead: "", value: each.name === each.column ? "" : each.name });
  const isACell = (each) => each.role === "clickable" && each.row.length && each.column && !gridCells.some((it) => it.name === each.column);
  return {
    ...read,
    elements,
    gridCells,
    cells: [...gridCells, ...elements.filter(isACell).map(asACell)],
    fields: elements.filter((each) => each.takesValue),
    // If a field has parts: the elements, with the parts in its place.
    unjoined: all.some((each) => each.widget === "part") ? all.filter((each) => /^(|part)$/.test(each.widget)) : [],
  };
}

const BLANK_PAGE = pageFrom({
  url: "about:blank", title: "", subject: [], text: "", elements: [], notices: [], dialog: "", clues: { layers: [], passages: [], spinners: [], columns: [] },
});
const noticesOf = (page) => page.notices.map((each) => each.text);
const linesOfPage = (page) => [page.clues.lines || page.text, ...noticesOf(page)].join("\n");
const plainTextOf = (page) => plain([page.text, ...noticesOf(page)].join(" "));
const shows = (page, text) => plainTextOf(page).includes(plain(text));
const hasLoaded = (page) => !/^(chrome-error:|about:neterror|about:certerror)/.test(page.url);
const isAnError = (notice) => notice.error || rules.endpoints.ERROR_WORDS.test(notice.text);
const errorsOn = (page) => [...page.notices.filter(isAnError).map((each) => each.text), ...page.elements.map((each) => each.error).filter(Boolean)];
