// Brings a named record of a long list onto the page: by its search, by scrolling, or by pages.

// A dialog's controls, if one is open.
const inFront = ({ elements }) => firstFilled(elements.filter((each) => !each.disabled && each.region === "dialog"), elements.filter((each) => !each.disabled));
const rowsOn = (page) => distinct(inFront(page).filter((each) => each.region !== "nav" && each.role !== "option").map((each) => each.row.join("\t"))).join("\n").trim();
const saysOnward = (control) => !(control.submits || control.takesValue || control.column) && fullMatch(rules.lists.TURNS, plain(control.name));

// The list's own before the site's. The "Filter name" of a form that saves is none.
function searchFields(page) {
  const saysSearch = (text) => rules.lists.SEARCH.test(spaced(text));
  const onlySearches = ({ form }) => page.elements.every((each) => !each.submits || each.form !== form || !each.name || saysSearch(each.name));
  const isCalledSo = (each) => /^(q|query|search)( |$)/.test(each.hint) || (onlySearches(each) && (saysSearch(each.name) || (!each.picks && saysSearch(each.hint))));
  const found = inFront(page).filter((each) => each.takesValue && !each.readonly && (each.input_type === "search" || (each.input_type === "text" && isCalledSo(each))));
  return found.sort((one, other) => (one.region === "nav") - (other.region === "nav") || one.picks - other.picks);
}

function pageTurner(page) {
  const controls = inFront(page).filter((each) => !each.takesValue && !each.column);
  const named = controls.filter((each) => saysOnward(each) && (each.href || rowsOn(page)));
  return controls.find((each) => each.turns) ?? leastBy(named, (each) => each.name === "»"); // which may lead to the last page
}

// 1 if the name comes after these rows, -1 if before, and 0 if their order does not tell.
function wayTo(name, rows) {
  const [{ compare }, shapeOf] = [new Intl.Collator("en", { numeric: true, sensitivity: "accent" }), (text) => text.match(/\d+|\D+/g)?.length];
  for (const at of rows.length >= rules.finding.ROWS_THAT_SHOW_AN_ORDER ? rows[0].keys() : []) {
    const column = rows.map((row) => row[at] ?? "");
    const order = compare(column.at(-1), column[0]);
    if (!order || !column.every((each, place) => shapeOf(each) === shapeOf(name) && (!place || compare(each, column[place - 1]) !== -order))) continue;
    return (compare(name, column.at(-1)) === order) - (compare(column[0], name) === order);
  }
  return 0;
}

class Finding {
  #isTyped = false; // the page may then repeat the name though it has no such record
  #moves = 0;
  #isOver = false;

  constructor(gestures, name) {
    Object.assign(this, { gestures, name, session: gestures.session });
  }

  get page() {
    return this.session.page;
  }

  async isFound() {
    const { page, name } = this;
    const mayEcho = this.#isTyped || page.dialog || searchFields(page).some((each) => each.value);
    const isItsControl = (each) => !each.takesValue && (isCalled(each.row, name) || (each.role !== "button" && plain(each.name) === plain(name)));
    return (!mayEcho && isNamed(linesOfPage(page).split("\n"), name)) || page.elements.some(isItsControl);
  }

  async find() {
    await this.session.waitFor(async (page) => !page.loading || this.isFound());
    if (!(await this.look())) throw new Fault(`the list has no ${quoted(this.name)}`);
  }

  async look() {
    this.#isOver = await this.isFound();
    for (let at = 0; at < rules.finding.SEARCH_FIELDS; at++) await this.#search(searchFields(this.page).filter((each) => each.region !== "nav")[at]);
    await this.#halve();
    await this.#leaf();
    await this.#search(searchFields(this.page).find((each) => each.region === "nav"));
    return this.#isOver;
  }

  // Once the record is found, no move is made.
  async #move(gesture) {
    if (this.#isOver) return;
    if (++this.#moves > rules.finding.MOST_MOVES) throw new Fault(`${quoted(this.name)} was not found in ${this.#moves - 1} moves: filter its list`);
    await gesture();
    const isDue = async (page) => page.loading || (this.#isTyped && this.session.script("busy", rules.finding.LATE_ROWS_MS));
    await this.session.waitFor(async (page) => (this.#isOver = await this.isFound()) || !(await isDue(page)), this.session.loadingTime);
  }

  // For the whole name, and then its longest word: many a search knows only one column.
  async #search(field) {
    if (!field) return;
    const start = this.page;
    this.#isTyped = true;
    for (const text of distinct([this.name, leastBy(wordsOf(this.name).reverse(), (each) => -each.length) ?? this.name])) {
      await this.#enter(field, text);
      if (rowsOn(this.page) !== rowsOn(start)) await this.#leaf();
    }
    await (this.page.url === start.url ? this.#enter(field, field.value) : this.#move(() => this.session.open(start.url)));
    this.#isTyped = false;
  }

  // With Enter, unless typing alone has changed the rows.
  async #enter({ name, hint }, text) {
    const rows = rowsOn(this.page);
    for (const action of [{ kind: "fill", text }, { kind: "hit", text: "Enter" }]) {
      const field = searchFields(this.page).find((each) => each.name === name && each.hint === hint);
      if (field && rowsOn(this.page) === rows) await this.#move(() => new Gestures(this.session, false).do(action, field));
    }
  }

  async #scrolling() {
    return (!this.#isOver && (await this.session.script("listScrolling"))) || {};
  }

  #scroll(share) {
    return this.#move(() => this.session.script("scrollList", share).then(() => this.session.read()));
  }

  // A sorted list that draws only the rows in view is searched as a dictionary is.
  async #halve() {
    for (let halvings = 0, [low, high] = [0, 1]; halvings < rules.finding.HALVINGS; halvings++) {
      const { rows = [], share, is_virtual: isVirtual } = await this.#scrolling();
      const way = wayTo(this.name, rows);
      if (!way || !isVirtual || share === Number(way > 0)) return;
      [low, high] = way > 0 ? [share, high] : [low, share];
      await this.#scroll((low + high) / 2);
    }
  }

  // From the top, and on for as long as that shows something new.
  async #leaf() {
    const [seen, start] = [new Set(), await this.#scrolling()];
    if (start.is_virtual && start.share) await this.#scroll(0);
    while (!seen.has(this.page.url + this.page.text)) {
      const [{ url, text }, { share, is_virtual: isVirtual }] = [this.page, await this.#scrolling()];
      seen.add(url + text);
      if (share < 1 && (isVirtual || !pageTurner(this.page))) await this.#scroll(null);
      const [turner, rows] = [this.page.text === text && pageTurner(this.page), rowsOn(this.page)];
      if (turner) await this.#move(() => this.gestures.click(turner));
      if (turner && rows && rowsOn(this.page) === rows) return; // it did something else
    }
  }
}

// Only among what has appeared with a picker, and until its record is offered.
class FindingInPicker extends Finding {
  constructor(picker, isOffered) {
    super(picker.gestures, picker.text);
    Object.assign(this, { picker, isFound: isOffered });
  }

  get page() {
    const shown = this.picker.appeared();
    const isItsBox = (each) => each.input_type === "text" && count(shown, (it) => it.input_type === "text") === 1;
    return { ...this.session.page, elements: shown.map((each) => (isItsBox(each) ? { ...each, input_type: "search" } : each)) };
  }
}
