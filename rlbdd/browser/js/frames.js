// A frame of another origin cannot be read from outside. This script runs in it too, and gives
// its parent a private port, over which the parent calls it.

const FOREIGN_FRAME_MS = 2000; // for an answer that takes no waiting
const GREETING = "rlbdd frame";
const ports = new Map(); // by the frame's window
const foreignRefs = new Map(); // our ref -> the frame, and its own ref
const refsByFrame = new WeakMap();

addEventListener("message", (event) => {
  if (event.data !== GREETING) return;
  event.stopImmediatePropagation();
  if (event.source) ports.set(event.source, event.ports[0]); // none if its document has gone
}, true);

if (window !== top && !window.frameElement) {
  const channel = new MessageChannel();
  channel.port1.onmessage = async ({ data: [name, ...given], ports: [reply] }) =>
    native.post.call(reply, await window.__rlbdd[name](...given));
  // In a frame that may run no scripts the timer never fires, and neither would the port.
  native.setTimeout(() => parent.postMessage(GREETING, "*", [channel.port2]));
}

// Null if the frame does not answer, or goes away meanwhile.
function askWindow(view, limitMs, ...call) {
  const port = ports.get(view);
  if (!port) return null;
  const deadline = performance.now() + limitMs + FOREIGN_FRAME_MS;
  return new Promise((resolve) => {
    const reply = new MessageChannel();
    let answered = false;
    const done = (answer) => {
      answered = true;
      reply.port1.close();
      resolve(answer);
    };
    const watch = () => {
      if (answered) return;
      if (!view.closed && ports.get(view) === port && performance.now() < deadline) {
        return native.setTimeout(watch, 25);
      }
      if (ports.get(view) === port) ports.delete(view);
      done(null);
    };
    reply.port1.onmessage = (event) => done(event.data);
    native.post.call(port, call, [reply.port2]);
    watch();
  });
}

const ask = (frame, ...call) =>
  frame.ownerDocument.defaultView?.__rlbdd?.askWindow(frame.contentWindow, 0, ...call);

// Every foreign frame of this document and of its frames.
const askAll = (limitMs, ...call) =>
  Promise.all([
    ...[...ports.keys()].map((view) => askWindow(view, limitMs, ...call)),
    ...childFrames().map((frame) => frame.askAll(limitMs, ...call)),
  ]);

const hasForeignFrames = () => ports.size > 0 || childFrames().some((frame) => frame.hasForeignFrames());

function adopt(frame, ref) {
  if (!ref) return ref;
  if (!refsByFrame.has(frame)) refsByFrame.set(frame, new Map());
  const known = refsByFrame.get(frame);
  if (!known.has(ref)) known.set(ref, nextRef++);
  foreignRefs.set(known.get(ref), { frame, ref });
  return known.get(ref);
}

// Puts what each foreign frame shows in the place of the frame's placeholder among the controls.
async function readForeignFrames(page, selector) {
  foreignRefs.clear();
  const placeholders = page.elements.filter((each) => each.role === "frame");
  await Promise.all(placeholders.map(async (placeholder) => {
    const frame = elementsByRef.get(placeholder.ref);
    const inner = await ask(frame, "read", selector);
    const controls = (inner?.elements ?? []).map((each) => ({
      section: placeholder.section,
      region: placeholder.region,
      frame: inner.url,
      ...each,
      ref: adopt(frame, each.ref),
      form: adopt(frame, each.form),
      line: adopt(frame, each.line),
      button: adopt(frame, each.button),
      on_screen: each.on_screen && placeholder.on_screen,
    }));
    page.elements.splice(page.elements.indexOf(placeholder), 1, ...controls);
    const { clues } = page;
    clues.unread_frames += inner ? inner.clues.unread_frames : 1;
    if (!inner) return;
    for (const layer of clues.layers.filter((each) => each.controls.includes(placeholder.ref))) {
      layer.controls.push(...controls.map((each) => each.ref));
      layer.lines.push(...inner.clues.lines.split("\n").slice(0, 40));
    }
    clues.unseen_controls.push(...inner.clues.unseen_controls.map((ref) => adopt(frame, ref)));
    clues.unseen += ` ${inner.clues.unseen}`;
    if (clues.unseen_controls.includes(placeholder.ref)) return void (clues.unseen += ` ${inner.text}`);
    page.text += ` ${inner.text}`;
    clues.lines += `\n${inner.clues.lines}`;
    clues.framed += ` ${inner.text}`;
    clues.has_undrawn_rows ||= inner.clues.has_undrawn_rows;
    clues.text_is_whole &&= inner.clues.text_is_whole;
    page.truncated ||= inner.truncated;
    page.loading ||= inner.loading && Boolean(inner.text || inner.clues.pending);
    page.notices.push(...inner.notices);
    page.watched ||= inner.watched;
  }));
  return page;
}
