// Knows what the page still has to do, so that we wait for events and never for a fixed time.

const SHORT_TIMER_MS = 800; // debounces and the like; longer timers are not the action's answer
const LOADING_TIMER_MS = 5000; // the same, while the page says that it is loading
const REPLY_MS = 300; // for a socket or worker, which may never answer
const CALL_MS = 6000; // the same, for a message with an id, which its answer repeats
const CHAIN_MS = 2000; // promise libraries chain hundreds of zero timers; past this it is a loop
const SHORT_ANIMATION_MS = 1000;
const LONG_POLL_MS = 1000; // a request that takes this long and is then renewed
const REPEATS_OF_A_LOOP = 3; // work that renews itself this often is polling or animating

const native = {
  setTimeout: window.setTimeout.bind(window),
  clearTimeout: window.clearTimeout.bind(window),
  frame: window.requestAnimationFrame.bind(window),
  post: MessagePort.prototype.postMessage,
};
// Our scripts listen through this, so that their listeners can be put back after `document.open`.
const ownListeners = [];
const addEventListener = (...listener) => (ownListeners.push(listener), window.addEventListener(...listener));
let rewritten = null; // a document that a script has written, and need not close
const pending = new Set();
const timers = new Set(); // pending, whichever action set them
const intervals = new Map(); // when each was set, if an action had come before
let hasActed = false;
const habits = new Map();
let endless = new Set(); // requests that earlier pages waited for in vain
let activity = 0;
let wake = () => {};

function startWork(signature, delay = 0) {
  if (habits.size > 1000) habits.clear();
  const habit = habits.get(signature) ?? { repeats: 0, finished: false };
  habits.set(signature, habit);
  if (signature.startsWith("setTimeout") && delay <= 4) {
    if (!(performance.now() < habit.ended + 50)) habit.since = performance.now();
    habit.repeats = performance.now() > habit.since + CHAIN_MS ? REPEATS_OF_A_LOOP : 0;
  } else if (habit.finished) habit.repeats += habit.slow ? REPEATS_OF_A_LOOP : 1;
  Object.assign(habit, { finished: false, expected: Infinity });
  const work = { delay, signature, began: performance.now() };
  if (habit.repeats && delay) noteRepeat(delay);
  if (habit.repeats < REPEATS_OF_A_LOOP) pending.add(work);
  if (delay && pending.has(work) && !habit.repeats) timers.add(work);
  return (cancelled) => {
    habit.finished ||= cancelled !== true;
    habit.ended = performance.now();
    habit.expected = performance.now() + 2 * delay + 500;
    habit.slow = !delay && performance.now() - work.began > LONG_POLL_MS;
    if (cancelled !== true && (timers.has(work) || !habit.repeats)) noteWorkOnLayers(pending.has(work), delay);
    timers.delete(work);
    if (pending.delete(work)) activity++;
    wake();
  };
}

// We stop a load that outlasts the time-out, which leaves part of a page, or the one before it.
let isParsed = false;
let wasStopped = false;
let missesNextPage = false;
addEventListener("DOMContentLoaded", () => (isParsed = !wasStopped), true);

function noteStop(hadNextPage) {
  wasStopped = true;
  missesNextPage ||= hadNextPage;
  for (const frame of childFrames()) frame.noteStop(false);
}

const isCutOff = () =>
  missesNextPage || (wasStopped && !isParsed && /^http/.test(location.href)) || childFrames().some((frame) => frame.isCutOff());

// Called before each action: only work that starts after it is waited for.
function beginAction() {
  beginActionOnLayers(false);
  pending.clear();
  handovers = [];
  missesNextPage = false;
  hasActed = true;
  forgetGlimpses();
  forgetEffects();
  forgetAim();
  for (const [signature, habit] of habits) {
    const stillLooping = habit.repeats >= REPEATS_OF_A_LOOP && habit.expected > performance.now();
    if (!stillLooping) habits.delete(signature);
  }
  for (const frame of childFrames()) frame.beginAction();
  for (const view of ports.keys()) askWindow(view, 0, "beginAction");
}

function childFrames() {
  return Array.from({ length: window.length }, (_, index) => {
    try {
      return window[index].__rlbdd;
    } catch {
      return undefined; // another origin
    }
  }).filter(Boolean);
}

