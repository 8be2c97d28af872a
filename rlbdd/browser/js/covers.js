// Whether spans of `shownText` lie under something opaque. Too slow to ask of all the text.

// A bar or toast that floats over the page can be scrolled away from, unless it fills the window.
function isACover(element) {
  if (alphaOf(getComputedStyle(element).backgroundColor) < 1) return false;
  const box = element.getBoundingClientRect();
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const fillsWindow = box.width >= clientWidth && box.height >= clientHeight;
  for (let each = element; each?.nodeType === 1; each = parentOf(each)) {
    const { opacity, position } = getComputedStyle(each);
    if (opacity < 1 || (/fixed|sticky/.test(position) && !fillsWindow)) return false;
  }
  return true;
}

function isUnderACover(stretch, from, to) {
  const owner = stretch.node.parentElement;
  if (stretch.node.nodeType !== 3 || !owner) return false;
  const boxes = [...rangeOf(stretch, from, to).getClientRects()];
  return boxes.every((box) => [0.1, 0.5, 0.9].every((share) => {
    const stack = owner.getRootNode().elementsFromPoint(box.left + box.width * share, box.top + box.height / 2);
    return stack.slice(0, Math.max(stack.indexOf(owner), 0)).some(isACover);
  })) && boxes.length > 0;
}

window.__rlbdd.areCovered = (spans) =>
  spans.every(([from, to]) => stretchesIn(from, to).some((each) => isUnderACover(each, from, to)));
