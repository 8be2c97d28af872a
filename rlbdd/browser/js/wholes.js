// Fields that are made of several elements: a code in boxes, a date in segments, and an editor.
// Each is read as one field, a "whole". Its parts stay known, since a step may name one.

const BOX_TYPES = /^(text|tel|number|password)$/;
const SEGMENT_UNITS = ["year", "month", "day", "hour", "minute", "second"];
let wholes = new Map(); // by ref
const aliases = new WeakMap(); // an element may be both a whole and its own first part

// For each element of the walk. `isShut` if it is too small to show what is in it.
function notePart(element, outer, isShut, seen) {
  const note = (kind, part) => seen[kind].push({ element: part, context: outer, at: seen.controls.length });
  if (element.role === "spinbutton" && element.localName !== "input") return note("segments", element);
  const sink = element.localName === "textarea" || element.editContext ? element : isShut && element.querySelector("textarea");
  if (sink) note("sinks", sink);
}

function commonAncestor(elements) {
  let box = elements[0].parentElement;
  while (box && !box.contains(elements.at(-1))) box = box.parentElement;
  return box;
}

// In order, the longest runs of neighbours that belong together.
function runsOf(items, belongTogether) {
  const runs = [];
  for (const item of items) {
    if (runs.length && belongTogether(runs.at(-1).at(-1), item)) runs.at(-1).push(item);
    else runs.push([item]);
  }
  return runs;
}

function standsRightAfter(left, right) {
  const [one, other] = [left, right].map((each) => each.getBoundingClientRect());
  return Math.abs(one.top - other.top) < 6 && Math.max(other.left - one.right, one.left - other.right) < 60;
}

// How many characters a box of a code takes; 0 for any other control.
function sizeOfBox({ element, role }) {
  if (role !== "textbox" || element.localName !== "input" || !BOX_TYPES.test(element.type)) return 0;
  const isSquare = () => element.offsetWidth <= element.offsetHeight * 1.7 && element.offsetWidth <= 80;
  const takesOne = element.maxLength === 1 || element.max === "9" || (element.value.length <= 1 && isSquare());
  const size = takesOne ? 1 : element.maxLength;
  return size > 0 && size <= 6 && !element.closest("td,[role=gridcell]") ? size : 0;
}

// A page's top heading says what the code is for, and not what it is.
function captionOfBoxes(parts) {
  const caption = captionOfWhole(commonAncestor(parts), parts[0]);
  const isTheTitle = [...parts[0].getRootNode().querySelectorAll("h1,h2")].some((each) => textOf(each) === caption);
  return (!isTheTitle && caption) || "Code";
}

function codesAmong(controls) {
  const boxes = controls.map((control, at) => ({ ...control, at, size: sizeOfBox(control) })).filter((each) => each.size);
  const runs = runsOf(boxes, (one, next) => next.at === one.at + 1 && standsRightAfter(one.element, next.element));
  return runs.filter((run) => run.length >= 3).flatMap((run) => {
    const parts = run.map((each) => each.element);
    const labels = parts.flatMap((each) => [...each.labels]);
    const isSingly = run.every((each) => each.size === 1);
    // Day, month and year are three fields, and so are "2nd letter", "4th letter" and "5th letter".
    const names = new Set(parts.map((each) => (ariaName(each) || each.placeholder).replace(/\d+/g, "")).filter(Boolean));
    if (labels.filter((each) => each.offsetWidth > 2).length > 1 || (!isSingly && names.size > 1)) return [];
    const length = run.reduce((sum, each) => sum + each.size, 0);
    const describe = () => ({
      name: (labels.length === 1 && labelText(labels[0])) || captionOfBoxes(parts),
      value: parts.map((each) => valueOf(each)).join(""),
      input_type: parts[0].type === "password" ? "password" : "text",
      min_length: length, max_length: length, minimum: "", maximum: "", pattern: "",
    });
    return [{ ...run[0], widget: "boxes", parts, sizes: run.map((each) => each.size), describe }];
  });
}

function unitOf(segment) {
  const said = `${segment.dataset.type} ${segment.dataset.segment} ${segment.ariaLabel}`.toLowerCase();
  if (/period|meridiem|am.?pm/.test(said) || /^[ap]\.?m\.?$/i.test(tidy(segment.textContent))) return "period";
  // The limits tell in any language.
  const [least, most] = [Number(segment.ariaValueMin), Number(segment.ariaValueMax)];
  const byLimit = most > 999 ? "year" : most === 59 ? "minute" : most >= 28 ? "day" : most >= 23 ? "hour" : least === 1 && most === 12 ? "month" : "";
  return SEGMENT_UNITS.find((each) => said.includes(each)) ?? byLimit;
}

// As a date or time input of the browser's own would give it.
function valueOfSegments(parts) {
  const held = Object.fromEntries(parts.map((each) => [unitOf(each), tidy(each.textContent).replace(/\p{Cf}/gu, "")]));
  const numbers = Object.fromEntries(parts.map((each) => [unitOf(each), Number(/\d+/.exec(each.textContent)?.[0] ?? each.ariaValueNow ?? NaN)]));
  if (held.period) numbers.hour = (numbers.hour % 12) + 12 * /^p/i.test(held.period);
  const joined = (units, mark) => units.filter((each) => each in held).map((each) => String(numbers[each]).padStart(2, "0")).join(mark);
  const [date, time] = [joined(SEGMENT_UNITS.slice(0, 3), "-"), joined(SEGMENT_UNITS.slice(3), ":")];
  const isBlank = !parts.some((each) => /\d/.test(each.textContent)) || /NaN/.test(date + time);
  const input_type = date && time ? "datetime-local" : time ? "time" : "day" in held ? "date" : "month";
  return { input_type, value: isBlank ? "" : [date, time].filter(Boolean).join("T") };
}

