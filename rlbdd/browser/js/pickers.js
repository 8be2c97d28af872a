// Fields that are not typed into, but open something to choose from.

const PROMPT = /^\W*(please )?(select|choose|pick|search|browse|change|look ?up|find|none|nothing|no \w+ (selected|chosen))\b|(…|\.\.\.)$|^--/i;
const ASKS_FOR_ONE = /^(select|choose|pick) (an? |.+(…|\.\.\.)$)/i;
const PICKER_CLASS = /(^|[^a-z])(multi)?(select(?!ed|able|-none|-all|-text)|dropdown|chosen|combo|lookup|chooser)|picker/i;
const CALENDAR_MARK = /(?<![a-z])date|datepick|calendar|flatpickr|[📅📆🗓]|\b(dd|yyyy)\b/iu;
const A_DAY = /\d{4}[-/.年]\d\d?[-/.月]\d|\d[-/.]\d\d?[-/.]\d{4}|\b\d\d?\.? (de )?\p{L}+\.? (de )?\d{4}|\p{L}\.? \d\d?(st|nd|rd|th)?,? \d{4}/u;
const LOOKUP_MARK = /search|look-?up|choose|select|pick|browse|find|calendar|haspopup|…|\.\.\.|[🔍🔎📅📆🗓]/iu;
const CAPTIONS = "label,dt,th,legend,[class*=label i]";
const BUTTONS = "button,a,[role=button],input[type=button],input[type=image]";
const PLACEHOLDERS = "[class*=placeholder i],[data-placeholder]";
const fieldRefs = new WeakMap(); // for the field that a button stands for

const isTucked = (field) => !isDrawn(field) || field.offsetWidth <= 2 || field.hidden || field.ariaHidden === "true";
const showsAField = (box, but) => [...box.querySelectorAll(FIELDS)].some((each) => each !== but && !isTucked(each));

function* outwards(element, most) {
  for (let node = element; node && most-- > 0 && !node.matches("form,body,tr"); node = node.parentElement) yield node;
}

// The native select that a widget hides and stands in for, and the widget's outermost element.
function enhancedSelect(element) {
  for (const box of outwards(element, 5)) {
    const beside = [box.previousElementSibling, ...box.querySelectorAll(":scope>select,:scope>*>select")];
    const [select, another] = beside.filter((each) => each?.localName === "select" && isTucked(each));
    if (select) return another ? null : { select, box };
    if (box.parentElement?.childElementCount > 4) break;
  }
  return null;
}

// The text before a button, and what lies between the two, which may be the present choice.
function captionBefore(button) {
  let plain = null;
  for (const box of outwards(button, 7)) {
    if (showsAField(box, button) || box.querySelectorAll(BUTTONS).length > 6) break;
    const between = [];
    for (let node = box.previousSibling; node && between.length < 3; node = node.previousSibling) {
      const element = node.nodeType === 1 ? node : null;
      if (node.nodeType === 8 || (element && !isDrawn(element))) continue;
      if (element && (element.matches(`${FIELDS},${HEADINGS},${BUTTONS}`) ? !isTucked(element) : element.querySelector(`${FIELDS},${BUTTONS}`))) {
        return plain;
      }
      const text = element ? textOf(element) : tidy(node.data);
      if (!/\p{L}/u.test(text)) continue;
      if (element?.control && element.control !== button && !isTucked(element.control)) return plain;
      if (element?.matches(CAPTIONS) || element?.firstElementChild?.matches("label")) return { text, box, between, isMarked: true };
      between.unshift(text);
    }
    if (between.length && between[0].length <= 40) plain ??= { text: between[0], box, between: between.slice(1) };
  }
  return plain;
}

// What is written in a box, but for its buttons, prompts and lists.
function choiceIn(box, but) {
  const isChoice = ({ parentElement: holder }) =>
    isDrawn(holder) && !box.contains(holder.closest(`${but},[role=listbox]:not([aria-haspopup]),[aria-live],[class*=placeholder i]`));
  const text = tidy([...textNodesIn(box)].filter(isChoice).map((node) => node.data).join(" ").replace(/[×✕▾▼⌄▴▲]/g, ""));
  return /[\p{L}\d]/u.test(text) && !PROMPT.test(text) ? text : "";
}

