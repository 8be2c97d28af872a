// The page's half of typing: into which field, at what pace, and when to leave it.

const KEY_TIMER_MS = 50; // a mask may move the caret this long after a key
const KEY_LIMIT_MS = 200;
const KEY_HANDLERS = ["KeyDown", "KeyPress", "KeyUp", "BeforeInput", "Input"];

const listensForKeys = (field) =>
  Boolean(field[KEYS] || reactProps(field)?.onChange) ||
  KEY_HANDLERS.some((each) => field[`on${each.toLowerCase()}`] || reactProps(field)?.[`on${each}`]);

// Selects what the clicked field holds, so that typing replaces it. Says if it may have a mask.
async function selectContents(ref) {
  await nextTask(); // some fields are swapped for another on focus
  const editable = (element) => element?.isContentEditable || element?.editContext || element?.matches("input,textarea");
  if (missedClick || !editable(focused())) (wholes.get(ref)?.sink ?? elementsByRef.get(ref))?.focus();
  const field = focused();
  if (!editable(field)) return false;
  const listens = field.localName === "input" && listensForKeys(field);
  if (listens) await afterKey(); // a mask places the caret a moment after a click
  if (field.select) field.select();
  else if (!field.editContext) field.ownerDocument.getSelection().selectAllChildren(field);
  return listens ? "listens" : true;
}

// Whether there is still a field to take the next key.
async function afterKey() {
  const deadline = performance.now() + KEY_LIMIT_MS;
  const isDue = (work) => work.delay <= KEY_TIMER_MS && /^(setTimeout|requestAnimationFrame)/.test(work.signature);
  for (await nextTask(); [...pending].some(isDue) && performance.now() < deadline; ) await nextEvent();
  // Work that each key starts anew is no loop.
  for (const [signature, habit] of habits) if (habit.repeats < REPEATS_OF_A_LOOP) habits.delete(signature);
  return !focused()?.matches("body");
}

function hasFocus(ref) {
  return isWithin(focused(), elementsByRef.get(ref));
}

function selectAllKey() {
  return /^Mac/.test(navigator.platform) ? "Meta+A" : "Control+A";
}

// Whether one of these controls is in a list that hangs from the field. What else comes up while
// it is typed in, as a toast or a row's buttons do, is no reason to stay in it.
function hangsFrom(ref, offered) {
  const field = (elementsByRef.get(ref)?.isConnected ? elementsByRef.get(ref) : focused()).getBoundingClientRect();
  return offered.some((each) => {
    let list = elementsByRef.get(each);
    while (list && !/absolute|fixed/.test(getComputedStyle(list).position) && list.role !== "listbox") list = parentOf(list);
    const box = list?.getBoundingClientRect();
    const gap = box && Math.max(box.top - field.bottom, field.top - box.bottom);
    return !box || (box.left < field.right && box.right > field.left && gap > -8 && gap < 48);
  });
}
