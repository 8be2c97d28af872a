// Playwright's selector engine "control". It is asked in each frame for the elements of that frame.

function select(control, owner) {
  const [page, target] = [pageFrom(readPage(null)), targetOf(control)];
  const kinds = control.role ? [KINDS_BY_ROLE[control.role]] : "label" in control ? ["check", "fill", "attach"] : ["hover", "attach"];
  // Playwright would call a transparent control visible, and one without a role enabled.
  const isMisread = (each) => page.clues.unseen_controls.includes(each.ref) || (each.disabled && /able$/.test(each.role));
  const found = firstFilled(...kinds.map((kind) => () => meant(page, kind, target))).filter((each) => !isMisread(each));
  return found.map((each) => surfaceOf(elementsByRef.get(each.ref))).filter((each) => each.ownerDocument === owner);
}
