// Chooses from a select, a combobox, a calendar or a dialog.

const handedOut = ({ ref, name = "a part of the picker", is_off: disabled }) => elementFrom({ ref, role: "clickable", name, disabled });

function notOffered(field, text, names, found) {
  const why = found ? `offers ${found} like ${quoted(text)}: say which` : `does not offer ${quoted(text)}${nearest(text, names)}`;
  return new Fault(`${quoted(field.name)} ${why}`);
}

// To choose no text is to choose the first option.
async function selectOption(gestures, field, { kind, target, text, nth = 0 }) {
  const [{ session }, before] = [gestures, gestures.session.page];
  if (kind === "choose" && !text) [text, nth] = [field.options[0] ?? "", 1];
  let found = 0;
  await session.waitFor(async (page) => {
    const [now, another] = target ? meant(page, kind, target) : [];
    if (now && !another) field = now;
    const label = field.options.includes(text) ? text : (field.options.find((each) => plain(each) === plain(text)) ?? text);
    found = (await session.script("selectOption", field.ref, label, nth)) ?? 1; // no answer: the choice has led away
    return found >= (nth || 1);
  });
  if (nth ? found < nth : found !== 1) throw notOffered(field, text, field.options, found);
  await session.read();
  const content = await gestures.content(field);
  // A menu such as "Add a product" does its work, and goes back to its prompt.
  if (!content || plain(content.held) === plain(text) || (content.is_blank && session.page.text !== before.text)) return;
  throw new Fault(`${quoted(field.name)} holds ${quoted(content.held)}, and not ${quoted(text)}`);
}

// What a field offers its choices in.
class Picker {
  constructor(gestures, field, text) {
    Object.assign(this, { gestures, field, text, session: gestures.session });
  }

  noteOpening() {
    this.before = this.session.page;
    return this.session.script("noteOpening", this.field.ref, this.text);
  }

  ask(...question) {
    return this.session.script("askPicker", ...question);
  }

  type(box, text) {
    return new Filling(this.gestures, box).type(text);
  }

  appeared() {
    const known = new Set(this.before.elements.map((each) => each.ref));
    return this.session.page.elements.filter((each) => !known.has(each.ref));
  }

  // By a click on the field, or else on the button beside it.
  async open(field) {
    const button = this.before.elements.find((each) => each.ref === field.button) ?? field;
    await this.gestures.click(button);
    const [{ text }, lookup] = [this.session.page, await this.ask("lookup")];
    if (this.appeared().length) return;
    if (text.length < this.before.text.length) {
      await this.noteOpening(); // it was open, and that click closed it
      await this.gestures.click(button);
    } else if (text === this.before.text && lookup) await this.gestures.click(handedOut(lookup));
  }

  offered() {
    const [{ field }, listed, fresh] = [this, suggestions(this.before, this.session.page), this.appeared()];
    if (listed.some((each) => each.role === "option" && fresh.includes(each))) return listed.filter((each) => fresh.includes(each) || !field.readonly);
    // A list that hangs in a table's cell is not of the record in that row.
    const hangsThere = (each) => each.floating && field.column && each.column === field.column;
    return firstFilled(field.readonly ? fresh : [], listed, fresh).map((each) => (hangsThere(each) ? { ...each, column: "", row: [] } : each));
  }

  // The only place where the text has come to stand, if that is no control.
  async bareText() {
    const [found, another] = (this.field.readonly && (await this.ask("texts"))) || [];
    const isAControl = () => this.appeared().some((each) => [each.name, ...each.row].some((it) => mentions(it, this.text)));
    return found && !another && !isAControl() ? handedOut(found) : null;
  }

  // Null if the field is covered or has gone.
  held(field = this.field) {
    const { fields } = this.session.page;
    const isAlike = (each) => ["name", "section", "region"].every((key) => each[key] === field[key]);
    const [same, another] = firstFilled(fields.filter((each) => each.ref === field.ref), fields.filter(isAlike));
    return same && !another ? same.value : null;
  }

  // If it covers a control. Escape might also close a dialog that the field is in.
  async close(isOpen) {
    const { session, gestures } = this;
    const isInTheWay = async () => !isSubset(this.before.elements.map((each) => each.ref), session.page.elements.map((each) => each.ref)) && isOpen();
    if ((await isInTheWay()) && (this.field.region !== "dialog" || this.held() === null)) await gestures.hit("Escape").then(() => session.read());
    const outside = (await isInTheWay()) && (await this.ask("outside"));
    if (outside) await gestures.click(handedOut(outside));
    if (await isInTheWay()) await gestures.leaveField();
  }

