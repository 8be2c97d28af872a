// The parts of a long list: what turns its pages, and the pane that scrolls it.

const PRESENT_PAGE = "[aria-current]:not([aria-current=false]),.active,.current,.selected,.this-page,:disabled";
const PAGER = "[class*=pagin i],[class*=pager i],[aria-label*=pagin i]";

// "Seite 1 von 4", "1–10 of 40" and "1 / 4".
const COUNTER = /(?<![\d.,–-])(\d+)(?: ?[-–] ?\d+)? ?(?:\p{L}{1,6}|\/) ?\d+/u;
const onwardButtons = new Set(); // as they were found on a list's first page

function followsRows(bar) {
  const hasRows = (box) => box && (box.querySelectorAll(ROWS).length > 2 || (box.childElementCount > 2 && hasTwin(box.lastElementChild)));
  return !bar.closest("tbody") && [...outwards(bar, 4)].some((each) => hasRows(each.previousElementSibling));
}

// Buttons by a counter come in pairs. Only on the first page is it plain that they turn pages,
// since those that lead back are then disabled.
function isOnwardButton(control, name) {
  const bar = control.parentElement;
  if (control.localName !== "button" || !bar || bar.childElementCount > 12) return false;
  const arrows = [...bar.children].filter((each) => each.localName === "button" && !/\d/.test(each.textContent) && !each.ariaHasPopup);
  if (arrows.length > 4 || arrows[arrows.length / 2] !== control) return false;
  const key = `${location.pathname} ${name} ${arrows.length}`;
  if (!(onwardButtons.has(key) || isOff(arrows[0]))) return false;
  const count = [...outwards(bar, 3)].filter((box) => !box.querySelector(ROWS)).map((box) => COUNTER.exec(textOf(box))).find(Boolean);
  if (!count || !followsRows(bar) || document.querySelector(`:is(${ROWS}) :checked:not(option)`)) return false; // "1 of 40 selected"
  if (count[1] === "1") onwardButtons.add(key);
  return onwardButtons.has(key);
}

function linksToNextPage({ search, pathname }) {
  if (!search || pathname !== location.pathname) return false;
  const here = new URLSearchParams(location.search);
  return [...new URLSearchParams(search)].some(([key, number]) => /^(p|page\w*)$/i.test(key) && number - (here.get(key) ?? 1) === 1);
}

// In any language: by its markup, its address, its place, or as the number after the present one.
function turnsPage(control, name) {
  if (control.relList?.contains("next")) return true;
  if (/^\d{1,5}$/.test(name)) {
    let item = control;
    while (!item.previousElementSibling && textOf(item.parentElement) === name) item = item.parentElement;
    const before = item.previousElementSibling;
    if (!before || parseInt(textOf(before)) !== name - 1 || item.closest("td,[role=grid],[class*=calendar i]")) return false;
    const has = (selector) => before.matches(selector) || Boolean(before.querySelector(selector));
    const lookOf = (each) => `${each.localName} ${classesOf(each)} ${each.getAttribute("style")}`;
    const standsOut = [...item.parentElement.children].every((each) => each === before || !/^\d+$/.test(textOf(each)) || lookOf(each) !== lookOf(before));
    const actsHere = !/^https?:[^#]*$/.test(control.href ?? "");
    if (actsHere && (standsOut || has(PRESENT_PAGE)) && followsRows(item.parentElement)) return true;
    return has(PRESENT_PAGE) ? Boolean(control.href || control.closest(`${PAGER},nav`)) : Boolean(control.href) && !has("a[href]");
  }
  const marks = `${classesOf(control)} ${classesOf(control.parentElement ?? control)}`;
  if (/disabled/.test(marks.replace(/\S*disabled:\S*/g, ""))) return false;
  return (/next(\b|_)/i.test(marks) && Boolean(control.closest(PAGER))) || linksToNextPage(control) || isOnwardButton(control, name);
}

const viewOf = (pane) => (pane === document.scrollingElement ? windowBox(window) : pane.getBoundingClientRect());
const roomOf = (pane) => pane.scrollHeight - pane.clientHeight;

// The pane around the most rows, and where the first and last of them are.
function scrollingList() {
  const counts = new Map();
  for (const row of document.querySelectorAll(`${ITEMS},[role=option]`)) counts.set(row.parentElement, 0);
  for (const control of elementsByRef.values()) {
    for (let node = control, depth = 0; node?.parentElement && depth < 6; node = node.parentElement, depth++) {
      if (hasTwin(node)) counts.set(node.parentElement, 0);
    }
  }
  const inFront = (list) => {
    const box = overlap(list.getBoundingClientRect(), windowBox(window));
    const top = hasArea(box) && topmostAt(document, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
    return !list.closest("nav,aside") && list.checkVisibility() && (!top || !pinnedLayer(top) || isWithin(list, pinnedLayer(top)));
  };
  const lists = [...counts.keys(), ...(scroller ? [scroller, ...scroller.children] : [])].filter((each) => each && inFront(each));
  const [list] = lists.sort((a, b) => b.childElementCount - a.childElementCount);
  let pane = list;
  while (pane && !(roomOf(pane) > 4 && /auto|scroll/.test(getComputedStyle(pane).overflowY))) pane = parentOf(pane);
  if (!pane || pane === document.body && !pane.scrollTop) pane = document.scrollingElement;
  if (!list || roomOf(pane) <= 4) return null;
  const drawn = [...list.children].filter((each) => each.textContent.trim()).map((row) => [row, row.getBoundingClientRect()]);
  drawn.sort(([, one], [, other]) => one.top - other.top); // rows that are reused keep their place in the markup
  return drawn.length ? { pane, rows: drawn.map(([row]) => row), top: drawn[0][1].top, bottom: drawn.at(-1)[1].bottom } : null;
}

// A virtual list keeps room for rows that it has not drawn.
function listScrolling() {
  const { pane, rows, top, bottom } = scrollingList() ?? {};
  return pane && {
    rows: rows.slice(0, 300).map((row) => piecesOf(row).map((each) => tidy(each)).filter(Boolean)),
    share: roomOf(pane) - pane.scrollTop < 2 ? 1 : pane.scrollTop / roomOf(pane),
    is_virtual: bottom - top < pane.scrollHeight - 1.2 * pane.clientHeight,
  };
}

// To that share of it, or else just past the rows that are drawn.
async function scrollList(share) {
  beginAction();
  const { pane, bottom } = scrollingList() ?? {};
  if (!pane) return;
  const past = Math.max(bottom - viewOf(pane).top - 0.1 * pane.clientHeight, 0.5 * pane.clientHeight);
  pane.scrollTo({ top: share === null ? pane.scrollTop + past : share * roomOf(pane), behavior: "instant" });
  await twoFrames();
}

Object.assign(window.__rlbdd, { listScrolling, scrollList });
