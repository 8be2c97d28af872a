// Puts a text into a field, and sees that the field has taken it.

const isFigures = (text) => text.length <= rules.typed_values.MOST_KEYS && findAll(re`\d`, text).length > findAll(re`[^\W\d_]`, text).length;
const exactly = (amount) => amount && amount.readings[0] === amount.readings[1];
// What a mask keeps at its start when it is emptied, as "INV-" in "INV-____".
const prefixOfMask = (blank) => (rules.typed_values.DATE_FORMAT.test(blank) ? "" : blank.split(/[_#•]/)[0].replace(/^[ (]+|[ (]+$/g, ""));

// For a field like a till, whose digits enter from the right: "45" as "45.00".
function inTheFormatOf(content, text) {
  const [, mark] = /([.,])\d\d\D*$/.exec(content) ?? [];
  return mark && exactly(amountOf(text)) && !longDigitsOf(amountOf(text)) ? amountOf(text).readings[0].toFixed(2).replace(".", mark) : "";
}

// The keys that a person would try for the text in a mask, which has `shown` it otherwise.
function spellings(text, shown, blank, caption) {
  const [form] = (dayOf(text) && rules.typed_values.DATE_FORMAT.exec(`${blank} ${caption}`)) || [];
  const whole = form ? strftime(dayOf(text), form.toLowerCase().replace("yyyy", "%Y").replace(/([dmy])\1/g, "%$1")) : text;
  const own = whole.slice(whole.startsWith(prefixOfMask(blank)) ? prefixOfMask(blank).length : 0).trim();
  const bare = exactly(amountOf(own)) && !own.includes(" ") ? [own.replaceAll(",", ""), own.replaceAll(",", "").replaceAll(".", ",")]
    : [/\d/.test(own) && replaceAll(rules.typed_values.MARKUP, own)];
  return distinct([whole, own, ...bare, inTheFormatOf(shown, whole)].filter(Boolean));
}

// What goes into each box of a code, or each segment of a date or time; null if the text does not fit.
function piecesFor(parts, text) {
  if (!text) return parts.map(() => "");
  if (parts[0].size) {
    const length = sum(parts.map((each) => each.size));
    const marks = [...(text.length === length && !text.includes(" ") ? text : replaceAll(rules.typed_values.MARKUP, text))];
    return marks.length <= length ? parts.map(({ size }) => marks.splice(0, size).join("")) : null;
  }
  const [units, pieces] = [parts.map((each) => each.unit), {}];
  const [time = "", hours, minute, second = "00", half] = rules.parts.TIME.exec(text) ?? [];
  if (time) {
    const hour = half ? (hours % 12) + 12 * /p/i.test(half) : Number(hours);
    Object.assign(pieces, { minute, second, period: hour >= 12 ? "P" : "A", hour: padded(units.includes("period") ? ((hour + 11) % 12) + 1 : hour) });
  }
  const rest = text.replace(time, "").replace(/^[ ,]+|[ ,]+$/g, "");
  const numbers = (dayOf(rest) ?? rest).match(/\d+/g) ?? [];
  const [among, within] = numbers[0]?.length === 4 ? [rules.parts.DATE_UNITS, units] : [units, rules.parts.DATE_UNITS];
  const order = among.filter((each) => dayOf(rest) || within.includes(each));
  if (numbers.length && order.length !== numbers.length) return null;
  numbers.forEach((each, at) => (pieces[order[at]] = padded(each)));
  return isSubset(units, Object.keys(pieces)) ? units.map((each) => pieces[each]) : null;
}

function holdsPiece({ size, held, number }, piece) {
  const bare = replaceAll(rules.typed_values.MARKUP, held).toLowerCase();
  if (size) return held.toLowerCase() === piece.toLowerCase();
  if (!piece) return !/^\d+$/.test(bare);
  return /^\d+$/.test(piece) ? [parseInt(bare, 10), number].includes(Number(piece)) : bare.startsWith(piece.toLowerCase());
}

class Filling {
  #wasHeld = true; // before the field was left
  #prefix = ""; // that the field's mask puts before any text

  constructor(gestures, field) {
    Object.assign(this, { gestures, field, session: gestures.session, before: gestures.session.page });
  }

  #script(name, ...given) {
    return this.session.script(name, this.field.ref, ...given);
  }

  #refuse(why) {
    throw new Fault(`${quoted(this.field.name)} ${why}`);
  }

  async fill(text) {
    const { field, session } = this;
    if (field.input_type === "slider") return this.#slide(text);
    if (rules.filling.SET_DIRECTLY.includes(field.input_type) && !field.widget) {
      if (field.input_type === "date") text = dayOf(text) ?? text;
      if (!(await this.#script("setValue", text))) this.#refuse(`does not take ${quoted(text)}`);
      await session.read();
    } else {
      if (field.readonly) this.#refuse("is read-only");
      await this.enter(text);
      if (!(await this.#suggests())) await this.gestures.leaveField();
    }
    let held = await this.#misheld(text);
    const again = held && field.input_type !== "password" ? inTheFormatOf(held, text) : "";
    if (again && again !== text && this.#wasHeld) {
      await this.type(again);
      await this.gestures.leaveField();
      held = await this.#misheld(text);
    }
    if (held === null || !this.gestures.isStrict) return;
    this.#refuse(field.input_type === "password" ? "does not hold what was typed into it" : `holds ${quoted(held)}, and not ${quoted(text)}`);
  }

  // If so, it keeps the focus for a step that takes a suggestion.
  async #suggests() {
    const offered = this.field.widget === "code" ? [] : suggestions(this.before, this.session.page);
    const isNew = (each) => each.role === "option" && !hasEqual(this.before.elements, each);
    return offered.length > 0 && (this.field.picks || offered.some(isNew) || this.#script("hangsFrom", offered.slice(0, 20).map((each) => each.ref)));
  }

  // And stay in the field, so that no try but the last is committed.
  async enter(text) {
    const { field, session, before } = this;
    if (/^(boxes|segments)$/.test(field.widget) && (await this.#enterParts(text))) return;
    const isKeyed = (await this.#select()) === "listens" && isFigures(text) && !field.picks;
    if (text && (field.widget === "code" || (field.widget && text.includes("\n")))) await this.#paste(text);
    else await (isKeyed ? this.#strike(text) : this.#insert(text));
    const page = await session.read();
    const isPlainlyHeld = page.fields.some((each) => each.ref === field.ref && each.value === text);
    if (isPlainlyHeld || field.picks || suggestions(before, page).some((each) => each.role === "option")) return;
    const held = await this.#misheld(text);
    this.#wasHeld = held === null;
    if (held === null || (!held && this.#hasSent())) return;
    await this.#tryAgain(text, held);
    if (isKeyed && (await this.#misheld(text)) !== null) await this.type(text);
  }

  // As a person would: empty the field, and type what its mask seems to want.
  async #tryAgain(text, held) {
    const { field, session } = this;
    if (field.input_type === "textarea" && field.widget !== "code" && text) {
      await this.#select();
      await this.#paste(text);
      return session.read();
    }
    if ((text.length > rules.typed_values.MOST_KEYS || text.includes("\n")) && field.widget !== "code") return;
    const blank = await this.#empty();
    this.#prefix = blank !== held && !field.widget ? prefixOfMask(blank) : "";
    const isExact = field.input_type === "password" || field.widget || !text;
    for (const [at, keys] of (isExact ? [text] : spellings(text, held, blank, `${field.hint} ${field.name}`)).entries()) {
      if (at) await this.#empty();
      await this.#strike(keys);
      await session.read();
      if ((await this.#misheld(text)) === null) return;
    }
  }

  // A field for a code or a scanner empties itself once it has sent the text.
  #hasSent() {
    return !areEqual(this.session.page.notices, this.before.notices) || writesOf(this.session.traffic.untaken).length > 0;
  }

  async type(text) {
    await this.#select();
    await this.#insert(text);
    await this.session.read();
  }

  // It ends with a real key, for a field that listens for those.
  async #insert(text) {
    const [, start, last] = /^(.*?)([ -~]?)$/s.exec(text);
    if (start) await this.session.call("insertText", [start]);
    if (last || !text) await this.gestures.hit(last || "Delete");
  }

  async #select(byClick = true) {
    if (byClick) await this.session.call("click", [...(await this.gestures.aim(this.field)), "left", 1]);
    const answer = (await this.#script("selectContents")) || this.#refuse("takes no typing");
    if (this.field.widget === "code") await this.gestures.hit(await this.#script("selectAllKey"));
    return answer;
  }

  async #paste(text) {
    if (!(await this.#script("paste", text))) await this.#insert(text);
  }

  async #strike(keys) {
    for (const key of keys) {
      await this.gestures.hit(key === "\n" ? "Enter" : key);
      if (!(await this.#script("afterKey"))) return;
    }
  }

  #erase(length) {
    return this.#strike(Array(Math.min(length, rules.typed_values.MOST_KEYS)).fill("Backspace"));
  }

  // Gives what stays in it. A mask that keeps its own text may ignore a selection.
  async #empty() {
    const drawn = () => this.gestures.content(this.field).then((content) => content?.drawn ?? content?.held ?? "");
    await this.#select(false);
    await this.#erase(1);
    let [earlier, left] = ["", await drawn()];
    for (let round = 0; round < rules.keyboard.ROUNDS_OF_ERASING && left !== earlier; round++) {
      const { length } = this.field.widget ? left : replaceAll(rules.typed_values.MARKUP, left);
      if (!length) break;
      await this.gestures.hit("End");
      await this.#erase(length);
      [earlier, left] = [left, await drawn()];
    }
    return left;
  }

  async #enterParts(text) {
    await this.gestures.aim(this.field);
    const parts = (await this.gestures.content(this.field))?.parts;
    if (!parts) return false;
    const pieces = piecesFor(parts, text) ?? this.#refuse("has parts that the text does not fit");
    // A code is sent as soon as it is full, so nothing of an old one may be left.
    for (const [at, { held, size }] of [...parts.entries()].reverse()) {
      if (held && (size || !text) && (await this.#script("selectPart", at))) await this.#erase(size ? 1 : held.length);
    }
    // The days that there are depend on the month and the year.
    for (const at of [...parts.keys()].sort((one, other) => (parts[one].unit === "day") - (parts[other].unit === "day"))) {
      if (pieces[at] && (await this.#script("selectPart", at))) await this.#strike(pieces[at]);
    }
    return this.session.read();
  }

  // A drawn slider has no value to set; its arrow keys move it.
  async #slide(text) {
    let [wanted, value, earlier] = [numberOf(text), numberOf(this.field.value)];
    const way = wanted === null || value === null ? 0 : Math.sign(wanted - value);
    await this.#script("focus");
    for (let steps = 0; steps < rules.filling.SLIDER_STEPS && way * (wanted - value) > 0 && value !== earlier; steps++) {
      await this.gestures.hit(way > 0 ? "ArrowRight" : "ArrowLeft");
      [earlier, value] = [value, numberOf((await this.#script("sliderValue")) ?? "")];
    }
    await this.session.read();
    if (wanted === null || value !== wanted) this.#refuse(`does not stop at ${quoted(text)}`);
  }

  // What the field holds in place of the text. Null if it has taken it.
  async #misheld(text) {
    const content = await this.gestures.content(this.field);
    return !content || this.#hasTaken(content, text) ? null : content.held;
  }

  #hasTaken({ held, parts, onward = [], is_an_editor: isAnEditor }, text) {
    const { widget, input_type: type } = this.field;
    if (parts) return (!held && text && this.#hasSent()) || (piecesFor(parts, text) ?? []).every((piece, at) => holdsPiece(parts[at], piece));
    const linesOfCode = (code) => code.replaceAll("\t", "    ").split("\n").map((line) => line.trimEnd()).filter(Boolean);
    if (widget === "code") return areEqual(linesOfCode(held), linesOfCode(text));
    if (onward.some((_, at) => onward.slice(0, at + 1).join("") === text)) return true; // the first box of a code
    if (type === "password") return held === text;
    const own = !text.startsWith(this.#prefix) && held.startsWith(this.#prefix) ? held.slice(this.#prefix.length) : held;
    if ([held, own].some((each) => hasTaken(each, text, isAnEditor))) return true;
    // A field for tags, or the hidden one of a code editor, hands its text on to the page.
    const [tags, was, now] = [text.split(/[,;\n]/).map(plain).filter(Boolean), plain(this.before.text), plain(this.session.page.text)];
    return tags.length > 0 && ["", tags.at(-1)].includes(plain(held)) && tags.every((tag) => tag === plain(held) || timesIn(now, tag) > timesIn(was, tag));
  }
}