// The field that a button or a drawn select stands for, if any.
function standIn(button, { name = "", role, submits, href, region }) {
  if (href || (region === "nav" && !button.closest("form")) || button.closest("[role=listbox],[role=menu],[role=grid]")) return null;
  const popup = button.getAttribute("aria-haspopup") ?? "false";
  const asks = PROMPT.test(name) && name.length < 50;
  const isMarked = popup !== "false" || button.labels?.length > 0;
  const isClassed = [...outwards(button, 3)].some((each) => PICKER_CLASS.test(classesOf(each)));
  const isAControl = (other) => other?.localName === button.localName && !other.matches(CAPTIONS) && elementsByRef.has(refs.get(other));
  const isAnItem = role === "clickable" && [button.previousElementSibling, button.nextElementSibling].some(isAControl);
  const isAlone = role === "clickable" && !button.closest(ROWS);
  if (!(isMarked || asks || isClassed || isAlone) || (submits && popup === "false") || isAnItem) return null;
  const labelledBy = (button.getAttribute("aria-labelledby") ?? "").split(" ").map((id) => button.getRootNode().getElementById(id));
  const label = [...(button.labels ?? []), ...labelledBy].find((each) => each && !button.contains(each));
  if (!label && popup !== "listbox" && button.closest("thead")) return null; // it arranges its table
  const caption = label ? { text: textOf(label).replace(textOf(button), ""), box: button, between: [], isMarked: true } : captionBefore(button);
  const box = caption?.box ?? button;
  const around = box === button ? button.parentElement : box;
  const isItsOwn = !around.matches("form,body") && !showsAField(around, button);
  const kept = [button.previousElementSibling, button.nextElementSibling, isItsOwn && around.querySelector("input[type=hidden],input[type=file]")]
    .find((each) => each && each.matches("input[type=hidden],input[type=file]"));
  const hasArrow = /[▾▼⌄]/.test(name) || button.querySelector("[class*=caret],[class*=chevron-down],[class*=arrow]");
  const isAnIcon = !button.textContent.trim() && !button.closest("form");
  const isAField = caption?.isMarked
    ? isMarked || asks || isClassed || (isAlone && (kept || hasArrow || button.closest("form")))
    : popup === "listbox" || (ASKS_FOR_ONE.test(name) && !isAnIcon) || (caption && asks && !isAnIcon && (kept || isClassed || name.endsWith("…"))) ||
      (isAlone && (hasArrow || (isClassed && kept)) && button.closest("form"));
  if (!isAField || kept?.type === "file") return null;
  const beside = () =>
    caption?.between.filter((each) => !PROMPT.test(each)).join(" ") ||
    [...outwards(button, 4)].filter((each) => each !== button && box.contains(each)).map((each) => choiceIn(each, BUTTONS)).find(Boolean);
  const isBlank = (kept && !kept.value) || button.matches(PLACEHOLDERS);
  const text = caption?.text || ariaName(button) || (!asks && kept?.name.replace(/.*\d.*/, "")) || name;
  return {
    name: bareCaption(text),
    value: isBlank ? "" : choiceIn(button, "svg") || beside() || "",
    required: /^\*|\*[\s:]*$/.test(text) || button.ariaRequired === "true" || Boolean(kept?.required),
    hint: tidy(`${kept?.name ?? ""} ${asks ? name : ""}`),
  };
}

// The button beside a read-only field that opens its picker.
function lookupButton(field) {
  for (const box of outwards(field.parentElement, 3)) {
    if (showsAField(box, field)) break;
    const buttons = [...box.querySelectorAll(`${BUTTONS},img,[class*=addon]`)].filter(
      (each) => isDrawn(each) && !(each.form && each.type === "submit") && !/clear|copy|reset|remove|[×✕]/i.test(each.outerHTML),
    );
    const found = buttons.find((each) => LOOKUP_MARK.test(each.outerHTML)) ?? (!field.value && buttons.find((each) => each.matches("button")));
    if (found) return found;
  }
  const next = (field.closest("label") ?? field).nextElementSibling;
  return next?.matches(BUTTONS) && !(next.form && next.type === "submit") && LOOKUP_MARK.test(next.outerHTML) ? next : null;
}

function isForDates(element, ...more) {
  if (A_DAY.test(element.localName === "input" ? element.value : textOf(element))) return true;
  const marks = [...outwards(element, 3)].map(classesOf).concat(["id", "name", "placeholder"].map((key) => element.getAttribute(key)));
  return CALENDAR_MARK.test([...marks, ...more].join(" "));
}

function opensAPicker(field) {
  const { cursor, textAlign } = getComputedStyle(field);
  const listens = field[CLICKS] || (field.onclick && !/select\(\)/.test(field.onclick));
  if (cursor === "pointer" || listens || field.matches("[aria-haspopup],[class*=picker i]") || lookupButton(field)) return true;
  if (field.tabIndex < 0 || /right|end/.test(textAlign)) return false; // the site works it out
  if (!field.value && !field.closest("td")) return true; // many listen on the document
  const mayListen = [...outwards(field, 3)].some((each) => each[CLICKS] || each[FOCUSES] || each.onfocus || reactProps(each)?.onClick);
  return mayListen && (field.value ? A_DAY.test(field.value) : isForDates(field));
}

