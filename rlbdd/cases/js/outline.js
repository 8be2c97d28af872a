// The visible page as a tree of boxes (`rlbdd.cases.view.Node`). A box has its control's ref.
() => {
  const UNSEEN = "script,style,noscript,template,datalist,input[type=hidden]";
  const KINDS = Object.entries({
    heading: "h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]",
    table: "table,[role=table],[role=grid]",
    row: "tr,[role=row]",
    cell: "td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]",
    head: "th,[role=columnheader],thead td",
    foot: "tfoot",
    item: "li,article,[role=listitem]",
    nav: "nav,aside,[role=navigation],.navbar,.sidebar,#sidebar",
    header: "header,[role=banner]",
    footer: "footer,[role=contentinfo]",
    main: "main,[role=main]",
    breadcrumb: "[class*=breadcrumb i],[aria-label*=breadcrumb i]",
    dialog: "dialog,[role=dialog],[role=alertdialog],[aria-modal=true],.modal",
    menu: "[role=menu],[role=listbox]",
    form: "form,[role=form]",
    image: "img,svg[role=img],canvas",
    current: "[aria-selected=true],[aria-current]:not([aria-current=false]),[aria-pressed=true],.active,.selected,.current,.is-active",
    closed: "[aria-expanded=false],details:not([open])>summary",
    open: "[aria-expanded=true],details[open]>summary",
    opener: "[aria-haspopup]:not([aria-haspopup=false]),[data-toggle],[data-bs-toggle]",
  });
  const NOTABLE = KINDS.map(([, selector]) => selector).join();
  const { gapAround, isAStateMenu, isLegible, isSuperseded, lettersOf, sightOfDocument, sightWithin } = window.__rlbdd?.sight ?? {};
  let nodesLeft = 30_000;

  let focused = document.activeElement;
  for (let inner; (inner = focused?.shadowRoot?.activeElement ?? focused?.contentDocument?.activeElement); ) focused = inner;

  function childrenOf(element) {
    if (element.shadowRoot) return element.shadowRoot.childNodes;
    if (element.localName === "slot") return element.assignedNodes({ flatten: true });
    if (element.localName === "details" && !element.open) return element.querySelectorAll(":scope>summary");
    if (element.matches("select,textarea") || (element.localName === "svg" && !element.querySelector("text"))) return [];
    return element.contentDocument?.body ? [element.contentDocument.body] : element.childNodes;
  }

  function nodeOf(element, outer) {
    if (element.matches(UNSEEN) || --nodesLeft < 0) return null;
    const style = getComputedStyle(element);
    if (element.localName === "br") return gapAround(element, style) === " " ? " " : "\n";
    const { display, visibility, overflow, position, opacity } = style;
    const isInput = element.localName === "input"; // a drawn checkbox hides the real one
    if (!isInput && display === "none") return null;
    const { left, top, width, height } = element.getBoundingClientRect();
    const clips = overflow !== "visible" && !/^(inline|contents)$/.test(display) && element.localName !== "body";
    if (!isInput && clips && (width <= 1 || height <= 1)) return null;
    let sight = sightWithin(element, style, outer);
    if (element.contentDocument?.body) sight &&= sightOfDocument(element.contentDocument);
    const parts = [];
    for (const child of childrenOf(element)) {
      const isText = child.nodeType === 3 && visibility === "visible" && (!child.data.trim() || isLegible(child, style, sight));
      const part = child.nodeType === 1 ? nodeOf(child, sight) : isText && lettersOf(child).replace(/[\s\u200b\ue000-\uf8ff]+/g, " ").toWellFormed();
      if (typeof part === "string" && typeof parts.at(-1) === "string") parts[parts.length - 1] += part;
      else if (part) parts.push(part);
    }
    if (isInput && /^(submit|button|reset)$/.test(element.type) && width && sight) parts.push(element.value);
    if (visibility !== "visible" && !parts.length && !isInput) return null;
    const kinds = element.matches(NOTABLE) ? KINDS.filter(([, each]) => element.matches(each)).map(([kind]) => kind) : [];
    if (display === "inline" && !element.matches("a,label")) kinds.push("inline");
    if (!gapAround(element, style, element.matches("a,label"))) kinds.push("fragment");
    if (position === "absolute" || position === "fixed") kinds.push(position);
    if (isSuperseded(element, style)) kinds.push("superseded");
    if (kinds.includes("opener") && isAStateMenu(element)) kinds.push("state");
    if (opacity === "0") kinds.push("clear");
    if (element.isContentEditable && !element.parentElement?.isContentEditable) kinds.push("rich");
    if (element === focused) kinds.push("focused");
    if (element.localName === "img" && element.complete && !element.naturalWidth) kinds.push("broken");
    const marks = ["class", "id", "aria-label", "title", "alt", "data-testid", "data-tooltip-content"].map((name) => element.getAttribute(name));
    const shape = `${element.localName}.${element.classList[0] ?? ""}`;
    const box = [left, top, left + width, top + height].map(Math.round);
    return [window.__rlbdd.spotOf(element), shape, kinds, marks.filter(Boolean).join(" ").slice(0, 200).toWellFormed(), box, parts];
  }

  // In an object, so that the password is hidden.
  return { root: document.body && window.__rlbdd && nodeOf(document.body, sightOfDocument(document)), width: innerWidth, height: innerHeight, cut: nodesLeft < 0 };
}
