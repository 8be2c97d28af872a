// Sends each action, { kind, target, text }, to the gesture that does it, and points at controls.

const isAKind = (kind, ...kinds) => kinds.includes(kind);
const byRef = (element) => ({ by: "ref", text: String(element.ref) });

async function locate(session, kind, target) {
  await session.waitFor(async (page) => {
    const [found, another] = meant(page, kind, target);
    if (!found && isAKind(kind, "drag", "right-click") && !page.loading) await session.script("pointOut", target.text, kind);
    return found && !another && !found.disabled;
  });
  const element = findControl(session.page, kind, target);
  if (element.disabled) throw new Fault(`${quoted(element.name)} is disabled`);
  return element;
}

// One action's. Unless it `isStrict`, a field need not keep what is typed into it.
class Gestures {
  constructor(session, isStrict = true) {
    Object.assign(this, { session, isStrict, document: session.page.document });
  }

  async do(action, element) {
    const [{ session }, { kind, text }] = [this, action];
    if (kind !== "opener") session.hasReturned = false;
    if (isAKind(kind, "fill", "choose")) {
      if (element.widget === "cell") return fillCell(this, element, action);
      if (element.role === "select") return selectOption(this, element, action);
      const isPicked = element.readonly && /^(|text|search|calendar)$/.test(element.input_type);
      return kind === "choose" || (isPicked && text) ? choose(this, element, action) : new Filling(this, element).fill(text);
    }
    if (kind === "find") return new Finding(this, text).find();
    if (isAKind(kind, "check", "uncheck")) return this.#set(element, kind === "check");
    if (isAKind(kind, "follow", "press", "click", "double-click", "right-click")) {
      return this.click(element, kind === "right-click" ? "right" : "left", kind === "double-click" ? 2 : 1);
    }
    await {
      hover: async () => session.call("move", await this.aim(element)),
      drag: async () => this.#drag(element, await locate(session, "drag", action.onto)),
      attach: async () => (await session.script("attach", element.ref, text, action.mimeType, action.base64)) || this.#refuseGone(element),
      hit: async () => ((await session.script("focus", element?.ref)) || !element ? this.hit(text) : this.#refuseGone(element)),
      scroll: () => session.script("scroll", text === "down" ? 1 : -1),
      reload: () => session.open(session.page.url),
      switch: () => session.switchTo(text),
      opener: () => session.switchToOpener(),
      close: () => session.closeWindow(),
      back: () => this.#goBack(),
    }[kind]();
    if (kind !== "reload") await session.read();
  }

  #refuseGone({ name }) {
    throw new Fault(`${quoted(name)} is covered or has gone`);
  }

  async aim(element) {
    const { session } = this;
    const point = await session.script("aim", element.ref);
    if (point) return point;
    const aside = await session.script("pointOffSidebar");
    if (aside) await session.call("move", aside);
    // The page may have drawn the control anew since it was read.
    const isATwin = (each) => (aside && each.ref === element.ref) || areEqual({ ...each, ref: element.ref }, element);
    const [twin, another] = (await session.read()).elements.filter(isATwin);
    return (twin && !another && (await session.script("aim", twin.ref))) || this.#refuseGone(element);
  }

  async click(element, button = "left", times = 1) {
    for (let aims = 0; aims < rules.gestures.AIMS; aims++) {
      await this.session.call("click", [...(await this.aim(element)), button, times]);
      if (!(await this.session.read()).clues.missed_click) return;
    }
    throw new Fault(`${quoted(element.name)} keeps moving from under the pointer`);
  }

  // A key or a combination. Playwright would hold Shift for the "S" of "Control+S".
  hit(key) {
    if ([...key].length === 1) return this.session.call("type", [key]);
    return this.session.call("press", [key.includes("Shift+") ? key : key.replace(/\+[A-Z]$/, (last) => last.toLowerCase())]);
  }

  // What the field, or the one that was drawn in its place, holds now.
  async content(field) {
    const { page } = this.session;
    if (page.document !== this.document) return null;
    const elements = field.widget === "part" ? page.unjoined : page.elements;
    const traits = ({ role, name, row, section, hint }) => [role, name, row, section, hint];
    const [same, another] = firstFilled(elements.filter((each) => each.ref === field.ref), elements.filter((each) => areEqual(traits(each), traits(field))));
    const content = same && !another && (await this.session.script("contentOf", same.ref));
    return content && content.held !== null && content.held !== undefined ? content : null;
  }

  async leaveField() {
    await this.session.script("leaveField"); // many commit their value only then
    await this.session.read();
  }

  async #set(box, isOn) {
    await (Boolean(box.checked) === isOn ? this.session.read() : this.click(box));
    const isSet = async (page) => (page.dialog && box.region !== "dialog") || ((await this.content(box))?.held ?? isOn) === isOn;
    if (!(await this.session.waitFor(isSet))) throw new Fault(`${quoted(box.name)} is still ${isOn ? "unchecked" : "checked"}`);
  }

  // In the small moves that pages wait for.
  async #drag(element, onto) {
    const [{ session }, [x, y]] = [this, await this.aim(element)];
    const move = (...point) => session.call("move", point).then(() => session.script("twoFrames"));
    await move(x, y);
    await session.call("hold", [true]);
    for (const share of [0.5, 1]) await move(x + share * rules.dragging.LIFT_PX, y + share * rules.dragging.LIFT_PX);
    const [endX, endY] = (await session.script("aimDrop", onto.ref)) ?? this.#refuseGone(onto);
    for (const share of rules.dragging.SHARES_OF_THE_WAY) await move(x + share * (endX - x), y + share * (endY - y));
    await session.call("hold", [false]);
    await session.script("finishDrag");
  }

  // On a new window's first page, that closes it.
  async #goBack() {
    const { session } = this;
    await session.script("beginAction");
    if ((await session.call("goBack", [session.loadingTime]))?.startsWith("http")) return;
    if (!session.page.hasOpener) throw new Fault("there is no page to go back to");
    await session.closeWindow();
  }
}

// Does the action, and gives its outcome: the pages before and after it, and what it caused.
async function perform(session, action, isStrict = true) {
  const { kind, target } = action;
  const located = () => target && locate(session, kind, target);
  const [element, { presses }] = [await located(), session];
  const [before, tree] = [session.page, isStrict && (await session.script("layout"))];
  if (element && hasLateDay(action.text)) session.limits = element;
  const done = { ...action, text: session.expand(action.text), mayMove: hasLateDay(action.text) };
  await new Gestures(session, isStrict).do(done, element).catch(async (fault) => {
    if (session.presses === presses || !isAKind(kind, "fill", "choose", "attach")) throw fault;
    await new Gestures(session, isStrict).do(done, await located()); // an overlay has cut it short
  });
  if (!hasLoaded(session.page)) throw new Fault("the next page did not load");
  const happenings = session.traffic.take();
  session.page = { ...session.page, notices: [...session.page.notices, ...happenings.dialogs.map((text) => ({ text, error: false }))] };
  return { action: done, element, before, tree, after: session.page, ...happenings };
}

const hasMoved = ({ before, after }) => before.url !== after.url;
const hasReloaded = ({ before, after }) => before.document !== after.document;
const newNotices = ({ before, after }) => after.notices.filter((each) => !hasEqual(before.notices, each));
const writesOf = ({ requests }) => requests.filter((each) => each.status && isAWrite(each));
