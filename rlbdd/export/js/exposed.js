// What the tests ask of a page, beside what the page script answers.

let finder; // made when it is first needed, which in most frames is never
let inputs = 0;
for (const kind of ["pointerdown", "keydown", "input"]) addEventListener(kind, () => inputs++, true);
const moment = () => ({ document: performance.timeOrigin, inputs });

Object.assign(window.__rlbdd, {
  layout: readLayout,
  moment,
  refOf,

  async readSettled(limitMs, stalled) {
    const read = await settleAndRead(limitMs, null, stalled);
    return read && { ...JSON.parse(read), ...moment(), isUnfinished: document.readyState === "interactive" };
  },

  // A frame of the same origin is read as a part of the page around it.
  select: (query, owner = document) => (window.frameElement ? parent.__rlbdd.select(query, owner) : (finder ??= makeFinder())(query, owner)),
});
