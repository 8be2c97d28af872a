// What each check demands. Each gives the reason why it does not hold, or nothing if it does.
// It gets the scenario so far (see player.js), and then the check's own arguments.

// Why the page cannot show that something is absent.
function unreadPart({ clues, truncated, loading }, kind) {
  if (truncated && (/^(no_control|dead_end|no_error)$/.test(kind) || !clues.text_is_whole)) return rules.checks.TOO_LARGE;
  if (clues.has_undrawn_rows && /^no_(text|row|control)$/.test(kind)) return rules.checks.UNDRAWN;
  if (clues.unread_frames) return "a frame of the page cannot be read, so nothing can be ruled out";
  return loading || clues.spinners.length ? rules.checks.STILL_LOADING : "";
}

const hasDialog = (page, unseen = []) => page.dialog || page.elements.some((each) => each.region === "dialog" && !unseen.includes(each.ref));
const briefly = (row) => row.cells.join(" | ");
const missingText = (page, text) => !stands(linesOfPage(page), text) && `expected ${quoted(text)}${nearest(text, linesOfPage(page).split("\n"))}`;

async function isCovered(session, text) {
  const wanted = new RegExp(wordsOf(text).map(literal).join("\\s+"), "gi");
  const spans = [...((await session.script("shownText")) ?? "").matchAll(wanted)].map(({ index, 0: found }) => [index, index + found.length]);
  return spans.length > 0 && session.script("areCovered", spans);
}

const missingRow = (layout, texts) =>
  !layout.rowsWith(texts).length && `expected a row with ${quoted(...texts)}${nearest(texts.join(" "), layout.rows.map(briefly))}`;

function isPaged(page) {
  const usable = page.elements.filter((each) => !each.disabled);
  const isASecondPage = (each) => each.name === "2" && !(each.column || each.takesValue || each.submits);
  return rules.lists.OF_SEVERAL.test(plainTextOf(page)) || usable.some((each) => each.turns || saysOnward(each) || isASecondPage(each));
}