// A widget that draws its choice beside an empty input, or has no caption but that choice.
function describeCombobox(field, described) {
  if (!described.value && field.localName === "input") {
    const shown = [...outwards(field.parentElement, 3)].filter((box) => !showsAField(box, field) && !box.querySelector("label"))
      .map((box) => box.querySelector(".ng-value,[class*=selection-item],[class*=multiValue],[class*=multi-value]")).find(Boolean);
    if (shown) described.value = choiceIn(shown, "[aria-hidden=true]");
  }
  if (field.ariaReadOnly === "true") described.readonly = true;
  if (field.matches("input,textarea")) return;
  if (field.matches(PLACEHOLDERS) || !choiceIn(field, "svg")) delete described.value;
  const kept = [field.previousElementSibling, field.nextElementSibling].find((each) => each?.matches("input[name]") && isTucked(each));
  const caption = described.name === textOf(field) && described.value && (kept?.name ?? field.id).replace(/.*[\d:«].*/, "");
  if (caption) rename(described, caption);
}

function rename(described, name) {
  if (name && name !== described.name) Object.assign(described, { shown: described.shown ?? [described.name, described.lead ?? ""], name });
}

function describeEnhanced(select, face, described) {
  const caption = fieldName(face.labels?.length ? face : select, false, AS_CAPTION);
  rename(described, bareCaption(caption));
  return Object.assign(described, {
    role: "combobox",
    lead: "",
    hint: hintOf(select, true),
    value: tidy([...select.selectedOptions].filter((each) => each.value).map((each) => each.label).join(", "), 2000),
    required: select.required || /^\*|\*[\s:]*$/.test(caption),
    readonly: face.readOnly || !face.matches("input,textarea"),
    error: described.error || errorOf(select, new Map()),
    options: optionsOf(select),
  });
}

