// A toast may come and go while the page is still busy, so long waits are broken by glances.

const GLANCE_MS = 150;
const FLEETING = "[role=status],[role=alert],[aria-live]:not([aria-live=off]),[class*=toast i],[class*=snackbar i]";
const glimpsed = new Map(); // text -> whether it looks like an error
let nextGlance = performance.now() + GLANCE_MS;

function forgetGlimpses() {
  glimpsed.clear();
  nextGlance = performance.now() + GLANCE_MS;
}

function glimpseNotices() {
  if (performance.now() < nextGlance) return;
  nextGlance = performance.now() + GLANCE_MS;
  for (const notice of document.querySelectorAll(FLEETING)) {
    const shown = notice.offsetHeight > 1 && notice.checkVisibility({ visibilityProperty: true });
    const text = shown && !notice.querySelector(`${FLEETING},${FIELDS}`) ? tidy(notice.innerText, 400) : "";
    if (text && !/(\.\.\.|…|loading|processing)$/i.test(text)) glimpsed.set(text, looksLikeError(notice));
  }
}

const goneNotices = (pageText) =>
  [...glimpsed].filter(([text]) => !pageText.includes(text)).map(([text, error]) => ({ text, error }));
