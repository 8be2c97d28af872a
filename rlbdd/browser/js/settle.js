// Knows what the page still has to do, so that we wait for events and never for a fixed time.

const SHORT_TIMER_MS = 800; // debounces and the like; longer timers are not the action's answer
const LOADING_TIMER_MS = 5000; // the same, while the page says that it is loading
const REPLY_MS = 300; // for a socket or worker, which may never answer
const SHORT_ANIMATION_MS = 1000;
const REPEATS_OF_A_LOOP = 3; // work that renews itself this often is polling or animating

const native = {
  setTimeout: window.setTimeout.bind(window),
  frame: window.requestAnimationFrame.bind(window),
  post: MessagePort.prototype.postMessage,
};
const pending = new Set();
const habits = new Map();
let activity = 0;
let wake = () => {};

function startWork(signature, delay = 0) {
  if (habits.size > 1000) habits.clear();
  const habit = habits.get(signature) ?? { repeats: 0, finished: false };
  habits.set(signature, habit);
  if (habit.finished) habit.repeats++;
  Object.assign(habit, { finished: false, expected: performance.now() + 2 * delay + 500 });
  const work = { delay };
  if (habit.repeats < REPEATS_OF_A_LOOP) pending.add(work);
  return (cancelled) => {
    habit.finished ||= cancelled !== true;
    if (pending.delete(work)) activity++;
    wake();
  };
}

// Called before each action: only work that starts after it is waited for.
function beginAction() {
  pending.clear();
  for (const [signature, habit] of habits) {
    const stillLooping = habit.repeats >= REPEATS_OF_A_LOOP && habit.expected > performance.now();
    if (!stillLooping) habits.delete(signature);
  }
  for (const frame of childFrames()) frame.beginAction();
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

function wrap(owner, name, replacement) {
  owner[name] = new Proxy(owner[name], { apply: replacement });
}

function watchScheduler(schedule, cancel) {
  const finishers = new Map();
  wrap(window, schedule, (original, _, [callback, ...rest]) => {
    if (typeof callback !== "function") return original.call(window, callback, ...rest);
    const delay = Number(rest[0]) || 0;
    const finish = startWork(`${schedule} ${delay} ${String(callback).slice(0, 120)}`, delay);
    const run = function (...given) {
      finishers.delete(id);
      finish();
      return callback.apply(this, given);
    };
    const id = original.call(window, run, ...rest);
    finishers.set(id, finish);
    return id;
  });
  wrap(window, cancel, (original, _, [id]) => {
    finishers.get(id)?.(true);
    finishers.delete(id);
    return original.call(window, id);
  });
}

const requestSignature = (url) => String(url).replace(/\d+/g, "0");

function watchPromise(owner, name, signature) {
  wrap(owner, name, (original, self, given) =>
    original.apply(self, given).finally(startWork(`${name} ${signature(self, given)}`)),
  );
}

function watchReplies(owner, name) {
  wrap(owner, name, (original, self, given) => {
    const finish = startWork(`${name} ${typeof given[0] === "string" ? given[0] : activity}`);
    self.addEventListener("message", finish, { once: true });
    native.setTimeout(finish, REPLY_MS);
    return original.apply(self, given);
  });
}

watchScheduler("setTimeout", "clearTimeout");
watchScheduler("requestAnimationFrame", "cancelAnimationFrame");
watchPromise(window, "fetch", (_, [input]) => requestSignature(input?.url ?? input));
for (const reader of ["json", "text", "blob", "arrayBuffer"]) {
  watchPromise(Response.prototype, reader, (response) => requestSignature(response.url));
}
const requestUrls = new WeakMap();
wrap(XMLHttpRequest.prototype, "open", (original, request, given) => {
  requestUrls.set(request, given[1]);
  return original.apply(request, given);
});
wrap(XMLHttpRequest.prototype, "send", (original, request, given) => {
  const finish = startWork(`xhr ${requestSignature(requestUrls.get(request))}`);
  request.addEventListener("loadend", finish, { once: true });
  return original.apply(request, given);
});
watchReplies(WebSocket.prototype, "send");
watchReplies(Worker.prototype, "postMessage");
// React schedules its rendering through a message channel.
wrap(MessagePort.prototype, "postMessage", (original, port, given) => {
  activity++;
  return original.apply(port, given);
});

const ticker = new MessageChannel();
const ticks = [];
ticker.port1.onmessage = () => ticks.shift()();
const nextTask = () =>
  new Promise((resolve) => {
    ticks.push(resolve);
    native.post.call(ticker.port2, 0);
  });
const nextFrame = () => new Promise((resolve) => native.frame(resolve));
const nextEvent = () =>
  new Promise((resolve) => {
    wake = resolve;
    native.setTimeout(resolve, 25); // frames cannot wake us
  });

function busy(horizon) {
  if (document.readyState === "loading") return true;
  for (const work of pending) if (work.delay <= horizon) return true;
  return childFrames().some((frame) => frame.busy(horizon));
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
    calm = activity === before && !busy(horizon) ? calm + 1 : 0;
    if (calm === 2 && animationRounds-- > 0 && finishAnimations()) {
      await nextFrame();
      calm = 0;
    }
  }
}

async function settleAndRead(limitMs, selector) {
  const deadline = performance.now() + limitMs;
  await quiet(SHORT_TIMER_MS, deadline);
  let page = readPage(selector);
  while (page.loading && busy(LOADING_TIMER_MS) && performance.now() < deadline) {
    await nextChange(100);
    await quiet(SHORT_TIMER_MS, deadline);
    page = readPage(selector);
  }
  return JSON.stringify(page);
}

function nextChange(limitMs) {
  return new Promise((resolve) => {
    const done = () => resolve(observer.disconnect());
    const observer = new MutationObserver(done);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    native.setTimeout(done, limitMs);
  });
}