const ticker = new MessageChannel();
const ticks = [];
ticker.port1.onmessage = () => ticks.shift()();
const nextTask = () =>
  new Promise((resolve) => {
    ticks.push(resolve);
    native.post.call(ticker.port2, 0);
  });
const nextFrame = () =>
  new Promise((resolve) => {
    native.frame(resolve);
    native.setTimeout(resolve, 100); // a frame that is out of sight is not drawn
  });
const nextEvent = () =>
  new Promise((resolve) => {
    wake = resolve;
    native.setTimeout(resolve, 25); // frames cannot wake us
  });

function busy(horizon, ofAnyAction) {
  if (document.readyState === "loading" && document !== rewritten) return true;
  for (const work of pending) if (work.delay <= horizon && !endless.has(work.signature)) return true;
  if (ofAnyAction && [...timers].some((work) => work.delay <= horizon)) return true;
  // One that outlasts the horizon is a clock or a poll, and no countdown.
  if (ofAnyAction && [...intervals.values()].some((set) => performance.now() < set + horizon)) return true;
  return childFrames().some((frame) => frame.busy(horizon, ofAnyAction));
}

// Jumping to the end of a transition still fires its events, and saves its duration.
function finishAnimations() {
  const running = document
    .getAnimations()
    .filter((each) => each.playState === "running" && each.playbackRate !== 0)
    .filter((each) => each.effect?.getComputedTiming().endTime <= SHORT_ANIMATION_MS);
  for (const animation of running) animation.finish();
  // A change of colour moves nothing, so it is not worth a frame.
  return running.some((each) => !/color|shadow/.test(each.transitionProperty ?? ""));
}

async function quiet(horizon, deadline) {
  let animationRounds = 3;
  for (let calm = 0; calm < 2 && performance.now() < deadline; ) {
    const before = activity;
    await (busy(horizon) ? nextEvent() : nextTask());
    glimpseNotices();
    calm = activity === before && !busy(horizon) ? calm + 1 : 0;
    if (calm === 2 && animationRounds-- > 0 && finishAnimations()) {
      await nextFrame();
      calm = 0;
    }
  }
}

async function settle(limitMs, stalled) {
  const deadline = performance.now() + limitMs;
  endless = new Set(stalled);
  await quiet(SHORT_TIMER_MS, deadline);
  if (!hasForeignFrames()) return;
  const share = Math.min(deadline - performance.now(), FOREIGN_FRAME_MS);
  await askAll(share, "settle", share, stalled);
  await quiet(SHORT_TIMER_MS, deadline); // they may have told this page something
}

const read = (selector) => readForeignFrames(readPage(selector), selector);

let leaving = false;
window.navigation?.addEventListener("navigate", (event) => (leaving = !event.destination.sameDocument && event.downloadRequest === null));

async function settleAndRead(limitMs, selector, stalled, sought) {
  const deadline = performance.now() + limitMs;
  soughtTexts = new Set(sought?.map((each) => each.toLowerCase()));
  if (!leaving) await settle(limitMs, stalled);
  if (leaving && limitMs) return void (leaving = false); // not worth reading
  let page = await read(selector);
  // A page with next to nothing but "Loading..." is waited for even if we see no work.
  const splash = () => page.splash && !endless.has(`splash ${location.host}${location.pathname}`);
  while (((page.loading && busy(LOADING_TIMER_MS)) || splash() || lacksItsService(page)) && performance.now() < deadline) {
    await nextChange(100);
    await settle(deadline - performance.now(), stalled);
    page = await read(selector);
  }
  const overdue = [...pending].map((work) => work.signature).filter((each) => each.includes(" GET "));
  if (performance.now() >= deadline) servicesStarting = 0;
  if (splash()) overdue.push(`splash ${location.host}${location.pathname}`);
  return JSON.stringify({ ...page, loading: page.loading || isCutOff(), splash: undefined, handovers: takeHandovers(), stalled: performance.now() >= deadline ? overdue : [] });
}

function nextChange(limitMs) {
  return new Promise((resolve) => {
    const done = () => resolve(observer.disconnect());
    const observer = new MutationObserver(done);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    native.setTimeout(done, limitMs);
  });
}
