// Set up before the page's own scripts run.

// Marks on elements. They are symbols so that a page can read those that its frames have set.
const CLICKS = Symbol.for("rlbdd: reacts to a click");
const DOUBLES = Symbol.for("rlbdd: reacts to a double click");
const HOVERS = Symbol.for("rlbdd: reacts to the pointer");
const MENUS = Symbol.for("rlbdd: reacts to a right click");
const DROPS = Symbol.for("rlbdd: reacts to a drop");
const KEYS = Symbol.for("rlbdd: reacts to keys");
const FOCUSES = Symbol.for("rlbdd: reacts to the focus");
const REFUSED = Symbol.for("rlbdd: refused by the browser");

let routesByHash = false;
wrap(EventTarget.prototype, "addEventListener", (original, target, given) => {
  routesByHash ||= given[0] === "hashchange";
  if (given[0] === "contextmenu") (target ?? window)[MENUS] = true;
  if (given[0] === "dblclick") (target ?? window)[DOUBLES] = true;
  if (target?.nodeType === 1) {
    if (/^(drop|dragover)$/.test(given[0])) target[DROPS] = true;
    if (/^(click|mousedown|pointerdown)$/.test(given[0])) target[CLICKS] = true;
    if (/^focus(in)?$/.test(given[0])) target[FOCUSES] = true;
    if (given[0] === "dblclick") target[CLICKS] = true;
    if (/^(key(down|press|up)|(before)?input)$/.test(given[0])) target[KEYS] = true;
    if (/^(mouse|pointer)(enter|over)$/.test(given[0])) target[HOVERS] = true;
  }
  return original.apply(target, given);
});
addEventListener("invalid", (event) => (event.target[REFUSED] = true), true);

// A file input that is not on the page is known only once a click asks for its dialog.
let lastClicked = null;
let chooser = null;
let isWatched = false; // a person has the window, and needs that dialog
addEventListener("click", (event) => {
  const target = event.composedPath()[0];
  if (event.isTrusted) [lastClicked, chooser] = [target, null];
  const leavesBrowser = /^(?!https?:|javascript:|blob:|data:)\w+:/.test(target.closest?.("a")?.href);
  if ((target.type === "file" && !isWatched) || leavesBrowser) event.preventDefault();
}, true);
for (const opening of ["click", "showPicker"]) {
  wrap(HTMLInputElement.prototype, opening, (original, input, given) => {
    if (input.type !== "file") return original.apply(input, given);
    if (!input.isConnected) chooser = { input, opener: lastClicked };
    return undefined;
  });
}

// Socket messages are no requests, so read-only mode has to hold them back here.
const socketMaySend = (url) =>
  !SETTINGS.sockets || SETTINGS.sockets.some((pattern) => new RegExp(pattern).test(new URL(url).pathname));

window.print = () => {};
