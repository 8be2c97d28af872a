// Nothing need mark a card, a place to drop it, or a tile with a menu. So what the goal names gets
// those gestures wherever the layout or a listener further out makes them likely.

const LOWEST_LANE_PX = 80;
let soughtTexts = new Set(); // in lower case

// In the walk, for each visible text.
function noteNamed(node, element, context, seen) {
  const isPlace = pointedOut.get(element) === "drop";
  if (isPlace || (soughtTexts.size && soughtTexts.has(node.data.trim().toLowerCase()))) {
    seen.named.push({ element, context, isPlace, name: tidy(isPlace ? element.textContent : node.data) });
  }
}

// The column of a board that begins with this text, and stands beside others like it.
function laneHeadedBy({ element, name }) {
  for (let box = element; box && !box.matches("body") && textOf(box).toLowerCase().startsWith(name.toLowerCase()); box = box.parentElement) {
    const isBeside = (other) => other && isAlike(other, box) && Math.abs(other.offsetTop - box.offsetTop) < 4;
    const pair = [box.previousElementSibling, box.nextElementSibling].filter(isBeside);
    if (box !== element && pair.some((other) => Math.max(other.offsetHeight, box.offsetHeight) >= LOWEST_LANE_PX)) return box;
  }
  return null;
}

function addNamedGestures(seen) {
  const controlOf = ({ element, context, name }, fits = () => true) =>
    seen.controls.findLast((each) => fits(each) && each.element.contains(element) && textOf(each.element).startsWith(name)) ??
    (context.inControl ? null : addControl(element, "hoverable", context, seen));
  const has = ({ element }, gesture) => seen.controls.some((each) => each[gesture] && each.element.contains(element));
  const isItsOwn = (control) => !control.receives && !isAField(control.role);
  const named = seen.named.slice(0, MOST_ZONES);
  for (const place of named) {
    const lane = laneHeadedBy(place);
    const others = named.filter((each) => each.name !== place.name);
    const isInAnotherLane = ({ element }) => lane?.parentElement.contains(element) && !lane.contains(element);
    const cards = others.filter((each) => has(each, "drags") || gripOf(each.element) || (isInAnotherLane(each) && !laneHeadedBy(each)));
    if (!(cards.length || place.isPlace) || has(place, "drags")) continue;
    for (const card of cards.filter((each) => !has(each, "drags"))) Object.assign(controlOf(card, isItsOwn) ?? {}, { drags: true });
    if (seen.controls.some((each) => each.receives && each.caption === place.name)) continue;
    const list = lane && [...lane.children].find((each) => !each.contains(place.element) && each.offsetHeight > lane.offsetHeight / 2);
    const zone = lane ? addControl(list ?? lane, "hoverable", { ...place.context, section: place.name }, seen) : controlOf(place, isItsOwn);
    if (zone) Object.assign(zone, { receives: true }, lane && { caption: place.name });
  }
  for (const tile of named.filter((each) => each.context.menuOwner && each.context.region !== "nav" && !has(each, "hasMenu"))) {
    if (!tile.element.matches("h1")) Object.assign(controlOf(tile, isItsOwn) ?? {}, { hasMenu: true });
  }
}
