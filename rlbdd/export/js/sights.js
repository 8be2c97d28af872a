// Defects that a page shows: error pages, missing pages, blank pages, dead ends and endless spinners.

const statusOf = ({ requests }) => requests.findLast((each) => each.kind === "document" && each.status)?.status ?? 0;
const isNewPage = (outcome) => hasMoved(outcome) || hasReloaded(outcome);
// Its place, with an anchor that may choose a tab.
const viewOf = (url) => placeOf(url) + (/^[^#]*(#\p{L}+)$/u.exec(url)?.[1] ?? "");

function onThePage(kind, { url }, message) {
  const parts = viewOf(url).split("/");
  const ofAnyRecord = parts.length > 4 && !parts.slice(-2).includes("*") && ["…", ...parts.slice(-2)].join("/");
  return symptom(kind, `${pathOf(url)} ${message}`, viewOf(url), ofAnyRecord);
}

// An article, a bug report or a source file may show a stack trace on purpose.
function isOutOfPlace({ own, text, quoted: isQuoted }, last) {
  const { clues, url, fields, text: whole } = last.after;
  if (!isQuoted) return wordsOf(text.slice(0, rules.pages.TRACE.exec(text).index)).length <= 12;
  const isWriting = rules.pages.SENTENCE.test(whole.replaceAll(text, "")) || fields.some((each) => each.input_type === "textarea");
  const isAnArticle = clues.prose >= (isWriting ? rules.pages.PROSE_OF_AN_ARTICLE : rules.pages.SHORT_PAGE);
  const isAnAnswer = newNotices(last).some((each) => each.text.includes(own.slice(0, 40))) || writesOf(last).length > 0;
  return isAnAnswer || !(isAnArticle || re`\.\w{1,4}$|\blogs?\b`.test(url.split("?")[0]));
}

function errorPage(last) {
  const { before, after: page, after: { clues, subject } } = last;
  const found = [...subject, ...clues.headings.slice(0, 3)].find((each) => clues.prose < 20_000 && fullMatch(rules.pages.FAILURE_HEADING, plain(each)));
  const heading = found && !(/unavailable/i.test(found) && !subject.includes(found)) && !mentions(last.element?.name ?? "", found) && found;
  const trace = clues.passages.find((each) => rules.pages.TRACE.test(each.text) && (heading || isOutOfPlace(each, last)));
  if (trace) return (isNewPage(last) || !hasEqual(before.clues.passages, trace)) && onThePage("error_page", page, `shows a program's error: ${quoted(trace.text)}`);
  if (heading && (isNewPage(last) || !shows(before, heading)) && (clues.prose < rules.pages.SHORT_PAGE || subject.includes(heading))) {
    return onThePage("error_page", page, `is an error page: ${quoted(heading)}`);
  }
  const notice = !last.requests.some((each) => each.status >= 400 || each.failure) && newNotices(last).find((each) => matchAt(rules.pages.FAILURE_NOTICE, plain(each.text)));
  return notice && onThePage("error_page", page, `reports a failure: ${quoted(notice.text)}`);
}

function hasContent({ clues, dialog, elements, notices }) {
  if (clues.media || dialog || elements.some((each) => each.region !== "nav")) return true;
  return clues.has_main ? !clues.main_is_empty : clues.prose + clues.code > sum(notices.map((each) => each.text.length));
}

function isBlank(last) {
  const { before, after: page, element } = last;
  if (hasContent(page) || page.truncated || !(hasMoved(last) || hasContent(before))) return false;
  // A workspace is empty until something is opened in it, and again once that is closed.
  const hasClosed = element && (!stems(element.name).length || hasStemAmong(element.name, rules.defect_words.RETREAT));
  return !page.text || ((page.clues.has_main || hasContent(before)) && hasMoved(last) && !hasClosed);
}

function isADeadEnd(last) {
  const { before, after: page, element } = last;
  const canGoOn = ({ elements }) => elements.some((each) => !each.disabled && !(each.role === "clickable" && each.name === each.section));
  if (!element || page.hasOpener || before.hasOpener || (page.loading && !page.text) || canGoOn(page) || page.clues.spinners.length) return false;
  return (hasMoved(last) || canGoOn(before)) && !rules.pages.STANDS_ALONE.test(`${element.name} ${pathOf(page.url)}`) && page.clues.code <= page.clues.prose;
}

function* brokenPages(route) {
  const [last, { before, after: page }] = [route.at(-1), route.at(-1)];
  if (!page.url.startsWith("http") || statusOf(last) >= 500 || [401, 403, 404, 410, 429].includes(statusOf(last))) return;
  const spins = page.clues.spinners.some(({ ref }) => isNewPage(last) || !before.clues.spinners.some((each) => each.ref === ref));
  if (errorPage(last)) yield errorPage(last);
  else if (spins) {
    if (!last.requests.some((each) => each.failure && each.kind === "fetch")) yield onThePage("endless_spinner", page, "keeps loading");
  } else if (page.clues.is_html && (isNewPage(last) || before.elements.length)) {
    if (isBlank(last)) yield onThePage("blank_page", page, "is blank");
    else if (isADeadEnd(last)) yield onThePage("dead_end", page, "is a dead end");
  }
}

function* missingPages(route) {
  const [last, { element: link, after: page, requests }] = [route.at(-1), route.at(-1)];
  if (!link || link.takesValue || link.submits || writesOf(last).length) return;
  const [status, url] = [statusOf(last), link.address || (requests.findLast((each) => each.kind === "document")?.url ?? page.url)];
  const [name, [path]] = [link.name || "an unnamed link", pathOf(url).split("#")];
  const leads = (kind, where) => symptom(kind, `${quoted(name)} leads to ${path}, which ${where}`, path, `${placeOf(url)} from ${link.column || name.replace(/\d+/g, "#")}`);
  if (status >= 400 && status < 500 && ![401, 403, 429].includes(status)) yield leads("broken_link", `answers ${status}`);
  const ofAShortPage = page.clues.prose < rules.links.SHORT_PAGE ? [...page.clues.headings, ...noticesOf(page), ...page.text.split(/(?<=[.!])\s/, 8)] : [];
  const said = [...page.subject, ...page.clues.headings.slice(0, 3), ...ofAShortPage]
    .flatMap((text) => [text, ...text.split(/ [|·–—-] |: /)]).find((each) => fullMatch(rules.links.NOT_FOUND, plain(each)));
  if (said && hasMoved(last) && status < 400 && !mentions(name, said)) yield leads("soft_404", `says ${quoted(said)}`);
}
