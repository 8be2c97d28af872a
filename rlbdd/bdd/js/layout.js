// The visible text as a tree (`rlbdd.bdd.layout`). A node is a string, or [kind, inline, ...nodes].
() => {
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
    if (element.matches("td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]")) return "cell";
    if (element.matches("tr,[role=row]")) {
      const heads = element.closest("thead") || element.querySelector("[role=columnheader]") ||
        (element.localName === "tr" && !element.querySelector("td") && !element.closest("tfoot"));
      return heads ? "head" : "line";
    }
    if (element.matches("li,article,[role=listitem]")) return "item";
    if (element.matches("button,[role=button],input:is([type=submit],[type=button])")) return "button";
    return !inline && !element.matches("tbody,thead,tfoot,ul,ol,dl,form,body") && isCard(element) ? "card" : "";
  }

  function childrenOf(element) {
    if (element.shadowRoot) return element.shadowRoot.childNodes;
    if (element.localName === "slot") return element.assignedNodes({ flatten: true });
    if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope>summary");
    return element.contentDocument?.body ? [element.contentDocument.body] : element.childNodes;
  }

  function nodeOf(element) {
    if (element.matches(UNSEEN) || --nodesLeft < 0) return null;
    const { display, visibility, overflow } = getComputedStyle(element);
    const clipped = overflow !== "visible" && !/^(inline|contents)$/.test(display) && !element.matches("body") &&
      (element.offsetWidth <= 1 || element.offsetHeight <= 1);
    if (display === "none" || clipped) return null;
    if (element.localName === "br") return " ";
    const inline = display === "inline" && !element.matches("a,label");
    const kind = kindOf(element, display === "inline");
    if (element.matches("input,select,textarea")) {
      const value = element.localName === "select" ? element.selectedOptions[0]?.label : element.value;
      return visibility === "visible" ? [kind || "field", false, (value ?? "").toWellFormed()] : null;
    }
    const nodes = [];
    for (const child of childrenOf(element)) {
      const shown = child.nodeType === 3 && visibility === "visible";
      const node = child.nodeType === 1 ? nodeOf(child) : shown && child.data.replace(/[\s\u200b\ue000-\uf8ff]+/g, " ").toWellFormed();
      if (typeof node === "string" && typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += node;
      else if (node) nodes.push(node);
    }
    return nodes.length || kind === "cell" ? [kind, inline, ...nodes] : null;
  }

  return document.body && nodeOf(document.body);
}
