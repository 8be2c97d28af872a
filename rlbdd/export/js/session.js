// Reads the page once it has settled, in whichever window the steps have come to.

const HAS_GONE = /context was destroyed|has been closed|navigat|detached|find context|garbage collected/i;
const LEAST_LOADING_MS = 10_000; // a page gets this long, however short the time-out of a step
const GLANCE_MS = 10;
const LEAVING_MS = 500; // for a page that has said it is leaving to ask for the next
const FILE_MS = 1000; // for a download to be reported after its answer

class Session {
  page = BLANK_PAGE;
  limits = { minimum: "", maximum: "" }; // of the field that last got a date
  dismissals = [];
  #stalled = [];
  #arrivals = 1;
  #isSweeping = false;
  #spared = new Set();

  constructor(driver, timeout) {
    Object.assign(this, { driver, timeout, loadingTime: Math.max(timeout, LEAST_LOADING_MS), traffic: new Traffic(driver) });
  }

  async begin() {
    await this.traffic.update();
    [this.window] = this.traffic.windows.values();
  }

  // A call of Playwright's page. Null if that has gone meanwhile, as an action may make it.
  call(method, given = [], window = this.window) {
    return this.driver[method](window.id, ...given).catch((error) => (HAS_GONE.test(error.message.split("\n")[0]) ? null : Promise.reject(error)));
  }

  async evaluate(expression, window) {
    return JSON.parse((await this.call("evaluate", [`(async () => JSON.stringify(await (${expression})))()`], window)) ?? "null");
  }

  scriptIn(window, name, ...given) {
    return this.evaluate(`window.__rlbdd?.${name}(...${JSON.stringify(given)})`, window);
  }

  script(...call) {
    return this.scriptIn(this.window, ...call);
  }

  async layout() {
    return new Layout(await this.script("layout"), noticesOf(this.page));
  }

  expand(text) {
    return withLateDays(text, this.limits);
  }

  async until(condition, deadline) {
    for (await this.traffic.update(); !condition() && Date.now() < deadline; await this.traffic.update()) {
      await new Promise((resolve) => setTimeout(resolve, GLANCE_MS));
    }
    return condition();
  }

  // Reads the page again as it changes, until the condition holds or patience ends.
  async waitFor(condition, patience = this.timeout) {
    for (const deadline = Date.now() + patience; !(await condition(this.page)); await this.read()) {
      if (Date.now() >= deadline) return false;
      await this.script("nextChange", 100);
    }
    return true;
  }

