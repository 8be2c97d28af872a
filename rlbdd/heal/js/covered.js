// Whether a control of this name is drawn, though something else would take a click on it.
(name, row) => {
  const said = (text) => (text ?? "").replace(/\s+/g, " ").trim().replace(/[\s:*]+$/, "").toLowerCase();
  const controls = "a[href],button,summary,input,select,textarea,[role=button],[role=tab],[role=menuitem]";
  return [...document.querySelectorAll(controls)].some((control) => {
    const names = [control.innerText, control.ariaLabel, control.labels?.[0]?.innerText];
    if (control.type === "submit") names.push(control.value);
    if (!names.map(said).includes(said(name))) return false;
    if (row && !said(control.closest("tr,li,article,[role=row]")?.innerText).includes(said(row))) return false;
    if (!control.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    const box = control.getBoundingClientRect();
    const stack = document.elementsFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    const isDeaf = getComputedStyle(control).pointerEvents === "none" && stack.includes(control.parentElement);
    return box.width > 4 && (isDeaf || (stack.includes(control) && !control.contains(stack[0])));
  });
}
