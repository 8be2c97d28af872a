// The visible text as a tree (`rlbdd.bdd.layout`). A node is a string, or [kind, inline, ...nodes].
// Text that is laid out but cannot be seen, or is struck out and replaced, is of the kind "unseen".
() => {
  const { gapAround, isAStateMenu, isInBounds, isLegible, isSuperseded, lettersOf, sightOfDocument, sightWithin } = window.__rlbdd.sight;
  const BUTTON = "button,[role=button],input:is([type=submit],[type=button],[type=reset]),a:is([class*=btn],[class*=button],[data-method],[data-turbo-method])";
  // These show a state, and change it when they are pressed.
  const SHOWS_A_STATE = "[aria-pressed=true],[role=combobox],[aria-haspopup=listbox]";
  const UNCHOSEN = "[aria-pressed=false],:is([role=radio],[role=switch],[role=checkbox])[aria-checked=false],[role=option][aria-selected=false]";
  const UNSEEN = "script,style,noscript,template,datalist,input:is([type=hidden],[type=password],[type=checkbox],[type=radio],[type=file])";
  const ASIDE = "nav,[role=navigation],[role=alert],[role=status],[role=menu],[role=listbox],[class*=breadcrumb i],[class*=toast i]";
  const ITEM = /(^|[\s_-])(card|item|row|entry|tile|result|record)($|[\s_-])/i;
  const LIST = /list|grid|items|cards|rows|results/i;
  const FIELD = "input:not([type=checkbox],[type=radio],[type=hidden],[type=submit]),select,textarea";
  let nodesLeft = 200_000;

  const marksOf = (element) => `${element?.getAttribute("class") ?? ""} ${element?.id ?? ""} ${element?.dataset?.testid ?? ""}`;

  function isCard(element) {
    const alike = (other) => other?.localName === element.localName && other.classList[0] === element.classList[0];
    const repeats = alike(element.previousElementSibling) || alike(element.nextElementSibling);
    if (!repeats && !ITEM.test(marksOf(element)) && !LIST.test(marksOf(element.parentElement))) return false;
    const isOfAForm = element.querySelector("label,dt") && element.querySelector(FIELD);
    return !isOfAForm && !element.querySelector("table");
  }

  function kindOf(element, inline) {
    if (element.matches(ASIDE)) return "aside";
    if (element.matches("table,[role=table],[role=grid]")) return "table";
    if (element.matches("th,[role=rowheader]")) return "term";
    if (element.matches("td,[role=cell],[role=gridcell],[role=columnheader]")) return "cell";
    if (element.matches("tr,[role=row]")) {
      const heads = element.closest("thead") || element.querySelector("[role=columnheader]") ||
        (element.localName === "tr" && !element.querySelector("td") && !element.closest("tfoot"));
      const sumsUp = element.closest("tfoot") || [...(element.cells ?? [])].some((cell) => cell.colSpan > 1);
      return heads ? "head" : sumsUp ? "foot" : "line";
    }
    if (element.matches("li,article,[role=listitem]")) return "item";
    if (element.matches(UNCHOSEN) || (element.localName === "label" && element.control?.matches("[type=radio]:not(:checked),[type=checkbox]:not(:checked)"))) return "button";
    if (element.matches(BUTTON) && !element.matches(SHOWS_A_STATE) && !isAStateMenu(element)) return "button";
    return !inline && !element.matches("tbody,thead,tfoot,ul,ol,dl,form,body") && isCard(element) ? "card" : "";
  }

  function childrenOf(element) {
    if (element.shadowRoot) return element.shadowRoot.childNodes;
    if (element.localName === "slot") return element.assignedNodes({ flatten: true });
    if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope>summary");
    return element.contentDocument?.body ? [element.contentDocument.body] : element.childNodes;
  }

  function nodeOf(element, outer) {
    if (element.matches(UNSEEN) || --nodesLeft < 0) return null;
    const style = getComputedStyle(element);
    const { display, visibility, overflow } = style;
    const clipped = overflow !== "visible" && !/^(inline|contents)$/.test(display) && !element.matches("body") &&
      (element.offsetWidth <= 1 || element.offsetHeight <= 1);
    if (display === "none" || clipped) return null;
    if (element.localName === "br") return gapAround(element, style) === " " ? " " : ["", false];
    let sight = isSuperseded(element, style) ? null : sightWithin(element, style, outer);
    const kind = kindOf(element, display === "inline");
    const inline = !gapAround(element, style, (kind && kind !== "card") || element.matches("a,label,button"));
    if (element.matches("input,select,textarea")) {
      const value = ((element.localName === "select" ? element.selectedOptions[0]?.label : element.value) ?? "").toWellFormed();
      const isShown = isInBounds(element.getBoundingClientRect(), sight);
      return visibility === "visible" ? [kind || "field", false, isShown ? value : ["unseen", true, value]] : null;
    }
    if (element.contentDocument?.body) sight &&= sightOfDocument(element.contentDocument);
    const nodes = [];
    for (const child of childrenOf(element)) {
      let node = child.nodeType === 1 && nodeOf(child, sight);
      if (child.nodeType === 3 && visibility === "visible") {
        node = lettersOf(child).replace(/[\s\u200b\ue000-\uf8ff]+/g, " ").toWellFormed();
        if (node.trim() && !isLegible(child, style, sight)) node = ["unseen", true, node];
      }
      if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += node;
      else if (node) nodes.push(node);
    }
    const keepsItsPlace = /^(cell|term)$/.test(kind) || element.matches("dd,img,svg");
    return nodes.length || keepsItsPlace ? [element.localName === "dd" ? "value" : kind, inline, ...nodes] : null;
  }

  const tree = document.body && nodeOf(document.body, sightOfDocument(document));
  return { tree, is_whole: nodesLeft >= 0 };
}
