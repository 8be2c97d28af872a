// Set up before the page's own scripts run.

const listening = new WeakSet(); // elements that react to a click with no markup to say so
const refusedByBrowser = new WeakSet();

wrap(EventTarget.prototype, "addEventListener", (original, target, given) => {
  if (target?.nodeType === 1 && /^(click|mousedown|pointerdown)$/.test(given[0])) {
    listening.add(target);
  }
  return original.apply(target, given);
});
addEventListener("invalid", (event) => refusedByBrowser.add(event.target), true);

// Everything happens in one tab.
function stayInTab(element) {
  const target = element?.getAttribute("target") ?? document.querySelector("base")?.target;
  if (element && target && !/^_(self|top|parent)$/.test(target) && !window.frames[target]) {
    element.setAttribute("target", "_top");
  }
}
addEventListener("click", (event) => stayInTab(event.composedPath()[0].closest?.("a[href]")), true);
addEventListener("submit", (event) => stayInTab(event.target), true);
window.open = (url) => {
  if (url) location.assign(url);
  return window;
};
window.print = () => {};
