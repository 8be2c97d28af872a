// A page may draw only once its service worker is ready.

const SERVICE_MS = 2000; // for a page that can be used meanwhile, as the worker fills its caches
let servicesStarting = 0;

async function awaitService(registering) {
  const finish = startWork(`service ${++bodiesRead}`);
  native.setTimeout(finish, SERVICE_MS);
  servicesStarting++;
  const registration = await registering.catch(() => ({}));
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && !/activated|redundant/.test(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  servicesStarting--;
  native.setTimeout(finish); // after the page's own listeners
}

const lacksItsService = (page) =>
  servicesStarting > 0 && (page.loading || page.elements.every((each) => each.region === "nav" || each.disabled));

if (window.ServiceWorkerContainer) {
  wrap(ServiceWorkerContainer.prototype, "register", (original, container, given) => {
    const registering = original.apply(container, given);
    awaitService(registering);
    return registering;
  });
  wrap(ServiceWorker.prototype, "postMessage", (original, worker, given) => {
    awaitReply(navigator.serviceWorker, given[0]);
    return original.apply(worker, given);
  });
}

Object.assign(window.__rlbdd, { awaitReply, awaitService, startWork });
