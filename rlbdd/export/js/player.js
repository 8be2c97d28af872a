// Plays one test's steps. `driver` is what the project's own code lets it do with Playwright.

const isUnder = (path, prefix) => path.startsWith(prefix) && /^([/?#]|$)/.test(path.slice(prefix.length));
const withPrefix = (path, prefix) => (path.startsWith("/") && !isUnder(path, prefix) ? prefix + path : path);
// The base address's path, less a file's name and the last slash.
const folderOf = (url) => splitUrl(url)[2].replace(/\/[^/]*\.\p{L}+$|\/+$/u, "");

// "/shop" for a site that keeps within it, and nothing for "/login", which is just a page.
function prefixOf(folder, { url, elements }) {
  const links = distinct(elements.filter((each) => originOf(each.href) === originOf(url)).map((each) => pathOf(each.href)));
  return isUnder(pathOf(url), folder) && 2 * count(links, (each) => isUnder(each, folder)) >= links.length ? folder : "";
}

class Scenario {
  route = []; // each arrival at an address, and each action
  noted = new Map();
  prefix = "";
  #knowsPrefix = false;
  #isSignedIn = false;
  #gate = null; // the page at which signing in has stopped for a one-time code

  constructor(driver, settings) {
    Object.assign(this, { settings, baseUrl: settings.baseUrl, session: new Session(driver, settings.timeout) });
  }

  get page() {
    return this.session.page;
  }

  get actions() {
    return this.route.filter((each) => each.action.kind !== "open");
  }

  async begin() {
    await this.session.begin();
    if (!this.settings.savedState) return;
    try {
      this.savedState = JSON.parse(this.settings.savedState.replace(/^\ufeff/, ""));
    } catch {
      throw new Fault("STORAGE_STATE is not a saved session"); // the parser's message would quote it
    }
    await this.session.restore(this.savedState);
  }

  async signIn(user, at) {
    const { session, settings, baseUrl } = this;
    if (this.#isSignedIn) await this.#letAWriteFinish(true);
    const kept = await session.driver.recall(`${user} ${at}`);
    const signing = new SigningIn(session, user, settings, kept);
    if (!kept || !(await signing.resume())) {
      if (kept || this.#isSignedIn) await session.restore(this.savedState);
      const url = await this.#open(at);
      if (session.status === 401 && !asksToSignIn(this.page)) return this.#authenticate(url, user);
      await signing.finish();
      // What goes wrong on the landing page belongs to the next step.
      const { requests, exceptions: thrown } = signing.sent;
      session.traffic.untaken.requests.unshift(...requests.filter((each) => each.method === "GET" && each.status));
      session.traffic.untaken.exceptions.unshift(...thrown);
    }
    [this.#isSignedIn, this.#gate] = [true, signing.awaitsACode ? this.page : null];
    if (!this.#gate) await session.driver.keep(`${user} ${at}`, await signing.toKeep(baseUrl));
    if (this.page.clues.layers.length) await session.script("noteArrival").then(() => session.read());
    [this.prefix, this.#knowsPrefix] = [this.prefix || prefixOf(folderOf(baseUrl), this.page), true];
  }

  // By HTTP. The browser goes on sending what it was given in one address.
  async #authenticate(url, user) {
    await this.session.open(Object.assign(new URL(url), { username: encodeURIComponent(user), password: encodeURIComponent(this.settings.password) }).href);
    if (this.session.status === 401) throw new Fault(`the site refused to sign in ${user}: check the user name and RLBDD_PASSWORD`);
    this.session.traffic.take();
    await this.session.open(url);
  }

  async visit(path) {
    await this.#letAWriteFinish(true);
    const [gate, left] = [this.#gate, this.page];
    await this.#open(this.session.expand(path));
    // What looked like a demand for a code was none, if the site lets us go elsewhere.
    if (gate && path !== pathOf(left.url) && fieldNames(this.page) !== fieldNames(gate) && !asksToSignIn(this.page)) this.#gate = null;
    this.#noteArrival();
  }

  #noteArrival() {
    this.route.push({ action: { kind: "open", text: "" }, before: BLANK_PAGE, after: this.page, ...this.session.traffic.take() });
  }

  async #open(path) {
    const [{ session, baseUrl }, folder] = [this, folderOf(this.baseUrl)];
    const go = async (to) => {
      const { href } = new URL(to, baseUrl);
      if (href !== this.page.url || this.route.length) {
        if (!this.route.length) session.traffic.take();
        await session.open(href);
      }
      return href;
    };
    if (!this.#knowsPrefix && withPrefix(path, folder) !== path) [, this.prefix, this.#knowsPrefix] = [await go(""), prefixOf(folder, this.page), true];
    const url = await go(withPrefix(path, this.prefix));
    if (withPrefix(path, this.prefix) === path || session.status !== 404) return url;
    session.traffic.take();
    return go(path);
  }

  // A test may also have used Playwright's own calls since the page was read.
  async #catchUp() {
    const { document, inputs } = (await this.session.script("moment")) ?? this.page;
    if (document !== this.page.document || inputs !== this.page.inputs) await this.session.read();
    if (!this.route.length && this.page.url === "about:blank") await this.#open("");
    if (!this.route.length) this.#noteArrival();
  }

  // A late redirect would undo the next step, and leaving the page a delayed save.
  async #letAWriteFinish(isLeaving) {
    if (this.actions.length && (isLeaving || writesOf(this.route.at(-1)).length)) await this.session.awaitWrites(isAWriteDue(this.route));
  }

  // A test site may take a fixed code, and the scenario must then go on at its page.
  #demandTheCode(goesOnThere) {
    if (this.#gate && !goesOnThere) throw new Fault("the site asks for a one-time code: set RLBDD_TOTP_SECRET");
  }

  // With its days written out, and each { control } as a target whose address is as this site writes it.
  #placed(given) {
    if (typeof given === "string") return this.session.expand(given);
    if (!isAnObject(given)) return given;
    const placed = Object.fromEntries(Object.entries(given).map(([key, each]) => [key, this.#placed(each)]));
    const isElsewhere = placed.href && !this.page.elements.some((each) => pathOf(each.address) === placed.href);
    if (isElsewhere) placed.href = withPrefix(placed.href, this.prefix);
    return "control" in placed ? targetOf(placed.control) : placed;
  }

  async act({ kind, text = "", target, onto, ...rest }) {
    await this.#catchUp();
    if (kind === "click") kind = KINDS_BY_ROLE[target.control.role] ?? kind;
    [target, onto] = [target, onto].map((each) => this.#placed(each));
    if ([target, onto].some((each) => each?.by === "ref")) await this.session.read();
    this.#demandTheCode(target && meant(this.page, kind, target).length === 1);
    this.#gate = null;
    await this.#letAWriteFinish(isAKind(kind, "reload", "close"));
    this.route.push(await perform(this.session, { ...rest, kind, text, target, onto }));
  }

  async dismiss(overlay, target) {
    this.session.dismissals.push({ overlay, target: this.#placed(target) });
    await this.session.sweep();
  }

  async check(kind, ...given) {
    await this.#catchUp();
    this.#demandTheCode(kind === "text" && shows(this.page, given[0]));
    const fault = await (HEALTH_CHECKS[kind] ? HEALTH_CHECKS[kind](this, ...given) : this.#awaited(kind, given.map((each) => this.#placed(each))));
    if (fault) throw new Fault(fault);
    const last = this.route.at(-1);
    last.isRefusalExpected ||= kind === "error" || (isAKind(kind, "text", "more") && tellsOfARefusal(given[0], { ...last, after: this.page }));
  }

  // The fault that is left when the check is settled, or patience ends.
  async #awaited(kind, given) {
    const { session } = this;
    const needsQuiet = rules.checks.NEEDS_A_QUIET_PAGE.includes(kind); // a page that is still loading would pass these
    const faultNow = async () => (await faultOf(() => CHECKS[kind](this, ...given))) || (needsQuiet && unreadPart(this.page, kind));
    let fault;
    const isSettled = async (page) => {
      fault = await faultNow();
      if (!needsQuiet) {
        for (const text of given.filter((each) => fault && each && typeof each === "string")) await session.script("scrollToFaded", text.toLowerCase());
        return !fault;
      }
      // An error must not be waited away.
      if (fault) return errorsOn(page).length > 0 && (kind === "no_error" || (kind === "no_text" && plain(errorsOn(page).join(" ")).includes(plain(given[0]))));
      const [address] = (await session.script("awaitedRequests")) ?? [];
      fault = address !== undefined && `the page is still loading: ${address} has not answered`;
      if (fault || (await session.script("busy", page.notices.length ? rules.session.SOON_MS : rules.session.LATE_MS))) return false;
      await session.read(); // it may have changed just then
      return !(fault = await faultNow());
    };
    await session.waitFor(isSettled);
    // A page that keeps asking its server may be waiting for a job.
    const longest = Math.max(session.timeout, 1000 * rules.polls.LEAST_SECONDS);
    if (fault || !needsQuiet || !(await session.script("isPolling", longest))) return fault;
    await session.waitFor(async () => !(await session.script("isPolling", longest)), longest);
    await session.read();
    await session.waitFor(isSettled);
    return fault;
  }
}

async function faultOf(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Fault) return error.message;
    throw error;
  }
}

class Player {
  constructor(driver, settings) {
    this.scenario = new Scenario(driver, settings);
  }

  day(anchor, days, form) {
    return relativeDay(anchor, days, form);
  }

  // Calls a method of the scenario. Gives the reason why that has failed, or "" if it has not.
  async play(method, ...given) {
    const { scenario, scenario: { session, settings } } = this;
    const fault = await faultOf(() => scenario[method](...given).then(() => ""));
    if (!fault) return "";
    // Playwright saves what a failed page holds, even in a password's field.
    await session.evaluate(`document.querySelectorAll("[type=password]").forEach((each) => (each.value = ""))`);
    const notices = noticesOf(session.page).slice(0, 4).map((each) => `; a notice says ${quoted(each)}`);
    const secrets = settings.password ? [JSON.stringify(settings.password).slice(1, -1), encodeURIComponent(settings.password), settings.password] : [];
    return secrets.reduce((text, secret) => text.replaceAll(secret, "{password}"), `on ${pathOf(session.page.url)}: ${fault}${notices.join("")}`);
  }
}