  async #loaded(window, deadline) {
    if (await this.until(() => window.isClosed || !this.traffic.awaited(window).length, deadline)) return;
    const lacking = this.traffic.awaited(window).find((each) => each.kind === "document" && !each.status);
    if (lacking) throw new Fault(`${pathOf(lacking.url)} has not answered`);
    this.traffic.stopAwaiting();
  }

  async read() {
    const [{ traffic }, deadline, documents] = [this, Date.now() + this.loadingTime, new Set()];
    for (;;) {
      await this.#loaded(this.window, deadline);
      await this.#followWindows(deadline);
      const [{ loads, windows: { size } }, limit] = [traffic, Math.max(deadline - Date.now(), 0)];
      const { handovers = [], ...read } = (await this.#settledReading(limit)) ?? {};
      const hasNews = () => loads !== traffic.loads || size !== traffic.windows.size || this.window.isClosed;
      await this.until(() => read.url || hasNews(), Date.now() + LEAVING_MS);
      await this.#awaitHandovers(handovers, deadline);
      if (documents.add(read.document).size > rules.base.DOCUMENTS_OF_A_LOOP) throw new Fault("the page keeps redirecting");
      if (read.url && (!limit || (!hasNews() && !read.isUnfinished))) {
        if (read.isUnfinished) await this.evaluate("(stop(), __rlbdd.noteStop(false))");
        [this.page, this.#arrivals] = [pageFrom({ ...read, hasOpener: Boolean(this.window.opener) }), traffic.arrivals];
        this.#stalled.push(...read.stalled);
        await this.sweep();
        return this.page;
      }
      if (!limit && !this.window.isClosed) throw new Fault("the page cannot be read");
      if (read.isUnfinished) await this.script("nextChange", 50);
    }
  }

  async #settledReading(limit) {
    const opener = this.#wayBack(this.window);
    if (opener) {
      await this.script("settle", (limit /= 2), this.#stalled);
      await this.scriptIn(opener, "settleBehind"); // it may answer what its popup tells it
    }
    return this.script("readSettled", limit, this.#stalled);
  }

  // The page has asked for windows or files, of which Playwright may have yet to tell.
  async #awaitHandovers(patience, deadline) {
    const { traffic } = this;
    if (!patience.length && traffic.filesDue) patience = [FILE_MS];
    const haveCome = () => traffic.arrivals - this.#arrivals >= patience.length || traffic.awaited(this.window).length;
    if (patience.length) await this.until(haveCome, Math.min(deadline, Date.now() + Math.max(...patience)));
    traffic.filesDue = 0;
  }

  #wayBack({ opener }) {
    return opener?.isClosed ? this.#wayBack(opener) : opener;
  }

  get #openWindows() {
    return [...this.traffic.windows.values()].filter((each) => !each.isClosed);
  }

  async #turnTo(window) {
    [this.window.calls, window.calls, this.window] = [false, false, window];
    await this.call("bringToFront");
  }

  async #followWindows(deadline) {
    for (const window of this.#openWindows.filter((each) => each.calls && each !== this.window)) {
      const hasPage = async () => {
        await this.#loaded(window, deadline);
        return window.isClosed || (await this.evaluate("location.href", window)) !== "about:blank";
      };
      // A window is often opened blank, and gets its address or text once a request has answered.
      const isAtWork = async () => this.script("isAtWork", await this.scriptIn(window, "isWritten"));
      while (!(await hasPage()) && Date.now() < deadline && (await isAtWork()));
      if (window.isClosed || !((await hasPage()) || (await this.scriptIn(window, "isWritten")))) continue;
      await this.script("takeHandovers"); // this window is what they were
      await this.#turnTo(window);
    }
    if (!this.window.isClosed) return;
    if (!this.#openWindows.length) throw new Fault("the page has closed its window");
    await this.#turnTo(this.#wayBack(this.window) ?? this.#openWindows[0]);
    this.hasReturned = true;
    await this.script("noteReturn");
  }

  async switchToOpener() {
    if (!this.hasReturned && !this.#wayBack(this.window)) throw new Fault("this is the first window, which has no opener");
    if (!this.hasReturned) await this.#turnTo(this.#wayBack(this.window));
    this.hasReturned = false;
  }

  async switchTo(name) {
    let [shown, found] = [[], []];
    await this.waitFor(async () => {
      shown = [];
      for (const window of this.#openWindows) shown.push([...((await this.evaluate("[document.title, location.href]", window)) ?? ["", ""]), window]);
      found = firstFilled(shown.filter(([title, url]) => plain(title) === plain(name) || urlMatches(url, name)), shown.filter(([title]) => stands(title, name)));
      return found.length === 1;
    });
    if (found.length !== 1) throw new Fault(`${found.length} windows fit ${quoted(name)}: there are ${quoted(...shown.map(([title]) => title))}`);
    await this.#turnTo(found[0][2]);
  }

  async closeWindow(window = this.window) {
    if (!window.opener) throw new Fault("this is the first window, which stays open");
    await this.call("close", [], window);
  }

  // Become a new visitor, or the one whose cookies and storage are given.
  async restore(state) {
    for (const window of this.#openWindows.filter((each) => each.opener)) await this.closeWindow(window);
    await this.#turnTo([...this.traffic.windows.values()][0]);
    if (this.page.url.startsWith("http")) await this.evaluate("sessionStorage.clear()");
    const { cookies = [], origins = [] } = state ?? {};
    // Playwright keeps no session storage, so that is filled from a blank page of its origin.
    for (const { origin, sessionStorage } of origins.filter((each) => each.sessionStorage?.length)) {
      await this.call("openBlank", [origin + rules.base.BLANK_PATH]);
      await this.evaluate(`${JSON.stringify(sessionStorage)}.forEach(({ name, value }) => sessionStorage.setItem(name, value))`);
    }
    await this.call("goto", ["about:blank", this.loadingTime]);
    await this.call("setStorageState", [{ cookies, origins: origins.map((each) => ({ localStorage: [], ...each })) }]);
    await this.traffic.update();
    this.traffic.take();
    this.page = BLANK_PAGE;
  }

  async savedState() {
    const [{ cookies, origins }, origin] = [await this.call("storageState"), originOf(this.page.url)];
    const sessionStorage = await this.evaluate("Object.entries(sessionStorage).map(([name, value]) => ({ name, value }))");
    const own = { ...origins.find((each) => each.origin === origin), origin, sessionStorage };
    return { cookies, origins: [own, ...origins.filter((each) => each.origin !== origin)] };
  }

  // By GET, and also where the address differs from the present one only after its #.
  async open(url) {
    this.hasReturned = false;
    if (url.includes("#") && url.split("#")[0] === this.page.url.split("#")[0]) await this.call("goto", ["about:blank", this.loadingTime]);
    const failure = await this.call("goto", [url, this.loadingTime]).then(() => "", (error) => error.message.split("\n")[0]);
    // An error status with an empty body is still an answer, and so is a file.
    if (failure && !/HTTP_RESPONSE_CODE|AUTH_CRED|Download is starting/.test(failure)) throw new Fault(`${url} does not answer (${failure})`);
    await this.read();
    this.status = this.traffic.untaken.requests.findLast((each) => each.kind === "document")?.status ?? 0;
    return this.page;
  }

  // A page may announce a write and send it later, as after the time to undo it.
  async awaitWrites(isOneDue) {
    const earlier = this.traffic.untaken.requests.length;
    await this.traffic.update();
    await this.waitFor(async () => {
      const isDue = isOneDue && !this.traffic.untaken.requests.slice(earlier).some(isAWrite);
      return !(await this.script("busy", isDue ? rules.session.LATE_MS : rules.session.SOON_MS, isDue));
    });
    await this.traffic.update();
  }

  // Presses the controls that dismiss the banners and tours which the scenario has named.
  async sweep() {
    if (this.#isSweeping || !this.dismissals.length) return;
    this.#isSweeping = true;
    try {
      for (let presses = 0, due; presses < rules.overlays.MOST_PRESSES && (due = this.#dueDismissal()); presses++) await this.#dismiss(due);
    } finally {
      this.#isSweeping = false;
    }
  }

  #dueDismissal() {
    for (const layer of this.page.clues.layers.filter((each) => each.cause !== "press" && !each.is_an_error)) {
      const own = { ...this.page, elements: this.page.elements.filter((each) => layer.controls.includes(each.ref)) };
      for (const [at, { overlay, target }] of [...this.dismissals.entries()].reverse()) {
        const [[control, another], sighting] = [meant(own, "click", target), JSON.stringify([this.page.document, layer.ref, layer.lines, at])];
        if (control && !another && isOverlayCalled(layer, own, overlay) && !this.#spared.has(sighting)) return { layer, control, sighting };
      }
    }
    return null;
  }

  async #dismiss({ layer, control, sighting }) {
    const [point, { requests }] = [await this.script("aim", control.ref, true), this.traffic.untaken];
    const earlier = requests.length;
    if (point) await this.call("click", [...point, "left", 1]);
    await this.read();
    const hasGone = ({ clues }) => !clues.layers.some((each) => areEqual([each.label, each.lines], [layer.label, layer.lines]));
    if (point && !(await this.waitFor(hasGone, 1000 * rules.overlays.FADING_SECONDS))) this.#spared.add(sighting);
    requests.push(...requests.splice(earlier).filter((each) => isRefused(each) || !isAWrite(each))); // its write belongs to no step
    this.presses = (this.presses ?? 0) + 1;
  }
}

// By its label or heading, its first line or its first sentence.
function isOverlayCalled({ label, lines }, { elements }, name) {
  const said = lines.filter((each) => re`[^\W\d]{2}`.test(each));
  const [sentence] = (said.find((each) => !elements.some((it) => it.name === each)) ?? said[0] ?? "").split(/\.(?: |$)|。/);
  const longest = rules.overlays.LONGEST_TITLE;
  const opening = new RegExp(`^.{1,${longest}}(?= |$|(?<=\\p{L}-)\\p{L})`, "u").exec(sentence)?.[0] ?? sentence.slice(0, longest);
  const bare = (text) => plain(text).replace(/\.+$/, "");
  return [label, opening, ...lines.slice(0, 1)].map(bare).includes(bare(name));
}