const CHECKS = {
  text: async ({ page, session }, text) =>
    missingText(page, text) || ((await isCovered(session, text)) && `expected ${quoted(text)}, but something covers it`),

  more({ page, actions }, text) {
    if (!actions.length) return "there is no earlier action to compare with";
    const { before } = actions.at(-1);
    const [was, now] = [before, page].map((each) => occurrences(each.clues.lines || each.text, text));
    const isNew = now > was || newNotices({ before, after: page }).some((each) => stands(each.text, text));
    return !isNew && (missingText(page, text) || `expected one more ${quoted(text)} than before the last action`);
  },

  // A notice that has come and gone counts only if it was an error.
  no_text: ({ page }, text) =>
    [[page.text, ...errorsOn(page)].join(" "), page.clues.unseen].some((each) => plain(each).includes(plain(text))) &&
    `expected no ${quoted(text)}, but it is on the page`,

  row: async ({ session }, ...texts) => missingRow(await session.layout(), texts),

  async more_row({ page, session, actions }, ...texts) {
    const layout = await session.layout();
    const left = actions.filter((each) => each.action.kind !== "reload");
    const met = left.findLast(({ before }) => placeOf(before.url) === placeOf(page.url)) ??
      left.findLast(({ before }) => page.subject.length > 1 && areEqual(before.subject, page.subject));
    if (missingRow(layout, texts)) return missingRow(layout, texts);
    if (!met) return "the scenario has not been on this page before, so has no rows to count against";
    const earlier = new Layout(met.tree, noticesOf(met.before));
    if (!earlier.isWhole || !layout.isWhole) return rules.checks.TOO_LARGE;
    const [was, now] = [earlier, layout].map((each) => each.rowsWith(texts).length);
    // On a full page of a longer list, a new row pushes another out, or is itself out of sight.
    const isFull = isPaged(page) && layout.rows.length === earlier.rows.length;
    return now !== was + 1 && !(isFull && now === was) && `expected one more row with ${quoted(...texts)}: there were ${was}, and are ${now}`;
  },

  async no_row({ page: { clues }, session }, ...texts) {
    const [layout, expected] = [await session.layout(), `expected no row with ${quoted(...texts)}`];
    const [row] = layout.rowsLike(texts);
    if (row) return `${expected}, but found ${quoted(briefly(row))}`;
    if (clues.framed && texts.every((each) => mightSay(clues.framed, each))) return `${expected}, but a frame of another origin shows that`;
    return !layout.isWhole && rules.checks.TOO_LARGE;
  },

  async beside({ session }, caption, text) {
    const values = (await session.layout()).valuesBeside(caption);
    const found = values.length ? `found ${quoted(...distinct(values.map((each) => each.text)).slice(0, 3))}` : "there is no such caption";
    return !values.some((each) => valueIs(each, text)) && `expected ${quoted(text)} next to ${quoted(caption)}, but ${found}`;
  },

  field({ page }, target, text) {
    const field = findControl(page, "fill", target);
    return !holds(field, text) && `expected ${quoted(text)} in ${quoted(field.name)}, which holds ${quoted(field.value)}`;
  },

  fields({ page }, ...texts) {
    const filled = page.fields.filter((each) => each.value);
    const unclaimed = new Set(filled);
    const missing = texts.find((text) => !unclaimed.delete(leastBy([...unclaimed].filter((each) => holds(each, text)), (each) => each.value.length)));
    const held = quoted(...filled.slice(0, 12).map((each) => each.value)) || "nothing";
    return missing !== undefined && `expected ${quoted(missing)} in a field of its own, but the fields hold ${held}`;
  },

  control: ({ page }, target) =>
    count(firstFilled(matches(page, "hover", target), matches(page, "attach", target)), (each) => !page.clues.unseen_controls.includes(each.ref)) < (target.nth || 1) &&
    `expected the control ${quoted(target.text)}, but it cannot be seen`,

  no_control: ({ page }, target) =>
    firstFilled(mightMatch(page, "hover", target), mightMatch(page, "attach", target)).length >= (target.nth || 1) &&
    `expected no control ${quoted(target.text)}, but it is there`,

  async element({ session }, selector) {
    if (!(await session.script("isSelector", selector))) return `${selector} is not a CSS selector`;
    return !(await session.script("read", selector))?.watched && `expected an element that matches ${quoted(selector)}, but none is shown`;
  },

  url: ({ page, prefix }, glob) =>
    !urlMatches(page.url, withPrefix(glob, prefix)) && !urlMatches(page.url, glob) && `expected an address that matches ${quoted(glob)}`,
  title: ({ page }, text) => !stands(page.title, text) && `expected ${quoted(text)} in the title, which is ${quoted(page.title)}`,
  dialog: ({ page }) => !hasDialog(page, page.clues.unseen_controls) && "expected a dialog, but none is open",
  no_dialog: ({ page }) => hasDialog(page) && `expected no dialog, but one says ${quoted(page.dialog)}`,
  error: ({ page }) => !errorsOn(page).length && "expected an error, but none is shown",
  no_error: ({ page }) => errorsOn(page).length && `expected no error, but found ${quoted(...errorsOn(page).slice(0, 3))}`,
  dead_end: ({ page }) => (!hasLoaded(page) || page.gridCells.length || page.elements.some((each) => !each.disabled)) && "expected no control, but found some",
  download: ({ session }, glob) => session.traffic.downloads.faultOfName(glob),
  in_download: ({ session }, text) => session.traffic.downloads.faultOfContent(text),
  formula: async (scenario, ...terms) => faultOfComparison(await sheetOf(scenario), ...terms),
  note: async (scenario, name, value) => void scenario.noted.set(name, readValue(asAValue(value), await sheetOf(scenario))),
};

async function sheetOf({ page, session, noted, prefix }) {
  const layout = await session.layout();
  if (!layout.isWhole) throw new Fault(rules.checks.TOO_LARGE);
  return { page, layout, noted, prefix };
}
