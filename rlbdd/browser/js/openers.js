// Chromedriver begins to show a new window's requests only after that has sent its first.
// So each window is opened blank, and gets its address once the guards can see it.

const plainOpen = window.open;
const WITHOUT_OPENER = /\bno(opener|referrer)\b(=\w+)?/gi;

function openBlank(name, features) {
  const opened = plainOpen.call(window, "", name, features);
  try {
    // The answer comes from bidi_gate.py, through the driver, which has set the window up by then.
    const wait = new XMLHttpRequest();
    wait.open("GET", `${origin}/rlbdd-no-content`, false);
    wait.send();
  } catch {
    for (const end = performance.now() + 500; performance.now() < end; ); // the page may ask nobody
  }
  return opened;
}

window.open = function open(url, name, features) {
  if (name && !__rlbdd.isElsewhere(name)) return plainOpen.call(window, url, name, features);
  const kept = String(features ?? "").replace(WITHOUT_OPENER, "");
  const opened = openBlank(name, kept);
  if (opened && url) {
    __rlbdd.expectWindow(url);
    opened.location = new URL(url, document.baseURI).href;
  }
  if (!opened || kept === String(features ?? "")) return opened;
  opened.opener = null;
  return null;
};

// Has a link or form load in a window that is opened for it beforehand.
function prepare(element, event, attribute = "target") {
  const [own, rel] = [attribute, "rel"].map((name) => element?.getAttribute(name));
  const target = own || document.querySelector("base")?.target;
  const isFile = element?.hasAttribute("download") && [origin, "null"].includes(element.origin);
  if (!element || isFile || !__rlbdd.isElsewhere(target)) return;
  const isUnnamed = /^_blank$/i.test(target);
  const name = isUnnamed ? `window${Math.random()}` : target;
  const opened = openBlank(name);
  const put = (key, value) => (value === null ? element.removeAttribute(key) : element.setAttribute(key, value));
  put(attribute, name);
  put("rel", null);
  setTimeout(() => {
    put(attribute, own);
    put("rel", rel);
    if (isUnnamed && event?.defaultPrevented) opened?.close();
  });
}

// It never shows the request of a link that has `download`. So bidi_gate.py is asked beforehand.
function isForbiddenFile(link) {
  if (!link?.hasAttribute("download") || link.origin !== origin || !link.protocol.startsWith("http")) return false;
  try {
    const question = new XMLHttpRequest();
    question.open("GET", `${origin}/rlbdd-may-download?${encodeURIComponent(link.href.split("#")[0])}`, false);
    question.send();
    return question.status === 403;
  } catch {
    return false; // the page may ask nobody
  }
}

function onClick(event) {
  const link = event.composedPath().find((each) => each.matches?.("a[href],area"));
  if (isForbiddenFile(link)) event.preventDefault();
  else prepare(link, event);
}
__rlbdd.listen("click", onClick, true);
__rlbdd.listen("submit", (event) => {
  if (event.submitter?.formTarget) prepare(event.submitter, event, "formtarget");
  else prepare(event.target, event);
}, true);
for (const [kind, name] of [[HTMLFormElement, "submit"], [HTMLAnchorElement, "click"], [HTMLAnchorElement, "dispatchEvent"]]) {
  const plain = kind.prototype[name];
  kind.prototype[name] = function (...given) {
    if (name === "submit") prepare(this);
    else if (!this.isConnected) this.addEventListener("click", onClick, { once: true });
    return plain.apply(this, given);
  };
}
