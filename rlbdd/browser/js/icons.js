// What a control says in words, and what its icons depict. `rlbdd.browser.icons` gives the meaning.

const PICTURES = "i,svg,use,img,span,em,b,div,[icon],[shape],[data-icon]";
const ICON_ATTRIBUTES = ["data-icon", "data-icon-name", "data-lucide", "data-feather", "icon", "shape", "fonticon", "svgicon"];
const TOOLTIP = /^(data-)?((bs-)?(original-)?title|tip|tippy-content|balloon|[\w-]*tooltip(-?(content|text|title))?)$/;
const SYMBOLS = /[\p{Extended_Pictographic}\p{So}\ufe0f\u200d\u{1f3fb}-\u{1f3ff}]/u;
const MOST_PICTURES = 8;

const hasWords = (text) => /[\p{L}\p{N}]/u.test(text);

// A word that an icon font draws as a picture.
function isALigature(element) {
  if (element.firstElementChild || !/^\s*[a-z][a-z\d_]+\s*$/.test(element.textContent)) return false;
  const marks = element.ariaHidden === "true" ? /icon/ : /material-(icons|symbols)/;
  return element.localName.endsWith("-icon") || marks.test(classesOf(element)) ||
    /icon|symbols|awesome/i.test(getComputedStyle(element).fontFamily.split(",")[0]);
}

const ligaturesIn = (element) => [element, ...element.querySelectorAll("*")].filter(isALigature);

// The texts of an element's nodes, with a BREAK between lines. `skips` leaves an element
// out, and may put a BREAK in its place.
function writtenIn(element, skips) {
  return [...childrenOf(element)].map((node) => {
    if (node.nodeType !== 1) return node.nodeType === 3 ? node.data : "";
    if (UNSEEN.has(node.localName)) return "";
    const style = getComputedStyle(node);
    const gap = node.localName === "br" || !/^(inline|contents)/.test(style.display) ? BREAK : "";
    const skipped = skips(node, style);
    if (!skipped) return gap + writtenIn(node, skips) + gap;
    return skipped === BREAK ? BREAK : (style.display !== "none" && gap) || " ";
  }).join("");
}

const isHidden = (style) => style.display === "none" || style.visibility !== "visible";

// Without the symbols that stand before or after the words: "🗑 Delete", but not "Acme®" or "20 °C".
function withoutSymbols(text) {
  if (!SYMBOLS.test(text) || !/\p{L}/u.test(text)) return text;
  const run = `(?:(?![°№©®™\\ufffd])${SYMBOLS.source}|\\s)+`;
  return text.replace(new RegExp(`^${run}|${run}$`, "gu"), "");
}

