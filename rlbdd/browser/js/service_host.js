// Makes an ordinary worker pass for a service worker. `services.js` is the page's side.

delete self.Worker;
const toPage = self.postMessage.bind(self);
const listened = new Set();
const listen = self.addEventListener.bind(self);
self.addEventListener = (kind, ...rest) => (listened.add(kind), listen(kind, ...rest));

const client = {
  id: "page", type: "window", frameType: "top-level", visibilityState: "visible", url: origin,
  postMessage: (data, more) => toPage({ data }, more),
};
Object.assign(self, {
  ExtendableEvent: class extends Event {},
  FetchEvent: class extends Event {},
  oninstall: null, onactivate: null, onfetch: null,
  skipWaiting: async () => {},
  registration: { scope: new URL(".", location).href },
  clients: { claim: async () => toPage({ claims: true }), get: async () => client, matchAll: async () => [client] },
});

function raise(kind, parts) {
  const awaited = [];
  const event = Object.assign(new Event(kind), parts, { waitUntil: (work) => awaited.push(work) });
  dispatchEvent(event);
  if (kind !== "message") self[`on${kind}`]?.(event);
  return Promise.allSettled(awaited).then(() => {});
}

async function answerTo({ url, ...options }) {
  let answering;
  raise("fetch", { request: new Request(url, options), clientId: client.id, respondWith: (it) => (answering = it) });
  try {
    const response = await answering;
    if (!response?.status) return null; // the page asks the network itself
    const { status, statusText, headers, body } = response;
    return { status, statusText, url: response.url, headers: [...headers], body: /^(204|205|304)$/.test(status) ? null : body };
  } catch (error) {
    return { failure: error.message };
  }
}

listen("message", async (event) => {
  if (!event.isTrusted) return;
  event.stopImmediatePropagation();
  const { data: { kind, data }, ports: [reply, ...ports] } = event;
  if (kind === "start") return reply.postMessage({ fetch: listened.has("fetch") || Boolean(self.onfetch) });
  const answer = await (kind === "fetch" ? answerTo(data) : raise(kind, { data, ports, origin, source: client }));
  reply.postMessage(answer, answer?.body ? [answer.body] : []);
});
