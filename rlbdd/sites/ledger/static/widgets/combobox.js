// A text input with a list of choices below it.

import { labelOf } from "../choices.js";
import { button, fill, h, icon } from "../dom.js";

const LIST_ROLES = { list: { role: "listbox" }, item: { role: "option" } };
const KINDS = {
  list: { ...LIST_ROLES, input: { role: "combobox" } },
  record: { ...LIST_ROLES, input: { role: "combobox", "data-testid": "combobox-input-field" } },
  // The line-item picker has no roles, and the Tab key passes it by.
  roleless: { input: { "data-cy": "comboboxInput", tabindex: -1 }, list: {}, item: {} },
};

/**
 * `choices` is a list of [value, label], or a function that gives one. Text that was typed but
 * not picked goes to `onText` on blur; without `onText` it is dropped. `extra` heads the list.
 */
export function combobox({ choices, value, text, onPick, onText, extra, placeholder, kind = "list" }) {
  const roles = KINDS[kind];
  const all = typeof choices === "function" ? choices : () => choices;
  let shown = text ?? labelOf(all(), value);
  let isOpen = false;
  let typed = "";
  let highlighted = 0;

  const matching = () => all().filter(([, label]) => label.toLowerCase().includes(typed.trim().toLowerCase()));
  // Pressing the list must not blur the input, which would close the list under the pointer.
  const keepFocus = (event) => event.preventDefault();
  const dropdown = h("div.floating.choices", { onmousedown: keepFocus });

  function redraw() {
    if (roles.input.role) input.setAttribute("aria-expanded", String(isOpen));
    fill(toggle, icon(shown && !isOpen ? "close" : "down"));
    if (!isOpen) return dropdown.remove();
    const items = matching().map((choice, index) =>
      h(index === highlighted ? "li.current" : "li", { ...roles.item, onclick: () => pick(choice) }, choice[1]));
    box.append(fill(dropdown, extra, items.length ? h("ul", roles.list, items) : h("p", "No records found")));
  }

  function setOpen(next) {
    [isOpen, typed, highlighted] = [next, "", 0];
    if (!next) input.value = shown;
    redraw();
  }

  function pick([picked, label]) {
    shown = label;
    setOpen(false);
    onPick(picked);
  }

  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const found = matching();
    if (step && !isOpen) setOpen(true);
    else if (step) {
      highlighted = (highlighted + step + found.length) % (found.length || 1);
      redraw();
      dropdown.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && isOpen && found.length) pick(found[highlighted]);
    else if (event.key === "Escape" && isOpen) setOpen(false);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const input = h("input", {
    ...roles.input, type: "text", autocomplete: "off", placeholder, value: shown, onkeydown,
    onclick: () => isOpen || setOpen(true),
    oninput: () => {
      [isOpen, typed, highlighted] = [true, input.value, 0];
      redraw();
    },
    onblur: () => {
      if (onText && input.value !== shown) onText((shown = input.value));
      setOpen(false);
    },
  });
  const toggle = button(null, () => {
    if (shown && !isOpen) return pick(["", ""]);
    input.focus();
    setOpen(!isOpen);
  }, "bare");
  toggle.tabIndex = -1;
  toggle.addEventListener("mousedown", keepFocus);

  const box = h("div.picker", input, toggle);
  redraw();
  return Object.assign(box, {
    redraw,
    open() {
      input.focus({ preventScroll: true });
      setOpen(true);
    },
  });
}
