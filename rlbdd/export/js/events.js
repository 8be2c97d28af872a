// Defects that happen on the way: exceptions, failed requests and refused writes. An oracle gets the
// route, a list of outcomes, and gives the symptoms of the last. `causes` tell one defect from another.

const symptom = (kind, message, ...causes) => ({ kind, message, causes });
const shortened = (text, limit) => (text.length <= limit ? text : `${text.slice(0, limit - 1).trimEnd()}…`);
const hostOf = (url) => splitUrl(url)[1].replace(/:\d+$/, "");
const inWords = ({ method, url, failure, status, error }) =>
  `${method} ${pathOf(url)} ${failure ? `failed (${failure})` : `answered ${status}`}${error && ` with the error ${quoted(error)}`}`;

// The outcomes on the last action's page, from the one that led there.
const visitOf = (route) => route.slice(Math.max(route.slice(0, -1).findLastIndex((each) => hasMoved(each) || hasReloaded(each)), 0));

// What is typed in the form of the control that was used.
const textsSent = ({ element, before }) =>
  before.fields.filter((each) => each.form === element?.form && !each.picks && each.value.length >= rules.refusals.SHORTEST_TEXT).map((each) => each.value);
const carries = ({ body }, texts) => texts.some((each) => [each, JSON.stringify(each).slice(1, -1)].some((it) => `${body} ${unquoted(body)}`.includes(it)));
const hasWritten = (outcome) => writesOf(outcome).some((each) => !textsSent(outcome).length || carries(each, textsSent(outcome)));

// The writes that the site did not take, whatever the page says. Some were only sent along.
function refusalsOf(outcome) {
  const [{ requests }, here, taken] = [outcome, hostOf(outcome.before.url), writesOf(outcome).filter((each) => !isRefused(each))];
  const loaded = requests.findLastIndex((each) => each.kind === "document" && each.status);
  const isAside = ({ kind, status, url }, at) => {
    if (kind === "ping" || (loaded >= 0 && at > loaded && [401, 403].includes(status))) return true;
    if (hostOf(url) !== here) return !status || taken.some((each) => hostOf(each.url) === here);
    return taken.length > 0 && rules.refusals.MEASURES.test(splitUrl(url)[2]);
  };
  const isTakenLater = (write, at) => {
    const mayDiffer = rules.refusals.ASKS_FOR_PROOF.includes(write.status) || rules.refusals.ASKS_FOR_THE_QUERY.test(write.error);
    return requests.slice(write.status ? at + 1 : 0).some((each) =>
      each.method === write.method && each.url === write.url && (mayDiffer || each.body === write.body) && each.status && !isRefused(each));
  };
  return requests.filter((each, at) =>
    (isRefused(each) || each.failure) && isAWrite(each) && (carries(each, textsSent(outcome)) || !isAside(each, at)) && !isTakenLater(each, at));
}

function* exceptions(route) {
  const last = route.at(-1);
  const lost = (hasReloaded(last) ? [last] : visitOf(route)).flatMap((each) => each.requests)
    .filter((each) => (each.failure || each.status >= 400) && originOf(each.url) !== originOf(last.after.url));
  const scripts = lost.filter((each) => each.kind === "script").map((each) => each.url.toLowerCase()).join(" ");
  for (const message of last.exceptions.filter((each) => !rules.exceptions.THE_BROWSERS.test(each))) {
    // Another host may have failed to answer.
    const name = rules.exceptions.UNDEFINED.exec(message)?.[1].toLowerCase();
    if (name && scripts && (rules.exceptions.LIBRARIES.includes(name) || scripts.includes(name))) continue;
    if (rules.exceptions.OF_A_REQUEST.test(message) && lost.some((each) => each.kind === "fetch")) continue;
    yield symptom("uncaught_exception", message, shortened(replaceAll(re`(?<![\w$])(?=[\w-]*\d\d|\d)[\w-]+`, message, "0"), 200));
  }
}

