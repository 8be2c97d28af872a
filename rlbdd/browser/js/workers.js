// For the guards under chromedriver, which lets the requests of a worker's worker through
// unseen. Every worker starts by giving up the means to make another.

const blobs = new Map();
const { createObjectURL, revokeObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const url = createObjectURL(blob);
  blobs.set(url, blob);
  return url;
};
URL.revokeObjectURL = (url) => {
  blobs.delete(url);
  revokeObjectURL(url);
};

function childless(url, kind) {
  const address = new URL(url, document.baseURI);
  if (blobs.has(address.href)) {
    const parts = ["delete self.Worker;", blobs.get(address.href)];
    return createObjectURL(new Blob(parts, { type: "text/javascript" }));
  }
  if (!address.protocol.startsWith("http")) {
    throw new DOMException("rlbdd's guards start no such worker", "NotAllowedError");
  }
  address.search += `&rlbdd-worker=${kind}`; // answered by bidi_gate.py
  return address;
}

window.Worker = new Proxy(Worker, {
  construct: (original, [url, options], made) =>
    Reflect.construct(original, [childless(url, options?.type ?? "classic"), options], made),
});
