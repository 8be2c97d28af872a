// A rich-text editor: an editable document in an iframe, under a row of textless buttons.

import { button, h, icon } from "../dom.js";

const COMMANDS = {
  undo: "undo", redo: "redo", bold: "bold", italic: "italic", underline: "underline",
  strike: "strikeThrough", alignLeft: "justifyLeft", alignCentre: "justifyCenter",
  alignRight: "justifyRight", bullets: "insertUnorderedList", numbers: "insertOrderedList",
  close: "removeFormat",
};
const KEPT_TAGS = new Set(["b", "i", "u", "strike", "ul", "ol", "li", "div", "p", "br"]);

/** Stored notes as nodes, with nothing but the formatting that the editor makes. */
export function richText(html) {
  const copy = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const children = [...node.childNodes].map(copy);
    if (!KEPT_TAGS.has(node.localName)) return children;
    const { textAlign } = node.style;
    return h(node.localName, { style: textAlign ? `text-align: ${textAlign}` : null }, children);
  };
  const { body } = new DOMParser().parseFromString(html ?? "", "text/html");
  return [...body.childNodes].map(copy).flat(Infinity);
}

export function editor(html, onCommit) {
  const frame = h("iframe", { title: "Rich Text Area" });
  const commit = () => {
    const body = frame.contentDocument?.body;
    if (body) onCommit(body.textContent ? body.innerHTML : "");
  };
  frame.addEventListener("load", () => {
    const { body } = frame.contentDocument;
    body.contentEditable = "true";
    body.style.cssText = "font: 14px system-ui, sans-serif; margin: 0; padding: 10px; min-height: 90px; outline: 0";
    body.replaceChildren(...richText(html));
    body.addEventListener("blur", commit);
  });
  const tools = Object.entries(COMMANDS).map(([name, command]) => button(icon(name), () => {
    frame.contentDocument.body.focus();
    frame.contentDocument.execCommand(command);
    commit();
  }, "bare"));
  return h("div.editor", h("div.tools", tools), frame);
}
