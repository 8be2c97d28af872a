// BiDi does not show us what a service worker sends, so none may start. The page is refused as
// a browser that blocks them refuses it.

if (isSecureContext) {
  const container = Object.assign(new EventTarget(), {
    controller: null,
    ready: new Promise(() => {}),
    register: () => Promise.reject(new DOMException("Service workers are switched off", "NotAllowedError")),
    getRegistration: async () => undefined,
    getRegistrations: async () => [],
    startMessages: () => {},
  });
  Object.defineProperty(Navigator.prototype, "serviceWorker", { get: () => container, configurable: true });
}
