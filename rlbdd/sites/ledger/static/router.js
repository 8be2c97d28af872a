// Routing on plain paths, without page loads.

let draw;

export function navigate(path, { replace = false } = {}) {
  const stays = path === location.pathname + location.search;
  history[replace || stays ? "replaceState" : "pushState"](null, "", path);
  return draw({ keepScroll: false });
}

/** Draw the current page again from the server's data. */
export const refresh = () => draw({ keepScroll: true });

/** The page for `path` among `{"/clients/:id": page}`, with the values of its parameters. */
export function match(routes, path) {
  for (const [pattern, page] of Object.entries(routes)) {
    const found = path.match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`);
    if (found) return { page, parameters: { ...found.groups } };
  }
  return null;
}

export function startRouter(drawPage) {
  draw = drawPage;
  addEventListener("popstate", refresh);
  document.addEventListener("click", (event) => {
    const anchor = event.target.closest("a[href]");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!anchor || anchor.target || anchor.download || modified) return;
    event.preventDefault();
    navigate(anchor.getAttribute("href"));
  });
  refresh();
}
