// The page's half of an action. Clicks and keys themselves come from the browser, as trusted input.

function focused() {
  let element = document.activeElement;
  for (let inner; (inner = element?.shadowRoot?.activeElement ?? element?.contentDocument?.activeElement); ) {
    element = inner;
  }
  return element;
}

function pointInWindow(element) {
  let { x, y } = probe(element);
  if (x === undefined) return null;
  for (let frame, view = element.ownerDocument.defaultView; view !== window; view = view.parent) {
    frame = view.frameElement;
    const box = frame.getBoundingClientRect();
    x += box.left + frame.clientLeft;
    y += box.top + frame.clientTop;
    if (topmostAt(frame.ownerDocument, x, y) !== frame) return null;
  }
  return [x, y];
}

// Where to click, after scrolling if need be; null if the element is gone or covered.
function aim(ref) {
  beginAction();
  const element = elementsByRef.get(ref);
  if (!element?.isConnected) return null;
  const surface = surfaceOf(element);
  for (const block of ["center", "start", "end"]) {
    const point = pointInWindow(surface);
    if (point) return point;
    surface.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  }
  return pointInWindow(surface);
}

// Selects what the clicked field holds, so that typing replaces it.
async function selectContents(ref) {
  await nextTask(); // some fields are swapped for another on focus
  const editable = (element) => element?.isContentEditable || element?.matches("input,textarea");
  if (!editable(focused())) elementsByRef.get(ref)?.focus();
  const field = focused();
  if (!editable(field)) return false;
  if (field.select) field.select();
  else field.ownerDocument.getSelection().selectAllChildren(field);
  return true;
}

// For native selects, dates, colours and sliders, whose pickers are not part of the page.
function setValue(ref, text) {
  beginAction();
  const field = elementsByRef.get(ref);
  if (!field?.isConnected) return false;
  field.focus();
  if (field.localName === "select") {
    const option = [...field.options].find((each) => tidy(each.label) === text);
    if (!option) return false;
    option.selected = true;
  } else {
    // React ignores a value that is set through the element's own property.
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value").set.call(field, text);
    if (field.value !== text) return false;
  }
  for (const type of ["input", "change"]) {
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
  field.blur();
  return true;
}

function focus(ref) {
  beginAction();
  const element = elementsByRef.get(ref);
  element?.focus();
  return Boolean(element?.isConnected);
}

function leaveField() {
  focused()?.blur();
}

async function scroll(direction) {
  beginAction();
  scroller?.scrollBy({ top: direction * scroller.clientHeight * 0.9, behavior: "instant" });
  await nextFrame(); // scroll events and intersection observers run with the next frames
  await nextFrame();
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
  aim, beginAction, busy, focus, isSelector, leaveField, nextChange, scroll, selectContents,
  setValue, settleAndRead,
};
