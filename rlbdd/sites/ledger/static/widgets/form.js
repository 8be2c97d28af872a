// Fields bound to a record. As in Invoice Ninja, no caption is linked to its input,
// and what is typed reaches the record only when the input loses focus.

import { COUNTRIES } from "../choices.js";
import { fill, h } from "../dom.js";
import { combobox } from "./combobox.js";

/** A caption and its value or control, side by side. */
export const row = (caption, ...content) => h("dl", h("dt", caption), h("dd", content));

export function toggle(on, onToggle) {
  const onclick = () => {
    on = !on;
    element.setAttribute("aria-checked", String(on));
    onToggle(on);
  };
  const element = h("button.slider", { type: "button", role: "switch", "aria-checked": String(on), onclick });
  return element;
}

/** Fields are named by dotted paths, as in the server's errors: `contacts.0.email`. */
export class Form {
  #notes = new Map();

  constructor(record, onChange = () => {}) {
    this.record = record;
    this.onChange = onChange;
    this.otherErrors = h("div.red-note");
  }

  get(path) {
    return path.split(".").reduce((value, key) => value?.[key], this.record);
  }

  set(path, value) {
    const keys = path.split(".");
    const last = keys.pop();
    // A row that was just removed can still report a blur.
    const owner = keys.length ? this.get(keys.join(".")) : this.record;
    if (!owner || owner[last] === value) return;
    owner[last] = value;
    this.onChange();
  }

  /** `control`, with a place below it for the field's error. */
  noted(path, control) {
    const note = h("div.red-note");
    this.#notes.set(path, note);
    return h("div.grow", control, note);
  }

  showErrors(errors) {
    for (const note of [this.otherErrors, ...this.#notes.values()]) fill(note);
    for (const [path, messages] of Object.entries(errors)) {
      const note = this.#notes.get(path);
      (note?.isConnected ? note : this.otherErrors).append(h("div", messages.join(" ")));
    }
  }

  text(path, attributes = {}, tag = "input") {
    const type = tag === "input" && "text";
    const value = this.get(path) || ""; // a zero shows as an empty field
    const onblur = (event) => this.set(path, event.target.value);
    return this.noted(path, h(tag, { type, value, onblur, ...attributes }));
  }

  area(path, rows = 3) {
    return this.text(path, { rows }, "textarea");
  }

  date(path) {
    return this.text(path, { type: "date" });
  }

  choice(path, choices, { onPick, ...options } = {}) {
    const pick = (value) => {
      this.set(path, value);
      onPick?.(value);
    };
    return this.noted(path, combobox({ choices, value: this.get(path), onPick: pick, ...options }));
  }

  toggle(path) {
    return toggle(Boolean(this.get(path)), (on) => this.set(path, on));
  }

  stacked(caption, control) {
    return h("div.stacked", h("label", caption), control);
  }

  address(prefix, streetCaption) {
    return [
      row(streetCaption, this.text(`${prefix}address1`)),
      row("Apt/Suite", this.text(`${prefix}address2`)),
      row("City", this.text(`${prefix}city`)),
      row("State/Province", this.text(`${prefix}state`)),
      row("Postal Code", this.text(`${prefix}postal_code`)),
      row("Country", this.choice(`${prefix}country_id`, COUNTRIES)),
    ];
  }
}
