// Follows what Playwright reports: windows, requests, exceptions, dialogs and downloads.

// After its answer, for what may never be reported to end: a worker's script, a popup that closes at once.
const SCRIPT_ARRIVAL_MS = 3000;
const POPUP_ARRIVAL_MS = 500;

const noHappenings = () => ({ requests: [], exceptions: [], dialogs: [] });
const joined = (one, later) => Object.fromEntries(Object.keys(noHappenings()).map((key) => [key, [...one[key], ...later[key]]]));
const isRefused = (request) => request.status >= 400 || Boolean(request.error);
const operationOf = ({ body, url }) => rules.page.PROCEDURE.exec(body)?.slice(1).find(Boolean) ?? placeOf(url);

// Many a POST only asks something.
function isAWrite(request) {
  const { method, status, body } = request;
  if (method !== "POST" || [201, 302, 303].includes(status)) return !/^(GET|HEAD|OPTIONS)$/.test(method);
  if (rules.page.GRAPHQL_QUERY.test(body) && !body.includes("mutation")) return false;
  return !(rules.page.PROCEDURE.test(body) ? rules.page.READING_PROCEDURE : rules.page.READING_PATH).test(operationOf(request));
}

const isAnObject = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
// Some servers always send the field, with nothing in it.
const saysSomething = (error) =>
  isAnObject(error) ? error.code !== 0 && error.code !== false && Object.values(error).some(saysSomething)
    : Boolean(error) && error.length !== 0 && !(typeof error === "string" && /^(0|false|none)$/i.test(error));

function errorTold(answer, keys) {
  const [error, verdict] = [keys.map((key) => answer[key]).find(saysSomething), "success" in answer ? answer.success : answer.ok];
  return verdict === false ? error || answer.message || "no success" : !verdict && error;
}

// Of GraphQL, JSON-RPC and their like, alone or in a batch.
function errorInBody(text) {
  let answers;
  try {
    answers = [JSON.parse(text.replace(/^\ufeff/, ""))].flat().filter(isAnObject);
  } catch {
    return "";
  }
  const error = answers.flatMap((answer) => {
    // A stored record may have a field of such a name, but it has an id too.
    const isARecord = "id" in answer && !("jsonrpc" in answer) && !isSubset(Object.keys(answer), ["id", "result", "error"]);
    const results = isAnObject(answer.data) ? Object.values(answer.data).filter(isAnObject) : [];
    return [!isARecord && errorTold(answer, ["errors", "error"]), ...results.map((each) => errorTold(each, ["userErrors", "errors"]))];
  }).flat().find(Boolean);
  const message = error?.message ?? error ?? "";
  return (typeof message === "string" ? message : JSON.stringify(message)).slice(0, 200);
}

class Traffic {
  windows = new Map();
  downloads = new Downloads();
  loads = 0; // of the pages, scripts and style sheets that have been asked for
  arrivals = 0; // of windows and downloads
  filesDue = 0;
  #happened = noHappenings();
  #requests = new Map();
  #blocking = new Set();

  constructor(driver) {
    this.driver = driver;
  }

  async update() {
    for (const event of await this.driver.events()) await this.#handle(event, this.#requests.get(event.id));
  }

  // What has happened since the last call.
  take() {
    const happened = this.#happened;
    this.#happened = noHappenings();
    return happened;
  }

  get untaken() {
    return this.#happened;
  }

  // A popup's first request comes before its window.
  awaited(window) {
    return [...this.#blocking].filter((each) => [window.id, null].includes(each.window) && !(each.awaitedUntil < Date.now()));
  }

  stopAwaiting(isGivenUp = () => true) {
    this.#blocking = new Set([...this.#blocking].filter((each) => !isGivenUp(each)));
  }

  async #handle({ type, ...event }, request) {
    if (type === "window") {
      this.windows.set(event.window, { id: event.window, opener: this.windows.get(event.opener), calls: event.opener !== null });
      this.arrivals++;
    } else if (type === "closed") this.windows.get(event.window).isClosed = true;
    else if (type === "exception") this.#happened.exceptions.push([event.name, event.message].filter(Boolean).join(": ").split("\n")[0]);
    else if (type === "dialog" && event.message) this.#happened.dialogs.push(event.message);
    else if (type === "request" && event.url.startsWith("http")) this.#sent(event);
    else if (type === "response" && request) this.#answered(request, event.status);
    else if (type === "ended" && request) this.#ended(request, event.failure);
    else if (type === "answer") this.#read(event);
    else if (type === "download") {
      this.arrivals++;
      this.downloads.add({ name: event.name, ...(await this.driver.download(event.id, rules.downloads.MOST_DOWNLOADED)) });
    }
  }

  #sent(event) {
    const request = { ...event, kind: event.kind.replace("xhr", "fetch"), status: 0, error: "", failure: "" };
    this.#requests.set(event.id, request);
    if (request.kind !== "document" && (event.window === null || !/^(frame|script|stylesheet)$/.test(request.kind))) return;
    this.#blocking.add(request);
    this.loads++;
    if (request.kind === "document" && this.windows.has(event.window)) this.windows.get(event.window).calls = true;
  }

  #answered(request, status) {
    this.#happened.requests.push(Object.assign(request, { status }));
    if (request.kind === "script") request.awaitedUntil = Date.now() + SCRIPT_ARRIVAL_MS;
    if (request.window === null) request.awaitedUntil = Date.now() + POPUP_ARRIVAL_MS;
    if (request.kind === "document") this.stopAwaiting((each) => each.window === request.window && each.id < request.id);
  }

  #ended(request, failure) {
    this.#blocking.delete(request);
    if (!failure?.includes("ABORT")) {
      if (failure && !request.status) this.#happened.requests.push(Object.assign(request, { failure: failure.replace("net::", "") }));
    } else if (request.kind === "document" && request.status === 200) this.filesDue++;
  }

  #read({ url, sent, text }) {
    const fitting = [...this.#requests.values()].filter((each) => each.url === url && each.status && each.method !== "GET" && !each.isRead);
    const request = fitting.findLast((each) => each.body === sent) ?? fitting.at(-1);
    if (request) Object.assign(request, { isRead: true, error: isAWrite(request) ? errorInBody(text) : "" });
  }
}
