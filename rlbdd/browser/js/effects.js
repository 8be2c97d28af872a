// Whether a click had any effect that neither the network nor a reading of the page would show.

const PRESSABLE = "a,button,input,summary,[role=button],[role=link],[role=tab],[role=menuitem],[role=option]";
const CURRENT = "[aria-selected=true],[aria-current]:not([aria-current=false]),[aria-pressed=true]";
const STATE_CLASS = /(^|[\s_-])(active|current|selected|checked|disabled|on)($|[\s_-])/i;

let click = null; // the last one, for as long as it has done nothing
let bounces = 0; // how often the address has gone back to the one before
const addressesShown = [];

const mutations = new MutationObserver((records) => {
  if (records.some((record) => !click?.control.contains(record.target))) stir();
});

function stir() {
  click = null;
  mutations.disconnect();
}

function forgetEffects() {
  stir();
  bounces = 0;
}

// Ripples and focus rings answer any click.
const looksOf = (control) =>
  /ripple/i.test(control.outerHTML)
    ? control.textContent + control.ariaPressed + control.ariaExpanded + control.ariaChecked
    : control.outerHTML.replace(/ ?[\w-]*(focus|hover)[\w-]*(="[^"]*")?/gi, "").replace(' class=""', "");
const scrolled = () => `${scrollX} ${scrollY} ${scroller?.scrollTop}`;

addEventListener("pointerdown", (event) => {
  const target = event.composedPath()[0];
  if (!event.isTrusted || target.nodeType !== 1) return;
  const control = target.closest(PRESSABLE) ?? target;
  const isCurrent = [control, control.parentElement ?? control].some(
    (each) => each.matches(CURRENT) || STATE_CLASS.test(classesOf(each)),
  );
  const looksLikeButton = control.matches(`${PRESSABLE},[onclick],[class*=btn],[class*=button]`);
  const actsUnseen = control.matches("[download],input:is([type*=date],[type=time],[type=color],[type=file])") ||
    document.querySelector("canvas");
  if (isCurrent || actsUnseen || !looksLikeButton) return stir();
  click = { control, looks: looksOf(control), scrolled: scrolled() };
  for (const root of new Set([document, control.getRootNode()])) {
    mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }
}, true);

for (const kind of ["invalid", "toggle", "copy", "play", "pause", "volumechange", "seeking", "fullscreenchange"]) {
  addEventListener(kind, stir, true);
}
addEventListener("focusin", (event) => event.target.matches?.(FIELDS) && event.target !== click?.control && stir(), true);

const HIDDEN_EFFECTS = [
  [window, "print", "open", "close", "scrollTo", "scrollBy", "scroll"],
  [Element.prototype, "scrollTo", "scrollBy", "scrollIntoView", "animate", "requestFullscreen"],
  [HTMLElement.prototype, "click"],
  [HTMLInputElement.prototype, "click", "showPicker", "select"],
  [Document.prototype, "execCommand"],
  [Storage.prototype, "setItem", "removeItem", "clear"],
  [History.prototype, "back", "forward", "go"],
  [WebSocket.prototype, "send"],
  [Navigator.prototype, "share"],
  [window.Clipboard?.prototype, "writeText", "write", "readText"],
  [window.Geolocation?.prototype, "getCurrentPosition"],
  [window.Notification, "requestPermission"],
  [window.SpeechSynthesis?.prototype, "speak"],
  [HTMLMediaElement.prototype, "play"],
];
for (const [owner, ...names] of HIDDEN_EFFECTS) {
  for (const name of names.filter((each) => owner?.[each])) {
    wrap(owner, name, (original, self, given) => (stir(), original.apply(self, given)));
  }
}

// Schedulers post an empty message to themselves after any click.
for (const owner of [Worker.prototype, MessagePort.prototype]) {
  wrap(owner, "postMessage", (original, self, given) => (given[0] && stir(), original.apply(self, given)));
}

for (const name of ["pushState", "replaceState"]) {
  wrap(History.prototype, name, (original, self, given) => {
    original.apply(self, given);
    if (location.href === addressesShown.at(-1)) return;
    bounces += addressesShown.includes(location.href);
    addressesShown.push(location.href);
    addressesShown.splice(0, addressesShown.length - 4);
  });
}

function clickWasIdle() {
  if (!click || mutations.takeRecords().some((record) => !click.control.contains(record.target))) return false;
  const jumpsToTop = click.control.getAttribute("href") === "#";
  return looksOf(click.control) === click.looks && (jumpsToTop || scrolled() === click.scrolled);
}
