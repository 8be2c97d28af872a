// BiDi does not show us what a service worker sends. So its script runs in an ordinary worker,
// which the guards see (service_host.js). It gets the page's messages and fetches, and no more.

const KEPT = "rlbdd service worker";
const { Worker: PlainWorker, fetch: pagesFetch } = window;
const send = PlainWorker.prototype.postMessage;
const container = new EventTarget();
let registration, host, noteReady;
let answersFetches = false;

function emit(target, event) {
  target.dispatchEvent(event);
  target[`on${event.type}`]?.(event);
}

// Gives the worker's answer.
function tell(kind, data, transferred = []) {
  const { port1, port2 } = new MessageChannel();
  send.call(host, { kind, data }, [port2, ...transferred]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}

// A new page starts the worker again, but does not install it again.
function start(script, isInstalled) {
  const worker = Object.assign(new EventTarget(), { scriptURL: script.url, state: "installing" });
  worker.postMessage = (data, more) => {
    __rlbdd.awaitReply(container, data);
    tell("message", data, more?.transfer ?? more);
  };
  registration = Object.assign(new EventTarget(), {
    scope: script.scope, installing: worker, waiting: null, active: null,
    update: async () => registration,
    unregister: async () => (sessionStorage.removeItem(KEPT), (answersFetches = false), true),
    pushManager: { getSubscription: async () => null },
  });
  const address = new URL(script.url);
  address.search += `&rlbdd-worker=service-${script.type}`; // answered by bidi_gate.py
  host = new PlainWorker(address, { type: script.type });
  const failure = new Promise((resolve) => (host.onerror = (event) => resolve(event.preventDefault())));
  host.onmessage = ({ data: { claims, data }, ports }) => {
    if (!claims) return emit(container, new MessageEvent("message", { data, ports, origin }));
    if (container.controller) return;
    container.controller = worker;
    emit(container, new Event("controllerchange"));
  };

  function enter(state) {
    worker.state = state;
    const place = state === "installed" ? "waiting" : "active";
    Object.assign(registration, { installing: null, waiting: null, [place]: worker });
    emit(worker, new Event("statechange"));
  }
  async function run() {
    const listens = await Promise.race([tell("start", script), failure]);
    if (!listens) throw new TypeError(`The service worker ${script.url} did not start`);
    answersFetches = listens.fetch;
    if (!isInstalled) setTimeout(install);
    return registration;
  }
  async function install() {
    emit(registration, new Event("updatefound"));
    await tell("install");
    enter("installed");
    sessionStorage.setItem(KEPT, JSON.stringify(script));
    enter("activating");
    noteReady(registration);
    await tell("activate");
    enter("activated");
  }
  if (isInstalled) {
    enter("activated");
    container.controller = worker;
    noteReady(registration);
  }
  return run();
}

async function fetchThroughIt(input, options) {
  const request = new Request(input instanceof Request ? input.clone() : input, options);
  const { url, method, credentials } = request;
  const finish = __rlbdd.startWork(`fetch ${method} ${url.replace(/\d+/g, "0")}`);
  try {
    const body = /^(GET|HEAD)$/.test(method) ? null : await request.arrayBuffer();
    const answer = await tell("fetch", { url, method, credentials, body, headers: [...request.headers] });
    if (answer?.failure) throw new TypeError(answer.failure);
    if (!answer) return pagesFetch(input, options);
    return Object.defineProperty(new Response(answer.body, answer), "url", { value: answer.url || url });
  } finally {
    finish();
  }
}

if (isSecureContext && /^http/.test(origin)) {
  let starting;
  Object.assign(container, {
    controller: null,
    ready: new Promise((resolve) => (noteReady = resolve)),
    register(path, { type = "classic", scope } = {}) {
      // A frame's worker could outlive it, and go unseen.
      if (window !== top) return Promise.reject(new DOMException("A frame gets no service worker", "NotAllowedError"));
      const url = new URL(path, document.baseURI).href;
      starting ??= start({ url, type, scope: (scope ? new URL(scope, document.baseURI) : new URL(".", url)).href });
      __rlbdd.awaitService(starting);
      return starting;
    },
    getRegistration: async () => registration,
    getRegistrations: async () => (registration ? [registration] : []),
    startMessages: () => {},
  });
  Object.defineProperty(Navigator.prototype, "serviceWorker", { get: () => container, configurable: true });
  const kept = window === top && JSON.parse(sessionStorage.getItem(KEPT));
  if (kept && location.href.startsWith(kept.scope)) __rlbdd.awaitService((starting = start(kept, true)));
  window.fetch = function fetch(...given) {
    if (!container.controller || given[1]?.keepalive) return pagesFetch(...given);
    return starting.catch(() => {}).then(() => (answersFetches ? fetchThroughIt : pagesFetch)(...given));
  };
}
