// Finds what shows more controls when the pointer rests on it, or clicks it twice.

const CONTROLS = "a[href],button,input,select,[role=menuitem],[role=button],[onclick],li";
const REVEALS = /\b(display|visibility|opacity|left|top|height|transform|pointer-events):/;
const MOST_NESTED = 50; // lists of selectors multiply at each level
let hoverRules = { sheets: "", rules: [], unreadable: false };

const selectorsIn = (text) => text.split(/,(?![^(]*\))/).map((each) => each.trim());

// For `nav li:hover > ul`: the trigger `nav li`, and the target `nav li > ul`.
// In a nested rule, `&` stands for each selector of the rule around it.
function* revealingRules(rules, outer = ["&"]) {
  for (const rule of rules) {
    const text = rule.selectorText;
    if (!text) yield* revealingRules(rule.cssRules ?? [], outer);
    if (!text || !(rule.cssRules?.length || text.includes("&") || text.includes(":hover"))) continue;
    const selectors = selectorsIn(text).flatMap((own) => outer.map((each) => own.replaceAll("&", each)));
    yield* revealingRules(rule.cssRules ?? [], [...new Set(selectors)].slice(0, MOST_NESTED));
    for (const selector of REVEALS.test(rule.style.cssText) ? selectors : []) {
      const [, trigger, rest] = selector.match(/^([^(]*[^\s(>]):hover(\s.*)$/) ?? [];
      const target = trigger && (trigger + rest).replaceAll(":hover", "");
      if (target && isSelector(trigger) && isSelector(target)) yield { trigger, target };
    }
  }
}

function currentHoverRules() {
  let unreadable = false;
  const lists = [...document.styleSheets].map((sheet) => {
    try {
      return sheet.cssRules;
    } catch {
      unreadable = true; // from another origin
      return [];
    }
  });
  const sheets = lists.map((list) => list.length).join();
  if (sheets !== hoverRules.sheets) {
    hoverRules = { sheets, rules: lists.flatMap((list) => [...revealingRules(list)]), unreadable };
  }
  return hoverRules;
}

function hidesControls(target) {
  const shown = target.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const box = shown && target.getBoundingClientRect();
  const away = !shown || box.height <= 1 || box.right <= 0;
  return away && (target.matches(CONTROLS) || target.querySelector(CONTROLS));
}

function hoverTriggers() {
  const { rules, unreadable } = currentHoverRules();
  const guessed = [
    { trigger: ".group", target: "[class*='group-hover:']" },
    ...(unreadable ? [{ trigger: "li", target: "li > ul" }] : []),
  ];
  const triggers = new Set();
  for (const { trigger, target } of [...rules, ...guessed]) {
    for (const hidden of [...document.querySelectorAll(target)].filter(hidesControls)) {
      const before = hidden.previousElementSibling;
      triggers.add(before?.matches(trigger) ? before : hidden.parentElement.closest(trigger));
    }
  }
  return triggers;
}

const reactProps = (element) => element[Object.keys(element).find((key) => key.startsWith("__reactProps"))];

const takesDoubleClick = (element) =>
  Boolean(element[DOUBLES] || element.ondblclick || reactProps(element)?.onDoubleClick);

// Tooltips and prefetching listen for the pointer too, so a listener alone is not enough.
// A click on a button hovers over it as well.
function listensForHover(element, holdsControls) {
  const listens = element[HOVERS] || element.onmouseenter || element.onmouseover || reactProps(element)?.onMouseEnter;
  if (!listens) return false;
  const beside = [element.lastElementChild, element.nextElementSibling];
  if (!element.matches("button") && beside.some((each) => each && hidesControls(each))) return true;
  if (holdsControls) return element.matches("nav li") && !element.querySelector("button");
  return !element.matches("tr,td *,time,img") && /^.{1,40}$/.test(textOf(element));
}
