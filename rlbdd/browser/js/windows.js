// Other windows and downloads begin outside the page, which alone knows early that one is coming.

const LONGEST_POLL_MS = 2500; // at which an opener looks whether its popup has closed
const HANDOVER_MS = 1000; // for the browser to begin what takes no request
let handovers = []; // each gives how long it may take, or 0 if the page has called it off
let isFirstWindow = false;
let hasOpened = false;
let longestPoll = 0; // since it opened a window

function hasFrame(view, name) {
  try {
    return Array.from({ length: view.length }, (_, index) => view[index]).includes(view[name]);
  } catch {
    return false; // another origin
  }
}

function isElsewhere(given) {
  const target = given || document.querySelector("base")?.target;
  if (!target || /^_(self|top|parent)$/i.test(target) || target === window.name) return false;
  return ![window, parent, top].some((view) => hasFrame(view, target));
}

function noteLink(link, event) {
  if (!/^(https?|blob|data):/.test(link?.href)) return;
  const isFile = link.hasAttribute("download");
  if (!isFile && !isElsewhere(link.target)) return;
  // A file from a server begins only with the server's answer.
  const patience = isFile && link.protocol.startsWith("http") ? Infinity : HANDOVER_MS;
  handovers.push(() => (event?.defaultPrevented ? 0 : patience));
}
const noteForm = (target, event) => isElsewhere(target) && handovers.push(() => (event?.defaultPrevented ? 0 : HANDOVER_MS));

addEventListener("click", (event) => noteLink(event.composedPath()[0].closest?.("a,area"), event), true);
// The click on a link that is not in the page never reaches the window.
for (const name of ["click", "dispatchEvent"]) {
  HTMLAnchorElement.prototype[name] = function (...given) {
    if (!this.isConnected) this.addEventListener("click", (event) => noteLink(this, event), { once: true });
    return HTMLElement.prototype[name].apply(this, given);
  };
}
addEventListener("submit", (event) => noteForm(event.submitter?.formTarget || event.target.getAttribute("target"), event), true);
wrap(HTMLFormElement.prototype, "submit", (original, form) => {
  noteForm(form.getAttribute("target")); // this sends no event
  return original.call(form);
});
const expectWindow = (url) => url && !/^(about|javascript):/.test(url) && handovers.push(() => HANDOVER_MS);
wrap(window, "open", (original, _, given) => {
  if (isElsewhere(given[1] || "_blank")) expectWindow(given[0]);
  [hasOpened, longestPoll] = [true, 0];
  return original.apply(window, given);
});

// How many things the browser has been asked for since the last call, and how long they may take.
function takeHandovers() {
  const own = handovers.splice(0).map((patience) => Math.min(patience(), 1e9));
  return [...own.filter(Boolean), ...childFrames().flatMap((frame) => frame.takeHandovers())];
}

function noteRepeat(delay) {
  if (hasOpened && delay <= LONGEST_POLL_MS) longestPoll = Math.max(longestPoll, delay);
}

// Its popup has closed, which it may learn only at its next poll.
function noteReturn() {
  const finish = startWork("return");
  native.setTimeout(finish, longestPoll);
  [hasOpened, longestPoll] = [false, 0];
  dispatchEvent(new Event("focus"));
  for (const frame of childFrames()) frame.noteReturn();
}

// Nothing would be left if the first window closed. A popup's last requests would go unseen.
wrap(window, "close", (original) => {
  if (isFirstWindow) return stir(); // its button is no dead control
  const deadline = performance.now() + HANDOVER_MS;
  const closeOnceAnswered = () => {
    const isAsking = [...pending].some((work) => /^(fetch|xhr) (?!GET)/.test(work.signature));
    if (isAsking && performance.now() < deadline) native.setTimeout(closeOnceAnswered, 10);
    else original.call(window);
  };
  closeOnceAnswered();
});

// Writing a document anew takes the window's listeners away, and leaves it loading.
for (const name of ["open", "write", "writeln"]) {
  wrap(Document.prototype, name, (original, target, given) => {
    const root = document.documentElement;
    const result = original.apply(target, given);
    if (document.documentElement !== root) {
      rewritten = document;
      for (const listener of ownListeners) window.addEventListener(...listener);
    }
    return result;
  });
}

const isWritten = () => Boolean(document.body?.hasChildNodes());

// Whether it may yet do something to the window that it has opened. Waits for a moment if so.
async function isAtWork(hasWrittenIt) {
  const isBusy = busy(hasWrittenIt ? SHORT_TIMER_MS : LOADING_TIMER_MS);
  await (isBusy ? nextEvent() : nextTask());
  return isBusy || busy(SHORT_TIMER_MS);
}

// While the steps are in its popup. It may hold a request open until that is done with.
async function settleBehind() {
  await nextTask();
  await quiet(SHORT_TIMER_MS, performance.now() + FOREIGN_FRAME_MS);
  if (busy(SHORT_TIMER_MS)) pending.clear();
}

Object.assign(window.__rlbdd, {
  expectWindow, isAtWork, isElsewhere, isWritten, noteReturn, settleBehind, takeHandovers,
  listen: addEventListener,
  noteFirstWindow: () => (isFirstWindow = true),
});
