// What the walk passes that may betray a defect (`rlbdd.browser.clues`). Oracles judge it.

const ODD_TEXT =
  /undefined|null|NaN|None|\[object |Invalid Date|\{\{|\{%|\$\{|<%|%\(|&[#\w]{2,7};|[ÃÂ][\x80-\xbf]|â€|\ufffd|\w\\'|translation missing|Traceback|Exception|[Ee]rror|Warning|Notice|SQL|\bat .{1,200}:\d|panic:/;
const SAYS_LOADING = /^\s*(loading|please wait|saving|processing|fetching)\b[^.!?:]{0,30}(\.\.\.|…)\s*$|^\s*Loading\s*$/i;
const WORTH_A_LOOK = new RegExp(`${ODD_TEXT.source}|[Tt]otal|TOTAL|\\.\\.\\.|…|Loading`);
const MEDIA = new Set(["img", "svg", "canvas", "video", "audio", "iframe", "frame", "embed", "object"]);
const MAX_CLUES = 40;

const spots = new Map(); // ref -> an element that a screenshot may have to mark

function spotOf(element) {
  if (spots.size > 5000) spots.clear();
  spots.set(refOf(element), element);
  return refOf(element);
}

// Scrolls to it if need be, and gives its edges as shares of the window.
function showSpot(ref) {
  const element = spots.get(ref) ?? elementsByRef.get(ref);
  if (!element?.isConnected) return null;
  surfaceOf(element).scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  if (probe(surfaceOf(element)).x === undefined) element.scrollIntoView({ block: "center", behavior: "instant" });
  let box = surfaceOf(element).getBoundingClientRect();
  for (let view = element.ownerDocument.defaultView; view !== window; view = view.parent) {
    box = inFrame(view.frameElement, box);
  }
  return [box.left / innerWidth, box.top / innerHeight, box.right / innerWidth, box.bottom / innerHeight];
}

function blockOf(element) {
  while (element.parentElement && getComputedStyle(element).display === "inline") element = element.parentElement;
  return element;
}

function captionOf(block) {
  const cell = block.closest("td,dd");
  const before = (cell ?? block).previousElementSibling;
  const beside = before?.matches("th,dt,label") || (before && !block.matches("li,p") && !before.nextElementSibling.nextElementSibling);
  return tidy(columnOf(block) || (beside ? textOf(before) : ""), 40);
}

function passageOf({ node, element, context }) {
  const block = blockOf(element);
  const own = tidy(node.data, 2000);
  const whole = tidy(block.innerText ?? block.textContent, 20_000);
  const at = Math.max(whole.indexOf(own), 0);
  return {
    own,
    text: whole.includes(own) ? whole.slice(Math.max(at - 200, 0), at + own.length + 200).toWellFormed() : own,
    caption: captionOf(block),
    quoted: context.code || element.isContentEditable || Boolean(element.closest("q,em,i,dfn,var,cite")),
    ref: spotOf(element),
  };
}

function isInSight(element, context) {
  const box = overlap(element.getBoundingClientRect(), context.clip);
  return box.right > box.left + 1 && box.bottom > box.top + 1 && element.checkVisibility({ opacityProperty: true });
}

function spinnersOf(seen) {
  const worded = seen.notes.filter(({ node, context }) => !context.code && SAYS_LOADING.test(node.data));
  const isAStatus = ({ node, element }) => /processing/i.test(node.data) && element.closest("td,dd,li");
  return [...worded.filter((each) => !isAStatus(each)), ...seen.spinners]
    .filter(({ element, context }) => !element.matches("html,body") && isInSight(element, context))
    .filter(({ element }) => !element.closest("a[href]") && (element.innerText ?? "").length < 80)
    .slice(0, 3)
    .map(({ element, context }) => ({ text: textOf(element), caption: context.section, ref: spotOf(element) }));
}

// An SVG file may have no size of its own, but it can be decoded; then its failed request tells.
const isBroken = (image) =>
  image.complete && !image.naturalWidth && /^http/.test(image.currentSrc || image.src) &&
  Boolean(image.getAttribute("src")) && !/\.svg(\?|#|$)/.test(image.currentSrc || image.src);

function isAnchor(name) {
  const ending = CSS.escape(name);
  const named = `[id$="${ending}"],[name$="${ending}"],[data-tab="${ending}"],[aria-controls="${ending}"]`;
  return !/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u.test(name) || /^top$/i.test(name) || Boolean(document.querySelector(named));
}

function fragmentOf(address) {
  try {
    return decodeURIComponent(address.hash.slice(1));
  } catch {
    return "";
  }
}

function cluesOf(seen, controls) {
  const here = location.href.split("#")[0];
  const inPage = controls.map(({ element }) => element).filter((each) => each.hash && each.href.split("#")[0] === here);
  const odd = seen.notes.filter(({ node }) => ODD_TEXT.test(node.data));
  const body = document.body ? getComputedStyle(document.body) : "";
  odd.sort((a, b) => a.context.code - b.context.code);
  return {
    is_html: /html/.test(document.contentType),
    prose: seen.prose,
    code: seen.code,
    media: seen.media,
    has_main: Boolean(document.querySelector("main,[role=main]")),
    main_is_empty: !seen.content,
    ground: body && `${body.color} ${body.backgroundColor}`,
    headings: seen.headings.slice(0, 12).map(textOf),
    passages: odd.slice(0, MAX_CLUES).map(passageOf),
    spinners: spinnersOf(seen),
    broken_images: seen.images.filter(isBroken).slice(0, MAX_CLUES)
      .map((image) => ({ text: image.currentSrc || image.src, caption: tidy(image.alt), ref: spotOf(image) })),
    totals: totalsOf(seen.notes),
    columns: columnsOf(),
    dangling: [...new Set(inPage.filter((link) => !isAnchor(fragmentOf(link))).map((link) => link.href))],
    anchor_missing: !isAnchor(fragmentOf(location)),
    routes_by_hash: routesByHash || Boolean(window.onhashchange),
    idle_click: clickWasIdle(),
    missed_click: missedClick,
    bounces,
    pending: busy(10_000),
  };
}
