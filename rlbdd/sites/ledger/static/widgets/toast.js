// One notice at a time. It lives outside the page, so it survives navigation.

import { h } from "../dom.js";

const SHOWN_MS = 4000;
let current;

export function toast(message, colour) {
  current?.remove();
  const notice = h(`div.bubble.${colour}`, h("div", { role: "status", "aria-live": "polite" }, message));
  document.body.append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
  return (current = notice);
}
