// Wraps the ways in which a page starts work, so that `settle.js` hears of each.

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

// A poll is the same request again, but for counters and clocks in its query or body.
function requestSignature(method, url, body) {
  const [path, query = ""] = String(url).split("?");
  const rest = `${query} ${typeof body === "string" ? body.slice(0, 300) : ""}`;
  return `${(method ?? "GET").toUpperCase()} ${path.replace(/\d{6,}/g, "0")} ${rest.replace(/\d+/g, "0")}`;
}

function watchPromise(owner, name, signature) {
  wrap(owner, name, (original, self, given) =>
    original.apply(self, given).finally(startWork(`${name} ${signature(self, given)}`)),
  );
}

// The id and the kind of a message that calls a procedure.
function callIn(message) {
  try {
    const call = typeof message === "string" ? JSON.parse(message) : message;
    const id = call.id ?? call.requestId ?? call.messageId;
    return /string|number/.test(typeof id) ? { id, kind: call.method ?? call.name ?? call.type } : {};
  } catch {
    return {};
  }
}

const unanswered = new Set(); // kinds of call that get no answer

function awaitReply(channel, message) {
  const { id, kind } = callIn(message);
  const isCall = id !== undefined && !unanswered.has(kind);
  if (!isCall && channel instanceof MessagePort) return void activity++; // as React schedules work
  const finish = startWork(`message ${typeof message === "string" ? message.replace(/\d+/g, "0") : activity}`);
  const stop = () => {
    native.clearTimeout(timer);
    channel.removeEventListener("message", listen);
    finish();
  };
  const listen = (event) => (!isCall || callIn(event.data).id === id) && stop();
  const giveUp = () => stop(isCall && unanswered.add(kind));
  const timer = native.setTimeout(giveUp, isCall ? CALL_MS : REPLY_MS);
  channel.addEventListener("message", listen);
}

function watchReplies(owner, name) {
  wrap(owner, name, (original, channel, given) => {
    if (channel instanceof WebSocket && !socketMaySend(channel.url)) return undefined;
    awaitReply(channel, given[0]);
    return original.apply(channel, given);
  });
}

watchScheduler("setTimeout", "clearTimeout");
wrap(window, "setInterval", (original, _, given) => {
  const id = original.apply(window, given);
  noteRepeat(Number(given[1]) || 0);
  if (hasActed) intervals.set(id, performance.now());
  return id;
});
wrap(window, "clearInterval", (original, _, [id]) => (intervals.delete(id), original.call(window, id)));
watchScheduler("requestAnimationFrame", "cancelAnimationFrame");
watchPromise(window, "fetch", (_, [input, options]) =>
  requestSignature(options?.method ?? input?.method, input?.url ?? input, options?.body),
);
let bodiesRead = 0;
for (const reader of ["json", "text", "blob", "arrayBuffer"]) {
  watchPromise(Response.prototype, reader, () => `${++bodiesRead}`);
}
for (const reader of ["text", "arrayBuffer"]) watchPromise(Blob.prototype, reader, () => `${++bodiesRead}`);
watchPromise(window, "createImageBitmap", () => `${++bodiesRead}`);
for (const reader of ["readAsText", "readAsDataURL", "readAsArrayBuffer"]) {
  wrap(FileReader.prototype, reader, (original, self, given) => {
    self.addEventListener("loadend", startWork(`file ${++bodiesRead}`), { once: true });
    return original.apply(self, given);
  });
}
const addresses = new WeakMap();
wrap(XMLHttpRequest.prototype, "open", (original, request, given) => {
  addresses.set(request, given.slice(0, 2));
  return original.apply(request, given);
});
wrap(XMLHttpRequest.prototype, "send", (original, request, given) => {
  const finish = startWork(`xhr ${requestSignature(...(addresses.get(request) ?? ["GET", ""]), given[0])}`);
  request.addEventListener("loadend", finish, { once: true });
  return original.apply(request, given);
});
watchReplies(WebSocket.prototype, "send");
watchReplies(Worker.prototype, "postMessage");
watchReplies(MessagePort.prototype, "postMessage");
wrap(IDBFactory.prototype, "open", (original, factory, given) => {
  const [request, finish] = [original.apply(factory, given), startWork(`database ${given[0]}`)];
  for (const end of ["success", "error", "blocked"]) request.addEventListener(end, finish, { once: true });
  return request;
});
wrap(IDBDatabase.prototype, "transaction", (original, database, given) => {
  const transaction = original.apply(database, given);
  const finish = startWork(`transaction ${++bodiesRead}`);
  for (const end of ["complete", "abort"]) transaction.addEventListener(end, finish, { once: true });
  return transaction;
});