// Whether the site may refuse this on purpose, or only say that what was typed is not known.
function isExcused(request, route) {
  const [last, { status, method, url }] = [route.at(-1), request];
  if (request.failure) return false;
  if (refusalsOf(last).includes(request) && !errorsOn(last.after).length) {
    const reportsSuccess = ({ text }) => {
      const found = rules.notices.SUCCESS.exec(text);
      return found && !rules.notices.NEGATION.test(text.slice(0, found.indices[0][1]));
    };
    if (newNotices(last).some(reportsSuccess) || (request.error && last.after.text === last.before.text)) return false;
  }
  if ([401, 403].includes(status) || (method === "GET" && rules.requests.TRANSLATION.test(splitUrl(url)[2]))) return true;
  const fills = visitOf(route).filter((each) => each.action.kind === "fill");
  const asked = fills.filter((each) => unquoted(url).toLowerCase().includes(each.action.text.toLowerCase().slice(0, 5)));
  const isAnyFor = (some, kinds) => some.some((each) => kinds.test(kindOfField(each.element)));
  if (!rules.requests.NO_SUCH_ADDRESS.includes(status)) return !(method === "GET" && status === 400 && (isAnyFor(asked, /^search$/) || !fills.length));
  return method === "GET" ? asked.length > 0 : status === 404 && fills.length <= 2 && isAnyFor(fills, /^(code|email|username|postcode)$/);
}

function brokenAsset(url, kind) {
  const path = splitUrl(url)[2];
  const cause = path.replace(/(?=[a-f]*\d)[0-9a-f]{8,}/g, "*");
  const seen = symptom(kind === "image" ? "broken_image" : "broken_asset", `the ${kind} ${path} does not load`, cause, cause.replace(/\d+/g, "*"));
  return { ...seen, isSlight: rules.requests.ASSETS[kind] === "low" };
}

function failureOf(request, route, isForeign) {
  const [last, { kind, status, method, url, failure }, told] = [route.at(-1), request, inWords(request)];
  const called = `${method} ${isForeign ? originOf(url) : ""}${operationOf(request)}`;
  if (isForeign && (kind in rules.requests.ASSETS || !(isAWrite(request) && status))) return null;
  if (kind in rules.requests.ASSETS) return brokenAsset(url, kind);
  if (status >= 500) return symptom("server_error", told, `${called} ${status}`, isAWrite(request) && `a write to ${operationOf(request).replace(/\/\*$/, "")} ${status}`);
  if (kind === "document" && status === 404 && method === "GET" && writesOf(last).some((each) => each.status >= 300 && each.status < 400)) {
    return symptom("failed_request", `after a form is sent, ${told}`, `${called} 404 after a form`, `404 after ${last.element?.name}`);
  }
  const isOfThePage = /^(fetch|frame)$/.test(kind) || (kind === "document" && (failure || method !== "GET"));
  return isOfThePage && !isExcused(request, route) ? symptom("failed_request", told, `${called} ${status || "failed"}`) : null;
}

function* failedRequests(route) {
  const { before, after, requests } = route.at(-1);
  const pages = requests.filter((each) => each.kind === "document" && each.status).map((each) => each.url);
  if (pages.some((url) => count(pages, (each) => each === url) >= rules.requests.REPEATS_OF_A_LOOP) || after.clues.bounces >= rules.requests.BOUNCES_OF_A_LOOP) {
    return yield symptom("redirect_loop", `${pathOf(pages[0] ?? after.url)} redirects without end`, pages.slice(-3).map(placeOf).sort()[0] ?? placeOf(after.url));
  }
  const home = originOf(after.url.startsWith("http") ? after.url : before.url);
  for (const { text: url } of after.clues.broken_images) {
    const status = requests.findLast((each) => each.url === url)?.status;
    if (originOf(url) === home && ![204, ...rules.requests.NOT_NOW].includes(status)) yield brokenAsset(url, "image");
  }
  const failed = requests.filter((each) => (each.failure || (isRefused(each) && !rules.requests.NOT_NOW.includes(each.status))) && !each.url.includes("favicon"));
  yield* failed.map((each) => failureOf(each, route, originOf(each.url) !== home)).filter(Boolean);
}
