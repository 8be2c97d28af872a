// What the BiDi back ends add to the page script.

// Firefox reports an uncaught error some tasks after it. Settling waits for these timers, so the
// error is put down to the action that caused it.
const linger = (tasks) => tasks && setTimeout(() => linger(tasks - 1));
for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, () => linger(3));
