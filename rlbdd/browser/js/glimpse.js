// What one reading of the page would miss: a toast that comes and goes while the page is still
// busy, for which long waits are broken by glances, and an answer that is yet to come.

const GLANCE_MS = 150;
const FLEETING = "[role=status],[role=alert],[aria-live]:not([aria-live=off]),[class*=toast i],[class*=snackbar i]";
const glimpsed = new Map(); // text -> whether it looks like an error
let nextGlance = performance.now() + GLANCE_MS;

function forgetGlimpses() {
  glimpsed.clear();
  for (const [signature, poll] of polls) if (!isGoingOn(poll)) polls.delete(signature);
  nextGlance = performance.now() + GLANCE_MS;
}

function glimpseNotices() {
  if (performance.now() < nextGlance) return;
  nextGlance = performance.now() + GLANCE_MS;
  for (const notice of document.querySelectorAll(FLEETING)) {
    const shown = notice.offsetHeight > 1 && isSeen(notice);
    const text = shown && !notice.querySelector(`${FLEETING},${FIELDS}`) ? tidy(notice.innerText, 400) : "";
    if (text && !/(\.\.\.|…|loading|processing)$/i.test(text)) glimpsed.set(text, looksLikeError(notice));
  }
}

const goneNotices = (pageText) =>
  [...glimpsed].filter(([text]) => !pageText.includes(text)).map(([text, error]) => ({ text, error }));

// Unlike `pending`, this outlives actions and time-outs. A request that is sent again after its
// answer is a poll, and one to a stream is never meant to end.
const STREAM = /(poll(ing)?|subscribe|stream|sse|socket\.io|sockjs|signalr|cometd)\b/i;
const inFlight = new Set();
const answeredOnce = new Set();

// A request that is repeated quickly may be asking whether a job is done.
const SLOWEST_POLL_MS = 3000;
const polls = new Map();
const isGoingOn = ({ count, last, gap }) => count > 2 && performance.now() < last + 2 * gap + 500;
const isPolling = (oldestMs) =>
  [...polls.values()].some((poll) => isGoingOn(poll) && performance.now() < poll.first + oldestMs) ||
  childFrames().some((frame) => frame.isPolling(oldestMs));

function notePoll(signature) {
  if (polls.size > 1000) polls.clear();
  const [now, known] = [performance.now(), polls.get(signature)];
  const { first, last, count } = now - known?.last < SLOWEST_POLL_MS ? known : { first: now, last: now, count: 0 };
  polls.set(signature, { first, last: now, gap: now - last, count: count + 1 });
}

function noteRequest(method, address) {
  const request = { signature: requestSignature(method, address), path: String(address).split("?")[0] };
  if (!STREAM.test(address)) notePoll(request.signature);
  if (answeredOnce.size > 1000) answeredOnce.clear();
  if (!answeredOnce.has(request.signature) && !STREAM.test(address)) inFlight.add(request);
  return () => {
    inFlight.delete(request);
    answeredOnce.add(request.signature);
  };
}

wrap(window, "fetch", (original, self, given) =>
  original.apply(self, given).finally(noteRequest(given[1]?.method ?? given[0]?.method, given[0]?.url ?? given[0])));
wrap(XMLHttpRequest.prototype, "send", (original, request, given) => {
  request.addEventListener("loadend", noteRequest(...(addresses.get(request) ?? ["GET", ""])), { once: true });
  return original.apply(request, given);
});
for (const reader of ["json", "text"]) {
  wrap(Response.prototype, reader, (original, answer, given) =>
    original.apply(answer, given).finally(noteRequest(reader, answer.url)));
}

// Their addresses, in this document and its frames.
function awaitedRequests() {
  const renewed = [...pending].map((work) => /^(?:fetch|xhr) \w+ (\S+)/.exec(work.signature)?.[1]);
  const own = [...[...inFlight].map((each) => each.path), ...renewed.filter((each) => each && !STREAM.test(each))];
  return [...own, ...childFrames().flatMap((frame) => frame.awaitedRequests())];
}
