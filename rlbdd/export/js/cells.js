// Fills a cell of a grid: opens its editor, enters the text, and commits it.

// What the cell shows now. Its row may have been drawn anew, moved, or filtered out.
function shownInCell(cell, page) {
  const others = cell.row.filter((each) => each !== cell.value);
  const column = page.cells.filter((each) => each.name === cell.name);
  const name = others.find((each) => !/^\d+$/.test(each));
  const same = firstFilled(column.filter((each) => others.length && isSubset(others, each.row)), column.filter((each) => each.row.includes(name)));
  const [found, another] = firstFilled(same.filter((each) => each.ref === cell.ref), same);
  return found && !another ? found.value : null;
}

async function hitIn(gestures, field, key) {
  await gestures.session.script("focus", field?.ref);
  await gestures.hit(key);
  await gestures.session.read();
}

async function editorOfCell(gestures, cell) {
  const [{ session }, before] = [gestures, gestures.session.page];
  for (const clicks of cell.doubles ? [2, 0] : [1, 2, 0]) {
    // Enter would press whatever else has the focus.
    if (!clicks && !(await session.script("hasFocus", cell.ref))) break;
    await (clicks ? gestures.click(cell, "left", clicks) : hitIn(gestures, null, "Enter"));
    const { url, subject, fields, dialog } = session.page;
    if (!areEqual([url, subject], [before.url, before.subject])) break;
    const fresh = fields.filter((each) => !before.fields.some((it) => it.ref === each.ref && areEqual(it.row, each.row)));
    const [editor, another] = firstFilled(fresh.filter((each) => [each.name, each.column].includes(cell.name)), fresh.filter((each) => each.region === cell.region));
    if (editor && !another) return editor;
    if (dialog !== before.dialog) break;
  }
  throw new Fault(`${quoted(cell.name)} does not open for typing in that row`);
}

async function fillCell(gestures, cell, action) {
  const [{ session }, { kind, text }, before] = [gestures, action, gestures.session.page];
  const editor = await editorOfCell(gestures, cell);
  const offered = suggestions(before, session.page);
  const [option, another] = fittingOptions(offered, text);
  const isAList = kind === "choose" || editor.readonly || editor.picks || offered.length > 1;
  if (isAList && editor.role !== "select" && option && !another) await gestures.click(option);
  else if (editor.readonly || editor.role === "select" || kind === "choose") await gestures.do({ ...action, kind: "choose", target: null }, editor);
  else await new Filling(gestures, editor).enter(text);
  // A grid may use one editor for all cells, and have moved it on to the next.
  const isOpen = (page) => page.fields.some((each) => each.ref === editor.ref) && [null, cell.value].includes(shownInCell(cell, page));
  const commits = [() => hitIn(gestures, editor, "Enter"), () => gestures.leaveField()];
  for (const commit of editor.input_type === "textarea" ? commits.reverse() : commits) if (isOpen(session.page)) await commit();
  if (await session.waitFor((page) => !isOpen(page) && hasTaken(shownInCell(cell, page) ?? text, text))) return;
  throw new Fault(`${quoted(cell.name)} does not take ${quoted(text)}`);
}
