// Controls that look as if they could be used, though no click can reach them.

const PRESSED = "a[href],button,summary,[role=button],[role=tab],[role=option],[role=menuitem],input:not([type=hidden]),select,textarea";
const SWITCHED_OFF =
  ":disabled,[aria-disabled=true],[aria-current],[aria-selected=true],[aria-busy=true],[aria-hidden=true],[inert],[readonly]," +
  "[class*=disabled],[class*=active],[class*=current],[class*=selected],[class*=loading]";
const FLOATS = "dialog,[role=dialog],[role=alertdialog],[aria-modal=true],[role=menu],[role=listbox],[role=tooltip],[role=status],[role=alert],[aria-live],[popover]";
const MAX_TRIED = 600;

function hitsOn(control) {
  const boxes = [...control.getClientRects()].filter((box) => box.width > 4 && box.height > 4).slice(0, 2);
  const points = boxes.flatMap((box) =>
    [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]].map(([x, y]) => [box.left + box.width * x, box.top + box.height * y]));
  return points.map(([x, y]) => document.elementsFromPoint(x, y));
}

const reaches = (control, stacks) =>
  stacks.some(([top]) => control.contains(top ?? null) || top?.closest("label")?.control === control);

function obstacle(control) {
  const stacks = hitsOn(control);
  if (!stacks.length || reaches(control, stacks)) return "";
  if (styleOf(control).pointerEvents === "none") {
    const [top] = stacks[0];
    const isDimmed = [...lineage(control)].some((each) => Number(styleOf(each).opacity) < 0.9);
    // A dialog may switch off the whole page, and a card may take the clicks of its link.
    const isDeliberate = isDimmed || styleOf(document.body).pointerEvents === "none" || !top ||
      !top.contains(control) || styleOf(top).cursor === "pointer";
    return isDeliberate ? "" : "ignores the pointer (pointer-events: none)";
  }
  const depth = stacks[0].findIndex((each) => control.contains(each));
  const covers = stacks[0].slice(0, Math.max(depth, 0));
  const own = covers.filter((each) => !each.contains(control));
  const isDeliberate = (cover) => {
    const box = cover.getBoundingClientRect();
    const isBackdrop = box.width * box.height > 0.5 * innerWidth * innerHeight;
    const under = control.getBoundingClientRect();
    const reachesOver = box.right <= under.left || box.left >= under.right || box.bottom <= under.top || box.top >= under.bottom;
    const layer = [...lineage(cover)].findLast((each) => !each.contains(control)) ?? cover;
    return isBackdrop || cover.closest(`${FLOATS},${PRESSED},label`) || styleOf(cover).cursor === "pointer" ||
      (control.matches("input,select,textarea") && layer.parentElement === control.parentElement?.closest("*") && layer.textContent.trim()) ||
      (hasGround(cover) && Number(styleOf(cover).opacity) > 0.1) || (!reachesOver && layer.querySelector(PRESSED) && [layer, ...layer.children].some(hasGround));
  };
  if (depth <= 0 || own.some(isDeliberate) || (!own.length && covers.some((each) => each.matches(PRESSED)))) return "";
  return `lies under a see-through ${styleName(covers[0])}`;
}

function blocked() {
  const found = [];
  const controls = [...document.querySelectorAll(PRESSED)].filter((each) => isDrawn(each) && !each.closest(SWITCHED_OFF.split(",[class")[0]) && !each.matches(SWITCHED_OFF) && !each.parentElement.matches("[class*=disabled],li[class*=active]"));
  for (const control of spotOf ? controls.slice(0, MAX_TRIED) : []) {
    const name = brief(control.innerText || control.ariaLabel || control.labels?.[0]?.innerText || control.placeholder || control.title || (control.type === "submit" ? control.value : "") || "");
    if (!name || control.matches("[type=checkbox],[type=radio],[type=file]") || reaches(control, hitsOn(control))) continue;
    const why = withInSight(control, () => obstacle(control));
    if (why) found.push({ name, why, in_menu: Boolean(control.closest("nav,header,footer")), ref: spotOf(control) });
    if (found.length >= 10) break;
  }
  return found;
}
