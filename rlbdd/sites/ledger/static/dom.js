// Building elements. Strings always become text, never markup.

/** `h("a.big", {href, onclick}, ...children)`; the attributes may be left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "value") element.value = value ?? "";
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** Replace the children. Empty and false ones are skipped, so `condition && child` works. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const link = (href, ...children) => h("a", { href }, ...children);

export const button = (content, onclick, look = "plain") =>
  h(`button.${look}`, { type: "button", onclick }, content);

export function card(title, ...children) {
  const form = h("form", { novalidate: true, onsubmit: (event) => event.preventDefault() });
  // The heading lies deep in a box that takes clicks and does nothing.
  const head = title && h("div.head", { onclick: () => {} }, h("div", h("div", h("h3", title))));
  return h("div.card", fill(form, head, children));
}

/** Links to `[text, path]` pairs, with the current page marked. */
export const linkBar = (look, links) =>
  h(`nav.${look}`, links.map(([text, href]) =>
    h(href === location.pathname ? "a.current" : "a", { href }, text)));

const ICONS = {
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  sort: "M8 10l4-4 4 4M8 14l4 4 4-4",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 20c1-6 15-6 16 0",
  box: "M4 8l8-4 8 4v8l-8 4-8-4zM4 8l8 4 8-4M12 12v8",
  sheet: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  repeat: "M5 11V8h14l-3-3M19 13v3H5l3 3",
  card: "M3 6h18v12H3zM3 10h18",
  case: "M4 8h16v11H4zM9 8V5h6v3",
  clock: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 8v4l3 2",
  chart: "M5 20v-8M12 20V5M19 20V9",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
  info: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 11v5M12 8v.5",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 000 10h4",
  bold: "M7 5h6a3 3 0 010 7H7zM7 12h7a3.5 3.5 0 010 7H7z",
  italic: "M10 5h8M6 19h8M14 5l-4 14",
  underline: "M7 4v7a5 5 0 0010 0V4M5 20h14",
  strike: "M4 12h16M16 7c-2-4-10-2-7 3M8 17c2 4 10 2 7-3",
  bullets: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  numbers: "M10 7h10M10 17h10M5 4v6M4 14h2v3H4v3h2",
  alignLeft: "M4 6h16M4 12h10M4 18h14",
  alignCentre: "M4 6h16M7 12h10M5 18h14",
  alignRight: "M4 6h16M10 12h10M6 18h14",
};

export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.innerHTML = `<path d="${ICONS[name]}"/>`;
  return svg;
}
