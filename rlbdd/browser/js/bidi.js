// What the BiDi back ends add to the page script.

// Firefox reports an uncaught error some tasks after it. Settling waits for these timers, so the
// error is put down to the action that caused it.
const linger = (tasks) => tasks && setTimeout(() => linger(tasks - 1));
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, () => linger(3));

// The browser gives us an answer's body only once it has been read, which a page need not do.
window.fetch = new Proxy(window.fetch, { apply: (original, self, given) => original.apply(self, given).then((response) => {
  const method = given[1]?.method ?? given[0]?.method ?? "GET";
  const ends = response.headers.has("content-length") || /[/+]json/.test(response.headers.get("content-type"));
  if (ends && !/^(GET|HEAD)$/i.test(method)) response.clone().body?.pipeTo(new WritableStream()).catch(() => {});
  return response;
}) });
