// Reads the whole page in one walk: its text, controls and notices.

// Past these, the rest of the page is left unread and the page is marked as truncated.
const MAX_TEXT = 2_000_000;
const MAX_NODES = 200_000;
const MAX_CONTROLS = 5000;
const UNSEEN = new Set(["script", "style", "noscript", "template", "head", "option", "datalist"]);
const CODE = new Set(["pre", "code", "kbd", "samp", "tt"]);
const ARIA_ROLES = {
  button: "button", link: "link", checkbox: "checkbox", menuitemcheckbox: "checkbox",
  radio: "radio", menuitemradio: "radio", switch: "switch", tab: "tab", option: "option",
  menuitem: "menuitem", treeitem: "menuitem", combobox: "combobox", textbox: "textbox",
  searchbox: "textbox", slider: "textbox",
};
const INPUT_ROLES = {
  submit: "button", button: "button", image: "button", reset: "button", checkbox: "checkbox",
  radio: "radio", file: "file", hidden: "",
};
const NOTICE_CLASS = /(^|[\s_-])(toast|alert|flash|snackbar|notice|notification|banner|errorlist|errornote|error|success)($|[\s_-])/i;
const ERROR_CLASS = /error|danger|invalid|fail|negative/i;
const WRAPPED_INPUT = "[role=combobox] input:is(:not([type]),[type=text],[type=search])";
const SUGGESTION = ":is([class*=suggestions],[id*=suggestions],[class*=autocomplete])>li:not(:has(a,button,input))";
const BUSY = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),.spinner,.loading,.loader,.animate-spin,.spinner-border,.fa-spin";

const LIVE = "[role=status],[role=alert],[aria-live]:not([aria-live=off]),output";
// Most elements are none of those that the walk asks about, and one question finds that out.
const NOTABLE =
  `[role],[aria-modal],[aria-live],${BUSY},${HEADINGS},.navbar,.sidebar,` +
  "dialog,main,article,nav,aside,header,footer,form,output";

// Among the pieces of the text, this one parts two lines. A text node's own line breaks do not.
const BREAK = "\u2029";
const linesOf = (pieces) => pieces.join("").split(BREAK).map((each) => tidy(each, MAX_TEXT)).filter(Boolean);

const refs = new WeakMap();
let nextRef = 1;
let elementsByRef = new Map();

function refOf(element) {
  if (!refs.has(element)) refs.set(element, nextRef++);
  return refs.get(element);
}

function roleOf(element) {
  const tag = element.localName;
  if (tag === "select") return "select";
  if (tag === "iframe" || tag === "frame") return element.contentDocument ? "" : "frame";
  const written = element.getAttribute("role");
  const aria = written === "listbox" && element.ariaHasPopup ? "combobox" : ARIA_ROLES[written];
  // An older way to write a combobox puts the role on a wrapper of its input.
  if (aria === "combobox" && element.querySelector(WRAPPED_INPUT)?.checkVisibility()) return "";
  if (aria && aria !== "textbox") return aria;
  if (tag === "input" && element.matches(`${WRAPPED_INPUT},[aria-autocomplete=list]`)) return "combobox";
  if (aria) return aria;
  if (tag === "li" && element.matches(SUGGESTION)) return "option";
  if (tag === "input") return INPUT_ROLES[element.type] ?? "textbox";
  if (tag === "a" && element.hasAttribute("href")) return "link";
  if (tag === "button" || tag === "summary") return "button";
  const editor = element.isContentEditable && !element.parentElement?.isContentEditable;
  return tag === "textarea" || editor ? "textbox" : "";
}

function regionOf(element, outer) {
  if (element.matches("dialog,[role=dialog],[role=alertdialog],[aria-modal=true]")) return "dialog";
  if (outer === "dialog") return outer;
  if (element.matches("main,[role=main],article")) return "content";
  if (element.matches("nav,aside,[role=navigation],[role=banner],.navbar,.sidebar")) return "nav";
  return outer === "" && element.matches("header,footer") ? "nav" : outer;
}

function isRed(colour) {
  const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
  return colour.startsWith("rgb") && red > 120 && green < red * 0.5 && blue < red * 0.6;
}

function overlap(a, b) {
  return {
    left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
  };
}

const windowBox = (view) => ({ left: 0, top: 0, right: view.innerWidth, bottom: view.innerHeight });