  // A list may be stale, or say "Searching…", until a long debounce and its request end.
  async awaitOptions(isOffered) {
    const [{ session }, first] = [this, this.session.page];
    let wasBusy = false;
    await session.waitFor(async (page) => {
      if (await isOffered()) return true;
      const isBusy = await session.script("busy", rules.choosing.LONGEST_DEBOUNCE_MS, areEqual(page.elements, first.elements));
      if (wasBusy && !isBusy) await session.read();
      return !(wasBusy = isBusy);
    }, session.loadingTime);
  }

  // A list's own box is only typed into: Enter would take whichever option is first.
  async lookFurther(isOffered) {
    const [{ field, session }, shown] = [this, this.appeared()];
    const box = [...shown, ...session.page.fields.filter((each) => each.ref === field.ref)].find((each) => /^(text|search)$/.test(each.input_type) && !each.readonly);
    const isADialog = this.held() === null || (field.region !== "dialog" && shown.some((each) => each.region === "dialog"));
    if (box && (!isADialog || shown.some((each) => /^(option|combobox)$/.test(each.role) && !each.readonly))) {
      await this.type(box, this.text);
      await this.awaitOptions(isOffered);
    } else if (shown.length) await new FindingInPicker(this, isOffered).look();
  }

  async take(option) {
    const [{ field, before, session }, shown] = [this, this.appeared()];
    if (!option.checked) await this.gestures.click(option);
    // Typing narrows a list, and so uncovers controls that are no part of it.
    const stillOpen = () => this.appeared().filter((each) => shown.some((it) => it.name === each.name) && (field.readonly || each.role === "option" || areEqual(each, option)));
    const isDue = [null, field.value].includes(this.held()) || option.region === "dialog";
    const button = isDue && field.readonly && confirming(stillOpen(), option.toggles);
    if (button) await this.gestures.click(button);
    const isMarked = session.page.elements.some((each) => each.checked && each.ref === option.ref);
    if (field.readonly || field.options.length) await this.close(() => stillOpen().length);
    const [held, after, name] = [this.held(), session.page, this.text || nameOfRecord(option)];
    // The choice may show as a tag beside the field, or a menu may have done its work.
    const isUnseen = (...known) => timesIn(plainTextOf(after), plain(name)) <= timesIn(plain([plainTextOf(before), ...known].join(" ")), plain(name));
    const listed = stillOpen().map((each) => each.name);
    const isIdle = after.text === before.text || (listed.length && isAmong(held ?? "", shown));
    const isAnother = held && !isMarked && isAnotherRecord(held, option, shown) && isUnseen(held, ...listed) && (held !== field.value || isIdle);
    const isAsItWas = ["url", "text", "fields"].every((key) => areEqual(after[key], before[key]));
    const isUnchanged = held === field.value && !mentions(held, name) && ((field.opens && isUnseen()) || (isAsItWas && !held && !shows(after, name)));
    if (isAnother || isUnchanged) throw new Fault(`${quoted(field.name)} holds ${quoted(held)}, though ${quoted(name)} was chosen`);
  }
}

async function choose(gestures, field, { text, nth, inPart, mayMove }) {
  const [{ session }, picker, isTyped] = [gestures, new Picker(gestures, field, text), Boolean(text) && !field.readonly];
  await picker.noteOpening();
  if (isTyped) await picker.type(field, text);
  else if (!session.page.elements.some((each) => each.role === "option" && field.options.includes(each.name))) {
    await picker.open(field);
    const sheet = await picker.ask("calendar", !picker.appeared().length);
    if (sheet) return new Calendar(picker, sheet).set(daysOf(text), mayMove);
  }
  const found = () => recordsAmong(picker.offered(), text, inPart);
  const theOne = () => (nth ? found()[nth - 1] : found().length === 1 && found()[0]);
  const isThere = async () => text && (found().length || picker.bareText());
  await picker.awaitOptions(isThere);
  if (text && !isTyped && !(await isThere())) await picker.lookFurther(isThere);
  const option = theOne() || (await picker.bareText()) || ((await session.waitFor(theOne)) && theOne());
  if (!option) throw notOffered(field, text, picker.offered().filter((each) => !each.takesValue).map(nameOfRecord), found().length);
  return picker.take(option);
}
