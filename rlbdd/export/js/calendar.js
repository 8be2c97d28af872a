// Sets a day or a range of days in the calendar that a field has opened.

const monthOf = (day) => numbersOfDay(day)[0] * 12 + numbersOfDay(day)[1] - 1; // counted from the year 0
const firstOf = (month) => `${padded(Math.floor(month / 12), 4)}-${padded((month % 12) + 1)}-01`;

class Calendar {
  #turns = new Map(); // the months that each arrow has been seen to turn

  constructor(picker, sheet) {
    const { field, before, gestures } = picker;
    // The next field may be for the end of a range that starts in this one.
    const next = before.fields[before.fields.findIndex((each) => each.ref === field.ref) + 1];
    const partner = next && ["form", "role", "readonly"].every((key) => next[key] === field[key]) ? next : null;
    Object.assign(this, { picker, field, gestures, sheet, partner });
  }

  #refuse(why) {
    throw new Fault(`the calendar of ${quoted(this.field.name)} ${why}`);
  }

  get #months() {
    return this.sheet.months.map((each) => each.month);
  }

  get #cells() {
    const cellsOf = ({ month, days }) => days.map((cell, at) => [daysAfter(firstOf(month), at), handedOut(cell)]).filter(([day]) => monthOf(day) === month);
    return new Map(this.sheet.months.flatMap(cellsOf));
  }

  #distanceTo(month) {
    return leastBy(this.#months.map((each) => month - each), Math.abs);
  }

  async #isOpen() {
    const sheet = await this.picker.ask("calendar", true);
    this.sheet = sheet ?? this.sheet;
    return Boolean(sheet);
  }

  async #look() {
    if (!(await this.#isOpen())) this.#refuse("has closed too early");
  }

  // A day that `mayMove` goes to one that the calendar allows.
  async set([start, end], mayMove) {
    if (!start) this.#refuse('needs a day, as in "2031-04-10", or a range, as in "2031-04-10 to 2031-04-14"');
    if (mayMove) await this.#turnTo(monthOf(start));
    const days = [mayMove ? await this.#allowedDay(start) : start];
    await this.#click(days[0]);
    if (end) {
      if (!(await this.#isOpen())) await this.picker.open(this.partner ?? this.field);
      days.push(mayMove ? await this.#allowedDay(daysAfter(days[0], daysBetween(start, end))) : end);
      await this.#click(days[1]);
    }
    await this.#finish(days);
    if (!(await this.#holds(days))) this.#refuse(`has not taken ${days.join(" to ")}`);
  }

  async #click(day) {
    if (!(await this.#turnTo(monthOf(day)))) this.#refuse(`does not go as far as ${day}`);
    if (!this.#cells.has(day) || this.#cells.get(day).disabled) this.#refuse(`does not allow ${day}`);
    await this.gestures.click(this.#cells.get(day));
  }

  async #turnTo(month) {
    const tried = new Set();
    for (await this.#look(); this.#distanceTo(month); await this.#look()) {
      const here = this.#months.join();
      const isUntried = (way) => !tried.has(`${here} ${way}`);
      const used = (await this.#dial(month, isUntried)) || (await this.#pressArrow(this.#distanceTo(month), isUntried));
      if (!used) return false;
      tried.add(`${here} ${used}`);
    }
    return true;
  }

  // Uses a select or a box, where that saves clicks. Gives the one that was used.
  async #dial(month, isUntried) {
    const [year, shown] = [month, this.#months[0]].map((each) => Math.floor(each / 12));
    const way = year === shown ? "months" : "years";
    const dial = this.sheet.dials[way];
    if (!dial || !isUntried(way) || (Math.abs(this.#distanceTo(month)) === 1 && this.sheet.arrows.length)) return "";
    const key = way === "months" ? month % 12 : leastBy(Object.keys(dial.labels), (each) => Math.abs(each - year));
    if (key === undefined) await this.picker.type({ ...handedOut(dial), role: "textbox" }, String(year));
    else if (dial.labels[key]) await this.picker.session.script("turnDial", dial.ref, dial.labels[key]).then(() => this.picker.session.read());
    return way;
  }

  async #pressArrow(distance, isUntried) {
    const [earlier, { arrows }, turn] = [this.#months, this.sheet, (each) => this.#turns.get(each.key) ?? each.months];
    const usable = arrows.filter((each) => isUntried(each.key) && !each.is_off);
    // An arrow that turned the other way, as from right to left, puts the others in doubt.
    const doubtful = arrows.some((each) => turn(each) * each.months < 0) ? usable.filter((each) => !this.#turns.has(each.key)) : [];
    const arrow = leastBy(firstFilled(usable.filter((each) => turn(each) * distance > 0), doubtful), (each) => Math.abs(distance - turn(each)));
    if (!arrow) return "";
    await this.gestures.click(handedOut(arrow));
    await this.#look();
    this.#turns.set(arrow.key, this.#months[0] - earlier[0] || this.#months.at(-1) - earlier.at(-1));
    return arrow.key;
  }

  // The first from then on, or else the last before, as in a calendar for birthdays.
  async #allowedDay(earliest) {
    let latest;
    for (let months = 0; months < rules.calendars.MONTHS_SEARCHED; months++) {
      await this.#look();
      const free = [...this.#cells].filter(([, cell]) => !cell.disabled).map(([day]) => day);
      if (free.at(-1) >= earliest) return free.find((each) => each >= earliest);
      if (latest && !free.length) break;
      latest = free.at(-1);
      const isLongAgo = latest && this.#distanceTo(monthOf(earliest)) > rules.calendars.MONTHS_SEARCHED;
      if (isLongAgo || !(await this.#turnTo(this.#months.at(-1) + 1))) break;
    }
    return latest ?? this.#refuse("allows no day");
  }

  async #finish(days) {
    if (!(await this.#isOpen())) return;
    const isHeld = await this.#holds(days);
    if (isHeld && days.length === 1 && this.partner && this.picker.held(this.partner) === "") return; // it awaits a range's end
    const button = confirming(this.sheet.buttons.map(handedOut), !isHeld);
    if (button) await this.gestures.click(button);
    await this.picker.close(() => this.#isOpen());
  }

  async #holds(days) {
    const [content, { names }] = [this.picker.held() ?? (await this.picker.ask("held")), this.sheet];
    if (content === null) return !(await this.#isOpen()); // it is covered, or was a cell's editor
    const isInWords = days.length === 1 && Math.abs(daysBetween(today(), days[0])) <= 7 && content !== this.field.value && /^\p{L}+$/u.test(content);
    const end = this.partner && days[1] && this.picker.held(this.partner);
    return isInWords || showsDays(content, days, names) || (end && showsDays(content, days.slice(0, 1), names) && showsDays(end, days.slice(1), names));
  }
}