// What an element's descendants inherit from it, or null if none of them can be seen.
function enter(element, style, outer, notable) {
  const { position, overflow } = style;
  const context = { ...outer };
  if (notable) context.region = regionOf(element, outer.region);
  context.sight = sightWithin(element, style, outer.sight);
  if (outer.sight && !context.sight) faded.push(element);
  context.pointer = style.cursor === "pointer";
  context.grabs = /^(grab|move|all-scroll)$/.test(style.cursor);
  if (takesRightClick(element)) context.menuOwner = element;
  context.code ||= CODE.has(element.localName);
  if (position === "fixed") {
    context.layer = element;
    context.clip = windowBox(element.ownerDocument.defaultView);
  }
  if (position === "sticky") context.layer ??= element;
  if (position === "absolute") context.floating = element;
  if (overflow !== "visible" && !element.matches("html,body") && style.display !== "inline") {
    const box = element.getBoundingClientRect();
    if (style.display !== "contents" && (box.width <= 1 || box.height <= 1)) return null;
    context.clip = overlap(context.clip, box);
    if (/auto|scroll/.test(overflow)) context.scroller = element;
  }
  if (notable && element.matches("form,[role=form],dialog,[role=dialog]")) context.form = refOf(element);
  return context;
}

function childrenOf(element) {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  if (element.localName === "slot") return element.assignedNodes({ flatten: true });
  if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope>summary");
  const isIcon = element.localName === "svg" && !element.querySelector("text,a,foreignObject");
  return isIcon || /^(textarea|select)$/.test(element.localName) ? [] : element.childNodes;
}

function addControl(element, role, context, seen) {
  if (seen.controls.length >= MAX_CONTROLS) return void (seen.hasMoreControls = true);
  // The cells of a chart or heat map: a few stand for all.
  const chart = role === "clickable" && element.ownerSVGElement;
  if (chart && seen.charts.set(chart, (seen.charts.get(chart) ?? 0) + 1).get(chart) > 12) return;
  const surface = surfaceOf(element);
  const box = surface.getBoundingClientRect();
  const view = element.ownerDocument.defaultView;
  const offCanvas =
    !context.scroller &&
    ((box.right <= 0 && box.right + view.scrollX <= 0) || (box.bottom <= 0 && box.bottom + view.scrollY <= 0) ||
      (context.layer && (box.left >= view.innerWidth || box.top >= view.innerHeight)));
  const sized = (box.width > 1 && box.height > 1) || surface.firstElementChild?.offsetHeight > 1;
  if (!sized || offCanvas || !surface.checkVisibility({ visibilityProperty: true })) return;
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const { left, right, top, bottom } = context.clip;
  const onScreen = x > left && x < right && y > top && y < bottom;
  // A styled checkbox or file input is transparent itself, and drawn by what is around it.
  const drawn = surface === element && element.matches("select,[type=checkbox],[type=radio],[type=file]") ? parentOf(element) : surface;
  const unseen = !isInBounds(box, context.sight) && !isSeen(drawn);
  const control = { element, surface, role, context, onScreen, unseen, hovers: false, covered: false };
  seen.controls.push(control);
  return control;
}

function looksClickable(element, context, outer) {
  if (element.matches("html,body,form") || (element.localName === "label" && element.control)) return false;
  if (element[CLICKS] || element.onclick || takesDoubleClick(element)) return true;
  if (element.getAttribute("tabindex") === "0" && !element.matches("[role],pre,table")) return true;
  return context.pointer && (!outer.pointer || element.matches("li,td,th") || isASuggestion(element, context));
}

// One of the lines of a box that floats while a field is typed in.
function isASuggestion(element, { floating }) {
  if (element.parentElement !== floating || !hasTwin(element) || hasTwin(floating)) return false;
  return floating.firstElementChild.offsetTop !== floating.lastElementChild.offsetTop && Boolean(focused()?.matches("input[type=search],input[autocomplete=off]"));
}

// A sign or a currency in a box of its own still belongs to the figure beside it.
function isPartOfAFigure(element) {
  const isASign = (node) => node && !node.firstElementChild && /^\s*[-−+()$€£¥₹%]{1,2}\s*$/.test(node.textContent);
  if (![element, element.previousSibling, element.nextSibling, element.previousElementSibling].some(isASign)) return false;
  const { textContent, childElementCount } = element.parentNode;
  return childElementCount <= 4 && /^[-−+($€£¥₹\s]*\d[\d.,]*[-−)$€£%\s]*$/.test(textContent) && !element.matches("td,th,li,dd,[role]");
}