function tooltipOf(element) {
  const said = element.getAttributeNames().filter((name) => TOOLTIP.test(name)).map((name) => tidy(element.getAttribute(name)));
  return said.find((text) => /\p{L}/u.test(text) && !/^(true|false|top|bottom|left|right)$|^[#{<]|^\S*[-_:]\S*$/.test(text)) ?? "";
}

// What is said of a picture: in a tooltip, to a screen reader, or in a label that shows on hovering.
function wordsForPicture(element) {
  const wrapper = element.parentElement?.childElementCount === 1 ? [element.parentElement] : [];
  const inner = [...element.querySelectorAll("*")].slice(0, 2 * MOST_PICTURES);
  const said = (each) =>
    tooltipOf(each) || (each !== wrapper[0] && (ariaName(each) || tidy(each.localName === "title" ? each.textContent : each.alt)));
  const hidden = () =>
    isALigature(element) ? "" : linesOf([writtenIn(element, (each) => isALigature(each) || each.matches("ul,[role=menu]"))]).find((it) => /\p{L}/u.test(it));
  const tooltip = element.getRootNode().getElementById(element.getAttribute("aria-describedby"));
  return [element, ...inner, ...wrapper].map(said).find((text) => text && hasWords(text)) || tidy(hidden()) ||
    (tooltip?.role === "tooltip" ? tidy(tooltip.textContent) : "");
}

const fileName = (address) => (/^(data|blob):/.test(address) ? "" : address.split("?")[0].match(/([^/#.]+)[^/#]*$/)?.[1] ?? "");

// The markup's names for the pictures in a control. One that may be anything else starts with "?".
function picturesIn(control) {
  const inner = [...control.querySelectorAll("*")].filter((each) => each.matches(PICTURES) || each.localName.includes("icon"));
  const names = [];
  for (const each of [...inner.slice(0, MOST_PICTURES), control]) {
    if (each !== control && each.localName !== "use" && !each.checkVisibility()) continue;
    const isAnIcon = each.localName.includes("icon");
    names.push(...[...ICON_ATTRIBUTES, ...(isAnIcon ? ["name"] : [])].map((name) => each.getAttribute(name)));
    if (each.localName === "use") names.push(fileName(each.getAttribute("href") ?? each.getAttribute("xlink:href") ?? ""));
    if (each.localName === "svg") names.push(testIdOf(each).match(/^\w+Icon$/)?.[0]);
    const style = getComputedStyle(each);
    const source = each.getAttribute("src") ?? `${style.backgroundImage}${style.maskImage}`.match(/url\("(.*?)"/)?.[1];
    if (source) names.push(/icons?\/[a-z_-]+\.\w+$/.test(source) ? fileName(source) : `?${fileName(source)}`);
    // An icon set's classes share their first part: "bi bi-x", "fas fa-x".
    const classes = [...each.classList];
    const isAGlyph = each.matches("i,svg") || (!each.firstElementChild && getComputedStyle(each, "::before").content !== "none");
    for (const name of classes) {
      const set = name.match(/^([a-z]+)-/)?.[1];
      const isOfASet = isAGlyph && set && classes.some((other) => other.startsWith(set) && other.length <= set.length + 1);
      const isAPicture = set === "icon" && (isAGlyph || (each !== control && !each.firstElementChild));
      names.push(isOfASet && each.localName !== "button" ? name.slice(set.length + 1) : isAPicture ? name : `?${name}`);
    }
  }
  return names.filter((name) => name && /\p{L}/u.test(name)).slice(0, 40);
}

const picturesByMarkup = new Map(); // for one reading, since every row has the same icons

function knownPicturesIn(control) {
  if (!picturesByMarkup.size) queueMicrotask(() => picturesByMarkup.clear());
  const markup = control.outerHTML;
  if (!picturesByMarkup.has(markup)) picturesByMarkup.set(markup, picturesIn(control));
  return picturesByMarkup.get(markup);
}

// `shown` is the control's text as it stands. Gives its `name` in words, or else its `icons`.
function meaningOf(control, shown) {
  const written = ariaName(control) || !shown ? [] : ligaturesIn(control);
  const ligatures = written.filter((each) => !isHidden(getComputedStyle(each)));
  const isDrawn = (each, style) => ligatures.includes(each) || isHidden(style);
  const lines = ligatures.length && linesOf([ligatures[0] === control ? "" : writtenIn(control, isDrawn)]);
  const isABareImage = control.type === "image" && !(control.value || control.alt || ariaName(control));
  const name = isABareImage ? "" : withoutSymbols(lines ? tidy(lines.join(" ")) : shown);
  const count = /^\d\d?\+?$/.test(name.replace(/^[^\p{L}\p{N}]+/u, "")) && name.match(/\d.*/)[0];
  const leads = () => ligatures.length || SYMBOLS.test(name) || (control.firstElementChild && !control.firstElementChild.textContent.trim() && !control.firstChild.data?.trim());
  // A picture may be described by what it depicts: alt="pencil".
  const described = (words) => ({ name: words, icons: /^[a-z-]+$/.test(words) ? [`?${words}`] : [] });
  if (hasWords(name) && !hasWords(textOf(control)) && control.firstElementChild) return described(name);
  if (hasWords(name) && !(count && control.matches("a,button") && leads())) return { name, lines };
  const words = withoutSymbols(wordsForPicture(control));
  if (words) return described(count ? `${words} (${count})` : words);
  const symbols = count ? name.slice(0, -count.length) : name;
  return { name, icons: [...ligatures.map((each) => each.textContent.trim()), symbols.trim(), ...knownPicturesIn(control)].filter(Boolean) };
}

function namesOfButton(control, role, shown) {
  const lead = leadOf(control, shown);
  // An option or a cell stands for a value, which may well be a symbol.
  if (role === "option" || role === "frame" || control.matches("td,[role=gridcell]")) return { name: shown, lead };
  // A radio button that serves as a tab has its words in its label.
  const label = control.type === "radio" && !ariaName(control) && control.labels[0];
  const { name, lines, icons } = label ? meaningOf(label, textOf(label)) : meaningOf(control, shown);
  return name === shown ? { name, lead, icons } : { name, lead: leadOf(label || control, name, lines), icons, shown: [shown, lead] };
}
