// Editors of rich text and of code. Many draw the text themselves, and take the keys through a
// "sink": a hidden textarea, or an element with an EditContext.

const EDITOR_TRIMMINGS =
  "[role=toolbar],[class*=toolbar i],[class*=gutter i],[class*=line-num i],[class*=lineNum i],[class*=placeholder i],[class*=measure i]";

const areaOf = (element) => (element.offsetWidth >= 60 && element.offsetHeight >= 12 ? element.offsetWidth * element.offsetHeight : 0);

// The element in which a sink's text is drawn; null for a textarea that is seen, or is no editor's.
function hostOf(sink) {
  const monaco = monacoAround(sink);
  if (monaco) return sink.ariaHidden === "true" ? null : monaco.getDomNode();
  const isSeenItself = areaOf(sink) && areaOf(sink.parentElement ?? sink) && isSeen(sink);
  if (isSeenItself) return sink.editContext ? sink : null;
  if (!(sink.editContext || listensForKeys(sink)) || sink.ariaHidden === "true" || !sink.checkVisibility({ visibilityProperty: true })) return null;
  const box = [sink.parentElement, sink.parentElement?.parentElement].find((each) => each && areaOf(each));
  if (!box) return null;
  const listens = (each) => each[CLICKS] || each.onclick || each.onmousedown || reactProps(each)?.onClick || reactProps(each)?.onMouseDown;
  const isBare = (each) =>
    !each.matches("form,body,button,a") && ![...each.querySelectorAll("input,select,button,label")].some((it) => it.checkVisibility({ visibilityProperty: true }));
  if (isBare(box) && listens(box)) return box;
  const views = [...box.children].filter((each) => areaOf(each) && !each.contains(sink) && listens(each) && isBare(each));
  return views.sort((a, b) => areaOf(b) - areaOf(a))[0] ?? (isBare(box) && !box.querySelector("textarea~textarea,[contenteditable]") ? box : null);
}

const monacoAround = (element) =>
  element.ownerDocument.defaultView.monaco?.editor?.getEditors?.().find((each) => each.getDomNode()?.contains(element));

// Only the lines in view are drawn, so the editors that can be asked are asked.
function documentOf(host) {
  const editor = monacoAround(host) ?? host.closest(".CodeMirror")?.CodeMirror ?? host.closest(".ace_editor")?.env?.editor;
  return editor?.getValue() ?? (host.cmTile ?? host.cmView)?.view?.state.doc.toString();
}

// Line by line as it is drawn, which need not be the order of its elements.
function drawnText(host) {
  const walker = host.ownerDocument.createTreeWalker(host, NodeFilter.SHOW_TEXT);
  const pieces = [];
  for (let node; (node = walker.nextNode()); ) {
    const holder = node.parentElement;
    if (host.contains(holder.closest(`textarea,${EDITOR_TRIMMINGS}`)) || !holder.checkVisibility({ visibilityProperty: true })) continue;
    measure.selectNodeContents(node);
    const boxes = measure.getClientRects();
    if (boxes.length) pieces.push({ text: node.data, top: boxes[0].top, end: boxes[boxes.length - 1].top });
  }
  pieces.sort((a, b) => (Math.abs(a.top - b.top) > 4 ? a.top - b.top : 0));
  const breaks = (last, next) => last && next.top > last.end + 4 && !last.text.endsWith("\n");
  return pieces.map((each, at) => (breaks(pieces[at - 1], each) ? "\n" : "") + each.text).join("");
}

const textOfEditor = (host, sink) =>
  (documentOf(host) ?? (sink ? drawnText(host) : host.innerText)).replaceAll("\u00a0", " ").replace(/[\u200b\u200c\r]/g, "").toWellFormed();

function editorName(host, sink) {
  const original = sink ?? host;
  // An editor's own words for screen readers tell where the caret is.
  const own = ariaName(original).replace(/^editor content.*|.*\d.*/i, "") || [...(original.labels ?? [])].map(labelText).find(Boolean);
  return own || (sink && ariaName(host)) || columnOf(host) || captionOfWhole(host, host, sink) || (!sink && fieldName(host, false)) || "Editor";
}

function editorsAmong(seen) {
  const drawn = seen.sinks.map((each) => ({ ...each, sink: each.element, element: hostOf(each.element) }));
  const editable = seen.controls.map((each, at) => ({ ...each, at })).filter(({ element, role }) =>
    role === "textbox" && element.isContentEditable && !element.editContext && !element.matches("[role=spinbutton],td,td *,[role=gridcell]"));
  const found = [...drawn, ...editable].filter((each, at, all) => each.element && all.findIndex((it) => it.element === each.element) === at);
  return found.map(({ element, sink, context, at }) => {
    const isForCode = sink || /mono/i.test(getComputedStyle(element).fontFamily);
    const describe = () => ({
      name: editorName(element, sink),
      value: tidy(textOfEditor(element, sink), 2000),
      input_type: "textarea",
      readonly: Boolean(sink?.readOnly),
    });
    return { element, sink, context, at, widget: isForCode ? "code" : "rich text", parts: [element, sink ?? element], describe };
  });
}

// An editor indents and closes brackets as keys come, but takes what is pasted as it is.
async function paste(ref, text) {
  await nextFrame(); // editors hear of a new selection only then
  const field = focused();
  const monaco = monacoAround(field);
  monaco?.trigger("keyboard", "paste", { text }); // in Firefox, it takes no paste event of ours
  if (monaco) return true;
  const { ClipboardEvent, DataTransfer } = field.ownerDocument.defaultView;
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const event = new ClipboardEvent("paste", { bubbles: true, cancelable: true, composed: true });
  Object.defineProperty(event, "clipboardData", { value: clipboardData }); // Firefox drops it as an option
  return !field.dispatchEvent(event) || field.ownerDocument.execCommand("insertText", false, text);
}
