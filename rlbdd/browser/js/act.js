// The page's half of an action. Clicks and keys themselves come from the browser, as trusted input.

function focused() {
  let element = document.activeElement;
  for (let inner; (inner = element?.shadowRoot?.activeElement ?? element?.contentDocument?.activeElement); ) {
    element = inner;
  }
  return element;
}

// Gives the number of options with the label, and takes the nth of them; with 0, the only one.
function selectOption(ref, label, nth) {
  const field = elementsByRef.get(ref);
  if (!field?.isConnected) return 0;
  const usable = [...field.options].filter((each) => !each.matches(":disabled"));
  const exact = usable.filter((each) => tidy(each.label) === label);
  const alike = exact.length ? exact : usable.filter((each) => tidy(each.label).toLowerCase() === label.toLowerCase());
  // One value that is listed twice, as a popular country is, is one choice.
  const options = [...new Map(alike.map((each) => [each.value, each])).values()];
  const option = nth || options.length === 1 ? options[Math.max(nth, 1) - 1] : null;
  if (option) {
    beginAction();
    field.focus(); // on which, or on the last field's blur, some pages build the options anew
    const current = option.isConnected ? option : [...field.options].find((each) => each.value === option.value);
    if (!current?.isConnected) return 0;
    current.selected = true;
    announceChange(field);
    field.blur();
  }
  return options.length;
}

// For dates, colours and sliders, whose pickers are not part of the page.
function setValue(ref, text) {
  beginAction();
  const field = elementsByRef.get(ref);
  if (!field?.isConnected) return false;
  field.focus();
  // React ignores a value that is set through the element's own property.
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value").set.call(field, text);
  if (!field.isConnected || field.value !== text) return false;
  announceChange(field);
  field.blur();
  return true;
}

function announceChange(field) {
  for (const type of ["input", "change"]) {
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}

// The file is handed over in the page, so it need not be on the browser's machine.
function attach(ref, name, type, base64) {
  beginAction();
  const input = elementsByRef.get(ref);
  if (!input) return false;
  const { DataTransfer, File } = input.ownerDocument.defaultView;
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name, { type }));
  input.files = transfer.files;
  announceChange(input);
  return true;
}

// What a field holds, as it is: `held` is null if it has gone, or does not tell. `onward` adds
// what the fields after it hold, since the boxes of a code pass the typing on.
function contentOf(ref) {
  const field = elementsByRef.get(ref);
  if (!field?.isConnected) return { held: null };
  if (wholes.has(ref)) return contentOfWhole(wholes.get(ref));
  if (TOGGLE_ROLES.has(roleOf(field))) return { held: field.checked ?? (field.ariaChecked && field.ariaChecked === "true") };
  if (field.localName === "select") return { held: tidy(field.selectedOptions[0]?.label), is_blank: !field.value };
  const inputs = [...field.getRootNode().querySelectorAll("input:not([type=hidden])")];
  const onward = inputs.slice(inputs.indexOf(field)).slice(0, 12).map((each) => each.value);
  const is_an_editor = !field.matches("input,textarea");
  // A mask may hide its pattern from the page's own scripts.
  const drawn = is_an_editor ? field.innerText : Reflect.get(Object.getPrototypeOf(field), "value", field);
  return { drawn, held: is_an_editor ? field.innerText : field.value, onward: is_an_editor ? [] : onward, is_an_editor };
}

async function sliderValue(ref) {
  await nextTask();
  return elementsByRef.get(ref)?.getAttribute("aria-valuenow");
}

function focus(ref) {
  beginAction();
  // A key with no field named goes where a person's would: to the field that was last typed in.
  const element = ref ? (wholes.get(ref)?.sink ?? elementsByRef.get(ref)) : focused()?.matches("body") && leftField;
  if (element) element.focus();
  return Boolean(element?.isConnected);
}

let leftField = null;
addEventListener("pointerdown", () => (leftField = null), true);

function leaveField() {
  const field = (leftField = focused());
  return field?.localName === "iframe" ? ask(field, "leaveField") : field?.blur();
}

async function scroll(direction) {
  beginAction();
  scroller?.scrollBy({ top: direction * scroller.clientHeight * 0.9, behavior: "instant" });
  await nextFrame(); // scroll events and intersection observers run with the next frames
  await nextFrame();
}

// Where each control is drawn in this window, as its four edges; null if it is gone or out of sight.
const boxes = (refs) => Promise.all(refs.map(boxOf));

async function boxOf(ref) {
  const foreign = foreignRefs.get(ref);
  const element = foreign?.frame ?? elementsByRef.get(ref);
  if (!element?.isConnected) return null;
  const surface = surfaceOf(element);
  let box = surface.getBoundingClientRect();
  if (foreign) box = inFrame(element, (await ask(element, "boxes", [foreign.ref]))?.[0]);
  else if (probe(surface).x === undefined) return null;
  for (let view = element.ownerDocument.defaultView; box && view !== window; view = view.parent) {
    box = inFrame(view.frameElement, box);
  }
  box &&= overlap(box, windowBox(window));
  return box && box.right > box.left && box.bottom > box.top ? box : null;
}

function inFrame(frame, box) {
  if (!box) return null;
  const outer = frame.getBoundingClientRect();
  const [x, y] = [outer.left + frame.clientLeft, outer.top + frame.clientTop];
  return overlap(outer, { left: box.left + x, right: box.right + x, top: box.top + y, bottom: box.bottom + y });
}

// As shares of the window, since a screenshot may have more pixels than the page.
async function places(refs) {
  return (await boxes(refs)).map((box) =>
    box && [box.left / innerWidth, box.top / innerHeight, box.right / innerWidth, box.bottom / innerHeight]);
}

function isSelector(text) {
  try {
    document.querySelector(text);
    return true;
  } catch {
    return false;
  }
}

window.__rlbdd = {
  aim, askAll, askWindow, awaitedRequests, beginAction, boxes, busy, finishAnimations, hasForeignFrames, isCutOff, isPolling,
  isSelector, leaveField, nextChange, noteStop, places, pointOffSidebar, read, scroll, scrollToFaded, settle, settleAndRead,
  showSpot, spotOf,
  sight: { gapAround, isAStateMenu, isInBounds, isLegible, isSuperseded, lettersOf, sightOfDocument, sightWithin },
};
// These take a control's ref, and are passed on if the control is in a foreign frame.
const TYPING = { afterKey, hangsFrom, hasFocus, paste, selectAllKey, selectContents, selectPart };
for (const [name, local] of Object.entries({ ...TYPING, attach, contentOf, focus, optionsWith, selectOption, setValue, sliderValue, turnDial })) {
  window.__rlbdd[name] = (ref, ...rest) => {
    const foreign = foreignRefs.get(ref);
    return foreign ? ask(foreign.frame, name, foreign.ref, ...rest) : local(ref, ...rest);
  };
}
