// Pop-over menus of plain buttons and links, with no menu roles.

import { button, fill, h, icon } from "../dom.js";

let open = null;

export function closeMenu() {
  open?.popover.remove();
  open = null;
}

document.addEventListener("mousedown", (event) => open?.anchor.contains(event.target) || closeMenu());
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenu());

/** A menu stays open after an entry is pressed. */
export function menu(trigger, entries) {
  const anchor = h("div.anchor", trigger);
  trigger.addEventListener("click", () => {
    const wasOpen = open?.anchor === anchor;
    closeMenu();
    if (wasOpen) return;
    const popover = h("div.floating", { "data-tippy-root": true }, entries());
    anchor.append(popover);
    open = { anchor, popover, entries };
  });
  return anchor;
}

export function redrawOpenMenu() {
  if (open) fill(open.popover, open.entries());
}

export const labelledMenu = (label, entries) => menu(button([label, icon("down")]), entries);