// By hidden select: its widget's outermost element, and the control that is its face.
function enhancedSelects(controls) {
  const widgets = new Map();
  const roots = new Set(controls.map(({ element }) => element.getRootNode()));
  if (![...roots].some((root) => [...root.querySelectorAll("select")].some(isTucked))) return widgets;
  for (const control of controls) {
    const { element, role, context } = control;
    const mayBe = /^(combobox|textbox|clickable|button|link)$/.test(role) && !/^https?:[^#]*$/.test(element.href ?? "");
    const { select, box } = (mayBe && enhancedSelect(element)) || {};
    if (!select || !(role === "combobox" || (role === "clickable" && box !== element) || PICKER_CLASS.test(classesOf(box)))) continue;
    // Where there is a box to type in, that is the face, unless it has only come with the list.
    if (!widgets.has(select) || (element.matches("input,textarea") && !context.floating)) widgets.set(select, { select, box, face: control });
  }
  return widgets;
}

// A button that stands for a field is both, since it may be no more than a button.
function fieldAndButton(element, button, field) {
  if (!fieldRefs.has(element)) fieldRefs.set(element, nextRef++);
  const ref = fieldRefs.get(element);
  elementsByRef.set(ref, element);
  const { row, column, section, region, form, disabled, floating, on_screen } = button;
  const place = { row, column, section, region, form, disabled, floating, on_screen };
  return [{ ...place, ...field, ref, role: "combobox", readonly: true, opens: true, implied: true, button: button.ref }, button];
}

function partOfWidget({ select, face }, { element, role, context }, described) {
  const isAButton = role === "button" || role === "link";
  if (element === face.element) {
    return isAButton ? fieldAndButton(element, described, { ...describeEnhanced(select, element, { name: "" }), shown: [] })
      : describeEnhanced(select, element, described);
  }
  const isOnItsFace = context.floating === face.context.floating &&
    hasArea(overlap(element.getBoundingClientRect(), face.element.getBoundingClientRect()));
  return isOnItsFace && !isAButton ? [] : described;
}

// The described controls, with what they say of pickers.
function withPickers(controls, elements) {
  const byRef = new Map(controls.map((each) => [refOf(each.element), each]));
  const enhanced = enhancedSelects(controls);
  const widgets = [...enhanced.values()];
  return elements.flatMap((described) => {
    const control = !described.widget && byRef.get(described.ref);
    if (!control) return described;
    const { element, role } = control;
    if (enhanced.has(element)) return [];
    const widget = widgets.find(({ box }) => box.contains(element));
    if (widget) return partOfWidget(widget, control, described);
    if (role === "combobox") describeCombobox(element, described);
    if (described.readonly && element.localName === "input" && element.type === "text" && !described.disabled) {
      if (role === "textbox" && opensAPicker(element)) described.opens = true;
      const isPicked = described.opens || role === "combobox";
      if (isPicked && isForDates(element, lookupButton(element)?.outerHTML)) described.input_type = "calendar";
    }
    const field = /^(button|clickable|link)$/.test(role) && standIn(element, described);
    if (!field || !field.name) return described;
    return fieldAndButton(element, described, { ...field, input_type: isForDates(element, element.innerHTML) ? "calendar" : "" });
  });
}

// The field whose picker is being worked, and what was on the page before it opened.
let opening = null;

function handOut(element) {
  elementsByRef.set(refOf(element), element);
  return refOf(element);
}

const showing = (text, root) =>
  text ? [...textNodesIn(root)].map((node) => node.parentElement).filter(
    (each) => !each.childElementCount && tidy(each.textContent).toLowerCase() === text.toLowerCase() && isDrawn(each)) : [];

function noteOpening(ref, text) {
  const foreign = foreignRefs.get(ref);
  const field = elementsByRef.get(ref);
  opening = foreign ?? (field && {
    field,
    grids: monthGrids(field.ownerDocument).map(({ grid }) => boxOfCalendar(grid, field)),
    text,
    texts: new Set(showing(text, field.ownerDocument)),
  });
  return foreign && ask(foreign.frame, "noteOpening", foreign.ref, text);
}

// The options have often gone by the time that the field is read back.
addEventListener("pointerdown", () => opening && (opening.pressedAmong = elementsByRef), true);

const VALUE_ATTRIBUTE = /^(value|href|data-.*(id|value|code|path|url|label|name|title))$/;
const standsFor = (option, value) =>
  [option, option.closest(ROWS) ?? option].some(({ attributes }) =>
    [...attributes].some((each) => VALUE_ATTRIBUTE.test(each.name) && each.value === value));

const OF_THE_PICKER = {
  calendar: readCalendar,
  overview: readOverview,
  callsDay: (text, iso) => callsDay(text, iso, opening.field),
  // The browser draws the options of a <datalist> outside the page.
  isListed: () => [...(opening.field.list?.options ?? [])].some((each) => each.value === opening.field.value),
  ownersOf: (value) => [...(opening.pressedAmong ?? [])].filter(([, each]) => standsFor(each, value)).map(([ref]) => ({ ref })),
  held: () => (opening.field.isConnected && opening.field.localName === "input" ? opening.field.value : null),
  // Where a click does nothing but close the picker.
  outside: () => {
    const around = opening.field.closest("dialog,[role=dialog]") ?? opening.field.ownerDocument;
    const isInert = (each) => getComputedStyle(each).cursor !== "pointer" && !each.querySelector(BUTTONS) && !each.closest(BUTTONS);
    const heading = [...around.querySelectorAll(HEADINGS)].findLast((each) =>
      each.compareDocumentPosition(opening.field) & Node.DOCUMENT_POSITION_FOLLOWING && isInert(each) && probe(each).x !== undefined);
    return heading ? { ref: handOut(heading), name: textOf(heading) } : null;
  },
  lookup: () => {
    const button = opening.field.localName === "input" && lookupButton(opening.field);
    return button ? { ref: handOut(button), name: controlName(button) } : null;
  },
  // Where one listener serves the whole list, its items are no more than text.
  texts: () =>
    showing(opening.text, opening.field.ownerDocument)
      .filter((each) => !opening.texts.has(each) && !opening.field.contains(each) && !each.matches(`${HEADINGS},mark,${STRESS}`))
      .filter((each) => !neighbourOf(each, "nextSibling") || !/^inline$/.test(getComputedStyle(each).display))
      .map((each) => ({ ref: handOut(each), name: tidy(each.textContent) })),
};

// The refs in its answer hold until the page is read again.
async function askPicker(question, ...given) {
  if (!opening?.frame) return opening && OF_THE_PICKER[question](...given);
  const answer = await ask(opening.frame, "askPicker", question, ...given);
  return JSON.parse(JSON.stringify(answer ?? null), (key, value) => (key === "ref" ? adopt(opening.frame, value) : value));
}

// Without the focus, at whose loss a calendar may close.
function turnDial(ref, label) {
  beginAction();
  const select = elementsByRef.get(ref);
  const option = [...(select?.options ?? [])].find((each) => tidy(each.label) === label);
  if (option) announceChange(Object.assign(select, { selectedIndex: option.index }));
}

// The labels of a select's options that have one of the texts, however many options it has.
function optionsWith(ref, texts) {
  const labels = [...(elementsByRef.get(ref)?.options ?? [])].filter((each) => each.value && !each.disabled).map((each) => each.label);
  const having = (text) => labels.filter((label) => label.toLowerCase().includes(text.toLowerCase())).sort((a, b) => a.length - b.length);
  return texts.flatMap((text) => having(text).slice(0, 20)).map((label) => tidy(label));
}

Object.assign(window.__rlbdd, { askPicker, noteOpening });