function gapAround(element, style, role) {
  if (!role && isPartOfAFigure(element)) return "";
  if (element.localName === "br") return halvesAround(element) ? " " : BREAK;
  if (role) return startsAName(element, style) ? "" : BREAK;
  if (!/^(inline|contents|ruby)/.test(style.display)) return BREAK;
  if (MEDIA.has(element.localName) || isSpaced(element, style) || isAnEmblem(element, style)) return BREAK;
  return standsApart(element) ? BREAK : "";
}

function walk(element, outer, seen) {
  if (UNSEEN.has(element.localName) || element.inert) return;
  if (++seen.nodes > MAX_NODES) return void (seen.truncated = true);
  const style = getComputedStyle(element);
  const role = roleOf(element);
  const { display } = style;
  const notable = element.matches(NOTABLE);
  const context = display === "none" ? null : enter(element, style, outer, notable);
  if (display !== "none") notePart(element, outer, !context, seen);
  if (!context) {
    if (/^(checkbox|radio|file|combobox)$/.test(role)) addControl(element, role, outer, seen);
    return;
  }
  const visible = style.visibility === "visible";
  if (visible && notable && element.matches(HEADINGS)) {
    context.section = outer.section = textOf(element);
    // A heading in a wrapper of its own still heads what follows the wrapper.
    if (outer.parent && element.parentElement.children.length <= 3 && !element.parentElement.querySelector(FIELDS)) {
      let [box, around] = [element.parentElement, outer.parent];
      around.section = context.section;
      while (around.parent && box.parentElement?.childElementCount === 1) {
        [box, around] = [box.parentElement, around.parent];
        around.section = context.section;
      }
    }
    seen.headings.push(element);
  }
  context.parent = outer;
  if (role) addControl(element, role, { ...context, clip: outer.clip }, seen);
  context.inControl ||= Boolean(role);
  if (visible && MEDIA.has(element.localName)) {
    seen.media += context.region !== "nav";
    if (element.localName === "img") seen.images.push(element);
  }
  const notice =
    visible && !outer.inControl &&
    ((notable && element.matches(LIVE)) || NOTICE_CLASS.test(classesOf(element)));
  const before = { controls: seen.controls.length, notices: seen.notices.length, text: seen.text.length };
  const gap = gapAround(element, style, role);
  // A link in a sentence keeps its quotes and its full stop.
  const gapBeside = (node, mark) => (display === "inline" && role === "link" && mark.test(node?.data ?? "") ? "" : gap);
  seen.text.push(gapBeside(element.previousSibling, /[“„‘«"'(\[]$/));
  for (const child of childrenOf(element)) {
    if (child.nodeType === 1) walk(child, context, seen);
    else if (child.nodeType === 3 && visible) {
      const letters = child.data.trim().length;
      const isShown = !letters || isLegible(child, style, context.sight);
      seen[isShown ? "text" : "unseen"].push(lettersOf(child));
      if (!letters || !isShown) continue;
      noteNamed(child, element, context, seen);
      seen.content ||= context.region === "content";
      if (context.region !== "nav") seen[context.code ? "code" : "prose"] += letters;
      if (WORTH_A_LOOK.test(child.data)) seen.notes.push({ node: child, element, context });
      if (!context.inControl && /\p{L}{2}/u.test(child.data)) {
        const marked = ERROR_CLASS.test(classesOf(element) + classesOf(element.parentElement ?? element));
        if (marked || isRed(style.color)) seen.complaints.push(element);
      }
    }
  }
  const inner = visible && /^i?frame$/.test(element.localName) && element.contentDocument?.body;
  if (inner) walk(inner, frameContext(element, context), seen);
  seen.text.push(gapBeside(element.nextSibling, /^[”“’»"')\].,;:!?]/));
  seen.spans.set(element, [before.text, seen.text.length]);

  if (notice && seen.notices.length === before.notices && !element.querySelector(FIELDS)) {
    const text = tidy(seen.text.slice(before.text).join(""), 400);
    if (text && text.length < 400) seen.notices.push({ text, error: looksLikeError(element) });
  }
  if (!context.inControl && looksClickable(element, context, outer)) {
    const contained = seen.controls.slice(before.controls);
    // A container that listens for its controls is not a control; a card that holds some is.
    const card = context.pointer && !contained.some((each) => each.role === "clickable") &&
      !element.matches("td,th,li") && contained.every((each) => textOf(each.element) !== textOf(element));
    if (!contained.length || card) addControl(element, "clickable", { ...context, clip: outer.clip }, seen);
  }
  if (visible && (seen.hoverTriggers.has(element) || listensForHover(element, seen.controls.length > before.controls))) {
    // A toast listens only so as to stay while it is read.
    const bare = seen.controls.length === before.controls && seen.notices.length === before.notices;
    if (bare && !context.inControl) addControl(element, "hoverable", context, seen);
    const first = seen.controls[before.controls];
    if (first && !ENTRY_ROLES.has(first.role)) first.hovers = true;
  }
  if (visible) noteImplied(element, context, seen, before.controls);
  if (visible) markGestures(element, context, outer, seen, before.controls);
  if (visible && context.region === "dialog" && outer.region !== "dialog") {
    seen.dialog = tidy(seen.text.slice(before.text).join(""), 600) || seen.dialog;
  }
  if (visible && notable && element.matches(BUSY)) {
    seen.busy = true;
    const isAWheel = isInBounds(element.getBoundingClientRect(), context.sight) && textOf(element).length < 80;
    seen.waits ||= isAWheel || (Boolean(context.sight) && element.ariaBusy === "true");
    seen.spinners.push({ element, context });
    seen.busyContent ||= context.region === "content";
  }
  if (visible && (element.localName === "table" || element[DOUBLES] || element.ondblclick || (notable && element.matches(GRIDS)))) {
    seen.grids.push({ element, context });
  }
  if (context.scroller === element) seen.scrollers.push(element);
}

// What only a drag or a right click works is a control too. `first` is the first control within it.
function markGestures(element, context, outer, seen, first) {
  if (takesDrops(element)) seen.dropTargets.set(element, context);
  const drags = isDraggable(element, context, outer, seen.marked.has(element));
  const hasMenu = opensMenu(element, context, outer);
  if (!(drags || hasMenu) || (outer.inControl && !drags)) return;
  const within = seen.controls.slice(first);
  if (drags && within.some((each) => each.drags)) return; // it has a handle
  const name = tidy(element.innerText?.trim().split(/[\t\n]/)[0]);
  const control =
    within.find((each) => each.element === element) ??
    within.find((each) => name && !ENTRY_ROLES.has(each.role) && textOf(each.element) === name) ??
    addControl(element, "hoverable", context, seen);
  if (!control) return;
  control.drags ||= drags;
  control.hasMenu ||= hasMenu;
}

function frameContext(frame, outer) {
  const shown = overlap(outer.clip, frame.getBoundingClientRect());
  const clip = shown.bottom > shown.top ? windowBox(frame.contentWindow) : shown;
  const sight = outer.sight && sightOfDocument(frame.contentDocument);
  return { ...outer, parent: null, frame: outer.frame ?? frame, clip, sight };
}

function looksLikeError(notice) {
  const marks = [notice, notice.parentElement ?? notice, ...notice.children].map(
    (each) => classesOf(each) + (each.dataset?.type ?? ""),
  );
  return ERROR_CLASS.test(marks.join(" "));
}

// The element that scrolls the most content: the page itself, or a pane of it.
function mainScroller(panes) {
  const area = (pane) => pane.clientWidth * pane.clientHeight;
  const scrollable = [document.scrollingElement, ...panes].filter(
    (pane) => pane && pane.scrollHeight > pane.clientHeight + 4,
  );
  return scrollable.sort((a, b) => area(b) - area(a))[0];
}

// A virtual list draws only the rows in view, and may say how many it has.
function hasUndrawnRows(pane) {
  if (pane.scrollHeight <= pane.clientHeight + 4) return false;
  const grid = pane.closest("[aria-rowcount]") ?? pane.querySelector("[aria-rowcount]");
  const total = Number(grid?.ariaRowCount ?? pane.querySelector("[aria-setsize]")?.ariaSetSize ?? 0);
  const rows = total ? [...(grid ?? pane).querySelectorAll(grid ? "tr,[role=row]" : "[aria-setsize]")] : [];
  if (total >= 0 && total <= rows.length) return false;
  // One page of a longer list counts the same way, but keeps no room for the rest.
  const heights = rows.map((each) => each.offsetHeight);
  return pane.scrollHeight > heights.reduce((sum, each) => sum + each, 0) + 2 * Math.max(0, ...heights);
}

// What the page says it is about: its title, top heading and breadcrumbs.
function subjectOf(headings) {
  const top = headings.filter((each) => each.matches("h1"));
  const crumbs = document.querySelector("[class*=breadcrumb i],[aria-label*=breadcrumb i]");
  const main = top.length ? top : headings.filter((each) => each.matches("h2")).slice(0, 1);
  const trail = crumbs && tidy([...new Set([...crumbs.querySelectorAll("li,a")].map(textOf))].join(" / "), 300);
  return [...main.map(textOf), trail, tidy(document.title)].filter(Boolean);
}

let scroller;

function readPage(selector) {
  texts.clear();
  faded = [];
  const seen = { text: [], controls: [], notices: [], headings: [], complaints: [], scrollers: [], implied: [] };
  Object.assign(seen, { nodes: 0, charts: new Map(), hoverTriggers: hoverTriggers() });
  Object.assign(seen, { dropTargets: new Map(), marked: new Set(document.querySelectorAll(DRAG_MARKS)) });
  Object.assign(seen, { notes: [], spinners: [], images: [], prose: 0, code: 0, media: 0, unseen: [], spans: new Map() });
  Object.assign(seen, { segments: [], sinks: [], grids: [], named: [] });
  // Every key is there from the start, since objects of one shape are copied fastest.
  const root = {
    region: "", form: 0, section: "", clip: windowBox(window), pointer: false, inControl: false, code: false,
    layer: null, floating: null, scroller: null, frame: null, parent: null, grabs: false,
    menuOwner: [document, window].some(takesRightClick) ? document : null,
    sight: document.body && sightOfDocument(document),
  };
  if (document.body) walk(document.body, root, seen);
  joinWholes(seen);
  addImplied(seen);
  addZones(seen);
  addNamedGestures(seen);
  if (chooser?.opener?.isConnected) addControl(chooser.input, "file", root, seen);
  const controls = uncovered(seen.controls);
  elementsByRef = new Map(controls.map(({ element }) => [refOf(element), element]));
  scroller = mainScroller(seen.scrollers);
  const lines = linesOf(seen.text).join("\n").slice(0, MAX_TEXT).toWellFormed();
  const text = lines.replaceAll("\n", " ");
  const linesIn = (element) => linesOf(seen.text.slice(...(seen.spans.get(element) ?? [0, 0])));
  const isWhole = !seen.truncated && text.length < MAX_TEXT;
  const saysLoading = /\b((down|up)?loading|processing|please wait|saving|initiali[sz]ing[\w ]*)\b ?(\.\.\.|…|$)/i.test(text);
  const mayBeLoading = saysLoading || /^(loading|fetching|please wait|one moment|just a moment)\b/im.test(lines);
  return {
    url: location.href,
    title: tidy(document.title),
    subject: subjectOf(seen.headings),
    text,
    elements: [...withPickers(controls, withWholes(controls, describeControls(controls, seen.complaints, linesIn))), ...cellsOf(seen)],
    notices: [...seen.notices, ...goneNotices(text)],
    dialog: seen.dialog,
    clues: {
      ...cluesOf(seen, controls),
      lines,
      layers: layersOf(seen, controls, linesIn),
      unseen: tidy(seen.unseen.join(" "), MAX_TEXT),
      unseen_controls: controls.filter((each) => each.unseen).map((each) => refOf(each.element)),
      text_is_whole: isWhole,
      has_undrawn_rows: seen.scrollers.some(hasUndrawnRows),
      framed: "",
      unread_frames: 0,
    },
    truncated: !isWhole || Boolean(seen.hasMoreControls),
    more_below: Boolean(scroller) && scroller.scrollTop + scroller.clientHeight < scroller.scrollHeight - 4,
    more_above: Boolean(scroller) && scroller.scrollTop > 0,
    watched: selector ? showsElement(selector) : false,
    // A spinner alone between the menus may stand for a module that is being imported, unseen by us.
    splash: (saysLoading && text.length < 200 && controls.length <= 2) || Boolean(seen.busyContent && !seen.content),
    // A hint that could be anything else counts for as long as the page has work to do.
    loading: Boolean(seen.waits) || !(text || controls.length) ||
      ((seen.busy || mayBeLoading || !controls.length) && busy(LOADING_TIMER_MS)),
  };
}

function showsElement(selector) {
  const isDrawn = (each) => each.checkVisibility({ visibilityProperty: true }) && isSeen(surfaceOf(each));
  return [...document.querySelectorAll(selector)].some(isDrawn);
}
