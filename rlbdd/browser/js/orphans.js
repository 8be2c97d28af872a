// For the guards: BiDi does not show us a request whose window has gone, or in Firefox its frame.
// A write that might outlive its frame leaves the page as a GET that only tells of it.

let leaving = false;
__rlbdd.listen("pagehide", () => (leaving = true), true);
__rlbdd.listen("pageshow", () => (leaving = false), true);
const isParting = () => leaving || document.hidden || window.event?.type === "beforeunload";
const mayOutlive = () =>
  top?.closed || (isFirefox && (isReadOnly ? window !== top || isParting() : window !== top && isParting()));
const isHeld = (method) => !/^(GET|HEAD)$/i.test(method) && mayOutlive();

function notice(method, url) {
  const address = new URL(url, document.baseURI);
  address.search += `&rlbdd-held=${encodeURIComponent(String(method).toUpperCase())}`;
  return address.href;
}

// A frame that is removed as soon as it has sent something runs no timer.
const ifStillThere = (send) => (window === top || !isFirefox ? send() : new Promise((then) => setTimeout(then)).then(send));

const plainFetch = window.fetch;
window.fetch = function fetch(input, options) {
  const method = options?.method ?? input?.method ?? "GET";
  const send = () => plainFetch.call(window, input, options);
  if (!isHeld(method)) return /^(GET|HEAD)$/i.test(method) ? send() : ifStillThere(send);
  return plainFetch.call(window, notice(method, input?.url ?? input));
};

const plainBeacon = Navigator.prototype.sendBeacon;
Navigator.prototype.sendBeacon = function sendBeacon(url, data) {
  if (isHeld("POST")) plainFetch.call(window, notice("POST", url)).catch(() => {});
  else ifStillThere(() => plainBeacon.call(this, url, data));
  return true;
};

const plainOpen = XMLHttpRequest.prototype.open;
XMLHttpRequest.prototype.open = function open(method, url, ...rest) {
  if (!isHeld(method)) return plainOpen.call(this, method, url, ...rest);
  return plainOpen.call(this, "GET", notice(method, url), ...rest);
};

// This script does not run in workers.
if (isFirefox && isReadOnly && window !== top) delete window.Worker;