function datesAmong(segments) {
  const groupOf = ({ element }) => element.closest("[role=group]") ?? element.parentElement;
  const runs = runsOf(segments.filter((each) => unitOf(each.element)), (one, next) => groupOf(one) === groupOf(next));
  // The two ends of a range may share a group.
  const ends = runs.flatMap((run) => {
    const again = run.findIndex((each, at) => at && unitOf(each.element) === unitOf(run[0].element) && run.length === 2 * at);
    return again > 0 ? [run.slice(0, again), run.slice(again)] : [run];
  });
  return ends.filter((run) => run.length > 1).map((run) => {
    const parts = run.map((each) => each.element);
    const describe = () => ({
      name: captionOfWhole(commonAncestor(parts), parts[0]),
      ...valueOfSegments(parts),
      readonly: parts[0].ariaReadOnly === "true", minimum: "", maximum: "",
    });
    return { ...run[0], widget: "segments", parts, describe };
  });
}

// The label of a box around `first`, or the words before it. A toolbar is passed over, and so is
// the hidden textarea that an editor stands in for, unless that has the label.
function captionOfWhole(box, first, sink = null) {
  const labelOf = (each) => {
    const label = each.id && each.getRootNode().querySelector(`label[for="${CSS.escape(each.id)}"]`);
    return ariaName(each) || (label && labelText(label)) || (each.localName === "label" && tidy(each.firstChild.textContent));
  };
  const isAField = (each) => each.matches(FIELDS) && each.checkVisibility() && !each.closest("[role=toolbar],[class*=toolbar i]");
  for (let node = first, depth = 0; node && depth < 9 && !node.matches("form,body,main,dialog,tr"); node = parentOf(node), depth++) {
    if (node.contains(box) && node !== first && labelOf(node)) return labelOf(node);
    if (!node.contains(box) && node.parentElement !== box) continue;
    for (let before = node.previousSibling; before; before = before.previousSibling) {
      const text = before.nodeType === 1 ? before.checkVisibility() && textOf(before) : before.nodeType === 3 && tidy(before.data);
      if (before.nodeType === 1) {
        if (before.matches("textarea") && !before.checkVisibility() && labelOf(before)) return labelOf(before);
        if (before.ariaHidden === "true" || before.matches(EDITOR_TRIMMINGS) || before.contains(sink)) continue;
        if ([before, ...before.querySelectorAll(FIELDS)].some(isAField)) return "";
        if (before.matches("button,a,[role=button]") || before.querySelectorAll("button,[role=button]").length > 1) continue;
        const label = markedCaption(before, text, (_, shown) => shown);
        if (label || before.matches(HEADINGS)) return label || text;
      }
      // A sentence may tell where a code was sent, which changes.
      if (text && /\p{L}{2}/u.test(text) && text.length <= 40 && !/@|\d\d|[.!]$/.test(text)) return text;
    }
  }
  return "";
}

// Adds a control for each whole, and marks the controls that it stands for.
function joinWholes(seen) {
  const found = [...codesAmong(seen.controls), ...datesAmong(seen.segments), ...editorsAmong(seen)];
  for (const whole of found.sort((a, b) => b.at - a.at)) {
    const control = addControl(whole.element, "textbox", whole.context, seen);
    if (!control) continue;
    seen.controls.pop();
    for (const other of seen.controls) {
      const isAround = other.role === "clickable" && other.element.contains(whole.element);
      other.isPart ||= !other.whole && (isAround || whole.parts.some((part) => part.contains(other.element)));
    }
    seen.controls.splice(whole.at, 0, Object.assign(control, { whole }));
  }
}

// `described` has an entry for each of the controls.
function withWholes(controls, described) {
  wholes = new Map(controls.filter((each) => each.whole).map((each) => [refOf(each.element), each.whole]));
  return described.map((own, at) => {
    const { whole, isPart, element } = controls[at];
    if (whole) {
      const { name, ...rest } = whole.describe();
      const { shown, icons, ...common } = own; // those are the first part's
      return { ...common, ...rest, name: bareCaption(name), required: Boolean(own.required) || /\*\s*$/.test(name), widget: whole.widget };
    }
    if (!isPart) return own;
    if (!wholes.has(own.ref)) return { ...own, widget: "part" };
    if (!aliases.has(element)) aliases.set(element, nextRef++);
    elementsByRef.set(aliases.get(element), element);
    return { ...own, widget: "part", ref: aliases.get(element) };
  });
}

function contentOfWhole({ widget, parts, sizes, sink, element, describe }) {
  if (widget === "segments") return { held: describe().value, parts: parts.map((each) => ({ unit: unitOf(each), held: tidy(each.textContent), number: Number(each.ariaValueNow ?? NaN) || null })) };
  if (widget === "boxes") return { held: parts.map((each) => each.value).join(""), parts: parts.map((each, at) => ({ size: sizes[at], held: each.value })) };
  return { held: textOfEditor(element, sink), is_an_editor: true };
}

async function selectPart(ref, at) {
  const part = wholes.get(ref)?.parts[at];
  if (!part?.isConnected) return false;
  part.focus();
  part.select?.();
  await nextTask();
  return true;
}
