// A field's caption without what changes or only comments on it; the text beside a nameless control.

const CHANGING =
  `${FIELDS},ul,ol,output,button,[role=listbox],[role=option],[role=tooltip],[role=alert],[role=status],[aria-live]`;
const REMARK_CLASS = /(^|[\s_-])(help|hint|description|counter|count|badge|optional|error|feedback|suggestions|tooltip|form-text)/i;
const REMARK = /^[\s(\[–—-]*(optional|required|\d+\s*(\/|of)\s*\d+.*|\d+ \p{L}+ (left|remaining))[\s)\].]*$/iu;
const TRAILING_REMARK = /\s*(\((optional|required|\d+ ?\/ ?\d+)\)|[–—-] optional)(?=[\s:*]*$)/i;

// Whether the markup says that the element tells of the field, or shows what is chosen in it.
function isARemarkOn(field, element) {
  const ids = ["aria-describedby", "aria-errormessage", "aria-controls", "aria-owns"].flatMap((name) => field.getAttribute(name)?.split(/\s+/) ?? []);
  if (element.matches("label,dt,th,legend") || element.querySelector("label")) return false;
  return (element.id && ids.includes(element.id)) || element.matches(CHANGING) ||
    REMARK_CLASS.test(classesOf(element)) || REMARK.test(element.textContent);
}

// The first line of a label, up to its field, and without what is set off from its first words.
function captionIn(label, field) {
  if (!label.firstElementChild) return textOf(label);
  let size = 0; // of its first words
  let ink = "";
  const isToggle = TOGGLE_ROLES.has(roleOf(field));
  const note = (style) => ([size, ink] = [parseFloat(style.fontSize), style.color]);
  const noteWords = (holder, node) => {
    for (let before = node.previousSibling; before && !size; before = before.previousSibling) {
      if (before.nodeType === 3 && hasWords(before.data)) note(getComputedStyle(holder));
    }
  };
  const skips = (each, style) => {
    noteWords(parentOf(each), each);
    if (size && !isToggle && each.contains(field)) return BREAK;
    if (isHidden(style) || isALigature(each)) return true;
    if (each.contains(field)) return each === field;
    if (each.matches("a,button") && isToggle) return false; // "I agree to the terms"
    if (isARemarkOn(field, each) || (isAnEmblem(each, style) && textOf(each) !== textOf(label))) return true;
    const text = each.textContent.trim();
    const isSetOff = parseFloat(style.fontSize) < size || (!isToggle && (style.color !== ink || alphaOf(style.backgroundColor)));
    // A unit in brackets tells one price from another.
    if (size && isSetOff && !/^(\*|\(\S+\))$/.test(text)) return true;
    if (size && !isToggle && /^[$€£]?\d[\d.,]*\s?\S{0,2}$/.test(text) && parseFloat(text.replace(/^\D/, "")) === parseFloat(field.value)) return true;
    if (!size && !each.firstElementChild && hasWords(text)) note(style);
    return false;
  };
  return tidy(linesOf([writtenIn(label, skips)]).find(hasWords));
}

// A picker with no caption goes by its prompt, and not by what is then chosen in it.
const prompts = new WeakMap();

function promptOf(picker) {
  const text = textOf(picker);
  const isAPrompt = picker.matches("[data-placeholder],:has([class*=placeholder i])") || /^(select|choose|pick)\b|(…|\.\.\.)$/i.test(text);
  if (isAPrompt && !prompts.has(picker)) prompts.set(picker, text);
  return prompts.get(picker) ?? "";
}

// A remark follows the caption that it is about. With none before it, it is the caption.
function followsWords(element) {
  for (let node = element.previousSibling; node; node = node.previousSibling) {
    if (node.nodeType === 1 && (node.matches(FIELDS) || node.querySelector(FIELDS))) return false;
    if (node.nodeType !== 8 && hasWords(node.textContent)) return true;
  }
  return false;
}

// Two ways to read the texts around a field: as they stand, and for its caption alone.
const AS_SHOWN = {
  label: labelText,
  part: textOf,
  nearby: (element, field, shown) => shown,
  passes: () => false,
  own: textOf,
};
const AS_CAPTION = {
  label: (label, field) => captionIn(label, field) || (label.contains(field) ? "" : labelText(label)),
  part: (part, field) =>
    (field.contains(part) && !TOGGLE_ROLES.has(roleOf(field))) || (part.matches(CHANGING) || REMARK.test(part.textContent))
      ? ""
      : captionIn(part, field) || textOf(part),
  nearby: (element, field, shown) => (element?.firstElementChild && captionIn(element, field)) || shown,
  passes: (element, field) => isALigature(element) || (followsWords(element) && isARemarkOn(field, element)),
  own: promptOf,
};

const MOST_CAPTION_LENGTH = 60;

// The nearest words, before it or else after it; a checkbox looks ahead first. `names` are by element.
function textBeside(control, names, linesIn) {
  const ways = ["previousSibling", "nextSibling"];
  if (TOGGLE_ROLES.has(roleOf(control))) ways.reverse();
  const isACaption = (text) => /\p{L}{2}/u.test(text) && text.length <= MOST_CAPTION_LENGTH && !/^[a-z]+_[a-z_]+$/.test(text);
  const wordsOf = (node, way) => {
    if (node.nodeType !== 1) return node.nodeType === 3 ? [tidy(node.data)] : [];
    // What a picker holds is drawn beside its field, with buttons to take it out.
    if (ENTRY_ROLES.has(roleOf(control)) && [node, ...node.children].some((each) => names.has(each))) return [];
    const fields = [node, ...node.querySelectorAll(FIELDS)].filter((each) => names.get(each));
    const texts = fields.length ? fields.map((each) => names.get(each)) : isALigature(node) ? [] : linesIn(node);
    return way === "previousSibling" ? texts.reverse() : texts;
  };
  for (let node = control, depth = 0; node && depth < 8 && !node.matches("body,dialog,[role=dialog]"); node = parentOf(node), depth++) {
    for (const way of ways) {
      for (let other = node[way], steps = 0; other && steps < 8; other = other[way], steps++) {
        const text = wordsOf(other, way).find(isACaption);
        if (text) return bareCaption(text);
      }
    }
  }
  return "";
}

function namesOfField(field, role, caption) {
  const shown = bareCaption(caption);
  const own = role === "file" ? caption : fieldName(field, TOGGLE_ROLES.has(role), AS_CAPTION);
  let name = bareCaption(withoutSymbols(own.replace(TRAILING_REMARK, "")));
  const label = role === "radio" && field.labels?.[0];
  const pictured = label && !ariaName(field) && !hasWords(captionIn(label, field)) && meaningOf(label, labelText(label));
  if (pictured?.name) name = pictured.name;
  return name === shown ? { name } : { name, shown: [shown, ""] };
}
