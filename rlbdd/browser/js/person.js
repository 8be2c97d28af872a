// Tells `rlbdd.browser.person` what a person does, before the page itself hears of it.
// Whatever may begin a step comes with a reading of the page, which may be gone a moment later.

const PRESSED_INPUTS = /^(checkbox|radio|button|submit|reset|image)$/;
const COMMANDS = /^(Enter|Escape|Tab|F\d+)$/;
const MODIFIER_KEYS = { Control: "ctrlKey", Alt: "altKey", Shift: "shiftKey", Meta: "metaKey" };
const DRAG_PX = 8;
let tell = () => {};
let typedIn = null; // the field, since the last reading
let dueEntry = null; // of a field whose script takes the keys, so that no "input" event comes
let pressedPoint = null;
let passed = new Set(); // what the pointer has been over since the last reading
let hasWheeled = false;
const secretFields = new Set(); // by name: a password stays one when "Show" makes it a text

function withoutPasswords(page) {
  for (const each of page.elements) {
    if (each.input_type === "password" || /password/.test(each.autocomplete)) secretFields.add(each.name || each.ref);
    if (each.role !== "textbox" || !secretFields.has(each.name || each.ref)) continue;
    Object.assign(each, { input_type: "password", value: "*".repeat(each.value?.length ?? 0) });
  }
  return JSON.stringify({ ...page, splash: undefined, handovers: undefined, stalled: undefined });
}

// The refs of all that may be the control, the innermost first.
function refsAround(element) {
  const found = [];
  for (let node = element; node; node = parentOf(node)) {
    const whole = [...wholes].find(([, each]) => each.sink === node || each.parts?.includes(node));
    found.push(whole?.[0], refs.get(node.control ?? node));
  }
  return found.filter(Boolean);
}

function tellWithPage(kind, target, more) {
  dueEntry?.();
  const page = withoutPasswords(readPage(null));
  const hovered = [...passed].flatMap(refsAround);
  tell({ kind, page, refs: refsAround(target), hovered, has_wheeled: hasWheeled, ...more });
  [passed, hasWheeled] = [new Set(), false];
  beginAction();
}

const takesTyping = (element) =>
  element.isContentEditable || Boolean(element.editContext) ||
  element.matches("textarea,select,[role=spinbutton],[role=slider]") ||
  (element.localName === "input" && !PRESSED_INPUTS.test(element.type));

function textsIn(field) {
  if (field.type === "file") return [...field.files].map((each) => each.name);
  if (field.localName === "select") return [...field.selectedOptions].map((each) => tidy(each.label));
  if (field.matches("[role=slider]:not(input)")) return [field.ariaValueNow];
  const content = contentOf(refsAround(field).find((each) => elementsByRef.has(each)));
  return [content.is_an_editor ? content.held.replace(/\n+$/, "") : (content.held ?? field.value)];
}

function noteTyping(field, isEntered) {
  if (field !== typedIn) tellWithPage("field", (typedIn = field), { is_entered: isEntered });
  const tellEntry = () => {
    if (dueEntry !== tellEntry) return;
    dueEntry = null;
    if (field.isConnected || isEntered) tell({ kind: "entry", texts: textsIn(field) });
  };
  dueEntry = tellEntry;
  if (isEntered) tellEntry();
  else native.setTimeout(tellEntry);
}

function noteKey(event, target) {
  if (event.isComposing || /^(Control|Alt|AltGraph|Shift|Meta|CapsLock|Dead|Process)$/.test(event.key)) return;
  const held = Object.keys(MODIFIER_KEYS).filter((name) => event[MODIFIER_KEYS[name]]);
  const isCombined = held.some((each) => each !== "Shift");
  if (takesTyping(target) && !isCombined && !COMMANDS.test(event.key)) return noteTyping(target, false);
  if (event.repeat) return;
  const key = [...(isCombined || event.key.length > 1 ? held : []), event.key === " " ? "Space" : event.key].join("+");
  const marked = target.getRootNode().getElementById(target.getAttribute("aria-activedescendant"));
  tellWithPage("key", target, { key });
  if (marked) tell({ kind: "marked", refs: refsAround(marked) });
  typedIn = null;
}

function noteRelease(event, target) {
  if (!pressedPoint) return;
  const has_moved = Math.hypot(event.screenX - pressedPoint[0], event.screenY - pressedPoint[1]) > DRAG_PX;
  const beneath = has_moved ? target.getRootNode().elementsFromPoint(event.clientX, event.clientY) : [];
  tell({ kind: "release", has_moved, refs: beneath.flatMap(refsAround), focused: refsAround(focused()) });
  pressedPoint = null;
}

const personsEvents = {
  pointerdown(event, target) {
    tellWithPage("press", target, { button: event.button });
    [typedIn, pressedPoint] = [null, [event.screenX, event.screenY]];
  },
  pointerup: noteRelease,
  drop: noteRelease,
  pointerover: (_, target) => passed.add(target),
  wheel: () => (hasWheeled = true),
  dblclick: () => tell({ kind: "twice" }),
  // With no pointer, a key has brought it about: Enter in a form clicks the form's button.
  click: (event, target) => event.pointerType || tell({ kind: "activation", refs: refsAround(target) }),
  keydown: noteKey,
  beforeinput(event, target) {
    const sendsTheForm = target.localName === "input" && event.inputType === "insertLineBreak";
    if (takesTyping(target) && !sendsTheForm) noteTyping(target, false);
  },
  paste: (_, target) => takesTyping(target) && noteTyping(target, false),
  input: (_, target) => takesTyping(target) && noteTyping(target, true),
};

function notePerson(event) {
  const target = event.composedPath().find((each) => each.nodeType === 1);
  if (event.isTrusted && target) personsEvents[event.type](event, target);
}

// A frame of the same origin is read with the page that holds it, under that page's refs.
const reader = (view = window) => (view.frameElement ? reader(view.parent) : view.__rlbdd);
const passToReader = (event) => reader().notePerson(event);

function watchPerson(binding) {
  if (isWatched || !window[binding]) return;
  isWatched = true;
  const send = window[binding];
  delete window[binding];
  tell = (news) => send(JSON.stringify({ ...news, is_framed: window !== top }));
  forgetAim();
  for (const type of Object.keys(personsEvents)) addEventListener(type, passToReader, { capture: true, passive: true });
  for (const opening of ["click", "showPicker"]) {
    wrap(HTMLInputElement.prototype, opening, (original, input, given) => {
      const result = original.apply(input, given); // which opens no dialog for a file
      if (input.type !== "file") return result;
      if (!input.isConnected) input.addEventListener("input", passToReader);
      return HTMLElement.prototype.click.call(input);
    });
  }
  // The browser does not say whether it was the page or the person who went back, or closed a window.
  for (const [owner, name] of [...["back", "forward", "go"].map((each) => [History.prototype, each]), [window, "close"]]) {
    wrap(owner, name, (original, self, given) => (tell({ kind: "by the page" }), original.apply(self, given)));
  }
}

async function showPerson(limitMs) {
  const page = await settleAndRead(limitMs, null, []);
  if (page) tell({ kind: "settled", page: withoutPasswords(JSON.parse(page)) });
}

Object.assign(window.__rlbdd, { notePerson, showPerson, watchPerson });
