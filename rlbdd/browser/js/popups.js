// A popup opens in this same tab, so its opener and it have to do without each other.

let isLeaving = false;
addEventListener("pagehide", () => (isLeaving = true), true);

// Not this window itself: scripts call and set things on their popups.
window.open = (url) => {
  if (url && /^https?:/.test(new URL(url, location.href).protocol)) location.assign(url);
  const idle = () => {};
  return {
    document, opener: window,
    focus: idle, blur: idle, close: idle, print: idle, postMessage: idle, moveTo: idle, resizeTo: idle,
    addEventListener: idle, removeEventListener: idle,
    get closed() { return isLeaving; },
    get location() { return location; },
    set location(address) { location.assign(address); },
  };
};

let isAStrandedPopup = false; // it has failed for want of an opener, or has tried to close
let hasJustAskedForOpener = false;
const ownOpener = Object.getOwnPropertyDescriptor(window, "opener");
if (ownOpener?.get && ownOpener.configurable) {
  Object.defineProperty(window, "opener", {
    ...ownOpener,
    get() {
      hasJustAskedForOpener = true;
      queueMicrotask(() => (hasJustAskedForOpener = false));
      return ownOpener.get.call(window);
    },
  });
}
addEventListener("error", () => (isAStrandedPopup ||= hasJustAskedForOpener), true);
// Firefox would let a tab's first page close the tab.
window.close = () => void (isAStrandedPopup = true);
